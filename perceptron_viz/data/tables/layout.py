"""Rows of cells to a table: setting aside comments, titles, rules and footers."""

import re
from itertools import zip_longest

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import Cell, DecimalMark, Row, as_typed, quoted
from perceptron_viz.data.tables.header import header_in_comment, split_header
from perceptron_viz.data.tables.shape import NoTableError, Shape, could_be_point, filled
from perceptron_viz.data.tables.size import check_size
from perceptron_viz.data.tables.table import Table
from perceptron_viz.data.tables.text import GAPS, SPACES

# A spreadsheet's #N/A or #DIV/0! starts no comment.
_COMMENT = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)|%|//|@|```")
_RULE = re.compile(r"[-=:+_|─]{3,}|:-+:?|-+:")
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
_USUAL_DECIMAL_MARKS: dict[str | None, DecimalMark] = {",": ".", ";": ","}


def lay_out(rows: list[Row], separator: str | None = None) -> Table:
    """The table among rows that are not empty. A sheet's rows have no separator."""
    spaced = separator in (SPACES, GAPS)
    rows, comments = _split_comments([row for row in rows if not _is_rule(row.cells)])
    shape = Shape(rows)
    header, body = split_header(rows, shape, spaced)
    if header:
        # Files joined end to end repeat their header.
        body = [row for row in body if row.cells != header]
    while body and _is_note(body[-1].cells, shape):
        body.pop()
    if body and _ends_with_total(body):
        body.pop()
    if not body:
        raise NoTableError("The table has no data rows. Add rows of two numbers and a label.")
    if not header and (above := [row for row in comments if row.number < body[0].number]):
        header = header_in_comment(above[-1].cells, shape)
    width = len(header) or shape.width
    _check_widths(body, width, spaced)
    check_size(rows=len(body), columns=width)
    columns: list[tuple[Cell, ...]] = list(zip_longest(*(row.cells[:width] for row in body), fillvalue=""))
    columns += [("",) * len(body)] * (width - len(columns))
    header = header or [""] * width
    used = [at for at in range(width) if header[at] or columns[at].count("") < len(body)]
    span = slice(used[0], used[-1] + 1)
    return Table(
        header=tuple(header[span]),
        columns=tuple(columns[span]),
        row_numbers=[row.number for row in body],
        usual_decimal_mark=_USUAL_DECIMAL_MARKS.get(separator),
    )


def _is_rule(cells: list[Cell]) -> bool:
    return all(cell == "" or (isinstance(cell, str) and _RULE.fullmatch(cell)) for cell in cells)


def _split_comments(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    marked = [row for row in rows if isinstance(row.cells[0], str) and _COMMENT.match(row.cells[0])]
    if not marked:
        return rows, []
    numbers = {row.number for row in marked}
    try:
        shape = Shape([row for row in rows if row.number not in numbers])
    except NoTableError:
        shape = None
    # Where the first column is text, #1, #ff0000 or @ann at the start of a full row is a value.
    if shape is None or not shape.numeric[0]:
        numbers -= {
            number
            for number, cells in marked
            if re.fullmatch(r"[#@]\S+", as_typed(cells[0]))
            and could_be_point(cells)
            and (shape is None or (len(cells) == shape.width and shape.is_clean(cells)))
        }
    return [row for row in rows if row.number not in numbers], [row for row in marked if row.number in numbers]


def _ends_with_total(body: list[Row]) -> bool:
    word = as_typed(filled(body[-1].cells)[0])
    # A word that other rows share is a class.
    return bool(_TOTAL.fullmatch(word)) and sum(word in row.cells for row in body) == 1


def _is_note(cells: list[Cell], shape: Shape) -> bool:
    texts = filled(cells)
    is_full = len(texts) >= 3 and len(cells) == shape.width
    return not is_full and not shape.resembles_data(cells) and not as_typed(texts[0])[0].isdigit()


def _check_widths(body: list[Row], width: int, spaced: bool) -> None:
    for number, cells in body:
        if len(cells) > width and filled(cells[width:]):
            fix = "Remove the extra cell, or put quotes around a cell that has the separator in it."
        elif len(cells) < width and spaced and width > 3:
            # Spaces cannot show which cell is the empty one.
            fix = "Write NA where a value is missing."
        else:
            continue
        raise InputError(
            f"Row {number} has {len(cells)} cells, but the table has {width} columns: "
            f"{quoted(' | '.join(map(as_typed, cells)))}. {fix}"
        )
