"""What to say about a whole run."""

from typing import NamedTuple

import numpy as np

from perceptron_viz.core import learning
from perceptron_viz.core.arrays import Floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import counted, formula, plain, shown


class Verdict(NamedTuple):
    kind: str
    title: str
    detail: str


def can_it_stop(run: Run) -> Verdict:
    theory = run.theory
    points = _listed(run.setup.problem.numbers[theory.witnesses].tolist())
    if not len(run.labels):
        return Verdict("empty", "No points yet", "Add some green and red points.")
    if run.converged and theory.separable is False:
        return Verdict(
            "touching",
            "Finished, with a point on the line",
            "No line of this kind keeps clear of every point, but here a score of 0 counts as "
            f"{run.settings.on_line}, so a point may rest on the line.",
        )
    if run.converged:
        return Verdict("separable", "Separable", "A line has every point on its own side, and this run finds one.")
    if theory.separable:
        # Standardising moves the origin, which with a fixed bias may leave no line at all.
        scaled = ", or standardise the columns" * (run.scale == "raw" and run.settings.bias == "learn")
        detail = f"A line exists, and PLA is sure to find one. Keep going{scaled}."
        return Verdict("slow", "Separable, but not finished yet", detail)
    if not theory.separable_with_bias:
        detail = f"Every line gets at least one of {points} wrong. Settle for the best line seen: the pocket line."
        return Verdict("impossible", "No line exists", detail)
    if theory.separable is None:
        return Verdict(
            "unknown",
            "A line exists, but perhaps not with this bias",
            f"b is fixed at {shown(run.weights[0, 0])}, so PLA may never finish. Let it learn the bias.",
        )
    own = "their own sides" if len(theory.witnesses) > 1 else "its own side"
    detail = f"No line through the origin has {points} strictly on {own}, but another line does. Let PLA learn b."
    if run.settings.on_line != "mistake" and not run.cycle:
        detail += " Without that, a run can finish only by leaving a point on the line."
    return Verdict("bias", "Needs a bias", detail)


def why_no_bound(run: Run) -> str | None:
    if run.theory.separable is None and len(run.labels):
        return "The theorem does not apply: it needs b to be learnt, or fixed at 0."
    if not run.theory.separable:
        return "The theorem does not apply: it needs a line that keeps clear of every point (γ > 0)."
    return None


def skipped_remarks(dataset: Dataset) -> list[str]:
    skipped = dataset.skipped_rows
    rows = ", ".join(map(str, skipped[:8])) + ", …" * (len(skipped) > 8)
    return [f"Left out {counted(len(skipped), 'row')} with an empty or NA cell (row {rows})."] if skipped else []


def remarks(run: Run) -> list[str]:
    """What was done to the data on its way in."""
    said = skipped_remarks(run.dataset)
    if len(run.labels) and not np.ptp(run.labels):
        said.append("Every point is in the same class, so there is nothing to separate.")
    if run.scale == "standard":
        said.append("The columns are standardised: the weights apply to (value − mean) / standard deviation.")
    return said


def final_rule(run: Run) -> list[str]:
    """The last weights as a rule, in both units where there are two."""
    lead = f"Predict {run.dataset.classes[0]} when" if run.converged else "The last line, which is no solution, has"
    end = "= 0" if not run.converged else "≥ 0" if run.settings.on_line == "positive" else "> 0"
    weights = run.weights[-1]
    original = _faithful(run.setup.scaling.in_original_units(weights), run.points, run.dataset.names)
    rules = [f"{lead} {original} {end}."]
    if run.scale == "standard":
        rules.append(f"In standardised units: {_faithful(weights, run.scaled_points, ('x₁', 'x₂'))} {end}.")
    return rules


def _faithful(weights: Floats, points: Floats, names: tuple[str, str]) -> str:
    """With as many digits as it takes for the printed rule to treat every point as the true one does."""
    for digits in range(6, 18):
        printed = [float(plain(weight, digits)) for weight in weights]
        ours, true = np.sign(learning.scores(np.array([printed, weights]), points))
        if (ours == true).all():
            break
    return formula(weights, names, digits)


def _listed(numbers: list[int]) -> str:
    if len(numbers) < 2:
        return "".join(f"point {number}" for number in numbers)
    return f"points {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
