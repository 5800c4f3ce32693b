"""A file's bytes, or pasted text, to a table."""

from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_FILE_MEGABYTES
from perceptron_viz.data.tables.layout import lay_out
from perceptron_viz.data.tables.table import Table
from perceptron_viz.data.tables.text import split_text
from perceptron_viz.data.tables.workbook import is_workbook, read_workbook


def read_table(content: bytes | str, sheet: str | None = None) -> Table:
    """Read a file or pasted text. `sheet` is a workbook's sheet, by name or 1-based number."""
    if len(content) > MAX_FILE_MEGABYTES << 20:
        raise InputError(f"The file is past the limit of {MAX_FILE_MEGABYTES} MB. Keep fewer rows or columns.")
    if isinstance(content, bytes) and is_workbook(content):
        return read_workbook(content, sheet)
    return lay_out(*split_text(content if isinstance(content, str) else _decode(content)))


def _decode(content: bytes) -> str:
    import chardet  # slow to import, and most runs read no file

    encoding = chardet.detect(
        content,
        max_bytes=len(content) or 1,
        prefer_superset=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
    )["encoding"]
    if encoding is None:
        raise InputError("The file is neither text nor a workbook. Save the table as CSV or as a workbook.")
    return content.decode(encoding, errors="replace")
