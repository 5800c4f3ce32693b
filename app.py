"""The entry for `streamlit run app.py`."""

import streamlit as st

from perceptron_viz.ui.pages import main
from perceptron_viz.ui.server import prepare

app = st.App(main, **prepare())
