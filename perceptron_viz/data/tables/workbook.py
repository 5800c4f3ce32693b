"""Excel and OpenDocument workbooks.

calamine lays a sheet out in full before its size can be asked, and aborts its process when memory
runs out. So it runs in a process of its own, with limits on memory and time.
"""

import io
import pickle
import re
import subprocess
import sys
import threading
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables import size
from perceptron_viz.data.tables.cells import Row, listed, quoted
from perceptron_viz.data.tables.layout import lay_out
from perceptron_viz.data.tables.names import find
from perceptron_viz.data.tables.shape import NoTableError
from perceptron_viz.data.tables.table import Table

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_UNREADABLE = (
    "The file is not a readable workbook: it may be damaged, locked with a password, another kind of "
    f"archive, or far past the limit of {size.MAX_CELLS:,} cells. Save the table as CSV or as a new workbook."
)
_TOO_LARGE = (
    f"The workbook expands past the limit of {size.MAX_CELLS:,} cells, "
    f"{size.MAX_WORKBOOK_MEMORY_MEGABYTES} MB of memory or {size.MAX_WORKBOOK_SECONDS} seconds; a stray cell "
    "far from the table can do that. Copy just the table to a new workbook, or save it as CSV."
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(content: bytes, sheet: str | None) -> Table:
    if content.startswith(_ZIP):
        _check_unpacked_size(content)
    with _reader() as ask:
        visible = ask((content, size.MAX_WORKBOOK_MEMORY_MEGABYTES, size.MAX_CELLS, size.MAX_ROWS))
        sheets = tuple(visible)
        if sheet is None:
            wanted = sorted(sheets, key=lambda name: not visible[name])
        else:
            wanted = [sheets[find(sheet, sheets, "sheet", "sheet")]]
        reasons = []
        for name in wanted:
            rows = [Row(*row) for row in ask(name)]
            size.check_size(rows=len(rows))
            try:
                return replace(lay_out(rows), sheets=sheets, sheet=name)
            except NoTableError as error:
                reasons.append(f"Sheet {quoted(name)} holds no table. {error}")
    others = f" The workbook's sheets are {listed(sheets)}." if len(sheets) > 1 else ""
    raise InputError(reasons[0] + others if reasons else _UNREADABLE)


def _check_unpacked_size(content: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(_UNREADABLE) from None
    if unpacked > size.MAX_UNPACKED_MEGABYTES << 20:
        raise InputError(
            f"The workbook unpacks to {unpacked >> 20:,} MB; the limit is {size.MAX_UNPACKED_MEGABYTES} MB. "
            "Copy just the table to a new workbook, or save it as CSV."
        )


@contextmanager
def _reader() -> Iterator[Callable[[object], Any]]:
    """A function that puts a request to the reading process and returns its answer."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py"))]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    requests, answers = process.stdin, process.stdout
    assert requests and answers

    def ask(request: object) -> Any:
        try:
            pickle.dump(request, requests)
            requests.flush()
            answer = pickle.load(answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise InputError(_TOO_LARGE) from None
        if isinstance(answer, str):  # the error that stopped it
            raise InputError(_TOO_LARGE if re.search("(?i)memory|limit|exceed", answer) else _UNREADABLE)
        return answer

    deadline = threading.Timer(size.MAX_WORKBOOK_SECONDS, process.kill)
    deadline.start()
    try:
        yield ask
    finally:
        deadline.cancel()
        process.kill()
        with suppress(OSError):
            requests.close()
        answers.close()
        process.wait()
