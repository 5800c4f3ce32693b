/** Lays out one picture in pixels. The screen and every export draw from this. */

import { say, number, whole } from "../format.js";
import { add, arrowOutline, between, clamp, cut, distance, dot, foot, height } from "../geometry.js";
import { rectangle, scale, unit, within } from "../geometry.js";
import { className, colourOf, pointAt, scoreOf, shownStep, weightsAt, wrongAt } from "../run.js";

/**
 * @typedef {import("./frame.js").Frame} Frame
 *
 * @typedef {object} Picture
 * @property {import("../run.js").Moment} moment
 * @property {Set<string>} layers
 * @property {number} magnify
 * @property {Vector | null} probe a position to score, in the points' own units
 * @property {number | null} chosen a point to highlight in place of the update's
 * @property {Vector} [weights] in place of the step's, while the line glides or is dragged
 * @property {Vector | null} [grip] where the arrow should stand, while it is dragged
 *
 * @typedef {{name: string, corners: Vector[], radius?: number}} Shape A name from view/style.py; a radius makes a circle.
 * @typedef {{text: string, at: Vector, colour: string, anchor?: Vector}} Label The anchor is a share of its own box.
 * @typedef {{shapes: Shape[], labels: Label[], notes: string[], arrow: Vector[] | null}} Scene
 */

/** @type {(frame: Frame, picture: Picture) => Scene} */
export function layOut(frame, picture) {
  const { run } = frame;
  const { moment, layers } = picture;
  const step = shownStep(moment);
  const weights = picture.weights ?? weightsAt(run.weights, step);
  const flat = frame.flat(weights);
  /** @type {Scene} */
  const scene = { shapes: [], labels: [], notes: [], arrow: null };

  if (layers.has("planes")) addHalfPlanes(scene, frame, flat, picture.magnify);
  /** Laid out first, so that other labels keep clear of it, but drawn last. @type {Scene} */
  const current = { ...scene, shapes: [] };
  if (layers.has("line")) addCurrentLine(current, frame, picture, weights);
  if (run.target && (layers.has("target") || layers.has("disagreement"))) addTarget(scene, frame, flat, layers);
  if (layers.has("pocket")) addLine(scene, frame, "pocket", weightsAt(run.weights, run.pockets[step]), 0.2);
  if (layers.has("average")) addLine(scene, frame, "average", weightsAt(run.averaged, step), 0.7);
  if (layers.has("previous") && moment.phase === "done" && step > 0) {
    addLine(scene, frame, "previous", weightsAt(run.weights, step - 1), 0.86);
  }
  scene.shapes.push(...current.shapes);
  scene.arrow = current.arrow;
  addHighlights(scene, frame, picture, weights);
  return scene;
}

/** Where the misclassified points are. @type {(frame: Frame, picture: Picture) => Vector[]} */
export function ringsOf(frame, { moment, layers }) {
  if (!layers.has("rings") || !layers.has("points")) return [];
  const pixels = wrongAt(frame.run, shownStep(moment)).map((index) => frame.pixel(pointAt(frame.run, index)));
  return pixels.filter((pixel) => frame.holds(pixel));
}

/** @type {(frame: Frame, magnify: number) => number} */
export const markerRadius = ({ run }, magnify) => (run.styles.light.points.green.marker.size / 2) * magnify;

/** @type {(frame: Frame, magnify: number) => number} */
export function ringRadius(frame, magnify) {
  const size = markerRadius(frame, magnify);
  return size + Math.min(size, 4.5 * magnify);
}

/** @type {(scene: Scene, frame: Frame, flat: Vector, magnify: number) => void} */
function addHalfPlanes(scene, frame, flat, magnify) {
  for (const sign of [1, -1]) {
    const [name, marker, relation] = sign > 0 ? ["green", "●", ">"] : ["red", "■", "<"];
    const side = scale(flat, sign);
    scene.shapes.push({ name, corners: cut(frame.box, side).kept });
    // The label goes in the corner deepest inside, if the line leaves it room.
    const corner = frame.box.reduce((best, each) => (height(side, each) > height(side, best) ? each : best));
    const label = className(frame.run, sign);
    const text = [`${marker} ${label}: score ${relation} 0`, `${marker} ${label}`].find((words) => {
      const reach = [Math.min(8 * words.length, 340) * magnify, 26 * magnify];
      return (
        height(
          side,
          corner.map((value, i) => Math.abs(value - reach[i])),
        ) > 0
      );
    });
    if (!text) continue;
    scene.labels.push({
      text,
      at: corner.map((value) => (value ? value - 6 : 6)),
      anchor: corner.map((value) => (value ? 1 : 0)),
      colour: `${name}Text`,
    });
  }
}

/** @type {(scene: Scene, frame: Frame, flat: Vector, layers: Set<string>) => void} */
function addTarget(scene, frame, flat, layers) {
  const { target, centre, spread } = frame.run;
  if (!target) return;
  const weights = [height(target.weights, centre), ...spread.map((size, i) => size * target.weights[i + 1])];
  if (layers.has("disagreement")) {
    const [[left, low], [right, high]] = [target.low, target.high].map((end) => frame.pixel([end, end]));
    const [x1, x2] = [left, right].map((x) => clamp(x, 0, frame.width));
    const [y1, y2] = [low, high].map((y) => clamp(y, 0, frame.height));
    const square = rectangle(x1, x2, y1, y2);
    for (const sign of [1, -1]) {
      const corners = within(square, [scale(frame.flat(weights), sign), scale(flat, -sign)]);
      scene.shapes.push({ name: "disagreement", corners });
    }
    scene.shapes.push({ name: "corner", corners: [...square, square[0]] });
  }
  addLine(scene, frame, "target", weights, 0.12);
}

/** @type {Record<string, string[]>} */
const LINE_LABELS = {
  previous: ["before", "muted"],
  target: ["target f", "target"],
  pocket: ["pocket", "pocket"],
  average: ["averaged", "accent"],
};

/** Each label has its own place along its line, so that close lines stay readable.
 * @type {(scene: Scene, frame: Frame, name: string, weights: Vector, along: number) => void} */
function addLine(scene, frame, name, weights, along) {
  const ends = cut(frame.box, frame.flat(weights)).ends.sort((a, b) => a[0] + a[1] / 2 - b[0] - b[1] / 2);
  scene.shapes.push({ name, corners: ends });
  if (ends.length < 2 || distance(ends[0], ends[1]) < 200) return;
  const [text, colour] = LINE_LABELS[name];
  const places = [along, 1 - along, 0.35, 0.65].map((share) => inside(frame, between(ends[0], ends[1], share), 30));
  const at = places.find(([x, y]) =>
    scene.labels.every(
      (label) => Math.abs(y - label.at[1]) > 50 || Math.abs(x - label.at[0]) > (label.anchor ? 340 : 80),
    ),
  );
  if (at) scene.labels.push({ text, colour, at });
}

/** @type {(frame: Frame, pixel: Vector, room: number) => Vector} */
const inside = (frame, [x, y], room) => [clamp(x, room, frame.width - room), clamp(y, 12, frame.height - 12)];

/** @type {(scene: Scene, frame: Frame, picture: Picture, weights: Vector) => void} */
function addCurrentLine(scene, frame, picture, weights) {
  const { words } = frame.run;
  const flat = frame.flat(weights);
  const { ends } = cut(frame.box, flat);
  scene.shapes.push({ name: "line", corners: ends });
  if (!weights[1] && !weights[2]) scene.notes.push(say(words.noLine, { b: number(weights[0]) }));
  else if (!ends.length) scene.notes.push(say(words.lineAway, { where: whereIs(frame, flat) }));
  if (!frame.equal) scene.notes.push(words.freeAxes);
  else if (picture.layers.has("anatomy")) addAnatomy(scene, frame, picture, weights);
  else if (ends.length && picture.layers.has("arrow")) {
    const along = unit(flat.slice(1));
    const tail = picture.grip ?? standOn(ends, frame.middle);
    const room = Math.min(
      ...along.map((step, i) => Math.abs((frame.middle[i] * (1 + Math.sign(step)) - tail[i]) / step) || 1e9),
    );
    addArrow(scene, frame, [tail, add(tail, along, clamp(room - 8, 26, 72 * picture.magnify))], picture.magnify);
    addRightAngle(scene, tail, along, picture.magnify);
  }
}

/** The place on a segment nearest a position, kept away from the ends. @type {(ends: Vector[], near: Vector) => Vector} */
function standOn([from, to], near) {
  const along = add(to, from, -1);
  return between(from, to, clamp(dot(add(near, from, -1), along) / (dot(along, along) || 1), 0.2, 0.8));
}

/** @type {(scene: Scene, frame: Frame, arrow: Vector[], magnify: number) => void} */
function addArrow(scene, frame, [tail, tip], magnify) {
  scene.arrow = [tail, tip];
  scene.shapes.push({ name: "arrow", corners: arrowOutline(tail, tip, 12 * magnify) });
  const at = inside(frame, add(tip, unit(add(tip, tail, -1)), 17 * magnify), 12);
  scene.labels.push({ text: "w", colour: "ink", at });
}

/** @type {(scene: Scene, at: Vector, along: Vector, magnify: number) => void} */
function addRightAngle(scene, at, along, magnify) {
  const up = scale(along, 12 * magnify);
  const side = add(at, [-up[1], up[0]]);
  scene.shapes.push({ name: "corner", corners: [add(at, up), add(side, up), side] });
}

/** The points at exactly this one's place, which hide each other. @type {(run: Frame["run"], index: number) => number[]} */
function stackAt({ points }, index) {
  const stack = [];
  for (let i = 0; i < points.length; i += 2) {
    if (points[i] === points[2 * index] && points[i + 1] === points[2 * index + 1]) stack.push(i / 2);
  }
  return stack;
}

/** @type {(frame: Frame, flat: Vector) => string} */
function whereIs(frame, flat) {
  const [x, y] = unit(add(foot(flat, frame.middle), frame.middle, -1));
  const vertical = Math.abs(y) > 0.38 && (y < 0 ? "above" : "below");
  const horizontal = Math.abs(x) > 0.38 && (x < 0 ? "to the left" : "to the right");
  return [vertical, horizontal].filter(Boolean).join(" and ");
}

/** w from the origin at its true length, the line's distance along it, and the probe's shadow on it.
 * @type {(scene: Scene, frame: Frame, picture: Picture, weights: Vector) => void} */
function addAnatomy(scene, frame, { probe, magnify }, weights) {
  const origin = frame.pixel([0, 0]);
  addArrow(scene, frame, [origin, frame.pixel(weights.slice(1))], magnify);
  if (!weights[1] && !weights[2]) return;
  const flat = frame.flat(weights);
  const along = unit(flat.slice(1));
  const across = [-along[1], along[0]];
  const base = foot(flat, origin);
  const axis = [-dot(across, origin), ...across];
  scene.shapes.unshift(
    { name: "previous", corners: cut(frame.box, axis).ends },
    { name: "distance", corners: [origin, base] },
  );
  addRightAngle(scene, base, along, magnify);
  scene.labels.push({ text: "|b|/‖w‖", colour: "pocket", at: add(between(origin, base, 0.5), across, -34) });
  if (!probe) return;
  const shadow = foot(axis, frame.pixel(probe));
  scene.shapes.push({ name: "probe", corners: [frame.pixel(probe), shadow] });
  scene.shapes.push({ name: "used", corners: [shadow], radius: 3 });
}

/** @type {(scene: Scene, frame: Frame, picture: Picture, weights: Vector) => void} */
function addHighlights(scene, frame, { moment, layers, magnify, probe, chosen }, weights) {
  const { run } = frame;
  const radius = markerRadius(frame, magnify) + 9 * magnify;
  /** @type {(name: string, index: number, colour: string, gap: number) => void} */
  const highlight = (name, index, colour, gap) => {
    const at = frame.pixel(pointAt(run, index));
    if (!frame.holds(at)) return;
    scene.shapes.push({ name, corners: [at], radius: radius + gap });
    numberAt(at, index, colour);
  };
  const numbered = new Set();
  /** @type {(at: Vector, index: number, colour: string) => void} */
  const numberAt = (at, index, colour) => {
    if (numbered.has(index)) return;
    numbered.add(index);
    const stack = stackAt(run, index);
    for (const other of stack) numbered.add(other);
    const others =
      stack.length > 4
        ? `${stack.length - 1} more`
        : stack
            .filter((i) => i !== index)
            .map((i) => whole(i + 1))
            .join(", ");
    const text = whole(index + 1) + (others && ` (also here: ${others})`);
    scene.labels.push({ text, colour, at: inside(frame, add(at, [1, -1], radius + 4), others ? 70 : 16) });
  };

  if (chosen !== null) highlight("used", chosen, "accent", 0);
  else if (layers.has("used") && moment.step > 0) highlight("used", run.picked[moment.step - 1], "accent", 0);
  if (layers.has("witnesses")) for (const index of run.theory.witnesses) highlight("witness", index, "target", 4);
  for (let index = 0; layers.has("numbers") && run.labels.length <= 200 && index < run.labels.length; index++) {
    const at = frame.pixel(pointAt(run, index));
    if (frame.holds(at)) numberAt(at, index, "muted");
  }
  if (probe && frame.holds(frame.pixel(probe))) {
    const at = frame.pixel(probe);
    const score = scoreOf(run, weights, probe);
    const colour = colourOf(score);
    scene.labels.push(
      { text: "★", colour, at },
      { text: number(score), colour, at: inside(frame, add(at, [0, 24]), 30) },
    );
  }
}
