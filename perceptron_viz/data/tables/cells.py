"""What a single cell can hold, and how it is shown and compared."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

# Text has no spaces around it. A float came from a workbook or from Python, so needs no reading.
Cell = str | float
DecimalMark = Literal[".", ","]


class Row(NamedTuple):
    number: int
    cells: list[Cell]


MISSING = frozenset({"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "-nan", "null", "?"})
# These can be classes, but never coordinates.
_MISSING_NUMBER = MISSING | {"none", "missing", "-", "--", "–", "—", "."}
TRUTH = {"true": 1.0, "false": 0.0}
PLAIN_SIGNS = str.maketrans("−–—‐‑‒－＋．，’\u00a0\u202f\u2009０１２３４５６７８９", "-------+.,'   0123456789")


def _number_pattern(decimal: str, thousands: str) -> str:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}' ]\d{{3}})+|[1-9]\d?(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    digits = rf"(?:(?:\d++|{grouped})(?:[{decimal}]\d++)?|[{decimal}]\d++|\d++\.)(?:[eE][-+]?\d++)?"
    money = "[$€£¥₹]"
    return rf"(?:[-+]?(?:{money} ?)?|{money}-){digits}(?: ?{money})?|\({money}?{digits}\)"


NUMBER: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(_number_pattern(".", ","), re.ASCII),
    ",": re.compile(_number_pattern(",", "."), re.ASCII),
}
_MEANT_AS_NUMBER = re.compile(
    rf"(?a:{NUMBER['.'].pattern}|{NUMBER[','].pattern})(?:-| ?[%°]\w?| [^\W\d]{{1,5}})?"
    r"|(?i:[-+]?(?:inf|infinity|∞)|true|false)"
)


def looks_numeric(cell: Cell) -> bool:
    """Also true of `inf` and `12 kg`, so that they are refused by name rather than passed over."""
    return not isinstance(cell, str) or bool(_MEANT_AS_NUMBER.fullmatch(cell.translate(PLAIN_SIGNS)))


def lacks_number(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.lower() in _MISSING_NUMBER


def mostly_numeric(cells: Iterable[Cell]) -> bool:
    """A few typos do not make a column of numbers into one of words."""
    verdicts = [looks_numeric(cell) for cell in cells if not lacks_number(cell)]
    return 2 * sum(verdicts) >= len(verdicts) > 0


def as_typed(cell: Cell) -> str:
    return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


def folded(text: str) -> str:
    """The same for spellings that differ only in case, spacing or Unicode form."""
    return "".join(unicodedata.normalize("NFKC", text).translate(PLAIN_SIGNS).casefold().split())


def quoted(cell: Cell) -> str:
    """A user's text, made short and printable for a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in as_typed(cell)[:61])
    return f'"{text[:60]}…"' if len(text) > 60 else f'"{text}"'


def listed(texts: Sequence[str], most: int = 12) -> str:
    more = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + more
