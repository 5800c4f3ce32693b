/** The row above the plot, and the drawing tools that Edit reveals. */

import { button, checkbox, fill, html } from "../dom.js";
import { openExport } from "./export.js";
import { listKeys } from "./keys.js";
import { openShare } from "./share.js";

const LAYERS = {
  points: "Points",
  numbers: "Point numbers",
  line: "The line",
  arrow: "The arrow w",
  planes: "Green and red sides",
  rings: "Rings on wrong points",
  used: "The point just used",
  previous: "The line before",
  target: "The hidden target line",
  pocket: "The pocket line",
  average: "The averaged line",
};
const TOOLS = { green: "● Add green", red: "■ Add red", flip: "Flip", delete: "Delete", start: "Start line" };

export class Toolbar {
  /** @param {import("../player.js").Player} player */
  constructor(player) {
    this.player = player;
    const { editable } = player.options;
    const outside = { class: "pv-not-presenting" };
    this.edit = button("Edit", () => player.setTool(player.tool ? "" : "green"), {
      ...outside,
      title: "Draw, move and delete points",
    });
    this.pin = button("Pin", () => player.send({ type: player.pinned ? "unpin" : "pin" }), {
      ...outside,
      title: "Keep this run, to compare it with the next",
    });
    this.slow = button("Slow motion", () => player.setSlow(!player.slow), { title: "Three presses for each update" });
    this.present = button("Present", () => player.present(!player.presenting));

    const list = html("div");
    const ontoggle = () => layers.open && fill(list, ...this.#layerSwitches());
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && (layers.open = false);
    /** @type {HTMLDetailsElement} */
    const layers = html("details", { class: "pv-menu", ontoggle, onkeydown }, html("summary", {}, "Layers"), list);
    player.root.addEventListener(
      "pointerdown",
      ({ target }) => layers.contains(/** @type {Node} */ (target)) || (layers.open = false),
    );

    /** @type {(label: string, name: string, factor: number) => HTMLElement} */
    const zoom = (label, name, factor) => button(label, () => player.zoom(factor), { "aria-label": name, title: name });
    const zooms = html(
      "span",
      { class: "pv-group" },
      zoom("−", "Zoom out", 1 / 1.5),
      zoom("Fit", "Fit the points", 0),
      zoom("+", "Zoom in", 1.5),
    );

    this.tools = Object.entries(TOOLS).map(([tool, label]) =>
      button(label, () => player.setTool(tool), { "data-tool": tool }),
    );
    this.history = ["Undo", "Redo"].map((name) => button(name, () => player.send({ type: name.toLowerCase() })));
    this.hint = html("span", { class: "pv-small" });
    const clear = button("Clear", () => player.send({ type: "clear" }), { title: "Start from a blank plane" });
    this.drawing = html(
      "div",
      { class: "pv-row pv-tools", role: "group", "aria-label": "Drawing" },
      ...this.tools,
      ...this.history,
      clear,
      this.hint,
    );

    const row = html(
      "div",
      { class: "pv-row" },
      ...[
        editable && this.edit,
        layers,
        zooms,
        this.slow,
        editable && this.pin,
        html("span", { class: "pv-spacer" }),
        this.present,
      ],
      editable && button("Share", () => openShare(player), outside),
      button("Export", () => openExport(player), outside),
      button("?", () => listKeys(player), { "aria-label": "Keys", title: "Keys", class: "pv-not-touch" }),
    );
    this.element = html("div", { class: "pv-toolbar" }, row, this.drawing);
  }

  #layerSwitches() {
    const { player } = this;
    const switches = Object.entries(LAYERS)
      .filter(([name]) => (name !== "target" || player.run.target) && (name !== "rings" || player.run.wrongBits))
      .map(([name, label]) => player.layerSwitch(name, label));
    const dark = checkbox("Dark colours", player.theme === "dark", (on) => player.setTheme(on ? "dark" : "light"));
    return player.options.editable ? switches : [...switches, dark];
  }

  show() {
    const { player } = this;
    this.edit.ariaPressed = String(!!player.tool);
    this.slow.ariaPressed = String(player.slow);
    this.pin.textContent = player.pinned ? "Unpin" : "Pin";
    this.present.textContent = player.presenting ? "Exit" : "Present";
    this.drawing.hidden = !player.tool;
    this.hint.textContent = player.run.words[`tool_${player.tool}`] ?? "";
    for (const each of this.tools) each.ariaPressed = String(each.dataset.tool === player.tool);
    this.history.forEach((each, i) => each.classList.toggle("pv-spent", !player.history[i]));
  }
}
