/** A modal sheet inside the player, so that it also shows in full screen. */

import { button, html } from "../dom.js";

/** @type {(root: HTMLElement, title: string, ...content: import("../dom.js").Child[]) => HTMLDialogElement} */
export function openDialog(root, title, ...content) {
  const close = button("✕", () => dialog.close(), { "aria-label": "Close" });
  const sheet = html("div", {}, html("div", { class: "pv-dialog-head" }, html("h2", {}, title), close), ...content);
  const onclick = (/** @type {Event} */ event) => event.target === dialog && dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": title, onclick, onclose: () => dialog.remove() }, sheet);
  root.append(dialog);
  dialog.showModal();
  return dialog;
}
