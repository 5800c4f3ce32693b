"""Which columns are the axes and the label, and which classes are green and red."""

from dataclasses import dataclass

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables.cells import listed, quoted
from perceptron_viz.data.tables.classes import ClassKey, class_key, distinct_classes, green_and_red, leaning
from perceptron_viz.data.tables.guessing import guess_axes, guess_label, profile_columns
from perceptron_viz.data.tables.names import find
from perceptron_viz.data.tables.table import Table


@dataclass(frozen=True)
class Choice:
    """Columns count from 0. A side that is None takes every class that the other side does not."""

    x1: int
    x2: int
    label: int
    classes: tuple[str, ...]  # sorted, each as first typed
    positive: str | None
    negative: str | None


def choose(
    table: Table,
    *,
    x1: str | None = None,
    x2: str | None = None,
    label: str | None = None,
    positive: str | None = None,
    negative: str | None = None,
    guess_class: bool = False,
) -> Choice:
    """Complete the user's settings. Columns go by name or 1-based number."""
    wanted = [key for value in (positive, negative) if value and (key := class_key(value)) is not None]
    columns = _choose_columns(table, {"x1": x1, "x2": x2, "label": label}, wanted)
    classes = distinct_classes(table.columns[columns["label"]])
    title = table.title(columns["label"])
    if not classes:
        raise InputError(f"There are no labels in {title}. Fill it in, or set label to another column.")
    green = _find_class(positive, classes, title, "positive")
    red = _find_class(negative, classes, title, "negative")
    if green is None and red is None:
        green, red = _default_sides(classes, title, guess_class)
    elif green == red:
        raise InputError(f"positive and negative are both {quoted(positive or '')}. Name two different classes.")
    elif len(classes) == 2:
        green = green if green is not None else next(key for key in classes if key != red)
        red = next(key for key in classes if key != green)
    return Choice(
        **columns,
        classes=tuple(classes.values()),
        positive=None if green is None else classes[green],
        negative=None if red is None else classes[red],
    )


def _choose_columns(table: Table, given: dict[str, str | None], wanted: list[ClassKey]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for setting, name in given.items():
        if name is not None:
            at = find(name, table.names, "column", setting)
            for other in (other for other in columns if columns[other] == at):
                raise InputError(f"{other} and {setting} are both {table.title(at)}. Choose different columns.")
            columns[setting] = at
    if len(columns) < 3:
        profiles = profile_columns(table)
        if "label" not in columns and (label := guess_label(profiles, columns.values(), wanted)) is not None:
            columns["label"] = label
        axes = [setting for setting in ("x1", "x2") if setting not in columns]
        guesses = guess_axes(profiles, columns.values(), columns.get("label", -1), len(axes))
        columns.update(zip(axes, guesses, strict=False))
    if len(columns) < 3:
        raise InputError(
            "The table needs two columns of numbers and one of labels, besides any index, "
            f"but has only {listed(table.names)}. Add the missing column."
        )
    return columns


def _find_class(value: str | None, classes: dict[ClassKey, str], title: str, setting: str) -> ClassKey | None:
    if value is None:
        return None
    typed = {spelling: key for key, spelling in classes.items()}
    key = typed.get(value, class_key(value))
    if key not in classes:
        raise InputError(f"There is no class {quoted(value)} in {title}. Set {setting} to one of {listed([*typed])}.")
    return key


def _default_sides(
    classes: dict[ClassKey, str], title: str, guess_class: bool
) -> tuple[ClassKey | None, ClassKey | None]:
    first, *others = classes
    if not others:
        return (None, first) if leaning(first) < 0 else (first, None)
    if len(others) == 1:
        return green_and_red(first, others[0])
    if guess_class:
        return first, None
    raise InputError(
        f"There are {len(classes):,} classes in {title}: {listed([*classes.values()])}. Set positive to the "
        "green one, and negative to the red one unless all the rest are red; or set label to another column."
    )
