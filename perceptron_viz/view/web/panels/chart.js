/** Curves against the step. Plotly draws them once; only a cursor moves, and a click goes to that step. */

import { html, moveTo } from "../dom.js";
import { clamp } from "../geometry.js";

/** @typedef {{name: string, colour: string, at: (step: number) => number, dash?: string, until?: number}} Curve */

const MOST_STRETCHES = 250;
const MARGIN = { l: 44, r: 12, t: 8, b: 36 };

/** Each stretch of a long curve keeps its lowest and highest step. @type {(curve: Curve, last: number) => number[]} */
function stepsOf({ at, until }, last) {
  if (until !== undefined) return Array.from({ length: 81 }, (_, i) => until * (i / 80) ** 2);
  const stretch = Math.ceil((last + 1) / MOST_STRETCHES);
  const steps = new Set([0]);
  for (let start = 0; start <= last; start += stretch) {
    let [low, high] = [start, start];
    for (let step = start; step < start + stretch && step <= last; step++) {
      if (at(step) < at(low)) low = step;
      if (at(step) > at(high)) high = step;
    }
    steps.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...steps.add(last)];
}

export class Chart {
  /** @type {((step: number, value: number) => Vector) | null} */ #pixel = null;

  /**
   * @param {import("../run.js").Run} run
   * @param {import("../player.js").Player} player
   * @param {{title: string, curves: Curve[], yaxis?: Spec}} content
   */
  constructor(run, player, content) {
    this.run = run;
    this.player = player;
    this.content = content;
    this.plot = /** @type {Plot} */ (/** @type {unknown} */ (html("div")));
    this.cursor = html("div", { class: "pv-cursor" });
    const followed = content.curves.filter((curve) => curve.until === undefined);
    this.dots = followed.map((curve) => ({
      curve,
      dot: html("div", { class: "pv-dot", style: `background:var(--${curve.colour})` }),
    }));
    this.area = html(
      "div",
      { class: "pv-chart", role: "img", "aria-label": content.title },
      this.plot,
      this.cursor,
      ...this.dots.map(({ dot }) => dot),
    );
    const keys = content.curves.map(({ name, colour, dash }) =>
      html("span", {}, html("i", { style: `border-top:3px ${dash ? "dotted" : "solid"} var(--${colour})` }), name),
    );
    this.element = html("div", {}, html("div", { class: "pv-legend" }, ...keys), this.area);
  }

  #draw() {
    const { run, player, content } = this;
    const [palette, { layout }] = [run.palettes[player.theme], run.styles[player.theme]];
    const traces = content.curves.map((curve) => {
      const x = stepsOf(curve, run.updates);
      return {
        x,
        y: x.map(curve.at),
        mode: "lines",
        line: { color: palette[curve.colour], dash: curve.dash, width: 2 },
      };
    });
    const last = Math.max(1, run.updates, ...content.curves.map(({ until }) => until ?? 0));
    const axis = { gridcolor: palette.grid, zerolinecolor: palette.rule, exponentformat: "SI", minexponent: 4 };
    const [width, height] = [this.area.clientWidth, this.area.clientHeight];
    const xaxis = { ...axis, title: { text: "updates", standoff: 2 }, range: [0, last], ...(last < 8 && { dtick: 1 }) };
    const yaxis = { ...axis, rangemode: "tozero", ...content.yaxis };
    Plotly.react(
      this.plot,
      traces,
      { ...layout, width, height, margin: MARGIN, xaxis, yaxis },
      { ...run.config, staticPlot: true },
    );

    const [low, high] = this.plot._fullLayout.yaxis.range;
    const size = [width - MARGIN.l - MARGIN.r, height - MARGIN.t - MARGIN.b];
    this.cursor.style.height = `${size[1]}px`;
    this.area.onclick = ({ clientX }) => {
      const share = (clientX - this.area.getBoundingClientRect().left - MARGIN.l) / size[0];
      player.goTo(clamp(Math.round(share * last), 0, run.updates));
    };
    return (/** @type {number} */ step, /** @type {number} */ value) => [
      MARGIN.l + (step / last) * size[0],
      MARGIN.t + ((high - value) / (high - low)) * size[1],
    ];
  }

  /** @param {number} step */
  show(step) {
    const pixel = (this.#pixel ??= this.#draw());
    moveTo(this.cursor, [pixel(step, 0)[0], MARGIN.t]);
    for (const { curve, dot } of this.dots) moveTo(dot, pixel(step, curve.at(step)));
  }

  dispose() {
    Plotly.purge(this.plot);
  }
}
