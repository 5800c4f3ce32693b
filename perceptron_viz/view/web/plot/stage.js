/**
 * One run's plot. Redrawing markers is slow, so they have a Plotly plot of their own that holds
 * still; a second one has only the shapes that move.
 */

import { fill, html, moveTo, setText } from "../dom.js";
import { between } from "../geometry.js";
import { shownStep, weightsAt } from "../run.js";
import { axesLayout, dotsOf, isDense, marginsOf, plotlyShapes, pointTraces } from "./drawing.js";
import { Frame, fitted } from "./frame.js";
import { layOut, markerRadius, ringRadius, ringsOf } from "./scene.js";

/**
 * @typedef {import("../run.js").Run} Run
 * @typedef {import("./scene.js").Picture} Picture
 * @typedef {{theme: string, magnify: number, points: boolean, pan: boolean, wheel: boolean}} Look
 */

const CLEAR = "rgba(0,0,0,0)";
const MOST_SVG_POINTS = 2_000;
/** @type {boolean | undefined} */
let hasWebGL;

export class Stage {
  /** @type {Picture | null} */ picture = null;
  /** @type {import("./scene.js").Scene | null} */ scene = null;
  /** The weights now on the screen. @type {Vector} */ weights = [0, 0, 0];
  /** Whether the dots have been edited, and the run for them is still to come. */ edited = false;
  #glide = 0;
  #finishGlide = () => {};
  #listening = false;

  /** @param {Run} run @param {Look} look */
  constructor(run, look) {
    this.run = run;
    this.look = look;
    this.dots = dotsOf(run);
    /** What must be in view; the frame widens it to fit. */
    this.wanted = run.home.ranges;
    this.frame = new Frame(run, this.wanted, [1, 1]);
    this.margin = { l: 0, r: 0, t: 0, b: 0 };
    this.moving = html("div", { class: "pv-moving" });
    this.still = /** @type {Plot} */ (/** @type {unknown} */ (html("div", { class: "pv-still" })));
    this.rings = html("canvas");
    this.labels = html("div");
    this.notes = html("div", { class: "pv-notes" });
    this.overlay = html("div", { class: "pv-overlay" }, this.rings, this.labels, this.notes);
    this.element = html("div", { class: "pv-stage", role: "img" }, this.moving, this.still, this.overlay);
    this.observer = new ResizeObserver(() => this.#size().join() !== this.drawnSize && this.redraw());
    this.observer.observe(this.element);
    this.drawnSize = "";
  }

  get style() {
    return this.run.styles[this.look.theme];
  }

  /** @param {Run} run @param {boolean} holdView */
  load(run, holdView) {
    const sameHome = JSON.stringify(run.home) === JSON.stringify(this.run.home);
    // Undo can bring back quite another data set, which needs its own view.
    const similar = Math.abs(run.labels.length - this.dots.length) <= 1 && run.names.join() === this.run.names.join();
    if (!sameHome) this.wanted = holdView && similar ? this.frame.ranges : run.home.ranges;
    Object.assign(this, { run, dots: dotsOf(run), edited: false, picture: null });
  }

  /** @param {number} factor 0 returns to the whole data set. */
  zoom(factor) {
    const closer = this.frame.ranges.map(([low, high]) =>
      [-1, 1].map((side) => (low + high + (side * (high - low)) / factor) / 2),
    );
    this.wanted = factor ? closer : this.run.home.ranges;
    this.redraw();
  }

  #size() {
    return [this.element.clientWidth, this.element.clientHeight];
  }

  /** Draws the axes and the points, and the picture over them. */
  redraw() {
    const { run, look, style } = this;
    const [width, height] = this.#size();
    if (width < 100 || height < 100) return;
    this.drawnSize = [width, height].join();
    const margin = marginsOf(style, look.magnify);
    const [low, high] = this.wanted[1];
    const decimals = Math.max(0, -Math.floor(Math.log10((high - low) / 2)));
    const digits =
      Math.max(...[low, high].map((end) => Math.round(end).toLocaleString("en").length)) +
      (decimals > 1 ? decimals + 1 : 0);
    margin.l += Math.round(Math.max(0, Math.min(digits, 14) - 3) * 6 * look.magnify);
    const size = [width - margin.l - margin.r, height - margin.t - margin.b];
    this.margin = /** @type {typeof this.margin} */ (margin);
    this.frame = new Frame(run, fitted(this.wanted, run.home.ratio, size), size);

    const many = this.dots.length > MOST_SVG_POINTS && (hasWebGL ??= !!html("canvas").getContext("webgl"));
    const traces = pointTraces(look.points ? this.dots : [], style, look.magnify, many ? "scattergl" : "scatter");
    const layout = axesLayout(this.frame, style, margin, look.magnify);
    Object.assign(layout, { paper_bgcolor: CLEAR, plot_bgcolor: CLEAR, hovermode: false, dragmode: look.pan && "pan" });
    const config = { ...run.config, scrollZoom: look.wheel, doubleClick: false, showAxisDragHandles: false };
    Plotly.react(this.still, traces, layout, { ...config, plotGlPixelRatio: devicePixelRatio });
    this.#listen();
    this.element.classList.toggle("pv-dense", isDense(this.dots));

    for (const layer of [this.moving, this.overlay]) {
      layer.style.cssText = `left:${margin.l}px;top:${margin.t}px;width:${size[0]}px;height:${size[1]}px`;
    }
    if (this.rings.style.width !== `${size[0]}px` || this.rings.style.height !== `${size[1]}px`) {
      [this.rings.width, this.rings.height] = size.map((pixels) => pixels * devicePixelRatio);
      this.rings.style.cssText = `width:${size[0]}px;height:${size[1]}px`;
    }
    const bare = { margin: { l: 0, r: 0, t: 0, b: 0 }, xaxis: { visible: false }, yaxis: { visible: false } };
    const paper = { paper_bgcolor: CLEAR, plot_bgcolor: CLEAR, width: size[0], height: size[1] };
    Plotly.react(this.moving, [], { ...bare, ...paper }, { ...run.config, staticPlot: true });
    this.#repaint();
  }

  #listen() {
    if (this.#listening) return;
    this.#listening = true;
    const follow = (/** @type {Spec} */ changes) => {
      const ranges = ["xaxis", "yaxis"].map((axis, i) =>
        this.frame.ranges[i].map((end, j) => changes[`${axis}.range[${j}]`] ?? end),
      );
      this.wanted = ranges;
      this.frame = new Frame(this.run, ranges, [this.frame.width, this.frame.height]);
      this.#repaint();
    };
    this.still.on("plotly_relayouting", follow);
    this.still.on("plotly_relayout", follow);
  }

  /**
   * Shows a picture, gliding there from wherever the line is now.
   * @param {Picture} picture
   * @param {number} milliseconds
   * @returns {Promise<void>} settles once it is drawn, or another has taken its place
   */
  show(picture, milliseconds = 0) {
    this.#stopGliding();
    const [from, to] = [this.weights, picture.weights ?? weightsAt(this.run.weights, shownStep(picture.moment))];
    const glides = milliseconds > 0 && this.picture && from.some((weight, i) => weight !== to[i]);
    this.picture = picture;
    if (!glides) this.weights = to;
    this.#repaint();
    return new Promise((resolve) => {
      if (!glides) return resolve();
      this.#finishGlide = resolve;
      const began = performance.now();
      const tick = () => {
        const share = (performance.now() - began) / milliseconds;
        this.weights = share < 1 ? between(from, to, 1 - (1 - share) ** 2) : to;
        this.#paintScene();
        if (share < 1) this.#glide = requestAnimationFrame(tick);
        else resolve();
      };
      this.#glide = requestAnimationFrame(tick);
    });
  }

  #stopGliding() {
    cancelAnimationFrame(this.#glide);
    this.#finishGlide();
  }

  #repaint() {
    this.#paintScene();
    this.#paintRings();
  }

  #paintScene() {
    if (!this.picture || !this.drawnSize) return;
    const { frame, style, look } = this;
    const layers = this.edited
      ? new Set([...this.picture.layers].filter((name) => name !== "used"))
      : this.picture.layers;
    const scene = (this.scene = layOut(frame, { ...this.picture, layers, weights: this.weights }));
    Plotly.relayout(this.moving, { shapes: plotlyShapes(frame, scene.shapes, style, look.magnify) });

    const spans = /** @type {HTMLCollectionOf<HTMLElement>} */ (this.labels.children);
    while (spans.length > scene.labels.length) spans[spans.length - 1].remove();
    scene.labels.forEach(({ text, at, colour, anchor = [0.5, 0.5] }, i) => {
      const span = spans[i] ?? this.labels.appendChild(html("span"));
      setText(span, text);
      span.className = text === "★" ? "pv-star" : "pv-label";
      span.style.color = `var(--${colour})`;
      span.style.transform = `translate(${-100 * anchor[0]}%,${-100 * anchor[1]}%)`;
      moveTo(span, at);
    });
    if (this.notes.textContent !== scene.notes.join("")) {
      fill(this.notes, ...scene.notes.map((note) => html("span", {}, note)));
    }
  }

  #paintRings() {
    const pen = this.rings.getContext("2d");
    if (!pen || !this.picture) return;
    const { magnify } = this.look;
    const size = markerRadius(this.frame, magnify);
    const radius = ringRadius(this.frame, magnify);
    const rings = this.edited ? [] : ringsOf(this.frame, this.picture);
    const { color, width } = this.style.shapes.ring.line;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.frame.width, this.frame.height);
    // Hairlines are far quicker to draw, and small markers need no more.
    Object.assign(pen, { strokeStyle: color, lineWidth: size < 5 ? 1 / devicePixelRatio : width * magnify });
    for (const [x, y] of rings) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    this.rings.dataset.rings = String(rings.length);
  }

  /** @param {{clientX: number, clientY: number}} event */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.overlay.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** The nearest dot within reach, or −1. @param {Vector} pixel @param {number} reach */
  dotAt(pixel, reach) {
    const [[x, y], [across, down]] = [this.frame.point(pixel), this.frame.perPixel];
    let [nearest, least] = [-1, reach ** 2];
    this.dots.forEach((dot, index) => {
      const squared = ((dot.x - x) / across) ** 2 + ((dot.y - y) / down) ** 2;
      if (squared < least) [nearest, least] = [index, squared];
    });
    return nearest;
  }

  dispose() {
    this.#stopGliding();
    this.observer.disconnect();
    Plotly.purge(this.still);
    Plotly.purge(this.moving);
  }
}
