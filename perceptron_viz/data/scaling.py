"""Standardising columns, and knowing when to."""

from dataclasses import dataclass

import numpy as np

from perceptron_viz.core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Scaling:
    """PLA sees (x − centre) / spread."""

    centre: Floats
    spread: Floats

    @classmethod
    def none(cls) -> "Scaling":
        return cls(np.zeros(2), np.ones(2))

    @classmethod
    def standard(cls, points: Floats) -> "Scaling":
        """A constant column is only centred."""
        widths = np.ptp(points, axis=0)
        # Measured from the first point and in widths, so that neither offset nor size costs digits.
        shrunk = (points - points[0]) / np.where(widths, widths, 1)
        return cls(points[0] + shrunk.mean(axis=0) * widths, np.where(widths, shrunk.std(axis=0) * widths, 1))

    def apply(self, points: Floats) -> Floats:
        return (points - self.centre) / self.spread

    def in_original_units(self, weights: Floats) -> Floats:
        """The same rule, for points that have not been scaled."""
        w = weights[..., 1:] / self.spread
        return np.concatenate([weights[..., :1] - (w @ self.centre)[..., None], w], axis=-1)


def is_sliver(points: Floats) -> bool:
    """Whether one column's range is so much wider that equal axes would flatten the points."""
    narrow, wide = sorted(np.ptp(points, axis=0)) if len(points) else (0, 0)
    return bool(narrow > 0 and wide > 25 * narrow)


def is_hand_sized(points: Floats) -> bool:
    """Whether the numbers are like a textbook's, so that `scale=auto` leaves them as typed."""
    largest = float(np.abs(points).max(initial=0))
    return largest == 0 or (0.05 <= largest <= 30 and not is_sliver(points))
