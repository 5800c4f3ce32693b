"""The Python interface."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any

from perceptron_viz.core.errors import InputError
from perceptron_viz.core.record import Update
from perceptron_viz.data import objects, tables
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.experiments import Experiment, Plan, carry_out
from perceptron_viz.export.page import NotebookView, standalone_page
from perceptron_viz.links import read_view
from perceptron_viz.settings import OWN, Settings
from perceptron_viz.training import Run, built_in, check_source, column_settings, set_up
from perceptron_viz.view.verdict import skipped_remarks

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def train(points: Any = None, labels: Any = None, **settings: object) -> Run:
    """Run PLA and record it.

    `points` is a list of pairs, an array, a dictionary of columns or a data frame. `labels` is a
    sequence or the name of a column; without it, the labels are taken from among the columns.
    With no points, or only their number, the `data` setting chooses them.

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
    if isinstance(points, Real) or (isinstance(points, str) and points.isdigit()):
        given, points = given | {"points": points}, None
    if isinstance(labels, str):
        given, labels = given | {"label": labels}, None
    if points is None and labels is not None:
        raise InputError("There are labels but no points. Give the points first.")
    settings = Settings().given(given)
    remarks = check_source(settings, given, own=points is not None)
    if points is None:
        dataset = built_in(settings)
    else:
        table, chosen = objects.as_table(points, labels, column_settings(settings))
        dataset = tables.to_dataset(table, tables.choose(table, **chosen))
        settings = replace(settings, data=OWN)
    for remark in remarks + skipped_remarks(dataset):
        warnings.warn(remark, stacklevel=3)
    return dataset, settings
