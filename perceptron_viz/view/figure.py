"""One step as a self-contained Plotly figure, for Python users."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from perceptron_viz.core.arrays import Floats
from perceptron_viz.settings import Number, OneOf, read_as
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import counted, vector
from perceptron_viz.view.palette import PALETTES
from perceptron_viz.view.style import home_view, plot_style


def step_figure(run: Run, step: int, theme: str) -> go.Figure:
    step = read_as("step", Number(-run.updates - 1, run.updates, whole=True), step) % (run.updates + 1)
    style, view = plot_style(run, read_as("theme", OneOf(tuple(PALETTES)), theme)), home_view(run)
    shapes, scaling = style["shapes"], run.setup.scaling
    (left, right), (bottom, top) = view["ranges"]
    box = np.array([(left, bottom), (right, bottom), (right, top), (left, top)])
    line = scaling.in_original_units(run.weights[step])
    figure = go.Figure(layout=style["layout"] | {"template": "none"})

    def draw(name: str, corners: Floats, **look: Any) -> None:
        if len(corners):
            figure.add_scatter(x=corners[:, 0].tolist(), y=corners[:, 1].tolist(), name=name, **look)

    def outline(name: str, corners: Floats) -> None:
        filled = "toself" if "fillcolor" in shapes[name] else "none"
        draw(name, corners, mode="lines", fill=filled, hoverinfo="skip", **shapes[name])

    def circle(name: str, places: Any, extra: float) -> None:
        size = style["points"]["green"]["marker"]["size"] + extra
        marker = {"color": "rgba(0,0,0,0)", "size": size, **shapes[name]}
        draw(name, run.points[places], mode="markers", marker=marker, hoverinfo="skip")

    green, ends = _cut(box, line)
    outline("green", green)
    outline("red", _cut(box, -line)[0])
    if step:
        outline("previous", _cut(box, scaling.in_original_units(run.weights[step - 1]))[1])
    outline("line", ends)
    if len(ends) and view["ratio"]:
        w = run.weights[step, 1:] / np.hypot(*run.weights[step, 1:])
        length = 0.15 * (np.ptp(box, axis=0) / scaling.spread).max()
        along, across = np.array([w, (-w[1], w[0])]) * length * scaling.spread
        arrow = np.array([(0, 0), (0.8, 0), (0.8, 0.07), (1, 0), (0.8, -0.07), (0.8, 0)])
        corner = np.array([(0.15, 0), (0.15, 0.15), (0, 0.15)])
        for name, plan in (("arrow", arrow), ("corner", corner)):
            outline(name, ends.mean(axis=0) + plan @ (along, across))

    for side, label in (("green", 1), ("red", -1)):
        for places, suffix in ((run.setup.trained, ""), (run.setup.held_out, "-open")):
            chosen = places[run.labels[places] == label]
            look = style["points"][side] | {"marker": dict(style["points"][side]["marker"])}
            look["marker"]["symbol"] += suffix
            del look["type"]
            hover = "point %{customdata}: (%{x}, %{y})"
            draw(look.pop("name"), run.points[chosen], customdata=chosen + 1, hovertemplate=hover, **look)
    circle("ring", run.setup.trained[run.record.wrong(step, len(run.setup.trained))], 9)
    circle("used", run.picked[step - 1 : step] - 1 if step else [], 19)

    state = run.ending if step == run.updates else f"after {counted(step, 'update')}"
    title = f"(b, w₁, w₂) = {vector(run.weights[step])}, {state}: {run.errors[step]:,} misclassified"
    figure.update_layout(title={"text": title, "font": {"size": 15}}, margin={"t": 44})
    figure.update_xaxes(range=view["ranges"][0], constrain="domain")
    figure.update_yaxes(range=view["ranges"][1], constrain="domain")
    if view["ratio"]:
        figure.update_yaxes(scaleanchor="x", scaleratio=view["ratio"])
    return figure


def _cut(polygon: Floats, line: Floats) -> tuple[Floats, Floats]:
    """The part of a convex polygon where the score is positive, and the ends of the cut."""
    scores = line[0] + polygon @ line[1:]
    kept, ends = [], []
    for here, there in zip(range(-1, len(polygon) - 1), range(len(polygon)), strict=True):
        if (scores[here] > 0) != (scores[there] > 0):
            share = scores[here] / (scores[here] - scores[there])
            ends.append(polygon[here] + share * (polygon[there] - polygon[here]))
            kept.append(ends[-1])
        if scores[there] > 0:
            kept.append(polygon[there])
    return np.array(kept), np.array(ends)
