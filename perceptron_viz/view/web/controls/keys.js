/** The keyboard, and a presenter's clicker. */

import { table } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../player.js").Player} Player */

/** @type {{keys: string[], shown: string, does: string, act: (player: Player) => void}[]} */
const KEYS = [
  { keys: ["ArrowRight", "PageDown"], shown: "→ or PageDown", does: "Next", act: (player) => player.stepBy(1) },
  { keys: ["ArrowLeft", "PageUp"], shown: "← or PageUp", does: "Back", act: (player) => player.stepBy(-1) },
  { keys: [" "], shown: "Space", does: "Play or pause", act: (player) => player.transport.toggle() },
  { keys: ["Home"], shown: "Home", does: "First", act: (player) => player.goTo(0) },
  { keys: ["End"], shown: "End", does: "Last", act: (player) => player.goTo(player.last) },
  { keys: ["s"], shown: "S", does: "Slow motion", act: (player) => player.setSlow(!player.slow) },
  { keys: ["p"], shown: "P", does: "Present; Esc leaves", act: (player) => player.present(!player.presenting) },
  { keys: ["+", "="], shown: "+", does: "Zoom in", act: (player) => player.zoom(1.5) },
  { keys: ["-"], shown: "−", does: "Zoom out", act: (player) => player.zoom(1 / 1.5) },
  { keys: ["0"], shown: "0", does: "Show all the points", act: (player) => player.zoom(0) },
  { keys: ["?"], shown: "?", does: "This list", act: listKeys },
];

/** @param {Player} player */
export function listKeys(player) {
  const undo = player.options.editable ? [["Ctrl+Z, Ctrl+Y", "Undo or redo an edit"]] : [];
  const rows = [["Key", "Does"], ...KEYS.map(({ shown, does }) => [shown, does]), ...undo];
  openDialog(player.root, "Keys", table("pv-figures", rows));
}

/** Whether the focused element has its own use for a key. @type {(target: Element, key: string) => boolean} */
export function isTaken(target, key) {
  if (
    target.closest("dialog, [role=dialog], [role=listbox], [role=menu], [role=grid], textarea, [contenteditable=true]")
  )
    return true;
  if (target.matches(".pv-scrubber")) return false;
  const paging = key.startsWith("Page");
  if (target.matches("[role=combobox]")) return target.ariaExpanded === "true" || !(paging || key.startsWith("Arrow"));
  if (target.matches("select, [role=slider], [role=tab], input:is([type=range], [type=radio])")) {
    return target.closest(".pv") ? !paging : true;
  }
  if (target.matches("button, summary, a, [type=checkbox], [type=file]")) return key === " ";
  return target.matches("input");
}

/** @type {(player: Player, signal: AbortSignal) => void} */
export function followKeys(player, signal) {
  const { root, options } = player;
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!(options.pageKeys || root.contains(target)) || event.altKey || isTaken(target, event.key)) return;
    const key = event.key.length > 1 ? event.key : event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (!options.editable || !["z", "y"].includes(key)) return;
      player.send({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else if (key === "Escape" && player.presenting) player.present(false);
    else {
      const bound = KEYS.find(({ keys }) => keys.includes(key));
      if (!bound || !options.transport) return;
      bound.act(player);
    }
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("keydown", press, { signal, capture: true });
  // A clicked button would keep the focus, and Space would then press it again instead of playing.
  root.addEventListener("mousedown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("dialog") || !target.closest("button, summary, .pv-stage")) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
  });
}
