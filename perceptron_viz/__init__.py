"""See the Perceptron Learning Algorithm work, one update at a time."""

from perceptron_viz.api import experiment, figure, show, train, updates
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.record import Update
from perceptron_viz.experiments import Experiment
from perceptron_viz.training import Run

__all__ = ["Experiment", "InputError", "Run", "Update", "experiment", "figure", "show", "train", "updates"]
