"""Runs that are stepped together, one to a row. A single run is a batch of one."""

import numpy as np

from perceptron_viz.core.arrays import Bools, Floats, Ints, Whole
from perceptron_viz.core.exact import as_ints

# Rounding moves a sum of three products of numbers within ±1 by less than this.
_DOUBT = 4e-15


class Batch:
    """The unfinished runs, in whole numbers small enough for floating point to be exact."""

    def __init__(self, points: Whole, labels: Ints, weights: Whole, seeds: Ints) -> None:
        runs, _, self.size = points.shape
        self.signed = self.held(points) * labels[:, None, :]  # y·x̃, (runs, 3, points)
        self.labels = labels.copy()
        self.weights = self.held(weights)
        self.seeds = seeds.copy()
        self.ids = np.arange(runs)
        self.last_pick = np.full(runs, -1)
        # What the picking order keeps for each run: its random draws, or its shuffle.
        self.kept: Whole = np.empty((runs, 0))
        self.kept_for = -1
        self._number_rows(runs)

    @staticmethod
    def held(whole: Whole) -> Whole:
        return whole.astype(float)

    def margins(self) -> Floats:
        """y·score for every point of every run, up to a positive factor."""
        return np.matmul(self.weights[:, None, :], self.signed)[:, 0]

    def lowest(self, margins: Floats, among: Bools) -> Ints:
        """In each run, the first of the given points with the lowest margin."""
        return np.where(among, margins, np.inf).argmin(axis=1)

    def drop(self, finished: Bools) -> None:
        """Fill the finished rows from the end, which copies only as many rows as finished."""
        left = len(finished) - np.count_nonzero(finished)
        holes, fillers = finished[:left].nonzero()[0], left + (~finished[left:]).nonzero()[0]
        for name in self._per_run:
            rows = getattr(self, name)
            rows[holes] = rows[fillers]
            setattr(self, name, rows[:left])
        self._number_rows(int(left))

    _per_run: tuple[str, ...] = ("signed", "labels", "weights", "seeds", "ids", "last_pick", "kept")

    def _number_rows(self, runs: int) -> None:
        self.rows = np.arange(runs)
        self.edges = np.arange(runs + 1) * self.size  # where each run starts in a flattened batch
        self.offsets = self.edges[:-1]


class WideBatch(Batch):
    """Whole numbers of any size: floats settle the clear cases, and Python ints the close ones."""

    _per_run = (*Batch._per_run, "shrunk")

    def __init__(self, points: Whole, labels: Ints, weights: Whole, seeds: Ints) -> None:
        super().__init__(points, labels, weights, seeds)
        self.extents = as_ints(np.abs(points).max(axis=(0, 2), initial=1))
        self.shrunk = (self.signed / self.extents[:, None]).astype(float)

    @staticmethod
    def held(whole: Whole) -> Whole:
        return as_ints(whole).copy()

    def margins(self) -> Floats:
        terms = self.weights * self.extents
        shrunk_weights = (terms / np.maximum.reduce(abs(terms), 1, keepdims=True, initial=1)).astype(float)
        margins = np.matmul(shrunk_weights[:, None, :], self.shrunk)[:, 0]
        close = abs(margins) <= _DOUBT
        if np.count_nonzero(close):
            margins[close] = np.sign(self._exactly(*close.nonzero())).astype(float) * _DOUBT / 4
        return margins

    def lowest(self, margins: Floats, among: Bools) -> Ints:
        picks = super().lowest(margins, among)
        close = among & (margins <= margins[self.rows, picks, None] + 4 * _DOUBT)
        for row in (close.sum(axis=1) > 1).nonzero()[0]:
            rivals = close[row].nonzero()[0]
            picks[row] = rivals[self._exactly(np.full(len(rivals), row), rivals).argmin()]
        return picks

    def _exactly(self, rows: Ints, points: Ints) -> Whole:
        return (self.weights[rows] * self.signed[rows, :, points]).sum(axis=1)
