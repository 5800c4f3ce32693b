"""A column of cells to numbers, with one decimal mark for the whole column."""

import math
import re
from collections.abc import Collection, Iterable, Sequence
from typing import NoReturn

import numpy as np

from perceptron_viz.core.arrays import Floats
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_MAGNITUDE
from perceptron_viz.data.tables.cells import (
    NUMBER,
    PLAIN_SIGNS,
    TRUTH,
    Cell,
    DecimalMark,
    lacks_number,
    mostly_numeric,
    quoted,
)
from perceptron_viz.data.tables.table import Table

_FOR_FLOAT: dict[DecimalMark, dict[int, int | None]] = {
    ".": str.maketrans("(", "-", ",' $€£¥₹)"),
    ",": str.maketrans("(,", "-.", ".' $€£¥₹)"),
}
_MARK_NAMES = {".": "point", ",": "comma"}


def read_coordinates(table: Table, column: int, rows: Sequence[int]) -> Floats:
    """The numbers at these places in a column, with NaN where one is missing."""
    cells = [table.columns[column][row] for row in rows]

    def refuse(cell: Cell, fault: str) -> NoReturn:
        number = table.row_numbers[rows[cells.index(cell)]]
        raise InputError(f"Row {number}, {table.title(column)}: {quoted(cell)} {fault}")

    plain = _plain_texts(cells)
    if all(text.lower() in TRUTH for text in plain):
        values = {text: TRUTH[text.lower()] for text in plain}
    else:
        marks = [mark for mark, pattern in NUMBER.items() if all(map(pattern.fullmatch, plain.values()))]
        if not marks:
            refuse(*_first_fault(plain))
        mark = marks[0]
        doubtful = [text for text in plain if len(marks) == 2 and re.search(r"[.,]\d", plain[text])]
        if doubtful:
            mark = _settle_mark(table, plain.values()) or refuse(
                doubtful[0],
                f"is ambiguous: it could be {_value(plain[doubtful[0]], '.'):g} or "
                f"{_value(plain[doubtful[0]], ','):g}. "
                "Remove thousands separators, or add a 0 to its decimals.",
            )
        values = {text: _value(number, mark) for text, number in plain.items()}
    numbers = np.array([values.get(cell, math.nan) if isinstance(cell, str) else cell for cell in cells])
    for row in np.flatnonzero(np.abs(numbers) > MAX_MAGNITUDE):
        refuse(cells[row], f"is past the limit of ±{MAX_MAGNITUDE:g}. Correct it or delete the row.")
    return numbers


def _plain_texts(cells: Iterable[Cell]) -> dict[str, str]:
    """Each distinct text that should be a number, and its spelling with keyboard signs."""
    texts = (cell for cell in dict.fromkeys(cells) if isinstance(cell, str) and not lacks_number(cell))
    return {text: text if text.isascii() else text.translate(PLAIN_SIGNS) for text in texts}


def _value(text: str, mark: DecimalMark) -> float:
    return float(text.translate(_FOR_FLOAT[mark]))


def _readings(text: str) -> list[DecimalMark]:
    return [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(text)]


def _first_fault(plain: dict[str, str]) -> tuple[str, str]:
    """The cell to blame in a column that neither decimal mark can read, and why."""
    needing: dict[DecimalMark, list[str]] = {".": [], ",": []}
    for text, number in plain.items():
        marks = _readings(number)
        if not marks:
            return (
                text,
                "is not a finite number. Type just the number, or leave the cell empty to skip the row.",
            )
        if len(marks) == 1:
            needing[marks[0]].append(text)
    usual, odd = sorted(needing, key=lambda mark: -len(needing[mark]))
    return needing[odd][0], (
        f"has a decimal {_MARK_NAMES[odd]}, but {quoted(needing[usual][0])} has a decimal "
        f"{_MARK_NAMES[usual]}. Use one of them throughout the column."
    )


def _settle_mark(table: Table, texts: Collection[str]) -> DecimalMark | None:
    """The decimal mark for a column such as 1,234 that reads both ways, if the table shows it."""
    shown = {_mark_shown(column) for column in table.columns if mostly_numeric(column[:50])} - {None}
    if shown:
        return shown.pop() if len(shown) == 1 else None
    has_comma = any("," in text for text in texts)
    if table.usual_decimal_mark == "." or (table.usual_decimal_mark == "," and has_comma):
        return table.usual_decimal_mark
    # No program writes decimals both as 31.500 and as 900, so there the point may mark thousands.
    like_thousands = any("." in text and text.endswith("0") for text in texts) and any(
        "." not in text for text in texts
    )
    return None if table.usual_decimal_mark or has_comma or like_thousands else "."


def _mark_shown(column: Sequence[Cell]) -> DecimalMark | None:
    texts = (cell for cell in column if isinstance(cell, str) and ("." in cell or "," in cell))
    readings = (_readings(text.translate(PLAIN_SIGNS)) for text in texts)
    return next((marks[0] for marks in readings if len(marks) == 1), None)
