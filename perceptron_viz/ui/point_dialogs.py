"""Pasting a table, and typing points exactly."""

from dataclasses import replace

import numpy as np
import streamlit as st

from perceptron_viz.core.errors import InputError
from perceptron_viz.ui import literal
from perceptron_viz.ui.actions import use_points
from perceptron_viz.ui.workbench import Workbench


@st.dialog("Paste points")
def paste(bench: Workbench) -> None:
    with st.form("paste", border=False):
        example = "x1, x2, label\n3, 3, yes\n4, 3, yes\n1, 1, no"
        text = st.text_area("Rows from a spreadsheet or a text file", height=240, placeholder=example)
        if st.form_submit_button("Use these points", type="primary"):
            with bench.attempt():
                bench.read(text)
            _close_unless_failed(bench)


@st.dialog("Type points")
def type_in(bench: Workbench) -> None:
    dataset = bench.shown.run.dataset
    import pandas as pd  # slow to import, and only the editor needs it

    columns = pd.DataFrame(np.column_stack([dataset.points, dataset.labels]), columns=["x1", "x2", "y"])
    names = dict(zip(columns, (*dataset.names, "label (1 or -1)"), strict=True))
    config = {key: st.column_config.NumberColumn(name, format="plain") for key, name in names.items()}
    st.caption("Arrow keys move, and Enter edits a cell. The last row adds a point.")
    typed = st.data_editor(columns, column_config=config, num_rows="dynamic", height=360, hide_index=True)
    if st.button("Use these points", type="primary"):
        with bench.attempt():
            rows = typed.to_numpy(float)
            for number, row in enumerate(rows, 1):
                if not np.isnan(row).all() and (np.isnan(row).any() or abs(row[2]) != 1):
                    raise InputError(f"Row {number} needs two numbers, and a label of 1 or -1.")
            rows = rows[~np.isnan(rows[:, 0])]
            use_points(bench, replace(dataset, points=rows[:, :2], labels=rows[:, 2].astype(np.int64), target=None))
        _close_unless_failed(bench)


def _close_unless_failed(bench: Workbench) -> None:
    if not bench.error:
        st.rerun()
    literal.error(bench.error)
    bench.error = ""
