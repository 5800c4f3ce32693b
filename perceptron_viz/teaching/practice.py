"""Marking a student's updates. The core says what is right; this names the slip. Messages are plain text."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from perceptron_viz.core import learning
from perceptron_viz.core.arrays import Floats
from perceptron_viz.core.errors import InputError
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.settings import Settings
from perceptron_viz.teaching.problems import after_picks
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import counted, shown, vector
from perceptron_viz.view.words import ON_LINE, ORDER


class Feedback(NamedTuple):
    kind: str  # "right", "hint", "shown", or the name of a slip
    text: str


@dataclass
class Tally:
    right: int = 0
    slips: int = 0
    hints: int = 0
    shown: int = 0

    def __str__(self) -> str:
        return (
            f"{self.right} right · {counted(self.slips, 'slip')} · {counted(self.hints, 'hint')} · {self.shown} shown"
        )


@dataclass
class Practice:
    dataset: Dataset
    settings: Settings
    in_order: bool = False
    finished: bool = False
    tally: Tally = field(default_factory=Tally)
    _hints_this_step: int = 0

    def __post_init__(self) -> None:
        self.run = after_picks(self.dataset, self.settings, ())

    @property
    def picks(self) -> tuple[int, ...]:
        return tuple(self.run.picked.tolist())

    def check(self, point: int, typed: Floats | None) -> Feedback:
        """Mark a pick (1-based) and the new weights. A wrong pick is named even before weights are typed."""
        try:
            updated = after_picks(self.dataset, self.settings, (*self.picks, point))
        except InputError:
            return self._slip(*self._why_not_a_mistake(point))
        if self.in_order and point != (due := int(self._next().picked[-1])):
            if not self._score(due):
                return self._slip("zero", f"You passed over a point on the line. {self._zero_rule}")
            return self._slip(
                "order", f"Point {point} is wrong, but not next in this order: {ORDER[self.settings.order].lower()}."
            )
        if typed is None:
            return Feedback("hint", f"Point {point} is a good pick. Now type all three new weights.")
        if slip := self._slip_in(updated, typed):
            return self._slip(*slip)
        self.tally.right += 1
        self._move_on(updated)
        return Feedback("right", f"Right: the weights are now {vector(updated.weights[-1])}. Is any point still wrong?")

    def claim_finished(self) -> Feedback:
        if self.run.converged:
            self.tally.right += 1
            self.finished = True
            return Feedback("right", f"Right: no point is wrong. PLA {self.run.ending}.")
        trained = self.run.setup.trained
        if not (self._scores()[trained] * self.run.labels[trained] < 0).any():
            return self._slip("zero", f"Not yet: a point is exactly on the line. {self._zero_rule}")
        return self._slip("unfinished", "Not yet: some point’s score has the wrong sign for its label.")

    def hint(self, point: int | None) -> Feedback:
        """Each hint on one step gives away a little more."""
        self.tally.hints += 1
        self._hints_this_step += 1
        if self._hints_this_step == 1:
            return Feedback(
                "hint", f"Work out each score, b + w₁x₁ + w₂x₂, and compare its sign with the label. {self._zero_rule}"
            )
        if self.run.converged:
            return Feedback("hint", "Does any score disagree with its label? If none does, PLA is done.")
        point = int(self._next(point).picked[-1])
        if self._hints_this_step == 2:
            label = self.run.labels[point - 1]
            return Feedback(
                "hint",
                f"Point {point} scores {shown(self._score(point))}, and its label is {'+1' if label > 0 else '−1'}.",
            )
        factor = shown(self.settings.rate * self.run.labels[point - 1])
        added = vector([self.settings.bias == "learn", *self.run.scaled_points[point - 1]])
        return Feedback("hint", f"For point {point}, work out {vector(self.run.weights[-1])} + ({factor}) × {added}.")

    def show_me(self, point: int | None) -> Feedback:
        self.tally.shown += 1
        if self.run.converged:
            self.finished = True
            return Feedback("shown", f"No point is wrong, so PLA has {self.run.ending}.")
        self._move_on(self._next(point))
        return Feedback(
            "shown", f"Point {self.picks[-1]} was wrong, and makes the weights {vector(self.run.weights[-1])}."
        )

    def _next(self, preferred: int | None = None) -> Run:
        """One update further: on the student's point if that is allowed, or else on the order's."""
        if preferred and not self.in_order:
            try:
                return after_picks(self.dataset, self.settings, (*self.picks, preferred))
            except InputError:
                pass
        return after_picks(self.dataset, self.settings, self.picks, more=1)

    def _move_on(self, run: Run) -> None:
        self.run, self._hints_this_step = run, 0

    def _slip(self, kind: str, text: str) -> Feedback:
        self.tally.slips += 1
        return Feedback(kind, text)

    def _scores(self) -> Floats:
        return learning.scores(self.run.weights[-1:], self.run.scaled_points)[0]

    def _score(self, point: int) -> float:
        return float(self._scores()[point - 1])

    @property
    def _zero_rule(self) -> str:
        return f"Under the rule in use, a score of 0 {ON_LINE[self.settings.on_line].lower()}."

    def _why_not_a_mistake(self, point: int) -> tuple[str, str]:
        if score := self._score(point):
            return (
                "already-right",
                f"Point {point} was already right: its score, {shown(score)}, has its label’s sign. Only a wrong "
                f"point changes the weights.",
            )
        return (
            "zero",
            f"Point {point} scores exactly 0. {self._zero_rule} That matches its label, so it is not a mistake.",
        )

    def _slip_in(self, updated: Run, typed: Floats) -> tuple[str, str] | None:
        old, new = updated.weights[-2:]
        change, rate, label = new - old, self.settings.rate, updated.labels[updated.picked[-1] - 1]
        # Long decimals are shown rounded, so answers worked from them can only be close.
        short = all(float(f"{weight:.6g}") == weight for weight in (*old, *new))
        slack = (1e-9 if short else 2e-3) * np.abs([old, new]).max()

        def typed_is(weights: Floats) -> bool:
            return bool((np.abs(typed - weights) <= slack).all())

        if typed_is(new):
            return None
        if typed_is(old - change):
            return (
                "sign",
                f"Check the sign of y. This point’s label is {'+1, so add' if label > 0 else '−1, so subtract'} it.",
            )
        if typed_is(new - (change[0], 0, 0)):
            return "bias", "w₁ and w₂ are right, but you forgot the bias. x̃ starts with a 1, so b changes too."
        if self.settings.bias == "fixed" and typed_is(new + np.array([rate * label, 0, 0])):
            return "bias", "w₁ and w₂ are right, but here the bias is fixed: b must stay as it is."
        if typed_is(old + change / rate):
            return "rate", f"You forgot the rate. Multiply y·x̃ by η = {shown(rate)} before adding it."
        off = [name for name, gap in zip(("b", "w₁", "w₂"), np.abs(typed - new), strict=True) if gap > slack]
        return "sum", f"A good pick, but check your sum for {' and '.join(off)}."
