"""Whether a run can stop, and the bound on when it must."""

import sys
from dataclasses import dataclass
from fractions import Fraction

from perceptron_viz.core.arrays import Floats, Ints
from perceptron_viz.core.exact import Grid, as_fraction, as_ints, square_root
from perceptron_viz.core.hull import Nearest, nearest_to_origin
from perceptron_viz.core.record import Problem, Record


@dataclass(frozen=True)
class Theory:
    """None marks what does not apply."""

    separable: bool | None  # strictly, under the run's bias setting
    separable_with_bias: bool
    witnesses: list[int]  # where there is no line: up to four points that show it, 0-based
    radius: float | None = None  # R
    margin: float | None = None  # γ
    direction: list[float] | None = None  # u
    bound: float | None = None


@dataclass(frozen=True)
class Cycle:
    start: int
    length: int


def analyse(problem: Problem, start: Floats) -> Theory:
    grid, labels = problem.grid, problem.labels
    nearest = nearest_to_origin(grid, labels)
    with_bias = nearest.squared_distance > 0
    if not problem.method.learn_bias:
        if start[0] != 0:
            return Theory(None, with_bias, [] if with_bias else nearest.support)
        grid = grid.without_bias()
        if with_bias:
            nearest = nearest_to_origin(grid, labels)

    squared_radius = _squared_radius(grid)
    radius = float(square_root(squared_radius))
    if not nearest.squared_distance:
        return Theory(False, with_bias, nearest.support, radius)
    margin = square_root(nearest.squared_distance)
    point = [part * unit for part, unit in zip(nearest.point, grid.units, strict=True)]
    bound = _bound(nearest, point, squared_radius, start, problem.method.rate)
    return Theory(True, with_bias, [], radius, float(margin), [float(part / margin) for part in point], bound)


def _squared_radius(grid: Grid) -> Fraction:
    """Floats find the few longest points, and fractions the longest of those."""
    rough = (grid.in_proportion() ** 2).sum(axis=0)
    longest = as_ints(grid.whole[0][:, rough >= rough.max() * (1 - 1e-14)])
    metric, common = grid.metric
    return Fraction(metric.dot(longest**2).max(), common)


def _bound(nearest: Nearest, point: list[Fraction], squared_radius: Fraction, start: Floats, rate: float) -> float:
    """The larger root of (w̃₀·u + tηγ)² = ‖w̃₀‖² + tη²R², in which γu is the nearest point."""
    eta, weights = as_fraction(rate), [as_fraction(weight) for weight in start]
    along = sum(weight * part for weight, part in zip(weights, point, strict=True))  # γ·w̃₀·u
    a = eta**2 * nearest.squared_distance
    b = 2 * eta * along - eta**2 * squared_radius
    c = along**2 / nearest.squared_distance - sum(weight**2 for weight in weights)
    root = (square_root(max(b**2 - 4 * a * c, Fraction(0))) - b) / (2 * a)
    return float(min(max(root, Fraction(0)), Fraction(sys.float_info.max)))


def find_cycle(problem: Problem, record: Record) -> Cycle | None:
    """Where the run began to repeat itself for ever: the same weights, about to make the same picks."""
    method, chosen = problem.method, len(problem.method.picks)
    if record.converged or method.order == "random" or len(record.picked) <= chosen:
        return None
    weights, picked = record.whole_weights[chosen:], record.picked[chosen:]
    # What happens next follows from the weights and the pick, so one repeat of both is a cycle.
    repeats: Ints = ((weights[:-2] == weights[-2]).all(axis=1) & (picked[:-1] == picked[-1])).nonzero()[0]
    if not len(repeats):
        return None
    length = len(picked) - 1 - int(repeats[-1])
    same = (weights[: -1 - length] == weights[length:-1]).all(axis=1) & (picked[:-length] == picked[length:])
    return Cycle(chosen + int(same.argmax()), length)
