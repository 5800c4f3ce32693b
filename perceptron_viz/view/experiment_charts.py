"""The Many runs page's figures, as Plotly specifications. `customdata` names a run to open."""

from collections.abc import Mapping

import numpy as np

from perceptron_viz.core.arrays import Floats, Ints
from perceptron_viz.experiments import Experiment
from perceptron_viz.view.palette import FONT, PALETTES
from perceptron_viz.view.style import Spec

_BINS = 30


def _figure(theme: str, traces: list[Spec], xaxis: Spec, yaxis: Spec) -> Spec:
    colour = PALETTES[theme]

    def axis(given: Spec) -> Spec:
        usual = {"gridcolor": colour["grid"], "zerolinecolor": colour["rule"], "automargin": True, "fixedrange": True}
        ticks = {"dtick": "D2", "tickformat": ",~r", "minorloglabels": "complete"} if given.get("type") == "log" else {}
        return usual | ticks | given | {"title": {"text": given["title"], "standoff": 8}}

    layout = {
        "font": {"family": FONT, "color": colour["ink"], "size": 13},
        "paper_bgcolor": colour["paper"],
        "plot_bgcolor": colour["paper"],
        "margin": {"l": 50, "r": 10, "t": 30, "b": 44},
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
        "barmode": "overlay",
        "hovermode": "closest",
        "xaxis": axis(xaxis),
        "yaxis": axis(yaxis),
    }
    return {"traces": traces, "layout": layout}


def _groups(experiment: Experiment, theme: str) -> list[tuple[str, str, Ints]]:
    """The finished runs and the capped ones, where there are any: a name, a colour and their places."""
    groups = [("converged", "accent", experiment.converged), ("hit the cap", "red", ~experiment.converged)]
    return [(name, PALETTES[theme][colour], among.nonzero()[0]) for name, colour, among in groups if among.any()]


def _histogram(experiment: Experiment, values: Floats, edges: Floats, at: Floats, theme: str) -> list[Spec]:
    """Bars between `edges`, drawn between `at`, with the mean and the median marked."""
    traces, stacked = [], np.zeros(len(edges) - 1)
    for name, colour, places in _groups(experiment, theme):
        bins = (edges.searchsorted(values[places], side="right") - 1).clip(0, len(edges) - 2)
        counts, examples = np.bincount(bins, minlength=len(stacked)), np.zeros(len(stacked), int)
        examples[bins[::-1]] = places[::-1] + 1
        bars = {"x": at[:-1], "width": np.diff(at), "y": counts, "base": stacked, "customdata": examples}
        look = {"color": colour, "line": {"color": PALETTES[theme]["paper"], "width": 1}}
        traces.append(
            {key: array.tolist() for key, array in bars.items()}
            | {"type": "bar", "offset": 0, "name": name, "marker": look}
            | {"hovertext": [f"{count:,} runs; click to open one" for count in counts], "hoverinfo": "text"}
        )
        stacked = stacked + counts
    for name, value, dash in (("mean", values.mean(), "solid"), ("median", np.median(values), "dot")):
        line = {"color": PALETTES[theme]["ink"], "dash": dash}
        x = float(np.interp(value, edges, at))
        traces.append(
            {
                "x": [x, x],
                "y": [0, 1.05 * stacked.max()],
                "mode": "lines",
                "name": name,
                "line": line,
                "hoverinfo": "skip",
            }
        )
    return traces


def updates_histogram(experiment: Experiment, theme: str) -> Spec:
    """The counts are heavy-tailed, so each bar is about 1.4 times as wide as the one before."""
    steps = int(2 * np.log2(experiment.updates.max() + 1)) + 2
    edges = np.unique(np.append(np.ceil(np.sqrt(2) ** np.arange(steps) - 1e-9), 0))
    at = np.arange(len(edges), dtype=float)
    every = 2 if len(edges) < 22 else 4
    ticks = {"tickvals": at[2::every].tolist(), "ticktext": [f"{edge:,.0f}" for edge in edges[2::every]]}
    traces = _histogram(experiment, experiment.updates.astype(float), edges, at, theme)
    return _figure(theme, traces, {"title": "updates (each bar covers more than the last)", **ticks}, {"title": "runs"})


def disagreement_histogram(experiment: Experiment, theme: str) -> Spec:
    edges = np.linspace(0, experiment.disagreement.max() or 1, _BINS + 1)
    traces = _histogram(experiment, experiment.disagreement, edges, edges, theme)
    return _figure(theme, traces, {"title": "P[f ≠ g]", "tickformat": "~%"}, {"title": "runs"})


def learning_curve(experiments: list[Experiment], measure: str, theme: str) -> Spec:
    """The mean and median of `updates` or `disagreement` against N."""
    sizes = [each.plan.settings.points for each in experiments]
    traces = [
        {
            "x": sizes,
            "y": [float(average(getattr(each, measure))) for each in experiments],
            "name": average.__name__,
            "line": {"color": PALETTES[theme][colour], "dash": dash},
        }
        for average, colour, dash in ((np.mean, "accent", "solid"), (np.median, "ink", "dot"))
    ]
    title = "updates" if measure == "updates" else "P[f ≠ g]"
    return _figure(theme, traces, {"title": "points, N", "type": "log"}, {"title": title, "type": "log"})


def against_margin(experiment: Experiment, theme: str) -> Spec:
    """For a zero start. Each run has its own R, so the line uses the largest."""
    margins, radii = experiment.margins_and_radii.T
    hover = "run %{customdata}: %{y:,} updates, bound %{text:,.0f}<br>Click to open it<extra></extra>"
    traces: list[Spec] = [
        {"x": margins[places].tolist(), "y": experiment.updates[places].tolist(), "customdata": (places + 1).tolist()}
        | {"text": ((radii / margins)[places] ** 2).tolist(), "hovertemplate": hover, "name": name, "mode": "markers"}
        | {"marker": {"color": colour, "size": 6, "opacity": 0.6}}
        for name, colour, places in _groups(experiment, theme)
    ]
    ends = np.array([margins.min(), margins.max()])
    bound = {"x": ends.tolist(), "y": ((radii.max() / ends) ** 2).tolist(), "mode": "lines", "hoverinfo": "skip"}
    traces.append(bound | {"name": "the bound (R/γ)², for the largest R", "line": {"color": PALETTES[theme]["pocket"]}})
    decades = {"type": "log", "dtick": 1}
    return _figure(theme, traces, {"title": "margin γ", **decades}, {"title": "updates", **decades})


def orders_side_by_side(experiments: Mapping[str, Experiment], theme: str) -> Spec:
    look = {"type": "box", "marker": {"color": PALETTES[theme]["accent"], "size": 3}, "showlegend": False}
    traces = [{"y": each.updates.tolist(), "name": order, **look} for order, each in experiments.items()]
    return _figure(theme, traces, {"title": "order"}, {"title": "updates", "type": "log", "dtick": 1})
