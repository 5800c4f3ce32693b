"""A data set to CSV that reads back as the same data set."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.tables.choice import choose
from perceptron_viz.data.tables.points import to_dataset
from perceptron_viz.data.tables.reading import read_table

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
_HARMLESS = re.compile(r"[-+]?[0-9]*+\.?[0-9]*+")
_SIGNS = {1: "1", -1: "-1"}


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet shows rather than runs: a leading apostrophe disarms a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def write_csv(dataset: Dataset) -> str:
    header = _header(dataset.names)
    classes = _class_cells(header, dataset)
    pairs = zip(dataset.points.tolist(), dataset.labels.tolist(), strict=True)
    return header + _lines((*point, classes[label]) for point, label in pairs)


def _header(names: tuple[str, str]) -> str:
    label = next(word for word in ("label", "class", "target") if word not in names)
    plain = _lines([[*map(spreadsheet_text, names), label]])
    back = _read_back(plain, _SIGNS)
    if back is not None and back.names == names:
        return plain
    # Names that look like numbers or comments are marked as text.
    return ",".join("\"'" + name.replace('"', '""') + '"' for name in names) + f",{label}\n"


def _class_cells(header: str, dataset: Dataset) -> dict[int, str]:
    """The classes' names if they read back in the same colours, otherwise 1 and -1."""
    names = dict(zip((1, -1), dataset.classes, strict=True))
    cells = {sign: spreadsheet_text(name) for sign, name in names.items() if sign in dataset.labels}
    back = _read_back(header, cells)
    if back is None or back.labels.tolist() != [*cells] or dataset.classes == Dataset.classes:
        return _SIGNS
    return cells if all(back.classes[sign < 0] == names[sign] for sign in cells) else _SIGNS


def _read_back(header: str, classes: dict[int, str]) -> Dataset | None:
    try:
        table = read_table(header + _lines((0.5, 1.5, name) for name in classes.values()))
        return to_dataset(table, choose(table))
    except InputError:
        return None


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
