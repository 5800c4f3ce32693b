"""Text that may hold a user's words. Streamlit's own messages would read them as Markdown."""

from collections.abc import Sequence
from html import escape

import streamlit as st


def error(text: str) -> None:
    st.html(f'<div class="pv-alert" role="alert">{escape(text)}</div>')


def note(text: str) -> None:
    st.html(f'<div class="pv-note">{escape(text)}</div>')


def preview(names: Sequence[str], rows: Sequence[Sequence[str]], roles: dict[int, str]) -> None:
    """A table's first rows, with the chosen columns marked by their roles."""

    def row(cells: Sequence[str], tag: str) -> str:
        marks = (' class="pv-chosen"' * (i in roles) for i in range(len(cells)))
        return "<tr>" + "".join(f"<{tag}{mark}>{escape(cell[:40])}</{tag}>" for mark, cell in zip(marks, cells, strict=True)) + "</tr>"

    head = row([roles.get(i, "") for i in range(len(names))], "td") + row(names, "th")
    body = "".join(row(cells, "td") for cells in rows)
    st.html(f'<div class="pv-preview" tabindex="0"><table>{head}{body}</table></div>')
