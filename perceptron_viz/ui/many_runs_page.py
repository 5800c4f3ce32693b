"""PLA on thousands of fresh samples."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import streamlit as st

from perceptron_viz import experiments
from perceptron_viz.experiments import Experiment, Plan
from perceptron_viz.export.text import experiment_csv
from perceptron_viz.links import Link
from perceptron_viz.ui import components, fields
from perceptron_viz.ui.address import Query
from perceptron_viz.ui.workbench import open_in_run
from perceptron_viz.view import experiment_charts as charts
from perceptron_viz.view import summary, words
from perceptron_viz.view.style import Spec

_CURVE_SIZES = (5, 10, 20, 50, 100, 200)
_MOST_CURVE_RUNS = 1000
_RESULTS_KEPT = 16


@dataclass
class _Lab:
    query: Query = field(default_factory=lambda: Query(Plan.given))
    results: dict[Plan, Experiment] = field(default_factory=dict)

    @property
    def plan(self) -> Plan:
        return Plan.given(self.query.given)

    def carry_out(self, *plans: Plan) -> list[Experiment]:
        slot = st.empty()
        for number, plan in enumerate(plans):

            def report(share: float, number: int = number) -> None:
                done = (number + share) / len(plans)
                slot.progress(done, f"Running… {done:.0%}")

            known = plan in self.results
            self.results[plan] = self.results.pop(plan) if known else experiments.carry_out(plan, _now_and_then(report))
        slot.empty()
        self.results = dict(list(self.results.items())[-_RESULTS_KEPT:])
        return [self.results[plan] for plan in plans]


def _now_and_then(report: Callable[[float], None]) -> Callable[[float], None]:
    last = 0.0

    def throttled(share: float) -> None:
        nonlocal last
        if time.monotonic() - last > 0.1:
            last = time.monotonic()
            report(share)

    return throttled


def show() -> None:
    if "lab" not in st.session_state:
        st.session_state["lab"] = _Lab()
    lab: _Lab = st.session_state["lab"]
    with st.sidebar:
        _settings(lab)
    st.subheader("Many runs", anchor=False)
    st.write(
        "Each run hides a new random line f, draws new points on the square, and runs PLA to get g. "
        "P[f ≠ g] is the exact share of the square where the two disagree."
    )
    lab.query.show()
    views = {"Histograms": _histograms, "Learning curve": _curve, "Margin": _margin, "Orders": _orders}
    for tab, view in zip(st.tabs(list(views), key="lab-view", on_change="rerun"), views.values(), strict=True):
        if tab.open:
            with tab:
                view(lab)


def _settings(lab: _Lab) -> None:
    plan = lab.plan
    settings = fields.SettingFields("lab", plan.settings, lab.query.change)
    settings.number("points", "Points in each sample, N", 10)
    settings.show(st.number_input, "runs", plan.runs, "Runs", step=1000)
    settings.choice("order", "Which wrong point comes next", words.ORDER)
    settings.number("margin", "Gap around the target line", 0.05)
    settings.number("max_updates", "Cap on updates", 1000)
    settings.number("seed", "Seed", 1)


def _figure(experiment: Experiment | None, title: str, draw: Callable[[str], Spec]) -> None:
    number = components.figure(title, title, draw)
    if number and experiment:
        _open(experiment, number)


def _open(experiment: Experiment, number: int) -> None:
    view = {"step": str(experiment.updates[number - 1]), "tab": "learning"}
    open_in_run(Link(experiment.plan.settings_of(number), view=view))


def _histograms(lab: _Lab) -> None:
    [result] = lab.carry_out(lab.plan)
    left, right = st.columns(2, gap="medium")
    with left:
        st.write("**Updates:** mean {}, median {}".format(*summary.updates_figures(result)))
        _figure(result, "Histogram of updates", partial(charts.updates_histogram, result))
    with right:
        st.write("**P[f ≠ g]:** mean {}, median {}".format(*summary.disagreement_figures(result)))
        _figure(result, "Histogram of the error on new points", partial(charts.disagreement_histogram, result))
    st.write(summary.cap_remark(result))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        number = st.number_input("Run number", 1, result.plan.runs, width=140)
        if st.button("Open in the player"):
            _open(result, number)
        st.download_button("Download CSV", partial(experiment_csv, result), "runs.csv", "text/csv", on_click="ignore")


def _curve(lab: _Lab) -> None:
    plan = lab.plan
    runs = min(plan.runs, _MOST_CURVE_RUNS)
    sizes = sorted({*_CURVE_SIZES, plan.settings.points})
    results = lab.carry_out(*(Plan(replace(plan.settings, points=size), runs) for size in sizes))
    st.write(f"More points leave less room between f and g, and take more updates. Each dot is {runs:,} runs.")
    for column, measure in zip(st.columns(2, gap="medium"), ("disagreement", "updates"), strict=True):
        with column:
            _figure(None, f"Learning curve of {measure}", partial(charts.learning_curve, results, measure))
    for result in results:
        if not result.converged.all():
            st.write(f"At N = {result.plan.settings.points:,}, {summary.cap_remark(result)} Its updates are too low.")


def _margin(lab: _Lab) -> None:
    [result] = lab.carry_out(replace(lab.plan, settings=replace(lab.plan.settings, start="zero")))
    st.write("From a zero start, no run takes more than (R/γ)² updates. Click a run to open it.")
    _figure(result, "Updates against margin", partial(charts.against_margin, result))
    st.write(summary.cap_remark(result))


def _orders(lab: _Lab) -> None:
    plans = (replace(lab.plan, settings=replace(lab.plan.settings, order=order)) for order in words.ORDER)
    results = dict(zip(words.ORDER, lab.carry_out(*plans), strict=True))
    st.write("The same samples, with each way of picking the next wrong point.")
    left, right = st.columns(2, gap="medium")
    with left:
        _figure(None, "Updates for each order", partial(charts.orders_side_by_side, results))
    rows = (
        [
            f"**{order}**: {words.ORDER[order].lower()}",
            *summary.updates_figures(each),
            summary.disagreement_figures(each)[0],
            f"{(~each.converged).sum():,}",
        ]
        for order, each in results.items()
    )
    table = [
        ["Order", "Mean updates", "Median", "Mean P[f\u00a0≠\u00a0g]", "Hit the cap"],
        [":--", *["--:"] * 4],
        *rows,
    ]
    right.write("\n".join(f"| {' | '.join(row)} |" for row in table))
