"""The app's table of contents."""

import streamlit as st

from perceptron_viz.ui import lesson_page, many_runs_page, practice_page, run_page
from perceptron_viz.ui.server import PAGES

_SHOW = {
    "": run_page.show,
    "lesson": lesson_page.show,
    "practice": practice_page.show,
    "many-runs": many_runs_page.show,
}


def main() -> None:
    st.set_page_config("Perceptron", layout="wide", initial_sidebar_state=280)
    pages = {
        path: st.Page(_SHOW[path], title=title, url_path=path or "run", default=not path)
        for path, title in PAGES.items()
    }
    st.session_state["pages"] = pages
    st.navigation(list(pages.values()), position="top").run()
