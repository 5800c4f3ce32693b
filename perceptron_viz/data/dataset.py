"""Labelled points, whatever their source."""

from dataclasses import dataclass

import numpy as np

from perceptron_viz.core.arrays import Floats, Ints
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_MAGNITUDE, MAX_POINTS


@dataclass(frozen=True)
class Target:
    """The hidden rule f behind generated points, and the square they were drawn from."""

    weights: tuple[float, float, float]
    low: float = -1.0
    high: float = 1.0


@dataclass(frozen=True, eq=False)
class Dataset:
    """Points in their own units, shape (N, 2), each labelled +1 (green) or −1 (red)."""

    points: Floats
    labels: Ints
    names: tuple[str, str] = ("x₁", "x₂")
    classes: tuple[str, str] = ("+1", "−1")  # green, then red
    skipped_rows: tuple[int, ...] = ()  # the file's row numbers
    target: Target | None = None

    def __post_init__(self) -> None:
        if len(self.points) > MAX_POINTS:
            raise InputError(f"There are {len(self.points):,} points; the limit is {MAX_POINTS:,}.")
        unusable = np.argwhere(~(np.abs(self.points) <= MAX_MAGNITUDE))
        if len(unusable):
            row, column = unusable[0]
            raise InputError(
                f"Point {row + 1} has {self.points[row, column]} for {self.names[column]}; "
                f"numbers must lie between -{MAX_MAGNITUDE:g} and {MAX_MAGNITUDE:g}."
            )
