/** The update as a tip-to-tail triangle, drawn in the plane of its vectors with true lengths and angles. */

import { patch, svg } from "../dom.js";
import { say } from "../format.js";
import { add, arrowOutline, between, clamp, distance, dot, length, path, scale, unit } from "../geometry.js";
import { symbols, vectorsOf } from "./story.js";

const [WIDTH, HEIGHT, ROOM] = [360, 150, [52, 22]];

export const blankTriangle = () =>
  svg("svg", { class: "pv-triangle", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });

/**
 * @param {SVGElement} canvas
 * @param {import("../run.js").Run} run
 * @param {import("../run.js").Moment} moment
 * @returns {string} what the angle shows
 */
export function drawTriangle(canvas, run, { step, phase }) {
  const { before, x, label } = vectorsOf(run, step);
  const [w, point] = [before, x].map((each) => each.slice(run.learnsBias ? 0 : 1));
  const score = run.scoreBefore[step - 1];
  const decides = run.learnsBias || !before[0];
  const angle = decides && !score ? Math.PI / 2 : Math.acos(clamp(dot(unit(w), unit(point)), -1, 1));
  const names = symbols(run);

  const old = [length(w), 0];
  const flatX = scale(length(w) ? [Math.cos(angle), -Math.sin(angle)] : [0.94, -0.34], length(point));
  const sum = add(old, flatX, label * run.rate);
  const [origin, oldTip, xTip, newTip] = fit([[0, 0], old, flatX, sum]);
  const centre = scale(add(add(origin, oldTip), newTip), 1 / 3);

  /** @type {(from: Vector, to: Vector, kind: string, text: string, at: Vector) => SVGElement[]} */
  const arrow = (from, to, kind, text, [left, top]) =>
    distance(from, to) < 0.5
      ? []
      : [
          svg("path", { class: kind, d: path(arrowOutline(from, to, 9), true) }),
          svg("text", { class: kind, x: clamp(left, 26, WIDTH - 26), y: clamp(top, 9, HEIGHT - 9) }, text),
        ];
  /** Beside a side of the triangle, on the outside. @type {(from: Vector, to: Vector, ifFlat: number, along?: number) => Vector} */
  const beside = (from, to, ifFlat, along = 0.55) => {
    const middle = between(from, to, along);
    const [across, down] = unit(add(to, from, -1));
    const outward = dot([-down, across], add(middle, centre, -1));
    const side = Math.abs(outward) < 0.3 ? ifFlat * Math.sign(across || 1) : Math.sign(outward);
    return add(middle, [-down * 30, across * 13], side);
  };

  const hasAngle = length(w) > 0 && length(point) > 0;
  const shown = phase !== "pick";
  patch(canvas, [
    ...(hasAngle ? angleMark(origin, angle, decides && !score) : []),
    ...(hasAngle || !shown ? arrow(origin, xTip, "pv-x", names.x, add(xTip, unit(flatX), 12)) : []),
    ...arrow(origin, oldTip, "pv-old", `old ${names.w}`, beside(origin, oldTip, 1, 0.72)),
    ...(shown ? arrow(oldTip, newTip, label > 0 ? "pv-green" : "pv-red", names.added, beside(oldTip, newTip, -1)) : []),
    ...(shown
      ? arrow(origin, newTip, "pv-new", `new ${names.w}`, beside(origin, newTip, length(w) ? -1 : 1, 0.45))
      : []),
  ]);

  const { words } = run;
  const exact = (angle * 180) / Math.PI;
  const degrees =
    Math.round(exact) === 90 ? `just ${(decides ? score < 0 : exact > 90) ? "over" : "under"} 90` : Math.round(exact);
  const angled = !decides ? words.angleOnly : !score ? words.right : score < 0 ? words.obtuse : words.acute;
  const template = !length(point) ? words.noVector : !length(w) ? words.noAngle : angled;
  return say(template, { ...names, angle: Math.abs(exact - 90) < 1e-9 ? 90 : degrees });
}

/** @type {(corners: Vector[]) => Vector[]} */
function fit(corners) {
  const [low, high] = [Math.min, Math.max].map((end) => [0, 1].map((i) => end(...corners.map((corner) => corner[i]))));
  const zoom = Math.min(...[WIDTH, HEIGHT].map((size, i) => (size - 2 * ROOM[i]) / (high[i] - low[i] || 1e-300)));
  return corners.map((corner) => add([WIDTH / 2, HEIGHT / 2], add(corner, between(low, high, 0.5), -1), zoom));
}

/** @type {(at: Vector, angle: number, right: boolean) => SVGElement[]} */
function angleMark(at, angle, right) {
  const towards = (/** @type {number} */ turn) => add(at, [Math.cos(turn), -Math.sin(turn)], 20);
  const arc = Array.from({ length: 17 }, (_, i) => towards((angle * i) / 16));
  const square = [add(at, [13, 0]), add(at, [13, -13]), add(at, [0, -13])];
  return [svg("path", { class: "pv-angle", d: path([at, ...(right ? square : arc)], true) })];
}
