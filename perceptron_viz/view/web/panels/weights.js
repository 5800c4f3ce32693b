/** Weight space: the path of the weights, each point as a wall, and the region of solutions. */

import { checkbox, html, setText } from "../dom.js";
import { vector, whole } from "../format.js";
import { cut, dot, height, length, rectangle, scale, within } from "../geometry.js";
import { augmented, pointAt, shownStep, weightsAt } from "../run.js";
import { Space, sheet, slice, walls } from "./space.js";

const MOST_WALLS = 30;
const MOST_PATH_STEPS = 150;
const SQUARE = rectangle(-1, 1, -1, 1);

/** @type {import("./tabs.js").MakePanel} */
export function weightsPanel(run) {
  const skip = run.learnsBias ? 0 : 1;
  const { middle, reach } = boxAround(run, skip);
  const place = (/** @type {Vector} */ weights) => weights.slice(skip).map((weight, i) => (weight - middle[i]) / reach);
  const placeOf = (/** @type {number} */ step) => place(weightsAt(run.weights, step));
  /** y·score, as a function of the position in the box. @type {(index: number) => Vector} */
  const wallOf = (index) => {
    const signed = scale(augmented(run, pointAt(run, index)), run.labels[index]);
    const normal = signed.slice(skip);
    const flat = [skip * signed[0] * run.weights[0] + dot(normal, middle), ...scale(normal, reach)];
    return scale(flat, 1 / (length(flat.slice(1)) || 1));
  };
  /** @type {(index: number, kind: string) => import("./space.js").Item} */
  const wall = (index, kind) =>
    skip ? { kind, corners: cut(SQUARE, wallOf(index)).ends } : { kind, corners: slice(wallOf(index)), form: "area" };

  const flats = run.theory.separable === false ? null : Array.from(run.trained, wallOf);
  const faces = !flats ? [] : (skip ? [within(SQUARE, flats)] : solidWithin(flats)).filter((face) => face.length);
  const origin = place([0, 0, 0]);
  const stride = Math.ceil((run.updates + 1) / MOST_PATH_STEPS);
  const track = Array.from({ length: Math.ceil(run.updates / stride) + 1 }, (_, i) =>
    placeOf(Math.min(i * stride, run.updates)),
  );
  const drawnWalls =
    run.trained.length <= MOST_WALLS ? [...run.trained] : [...new Set(run.picked)].slice(0, MOST_WALLS);

  const space = new Space("The path of the weights, and the region of solutions", !!skip);
  const otherWalls = drawnWalls.map((index) => wall(index, skip ? "pv-wall" : "pv-wall pv-faint"));
  /** @type {import("./space.js").Item[]} */
  const scenery = [
    ...faces.map((corners) => ({ kind: "pv-region", corners, form: /** @type {const} */ ("area") })),
    ...["b", "w₁", "w₂"].slice(skip).map((text, axis) => ({
      kind: "pv-axis",
      text,
      corners: [-1, 1].map((end) => origin.map((value, i) => (i === axis ? end : value))),
    })),
    { kind: "pv-track", corners: track },
    { kind: "pv-old", corners: [track[0]], form: "dot", text: "start" },
  ];
  const showWalls = (/** @type {boolean} */ all) => space.setFixed([...(all ? otherWalls : []), ...scenery]);
  // In 3D, more than a few walls hide everything else.
  const roomy = !!skip || run.trained.length <= 4;
  showWalls(roomy);
  const wallsName = run.trained.length <= MOST_WALLS ? "Every point’s wall" : "The walls of the first points used";

  const { words } = run;
  const now = html("p", { class: "pv-equation" });
  // With b fixed away from 0, nothing says whether there is a region outside the box.
  const unseen = { true: words.spaceThinRegion, false: words.spaceNoRegion, null: words.spaceNoRegionHere };
  const region = faces.length ? words.spaceRegion : unseen[`${run.theory.separable}`];
  return {
    element: html(
      "div",
      {},
      html("h2", {}, "Weight space"),
      html("p", { class: "pv-small" }, `${words.space} ${region}`),
      space.element,
      checkbox(wallsName, roomy, showWalls),
      now,
    ),
    show(moment) {
      const step = shownStep(moment);
      const index = run.picked[moment.step - 1];
      space.setMoving([
        ...(moment.step ? [wall(index, "pv-used-wall")] : []),
        { kind: "pv-trail", corners: [...track.slice(0, Math.ceil(step / stride)), placeOf(step)] },
        { kind: "pv-new", corners: step ? [placeOf(step - 1), placeOf(step)] : [], form: "arrow" },
        { kind: "pv-new", corners: [placeOf(step)], form: "dot" },
      ]);
      const wallNote = moment.step ? `; the blue wall is point ${whole(index + 1)}` : "";
      setText(now, `(b, w₁, w₂) = ${vector(weightsAt(run.weights, step))}${wallNote}`);
    },
  };
}

/** A cube that holds the origin and the whole path. @param {import("../run.js").Run} run @param {number} skip */
function boxAround({ weights }, skip) {
  const [low, high] = [new Array(3).fill(0), new Array(3).fill(0)];
  weights.forEach((weight, i) => {
    low[i % 3] = Math.min(low[i % 3], weight);
    high[i % 3] = Math.max(high[i % 3], weight);
  });
  const spans = high.map((end, i) => end - low[i]).slice(skip);
  return {
    middle: high.map((end, i) => (end + low[i]) / 2).slice(skip),
    reach: (skip ? 0.75 : 0.58) * Math.max(...spans) || 1,
  };
}

/** The faces of the part of the cube that is on the positive side of every flat. @type {(flats: Vector[]) => Vector[][]} */
function solidWithin(flats) {
  let faces = walls(3).map((flat, i, all) => ({
    flat,
    corners: within(
      sheet(flat),
      all.filter((_, j) => j !== i),
    ),
  }));
  for (const flat of flats) {
    if (faces.every(({ corners }) => corners.every((corner) => height(flat, corner) > -1e-12))) continue;
    const added = {
      flat,
      corners: within(
        sheet(flat),
        faces.map((face) => face.flat),
      ),
    };
    const trimmed = faces.map((face) => ({ flat: face.flat, corners: cut(face.corners, flat).kept }));
    faces = [...trimmed, added].filter(({ corners }) => corners.length);
  }
  return faces.map(({ corners }) => corners);
}
