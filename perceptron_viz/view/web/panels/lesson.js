/** Panels that only the lesson uses. */

import { button, fill, html, setText, table } from "../dom.js";
import { equation, number, rounded, say, term, vector } from "../format.js";
import { cut, dot, length, rectangle, scale, unit } from "../geometry.js";
import { augmented, className, colourOf, pointAt, scoreOf, shownStep, weightsAt } from "../run.js";
import { Space, slice } from "./space.js";
import { lineFacts, sumRows, updateStory, wrongCount } from "./story.js";

/** @typedef {import("./tabs.js").MakePanel} MakePanel */

/** A line placed by hand. @type {MakePanel} */
export function handPanel(run, player) {
  const count = html("p", { class: `pv-ending ${run.converged ? "pv-solved" : ""}` }, wrongCount(run, 0));
  const knobs = weightKnobs(run, player, [10, 2, 2], "Swap the colours");
  const sliders = html("div", { class: "pv-small" }, html("p", {}, run.words.handKeys), knobs.element);
  const element = html("div", {}, html("h2", {}, "Your line"), html("p", {}, run.words.hand), count, sliders);
  return { element, show: knobs.show };
}

/** w, b and one test point. @type {MakePanel} */
export function anatomyPanel(run, player) {
  const knobs = weightKnobs(run, player, [20, 5, 5], "Negate w and b");
  const [line, facts, shadow] = [html("p", { class: "pv-equation" }), html("p"), html("p", { class: "pv-small" })];
  const sum = html("p", { class: "pv-outcome" });
  return {
    element: html(
      "div",
      {},
      html("h2", {}, "The weights"),
      knobs.element,
      line,
      facts,
      html("h3", {}, "The test point ★"),
      sum,
      shadow,
    ),
    show() {
      const weights = knobs.show();
      const [[b, ...w], point] = [weights, player.probe ?? [0, 0]];
      setText(line, length(w) ? equation(weights) : "");
      setText(facts, lineFacts(run, weights));
      const score = scoreOf(run, weights, point);
      const products = w.map(
        (weight, i) => `${term(weight)} × ${point[i] < 0 ? `(${number(point[i])})` : number(point[i])}`,
      );
      const verdict = score ? `${score > 0 ? "green" : "red"}, ${className(run, score)}` : "on the line";
      setText(sum, `${vector(point)} scores ${number(b)} ${products.join(" ")} = ${number(score)}: ${verdict}.`);
      sum.style.color = `var(--${colourOf(score)})`;
      const places = { shadow: rounded(dot(unit(w), point)), line: rounded(-b / length(w)) };
      setText(shadow, length(w) ? say(run.words.shadow, places) : "");
    },
  };
}

/** Sliders for b, w₁ and w₂. @param {import("../run.js").Run} run @param {import("../player.js").Player} player @param {Vector} limits
 * @param {string} negation the name of the button that negates them */
function weightKnobs(run, player, limits, negation) {
  const current = () => player.previewed?.weights ?? weightsAt(run.weights, 0);
  const preview = (/** @type {Vector} */ weights) => player.preview({ weights, grip: null });
  const commit = () => player.send({ type: "start", weights: current() }, 0);
  const knobs = ["b", "w₁", "w₂"].map((name, i) => {
    const oninput = () => preview(current().map((weight, j) => (j === i ? slider.valueAsNumber : weight)));
    const range = { type: "range", min: -limits[i], max: limits[i], step: 0.1 };
    const slider = html("input", { ...range, "aria-label": name, oninput, onchange: commit });
    return { name, slider, value: html("span") };
  });
  const negate = button(negation, () => {
    preview(current().map((weight) => 0 - weight));
    commit();
  });
  const rows = knobs.map(({ name, slider, value }) =>
    html("div", { class: "pv-knob" }, html("span", {}, name), slider, value),
  );
  return {
    element: html("div", {}, ...rows, negate),
    show() {
      const weights = current();
      knobs.forEach(({ slider, value }, i) => {
        slider.valueAsNumber = weights[i];
        setText(value, number(weights[i]));
      });
      return weights;
    },
  };
}

/** The data lifted to height 1, and the plane through the origin that cuts it along the line. @type {MakePanel} */
export function liftPanel(run, player) {
  const reach = Math.max(1.4, ...run.home.ranges.flat().map(Math.abs));
  const shrunk = (/** @type {Vector} */ position) => scale(position, 1 / reach);
  const floor = rectangle(-1, 1, -1, 1).map((corner) => [1 / reach, ...corner]);
  const space = new Space("The plane of the data, cut by a plane through the origin", false);
  space.setFixed([
    { kind: "pv-wall pv-faint", corners: floor, form: "area" },
    ...["x₀", "x₁", "x₂"].map((text, axis) => ({
      kind: "pv-axis",
      text,
      corners: [-1, 1].map((end) => [0, 1, 2].map((i) => (i === axis ? end : 0))),
    })),
  ]);
  /** @type {import("./space.js").Item[]} */
  const points = Array.from(run.labels, (label, index) => ({
    kind: label > 0 ? "pv-green" : "pv-red",
    form: label > 0 ? "dot" : "box",
    corners: [shrunk(augmented(run, pointAt(run, index)))],
  }));
  return {
    element: html("div", {}, space.element, html("p", { class: "pv-small" }, run.words.lift)),
    show(moment) {
      const weights = player.previewed?.weights ?? weightsAt(run.weights, shownStep(moment));
      const plane = [0, ...weights];
      space.setMoving([
        { kind: "pv-tint-green", corners: cut(floor, plane).kept, form: "area" },
        { kind: "pv-tint-red", corners: cut(floor, scale(plane, -1)).kept, form: "area" },
        { kind: "pv-used-wall", corners: slice(plane), form: "area" },
        { kind: "pv-trail", corners: cut(floor, plane).ends },
        ...points,
        { kind: "pv-old", corners: [[0, 0, 0]], form: "dot" },
        { kind: "pv-new", corners: [[0, 0, 0], scale(unit(weights), 0.45)], form: "arrow", text: "w̃" },
      ]);
    },
  };
}

/** The pseudocode, with the line now being carried out lit. @type {MakePanel} */
export function codePanel(run) {
  const lines = run.words.code.split("\n").map((text) => html("li", {}, text));
  const [why, sums, outcome] = [html("p"), html("div"), html("p", { class: "pv-outcome" })];
  return {
    element: html("div", {}, html("ol", { class: "pv-code" }, ...lines), why, sums, outcome),
    show(moment) {
      const story = updateStory(run, moment);
      const lit = story.ending ? 4 : !moment.step ? 0 : { done: 1, pick: 2, add: 3 }[moment.phase];
      lines.forEach((line, i) => (line.ariaCurrent = i === lit ? "step" : null));
      setText(why, story.why);
      fill(sums, moment.step > 0 && table("pv-sums", sumRows(run, moment)));
      setText(outcome, `${story.outcome} ${story.ending}`);
    },
  };
}
