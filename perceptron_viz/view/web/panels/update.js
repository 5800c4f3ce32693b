/** The update with real numbers, and how the run ends. */

import { button, fill, html, patch, setText, table } from "../dom.js";
import { counted, equation, isShort, say, whole } from "../format.js";
import { length } from "../geometry.js";
import { weightsAt } from "../run.js";
import { lineFacts, sumRows, updateStory, vectorsOf } from "./story.js";
import { blankTriangle, drawTriangle } from "./triangle.js";

/** @type {import("./tabs.js").MakePanel} */
export function updatePanel(run, player) {
  const [title, why, outcome] = [html("h2"), html("p", { class: "pv-why" }), html("p", { class: "pv-outcome" })];
  const [sums, angle, ending] = [
    html("div", { class: "pv-working" }),
    html("p", { class: "pv-small" }),
    html("div", { class: "pv-ending" }),
  ];
  const triangle = blankTriangle();
  const [line, facts] = [html("p", { class: "pv-equation" }), html("p", { class: "pv-small" })];
  const vectors = html("div", { class: "pv-vectors" }, triangle, angle);
  const grid = html("div");
  sums.append(grid, html("p", { class: "pv-small pv-notation" }, run.learnsBias && run.words.notation));
  const remarks = html(
    "div",
    { class: "pv-remarks pv-small" },
    key(run, player),
    ...run.remarks.map((text) => html("p", {}, text)),
  );
  const element = html(
    "div",
    { class: "pv-update" },
    ending,
    title,
    why,
    sums,
    outcome,
    remarks,
    vectors,
    html("div", { class: "pv-line" }, line, facts),
  );

  return {
    element,
    show(moment) {
      const story = updateStory(run, moment, player.options.conceal);
      setText(title, story.title);
      setText(why, story.why);
      setText(outcome, story.outcome);
      sums.hidden = vectors.hidden = !moment.step;
      remarks.hidden = !!moment.step;
      let isRounded = false;
      if (moment.step) {
        patch(grid, [table("pv-sums", sumRows(run, moment))]);
        setText(angle, drawTriangle(triangle, run, moment));
        const { before, added, after } = vectorsOf(run, moment.step);
        isRounded = ![...before, ...added, ...after].every(isShort);
      }

      const weights = weightsAt(run.weights, story.step);
      const size = length(weights.slice(1));
      setText(line, size ? `Line${moment.step && moment.phase === "done" ? " after" : ""}: ${equation(weights)}` : "");
      const caveats = [run.standardised && run.words.standardised, isRounded && run.words.rounded].filter(Boolean);
      setText(facts, [lineFacts(run, weights), ...caveats].join(" "));

      ending.hidden = !story.ending || player.options.unending;
      element.classList.toggle("pv-ended", !ending.hidden);
      if (!ending.hidden && !ending.firstChild) describeEnding(ending, run, player, story.ending);
    },
  };
}

/** @type {(run: import("../run.js").Run, player: import("../player.js").Player) => HTMLElement | false} */
function key(run, player) {
  /** @type {(kind: string, text: string) => HTMLElement} */
  const entry = (kind, text) => html("li", {}, html("span", { class: `pv-key pv-key-${kind}` }), text);
  const rings = run.wrongBits && !player.options.conceal && entry("ring", run.words.keyRing);
  return (
    run.labels.length > 0 && html("ul", {}, entry("line", run.words.keyLine), entry("arrow", run.words.keyArrow), rings)
  );
}

/** @type {(element: HTMLElement, run: import("../run.js").Run, player: import("../player.js").Player, headline: string) => void} */
function describeEnding(element, run, player, headline) {
  element.classList.add(run.converged ? "pv-solved" : "pv-stopped");
  const detail = (/** @type {string} */ text) => html("p", { class: "pv-small" }, text);
  fill(element, html("strong", {}, headline));
  if (run.converged) {
    element.append(...run.finalRule.map(detail));
    if (run.verdict.kind === "touching") element.append(detail(run.verdict.detail));
    return;
  }
  const pocket = run.pockets[run.updates];
  const offer = say(run.words.pocketOffer, { step: whole(pocket), errors: whole(run.errors[pocket]) });
  const { higherLimit } = run;
  const keepGoing = () => player.send({ type: "keep-going" }, run.updates);
  element.append(
    detail(`${run.verdict.title}. ${cycleNote(run)} ${offer}`),
    ...(run.standardised ? run.finalRule.map(detail) : []),
    html(
      "div",
      { class: "pv-row" },
      button("Show the pocket line", () => player.setLayer("pocket", true)),
      player.options.editable &&
        run === player.run &&
        !!higherLimit &&
        button(`Keep going, to ${whole(higherLimit)}`, keepGoing),
    ),
  );
}

/** @type {(run: import("../run.js").Run) => string} */
export const cycleNote = ({ cycle, words }) =>
  cycle ? say(words.cycle, { start: whole(cycle.start), length: counted(cycle.length, "update") }) : "";
