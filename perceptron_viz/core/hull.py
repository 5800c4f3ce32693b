"""The point of a convex hull nearest the origin, exactly.

SciPy finds the few points that support it. Floating point cannot tell a tiny distance from
none, so fractions then confirm the support, and mend it where rounding misled (Gilbert's method).
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import numpy as np

from perceptron_viz.core.arrays import Floats, Ints, Whole
from perceptron_viz.core.batch import WideBatch
from perceptron_viz.core.exact import Grid, as_ints


@dataclass(frozen=True)
class Nearest:
    point: list[Fraction]  # in the grid's whole-number coordinates
    squared_distance: Fraction
    support: list[int]


def nearest_to_origin(grid: Grid, labels: Ints) -> Nearest:
    """For the hull of the signed points y·x̃ of one run."""
    batch = WideBatch(grid.whole, labels[None], np.zeros((1, 3)), np.zeros(1, np.int64))
    signed = batch.signed[0].T
    metric, common = grid.metric
    everywhere = np.ones((1, len(labels)), bool)

    support = _likely_support(grid.in_proportion() * labels)
    while True:
        support, shares = _nearest_among(signed, metric, support)
        total, point = sum(shares), np.array(shares, object).dot(signed[support])
        squared = point.dot(metric * point)
        if squared:
            batch.weights = (metric * point)[None]
            rival = int(batch.lowest(batch.margins(), everywhere)[0])
            if signed[rival].dot(metric * point) * total < squared:
                support = [*support, rival]
                continue
        coordinates = [Fraction(part, total) for part in point]
        return Nearest(coordinates, Fraction(squared, total**2 * common), sorted(support))


def nearest_shares(signed: Floats) -> Floats:
    """In floating point, how much of each column makes up the hull's nearest point."""
    from scipy.optimize import nnls  # slow to import, and a plain run does not need it

    shares, _ = nnls(np.vstack([signed, np.ones(signed.shape[1])]), np.array([0.0, 0, 0, 1]), maxiter=10**6)
    return shares / shares.sum()


def _likely_support(signed: Floats) -> list[int]:
    return nearest_shares(signed).nonzero()[0][:4].tolist()


def _nearest_among(signed: Whole, metric: Whole, candidates: list[int]) -> tuple[list[int], list[int]]:
    """The face of a few points that holds their nearest point, and its corners' shares in it."""
    corners = as_ints(signed[candidates])
    gram = corners.dot((corners * metric).T).tolist()
    for size in range(min(len(candidates), 4), 0, -1):
        for face in combinations(range(len(candidates)), size):
            shares = _shares_of_foot(gram, face)
            if min(shares) > 0:
                reaches = [sum(row[i] * share for i, share in zip(face, shares, strict=True)) for row in gram]
                if min(reaches) == reaches[face[0]]:
                    return [candidates[i] for i in face], shares
    raise AssertionError("every hull has a nearest point")


def _shares_of_foot(gram: list[list[int]], face: tuple[int, ...]) -> list[int]:
    """Cramer's rule for the foot of the perpendicular from the origin to the face's flat."""
    base = face[0]
    rows = [[gram[i][j] - gram[base][j] for j in face] for i in face[1:]]
    shares = [(-1) ** j * _determinant([row[:j] + row[j + 1 :] for row in rows]) for j in range(len(face))]
    sign = (sum(shares) > 0) - (sum(shares) < 0)
    return [share * sign for share in shares]


def _determinant(rows: list[list[int]]) -> int:
    if not rows:
        return 1
    minors = ([row[:j] + row[j + 1 :] for row in rows[1:]] for j in range(len(rows)))
    return sum((-1) ** j * rows[0][j] * _determinant(minor) for j, minor in enumerate(minors))
