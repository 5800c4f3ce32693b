/** An update in words and sums, for the panel, screen readers and exported pictures alike. */

import { counted, number, rounded, say, vector, whole } from "../format.js";
import { length } from "../geometry.js";
import { augmented, className, pointAt, shownStep, weightsAt } from "../run.js";

/**
 * @typedef {import("../run.js").Run} Run
 * @typedef {import("../run.js").Moment} Moment
 */

/** @type {(run: Run, step: number) => string} */
export function wrongCount({ errors, trained, words }, step) {
  const template = [words.wrongNone, words.wrongOne][errors[step]] ?? words.wrongMany;
  return say(template, { count: whole(errors[step]), total: whole(trained.length) });
}

/** The length of w and the line's distance, or that there is no line. @type {(run: Run, weights: Vector) => string} */
export function lineFacts({ words }, [b, ...w]) {
  const size = length(w);
  if (!size) return say(words.noLine, { b: rounded(b, 8) });
  return say(words.lineFacts, { length: rounded(size), distance: rounded(Math.abs(b) / size) });
}

/** The vectors of update `step`. @param {Run} run @param {number} step */
export function vectorsOf(run, step) {
  const index = run.picked[step - 1];
  const label = run.labels[index];
  const x = augmented(run, pointAt(run, index));
  const added = x.map((value, i) => (i || run.learnsBias ? run.rate * label * value + 0 : 0));
  return { index, label, x, added, before: weightsAt(run.weights, step - 1), after: weightsAt(run.weights, step) };
}

/** The names of the vectors in the rule. @param {Run} run */
export function symbols(run) {
  const [w, x] = run.learnsBias ? ["w̃", "x̃"] : ["w", "x"];
  return { w, x, added: `${run.rate === 1 ? "" : "η·"}y·${x}` };
}

/** @type {(run: Run, moment: Moment) => string[][]} */
export function sumRows(run, { step, phase }) {
  const { before, added, after } = vectorsOf(run, step);
  const names = symbols(run);
  const cells = (/** @type {Vector} */ values) => values.map((value) => (phase === "pick" ? "?" : number(value)));
  return [
    ["", run.learnsBias ? "b" : "b (fixed)", "w₁", "w₂"],
    [`old ${names.w}`, ...before.map(number)],
    [`+ ${names.added.replace("η", number(run.rate))}`, ...cells(added)],
    [`= new ${names.w}`, ...cells(after)],
  ];
}

/** @param {Run} run @param {Moment} moment @param {boolean} conceal whether to keep the count of mistakes back */
export function updateStory(run, moment, conceal = false) {
  const { words } = run;
  const step = shownStep(moment);
  const count = conceal ? "" : wrongCount(run, step);
  const ends = step === run.updates && run.labels.length > 0 && !conceal;
  const ending = ends ? say(run.converged ? words.converged : words.stopped, { updates: counted(step, "update") }) : "";
  if (!moment.step) {
    const why = run.labels.length ? say(words.start, { weights: vector(weightsAt(run.weights, 0)) }) : words.empty;
    const next = run.updates ? `${count} ${words.startNext}` : run.converged ? words.startRight : count;
    return { step, title: words.startTitle, why, outcome: run.labels.length && !conceal ? next : "", ending };
  }

  const { index, label, x, added } = vectorsOf(run, moment.step);
  const [before, after] = [run.scoreBefore[moment.step - 1], run.scoreAfter[moment.step - 1]];
  const why = say(before ? words.why : words.whyZero, {
    number: whole(index + 1),
    point: vector(x.slice(1)) + (run.standardised ? " standardised" : ""),
    label: className(run, label),
    score: number(before),
    meaning: words[`zero_${run.onLine}`],
  });
  const verdict = run.fixed[moment.step - 1] ? words.fixed : added.some(Boolean) ? words.notFixed : words.unmoved;
  const result = conceal ? words.moved : verdict;
  const outcomes = {
    pick: words.askUpdate,
    add: words.askLine,
    done: `${say(result, { score: number(after) })} ${count}`,
  };
  return {
    step,
    title: say(words.updateTitle, { step: whole(moment.step) }),
    why:
      run.labels.length > 1 ? `${why} ${words[`pick_${moment.step <= run.chosenPicks ? "chosen" : run.order}`]}` : why,
    outcome: outcomes[moment.phase],
    ending,
  };
}
