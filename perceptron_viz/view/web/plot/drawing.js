/** Turns points and scenes into Plotly's terms, in the style that Python chose. */

import { path } from "../geometry.js";

/**
 * @typedef {import("./frame.js").Frame} Frame
 * @typedef {{x: number, y: number, label: number, heldOut: boolean}} Dot
 */

/** Whether points would bury the line, which then goes over them. @type {(dots: Dot[]) => boolean} */
export const isDense = (dots) => dots.length > 250;

/** @type {(run: import("../run.js").Run) => Dot[]} */
export function dotsOf({ points, labels, heldOut }) {
  const dots = Array.from(labels, (label, i) => ({ x: points[2 * i], y: points[2 * i + 1], label, heldOut: false }));
  for (const index of heldOut) dots[index].heldOut = true;
  return dots;
}

/** @type {(dots: Dot[], style: Spec, magnify: number, type?: string) => Spec[]} */
export function pointTraces(dots, style, magnify, type = "scatter") {
  const traces = [false, true].flatMap((heldOut) =>
    [1, -1].map((label) => {
      const own = dots.filter((dot) => dot.label === label && dot.heldOut === heldOut);
      const look = style.points[label > 0 ? "green" : "red"];
      const hollow = heldOut && {
        symbol: `${look.marker.symbol}-open`,
        line: { width: Math.min(1.8, look.marker.size / 5) },
      };
      const marker = { ...look.marker, size: look.marker.size * magnify, ...hollow };
      return { ...look, type, marker, x: own.map((dot) => dot.x), y: own.map((dot) => dot.y) };
    }),
  );
  // Plotly draws no axes without a trace.
  return traces.filter((trace, i) => trace.x.length || (!i && !dots.length));
}

/** @type {(style: Spec, magnify: number) => Spec} */
export function marginsOf({ layout }, magnify) {
  return Object.fromEntries(Object.entries(layout.margin).map(([side, size]) => [side, Math.round(size * magnify)]));
}

/** @type {(frame: Frame, style: Spec, margin: Spec, magnify: number) => Spec} */
export function axesLayout(frame, { layout }, margin, magnify) {
  const { ratio } = frame.run.home;
  return {
    ...layout,
    margin,
    width: frame.width + margin.l + margin.r,
    height: frame.height + margin.t + margin.b,
    font: { ...layout.font, size: layout.font.size * magnify },
    xaxis: { ...structuredClone(layout.xaxis), automargin: false, range: [...frame.ranges[0]] },
    yaxis: {
      ...structuredClone(layout.yaxis),
      ...(ratio && { scaleanchor: "x", scaleratio: ratio }),
      automargin: false,
      range: [...frame.ranges[1]],
    },
  };
}

/** Shares of the plot area, upwards. @type {(frame: Frame, pixel: Vector) => Vector} */
export const onPaper = (frame, [x, y]) => [x / frame.width, 1 - y / frame.height];

/** @type {(frame: Frame, shapes: import("./scene.js").Shape[], style: Spec, magnify: number) => Spec[]} */
export function plotlyShapes(frame, shapes, style, magnify) {
  return shapes
    .filter(({ corners }) => corners.length)
    .map(({ name, corners, radius }) => {
      const look = style.shapes[name];
      const line = { ...look.line, width: look.line.width * magnify };
      const shape = { ...look, name, line, xref: "paper", yref: "paper" };
      const paper = corners.map((corner) => onPaper(frame, corner));
      if (!radius) return { ...shape, type: "path", path: path(paper, "fillcolor" in look, 6) };
      const [[x, y], across, up] = [paper[0], radius / frame.width, radius / frame.height];
      return { ...shape, type: "circle", x0: x - across, x1: x + across, y0: y - up, y1: y + up };
    });
}
