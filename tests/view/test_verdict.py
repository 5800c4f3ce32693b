import re

import pytest

from perceptron_viz import train
from perceptron_viz.view.verdict import can_it_stop, final_rule, remarks, why_no_bound
from tests.oracle import run_of


@pytest.mark.parametrize(
    ("settings", "kind", "said"),
    [
        ({"data": "and"}, "separable", "finds one"),
        ({"data": "and", "max_updates": 2}, "slow", "standardise"),
        ({"data": "xor"}, "impossible", "points 1, 2, 3 and 4"),
        ({"data": "xor", "bias": "fixed", "on_line": "negative", "order": "random"}, "impossible", "pocket"),
        ({"data": "textbook", "bias": "fixed"}, "bias", "points 1 and 3"),
        ({"data": "or", "bias": "fixed"}, "bias", "point 1 strictly on its own side"),
        ({"data": "or", "bias": "fixed", "on_line": "negative"}, "touching", "rest on the line"),
        ({"data": "or", "bias": "fixed", "on_line": "negative", "max_updates": 1}, "bias", "a point on the line"),
        ({"data": "and", "bias": "fixed", "start": "1,0,0"}, "unknown", "fixed at 1"),
    ],
)
def test_verdicts(settings, kind, said):
    run = train(**{"start": "zero", "max_updates": 50} | settings)
    verdict = can_it_stop(run)
    assert verdict.kind == kind
    assert said in verdict.detail
    assert (why_no_bound(run) is None) == (run.bound is not None)


def test_a_blank_plane():
    assert can_it_stop(run_of([])).kind == "empty"


def test_standardising_is_not_advised_with_a_fixed_bias():
    assert "standardise" not in can_it_stop(run_of([(1, 1, 1)], bias="fixed", max_updates=0)).detail


def test_the_final_rule_says_what_a_zero_score_predicts():
    assert final_rule(train(data="textbook", start="zero")) == ["Predict +1 when −3 + 1·x₁ + 1·x₂ > 0."]
    assert final_rule(train(data="and", course="hagan")) == ["Predict +1 when −3 + 2·x₁ + 1·x₂ ≥ 0."]


def test_a_standardised_rule_is_given_in_both_units():
    run = train(data="far-pair", start="zero")
    assert final_rule(run) == [
        "Predict +1 when −402 + 4·x₁ + 0·x₂ > 0.",
        "In standardised units: 0 + 2·x₁ + 0·x₂ > 0.",
    ]
    assert "standardised" in remarks(run)[0]


def test_a_single_class_is_remarked_on():
    assert "same class" in remarks(run_of([(1, 1, 1), (2, 0, 1)]))[0]


def test_the_printed_rule_is_right_about_large_close_values():
    points, labels = [(1700000001, 1.5), (1700000002, 2.5), (1700000005, 1.2), (1700000007, 2.1)], [1, 1, -1, -1]
    rule = final_rule(train(points, labels))[0].partition("when")[2].replace("−", "-").replace("- ", "-")
    b, w1, w2, _ = map(float, re.findall(r"-?[0-9][0-9.e+]*", rule))
    assert [1 if b + w1 * x1 + w2 * x2 > 0 else -1 for x1, x2 in points] == labels
