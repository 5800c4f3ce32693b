/** A run as Python recorded it (view/payload.py). Nothing here decides a mistake or an update. */

import { bytesOf } from "./dom.js";
import { dot } from "./geometry.js";

/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {string[]} names
 * @property {string[]} classes green, then red
 * @property {{weights: Vector, low: number, high: number} | null} target in the points' own units
 * @property {boolean} standardised
 * @property {Vector} centre the weights apply to (point − centre) / spread
 * @property {Vector} spread
 * @property {number} rate
 * @property {boolean} learnsBias
 * @property {string} onLine
 * @property {string} order
 * @property {number} chosenPicks
 * @property {boolean} converged
 * @property {number | null} higherLimit
 * @property {{start: number, length: number} | null} cycle
 * @property {{separable: boolean | null, witnesses: number[], radius: number, margin: number, direction: Vector,
 *   bound: number, whyNoBound: string | null}} theory
 * @property {{kind: string, title: string, detail: string}} verdict
 * @property {string[]} finalRule
 * @property {string[]} remarks
 * @property {Record<string, string>} described
 * @property {{ranges: Vector[], ratio: number | null}} home
 * @property {Record<string, Spec>} styles
 * @property {Record<string, Record<string, string>>} palettes
 * @property {Spec} config
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} Arrays Those that go by step have an entry for the start; those that go by update do not.
 * @property {Float64Array} points
 * @property {Float64Array} weights
 * @property {Float64Array} scoreBefore
 * @property {Float64Array} scoreAfter
 * @property {Float64Array} averaged
 * @property {Float64Array | null} disagreement
 * @property {Int32Array} labels
 * @property {Int32Array} trained
 * @property {Int32Array} heldOut
 * @property {Int32Array} picked
 * @property {Int32Array} errors
 * @property {Int32Array} pockets
 * @property {Int32Array} averagedErrors
 * @property {Int32Array | null} heldOutErrors
 * @property {Uint8Array | null} wrongBits a bit for each trained point at each step
 * @property {Uint8Array} fixed
 */

/** @typedef {Facts & Arrays & {updates: number}} Run */

/**
 * Where the player is. In slow motion an update passes through "pick" and "add" before it is "done".
 * @typedef {{step: number, phase: "pick" | "add" | "done"}} Moment
 */

/** @type {(json: string) => Run} */
export function unpackRun(json) {
  const { floats, ints, bytes, ...run } = JSON.parse(json);
  for (const [group, Kind] of [
    [floats, Float64Array],
    [ints, Int32Array],
    [bytes, Uint8Array],
  ]) {
    for (const [name, text] of Object.entries(group)) run[name] = text === null ? null : new Kind(bytesOf(text).buffer);
  }
  return { ...run, updates: run.picked.length };
}

/** The step whose line is on the plot. @type {(moment: Moment) => number} */
export const shownStep = ({ step, phase }) => (phase === "done" ? step : step - 1);

/** A shorter run waits at its end. @type {(run: Run, moment: Moment) => Moment} */
export const momentIn = (run, moment) => (moment.step > run.updates ? { step: run.updates, phase: "done" } : moment);

/** @type {(rows: Float64Array, step: number) => Vector} */
export const weightsAt = (rows, step) => [rows[3 * step], rows[3 * step + 1], rows[3 * step + 2]];

/** @type {(run: Run, index: number) => Vector} */
export const pointAt = (run, index) => [run.points[2 * index], run.points[2 * index + 1]];

/** x̃, in the units of the weights. @type {(run: Run, point: Vector) => Vector} */
export const augmented = (run, point) => [1, ...point.map((value, i) => (value - run.centre[i]) / run.spread[i])];

/** For display, with what is only rounding error shown as 0. @type {(run: Run, weights: Vector, point: Vector) => number} */
export function scoreOf(run, weights, point) {
  const x = augmented(run, point);
  const score = dot(weights, x);
  return Math.abs(score) <= 1e-15 * dot(weights.map(Math.abs), x.map(Math.abs)) ? 0 : score;
}

/** The palette's name for text about a score. @type {(score: number) => string} */
export const colourOf = (score) => (score > 0 ? "greenText" : score < 0 ? "redText" : "ink");

/** The points that Python found misclassified, where it listed them. @type {(run: Run, step: number) => number[]} */
export function wrongAt({ wrongBits, trained }, step) {
  const wrong = [];
  const start = step * Math.ceil(trained.length / 8);
  for (let i = 0; wrongBits && i < trained.length; i++) {
    if (wrongBits[start + (i >> 3)] & (128 >> (i & 7))) wrong.push(trained[i]);
  }
  return wrong;
}

/** Such as "+1" or "repaid (+1)". @type {(run: Run, label: number) => string} */
export function className(run, label) {
  const [name, sign] = label > 0 ? [run.classes[0], "+1"] : [run.classes[1], "−1"];
  return [sign, "1", "-1"].includes(name) && label * Number(name.replace("−", "-")) > 0 ? sign : `${name} (${sign})`;
}
