"""How the plot is drawn, as Plotly specifications. The player and `figure` both fill these in."""

from html import escape
from typing import Any

import numpy as np

from perceptron_viz.data.scaling import is_sliver
from perceptron_viz.training import Run
from perceptron_viz.view.palette import FONT, PALETTES

Spec = dict[str, Any]
CONFIG = {"displayModeBar": False, "showSendToCloud": False, "showTips": False}
_BLANK_PLANE = [[-5.0, 5.0], [-5.0, 5.0]]


def literal(text: str) -> str:
    """Plotly reads tags in titles, and TeX between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;")


def plot_style(run: Run, theme: str) -> Spec:
    colour = PALETTES[theme]
    size = float(np.interp(np.log10(len(run.labels) + 1), (1, 2, 3, 4, 4.7), (14, 10, 6, 3.5, 1.8)))

    def axis(name: str) -> Spec:
        return {
            "title": {"text": literal(name), "standoff": 6},
            "gridcolor": colour["grid"],
            "zerolinecolor": colour["rule"],
            "linecolor": colour["rule"],
            "showline": True,
            "mirror": True,
            "exponentformat": "power",
            "minexponent": 7,
            "separatethousands": True,
            "automargin": True,
        }

    def points(name: str, side: str, symbol: str) -> Spec:
        edge = {"color": colour["paper"], "width": float(size > 5)}
        marker = {"color": colour[side], "symbol": symbol, "size": size * (0.9 if side == "red" else 1), "line": edge}
        return {"type": "scatter", "mode": "markers", "name": literal(name), "marker": marker}

    def stroke(name: str, width: float, dash: str = "solid") -> Spec:
        return {"line": {"color": colour[name], "width": width, "dash": dash}}

    def fill(name: str) -> Spec:
        return {"line": {"width": 0}, "fillcolor": colour[name]}

    green, red = run.dataset.classes
    return {
        "layout": {
            "font": {"family": FONT, "color": colour["ink"], "size": 13},
            "paper_bgcolor": colour["paper"],
            "plot_bgcolor": colour["paper"],
            "margin": {"l": 48, "r": 6, "t": 6, "b": 42},
            "showlegend": False,
            "xaxis": axis(run.dataset.names[0]),
            "yaxis": axis(run.dataset.names[1]),
        },
        "points": {"green": points(green, "green", "circle"), "red": points(red, "red", "square")},
        "shapes": {
            "green": fill("greenTint"),
            "red": fill("redTint"),
            "disagreement": fill("targetTint"),
            "target": stroke("target", 2.5, "dot"),
            "pocket": stroke("pocket", 3, "longdash"),
            "average": stroke("accent", 2.5, "dashdot"),
            "previous": stroke("muted", 1.8, "dash"),
            "line": stroke("ink", 3),
            "corner": stroke("ink", 1.2),
            "arrow": stroke("ink", 2.6) | {"fillcolor": colour["ink"]},
            "ring": stroke("ink", 1.3),
            "used": stroke("accent", 3.5),
            "witness": stroke("target", 2.2),
            "distance": stroke("pocket", 9),
            "probe": stroke("accent", 2, "dot"),
        },
    }


def home_view(run: Run) -> Spec:
    """The ranges to show, and how many times taller than wide one unit is (None if the axes are free)."""
    points, target, spread = run.points, run.dataset.target, run.setup.scaling.spread
    free = run.scale == "raw" and is_sliver(points)
    ratio = None if free else float(spread[0] / spread[1])
    if not len(points):
        return {"ranges": _BLANK_PLANE, "ratio": ratio}
    low, high = points.min(axis=0), points.max(axis=0)
    if target:
        low, high = np.minimum(low, target.low), np.maximum(high, target.high)
    size = ((high - low) / spread).max() or np.abs(points / spread).max() or 1
    # The line's distance is measured from the origin, so show the origin when it is close.
    if run.scale == "raw" and not free and (np.maximum(low, -high) <= size).all():
        low, high = np.minimum(low, 0), np.maximum(high, 0)
        size = (high - low).max() or 1
    room = (0.3 if len(points) < 10 else 0.08) * (high - low if free else size * spread)
    return {"ranges": np.column_stack([low - room, high + room]).tolist(), "ratio": ratio}
