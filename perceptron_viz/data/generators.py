"""Seeded samples. Links depend on these values, and tests pin them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from perceptron_viz.core import chance
from perceptron_viz.core.arrays import Bools, Floats, Ints
from perceptron_viz.core.chance import Stream
from perceptron_viz.data.dataset import Dataset, Target

FINE_PLACES = 6  # a grid this fine changes no statistic, and keeps a thousand runs exact in floats
_BANK_RULE = Target((-1.0, 1.0, -0.8), low=0.0, high=10.0)


@dataclass(frozen=True)
class Sample:
    """What to generate. The margin is a share of half the square's side."""

    points: int
    seed: int
    margin: float
    noise: float

    @property
    def places(self) -> int:
        """Short decimals, so that sums can be checked by hand, with more where points would pile up."""
        return 2 if self.points <= 500 else 3


def _square(seeds: Ints, stream: Stream, count: int, skip: int = 0) -> Floats:
    return chance.uniform(seeds, stream, 2 * count, 2 * skip).reshape(len(seeds), count, 2) * 2 - 1


def _rounded(numbers: Floats, places: int) -> Floats:
    return numbers.round(places) + 0.0  # adding 0 turns −0 into 0


def _signed_distances(lines: Floats, points: Floats) -> Floats:
    b, w1, w2 = lines.T[:, :, None]
    return (b + w1 * points[..., 0] + w2 * points[..., 1]) / np.sqrt(w1 * w1 + w2 * w2)


def _clear_of(
    distances: Callable[[Ints, Floats], Floats], gap: float, seeds: Ints, count: int, place: Callable[[Floats], Floats]
) -> tuple[Floats, Ints]:
    """Uniform points, each drawn again until it is clear of the boundary, and the side that each is on.

    A point's draws do not depend on the sample's size, so a larger sample only adds points.
    """
    rows = np.arange(len(seeds))
    points = place(_square(seeds, Stream.POINTS, count))
    away = distances(rows, points)
    attempt = 0
    while (close := np.abs(away) <= gap + 1e-12).any():
        attempt += 1
        rows = np.flatnonzero(close.any(axis=1))
        again = place(_square(seeds[rows], Stream.POINTS, count, attempt << 20))
        points[rows] = np.where(close[rows, :, None], again, points[rows])
        away[rows] = distances(rows, points[rows])
    return points, np.where(away > 0, 1, -1)


def _labelled_by(
    lines: Floats, gap: float, seeds: Ints, count: int, place: Callable[[Floats], Floats]
) -> tuple[Floats, Ints]:
    return _clear_of(lambda rows, points: _signed_distances(lines[rows], points), gap, seeds, count, place)


def uniform_samples(seeds: Ints, count: int, margin: float) -> tuple[Floats, Ints, Floats]:
    """The Caltech set-up for each seed: points, labels, and the target through two uniform points."""
    (x1, y1), (x2, y2) = _square(seeds, Stream.TARGET, 2).transpose(1, 2, 0)
    lines = np.column_stack([x1 * y2 - x2 * y1, y1 - y2, x2 - x1])
    return *_labelled_by(lines, margin, seeds, count, lambda square: _rounded(square, FINE_PLACES)), lines


def _with_both_classes(sample: Sample, draw: Callable[[Ints], Dataset]) -> Dataset:
    attempt = 0
    while True:
        dataset = draw(np.array([sample.seed + (attempt << 52)]))
        noisy = _flip(dataset, sample, attempt)
        if sample.points == 1 or (np.ptp(dataset.labels) and np.ptp(noisy.labels)):
            return noisy
        attempt += 1


def _flip(dataset: Dataset, sample: Sample, attempt: int = 0) -> Dataset:
    """Flip that share of the labels, and at least one."""
    count = max(round(sample.noise * sample.points), int(sample.noise > 0))
    if attempt >= 50:  # two points with one flip can never keep both classes
        count = 0
    flipped: Bools = chance.permutation(sample.seed + (attempt << 52), Stream.NOISE, sample.points)[0] < count
    return replace(dataset, labels=np.where(flipped, -dataset.labels, dataset.labels))


def _direction(seeds: Ints) -> tuple[Floats, float]:
    """A random unit vector, and one more random number between −1 and 1."""
    turn, spare = chance.uniform(seeds, Stream.TARGET, 2)[0]
    return np.array([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)]), 2 * spare - 1


def random(sample: Sample) -> Dataset:
    """Uniform points, and a hidden target line that passes near the middle."""

    def draw(seeds: Ints) -> Dataset:
        normal, offset = _direction(seeds)
        line = _rounded(np.array([0.4 * offset, *normal]), 2)
        points, labels = _labelled_by(
            line[None], sample.margin, seeds, sample.points, lambda square: _rounded(square, sample.places)
        )
        return Dataset(points[0], labels[0], target=Target(tuple(line.tolist())))

    return _with_both_classes(sample, draw)


def uniform(sample: Sample) -> Dataset:
    """One sample of the many-runs experiment, which may have a single class."""
    points, labels, lines = uniform_samples(np.array([sample.seed]), sample.points, sample.margin)
    return _flip(Dataset(points[0], labels[0], target=Target(tuple(lines[0].tolist()))), sample)


def bank(sample: Sample) -> Dataset:
    """Made-up customers, who repay when their income is high for their debt."""

    def draw(seeds: Ints) -> Dataset:
        points, labels = _labelled_by(
            np.array([_BANK_RULE.weights]),
            5 * sample.margin,
            seeds,
            sample.points,
            lambda square: _rounded(5 + 5 * square, sample.places - 1),
        )
        names = ("monthly income (thousands)", "debt (thousands)")
        return Dataset(points[0], labels[0], names, ("repaid", "defaulted"), target=_BANK_RULE)

    return _with_both_classes(sample, draw)


def blobs(sample: Sample) -> Dataset:
    """Two round clouds, with any point that strays into the gap mirrored back out of it."""

    def draw(seeds: Ints) -> Dataset:
        axis, offset = _direction(seeds)
        labels = 1 - 2 * (np.arange(sample.points) % 2)
        radius, turn = chance.uniform(seeds, Stream.POINTS, 2 * sample.points).reshape(-1, 2).T
        radius = 0.2 * np.sqrt(-2 * np.log1p(-radius))
        gap = sample.margin + 0.01  # rounding moves a point by less than the extra
        along = gap + np.abs(0.45 + radius * np.cos(2 * np.pi * turn))
        across = radius * np.sin(2 * np.pi * turn)
        points = np.outer(labels * along + 0.2 * offset, axis) + np.outer(across, (-axis[1], axis[0]))
        return Dataset(_rounded(points, sample.places), labels)

    return _with_both_classes(sample, draw)


def circle(sample: Sample) -> Dataset:
    """Green inside a circle and red outside it."""

    def inside(rows: Ints, points: Floats) -> Floats:
        return 0.7 - np.sqrt((points * points).sum(axis=-1))

    def draw(seeds: Ints) -> Dataset:
        points, labels = _clear_of(
            inside, sample.margin, seeds, sample.points, lambda square: _rounded(square, sample.places)
        )
        return Dataset(points[0], labels[0])

    return _with_both_classes(sample, draw)


GENERATORS: dict[str, Callable[[Sample], Dataset]] = {
    generator.__name__: generator for generator in (random, blobs, bank, circle, uniform)
}
