/** Every update in a table. Only the rows in sight exist, so 100,000 are as quick as ten. */

import { button, fill, html } from "../dom.js";
import { number, whole } from "../format.js";
import { shownStep, weightsAt } from "../run.js";

const ROW_HEIGHT = 28;
const HEADINGS = ["Update", "Point", "y", "b", "w₁", "w₂", "Wrong"];

/** @type {import("./tabs.js").MakePanel} */
export function tablePanel(run, player) {
  const body = html("tbody");
  const head = html("thead", {}, html("tr", {}, ...HEADINGS.map((text) => html("th", { scope: "col" }, text))));
  const grid = html("table", { "aria-label": "The weights after each update" }, head, body);
  const element = html("div", { class: "pv-table", onscroll: () => render() }, grid);
  /** @type {Map<number, HTMLElement>} */
  let rows = new Map();
  let [current, from, visible] = [0, -1, 0];

  /** @type {(step: number) => HTMLElement} */
  function row(step) {
    const index = run.picked[step - 1];
    const point = step ? [whole(index + 1), run.labels[index] > 0 ? "+1" : "−1"] : ["", ""];
    const cells = [...point, ...weightsAt(run.weights, step).map(number), whole(run.errors[step])];
    const link = button(whole(step), () => {}, { "aria-label": `Go to step ${whole(step)}` });
    const columns = [link, ...cells].map((cell) => html("td", {}, cell));
    return html("tr", { onclick: () => player.goTo(step) }, ...columns);
  }

  const gap = (/** @type {number} */ count) =>
    html("tr", { "aria-hidden": "true", style: `height:${count * ROW_HEIGHT}px` });

  function render(top = element.scrollTop) {
    const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - 2);
    if (first !== from) {
      from = first;
      const steps = Array.from({ length: Math.min(visible + 6, run.updates + 1 - first) }, (_, i) => first + i);
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      rows = new Map(steps.map((step) => [step, rows.get(step) ?? row(step)]));
      fill(body, gap(first), ...rows.values(), gap(run.updates + 1 - first - steps.length));
      if (body.contains(focused)) focused.focus({ preventScroll: true });
    }
    for (const [step, each] of rows) each.ariaCurrent = step === current ? "step" : null;
  }

  return {
    element,
    show(moment) {
      current = shownStep(moment);
      visible ||= Math.ceil(Math.max(element.clientHeight, 420) / ROW_HEIGHT);
      const top = element.scrollTop;
      const inSight = current * ROW_HEIGHT >= top && (current + 2) * ROW_HEIGHT <= top + element.clientHeight;
      const wanted = inSight ? top : Math.max(0, Math.min(current - 3, run.updates + 3 - visible)) * ROW_HEIGHT;
      render(wanted);
      if (!inSight) element.scrollTop = wanted;
    },
  };
}
