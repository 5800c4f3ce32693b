/** The plot or, when a run is pinned, two plots side by side, each with its own arithmetic. */

import { fill, html } from "./dom.js";
import { counted } from "./format.js";
import { updatePanel } from "./panels/update.js";
import { followGestures, followHover } from "./plot/gestures.js";
import { Stage } from "./plot/stage.js";
import { momentIn } from "./run.js";

/** @typedef {import("./run.js").Run} Run */

export class Lane {
  /** @type {import("./panels/tabs.js").Panel | null} */ #panel = null;

  /** @param {import("./player.js").Player} player @param {Run} run @param {boolean} isPinned */
  constructor(player, run, isPinned) {
    this.player = player;
    this.isPinned = isPinned;
    this.stage = new Stage(run, player.look());
    followHover(this.stage, player);
    if (!isPinned) followGestures(this.stage, player);
    this.caption = html("div", { class: "pv-caption" });
    this.sums = html("div", {
      class: "pv-lane-sums",
      tabindex: 0,
      role: "group",
      "aria-label": `${isPinned ? "Pinned" : "Current"} update`,
    });
    this.element = html("div", { class: "pv-lane" }, this.caption, this.stage.element, this.sums);
  }

  /** @param {Run | null} other the run beside this one */
  compareWith(other) {
    const { run } = this.stage;
    this.caption.hidden = this.sums.hidden = !other;
    this.#panel = other && updatePanel(run, this.player);
    fill(this.sums, this.#panel?.element);
    if (!other) return;
    const differences = Object.entries(run.described).filter(([name, text]) => text !== other.described[name]);
    const same = run.id === other.id && !this.isPinned ? run.words.pinHint : "";
    const outcome = `${counted(run.updates, "update")}${run.converged ? "" : ", stopped"}`;
    const caption = this.player.options.captions[this.isPinned ? 0 : 1];
    const described = [...(caption ? [] : differences.map(([, text]) => text)), same || outcome].join(" · ");
    fill(this.caption, html("strong", {}, caption ? `${caption}: ` : this.isPinned ? "Pinned " : "Now "), described);
  }

  /** @param {number} glide milliseconds */
  async show(glide) {
    const { stage, player } = this;
    this.#panel?.show(momentIn(stage.run, player.moment));
    await stage.show({ ...player.picture(stage.run), ...(!this.isPinned && player.previewed) }, glide);
    stage.element.dispatchEvent(new Event("drawn"));
  }

  dispose() {
    this.stage.dispose();
    this.element.remove();
  }
}
