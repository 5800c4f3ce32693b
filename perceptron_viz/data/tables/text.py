"""Text to rows of cells: finding the separator and splitting on it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import Cell, Row, as_typed, looks_numeric
from perceptron_viz.data.tables.size import check_size

SPACES = " "
# Two or more spaces, between aligned cells that have single spaces inside.
GAPS = "  "
_SAMPLE_LETTERS = 30_000
_WORD = re.compile(r'"((?:[^"]|"")*+)"(?!\S)|(\S+)')
_GAP = re.compile(r"\s{2,}|\t")
_TRAILING_COMMENT = re.compile(r'(?<=\d) ++# [^\d\n"]*+$', re.MULTILINE)
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?[,;\t]*$', re.MULTILINE | re.IGNORECASE)


def split_text(text: str) -> tuple[list[Row], str]:
    """The rows that are not empty, numbered by line, and their separator."""
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    check_size(lines=text.count("\n"))
    text = _EXCEL_HINT.sub("", text)
    if " # " in text:
        text = _TRAILING_COMMENT.sub("", text)
    lines = text.split("\n")
    separator = _find_separator(_sample(lines))
    rows: list[Row] = []
    cells = 0
    for row in _rows(lines, separator):
        rows.append(row)
        cells += len(row.cells)
        check_size(rows=len(rows), cells=cells)
    return rows, separator


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    rows: Iterator[Row]
    if separator in (SPACES, GAPS):
        rows = (Row(number, _split_spaced(line, separator)) for number, line in enumerate(lines, 1))
    else:
        rows = _delimited_rows(lines, separator)
    return (row for row in rows if any(row.cells))


def _split_spaced(line: str, separator: str) -> list[Cell]:
    if separator == GAPS:
        return [*_GAP.split(line.strip())]
    if '"' in line:
        return [bare or inside.replace('""', '"').strip() for inside, bare in _WORD.findall(line)]
    return [*line.split()]


def _delimited_rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1:
                # A stray quote would swallow the rows after it; a real cell of several lines passes.
                next(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            yield Row(done + 1, [*map(str.strip, cells)])
            done = reader.line_num
    except csv.Error:
        raise InputError(
            f"Row {done + 1} has a quotation mark that is never closed, or a cell past the limit of "
            f"{csv.field_size_limit():,} characters. Correct that row."
        ) from None


def _sample(lines: list[str]) -> list[str]:
    """Lines from all through the text, since its start may be a long preamble."""
    step = 1 + sum(map(len, lines)) // _SAMPLE_LETTERS
    filled = [line for line in lines if line.strip(" \t,;")]
    uncommented = [line for line in filled if not line.startswith(("#", "%", "@"))]
    usable = uncommented if any(map(re.compile(r"\d.*\d").search, uncommented)) else filled
    return [line[:_SAMPLE_LETTERS] for line in usable[:2] + usable[2:-1:step] + usable[2:][-1:]]


def _find_separator(lines: list[str]) -> str:
    """The separator that gives rows with two numbers and a label; of several, the tidiest."""
    splits = {mark: _split_each(lines, mark) for mark in ("\t", ";", ",", "|", SPACES)}
    data = {mark: [cells for cells in rows if _holds_point(cells)] for mark, rows in splits.items()}
    most = max(map(len, data.values()))
    if not most:
        return max(splits, key=lambda mark: sum(len(cells) > 1 for cells in splits[mark]))
    best = min(
        (mark for mark, rows in data.items() if 2 * len(rows) >= most),
        key=lambda mark: (_is_crammed(data[mark], mark), _has_long_rows(data[mark])),
    )
    if best == SPACES and not _is_even(splits[SPACES]):
        aligned = _split_each(lines, GAPS)
        if _is_even(aligned) and len(aligned[0]) >= 3 and not _is_crammed(aligned, GAPS):
            return GAPS
    return best


def _split_each(lines: list[str], separator: str) -> list[list[Cell]]:
    if separator in (SPACES, GAPS):
        return [_split_spaced(line, separator) for line in lines]
    readers = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in lines)
    return [[*map(str.strip, next(reader))] for reader in readers]


def _holds_point(cells: list[Cell]) -> bool:
    numbers = filter(looks_numeric, cells)
    return len(cells) >= 3 and next(numbers, None) is not None and next(numbers, None) is not None


def _is_even(rows: list[list[Cell]]) -> bool:
    return len(set(map(len, rows))) == 1


def _is_crammed(rows: list[list[Cell]], separator: str) -> bool:
    """Whether most rows have several numbers in one cell, as `1,5 2,5` has when split at commas."""

    def crammed(cell: Cell) -> bool:
        if separator != "," and looks_numeric(cell):
            return False  # spaces between thousands
        parts = as_typed(cell).replace(";", " ").split()
        return len(parts) > 1 and looks_numeric(parts[0]) and looks_numeric(parts[-1])

    return 2 * sum(any(map(crammed, cells)) for cells in rows) > len(rows)


def _has_long_rows(rows: list[list[Cell]]) -> bool:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    return any(any(cells[width:]) for cells in rows)
