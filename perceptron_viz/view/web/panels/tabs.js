/** The side panel. Only the open tab exists, so the others cost nothing. */

import { button, fill, html } from "../dom.js";
import { learningPanel } from "./learning.js";
import { anatomyPanel, codePanel, handPanel, liftPanel } from "./lesson.js";
import { progressPanel } from "./progress.js";
import { proofPanel } from "./proof.js";
import { tablePanel } from "./table.js";
import { updatePanel } from "./update.js";
import { weightsPanel } from "./weights.js";

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(moment: import("../run.js").Moment) => void} show
 * @property {string[]} [layers] added to the plot while it is open
 * @property {boolean} [probes] whether the pointer on the plot is a new point to score
 * @property {() => void} [dispose]
 *
 * @typedef {(run: import("../run.js").Run, player: import("../player.js").Player) => Panel} MakePanel
 */

/** @type {Record<string, MakePanel>} */
const PANELS = {
  update: updatePanel,
  table: tablePanel,
  progress: progressPanel,
  proof: proofPanel,
  weights: weightsPanel,
  learning: learningPanel,
  hand: handPanel,
  anatomy: anatomyPanel,
  lift: liftPanel,
  code: codePanel,
};

export class Tabs {
  /** @type {Panel | null} */ panel = null;
  #width = 0;

  /** @param {import("../player.js").Player} player */
  constructor(player) {
    this.player = player;
    const names = player.options.tabs;
    this.name = names[0];
    this.buttons = names.map((name) =>
      button(name[0].toUpperCase() + name.slice(1), () => player.openTab(name), { role: "tab" }),
    );
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const move = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
      if (!move) return;
      const next = (names.indexOf(this.name) + move) % names.length;
      player.openTab(names[next]);
      this.buttons[next].focus();
    };
    const several = names.length > 1;
    this.body = html("div", { class: "pv-panel", role: several ? "tabpanel" : "group", tabindex: 0 });
    const strip = several && html("div", { role: "tablist", "aria-label": "Views", onkeydown }, ...this.buttons);
    this.element = html("div", { class: "pv-side" }, strip, this.body);
    this.observer = new ResizeObserver(() => {
      if (this.panel?.dispose && this.#width !== this.element.clientWidth) player.openTab(this.name);
    });
    this.observer.observe(this.element);
  }

  /** @param {string} name */
  open(name) {
    const { player } = this;
    const focused = this.body.contains(document.activeElement) && document.activeElement?.ariaLabel;
    this.panel?.dispose?.();
    this.name = name;
    this.panel = PANELS[name](player.run, player);
    this.body.ariaLabel = name;
    fill(this.body, this.panel.element);
    this.buttons.forEach((tab, i) => {
      const selected = player.options.tabs[i] === name;
      Object.assign(tab, { ariaSelected: String(selected), tabIndex: selected ? 0 : -1 });
    });
    if (this.panel.dispose) this.#width = this.element.clientWidth;
    // A slider that was being moved by keyboard keeps the focus when its run is replaced.
    for (const input of this.body.querySelectorAll("input")) if (focused && input.ariaLabel === focused) input.focus();
  }

  dispose() {
    this.observer.disconnect();
    this.panel?.dispose?.();
  }
}
