/** A step as an image, drawn by Plotly from the same scene as the screen. */

import { equation, whole } from "../format.js";
import { sumRows, updateStory, wrongCount } from "../panels/story.js";
import { weightsAt } from "../run.js";
import { axesLayout, isDense, marginsOf, onPaper, plotlyShapes, pointTraces } from "./drawing.js";
import { Frame, fitted } from "./frame.js";
import { layOut, ringRadius, ringsOf } from "./scene.js";

const SIZE = [640, 540];
const TEXT_WIDTH = 330;

/** @type {(text: string) => string} */
const literal = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("$", "&#36;");

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./scene.js").Picture} shown
 * @param {{format: string, scale: number}} options
 * @returns {Promise<string>} a data: address
 */
export function imageOf(stage, shown, options) {
  const { run, style } = stage;
  const picture = { ...shown, magnify: 1 };
  const palette = run.palettes[stage.look.theme];
  const frame = new Frame(run, fitted(stage.wanted, run.home.ratio, SIZE), SIZE);
  const scene = layOut(frame, picture);
  const left = stage.margin.l / stage.look.magnify + 8;
  const margin = { ...marginsOf(style, 1.2), l: left, t: 16, r: TEXT_WIDTH + 36 };

  /** @type {(text: string, at: Vector, anchor: Vector, colour?: string, more?: Spec) => Spec} */
  const annotation = (text, at, anchor, colour = "ink", more = {}) => {
    const [x, y] = onPaper(frame, at);
    const xanchor = ["left", "center", "right"][2 * anchor[0]];
    const yanchor = ["top", "middle", "bottom"][2 * anchor[1]];
    const font = { color: palette[colour], size: 14 };
    return {
      text,
      x,
      y,
      xanchor,
      yanchor,
      font,
      xref: "paper",
      yref: "paper",
      showarrow: false,
      align: "left",
      ...more,
    };
  };
  const backed = { bgcolor: palette.paper, opacity: 0.9 };
  const annotations = [
    ...scene.labels.map(({ text, at, colour, anchor }) =>
      annotation(`<b>${literal(text)}</b>`, at, anchor ?? [0.5, 0.5], colour),
    ),
    ...scene.notes.map((note, i) => annotation(literal(note), [SIZE[0] / 2, 34 + 22 * i], [0.5, 0], "muted", backed)),
    ...commentary(run, picture.moment).map(({ text, at, anchor }) => annotation(text, at, anchor)),
  ];

  const rings = ringsOf(frame, picture).map((pixel) => frame.point(pixel));
  const marker = { ...style.shapes.ring, size: 2 * ringRadius(frame, 1), color: "rgba(0,0,0,0)" };
  const data = [
    ...pointTraces(stage.look.points ? stage.dots : [], style, 1),
    { mode: "markers", marker, x: rings.map(([x]) => x), y: rings.map(([, y]) => y) },
  ];
  const layer = isDense(stage.dots) ? "above" : "between";
  const shapes = plotlyShapes(frame, scene.shapes, style, 1).map((shape) => ({ ...shape, layer }));
  const layout = { ...axesLayout(frame, style, margin, 1), shapes, annotations };
  const { width, height, font } = /** @type {Spec} */ (layout);
  font.family = "Arial, Helvetica, sans-serif"; // an image cannot use the page's own font
  return Plotly.toImage({ data, layout, config: run.config }, { ...options, width, height });
}

/** The update's words and sums, down the right-hand side.
 * @type {(run: import("../run.js").Run, moment: import("../run.js").Moment) => {text: string, at: Vector, anchor: Vector}[]} */
function commentary(run, moment) {
  const story = updateStory(run, moment);
  const left = SIZE[0] + 20;
  /** @type {ReturnType<typeof commentary>} */
  const pieces = [];
  let top = 0;
  /** @type {(text: string, tag?: string) => void} */
  const paragraph = (text, tag = "span") => {
    const lines = text.match(/\S.{0,43}(?=\s|$)|\S{1,44}/gu) ?? [];
    if (!lines.length) return;
    pieces.push({ text: `<${tag}>${lines.map(literal).join("<br>")}</${tag}>`, at: [left, top], anchor: [0, 0] });
    top += 18.5 * lines.length + 14;
  };
  paragraph(moment.step ? `${story.title} of ${whole(run.updates)}` : story.title, "b");
  paragraph(story.why);
  for (const row of moment.step ? sumRows(run, moment) : []) {
    row.forEach((cell, i) =>
      pieces.push({ text: literal(cell || " "), at: [left + (i && 90 + 80 * i), top], anchor: [i && 1, 0] }),
    );
    top += 24;
  }
  top += 10;
  paragraph(moment.step ? story.outcome : wrongCount(run, 0));
  const weights = weightsAt(run.weights, story.step);
  if (weights[1] || weights[2]) paragraph(`Line: ${equation(weights)}`);
  if (run.standardised) paragraph(run.words.standardised);
  paragraph(story.ending, "b");
  return pieces;
}
