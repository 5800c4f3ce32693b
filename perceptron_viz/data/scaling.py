"""Standardising columns, and knowing when to."""

from dataclasses import dataclass

import numpy as np

from perceptron_viz.core.arrays import Floats
from perceptron_viz.core.errors import InputError

_HAND_SIZE = 30
_NARROWEST = 1e-150  # any narrower, and the rule in the original units could overflow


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
        if ((widths > 0) & (widths < _NARROWEST)).any():
            raise InputError(
                f"A column varies by less than {_NARROWEST:g}, too little to standardise. Set scale to raw."
            )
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
    return bool(narrow > 0 and wide > 25 * narrow) and not _looks_typed(points)


def is_hand_sized(points: Floats) -> bool:
    """Whether the numbers are like a textbook's, so that `scale=auto` leaves them as typed."""
    largest = float(np.abs(points).max(initial=0))
    if largest == 0 or _looks_typed(points):
        return True
    # PLA crawls when a column varies little beside the longest x̃, whose first coordinate is 1.
    ranges = np.ptp(points, axis=0)
    varied = (ranges[ranges > 0] >= max(largest / 20, 0.2)).all()
    return bool(0.1 <= largest <= _HAND_SIZE and varied) and not is_sliver(points)


def _looks_typed(points: Floats) -> bool:
    """Small whole numbers, or a few points with short decimals."""
    places = 2 if len(points) <= 20 else 0
    return bool(0.1 <= np.abs(points).max(initial=0) <= _HAND_SIZE and (points.round(places) == points).all())
