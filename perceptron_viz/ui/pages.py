"""The app's table of contents."""

import streamlit as st

from perceptron_viz.ui import lesson_page, many_runs_page, practice_page, run_page


def main() -> None:
    st.set_page_config("Perceptron", layout="wide", initial_sidebar_state=280)
    st.session_state["pages"] = pages = {
        "run": st.Page(run_page.show, title="Run", url_path="run", default=True),
        "lesson": st.Page(lesson_page.show, title="Lesson", url_path="lesson"),
        "practice": st.Page(practice_page.show, title="Practice", url_path="practice"),
        "many-runs": st.Page(many_runs_page.show, title="Many runs", url_path="many-runs"),
    }
    st.navigation(list(pages.values()), position="top").run()
