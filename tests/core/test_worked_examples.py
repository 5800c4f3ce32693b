"""Published tables and worked figures. Each case in the JSON file names its source, if it has one."""

import json
from pathlib import Path

import numpy as np
import pytest

from perceptron_viz import train
from tests.oracle import TEXTBOOK, run_of

CASES = json.loads(Path(__file__).with_name("worked_runs.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_run(case):
    run = run_of(case["rows"], **case["settings"])
    found = run.to_dict() | {"updates": run.updates, "final": run.weights[-1].tolist()}
    assert {name: found[name] for name in case["expect"]} == case["expect"]


def test_one_update_may_not_fix_the_point():
    record = run_of([(1, 1, 1)], start="-10,0,0").record
    assert record.score_before.tolist() == [-10, -7, -4, -1]
    assert record.score_after.tolist() == [-7, -4, -1, 2]
    assert record.fixed.tolist() == [False, False, False, True]


def test_the_line_can_recede_from_the_point():
    weights = run_of([(1, 1, -1)], start="10,2,2").weights[:2]
    assert weights.sum(axis=1) / np.hypot(*weights.T[1:]) == pytest.approx([4.95, 7.78], abs=0.005)


@pytest.mark.parametrize(("start", "counts"), [("zero", [7, 7]), ("0,-5,0", [9, 15])])
def test_the_rate_matters_only_away_from_zero(start, counts):
    assert [run_of(TEXTBOOK, start=start, rate=rate).updates for rate in (1, 0.5)] == counts


def test_not_finished_may_only_be_slow():
    assert train(data="far-pair", start="zero", scale="raw", max_updates=50_000).updates == 40_405
    assert train(data="far-pair", start="zero", scale="standard").updates == 2


@pytest.mark.parametrize(
    ("data", "radius", "margin", "bound"),
    [("textbook", 26**0.5, 2**0.5 / 3, 117), ("and", 3**0.5, 17**-0.5, 51)],
)
def test_worked_bounds(data, radius, margin, bound):
    run = train(data=data, start="zero")
    assert (run.radius, run.margin) == pytest.approx((radius, margin), rel=1e-14)
    assert run.bound == bound
