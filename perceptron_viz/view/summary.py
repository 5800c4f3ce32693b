"""An experiment in a few lines."""

import numpy as np

from perceptron_viz.experiments import Experiment
from perceptron_viz.view.numbers import counted


def updates_figures(experiment: Experiment) -> tuple[str, str]:
    """The mean and the median. Runs cut short by the cap make these lower bounds, and they say so."""
    capped = ~experiment.converged
    median = f"{np.median(experiment.updates):,.1f}".removesuffix(".0")
    return (
        "at least " * bool(capped.any()) + f"{experiment.updates.mean():,.1f}",
        "at least " * bool(capped.mean() >= 0.5) + median,
    )


def disagreement_figures(experiment: Experiment) -> tuple[str, str]:
    return f"{experiment.disagreement.mean():.3g}", f"{np.median(experiment.disagreement):.3g}"


def cap_remark(experiment: Experiment) -> str:
    capped = int((~experiment.converged).sum())
    if not capped:
        return "Every run converged."
    cap = counted(experiment.plan.settings.max_updates, "update")
    return f"{counted(capped, 'run')} hit the cap of {cap} without converging."


def summary(experiment: Experiment) -> str:
    plan = experiment.plan
    return "\n".join(
        [
            f"{counted(plan.runs, 'run')} on {counted(plan.settings.points, 'point')} each.",
            "Updates:  mean {}, median {}".format(*updates_figures(experiment)),
            "P[f ≠ g]: mean {}, median {}".format(*disagreement_figures(experiment)),
            cap_remark(experiment),
            "",
        ]
    )
