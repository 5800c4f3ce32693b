/** The player: shows step k of a recorded run. It never asks Python in order to step. */

import { followKeys } from "./controls/keys.js";
import { Toolbar } from "./controls/toolbar.js";
import { Transport } from "./controls/transport.js";
import { checkbox, html, setText } from "./dom.js";
import { clamp } from "./geometry.js";
import { Lane } from "./lanes.js";
import { updateStory } from "./panels/story.js";
import { Tabs } from "./panels/tabs.js";
import { momentIn, shownStep } from "./run.js";

/**
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./run.js").Moment} Moment
 * @typedef {Partial<typeof DEFAULTS>} Options
 *
 * @typedef {object} Host What surrounds the player. Without Python there is none.
 * @property {(action: Action, step?: number) => Promise<Spec>} send asks for something, and says which step to show then
 * @property {() => void} moved hears that the view has changed
 */

const DEFAULTS = {
  tabs: ["update", "table", "progress", "proof", "weights", "learning"],
  toolbar: true,
  transport: true,
  /** Whether the keys work wherever the focus is, and the wheel zooms. */ pageKeys: true,
  editable: false,
  /** Whether to keep back scores and the count of mistakes. */ conceal: false,
  /** Whether to say nothing of how the run ends. */ unending: false,
  tool: "",
  probe: /** @type {Vector | null} */ (null),
  /** Added to the usual layers. */ layers: /** @type {string[]} */ ([]),
  /** The view, in place of one that fits the points. */ ranges: /** @type {Vector[] | null} */ (null),
  /** For a pinned run and the current one, in place of their differences. */ captions: /** @type {string[]} */ ([]),
  layout: "page",
};
const USUAL_LAYERS = ["points", "line", "arrow", "planes", "rings", "used", "previous"];
const PHASES = /** @type {const} */ (["done", "pick", "add"]);
const GLIDE = 220; // milliseconds
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /** @type {Moment} */ moment = { step: 0, phase: "done" };
  /** @type {Run | null} */ pinned = null;
  /** A start that is being dragged. @type {{weights: Vector, grip: Vector | null} | null} */ previewed = null;
  /** @type {number | null} */ chosen = null;
  layers = new Set(USUAL_LAYERS);
  slow = false;
  presenting = false;
  dragging = false;
  hasOwnPoints = false;
  /** Whether there is anything to undo, and to redo. */ history = [false, false];
  #renders = 0;
  #lastMove = 0;
  #settling = 0;
  #listening = new AbortController();

  /** @param {HTMLElement} parent @param {Run} run @param {string} theme @param {Options} options @param {Host} [host] */
  constructor(parent, run, theme, options, host) {
    this.run = run;
    this.theme = theme;
    this.host = host;
    this.options = { ...DEFAULTS, ...options };
    this.tool = this.options.tool;
    this.probe = this.options.probe;
    this.root = html("div", { class: `pv pv-${this.options.layout}-layout`, "data-testid": "player", tabindex: -1 });
    this.lanes = [new Lane(this, run, false)];
    this.stage = this.lanes[0].stage;
    this.toolbar = new Toolbar(this);
    this.transport = new Transport(this);
    this.tabs = new Tabs(this);
    this.plots = html("div", { class: "pv-plots" }, this.lanes[0].element);
    this.spoken = html("div", { class: "pv-spoken", "aria-live": "polite" });
    this.toolbar.element.hidden = !this.options.toolbar;
    this.transport.element.hidden = !this.options.transport;
    const parts = [this.toolbar.element, this.plots, this.transport.element, this.tabs.element, this.spoken];
    this.root.append(html("div", { class: "pv-grid" }, ...parts));
    parent.append(this.root);
    followKeys(this, this.#listening.signal);
    this.root.onfullscreenchange = () => document.fullscreenElement || this.present(false);
  }

  get last() {
    return Math.max(this.run.updates, this.pinned?.updates ?? 0);
  }

  get atEnd() {
    return shownStep(this.moment) === this.last;
  }

  get probing() {
    return !!this.tabs.panel?.probes && !this.pinned;
  }

  /** @param {Run} run @param {Run | null} pinned @param {{step: number, holdView: boolean}} where */
  load(run, pinned, { step, holdView }) {
    this.transport.pause();
    Object.assign(this, { run, pinned, previewed: null });
    this.moment = { step: Math.min(step, this.last), phase: "done" };
    if (this.options.ranges) this.stage.wanted = run.home.ranges = this.options.ranges;
    this.stage.load(run, holdView);
    if (this.lanes[1]?.stage.run !== pinned) {
      this.lanes.splice(1).forEach((lane) => lane.dispose());
      if (pinned) this.plots.prepend((this.lanes[1] = new Lane(this, pinned, true)).element);
    }
    this.root.classList.toggle("pv-comparing", !!pinned);
    this.lanes.forEach((lane, i) => lane.compareWith(i ? run : pinned));
    if (!run.labels.length && this.options.editable) this.tool ||= "green";
    this.#redraw();
  }

  /** What a link records. Call `setView` before `load`. @returns {Record<string, string>} */
  view() {
    const entries = {
      step: String(shownStep(this.moment) || ""),
      tab: this.tabs.name === this.options.tabs[0] ? "" : this.tabs.name,
      show: [...this.layers].filter((name) => !USUAL_LAYERS.includes(name)).join(),
      hide: USUAL_LAYERS.filter((name) => !this.layers.has(name)).join(),
      slow: this.slow ? "on" : "",
    };
    return Object.fromEntries(Object.entries(entries).filter(([, value]) => value));
  }

  /** @param {Record<string, string>} view */
  setView({ tab, show, hide = "", slow }) {
    const layers = [...USUAL_LAYERS, ...(show?.split(",") ?? [])];
    this.layers = new Set(layers.filter((name) => !hide.split(",").includes(name)));
    this.slow = slow === "on";
    this.tabs.name = tab ?? this.options.tabs[0];
  }

  /** @returns {import("./plot/stage.js").Look} */
  look() {
    const { pageKeys } = this.options;
    const magnify = this.presenting ? clamp(Math.min(innerWidth / 900, innerHeight / 520), 1, 2.6) : 1;
    // On a touch screen a drag must scroll the page.
    const pan = pageKeys && !this.tool && !matchMedia("(pointer: coarse)").matches;
    return { theme: this.theme, magnify, points: this.layers.has("points"), pan, wheel: pageKeys };
  }

  /** @param {Run} run @returns {import("./plot/scene.js").Picture} */
  picture(run, moment = this.moment) {
    const layers = new Set([
      ...this.layers,
      ...this.options.layers,
      ...((!this.pinned && this.tabs.panel?.layers) || []),
    ]);
    if (this.previewed) layers.delete("rings");
    const probe = this.probing || this.tool === "anatomy" ? this.probe : null;
    return { moment: momentIn(run, moment), layers, magnify: this.stage.look.magnify, probe, chosen: this.chosen };
  }

  #redraw() {
    for (const [name, colour] of Object.entries(this.run.palettes[this.theme]))
      this.root.style.setProperty(`--${name}`, colour);
    Object.assign(this.root.style, {
      colorScheme: this.theme,
      fontFamily: this.run.styles[this.theme].layout.font.family,
    });
    this.root.dataset.tool = this.tool;
    this.toolbar.show();
    for (const { stage } of this.lanes) {
      stage.look = this.look();
      stage.element.ariaLabel = `Plot of ${stage.run.names[1]} against ${stage.run.names[0]}, with the line`;
      stage.redraw();
    }
    this.openTab(this.tabs.name);
  }

  async render(glide = 0) {
    const mine = ++this.#renders;
    if (!this.pinned) this.tabs.panel?.show(this.moment);
    this.transport.show();
    await Promise.all(this.lanes.map((lane) => lane.show(reducedMotion.matches ? 0 : Math.min(glide, GLIDE))));
    if (mine !== this.#renders) return;
    this.root.dataset.step = String(shownStep(this.moment));
    this.root.dataset.run = this.run.id;
    if (!this.transport.playing) this.settle();
  }

  /** Once stepping pauses, tells screen readers and the address bar, which could not keep up with it. */
  settle() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#announce();
      this.host?.moved();
    }, 120);
  }

  #announce() {
    const { title, why, outcome, ending } = updateStory(
      this.run,
      momentIn(this.run, this.moment),
      this.options.conceal,
    );
    if (this.options.transport) setText(this.spoken, `${title}. ${why} ${outcome} ${ending}`);
  }

  /** @param {number} step */
  goTo(step, glide = GLIDE) {
    this.transport.pause();
    this.moment = { step: clamp(step, 0, this.last), phase: "done" };
    this.render(glide);
  }

  /** @param {number} presses */
  stepBy(presses) {
    // Quick presses jump, so that the line is never behind the hand.
    const hurried = performance.now() - this.#lastMove < GLIDE / 2;
    this.#lastMove = performance.now();
    this.transport.pause();
    this.advance(presses, hurried ? 0 : GLIDE);
  }

  /** @param {number} presses @param {number} glide */
  advance(presses, glide) {
    const each = this.slow ? PHASES.length : 1;
    const at = clamp(each * shownStep(this.moment) + PHASES.indexOf(this.moment.phase) + presses, 0, each * this.last);
    this.moment = { step: Math.ceil(at / each), phase: PHASES[at % each] };
    if (this.tool === "start" && this.options.toolbar && at) this.setTool("");
    if (this.transport.playing && glide > GLIDE) this.#announce();
    this.render(glide);
  }

  /** @param {string} name */
  openTab(name) {
    this.tabs.open(name);
    this.render();
  }

  /** @param {string} name @param {boolean} on */
  setLayer(name, on) {
    this.layers[on ? "add" : "delete"](name);
    for (const box of this.root.querySelectorAll("input")) if (box.dataset.layer === name) box.checked = on;
    if (name === "points") this.#redraw();
    else this.render();
  }

  /** @param {string} name @param {string} label */
  layerSwitch(name, label) {
    const element = checkbox(label, this.layers.has(name), (on) => this.setLayer(name, on));
    element.children[0].setAttribute("data-layer", name);
    return element;
  }

  /** @param {boolean} slow */
  setSlow(slow) {
    this.slow = slow;
    this.toolbar.show();
    this.goTo(shownStep(this.moment));
  }

  /** @param {string} tool */
  setTool(tool) {
    this.tool = tool;
    if (tool === "start") this.goTo(0, 0);
    this.#redraw();
  }

  /** @param {string} theme */
  setTheme(theme) {
    this.theme = theme;
    this.#redraw();
  }

  /** @param {Vector | null} point */
  setProbe(point) {
    this.probe = point;
    this.render();
  }

  /** @param {Player["previewed"]} start */
  preview(start) {
    this.previewed = start;
    this.goTo(0, 0);
  }

  /** @param {number} factor */
  zoom(factor) {
    for (const { stage } of this.lanes) stage.zoom(factor);
  }

  /** @param {boolean} presenting */
  async present(presenting) {
    if (presenting === this.presenting || !this.options.toolbar) return;
    Object.assign(this, { presenting, tool: "" });
    if (presenting) this.tabs.name = "update";
    this.root.classList.toggle("pv-presenting", presenting);
    this.root.focus();
    // Where full screen is refused, the player still fills the window.
    await (
      presenting ? this.root.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen()
    )?.catch(() => {});
    this.#redraw();
  }

  /** Asks for a new run; with no step, the player stays where it is. @param {Action} action @param {number} [step] */
  send(action, step) {
    this.transport.pause();
    const followsEnd = !this.options.transport || (this.atEnd && this.last > 0);
    this.host?.send(action, step ?? (followsEnd ? Infinity : shownStep(this.moment)));
  }

  /** Asks for an answer, such as a link or a file. @param {Action} action @returns {Promise<Spec>} */
  async ask(action) {
    return this.host?.send(action) ?? {};
  }

  dispose() {
    this.transport.pause();
    clearTimeout(this.#settling);
    this.#renders++;
    this.#listening.abort();
    this.tabs.dispose();
    for (const lane of this.lanes) lane.dispose();
    this.root.remove();
  }
}
