"""One run: stepped an update at a time, or recorded whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from perceptron_viz.core.arrays import Bools, Floats, Ints, Whole
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.exact import Grid, as_ints
from perceptron_viz.core.method import Method, Weights
from perceptron_viz.core.orders import shuffled_turns
from perceptron_viz.core.rule import misclassified

MAX_POINTS_TO_LIST_MISTAKES = 2_000


class Update(NamedTuple):
    step: int
    point: int  # 1-based
    before: Weights
    after: Weights
    errors: int  # mistakes left after the update


@dataclass(frozen=True, eq=False)
class Record:
    """Arrays of weights have an entry for the start and one after each update."""

    weights: Floats
    whole_weights: Whole
    picked: Ints  # 0-based
    errors: Ints
    score_before: Floats  # of each update's point
    score_after: Floats
    fixed: Bools  # whether each update put its point right
    wrong_bits: NDArray[np.uint8] | None  # a bit for each point, for sets small enough to list

    @property
    def converged(self) -> bool:
        return bool(self.errors[-1] == 0)

    def wrong(self, step: int, size: int) -> Ints:
        """The misclassified points after `step` updates, where they were listed."""
        if self.wrong_bits is None:
            return np.empty(0, np.int64)
        return np.unpackbits(self.wrong_bits[step], count=size).nonzero()[0]


@dataclass(frozen=True, eq=False)
class Problem:
    grid: Grid
    labels: Ints
    numbers: Ints  # what users call each point
    method: Method
    seed: int

    def updates(self) -> Iterator[Update]:
        """Each update, computed only when it is asked for."""
        batch, arithmetic, pauses = self.method.begin(self.grid, self.labels[None], np.array([self.seed]))
        before = None
        for step, mistakes, _ in pauses:
            b, w1, w2 = arithmetic.weights(batch.weights[0]).tolist()
            if before is not None:
                point = int(self.numbers[batch.last_pick[0]])
                yield Update(step, point, before, (b, w1, w2), int(mistakes.counts[0]))
            self._check_pick(step, mistakes.wrong)
            before = (b, w1, w2)

    def record(self) -> Record:
        batch, arithmetic, pauses = self.method.begin(self.grid, self.labels[None], np.array([self.seed]))
        size, room = len(self.labels), self.method.max_updates + 1
        listed = size <= MAX_POINTS_TO_LIST_MISTAKES
        weights = np.empty((room, 3), batch.weights.dtype)
        picks, errors = np.empty(room, np.int64), np.empty(room, np.int64)
        bits = np.empty((room, (size + 7) // 8 * listed), np.uint8)
        for step, mistakes, _ in pauses:
            weights[step], picks[step], errors[step] = batch.weights[0], batch.last_pick[0], len(mistakes.places)
            if listed:
                bits[step] = np.packbits(mistakes.wrong)
            self._check_pick(step, mistakes.wrong)

        whole, picked = weights[: step + 1].copy(), picks[1 : step + 1].copy()
        labels, signed = self.labels[picked], batch.signed[0].T[picked]
        before, after = (whole[:-1] * signed).sum(axis=1), (whole[1:] * signed).sum(axis=1)
        return Record(
            weights=arithmetic.weights(whole),
            whole_weights=whole,
            picked=picked,
            errors=errors[: step + 1].copy(),
            score_before=arithmetic.scores(as_ints(before * labels)),
            score_after=arithmetic.scores(as_ints(after * labels)),
            fixed=~misclassified(after, labels, self.method.on_line),
            wrong_bits=bits[: step + 1].copy() if listed else None,
        )

    def turns(self) -> Ints | None:
        """When each point's turn comes in a pass, for the orders that make passes."""
        if self.method.order == "shuffle":
            return shuffled_turns(np.array([self.seed]), len(self.labels))[0]
        return np.arange(len(self.labels)) if self.method.order == "cycle" else None

    def _check_pick(self, step: int, wrong: Bools) -> None:
        picks = self.method.picks
        if step < len(picks) and step < self.method.max_updates and not wrong[0, picks[step]]:
            raise InputError(
                f"Number {step + 1} in picks is point {self.numbers[picks[step]]}, "
                "which is not misclassified at that step, so it cannot be used for an update."
            )
