from pathlib import Path

import numpy as np
import pytest

from perceptron_viz import InputError
from perceptron_viz.settings import COURSES, SETTINGS, OneOf, Settings, public


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("start", "−1, 0; .5", (-1, 0, 0.5)),
        ("start", "[1 2 3]", (1, 2, 3)),
        ("start", np.array([0.1, 0, 1], np.float32), (0.1, 0, 1)),
        ("start", " Zero", "zero"),
        ("picks", "1,3,3", (1, 3, 3)),
        ("picks", 2, (2,)),
        ("picks", "", ()),
        ("max_updates", "10,000", 10_000),
        ("points", "1e3", 1000),
        ("order", "WORST", "worst"),
    ],
)
def test_reads_what_people_type(name, value, read):
    assert getattr(Settings().given({public(name): value}), name) == read


BAD = {
    "rate": [0, -1, "nan", "inf", "fast", True, "1,5"],
    "start": ["1,2", "1,2,3,4", "nan,0,0", "1e999,0,0", 0, np.array(1.0)],
    "picks": ["0", "1.5", "a", "inf", "1,,2"],
    "points": [0, 50_001, 2.5, ""],
    "max-updates": [-1, 100_001],
    "seed": [-1, 10**16],
    "noise": [0.6],
    "hold-out": [1],
    "on-line": ["maybe"],
    "colour": ["red"],
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_value_gets_a_sentence_naming_the_setting(name):
    for value in BAD[name]:
        with pytest.raises(InputError, match=name):
            Settings().given({name: value})


def test_settings_beside_a_course_win():
    settings = Settings().given({"order": "worst", "course": "cmu-origin"})
    assert (settings.on_line, settings.bias, settings.start, settings.order) == ("positive", "fixed", "zero", "worst")


@pytest.mark.parametrize("course", [None, *COURSES])
def test_changes_give_the_same_settings_back(course):
    for given in ({}, {"start": "random", "order": "cycle"}, {"start": (-0.1, 1e-30, 3), "picks": [2, 1], "x1": "a,b"}):
        settings = Settings().given({"course": course, **given})
        assert Settings().given(settings.changes()) == settings


def test_points_times_updates_is_limited():
    with pytest.raises(InputError, match="20,000 or less"):
        Settings(max_updates=20_001).method(50_000)


def test_the_manual_lists_every_setting_and_choice():
    manual = (Path(__file__).parents[1] / "docs/settings.md").read_text("utf-8")
    choices = [choice for each in SETTINGS.values() if isinstance(each.kind, OneOf) for choice in each.kind.options]
    assert [word for word in [*map(public, SETTINGS), *choices] if f"`{word}`" not in manual] == []
