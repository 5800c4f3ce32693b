"""Finding the names of the columns, and where the data starts."""

import re

from perceptron_viz.data.tables.cells import Cell, Row, as_typed, lacks_number, looks_numeric
from perceptron_viz.data.tables.names import names_a_label
from perceptron_viz.data.tables.shape import Shape, filled

_MOST_ROWS_ABOVE = 200
_UNIT = re.compile(r"[(\[].*[)\]]|<\w+>|[kcmµ]?[mgs]|%|°.?|units?|years?|[$€£]|usd|eur", re.IGNORECASE)


def split_header(rows: list[Row], shape: Shape, spaced: bool) -> tuple[list[str], list[Row]]:
    """The header's cells, if there is one, and the rows from the first data row on."""
    top = rows[:_MOST_ROWS_ABOVE]
    first = next((at for at, row in enumerate(top) if shape.is_clean(row.cells)), len(top) - 1)
    if _is_numbered_header(rows[first].cells, rows[first + 1 : first + 1000]):
        return _lined_up(_texts(rows[first].cells), rows[first + 1 :], shape), rows[first + 1 :]
    doubtful = [at for at in range(first) if shape.resembles_data(rows[at].cells)]
    headers = [at for at in range(first) if at not in doubtful and _fits(rows[at].cells, rows[first:], shape, spaced)]
    if not headers:
        return [], rows[min(doubtful, default=first) :]
    at = max(headers, key=lambda at: (*_likeness(rows[at].cells), -shape.count_numbers(rows[at].cells), at))
    # Rows of units may follow the header.
    body = [
        row
        for below, row in enumerate(rows[at + 1 : first], at + 1)
        if below in doubtful or shape.count_numbers(row.cells) or not shape.count_words(row.cells)
    ] + rows[first:]
    return _lined_up(_texts(rows[at].cells), rows[first:], shape), body


def _lined_up(header: list[str], body: list[Row], shape: Shape) -> list[str]:
    if len(header) > shape.width == len(filled(header)) and header[-1]:
        return [name for name in header if name]  # typed with extra tabs
    if len(header) == shape.width - 1 and _starts_with_row_names(body):
        return ["", *header]
    return header


def header_in_comment(comment: list[Cell], shape: Shape) -> list[str]:
    """The names in a comment such as `# x1,x2,label`, which numpy.savetxt writes."""
    names = _texts(comment)
    if len(names) == 1:
        names = re.split(r"[\s,;]+", names[0])
    if len(names) == shape.width + 1 and names[0] in ("#", "%", "//"):
        names = names[1:]
    names[0] = re.sub(r"^#+ *+(?!of |$)", "", names[0])
    is_header = len(names) == shape.width and not any(map(looks_numeric, names))
    return names if is_header and not names[0].startswith("@") else []


def _texts(cells: list[Cell]) -> list[str]:
    names = [" ".join(as_typed(cell).split()) for cell in cells]
    if all(len(name) > 1 and name[0] == name[-1] == "'" for name in names):
        return [name[1:-1] for name in names]
    # Spreadsheets mark a cell as text with a leading apostrophe.
    return [name.removeprefix("'") for name in names]


def _fits(cells: list[Cell], body: list[Row], shape: Shape, spaced: bool) -> bool:
    if spaced:
        lacks_first = len(cells) == shape.width - 1 and _starts_with_row_names(body)
        return len(cells) == shape.width or lacks_first
    return len(cells) >= 3 and len(filled(cells)) >= 2


def _likeness(cells: list[Cell]) -> tuple[int, bool]:
    """Column names are many and differ, unlike the group names above or the units below them."""
    names = {as_typed(cell) for cell in cells if not lacks_number(cell) and not looks_numeric(cell)}
    return sum(not _UNIT.fullmatch(name) for name in names), any(map(names_a_label, names))


def _starts_with_row_names(body: list[Row]) -> bool:
    """R and pandas print row names in a first column that the header leaves out."""
    firsts = [as_typed(row.cells[0]) for row in body[:1000] if len(row.cells) == len(body[0].cells)]
    if len(body[0].cells) < 4 or len(set(firsts)) < len(firsts):
        return False
    if all(first.isdecimal() and len(first) < 10 for first in firsts):
        # Unquoted commas inside numbers also make rows longer than the header.
        numbers = [int(first) for first in firsts]
        return min(numbers) <= len(numbers) or (len(numbers) > 10 and numbers == sorted(numbers))
    return not any(map(looks_numeric, firsts))


def _is_numbered_header(cells: list[Cell], below: list[Row]) -> bool:
    """Whether this is the 0,1,2 that pandas writes for unnamed columns, rather than a point."""
    names = [as_typed(cell) for cell in cells]
    numbers = names[1:] if names[0] == "" else names
    if not below or numbers != [str(number) for number in range(len(numbers))]:
        return False
    columns = [{as_typed(cell) for cell in column} for column in zip(*(row.cells for row in below), strict=False)]
    is_no_class = 2 <= len(columns[-1]) < min(len(below), 10) and names[-1] not in columns[-1]
    is_only_whole = len(below) > 3 and any(not any(map(_is_whole, column)) for column in columns)
    return names[0] == "" or is_no_class or is_only_whole


def _is_whole(text: str) -> bool:
    return text.lstrip("+-−").isdecimal()
