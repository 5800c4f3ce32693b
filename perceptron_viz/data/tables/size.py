"""How large a table may be."""

from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_POINTS

# More rows than points, since incomplete rows and unwanted classes are left out later.
MAX_ROWS = 2 * MAX_POINTS
# Excel can save bare separators down to its last row.
MAX_LINES = 1_100_000
MAX_COLUMNS = 2_000
MAX_CELLS = 5_000_000
MAX_UNPACKED_MEGABYTES = 100
MAX_WORKBOOK_MEMORY_MEGABYTES = 512
MAX_WORKBOOK_SECONDS = 20


def check_size(*, rows: int = 0, columns: int = 0, lines: int = 0, cells: int = 0) -> None:
    if rows > MAX_ROWS or lines > MAX_LINES:
        raise InputError(f"The table has over {MAX_ROWS:,} rows; the limit is {MAX_POINTS:,} points. Keep fewer rows.")
    if columns > MAX_COLUMNS:
        raise InputError(f"The table has {columns:,} columns; the limit is {MAX_COLUMNS:,}. Delete some.")
    if max(cells, rows * columns) > MAX_CELLS:
        raise InputError(f"The table is past the limit of {MAX_CELLS:,} cells. Delete unused columns.")
