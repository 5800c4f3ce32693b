/** Vectors and convex polygons, in any number of dimensions. */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** a + times·b. @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => a.map((value, i) => value + times * b[i]);

/** @type {(a: Vector, times: number) => Vector} */
export const scale = (a, times) => a.map((value) => value * times);

/** @type {(a: Vector) => number} */
export const length = (a) => Math.hypot(...a);

/** @type {(a: Vector) => Vector} */
export const unit = (a) => scale(a, 1 / (length(a) || 1));

/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => length(add(a, b, -1));

/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => add(scale(a, 1 - share), b, share);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The nearest multiple of 10^power, as a short decimal. @type {(value: number, power: number) => number} */
export const toPower = (value, power) => Number(`${Math.round(value / 10 ** power)}e${power}`) + 0;

/** A flat is [constant, ...normal]; this is its value at a position. @type {(flat: Vector, at: Vector) => number} */
export const height = (flat, at) => at.reduce((sum, value, i) => sum + value * flat[i + 1], flat[0]);

/** The nearest position on a flat. @type {(flat: Vector, at: Vector) => Vector} */
export function foot(flat, at) {
  const normal = flat.slice(1);
  return add(at, unit(normal), -height(flat, at) / length(normal));
}

/** @type {(left: number, right: number, low: number, high: number) => Vector[]} */
export const rectangle = (left, right, low, high) => [
  [left, low],
  [right, low],
  [right, high],
  [left, high],
];

/**
 * The part of a polygon on the positive side of a flat, and the ends of the cut.
 * @param {Vector[]} polygon
 * @param {Vector} flat
 */
export function cut(polygon, flat) {
  const heights = polygon.map((corner) => height(flat, corner));
  /** @type {{kept: Vector[], ends: Vector[]}} */
  const { kept, ends } = { kept: [], ends: [] };
  polygon.forEach((corner, i) => {
    const last = (i || polygon.length) - 1;
    if (heights[last] > 0 !== heights[i] > 0) {
      const crossing = between(polygon[last], corner, heights[last] / (heights[last] - heights[i]));
      ends.push(crossing);
      kept.push(crossing);
    }
    if (heights[i] > 0) kept.push(corner);
  });
  return { kept, ends };
}

/** @type {(polygon: Vector[], flats: Vector[]) => Vector[]} */
export const within = (polygon, flats) => flats.reduce((part, flat) => cut(part, flat).kept, polygon);

/** The outline of a flat arrow. @type {(tail: Vector, tip: Vector, head: number) => Vector[]} */
export function arrowOutline(tail, tip, head) {
  const along = unit(add(tip, tail, -1));
  const across = [-along[1], along[0]];
  const size = Math.min(head, distance(tail, tip));
  const neck = add(tip, along, -size);
  return [tail, neck, add(neck, across, size * 0.38), tip, add(neck, across, -size * 0.38), neck];
}

/** An SVG path. @type {(corners: Vector[], closed?: boolean, places?: number) => string} */
export const path = (corners, closed = false, places = 1) =>
  corners.map(([x, y], i) => `${i ? "L" : "M"}${x.toFixed(places)},${y.toFixed(places)}`).join("") +
  (closed && corners.length ? "Z" : "");
