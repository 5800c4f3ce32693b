"""For the pages whose few settings are simply their address's query."""

from collections.abc import Callable

import streamlit as st

from perceptron_viz.core.errors import InputError
from perceptron_viz.links import without_foreign
from perceptron_viz.settings import as_text, key, public
from perceptron_viz.ui import literal


class Query:
    """The values given so far. One that `check` refuses is not taken, and its sentence is kept."""

    def __init__(self, check: Callable[[dict[str, object]], object], **first: object) -> None:
        self.check, self.given, self.error = check, first, ""
        self.change(**without_foreign(st.query_params.to_dict()))

    def change(self, **values: object) -> None:
        """None takes a value away."""
        merged = self.given | {key(name): value for name, value in values.items()}
        given = {name: value for name, value in merged.items() if value is not None}
        try:
            self.check(given)
            self.given, self.error = given, ""
        except InputError as error:
            self.error = str(error)

    def show(self) -> None:
        """Bring the address up to date, and say what was wrong with the last change."""
        query = {public(name): as_text(value) for name, value in self.given.items()}
        if query != st.query_params.to_dict():
            st.query_params.from_dict(query)
        with st.container():
            if self.error:
                literal.error(self.error)
