/** First, Back, Play, Next, Last, the scrubber and the speed. */

import { button, fill, html, setText, svg } from "../dom.js";
import { whole } from "../format.js";

/** @type {Record<string, string>} */
const ICONS = {
  First: "M3 3h2v10H3zM13 3v10L6 8z",
  Back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  Play: "M4 2.5v11L13.5 8z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Next: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  Last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const SPEEDS = [0.5, 1, 2, 4, 10, 30, 60, 1000]; // steps a second

const icon = (/** @type {string} */ name) =>
  svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export class Transport {
  playing = false;
  #frame = 0;

  /** @param {import("../player.js").Player} player */
  constructor(player) {
    this.player = player;
    /** @type {(name: string, press: () => void) => HTMLButtonElement} */
    const control = (name, press) => button(icon(name), press, { "aria-label": name, title: name });
    this.backwards = [control("First", () => player.goTo(0)), control("Back", () => player.stepBy(-1))];
    this.play = control("Play", () => this.toggle());
    this.forwards = [control("Next", () => player.stepBy(1)), control("Last", () => player.goTo(player.last))];
    this.forwards[0].prepend("Next");
    this.forwards[0].classList.add("pv-primary");
    const oninput = () => player.goTo(this.scrubber.valueAsNumber, 0);
    this.scrubber = html("input", {
      type: "range",
      class: "pv-scrubber",
      min: 0,
      value: 0,
      "aria-label": "Step",
      oninput,
    });
    this.count = html("span", { class: "pv-count" });
    const options = SPEEDS.map((speed) => html("option", { value: speed, selected: speed === 2 }, `${whole(speed)}/s`));
    this.speed = html("select", { "aria-label": "Speed", title: "Steps a second" }, ...options);
    const buttons = html("div", { class: "pv-row" }, ...this.backwards, this.play, ...this.forwards);
    this.element = html("div", { class: "pv-transport" }, buttons, this.scrubber, this.count, this.speed);
  }

  show() {
    const { moment, last, atEnd } = this.player;
    const text = `${whole(moment.step)} of ${whole(last)}`;
    if (this.scrubber.max !== String(last)) {
      this.scrubber.max = String(last);
      this.count.style.width = `${2 * whole(last).length + 3}ch`;
    }
    Object.assign(this.scrubber, { valueAsNumber: moment.step, ariaValueText: text });
    setText(this.count, text);
    for (const each of this.backwards) each.classList.toggle("pv-spent", !moment.step);
    for (const each of this.forwards) each.classList.toggle("pv-spent", atEnd);
  }

  toggle() {
    const { player } = this;
    if (this.playing) return this.pause();
    if (player.atEnd) player.goTo(0, 0);
    this.#setPlaying(true);
    let due = performance.now() + (player.moment.step ? 0 : 200);
    // Going by the clock, a slow frame skips steps rather than queueing them.
    const tick = (/** @type {number} */ now) => {
      const interval = 1000 / Number(this.speed.value);
      if (now >= due - 4) {
        const steps = 1 + Math.floor(Math.min(Math.max(now - due, 0), 100) / interval);
        due = Math.max(due, now - 100) + steps * interval;
        player.advance(steps, interval >= 100 ? interval * 0.7 : 0);
      }
      if (player.atEnd) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    if (this.playing) this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    const name = playing ? "Pause" : "Play";
    this.playing = playing;
    fill(Object.assign(this.play, { ariaLabel: name, title: name }), icon(name));
    if (!playing) this.player.settle();
  }
}
