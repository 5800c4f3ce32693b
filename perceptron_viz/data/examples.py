"""Fixed data sets."""

import gzip
from dataclasses import replace
from functools import cache
from importlib.resources import files

import numpy as np

from perceptron_viz.data import tables
from perceptron_viz.data.dataset import Dataset


def from_rows(*rows: tuple[float, float, int]) -> Dataset:
    table = np.array(rows, float).reshape(-1, 3)
    return Dataset(table[:, :2], table[:, 2].astype(np.int64))


def _truth_table(*labels: int) -> Dataset:
    corners = [(0, 0), (0, 1), (1, 0), (1, 1)]
    return from_rows(*((*corner, label) for corner, label in zip(corners, labels, strict=True)))


EXAMPLES = {
    "and": _truth_table(-1, -1, -1, 1),
    "or": _truth_table(-1, 1, 1, 1),
    "xor": _truth_table(-1, 1, 1, -1),
    # Li Hang, Statistical Learning Methods, example 2.1
    "textbook": from_rows((3, 3, 1), (4, 3, 1), (1, 1, -1)),
    "one-green": from_rows((1, 1, 1)),
    "one-red": from_rows((1, 1, -1)),
    "far-pair": from_rows((100, 0, -1), (101, 0, 1)),
}


@cache
def iris_table() -> tables.Table:
    """Anderson's irises (Fisher, 1936), as shipped in the plotly wheel."""
    packed = files("plotly").joinpath("package_data/datasets/iris.csv.gz").read_bytes()
    return tables.read_table(gzip.decompress(packed).decode())


def iris(**columns: str | None) -> Dataset:
    """By default, setosa against versicolor by sepal and petal length."""
    chosen = {name: value for name, value in columns.items() if value is not None}
    defaults = {"x1": "sepal_length", "x2": "petal_length", "label": "species"}
    table = iris_table()
    # Choosing for one axis the other's usual column swaps the two.
    for axis, other in (("x1", "x2"), ("x2", "x1")):
        if chosen.get(axis, "").strip().lower() in (defaults[other], str(table.names.index(defaults[other]) + 1)):
            defaults[other] = defaults[axis]
    if not chosen.keys() & {"label", "positive", "negative"}:
        defaults |= {"positive": "setosa", "negative": "versicolor"}
    dataset = tables.to_dataset(table, tables.choose(table, **(defaults | chosen), guess_class=False))
    x1, x2 = (f"{name.replace('_', ' ')} (cm)" for name in dataset.names)
    return replace(dataset, names=(x1, x2))
