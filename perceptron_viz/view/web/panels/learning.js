/** Did it learn? Error on new points beside the error on the training points, and a new point to try. */

import { html, setText, table } from "../dom.js";
import { number, percent, say } from "../format.js";
import { className, scoreOf, shownStep, weightsAt } from "../run.js";
import { Chart } from "./chart.js";

/** @type {import("./tabs.js").MakePanel} */
export function learningPanel(run, player) {
  const { disagreement, heldOutErrors, words } = run;
  /** @type {import("./chart.js").Curve[]} */
  const curves = [
    { name: "training points", colour: "ink", at: (step) => run.errors[step] / (run.trained.length || 1) },
  ];
  if (disagreement)
    curves.push({ name: "all new points, P[f\u00a0≠\u00a0g]", colour: "target", at: (step) => disagreement[step] });
  if (heldOutErrors) {
    curves.push({
      name: `${run.heldOut.length} held-out points`,
      colour: "accent",
      dash: "dot",
      at: (step) => heldOutErrors[step] / run.heldOut.length,
    });
  }
  const chart = new Chart(run, player, { title: "Error against updates", curves, yaxis: { tickformat: "~%" } });
  const cells = curves.map(() => html("span"));

  const verdict = html("p", { class: "pv-outcome", "aria-live": "polite" });
  const typed = () =>
    player.setProbe(fields.every((field) => field.value) ? fields.map((field) => field.valueAsNumber) : null);
  /** @type {HTMLInputElement[]} */
  const fields = run.names.map(() => html("input", { type: "number", step: "any", oninput: typed }));
  const explained = [disagreement && words.learnTarget, heldOutErrors && words.learnHeldOut].filter(Boolean).join(" ");
  const element = html(
    "div",
    { class: "pv-learning" },
    html("h2", {}, "Did it learn?"),
    html("p", { class: "pv-small" }, explained || words.learnUnknown),
    chart.element,
    table("pv-figures", [
      ["", ...curves.map(({ name }) => name)],
      ["Wrong", ...cells],
    ]),
    html("h3", {}, "New customer"),
    html(
      "div",
      { class: "pv-fields" },
      ...fields.map((field, i) => html("label", {}, html("span", {}, run.names[i]), field)),
    ),
    verdict,
  );
  return {
    element,
    layers: ["disagreement"],
    probes: true,
    show(moment) {
      const step = shownStep(moment);
      chart.show(step);
      curves.forEach(({ at }, i) => setText(cells[i], percent(at(step))));
      const { probe } = player;
      if (!probe) return setText(verdict, words.probeAsk);
      fields.forEach((field, i) => field.valueAsNumber === probe[i] || (field.valueAsNumber = probe[i]));
      const score = scoreOf(run, weightsAt(run.weights, step), probe);
      setText(
        verdict,
        say(score ? words.probe : words.probeZero, { score: number(score), verdict: className(run, score) }),
      );
    },
    dispose: () => chart.dispose(),
  };
}
