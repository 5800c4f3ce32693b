import random

import numpy as np
import pytest

from perceptron_viz.data.examples import EXAMPLES, from_rows
from perceptron_viz.settings import COURSES, Settings
from perceptron_viz.teaching.practice import Practice
from perceptron_viz.teaching.problems import fresh_problem


def textbook(in_order=False, **settings):
    return Practice(EXAMPLES["textbook"], Settings().given(settings), in_order)


@pytest.mark.parametrize("conventions", [{}, {"rate": 0.1}, {"bias": "fixed"}, *({"course": name} for name in COURSES)])
def test_fresh_problems_are_short_whatever_is_picked(conventions):
    picker = random.Random(0)
    for seed in range(6):
        practice = Practice(*fresh_problem(Settings().given(conventions | {"seed": seed})))
        assert (practice.dataset.points % 1 == 0).all()
        while not practice.finished:
            practice.show_me(picker.randint(1, 4))
        assert 2 <= practice.run.updates <= 6


def test_a_seed_keeps_its_problem():
    dataset, settings = fresh_problem(Settings(seed=3))
    assert dataset.points.tolist() == [[1, 0], [-3, 3], [-1, 0], [1, 2]]
    assert settings.start == (-1, 0, -3)


@pytest.mark.parametrize(
    ("settings", "point", "typed", "kind"),
    [
        ({"start": "1,3,3"}, 3, (0, 2, 2), "right"),
        ({"start": "zero"}, 2, (1, 4, 3), "right"),
        ({"start": "1,3,3"}, 1, (2, 6, 6), "already-right"),
        ({"start": "1,3,3"}, 3, (2, 4, 4), "sign"),
        ({"start": "1,3,3"}, 3, (1, 2, 2), "bias"),
        ({"start": "1,3,3", "bias": "fixed"}, 3, (0, 2, 2), "bias"),
        ({"start": "1,3,3", "rate": 0.1}, 3, (0, 2, 2), "rate"),
        ({"start": "1,3,3", "rate": 0.1}, 3, (0.9, 2.9, 2.9), "right"),
        ({"start": "1,3,3"}, 3, (0, 2, 2.001), "sum"),
        ({"start": "zero", "on_line": "positive"}, 1, (1, 3, 3), "zero"),
        ({"start": "zero", "in_order": True}, 2, (1, 4, 3), "zero"),
        ({"start": "-1,0,0", "in_order": True}, 2, (0, 4, 3), "order"),
    ],
)
def test_slips_are_named(settings, point, typed, kind):
    practice = textbook(**settings)
    assert practice.check(point, np.array(typed)).kind == kind
    assert practice.picks == ((point,) if kind == "right" else ())


def test_stopping_with_a_point_on_the_line():
    assert textbook(start="-2,1,1").claim_finished().kind == "zero"
    assert textbook(start="-2,1,1", on_line="negative").claim_finished().kind == "right"


def test_rounded_answers_do_for_long_decimals():
    practice = Practice(from_rows((1 / 3, 2 / 3, 1)), Settings(start="zero", scale="raw"))
    assert practice.check(1, np.array([1, 0.3333, 0.6667])).kind == "right"


def test_hints_give_away_more_each_time():
    practice = textbook(start="1,3,3")
    first, second, third = (practice.hint(None).text for _ in range(3))
    assert "Point" not in first
    assert "Point 3 scores 7" in second
    assert "(1, 3, 3) + (−1) × (1, 1, 1)" in third
