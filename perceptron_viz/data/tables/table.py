"""Named columns of cells, before any is chosen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from numbers import Real

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import Cell, DecimalMark, as_typed, quoted
from perceptron_viz.data.tables.names import unique_names
from perceptron_viz.data.tables.size import check_size


@dataclass(frozen=True, eq=False)
class Table:
    header: tuple[str, ...]  # empty where a column has no name
    columns: tuple[Sequence[Cell], ...]
    row_numbers: Sequence[int]
    usual_decimal_mark: DecimalMark | None = None  # what the file's separator suggests
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return unique_names(self.header)

    def preview(self, count: int) -> list[list[str]]:
        """The first data rows, as typed."""
        rows = zip(*(column[:count] for column in self.columns), strict=True)
        return [[as_typed(cell) for cell in row] for row in rows]

    def title(self, column: int) -> str:
        """A column as messages call it."""
        return f"column {quoted(self.names[column]) if self.header[column] else column + 1}"


def table_from_columns(columns: Sequence[tuple[str, Sequence[object]]]) -> Table:
    """A table of Python or NumPy values, given as (name, cells) pairs."""
    lengths = [len(cells) for _, cells in columns]
    if len(set(lengths)) > 1:
        counts = ", ".join(f"{quoted(str(name))} has {len(cells):,}" for name, cells in columns[:12])
        raise InputError(f"Every column needs the same number of values, but {counts}.")
    if not any(lengths):
        raise InputError("There are no points. Give at least one row of two numbers and a label.")
    check_size(rows=lengths[0], columns=len(columns))
    return Table(
        header=tuple(" ".join(str(name).split()) for name, _ in columns),
        columns=tuple([_cell(value) for value in cells] for _, cells in columns),
        row_numbers=range(1, lengths[0] + 1),
    )


def _cell(value: object) -> Cell:
    if isinstance(value, float | Real | Decimal) and not isinstance(value, bool):
        try:
            number = float(value)
        except (OverflowError, ValueError):
            return math.inf
        return "" if math.isnan(number) else number
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip()
    # pandas' NA prints as <NA>, which counts as missing.
    return "" if value is None else str(value).strip()
