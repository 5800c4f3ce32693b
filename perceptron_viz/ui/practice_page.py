"""Doing the updates by hand, with feedback. It lives in the visitor's session and nowhere else."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import streamlit as st

from perceptron_viz.core.errors import InputError
from perceptron_viz.settings import Number, OneOf, Settings, public, read_as, refuse_unknown
from perceptron_viz.teaching.practice import Feedback, Practice
from perceptron_viz.teaching.problems import fresh_problem
from perceptron_viz.ui import components, fields, figures, literal
from perceptron_viz.ui.address import Query
from perceptron_viz.ui.workbench import workbench
from perceptron_viz.view import words
from perceptron_viz.view.numbers import shown, vector
from perceptron_viz.view.payload import payload

_CONVENTIONS = ("seed", "course", "rate", "on_line", "bias", "order")
_ORDERS = {"any": "Any wrong point"} | {name: words.ORDER[name] for name in ("cycle", "first", "worst")}
_SOURCES = {False: "A fresh small problem", True: "The Run page’s data and settings"}
_WEIGHTS = ("b", "w₁", "w₂")
_MOST_LISTED = 12


def _new_seed() -> int:
    return secrets.randbelow(100_000)


def _conventions(given: dict[str, object]) -> Settings:
    refuse_unknown(map(public, given), _CONVENTIONS, "Practice has")
    order = _order(given)
    return Settings().given(given | {"order": None if order == "any" else order})


def _order(given: dict[str, object]) -> str:
    return read_as("order", OneOf(tuple(_ORDERS)), given.get("order", "any"))


@dataclass
class _Desk:
    query: Query = field(default_factory=lambda: Query(_conventions, seed=_new_seed()))
    from_run: bool = False
    made_from: object = None
    problem: Practice | None = None
    round: int = 0
    point: int | None = None
    feedback: Feedback | None = None

    def practice(self) -> Practice:
        """The problem in hand, or a new one if what it was made from has changed."""
        given, run = self.query.given, workbench().shown.run if self.from_run else None
        if self.problem is None or self.made_from != (given, run):
            dataset, settings = (run.dataset, run.settings) if run else fresh_problem(_conventions(given))
            in_order = _order(given) != "any"
            self.problem = Practice(dataset, replace(settings, order=_order(given)) if in_order else settings, in_order)
            self.made_from, self.round, self.point, self.feedback = (given, run), self.round + 1, None, None
        return self.problem


def show() -> None:
    if "desk" not in st.session_state:
        st.session_state["desk"] = _Desk()
    desk: _Desk = st.session_state["desk"]
    with st.sidebar:
        _settings(desk)
    desk.query.show()
    practice = desk.practice()
    plot, work = st.columns(2, gap="medium")
    with plot:
        _plot(desk, practice)
    with work:
        _task(practice)
        if not practice.finished:
            _answer_form(desk, practice)
        if desk.feedback:
            literal.feedback(desk.feedback.text, desk.feedback.kind)
        literal.note(str(practice.tally))
        if not desk.from_run:
            st.button(
                "New problem",
                type="primary" if practice.finished else "secondary",
                on_click=lambda: desk.query.change(seed=_new_seed()),
            )


def _settings(desk: _Desk) -> None:
    def use_run(from_run: bool) -> None:
        desk.from_run = from_run

    fields.field(
        st.radio,
        "practice-source",
        desk.from_run,
        use_run,
        "Practise on",
        options=list(_SOURCES),
        format_func=_SOURCES.get,
    )
    settings = fields.SettingFields("practice", _conventions(desk.query.given), desk.query.change)
    order = _order(desk.query.given)
    settings.show(
        st.selectbox, "order", order, "Which point must come next", options=list(_ORDERS), format_func=_ORDERS.get
    )
    if not desk.from_run:
        settings.choice("course", "Follow a course’s conventions", {"": "None", **words.COURSE})
        settings.number("rate", "Learning rate η", 1.0)
        settings.number("seed", "Problem number", 1)
        st.caption("Share this page’s address to give a whole class the same problem.")


def _plot(desk: _Desk, practice: Practice) -> None:
    def choose(action: components.Action) -> None:
        if action["type"] == "choose" and action["index"] in practice.run.setup.trained:
            desk.point = action["index"] + 1

    options = figures.OPTIONS | {"layout": "pair", "transport": practice.finished}
    if not practice.finished:
        options |= {"tool": "choose", "conceal": True, "unending": True}
    view = {"step": str(practice.run.updates), "show": "numbers", "hide": "" if practice.finished else "rings,planes"}
    components.player(
        f"practice-plot-{practice.finished}",
        payload(practice.run),
        choose,
        options=options,
        view=view,
        view_id=f"{desk.round}-{practice.run.updates}",
        chosen=desk.point and desk.point - 1,
    )


def _task(practice: Practice) -> None:
    run, settings = practice.run, practice.settings
    st.subheader("Finished" if practice.finished else f"Your turn: update {run.updates + 1}", anchor=False)
    weights = f"The weights are $(b, w_1, w_2)$ = **{vector(run.weights[-1])}**."
    if practice.finished:
        st.markdown(f"{weights} Use the buttons under the plot to replay your run.")
        return
    w, x = (r"\tilde{\mathbf w}", r"\tilde{\mathbf x}") if settings.bias == "learn" else (r"\mathbf w", r"\mathbf x")
    scaled = settings.rate != 1
    eta = r"\eta\," * scaled
    sentences = [
        weights,
        rf"Pick a wrong point and work out ${w} + {eta}y\,{x}$.",
        rf"The learning rate $\eta$, which scales the step, is {shown(settings.rate)}." * scaled,
        "$b$ is fixed." * (settings.bias == "fixed"),
        f"A score of exactly 0 {words.ON_LINE[settings.on_line].lower()}.",
        f"Order: {words.ORDER[settings.order].lower()}." * practice.in_order,
    ]
    st.markdown(" ".join(filter(None, sentences)))


def _answer_form(desk: _Desk, practice: Practice) -> None:
    run = practice.run

    def describe(number: int) -> str:
        label = "+1" if run.labels[number - 1] > 0 else "−1"
        return f"Point {number}: {vector(run.scaled_points[number - 1])}, y = {label}"

    def choose(number: int | None) -> None:
        desk.point = number

    numbers = (run.setup.trained + 1).tolist()
    widget: Any = st.radio if len(numbers) <= _MOST_LISTED else st.selectbox
    fields.field(
        widget,
        "practice-point",
        desk.point,
        choose,
        "Which point? You can also click it.",
        options=numbers,
        format_func=describe,
        index=None,
    )

    keys = [f"new-{name}-{desk.round}-{run.updates}" for name in _WEIGHTS]

    def check() -> Feedback:
        if desk.point is None:
            return Feedback("hint", "Choose a point first.")
        texts = [st.session_state[each].strip().replace(",", ".") for each in keys]
        try:
            typed = [
                read_as(name, Number(-1e200, 1e200), text) for name, text in zip(_WEIGHTS, texts, strict=True) if text
            ]
        except InputError:
            return Feedback("hint", "Type each weight as a number, such as -2 or 0.5.")
        return practice.check(desk.point, np.array(typed) if len(typed) == len(keys) else None)

    def respond(act: Callable[[], Feedback]) -> None:
        desk.feedback = act()
        if practice.run is not run:
            desk.point = None

    acts: dict[str, Callable[[], Feedback]] = {
        "Check": check,
        "No point is wrong": practice.claim_finished,
        "Hint": lambda: practice.hint(desk.point),
        "Show me": lambda: practice.show_me(desk.point),
    }
    with st.form("answer", border=False):
        with st.container(horizontal=True, wrap=False):
            for name, each in zip(_WEIGHTS, keys, strict=True):
                st.text_input(f"New {name}", key=each, autocomplete="off")
        with st.container(horizontal=True, gap="xsmall"):
            for label, act in acts.items():
                st.form_submit_button(
                    label, type="primary" if act is check else "secondary", on_click=respond, args=[act]
                )
