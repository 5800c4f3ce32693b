"""Python lists, arrays, dictionaries and data frames as a table."""

from collections.abc import Iterable, Mapping, Sized
from typing import Any

import numpy as np

from perceptron_viz.core.errors import InputError
from perceptron_viz.data import tables

Column = tuple[str, list[object]]
_SHAPE = "points must have a row of two numbers for each point, such as [(3, 3), (1, 1)]."


def as_table(points: Any, labels: Any, chosen: dict[str, Any]) -> tuple[tables.Table, dict[str, Any]]:
    """The table, and the column settings completed by what the arguments already say."""
    columns = _columns(points)
    names = [name for name, _ in columns]
    if names == [str(number) for number in range(len(names))] and not any(map(chosen.get, ("x1", "x2", "label"))):
        columns = [("", cells) for _, cells in columns]  # pandas numbers the columns that have no name
    if labels is None:
        table = tables.table_from_columns(columns)
        if len(columns) == 2:
            raise InputError("The points have no labels. Give them as a second argument, or as a third column.")
        if len(columns) == 3 and not any(table.header) and not any(map(chosen.get, ("x1", "x2", "label"))):
            chosen = chosen | dict(zip(("x1", "x2", "label"), table.names, strict=True))
        return table, chosen

    if chosen["label"] is not None:
        raise InputError("The labels are given twice. Leave out either the sequence or label=.")
    label_cells = _labels(labels)
    if len(label_cells) != len(columns[0][1]):
        raise InputError(f"There are {len(columns[0][1]):,} points but {len(label_cells):,} labels.")
    if len(columns) > 2 and not (chosen["x1"] and chosen["x2"]):
        raise InputError(f"The points have {len(columns)} columns. Choose two with x1= and x2=.")
    table = tables.table_from_columns([*columns, ("label", label_cells)])
    if not (chosen["x1"] or chosen["x2"]):
        chosen = chosen | {"x1": table.names[0], "x2": table.names[1]}
    return table, chosen | {"label": table.names[-1]}


def _columns(points: Any) -> list[Column]:
    if hasattr(points, "columns") and not hasattr(points, "items"):  # a data frame other than pandas'
        points = {name: points[name] for name in points.columns}
    if isinstance(points, Mapping) or hasattr(points, "columns"):
        named = [(str(name), _array(cells)) for name, cells in points.items()]
    else:
        rows = _array(points)
        if rows.shape == (0,):
            rows = rows.reshape(0, 2)
        named = [("", cells) for cells in rows.T] if rows.ndim == 2 else []
    if len(named) < 2 or any(cells.ndim != 1 for _, cells in named):
        raise InputError(_SHAPE)
    return [(name, _cells(cells)) for name, cells in named]


def _labels(labels: Any) -> list[object]:
    cells = _array(labels)
    if cells.ndim == 0 or cells.size not in cells.shape:
        raise InputError("labels must have one value for each point, such as [1, -1], or name a column.")
    return _cells(cells.ravel())


def _array(values: Any) -> np.ndarray[Any, Any]:
    if hasattr(values, "__array__"):
        return np.asanyarray(values)
    if isinstance(values, Iterable) and not isinstance(values, Sized):
        values = list(values)
    try:
        if isinstance(values, list | tuple):  # arrays among the rows would lose their own type of number
            values = [list(row) if isinstance(row, np.ndarray) and row.ndim else row for row in values]
        return np.array(values, object)
    except ValueError:
        raise InputError(_SHAPE) from None


def _cells(values: np.ndarray[Any, Any]) -> list[object]:
    if values.dtype.kind in "iu" or values.dtype == np.float64:
        return values.tolist()
    return [_plain(value) for value in values]


def _plain(value: object) -> object:
    if isinstance(value, np.float32 | np.float16):
        return float(str(value))  # the decimal that was typed: 0.1, not 0.10000000149
    return int(value) if isinstance(value, bool | np.bool_) else value
