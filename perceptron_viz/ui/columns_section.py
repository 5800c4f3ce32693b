"""Choosing a table's sheet, columns and classes, over a preview of it."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from perceptron_viz.data import tables
from perceptron_viz.ui import literal
from perceptron_viz.ui.fields import field
from perceptron_viz.ui.workbench import Own, Workbench
from perceptron_viz.view.numbers import counted

_ROLES = {"x1": "Across", "x2": "Up", "label": "Label"}
_REST = -1


def show(bench: Workbench, own: Own) -> None:
    table, choice = own.table, own.choice
    green, red = own.dataset.classes
    literal.note(f"{counted(len(own.dataset.labels), 'point')}. Green is {green}; red is {red}.")
    if table is None or choice is None:
        return
    current: dict[str, Any] = {role: table.names[getattr(choice, role)] for role in _ROLES}
    current |= {"positive": choice.positive, "negative": choice.negative}

    def choose(**changes: str | None) -> None:
        with bench.attempt():
            bench.choose_from(table, own.content, current | changes)

    def read_sheet(sheet: str) -> None:
        with bench.attempt():
            bench.read(own.content, sheet)

    st.button("Swap green and red", on_click=lambda: choose(positive=choice.negative, negative=choice.positive))
    guessed = len(table.names) > 3 or choice.label != 2 or len(choice.classes) > 2 or len(table.sheets) > 1
    with st.expander("Columns and classes", expanded=guessed):
        literal.preview(table.names, table.preview(3), {getattr(choice, role): name for role, name in _ROLES.items()})
        if len(table.sheets) > 1:
            field(st.selectbox, "sheet", table.sheet, read_sheet, "Sheet", options=table.sheets)
        for role in _ROLES:
            _column_field(role, table, current, choose)
        if len(choice.classes) > 2:
            _class_field("positive", "Green class", choice, choose)
            _class_field("negative", "Red class", choice, choose)


def _column_field(role: str, table: tables.Table, current: dict[str, Any], choose: Callable[..., None]) -> None:
    def change(name: str) -> None:
        # A column that already has a role trades places.
        changes = {other: current[role] for other in _ROLES if current[other] == name} | {role: name}
        choose(**changes, **({"positive": None, "negative": None} if "label" in changes else {}))

    field(st.selectbox, f"column-{role}", current[role], change, _ROLES[role], options=table.names)


def _class_field(side: str, label: str, choice: tables.Choice, choose: Callable[..., None]) -> None:
    other = "negative" if side == "positive" else "positive"
    mine, theirs = getattr(choice, side), getattr(choice, other)

    def change(value: str | int) -> None:
        name = None if value == _REST else value
        choose(**{side: name, other: mine if name == theirs else theirs})

    def wording(value: str | int) -> str:
        return "(all the rest)" if value == _REST else str(value)

    options = [*choice.classes, _REST]
    field(
        st.selectbox,
        f"class-{side}",
        _REST if mine is None else mine,
        change,
        label,
        options=options,
        format_func=wording,
    )
