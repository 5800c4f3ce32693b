"""Many runs stepped together, keeping only how each one ended."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from perceptron_viz.core.arrays import Bools, Floats, Ints
from perceptron_viz.core.exact import Grid
from perceptron_viz.core.hull import nearest_shares
from perceptron_viz.core.learning import augmented
from perceptron_viz.core.method import Method

_UPDATES_BETWEEN_REPORTS = 256


@dataclass(frozen=True, eq=False)
class Endings:
    updates: Ints
    converged: Bools
    weights: Floats


def run_together(points: Floats, labels: Ints, seeds: Ints, method: Method, report: Callable[[int], None]) -> Endings:
    """Points have shape (runs, points, 2). `report` hears now and then how many runs have ended."""
    batch, arithmetic, pauses = method.begin(Grid.of(points), labels, seeds)
    counts, converged = np.empty(len(seeds), np.int64), np.empty(len(seeds), bool)
    weights = np.empty_like(batch.weights)
    for updates, mistakes, finished in pauses:
        if finished is not None:
            ids = batch.ids[finished]
            counts[ids], weights[ids] = updates, batch.weights[finished]
            converged[ids] = mistakes.counts[finished] == 0
        if updates % _UPDATES_BETWEEN_REPORTS == 0:
            report(len(seeds) - len(batch.ids))
    return Endings(counts, converged, arithmetic.weights(weights))


def margin_and_radius(points: Floats, labels: Ints) -> tuple[float, float]:
    """γ and R of a well-scaled separable sample, in floating point."""
    signed = augmented(points).T * labels
    return float(np.linalg.norm(signed @ nearest_shares(signed))), float(np.linalg.norm(signed, axis=0).max())
