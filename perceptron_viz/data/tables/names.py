"""What the names of columns and sheets tell, and finding one that the user names."""

import re
from collections.abc import Sequence

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import folded, listed, quoted

_LABEL = re.compile(
    r"(?:.*[ _.-])?(?:labels?|class|classes|target|outcome|species|variety|diagnosis)"
    r"|category|group|output|result|response|survived|klasse|classe|clase"
)
_INDEX = re.compile(
    r"(?i:(?:.*[ _.-])?(?:id|index|idx|no|nr)\.?|id[ _.-].*|#|row|rownames?|obs|unnamed: ?\d+)|.*[a-z]I[dD]"
)


def names_a_label(name: str) -> bool:
    return bool(_LABEL.fullmatch(name.lower()))


def names_an_index(name: str) -> bool:
    return bool(_INDEX.fullmatch(name))


def unique_names(header: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, typed in enumerate(header, 1):
        name = typed or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return tuple(names)


def find(wanted: str, names: Sequence[str], kind: str, setting: str) -> int:
    """The place of a name or a 1-based number. Names win, since they may be numbers themselves."""
    if wanted in names:
        return names.index(wanted)
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for spellings in ([folded(name) for name in names], numbers):
        if folded(wanted) in spellings:
            return spellings.index(folded(wanted))
    raise InputError(
        f"There is no {kind} {quoted(wanted)}. Set {setting} to one of {listed(names, 30)}, "
        f"or to a number from 1 to {len(names)}."
    )
