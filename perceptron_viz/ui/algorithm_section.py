"""The sidebar's second half: how PLA is run."""

import streamlit as st

from perceptron_viz.data.generators import GENERATORS
from perceptron_viz.ui.fields import SettingFields
from perceptron_viz.view import words


def show(fields: SettingFields) -> None:
    fields.choice("course", "Follow a course’s conventions", {"": "None", **words.COURSE})
    more = st.expander("More settings", key="more-settings", on_change="rerun")
    if not more.open:
        return
    with more:
        fields.text("start", "Start: random, zero, or b, w₁, w₂")
        fields.number("rate", "Learning rate η", 0.1)
        fields.choice("order", "Which wrong point comes next", words.ORDER)
        fields.text("picks", "Use these points first", placeholder="such as 1, 3, 3")
        fields.choice("on_line", "A score of exactly 0", words.ON_LINE)
        fields.choice("bias", "The bias b is", words.BIAS)
        fields.number("max_updates", "Give up after this many updates", 100)
        if fields.settings.data in GENERATORS:
            fields.number("margin", "Gap around the target line", 0.05)
            fields.number("noise", "Share of labels flipped", 0.05)
        fields.number("hold_out", "Share held out for testing", 0.1)
        fields.choice("scale", "Scale of the columns", words.SCALE)
        fields.number("seed", "Seed", 1)
