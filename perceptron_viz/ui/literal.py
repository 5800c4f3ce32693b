"""Text that may hold a user's words. Streamlit's own messages would read them as Markdown."""

from collections.abc import Sequence
from html import escape

import streamlit as st

_MOST_COLUMNS = 40


def error(text: str) -> None:
    st.html(f'<div class="pv-alert" role="alert">{escape(text)}</div>')


def note(text: str) -> None:
    st.html(f'<div class="pv-note">{escape(text)}</div>')


def preview(names: Sequence[str], rows: Sequence[Sequence[str]], roles: dict[int, str]) -> None:
    """A table's first rows. The chosen columns come first, marked by their roles."""
    order = [*roles, *(i for i in range(len(names)) if i not in roles)][:_MOST_COLUMNS]

    def row(cells: Sequence[str], tag: str) -> str:
        kinds = {i: "pv-chosen" if i in roles else "" for i in order}
        return "<tr>" + "".join(f'<{tag} class="{kinds[i]}">{escape(cells[i][:40])}</{tag}>' for i in order) + "</tr>"

    head = row([roles.get(i, "") for i in range(len(names))], "td") + row(names, "th")
    body = "".join(row(cells, "td") for cells in rows)
    st.html(f'<div class="pv-preview" tabindex="0"><table>{head}{body}</table></div>')


def feedback(text: str, kind: str) -> None:
    st.html(f'<div class="pv-feedback" role="status" data-kind="{escape(kind)}">{escape(text)}</div>')
