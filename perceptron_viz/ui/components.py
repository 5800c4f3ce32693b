"""The player and plain figures as Streamlit components (view/web/app/)."""

import json
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import streamlit as st
from streamlit.components.v2 import component

from perceptron_viz.ui.server import FIGURE, PLAYER, SCROLL
from perceptron_viz.view.style import CONFIG, Spec

Action = dict[str, Any]
Reply = dict[str, Any] | None
_SECONDS_TO_KEEP_REPLIES = 3  # they can be large, and go with every rerun


@cache
def _component(module: str) -> Callable[..., Any]:
    # Streamlit takes a single line for the path of a file.
    source = f'import show from "player/{module}";\nexport default show;'
    return component(module.replace("/", "_").removesuffix(".js"), js=source, isolate_styles=False)


@dataclass
class _Inbox:
    """The other end of web/app/outbox.js."""

    session: str = field(default_factory=secrets.token_hex)
    handled: int = 0
    replies: dict[int, Reply] = field(default_factory=dict)
    replied_at: float = 0


def player(
    key: str,
    run: str | None,
    handle: Callable[[Action], Reply] = lambda action: None,
    *,
    options: Mapping[str, object],
    view: Mapping[str, str] | None = None,
    view_id: str = "",
    **extras: object,
) -> None:
    """Show a run's payload. The player returns to `view` whenever `view_id` changes."""
    inbox: _Inbox = st.session_state.setdefault(f"{key}-inbox", _Inbox())

    def receive() -> None:
        for action in st.session_state[key].get("actions") or []:
            if action["id"] > inbox.handled:
                inbox.handled = action["id"]
                inbox.replies[action["id"]] = handle(action)
                inbox.replied_at = time.monotonic()

    if time.monotonic() - inbox.replied_at > _SECONDS_TO_KEEP_REPLIES:
        inbox.replies.clear()
    state = {"session": inbox.session, "handled": inbox.handled, "replies": inbox.replies}
    shown = {"options": options, "view": view or {}, "viewId": view_id, "chosen": None}
    # As text, because Streamlit would inspect each container to see if it is a data frame.
    data = {"run": run, "pinned": extras.pop("pinned", None), "rest": json.dumps(state | shown | extras)}
    _component(PLAYER)(key=key, data=data, on_actions_change=receive)


def figure(key: str, title: str, draw: Callable[[str], Spec]) -> int | None:
    """Show the traces and layout that `draw` gives for the visitor's theme. Returns a clicked run's number."""
    config = CONFIG | {"responsive": True}
    data = {theme: json.dumps(draw(theme) | {"config": config}) for theme in ("light", "dark")}
    return _component(FIGURE)(key=key, data=data | {"title": title}, on_opened_change=lambda: None).opened


def scroll_to_top_on_change(place: str) -> None:
    """Streamlit keeps the scroll position, which would open a chapter at its end."""
    _component(SCROLL)(key="scroll", data=place)
