"""One run: stepped an update at a time, or recorded whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from perceptron_viz.core.arrays import Bools, Floats, Ints, Whole
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.exact import Grid
from perceptron_viz.core.method import Method, Weights
from perceptron_viz.core.orders import shuffled_turns
from perceptron_viz.core.rule import misclassified

MAX_POINTS_TO_LIST_MISTAKES = 2_000
_FIRST_LOOK_FOR_A_REPEAT = 16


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
        """The whole run. Once it repeats itself, the rest is copied instead of stepped."""
        batch, arithmetic, pauses = self.method.begin(self.grid, self.labels[None], np.array([self.seed]))
        size, room = len(self.labels), self.method.max_updates + 1
        chosen, listed = len(self.method.picks), size <= MAX_POINTS_TO_LIST_MISTAKES
        weights = np.empty((room, 3), batch.weights.dtype)
        picks, errors = np.empty(room, np.int64), np.empty(room, np.int64)
        bits = np.empty((room, (size + 7) // 8 * listed), np.uint8)
        repeated, next_look = None, max(_FIRST_LOOK_FOR_A_REPEAT, 2 * chosen)
        for step, mistakes, _ in pauses:
            weights[step], picks[step], errors[step] = batch.weights[0], batch.last_pick[0], len(mistakes.places)
            if listed:
                bits[step] = np.packbits(mistakes.wrong)
            if step < chosen:
                self._check_pick(step, mistakes.wrong)
            if step == next_look and self.method.order != "random":
                if (repeated := _repeated_steps(weights[: step + 1], picks[: step + 1], chosen, room)) is not None:
                    break
                next_look *= 2

        steps = np.arange(step + 1) if repeated is None else repeated
        updates = steps[1:] - 1
        whole, picked = weights[: step + 1], picks[1 : step + 1]
        labels, signed = self.labels[picked], batch.signed[0].T[picked]
        before, after = (whole[:-1] * signed).sum(axis=1), (whole[1:] * signed).sum(axis=1)
        return Record(
            weights=arithmetic.weights(whole)[steps],
            whole_weights=whole[steps],
            picked=picked[updates],
            errors=errors[steps],
            score_before=arithmetic.scores(before * labels)[updates],
            score_after=arithmetic.scores(after * labels)[updates],
            fixed=~misclassified(after, labels, self.method.on_line)[updates],
            wrong_bits=bits[steps] if listed else None,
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


def _repeated_steps(weights: Whole, picks: Ints, chosen: int, room: int) -> Ints | None:
    """If the run is back where it once was, the step already made that each of its `room` steps repeats."""
    last = len(picks) - 1
    same = (weights[chosen:last] == weights[last]).all(axis=1) & (picks[chosen:last] == picks[last])
    if not np.any(same):
        return None
    steps, start = np.arange(room), chosen + int(np.argmax(same))
    steps[last:] = start + (steps[last:] - start) % (last - start)
    return steps
