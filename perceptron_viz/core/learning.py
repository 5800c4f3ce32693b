"""How good a line is: on given points, and against the target. Also the averaged perceptron."""

import numpy as np

from perceptron_viz.core.arrays import Floats, Ints
from perceptron_viz.core.rule import OnLine, misclassified

_SCORES_AT_ONCE = 100_000
_ROUNDING = 1e-14  # as a share of the sizes of a score's three terms


def augmented(points: Floats) -> Floats:
    return np.column_stack([np.ones(len(points)), points])


def scores(weights: Floats, points: Floats) -> Floats:
    """A row of scores for each row of weights, with what is only rounding error set to 0."""
    columns = augmented(points).T
    found = weights @ columns
    found[np.abs(found) <= np.abs(weights) @ np.abs(columns) * _ROUNDING] = 0
    return found


def count_mistakes(weights: Floats, points: Floats, labels: Ints, on_line: OnLine) -> Ints:
    """For each row of weights. For lines and points that PLA does not itself use."""
    signed = augmented(points).T * labels
    # Each margin is pushed by its rounding error towards what a score of 0 means for that point.
    push = np.where(misclassified(np.zeros(len(labels)), labels, on_line), -_ROUNDING, _ROUNDING)
    rows, columns = np.hstack([weights, np.abs(weights)]), np.vstack([signed, np.abs(signed) * push]).copy("C")
    blocks = np.array_split(rows, min(len(rows), 1 + len(rows) * len(labels) // _SCORES_AT_ONCE))
    wrong = (misclassified(block @ columns, labels, on_line) for block in blocks)
    return np.concatenate([np.bitwise_count(np.packbits(block, axis=1)).sum(axis=1, dtype=np.int64) for block in wrong])


def averaged(weights: Floats, picked: Ints, turns: Ints | None, converged: bool) -> Floats:
    """After each update, the mean of the weights so far.

    With passes, each counts for every visit that it lasts (a whole pass, for a solution).
    The other orders have no visits, so each update counts once.
    """
    if not len(picked):
        return weights
    lasted = np.ones(len(picked))
    if turns is not None:
        lasted[:-1] = (np.diff(turns[picked]) - 1) % len(turns) + 1
        lasted[-1] = len(turns) if converged else 1
    means = np.cumsum(weights[1:] * lasted[:, None], axis=0) / np.cumsum(lasted)[:, None]
    return np.vstack([weights[:1], means])


def disagreement(f: Floats, g: Floats, low: float, high: float, on_line: OnLine) -> Floats:
    """P[f ≠ g] for x uniform on the square [low, high]², exactly, for rows of weights f and g.

    Between the x₁ at which a line meets the top, the bottom or the other line, the length of
    disagreement above x₁ is linear, so its value in the middle of each strip gives the strip's area.
    """
    blank = ~g.any(axis=-1)
    g = g + np.multiply.outer(blank, (1 if on_line == "positive" else -1, 0, 0))
    f, g = np.broadcast_arrays(f, g)
    (fb, f1, f2), (gb, g1, g2) = f.T, g.T
    with np.errstate(all="ignore"):
        meetings = [-(b + w2 * edge) / w1 for b, w1, w2 in (f.T, g.T) for edge in (low, high)]
        meetings.append((f2 * gb - g2 * fb) / (f1 * g2 - g1 * f2))
    inner = np.sort(np.nan_to_num(meetings, nan=low).clip(low, high), axis=0)
    cuts = np.vstack([np.full_like(fb, low), inner, np.full_like(fb, high)])
    middles = (cuts[1:] + cuts[:-1]) / 2
    (f_from, f_to), (g_from, g_to) = (_green_span(line, middles, low, high) for line in (f, g))
    shared = (np.minimum(f_to, g_to) - np.maximum(f_from, g_from)).clip(0)
    lengths = (f_to - f_from - shared) + (g_to - g_from - shared)
    share = (lengths * np.diff(cuts, axis=0)).sum(axis=0) / (high - low) ** 2
    return np.where(blank & (on_line == "mistake"), 1.0, share.clip(0, 1))


def _green_span(line: Floats, x1: Floats, low: float, high: float) -> tuple[Floats, Floats]:
    b, w1, w2 = line.T
    rest = b + w1 * x1
    with np.errstate(all="ignore"):
        crossing = np.where(w2 == 0, np.where(rest > 0, low, high), -rest / w2).clip(low, high)
    return np.where(w2 >= 0, crossing, low), np.where(w2 >= 0, high, crossing)
