"""Everything about a run but its points, and how that is set going."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from perceptron_viz.core import chance
from perceptron_viz.core.arrays import Floats, Ints
from perceptron_viz.core.batch import Batch, WideBatch
from perceptron_viz.core.exact import Arithmetic, Grid
from perceptron_viz.core.orders import ORDERS, after_picks
from perceptron_viz.core.rule import OnLine, Pause, pla

Weights = tuple[float, float, float]


@dataclass(frozen=True)
class Method:
    start: Weights | None  # None for a random start
    rate: float
    order: str
    on_line: OnLine
    learn_bias: bool
    max_updates: int
    picks: tuple[int, ...] = ()  # 0-based

    def starts(self, seeds: Ints) -> Floats:
        if self.start is not None:
            return np.tile(np.array(self.start, float), (len(seeds), 1))
        # Tenths keep the sums easy. None is 0, so there is always a line, and a small b keeps it in view.
        draws = chance.uniform(seeds, chance.Stream.START, 3) * 2 - 1
        tenths = np.copysign(np.floor(np.abs(draws) * (3, 10, 10)) + 1, draws)
        if not self.learn_bias:
            tenths[:, 0] = 0
        return tenths / 10

    def begin(self, grid: Grid, labels: Ints, seeds: Ints) -> tuple[Batch, Arithmetic, Iterator[Pause]]:
        """The batch, its arithmetic, and the pauses of PLA on it."""
        arithmetic = Arithmetic.of(grid, self.starts(seeds), self.rate, self.learn_bias, self.max_updates)
        batch = (Batch if arithmetic.fits_floats else WideBatch)(grid.whole, labels, arithmetic.start, seeds)
        pick = after_picks(self.picks, ORDERS[self.order])
        return batch, arithmetic, pla(batch, batch.held(arithmetic.rate[None]), pick, self.on_line, self.max_updates)
