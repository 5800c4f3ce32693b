/** Can it stop? The verdict, mistakes against updates, and the pocket and averaged lines. */

import { html, setText, table } from "../dom.js";
import { whole } from "../format.js";
import { shownStep } from "../run.js";
import { Chart } from "./chart.js";
import { cycleNote } from "./update.js";

/** @type {import("./tabs.js").MakePanel} */
export function progressPanel(run, player) {
  const { verdict, errors, pockets } = run;
  const chart = new Chart(run, player, {
    title: "Mistakes against updates",
    curves: [
      { name: "points wrong", colour: "ink", at: (step) => errors[step] },
      { name: "best so far", colour: "pocket", dash: "dot", at: (step) => errors[pockets[step]] },
    ],
    yaxis: run.trained.length < 8 ? { dtick: 1 } : {},
  });
  const [now, pocket, averaged] = [html("span"), html("span"), html("span")];
  const element = html(
    "div",
    {},
    html("h2", {}, verdict.title),
    html("p", {}, verdict.detail, run.theory.witnesses.length > 0 && ` ${run.words.witnesses}`),
    run.cycle && html("p", {}, cycleNote(run)),
    chart.element,
    table("pv-figures", [
      ["Line", "Points wrong"],
      ["Current", now],
      [player.layerSwitch("pocket", "Pocket: the best so far"), pocket],
      [player.layerSwitch("average", "Averaged: the mean so far"), averaged],
    ]),
  );
  return {
    element,
    layers: ["witnesses"],
    show(moment) {
      const step = shownStep(moment);
      chart.show(step);
      setText(now, whole(errors[step]));
      setText(pocket, `${whole(errors[pockets[step]])} (step ${whole(pockets[step])})`);
      setText(averaged, whole(run.averagedErrors[step]));
    },
    dispose: () => chart.dispose(),
  };
}
