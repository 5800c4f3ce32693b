/** Copy link. The visitor's own points go into it only when they ask. */

import { button, checkbox, fill, html } from "../dom.js";
import { openDialog } from "./dialog.js";
import { saveFromPython } from "./export.js";

/** @param {import("../player.js").Player} player */
export function openShare(player) {
  const choices = { points: false, bare: false };
  const field = html("input", { type: "text", readonly: true, "aria-label": "Link", onfocus: () => field.select() });
  const status = html("p", { class: "pv-small", role: "status" });
  const copy = button(
    "Copy link",
    async () => {
      field.select();
      // The clipboard is only offered to secure pages, which a class server may not be.
      await navigator.clipboard?.writeText(field.value).then(
        () => fill(status, "Copied."),
        () => {},
      );
      if (status.textContent !== "Copied.") fill(status, "Press Ctrl+C to copy it.");
    },
    { class: "pv-primary" },
  );

  async function refresh() {
    copy.disabled = true;
    const view = { ...player.view(), ...(choices.bare && { settings: "hidden" }) };
    const { query, error, note } = await player.ask({ type: "link", view, points: choices.points });
    field.value = error ? "" : `${location.origin}${location.pathname}?${query}`;
    copy.disabled = !!error;
    const save = () => saveFromPython(player, { kind: "page" }, status);
    fill(status, error ?? note, !!error && button("Download the standalone page", save));
  }
  /** @type {(name: keyof typeof choices, label: string) => HTMLElement} */
  const choice = (name, label) =>
    checkbox(label, false, (on) => {
      choices[name] = on;
      refresh();
    });

  openDialog(
    player.root,
    "Share this step",
    player.hasOwnPoints && choice("points", "Put my points in the link"),
    choice("bare", "Hide the settings, for a course page"),
    html("div", { class: "pv-row pv-link" }, field, copy),
    status,
  );
  refresh();
}
