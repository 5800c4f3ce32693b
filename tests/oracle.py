"""Slow, plain answers in exact fractions, sharing no code with the package."""

import random
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from itertools import combinations

import numpy as np

from perceptron_viz import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.settings import Settings

TEXTBOOK = [(3, 3, 1), (4, 3, 1), (1, 1, -1)]


def run_of(rows, names=("x₁", "x₂"), **settings):
    """The package's run on rows of (x1, x2, y): as typed and from zero, unless told otherwise."""
    table = np.array(rows, float).reshape(-1, 3)
    dataset = Dataset(table[:, :2], table[:, 2].astype(np.int64), names)
    return Run(dataset, Settings().given({"data": "own", "scale": "raw", "start": "zero"} | settings))


def exact(number):
    return Fraction(repr(float(number)))


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def augmented(rows):
    return [(Fraction(1), exact(x1), exact(x2)) for x1, x2, _ in rows]


def standardised(rows):
    """Augmented points, with standard deviations to 200 digits."""
    columns = []
    for column in list(zip(*augmented(rows), strict=True))[1:]:
        mean = sum(column) / len(column)
        variance = sum((x - mean) ** 2 for x in column) / len(column) or Fraction(1)
        with localcontext(Context(prec=200)):
            spread = Fraction((Decimal(variance.numerator) / variance.denominator).sqrt())
        columns.append([(x - mean) / spread for x in column])
    return [(Fraction(1), *point) for point in zip(*columns, strict=True)]


def pla(points, labels, start, *, rate, order, on_line, bias, max_updates, picks=(), turns=None, tie=0):
    """Weights, 1-based picks and mistake counts. Margins within `tie` of each other are equal."""
    w, size = [exact(part) for part in start], len(points)
    weights, picked, errors = [], [], []
    cycle = list(range(size)) if turns is None else sorted(range(size), key=list(turns).__getitem__)
    on_zero = {"mistake": 0, "positive": 1, "negative": -1}[on_line]
    while True:
        scores = [dot(w, point) for point in points]
        predicted = [on_zero if abs(score) <= tie else 1 if score > 0 else -1 for score in scores]
        wrong = [i for i in range(size) if predicted[i] != labels[i]]
        weights.append([float(part) if abs(part) > tie else 0.0 for part in w])
        errors.append(len(wrong))
        if not wrong or len(picked) == max_updates:
            return weights, picked, errors
        if len(picked) < len(picks):
            pick = picks[len(picked)] - 1
            assert pick in wrong
        elif order == "first":
            pick = wrong[0]
        elif order == "worst":
            lowest = min(labels[i] * scores[i] for i in wrong)
            pick = next(i for i in wrong if labels[i] * scores[i] - lowest <= tie)
        else:
            at = cycle.index(picked[-1] - 1) + 1 if picked else 0
            pick = next(i for i in cycle[at:] + cycle[:at] if i in wrong)
        step = [exact(rate) * labels[pick] * x for x in points[pick]]
        w = [w[0] + step[0] * (bias == "learn"), w[1] + step[1], w[2] + step[2]]
        picked.append(pick + 1)


def separable(rows, bias=True):
    """Whether some w has y·w·x̃ > 0 for every row, by Fourier–Motzkin elimination."""
    system = {tuple(row[2] * x for x in point[not bias :]) for row, point in zip(rows, augmented(rows), strict=True)}
    for _ in range(2 + bias):
        system = {z[1:] for z in system if z[0] == 0} | {
            tuple(p * abs(b[0]) + q * abs(a[0]) for p, q in zip(a[1:], b[1:], strict=True))
            for a, b in combinations(system, 2)
            if a[0] * b[0] < 0
        }
    return not system  # whatever is left reads 0 > 0


def awkward_rows(chance: random.Random, exponents=(0, 0), offset=0, most=7):
    """A few points on a coarse grid, so that ties, repeats and collinear points are common."""
    reach, normal = chance.choice([1, 2, 4, 30]), [chance.randint(-3, 3) for _ in range(3)]
    by_a_line, rows = chance.random() < 0.6, []
    for _ in range(chance.randint(1, most)):
        a, b = chance.randint(-reach, reach), chance.randint(-reach, reach)
        side = np.sign(dot(normal, (1, a, b))) * by_a_line
        label = int(side) or chance.choice([1, -1])
        rows.append((float(f"{a + offset}e{exponents[0]}"), float(f"{b}e{exponents[1]}"), label))
    return rows
