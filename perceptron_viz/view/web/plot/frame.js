/** The plot area: from the points' own units to pixels (y down), and back. */

import { rectangle, toPower } from "../geometry.js";
import { augmented } from "../run.js";

export class Frame {
  /**
   * @param {import("../run.js").Run} run
   * @param {Vector[]} ranges
   * @param {Vector} size
   */
  constructor(run, ranges, [width, height]) {
    this.run = run;
    this.ranges = ranges;
    this.width = width;
    this.height = height;
    this.box = rectangle(0, width, 0, height);
    this.middle = [width / 2, height / 2];
    this.topLeft = [ranges[0][0], ranges[1][1]];
    this.perPixel = [(ranges[0][1] - ranges[0][0]) / width, (ranges[1][0] - ranges[1][1]) / height];
    this.scaledPerPixel = this.perPixel.map((step, i) => step / run.spread[i]);
    /** Whether angles on the screen are the true ones. */
    this.equal = Math.abs(1 + this.scaledPerPixel[0] / this.scaledPerPixel[1]) < 0.005;
  }

  /** @param {Vector} point */
  pixel([x, y]) {
    return [(x - this.topLeft[0]) / this.perPixel[0], (y - this.topLeft[1]) / this.perPixel[1]];
  }

  /** @param {Vector} pixel */
  point(pixel) {
    return pixel.map((value, i) => this.topLeft[i] + value * this.perPixel[i]);
  }

  /** The point under a pixel, in the shortest decimals that a hand can aim at. @param {Vector} pixel */
  snapped(pixel) {
    return this.point(pixel).map((value, i) => toPower(value, Math.floor(Math.log10(Math.abs(this.perPixel[i]) * 14))));
  }

  /** @param {Vector} pixel */
  holds([x, y]) {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** The score as a function of the pixel. @param {Vector} weights */
  flat([b, w1, w2]) {
    const [, x1, x2] = augmented(this.run, this.topLeft);
    return [b + w1 * x1 + w2 * x2, w1 * this.scaledPerPixel[0], w2 * this.scaledPerPixel[1]];
  }

  /** The weights that `flat` would turn into this. @param {Vector} flat */
  weights([constant, across, down]) {
    const [, x1, x2] = augmented(this.run, this.topLeft);
    const [w1, w2] = [across / this.scaledPerPixel[0], down / this.scaledPerPixel[1]];
    return [constant - w1 * x1 - w2 * x2, w1, w2];
  }
}

/**
 * Ranges widened about their middles, until a unit is `ratio` times as tall as it is wide.
 * @type {(ranges: Vector[], ratio: number | null, size: Vector) => Vector[]}
 */
export function fitted(ranges, ratio, [width, height]) {
  if (!ratio) return ranges;
  const pixels = [width, height / ratio];
  const perPixel = Math.max(...ranges.map(([low, high], i) => (high - low) / pixels[i]));
  return ranges.map(([low, high], i) => [-1, 1].map((side) => (low + high + side * perPixel * pixels[i]) / 2));
}
