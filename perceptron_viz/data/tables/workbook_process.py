"""Run as a script: sends a workbook's sheet names, then each sheet asked for, as pickles on its pipes.

It imports nothing of the package, so that it starts at once.
"""

import contextlib
import io
import pickle
import sys
from typing import Any

from python_calamine import CalamineWorkbook, CellError, SheetVisibleEnum


def _cell(value: object) -> str | float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value) if value == value else ""
    return value.value if isinstance(value, CellError) else str(value).strip()


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    content, megabytes, max_cells, max_rows = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    _send({sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in workbook.sheets_metadata})
    while True:
        sheet = workbook.get_sheet_by_name(pickle.load(sys.stdin.buffer), load_merged_cells=False)
        if sheet.height * sheet.width > max_cells:
            raise MemoryError
        grid: list[list[Any]] = sheet.to_python(preserve_errors=True)
        first_number = sheet.start[0] + 1 if sheet.start else 1
        used = [at for at, values in enumerate(grid) if values.count("") < len(values)]
        rows = [(first_number + at, [_cell(value) for value in grid[at]]) for at in used[: max_rows + 1]]
        _send([(number, cells) for number, cells in rows if cells.count("") < len(cells)])


if __name__ == "__main__":
    try:
        _serve()
    except BaseException as error:  # a panic in calamine is not an Exception
        _send(type(error).__name__ + " " + str(error)[:200])
