"""A table and a choice of its columns to labelled points."""

import numpy as np

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.tables.cells import Cell, as_typed
from perceptron_viz.data.tables.choice import Choice
from perceptron_viz.data.tables.classes import THE_REST, class_key
from perceptron_viz.data.tables.coordinates import read_coordinates
from perceptron_viz.data.tables.table import Table


def to_dataset(table: Table, choice: Choice) -> Dataset:
    signs = _signs(table, choice)
    cells = table.columns[choice.label]
    rows = [row for row, cell in enumerate(cells) if cell in signs]
    labels = np.array([signs[cells[row]] for row in rows], dtype=np.int64)
    points = np.column_stack([read_coordinates(table, column, rows) for column in (choice.x1, choice.x2)])
    complete = (labels != 0) & ~np.isnan(points).any(axis=1)
    if not complete.any():
        raise InputError(
            f"Every row has an empty or NA cell in {table.title(choice.x1)}, {table.title(choice.x2)} or "
            f"{table.title(choice.label)}. Fill them in, or set x1, x2 and label to other columns."
        )
    x1_name, x2_name = (
        table.names[column] if table.header[column] else default
        for column, default in zip((choice.x1, choice.x2), Dataset.names, strict=True)
    )
    return Dataset(
        points=points[complete],
        labels=labels[complete],
        names=(x1_name, x2_name),
        classes=_class_names(choice),
        skipped_rows=tuple(table.row_numbers[rows[at]] for at in np.flatnonzero(~complete)),
    )


def _signs(table: Table, choice: Choice) -> dict[Cell, int]:
    """+1, −1 or 0 (missing) for each label cell, without the classes that are left out."""
    sides = {1: choice.positive, -1: choice.negative}
    known = {class_key(value): sign for sign, value in sides.items() if value is not None} | {None: 0}
    rest = next((sign for sign, value in sides.items() if value is None), None)
    signs = {cell: known.get(class_key(cell), rest) for cell in set(table.columns[choice.label])}
    return {cell: sign for cell, sign in signs.items() if sign is not None}


def _class_names(choice: Choice) -> tuple[str, str]:
    green, red = (None if value is None else class_key(value) for value in (choice.positive, choice.negative))
    if (green, red) == (1, -1) or (len(choice.classes) == 1 and (green == 1 or red == -1)):
        return Dataset.classes
    return _class_name(choice.positive), _class_name(choice.negative)


def _class_name(value: str | None) -> str:
    if value is None:
        return THE_REST
    key = class_key(value)
    # numpy.savetxt writes the class 1 as 1.000000000000000000e+00.
    return as_typed(key) if isinstance(key, float) and key.is_integer() else value
