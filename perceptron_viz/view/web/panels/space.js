/** A diagram inside the cube [−1, 1]³ that can be turned, or flat in the square. It needs no WebGL. */

import { fill, html, svg } from "../dom.js";
import { add, arrowOutline, clamp, foot, length, path, rectangle, unit, within } from "../geometry.js";

/**
 * @typedef {object} Item
 * @property {string} kind its class
 * @property {Vector[]} corners in 3D the first coordinate is up
 * @property {"area" | "arrow" | "dot" | "box"} [form] otherwise a line
 * @property {string} [text] written at the last corner
 */

const [WIDTH, HEIGHT] = [380, 340];

/** The cube's faces, as flats that are positive inside. @type {(dimensions: number) => Vector[]} */
export const walls = (dimensions) =>
  Array.from({ length: 2 * dimensions }, (_, i) => [
    1,
    ...Array.from({ length: dimensions }, (_, j) => (j === i >> 1 ? (-1) ** i : 0)),
  ]);

/** A square on a plane, large enough to cross the whole cube. @type {(flat: Vector) => Vector[]} */
export function sheet(flat) {
  const n = unit(flat.slice(1));
  if (!length(n)) return [];
  const u = unit(Math.abs(n[0]) < 0.7 ? [0, -n[2], n[1]] : [-n[1], n[0], 0]);
  const v = [0, 1, 2].map((i) => n[(i + 1) % 3] * u[(i + 2) % 3] - n[(i + 2) % 3] * u[(i + 1) % 3]);
  return rectangle(-2, 2, -2, 2).map(([a, b]) => add(add(foot(flat, [0, 0, 0]), u, a), v, b));
}

/** @type {(flat: Vector) => Vector[]} */
export const slice = (flat) => within(sheet(flat), walls(3));

export class Space {
  /** @type {Item[]} */ #fixed = [];
  /** @type {Item[]} */ #moving = [];
  #tilt = 0.4;

  /** @param {string} title @param {boolean} flat */
  constructor(title, flat) {
    this.flat = flat;
    this.layers = [0, 1].map(() => svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }));
    this.turn = html("input", { type: "range", min: -180, max: 180, value: 30, oninput: () => this.#paintAll() });
    const view = html(
      "div",
      { class: `pv-space ${flat ? "" : "pv-turnable"}`, role: "img", "aria-label": title },
      ...this.layers,
    );
    this.element = html(
      "div",
      {},
      view,
      !flat && html("label", { class: "pv-row pv-small" }, "Turn the view, here or by dragging", this.turn),
    );
    if (flat) return;
    let last = [0, 0];
    view.onpointerdown = (event) => {
      view.setPointerCapture(event.pointerId);
      last = [event.clientX, event.clientY];
    };
    view.onpointermove = (event) => {
      if (!view.hasPointerCapture(event.pointerId)) return;
      this.turn.valueAsNumber = ((this.turn.valueAsNumber + event.clientX - last[0] + 540) % 360) - 180;
      this.#tilt = clamp(this.#tilt + (event.clientY - last[1]) / 120, -1.5, 1.5);
      last = [event.clientX, event.clientY];
      this.#paintAll();
    };
  }

  /** @param {Item[]} items */
  setFixed(items) {
    this.#paint(0, (this.#fixed = items));
  }

  /** @param {Item[]} items */
  setMoving(items) {
    this.#paint(1, (this.#moving = items));
  }

  #paintAll() {
    this.#paint(0, this.#fixed);
    this.#paint(1, this.#moving);
  }

  /** @param {number} layer @param {Item[]} items */
  #paint(layer, items) {
    const turn = (this.turn.valueAsNumber * Math.PI) / 180;
    const [cos, sin, zoom] = [Math.cos(turn), Math.sin(turn), this.flat ? 160 : 112];
    const project = (/** @type {Vector} */ [a, b, c]) => {
      const [x, y] = this.flat
        ? [a, b]
        : [b * cos - c * sin, a * Math.cos(this.#tilt) + (b * sin + c * cos) * Math.sin(this.#tilt)];
      return [WIDTH / 2 + zoom * x, HEIGHT / 2 - zoom * y];
    };
    const drawn = items.flatMap(({ kind, corners, form, text }) => {
      const pixels = corners.map(project);
      const tip = pixels.at(-1);
      if (!tip) return [];
      const [x, y] = tip;
      const outline =
        form === "arrow"
          ? arrowOutline(pixels[0], tip, 9)
          : form === "box"
            ? rectangle(x - 3.5, x + 3.5, y - 3.5, y + 3.5)
            : pixels;
      return [
        form === "dot"
          ? svg("circle", { class: kind, cx: x, cy: y, r: 4 })
          : svg("path", { class: kind, d: path(outline, !!form) }),
        !!text && svg("text", { class: kind, x: clamp(x + 14, 30, WIDTH - 30), y: clamp(y - 11, 8, HEIGHT - 8) }, text),
      ];
    });
    fill(this.layers[layer], ...drawn);
  }
}
