/** Saving pictures, slides, tables and pages. Plotly draws the pictures; Python makes the rest. */

import { button, bytesOf, checkbox, download, fill, html } from "../dom.js";
import { imageOf } from "../plot/image.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../player.js").Player} Player */

const MOST_SLIDES = 200;

/** @type {(player: Player, request: Record<string, unknown>, status: HTMLElement) => Promise<void>} */
export async function saveFromPython(player, request, status) {
  fill(status, "Preparing…");
  const { name, mime, content, error } = await player.ask({ type: "export", view: player.view(), ...request });
  fill(status, error ?? `Saved ${name}.`);
  if (error) return;
  const address = URL.createObjectURL(new Blob([bytesOf(content)], { type: mime }));
  download(name, address);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {Player} player */
export function openExport(player) {
  const { run, stage } = player;
  player.transport.pause();
  const status = html("p", { class: "pv-small", role: "status" });
  /** @type {(title: string, ...items: import("../dom.js").Child[]) => HTMLElement} */
  const section = (title, ...items) =>
    html("section", {}, html("h3", {}, title), html("div", { class: "pv-row" }, ...items));
  let visits = false;
  /** @type {(label: string, kind: string) => HTMLElement} */
  const file = (label, kind) => button(label, () => saveFromPython(player, { kind, visits }, status));

  const picture = (/** @type {string} */ format) =>
    button(format.toUpperCase(), async () => {
      const shown = player.picture(run);
      download(
        `perceptron-step-${shown.moment.step}.${format}`,
        await imageOf(stage, shown, { format, scale: format === "png" ? 2 : 1 }),
      );
    });

  const ends = [0, Math.min(run.updates, 50)].map((value) =>
    html("input", { type: "number", min: 0, max: run.updates, value }),
  );
  const slides = (/** @type {string} */ kind) =>
    button(kind.toUpperCase(), async () => {
      const [from, to] = ends.map((end) => end.valueAsNumber);
      if (!ends.every((end) => end.value && end.validity.valid) || to < from || to - from >= MOST_SLIDES) {
        return void fill(status, `Choose up to ${MOST_SLIDES} steps, between 0 and ${run.updates}.`);
      }
      const progress = html("progress", { max: to - from + 1, value: 0, "aria-label": "Steps drawn" });
      fill(status, "Drawing the steps… ", progress);
      const pictures = [];
      for (let step = from; step <= to && status.contains(progress) && dialog.open && stage.run === run; step++) {
        const shown = player.picture(run, { step, phase: "done" });
        pictures.push((await imageOf(stage, shown, { format: "png", scale: kind === "pdf" ? 2 : 1 })).split(",")[1]);
        progress.value++;
      }
      if (pictures.length > to - from) await saveFromPython(player, { kind, pictures }, status);
    });

  const madeByPython = () => [
    section(
      "The run, a step at a time",
      html("label", {}, "From step ", ends[0]),
      html("label", {}, "to ", ends[1]),
      slides("gif"),
      slides("pdf"),
    ),
    section("This player as one file, for use offline", file("Standalone page", "page")),
    section(
      "The table of updates",
      ...[file("CSV", "csv"), file("Markdown", "markdown"), file("LaTeX", "latex")],
      checkbox("Every visit, by pass", false, (on) => (visits = on)),
    ),
    section(
      "For students",
      file("Worksheet", "worksheet"),
      file("Answer key", "answers"),
      file("The points as CSV", "points"),
    ),
  ];
  const dialog = openDialog(
    player.root,
    "Export",
    section("This picture", picture("png"), picture("svg")),
    ...(player.options.editable ? madeByPython() : []),
    status,
  );
}
