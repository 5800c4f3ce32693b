"""A sensible first choice of columns."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from perceptron_viz.data.tables.cells import TRUTH, as_typed, folded, mostly_numeric
from perceptron_viz.data.tables.classes import ClassKey, distinct_classes, is_conventional
from perceptron_viz.data.tables.names import names_a_label, names_an_index
from perceptron_viz.data.tables.table import Table

_MOST_CLASSES = 12
_SAMPLE_ROWS = 100
_AXIS_NAMES = {"x1": 0, "x_1": 0, "x": 0, "x2": 1, "x_2": 1, "y": 1}


@dataclass(frozen=True)
class Profile:
    at: int
    name: str
    is_numeric: bool
    is_index: bool
    classes: Collection[ClassKey] | None  # None where there are too many values
    rows: int

    @property
    def could_be_classes(self) -> bool:
        """Few values, and not merely because there are few rows."""
        if not self.classes:
            return False
        repeats = len(self.classes) < self.rows
        if not self.is_numeric:
            return repeats or len(self.classes) <= 2
        whole = all(isinstance(key, str) or key.is_integer() for key in self.classes)
        return self.is_conventional or (whole and repeats)

    @property
    def is_conventional(self) -> bool:
        return self.classes is not None and 0 < len(self.classes) <= 2 and all(map(is_conventional, self.classes))


def profile_columns(table: Table) -> list[Profile]:
    profiles = []
    for at, column in enumerate(table.columns):
        values = list(dict.fromkeys(column))
        if values == [""] and not table.header[at]:
            continue
        classes = distinct_classes(values[: 10 * _MOST_CLASSES])
        sample = column[:: 1 + len(column) // _SAMPLE_ROWS]
        profiles.append(
            Profile(
                at=at,
                name=table.header[at],
                is_numeric=mostly_numeric([*sample, *values[:2]] if len(sample) < len(column) else sample),
                is_index=_is_index(table, at, len(values)),
                classes=classes if len(classes) <= _MOST_CLASSES else None,
                rows=len(column),
            )
        )
    return profiles


def _is_index(table: Table, at: int, distinct: int) -> bool:
    column, name = table.columns[at], table.header[at]
    if folded(name) in _AXIS_NAMES:
        return False
    if names_an_index(name) and (distinct > 2 or distinct == len(column)):
        return True
    if at > 0 or distinct < 0.8 * len(column):
        return False
    texts = [as_typed(cell) for cell in column[:_SAMPLE_ROWS]]
    if not all(text.isdecimal() and len(text) < 20 for text in texts):
        return False
    numbers = [int(text) for text in texts]
    counts = numbers[0] <= 1 and all(after == before + 1 for before, after in pairwise(numbers))
    return counts or (not name and (any(table.header) or min(numbers) >= 1000))


def guess_label(profiles: list[Profile], taken: Collection[int], wanted: Collection[ClassKey]) -> int | None:
    """The likeliest label column. `wanted` are classes that the user has named."""
    free = [column for column in profiles if column.at not in taken]
    free = [column for column in free if not column.is_index] or free
    if not free:
        return None
    few_columns = sum(not column.is_index for column in profiles) <= 3
    y_is_label = not any(folded(column.name) == "x" for column in profiles)
    # In `t, y, l`, a last column of ±1 or 0/1 outweighs the name y.
    y_is_label &= not (len(free) == 3 and folded(free[1].name) == "y" and free[2].is_conventional)
    words = [key for key in wanted if isinstance(key, str)]

    def likelihood(column: Profile) -> tuple[int, ...]:
        classes = column.classes or ()
        is_last = column is free[-1]
        is_named = names_a_label(column.name) or (y_is_label and folded(column.name) == "y")
        is_named &= column.classes is not None or not column.is_numeric
        is_named &= column.could_be_classes or folded(column.name) != "y"
        varies = column.could_be_classes and len(classes) > 1
        is_pair = varies and len(classes) == 2
        return (
            bool(words) and all(word in classes for word in words),
            few_columns and not column.is_numeric and bool(classes or column.classes is None),
            column.at + 1 if is_named else 0,
            is_last and column.is_conventional and (is_pair or few_columns),
            is_last and varies and (not column.is_numeric or (is_pair and column.rows > 4)),
            is_pair and column.is_conventional and set(classes) != {0, 1},
            is_last and varies and few_columns and 2 * len(classes) <= column.rows,
            is_pair and column.is_conventional,
            is_pair,
            varies,
            not column.is_numeric,
            varies and not is_last and column is free[0],
            column.at,
        )

    return max(free, key=likelihood).at


def guess_axes(profiles: list[Profile], taken: Collection[int], label: int, count: int) -> list[int]:
    """Up to `count` columns to plot."""
    free = [column for column in profiles if column.at not in taken]
    # An unnamed index under a header is never meant as data.
    has_header = any(column.name for column in profiles)
    free = [column for column in free if column.name or not (column.is_index and has_header)]
    if len(profiles) == 3 and label == profiles[-1].at:
        return [column.at for column in free][:count]

    def drawbacks(column: Profile) -> tuple[bool, ...]:
        classes = column.classes
        return (
            not column.is_numeric,
            column.is_index,
            folded(column.name) not in _AXIS_NAMES,
            classes is not None and len(classes) == 1 < column.rows,
            classes is not None and len(classes) <= 2 and (column.rows > 10 or set(classes) <= set(TRUTH)),
        )

    best = sorted(free, key=drawbacks)[:count]
    if all(folded(column.name) in _AXIS_NAMES for column in best):
        return [column.at for column in sorted(best, key=lambda column: _AXIS_NAMES[folded(column.name)])]
    return sorted(column.at for column in best)
