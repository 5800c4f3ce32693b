"""The Python interface."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from perceptron_viz.core.errors import InputError
from perceptron_viz.core.record import Update
from perceptron_viz.data import tables
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.experiments import Experiment, Plan, carry_out
from perceptron_viz.export.page import NotebookView, standalone_page
from perceptron_viz.links import read_view
from perceptron_viz.settings import OWN, Settings
from perceptron_viz.training import Run, built_in, from_table, set_up

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def train(points: Any = None, labels: Any = None, **settings: object) -> Run:
    """Run PLA and record it.

    `points` is a list of pairs, an array or a data frame. `labels` is a sequence or the name of
    a frame's column; without it, the labels are taken from among the columns. With no points,
    the `data` setting chooses them.

    >>> run = train([(3, 3), (4, 3), (1, 1)], [1, 1, -1], start="zero")
    >>> run
    <Run: converged after 7 updates>
    >>> run.weights[-1].tolist()
    [-3.0, 1.0, 1.0]
    """
    return Run(*_inputs(points, labels, settings))


def updates(points: Any = None, labels: Any = None, **settings: object) -> Iterator[Update]:
    """Like `train`, but yield each update as it is made.

    >>> next(updates(data="textbook", start="zero"))
    Update(step=1, point=1, before=(0.0, 0.0, 0.0), after=(1.0, 3.0, 3.0), errors=1)
    """
    return set_up(*_inputs(points, labels, settings)).problem.updates()


def figure(run: Run, step: int = -1, theme: str = "light") -> "Figure":
    """The picture after `step` updates. A negative step counts from the end."""
    from perceptron_viz.view.figure import step_figure  # only this needs plotly's Python side

    return step_figure(run, step, theme)


def show(run: Run, step: int = 0, height: int = 640) -> NotebookView:
    """The player, as the output of a notebook cell."""
    return NotebookView(standalone_page(run, read_view({"step": str(step)})), int(height))


def experiment(**settings: object) -> Experiment:
    """PLA on many fresh samples.

    >>> len(experiment(points=10, runs=50, seed=3).updates)
    50
    """
    return carry_out(Plan.given(settings))


def _inputs(points: Any, labels: Any, given: dict[str, object]) -> tuple[Dataset, Settings]:
    if isinstance(labels, str):
        given, labels = given | {"label": labels}, None
    settings = Settings().given(given)
    if points is None:
        return built_in(settings), settings

    columns = _columns(points)
    if labels is not None:
        label_cells = np.asarray(labels, object).ravel().tolist()
        if len(label_cells) != len(columns[0][1]):
            raise InputError(f"There are {len(columns[0][1]):,} points but {len(label_cells):,} labels.")
        if len(columns) > 2 and not (settings.x1 and settings.x2):
            raise InputError(f"The points have {len(columns)} columns. Choose two with x1= and x2=.")
        columns.append(("label", label_cells))
        settings = replace(settings, x1=settings.x1 or "1", x2=settings.x2 or "2", label=str(len(columns)))
    return from_table(tables.table_from_columns(columns), settings), replace(settings, data=OWN)


def _columns(points: Any) -> list[tuple[str, list[object]]]:
    if hasattr(points, "columns"):
        cells = np.asarray(points, object)
        names = [str(name) for name in points.columns]
    else:
        cells = np.asarray(points if hasattr(points, "__len__") else list(points), object)
        names = ["x₁", "x₂", *(f"column {number}" for number in range(3, cells.shape[-1] + 1 if cells.ndim else 0))]
    if cells.ndim != 2 or cells.shape[1] < 2:
        raise InputError("points must have a row of two numbers for each point, such as [(3, 3), (1, 1)].")
    return list(zip(names, cells.T.tolist(), strict=True))
