"""Decimals as whole numbers, so that rounding never decides a tie.

Coordinate j of a point is a whole number times that column's unit: 0.25 is 25 × 1/100.
Weights are scaled to match, so that every score is a whole number over one denominator.
"""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

import numpy as np

from perceptron_viz.core.arrays import Floats, Whole

LARGEST_EXACT_FLOAT = 2**53


def as_fraction(number: float) -> Fraction:
    """The decimal that was typed: 0.1 is 1/10."""
    return Fraction(repr(float(number)))


def as_ints(whole: Whole) -> Whole:
    """The same numbers as Python ints, which cannot overflow."""
    return whole if whole.dtype == object else whole.astype(np.int64).astype(object)


def as_whole(numbers: Floats) -> tuple[Whole, Fraction]:
    """Whole numbers, and the unit that turns them back into the decimals that were typed."""
    largest = float(np.abs(numbers).max(initial=0))
    for places in range(16):
        scale = 10.0**places
        if largest * scale >= 1e15:  # past 15 digits, two decimals can share one float
            break
        # A few numbers rule out most scales, without a pass over them all.
        if all((np.rint(part * scale) / scale == part).all() for part in (numbers.flat[:16], numbers)):
            return np.rint(numbers * scale), Fraction(1, 10**places)
    ratios = [Decimal(repr(number)).as_integer_ratio() for number in numbers.ravel().tolist()]
    common = math.lcm(*{denominator for _, denominator in ratios})
    whole = np.array([numerator * (common // denominator) for numerator, denominator in ratios], object)
    return whole.reshape(numbers.shape), Fraction(1, common)


def square_root(square: Fraction) -> Fraction:
    """Exact where the root is a fraction, and otherwise good to 64 bits."""
    return Fraction(math.isqrt(square.numerator * square.denominator << 128), square.denominator << 64)


@dataclass(frozen=True, eq=False)
class Grid:
    """The augmented points x̃ = (1, x₁, x₂) of several runs, as whole numbers.

    Units are kept squared: a standard deviation is seldom a fraction, but its square always is.
    """

    whole: Whole  # (runs, 3, points)
    squared_units: tuple[Fraction, ...]

    @classmethod
    def of(cls, points: Floats) -> "Grid":
        """From points of shape (runs, points, 2)."""
        (x1, unit1), (x2, unit2) = as_whole(points[..., 0]), as_whole(points[..., 1])
        columns = [np.ones(x1.shape), x1, x2]
        if object in (x1.dtype, x2.dtype):
            columns = [as_ints(column) for column in columns]
        return cls(np.stack(columns, axis=1), (Fraction(1), unit1**2, unit2**2))

    @cached_property
    def units(self) -> list[Fraction]:
        """Where two units are in a whole-number ratio, so are their roots, or a tie between columns would be lost."""
        one, first, second = self.squared_units
        ratio = square_root(second / first)
        unit = square_root(first)
        return [one, unit, unit * ratio if ratio**2 * first == second else square_root(second)]

    @cached_property
    def extents(self) -> list[int]:
        """The largest size in each column."""
        return [int(extent) for extent in np.abs(self.whole).max(axis=(0, 2), initial=0)]

    @property
    def metric(self) -> tuple[Whole, int]:
        """The squared units as whole numbers, and their common denominator."""
        common = math.lcm(*(square.denominator for square in self.squared_units))
        return np.array([int(square * common) for square in self.squared_units], object), common

    def in_proportion(self) -> Floats:
        """One run's points as floats within ±1, shape (3, points), with true angles."""
        sizes = [extent * unit for extent, unit in zip(self.extents, self.units, strict=True)]
        columns = zip(self.whole[0], self.extents, sizes, strict=True)
        largest = max(sizes) or 1
        return np.array([(row / (extent or 1)).astype(float) * float(size / largest) for row, extent, size in columns])

    def without_bias(self) -> "Grid":
        """The points (0, x₁, x₂), for a line through the origin."""
        return Grid(self.whole * np.array([[0], [1], [1]]), self.squared_units)

    def standardised(self) -> "Grid":
        """One run's columns, less their mean and over their population standard deviation."""
        whole = as_ints(self.whole).copy()
        count = whole.shape[2]
        squared_units = [Fraction(1)]
        for column in whole[0, 1:]:
            column[:] = column * count - column.sum()
            column //= math.gcd(*column) or 1
            squared_units.append(Fraction(count, column.dot(column) or count))
        return Grid(whole, tuple(squared_units))


@dataclass(frozen=True, eq=False)
class Arithmetic:
    """A start and a rate in whole numbers, such that score = weights · whole point / denominator."""

    start: Whole  # (runs, 3)
    rate: Whole  # one for each weight: a fixed bias has a rate of 0
    denominator: int
    units: list[Fraction]
    fits_floats: bool

    @classmethod
    def of(cls, grid: Grid, start: Floats, rate: float, learn_bias: bool, max_updates: int) -> "Arithmetic":
        eta, units = as_fraction(rate), grid.units
        rates = [eta * square for square in grid.squared_units]
        if not learn_bias:
            rates[0] = Fraction(0)
        whole_start, start_unit = as_whole(start)
        start_units = [start_unit * unit * bool(start.any()) for unit in units]
        denominator = math.lcm(*(fraction.denominator for fraction in rates + start_units))

        def scaled(fractions: list[Fraction]) -> Whole:
            return np.array([int(fraction * denominator) for fraction in fractions], object)

        # An update adds at most η²R² + 2η|b| to ‖w̃‖², and no part of a score exceeds ‖w̃‖·R.
        r2 = sum((extent or 1) ** 2 * square for extent, square in zip(grid.extents, grid.squared_units, strict=True))
        largest = as_fraction(np.abs(start).max())
        reach2 = 3 * largest**2 + max(max_updates, 1) * (eta**2 * r2 + 2 * eta * largest)
        fits = denominator**2 * reach2 * r2 < LARGEST_EXACT_FLOAT**2
        return cls(as_ints(whole_start) * scaled(start_units), scaled(rates), denominator, units, fits)

    def weights(self, whole: Whole) -> Floats:
        """The floats nearest to the true weights."""
        sizes = [self.denominator * unit for unit in self.units]
        above = np.array([size.denominator for size in sizes], object)
        below = np.array([size.numerator for size in sizes], object)
        return (as_ints(whole) * above / below).astype(float)

    def scores(self, whole: Whole) -> Floats:
        """The floats nearest to the true scores."""
        return (as_ints(whole) / self.denominator).astype(float)
