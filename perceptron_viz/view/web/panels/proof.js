/** Why does it stop? The convergence proof, with this run's numbers. */

import { checkbox, fill, html, setText, table } from "../dom.js";
import { rounded, say, whole } from "../format.js";
import { dot, length } from "../geometry.js";
import { shownStep, weightsAt } from "../run.js";
import { Chart } from "./chart.js";
import { symbols } from "./story.js";

/** @type {import("./tabs.js").MakePanel} */
export function proofPanel(run, player) {
  const { radius, margin, direction, bound, whyNoBound } = run.theory;
  const heading = html("h2", {}, "Why it must stop");
  if (whyNoBound) {
    const element = html("div", {}, heading, html("p", {}, whyNoBound), html("p", {}, run.verdict.detail));
    return { element, layers: ["witnesses"], show() {} };
  }

  const names = symbols(run);
  const along = (/** @type {number} */ step) => dot(weightsAt(run.weights, step), direction);
  const size = (/** @type {number} */ step) => length(weightsAt(run.weights, step));
  const floor = (/** @type {number} */ t) => along(0) + t * run.rate * margin;
  const ceiling = (/** @type {number} */ t) => Math.hypot(size(0), Math.sqrt(t) * run.rate * radius);
  const chartUpTo = (/** @type {number} */ until) =>
    new Chart(run, player, {
      title: "The weights between their floor and ceiling",
      curves: [
        { name: "ceiling", colour: "pocket", dash: "dot", at: ceiling, until },
        { name: `‖${names.w}‖`, colour: "pocket", at: size },
        { name: `${names.w}·u`, colour: "accent", at: along },
        { name: "floor", colour: "accent", dash: "dot", at: floor, until },
      ],
    });

  let [step, chart] = [0, chartUpTo(run.updates)];
  const holder = html("div", {}, chart.element);
  const widen = checkbox("Zoom out to where floor and ceiling meet", false, (wide) => {
    chart.dispose();
    chart = chartUpTo(wide ? Math.max(bound, run.updates) : run.updates);
    fill(holder, chart.element);
    chart.show(step);
  });
  const values = [floor, along, size, ceiling].map((at) => ({ at, cell: html("span") }));
  const element = html(
    "div",
    {},
    heading,
    html("p", { class: "pv-small" }, say(run.words.proof, names)),
    holder,
    widen,
    table("pv-figures", [
      ["", "floor ≤", `${names.w}·u ≤`, `‖${names.w}‖ ≤`, "ceiling"],
      ["Now", ...values.map(({ cell }) => cell)],
    ]),
    table("pv-figures", [
      ["", "R", "γ", "Bound", "Updates"],
      [
        "Run",
        rounded(radius, 4),
        rounded(margin, 4),
        rounded(bound, 4),
        whole(run.updates) + (run.converged ? "" : " so far"),
      ],
    ]),
    html("p", { class: "pv-small" }, say(run.words.gamma, names)),
  );
  return {
    element,
    show(moment) {
      step = shownStep(moment);
      chart.show(step);
      for (const { at, cell } of values) setText(cell, rounded(at(step), 4));
    },
    dispose: () => chart.dispose(),
  };
}
