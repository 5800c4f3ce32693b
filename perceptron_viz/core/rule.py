"""The Perceptron Learning Algorithm.

    while some point (x, y) is misclassified:
        pick one
        w̃ ← w̃ + η·y·x̃

Every array has a row for each run, so the same lines step one run or ten thousand.
The numbers are whole (see exact.py), so a score of 0 really is 0.
"""

from collections.abc import Iterator
from itertools import count
from typing import Literal, NamedTuple

import numpy as np

from perceptron_viz.core.arrays import Bools, Floats, Ints, Whole
from perceptron_viz.core.batch import Batch
from perceptron_viz.core.orders import Mistakes, Order

OnLine = Literal["mistake", "positive", "negative"]
_ZERO = np.zeros(())  # NumPy would convert a plain 0 again at every step


def misclassified(margins: Floats, labels: Ints, on_line: OnLine) -> Bools:
    """The mistake test. A margin is y·score; `on_line` says what a score of exactly 0 predicts."""
    if on_line == "mistake":
        return margins <= _ZERO
    predicted = 1 if on_line == "positive" else -1
    return (margins < _ZERO) | ((margins == _ZERO) & (labels != predicted))


def updated(weights: Whole, rate: Whole, signed_point: Whole) -> Whole:
    """The update: w̃ + η·y·x̃."""
    return weights + rate * signed_point


class Pause(NamedTuple):
    """What PLA has found, between two updates. The batch holds the weights."""

    updates: int
    mistakes: Mistakes
    finished: Bools | None  # the runs that end here, if any do


def pla(batch: Batch, rate: Whole, pick: Order, on_line: OnLine, max_updates: int) -> Iterator[Pause]:
    """Step the batch until every run has finished, pausing at the start and after each update."""
    for updates in count():
        mistakes = _find_mistakes(batch, on_line)
        finished = None
        if updates == max_updates or np.count_nonzero(mistakes.counts) < len(mistakes.counts):
            finished = (mistakes.counts == 0) | (updates == max_updates)
        yield Pause(updates, mistakes, finished)
        if finished is not None and finished.all():
            return

        batch.last_pick = pick(batch, mistakes, updates)
        if finished is not None:
            batch.drop(finished)
        batch.weights = updated(batch.weights, rate, batch.signed[batch.rows, :, batch.last_pick])


def _find_mistakes(batch: Batch, on_line: OnLine) -> Mistakes:
    margins = batch.margins()
    wrong = misclassified(margins, batch.labels, on_line)
    places = wrong.ravel().nonzero()[0]
    edges = places.searchsorted(batch.edges)
    firsts = edges[:-1]
    return Mistakes(margins, wrong, places, firsts, edges[1:] - firsts)
