"""A lesson's figure: the player, on a workbench of its own."""

from dataclasses import replace
from functools import partial

import streamlit as st

from perceptron_viz.links import TABS, Link
from perceptron_viz.settings import Settings
from perceptron_viz.teaching.parts import Figure
from perceptron_viz.ui import actions, components, literal
from perceptron_viz.ui.workbench import Workbench, open_in_run

OPTIONS = {"toolbar": False, "pageKeys": False, "tabs": ["update"], "layout": "figure"}


def show(key: str, figure: Figure) -> Workbench:
    if f"{key}-bench" not in st.session_state:
        st.session_state[f"{key}-bench"] = fresh = Workbench()
        fresh.open(figure.link)
    bench: Workbench = st.session_state[f"{key}-bench"]
    components.player(
        key,
        bench.shown.payload,
        partial(actions.handle, bench),
        options=OPTIONS | dict(figure.options),
        view=bench.view,
        pinned=bench.pinned and bench.pinned.payload,
    )
    if bench.error:
        literal.error(bench.error)
    return bench


def open_button(key: str, figure: Figure, bench: Workbench) -> None:
    if st.button("Open in Run", key=f"{key}-open"):
        open_in_run(_for_run(figure, bench))


def _for_run(figure: Figure, bench: Workbench) -> Link:
    """With the student's changes, and free to run where the figure was held still."""
    tab = next((name for name in TABS if figure.options.get("tabs") == [name]), TABS[0])
    link = bench.link(bench.view | {"tab": tab})
    if figure.options.get("transport", True):
        return link
    return replace(link, settings=replace(link.settings, max_updates=Settings().max_updates))
