from itertools import permutations

import numpy as np
import pytest

from perceptron_viz import train
from perceptron_viz.data.scaling import Scaling, is_hand_sized, is_sliver
from tests.oracle import TEXTBOOK, run_of


def cloud(x1, x2, places=3):
    return np.random.default_rng(0).uniform(*np.transpose([x1, x2]), (80, 2)).round(places)


HAND_SIZED = {
    "textbook": np.array(TEXTBOOK, float)[:, :2],
    "slow pair": np.array([(10.0, 0), (11, 0)]),
    "drawn nearly level": np.array([(-4, 2), (4, 2.1)]),
    "whole numbers": cloud((0, 30), (0, 1), places=0),
    "unit square": cloud((0, 1), (0, 1)),
    "constant column": cloud((-3, 3), (2, 2)),
    "origin": np.zeros((2, 2)),
    "nothing": np.zeros((0, 2)),
}
AWKWARD = {
    "age and salary": cloud((18, 60), (15_000, 150_000), places=0),
    "exam marks": cloud((30, 100), (30, 100)),
    "years": cloud((1990, 2020), (0, 5), places=0),
    "one town's coordinates": cloud((19.3, 19.6), (-9.3, -9)),
    "thin": cloud((0, 10), (0, 0.1)),
    "tiny": cloud((0, 0.08), (0, 0.08)),
    "close together": np.array([(1.001, 2), (1.002, 2)]),
}


@pytest.mark.parametrize("name", HAND_SIZED)
def test_hand_sized_data_stays_as_typed_on_equal_axes(name):
    assert is_hand_sized(HAND_SIZED[name])
    assert not is_sliver(HAND_SIZED[name])


@pytest.mark.parametrize("name", AWKWARD)
def test_data_on_which_pla_would_crawl_is_standardised(name):
    points = AWKWARD[name]
    assert train(points, np.arange(len(points)) % 2, max_updates=0).scale == "standard"


@pytest.mark.parametrize(("positive", "negative"), [(None, None), ("versicolor", "virginica"), ("setosa", None)])
def test_iris_stays_as_typed(positive, negative):
    for x1, x2 in permutations(range(1, 5), 2):
        assert train(data="iris", x1=x1, x2=x2, positive=positive, negative=negative, max_updates=0).scale == "raw"


@pytest.mark.parametrize("homework", [{"course": "hagan"}, {"bias": "fixed"}, {"start": "0,0,0"}])
def test_homework_is_never_standardised_unasked(homework):
    assert train(data="far-pair", max_updates=0, **homework).scale == "raw"
    assert train(data="far-pair", max_updates=0, scale="standard", **homework).scale == "standard"


def test_standard_uses_the_population_deviation_and_only_centres_a_constant():
    points = np.array([(1.7e9 + 1, 0.1), (1.7e9 + 3, 0.1)])
    assert Scaling.standard(points).apply(points).tolist() == [[-1, 0], [1, 0]]


def test_the_rule_in_original_units_gives_the_same_scores():
    points = AWKWARD["age and salary"]
    run = run_of(np.column_stack([points, np.sign(points[:, 0] - 40.5)]), scale="standard")
    (b, *w), (raw_b, *raw_w) = run.weights[-1], run.to_dict()["final_in_original_units"]
    assert raw_b + points @ raw_w == pytest.approx(b + run.scaled_points @ w)
