"""The front door: settings beside the player."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from perceptron_viz.links import read_link
from perceptron_viz.ui import actions, algorithm_section, components, data_section, literal
from perceptron_viz.ui.fields import SettingFields
from perceptron_viz.ui.workbench import Workbench, workbench


def show() -> None:
    # After this the player keeps the address, and the workbench is ahead of it.
    arriving = "workbench" not in st.session_state
    bench = workbench()
    if arriving:
        with bench.attempt():
            bench.open(read_link(urlencode(st.query_params.to_dict())))

    bare = bench.view.get("settings") == "hidden"
    with st.container(key="page-alerts"):
        if bench.error:
            literal.error(bench.error)
    _player(bench, bare, arriving)
    if not bare:
        with st.sidebar:
            fields = SettingFields.of(bench)
            data_section.show(bench, fields)
            algorithm_section.show(fields)
            st.page_link(st.session_state["pages"]["lesson"], label="New to this? Take the lesson →")


def _player(bench: Workbench, bare: bool, arriving: bool) -> None:
    link, own = bench.link(), bench.own
    page = {
        "query": bench.address(),
        "bare": bare,
        "arriving": arriving,
        "wantsPoints": bool(bench.waiting),
        "points": own.packed if own and not own.from_link else None,
        "hasOwnPoints": bool(link.own or (link.pinned and link.pinned.own)),
        "history": [bool(bench.undos), bool(bench.redos)],
    }
    components.player(
        "player",
        bench.shown.payload,
        partial(actions.handle, bench),
        options={"editable": True},
        view=bench.view,
        view_id=bench.view_id,
        pinned=bench.pinned and bench.pinned.payload,
        page=page,
    )
