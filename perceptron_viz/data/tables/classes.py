"""Label values: which spellings are one class, and which class is green."""

import re
from collections.abc import Iterable

from perceptron_viz.data.tables.cells import MISSING, Cell, as_typed, folded

ClassKey = str | float
THE_REST = "the rest"

_GREEN = frozenset(
    [
        "+",
        "yes",
        "y",
        "true",
        "t",
        "positive",
        "pos",
        "green",
        "pass",
        "passed",
        "good",
        "ja",
        "oui",
        "si",
        "sí",
        "wahr",
        "vrai",
        "grün",
    ]
)
_RED = frozenset(
    [
        "-",
        "no",
        "n",
        "false",
        "f",
        "negative",
        "neg",
        "red",
        "fail",
        "failed",
        "bad",
        "nein",
        "non",
        "falsch",
        "faux",
        "rot",
    ]
)
_LEFT_OVER = frozenset({"therest", "rest", "other", "none"})
_NUMBER = re.compile(r"[-+]?(?:\d++[.,]?\d*+|[.,]\d++)(?:e[-+]?\d{1,2})?")


def class_key(cell: Cell) -> ClassKey | None:
    """Equal for Yes and yes, or +1 and 1.0; None where the label is missing."""
    if not isinstance(cell, str):
        return cell
    text = folded(cell).strip("'")
    if text in MISSING:
        return None
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else text


def distinct_classes(cells: Iterable[Cell]) -> dict[ClassKey, str]:
    """Each class with its first spelling, sorted so that the order of rows does not matter."""
    spellings: dict[ClassKey, str] = {}
    for cell in dict.fromkeys(cells):
        if (key := class_key(cell)) is not None:
            spellings.setdefault(key, as_typed(cell))
    return {key: spellings[key] for key in sorted(spellings, key=lambda key: (isinstance(key, str), key))}


def is_conventional(key: ClassKey) -> bool:
    return key in (1, 0, -1) or key in _GREEN or key in _RED


def leaning(key: ClassKey) -> int:
    """+1 for a class that is green by convention, −1 for one that is red, otherwise 0."""
    if not isinstance(key, str):
        return 1 if key > 0 else -1
    return (key in _GREEN) - (key in _RED or key in _LEFT_OVER)


def green_and_red(first: ClassKey, second: ClassKey) -> tuple[ClassKey, ClassKey]:
    """Of two sorted classes the later is green, as in scikit-learn, unless their meaning says otherwise."""
    denies_first = isinstance(first, str) and re.fullmatch(rf"(?:not?|non|un|in)[-_]?{re.escape(first)}", str(second))
    return (first, second) if denies_first or leaning(first) > leaning(second) else (second, first)
