"""The sidebar's first half: where the points come from."""

import streamlit as st

from perceptron_viz.data import tables
from perceptron_viz.data.generators import GENERATORS
from perceptron_viz.data.scaling import is_hand_sized
from perceptron_viz.settings import OWN, SETTINGS, Number, Settings
from perceptron_viz.training import built_in
from perceptron_viz.ui import columns_section, literal, point_dialogs
from perceptron_viz.ui.fields import SettingFields, field
from perceptron_viz.ui.workbench import Workbench
from perceptron_viz.view import words
from perceptron_viz.view.verdict import remarks

# These make sense only on the way from the lesson or an experiment.
_UNLISTED = ("one-green", "one-red", "far-pair", "uniform")


def example_file() -> str:
    return tables.write_csv(built_in(Settings(data="bank")))


def show(bench: Workbench, fields: SettingFields) -> None:
    settings, run = bench.settings, bench.shown.run
    sources = {name: text for name, text in words.DATA.items() if name not in _UNLISTED or name == settings.data}
    fields.choice("data", "Data", sources)
    if settings.data in GENERATORS:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            fields.number("points", "Points", 10, width=105)
            st.button("New sample", on_click=lambda: fields.change(seed=_next_seed(settings.seed)), width="stretch")
    if run.scale == "standard" or settings.scale != "auto" or not is_hand_sized(run.points):

        def switch(on: bool) -> None:
            fields.change(scale="standard" if on else "raw")

        field(st.toggle, "run-standardise", run.scale == "standard", switch, "Standardise the columns")
    for remark in remarks(run):
        literal.note(remark)
    if settings.data == OWN and bench.own:
        columns_section.show(bench, bench.own)
    _ways_in(bench)


def _next_seed(seed: int) -> int:
    limits = SETTINGS["seed"].kind
    return seed + 1 if isinstance(limits, Number) and seed < limits.high else 0


def _ways_in(bench: Workbench) -> None:
    # A new uploader each time, so that a corrected file of the same name is read again and none is held.
    key = f"upload-{st.session_state.setdefault('uploads', 0)}"

    def read() -> None:
        if key == f"upload-{st.session_state['uploads']}" and (upload := st.session_state[key]):
            st.session_state["uploads"] += 1
            with bench.attempt():
                bench.read(upload.getvalue())

    st.file_uploader("Your own points: a CSV or a workbook", key=key, on_change=read)
    with st.container(horizontal=True, gap="xsmall"):
        if st.button("Paste", width="stretch"):
            point_dialogs.paste(bench)
        if st.button("Type", width="stretch"):
            point_dialogs.type_in(bench)
        st.download_button("Example", example_file, "example.csv", "text/csv", on_click="ignore", width="stretch")
