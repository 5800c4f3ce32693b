import numpy as np
import pytest
from sklearn.linear_model import SGDClassifier

from perceptron_viz import train
from perceptron_viz.core import learning
from tests.oracle import TEXTBOOK, run_of

SPECIAL = [(0.3, 1, 0), (-0.3, -1, 0), (0.5, 1, 0), (0.2, 0, 1), (0.6, 0, -2), (1, 0, 0), (-1, 0, 0), (0, 1, 1)]
SPECIAL += [(0, -1, 1), (1, 1, 0), (-1, 0, 1), (30, 1, 1), (0.1, 1, 1e-300), (3e99, 1e100, -1e100)]


def apart(f, g, on_line="mistake"):
    return learning.disagreement(np.array(f, float), np.array([g], float), -1, 1, on_line)[0]


@pytest.mark.parametrize(("low", "high"), [(-1, 1), (0, 10)])
def test_the_exact_area_agrees_with_sampling(low, high):
    generator = np.random.default_rng(0)
    lines = np.vstack([SPECIAL, generator.normal(size=(12, 3))])
    green = lines[:, :1] + lines[:, 1:] @ generator.uniform(low, high, (2, 60_000)) > 0
    for f, f_green in zip(lines, green, strict=True):
        sampled = (green != f_green).mean(axis=1)
        assert learning.disagreement(f, lines, low, high, "mistake") == pytest.approx(sampled, abs=0.008)


def test_areas_known_exactly():
    assert apart((0.1, 2, 3), (0.2, 4, 6)) == 0
    assert apart((0.1, 2, 3), (-0.1, -2, -3)) == pytest.approx(1)
    assert apart((0, 1, 0), (0, 1, 1)) == 0.25


@pytest.mark.parametrize(("on_line", "share"), [("mistake", 1), ("positive", 0.25), ("negative", 0.75)])
def test_zero_weights_predict_what_a_zero_score_does(on_line, share):
    assert apart((0.5, 1, 0), (0, 0, 0), on_line) == share


@pytest.mark.parametrize("on_line", ["mistake", "positive", "negative"])
@pytest.mark.parametrize("settings", [{"data": "and", "rate": 0.1}, {"points": 700, "noise": 0.1}])
def test_counting_in_floats_sees_the_ties_that_the_run_saw(on_line, settings):
    run = train(start="zero", on_line=on_line, max_updates=300, **settings)
    assert run.mistakes_on(run.setup.trained, run.weights).tolist() == run.errors.tolist()


def test_the_average_is_over_visits():
    run = run_of(TEXTBOOK)
    lasted = [2, 3, 3, 1, 2, 3, 3]
    assert run.averaged[-1] == pytest.approx(np.average(run.weights[1:], axis=0, weights=lasted))
    assert run.averaged[:2].tolist() == run.weights[:2].tolist()


def test_the_average_agrees_with_scikit_learn():
    # XOR from zero updates at every visit, so both stop at the same one.
    run = train(data="xor", start="zero", max_updates=12)
    model = SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=1, shuffle=False, average=True, tol=None, max_iter=3
    ).fit(run.points, run.labels)
    assert run.averaged[-1] == pytest.approx([*model.intercept_, *model.coef_[0]])


def test_without_passes_each_update_counts_once():
    run = run_of(TEXTBOOK, order="worst")
    assert run.averaged[-1] == pytest.approx(run.weights[1:].mean(axis=0))
