"""Widgets that show a value kept elsewhere, and report when the visitor changes it."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from perceptron_viz.settings import SETTINGS, Number, Settings, as_text
from perceptron_viz.ui.workbench import Workbench


def field(
    widget: Callable[..., Any], key: str, value: object, change: Callable[[Any], None], label: str, **options: Any
) -> None:
    # A value changed from elsewhere gets a new widget. The browser may yet send the old widget's
    # value along with its next request, and that would look like the visitor changing it back.
    state = st.session_state
    current = f"{key}#{state.setdefault(key, 0)}"
    if current in state and state[current] != value:
        state[key] += 1
        current = f"{key}#{state[key]}"
    state.setdefault(current, value)

    def changed() -> None:
        if current == f"{key}#{state[key]}":
            change(state[current])

    widget(label, key=current, on_change=changed, **options)


class SettingFields:
    """A widget for any setting, with its limits from settings.py."""

    def __init__(self, prefix: str, settings: Settings, change: Callable[..., None]) -> None:
        self.prefix, self.settings, self.change = prefix, settings, change

    @classmethod
    def of(cls, bench: Workbench) -> "SettingFields":
        def change(**values: object) -> None:
            with bench.attempt():
                bench.change(**values)

        return cls("run", bench.settings, change)

    def show(self, widget: Callable[..., Any], name: str, value: object, label: str, **options: Any) -> None:
        field(widget, f"{self.prefix}-{name}", value, lambda new: self.change(**{name: new}), label, **options)

    def choice(self, name: str, label: str, wording: Mapping[Any, str], **options: Any) -> None:
        # Streamlit takes None to mean that nothing is selected.
        key, value = f"{self.prefix}-{name}", getattr(self.settings, name) or ""
        options |= {"options": list(wording), "format_func": wording.get, "filter_mode": None}
        field(st.selectbox, key, value, lambda new: self.change(**{name: new or None}), label, **options)

    def number(self, name: str, label: str, step: float, **options: Any) -> None:
        """Limits are left to settings.py, whose sentence names the setting."""
        kind = SETTINGS[name].kind
        form = "%d" if isinstance(kind, Number) and kind.whole else "%g"
        self.show(st.number_input, name, getattr(self.settings, name), label, step=step, format=form, **options)

    def text(self, name: str, label: str, **options: Any) -> None:
        self.show(st.text_input, name, as_text(getattr(self.settings, name)), label, **options)
