"""The plain Streamlit way to step PLA: a button and a chart in a fragment. It runs with default settings."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

size = int(st.query_params.get("points", 100))
points = np.random.default_rng(0).uniform(-1, 1, (size, 2))
labels = np.sign(points @ (1, -0.7) + 0.1) * np.resize([-1] + [1] * 9, size)
signed = np.column_stack([np.ones(size), points]) * labels[:, None]
state = st.session_state
state.setdefault("weights", np.array([0.1, 0.9, 1.0]))
state.setdefault("step", 0)


@st.fragment
def stepper() -> None:
    if st.button("Next"):
        wrong = np.flatnonzero(signed @ state.weights <= 0)
        state.weights = state.weights + signed[wrong[state.step % len(wrong)]]
        state.step += 1
    b, w1, w2 = state.weights
    ends = np.array([-1.0, 1.0])
    line = -(b + w1 * ends) / w2
    figure = go.Figure()
    for side, colour in ((1, "green"), (-1, "red")):
        edge = side * np.sign(w2) * 99
        figure.add_scatter(x=[-1, 1, 1, -1], y=[*line, edge, edge], fill="toself", fillcolor=colour, opacity=0.15)
        figure.add_scatter(
            x=points[labels == side, 0], y=points[labels == side, 1], mode="markers", marker_color=colour
        )
    figure.add_scatter(x=ends, y=line, mode="lines")
    figure.add_scatter(x=[0, w1], y=[0, w2], mode="lines")
    figure.update_layout(title=str(state.step), showlegend=False, xaxis_range=[-1, 1], yaxis_range=[-1, 1])
    st.plotly_chart(figure, width=700, height=600, key="plot")


stepper()
