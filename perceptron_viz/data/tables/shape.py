"""What a table's data rows look like, to tell them from titles, headers and notes."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import (
    Cell,
    Row,
    as_typed,
    folded,
    lacks_number,
    looks_numeric,
    mostly_numeric,
    quoted,
)
from perceptron_viz.data.tables.size import check_size

_SAMPLE_ROWS = 100
_MOST_CLASSES = 10
_NEAR_NUMBER = re.compile(r"^[-+−]?\d|[.,]\d")


class NoTableError(InputError):
    """Nothing here is a table, though another sheet may hold one."""


def filled(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell != ""]


def could_be_point(cells: Sequence[Cell]) -> bool:
    return len(cells) >= 3 and sum(map(looks_numeric, cells)) >= 2


class Shape:
    def __init__(self, rows: list[Row]) -> None:
        check_size(columns=max((len(row.cells) for row in rows), default=0))
        sample = rows[:: 1 + len(rows) // _SAMPLE_ROWS]
        self._points = [row.cells for row in sample if could_be_point(row.cells)]
        if not any(len(filled(cells)) >= 3 for cells in self._points):
            raise NoTableError(_why_no_table(rows))
        widths = Counter(map(len, self._points))
        self.width = max(widths, key=lambda width: (widths[width], -width))
        self._columns = list(zip(*(cells for cells in self._points if len(cells) == self.width), strict=True))
        self.numeric = [mostly_numeric(column) for column in self._columns]

    @cached_property
    def _classes(self) -> list[set[str]]:
        """For each column with few values, those values."""
        values = [{folded(as_typed(cell)) for cell in column} - {""} for column in self._columns]
        return [found if len(found) <= _MOST_CLASSES else set() for found in values]

    def count_numbers(self, cells: Sequence[Cell]) -> int:
        return sum(numeric and looks_numeric(cell) for cell, numeric in zip(cells, self.numeric, strict=False))

    def count_words(self, cells: Sequence[Cell]) -> int:
        """How many cells hold a word where a number belongs."""
        pairs = zip(cells, self.numeric, strict=False)
        return sum(numeric and not looks_numeric(cell) and not lacks_number(cell) for cell, numeric in pairs)

    def is_clean(self, cells: Sequence[Cell]) -> bool:
        """Whether this is a data row beyond doubt."""
        return (
            len(filled(cells)) >= 3
            and self.count_numbers(cells) >= 2
            and not self.count_words(cells)
            and not self._names_label(cells)
        )

    def resembles_data(self, cells: Sequence[Cell]) -> bool:
        """Whether this could be a data row with a typo, which must be refused, not passed over."""
        if self._names_label(cells):
            return False
        is_full = len(filled(cells)) >= 3 and len(cells) == self.width
        if is_full and self._has_class(cells) and any(_NEAR_NUMBER.search(as_typed(cell)) for cell in cells):
            return True
        # Split afresh, since the typo may be in a separator.
        parts = re.findall(r"[^\s,;|]+", " ".join(map(as_typed, cells)))
        numbers = sum(map(looks_numeric, parts))
        if not numbers:
            return not self.count_words(cells) and (self._has_class(cells) or all(map(lacks_number, cells)))
        if is_full:
            return self.count_numbers(cells) >= max(1, self.count_words(cells))
        return 2 * numbers > len(parts) or (looks_numeric(parts[0]) and 2 * numbers == len(parts))

    def _has_class(self, cells: Sequence[Cell]) -> bool:
        pairs = zip(cells, self._classes, strict=False)
        return any(folded(as_typed(cell)) in classes for cell, classes in pairs)

    @staticmethod
    def _names_label(cells: Sequence[Cell]) -> bool:
        return any(as_typed(cell).lower() in ("label", "class") for cell in cells)


def _why_no_table(rows: list[Row]) -> str:
    needed = "each row needs two numbers and a label, separated by commas, semicolons, tabs or spaces."
    if not rows:
        return f"There is nothing to read: {needed}"
    number, cells = rows[len(rows) // 2]
    return f"No points were found: {needed} Row {number} reads {quoted(' | '.join(map(as_typed, cells)))}."
