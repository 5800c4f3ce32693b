"""Runs that are ready for the player."""

import streamlit as st

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.examples import from_rows
from perceptron_viz.settings import OWN, Settings
from perceptron_viz.training import Run, built_in
from perceptron_viz.view.payload import payload


class Shown:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.run = Run(dataset, settings)
        self.payload = payload(self.run)


@st.cache_resource(max_entries=12, show_spinner=False)
def _shared(name: str, _settings: Settings) -> Shown:
    return Shown(built_in(_settings), _settings)


def shown_for(settings: Settings, own: Dataset | None = None) -> Shown:
    """Runs on built-in points are shared between visitors. A visitor's own points never are."""
    return Shown(own or from_rows(), settings) if settings.data == OWN else _shared(repr(settings), settings)
