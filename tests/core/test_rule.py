import random

import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from perceptron_viz import InputError, train
from perceptron_viz.core import method
from perceptron_viz.core.batch import Batch, WideBatch
from perceptron_viz.core.orders import ORDERS
from tests import oracle
from tests.oracle import TEXTBOOK, awkward_rows, run_of


def any_method(chance, order):
    return {
        "order": order,
        "on_line": chance.choice(["mistake", "positive", "negative"]),
        "bias": chance.choice(["learn", "fixed"]),
        "rate": chance.choice([1, 1, 0.1, 0.3, 2.5, 1e-7, 1e9, 1 / 3]),
        "max_updates": chance.choice([0, 12, 25]),
    }


def any_start(chance):
    return chance.choice(["zero", "zero", "random", [chance.randint(-9, 9) / 10 for _ in range(3)]])


def oracle_run(run, points, settings, tie=0):
    # A random pick cannot be foretold, but the oracle checks that each one was a mistake.
    picks = run.picked.tolist() if settings["order"] == "random" else ()
    turns = run.setup.problem.turns()
    return oracle.pla(points, run.labels.tolist(), run.weights[0], **settings, picks=picks, turns=turns, tie=tie)


def batch_kind(run):
    problem = run.setup.problem
    return type(problem.method.begin(problem.grid, problem.labels[None], np.array([0]))[0])


@pytest.mark.parametrize("order", ORDERS)
def test_takes_the_path_of_exact_fractions_at_any_scale(order):
    chance, kinds = random.Random(order), set()
    for _ in range(150):
        exponent = chance.choice([0, -1, -2, chance.randint(-30, 30)])
        rows = awkward_rows(chance, (exponent, chance.choice([exponent, exponent, chance.randint(-30, 30)])))
        settings = any_method(chance, order)
        run = run_of(rows, start=any_start(chance), seed=chance.randrange(99), **settings)
        found = run.weights.tolist(), run.picked.tolist(), run.errors.tolist()
        assert found == oracle_run(run, oracle.augmented(rows), settings), (rows, run.settings)
        kinds.add(batch_kind(run))
    assert kinds == {Batch, WideBatch}


@pytest.mark.parametrize("order", ORDERS)
def test_takes_the_exact_path_on_standardised_points(order):
    chance = random.Random(order)
    for _ in range(50):
        exponents = chance.randint(-30, 30), chance.randint(-2, 2)
        rows = awkward_rows(chance, exponents, chance.choice([0, 1_700_000_000]), most=5)
        settings = any_method(chance, order)
        run = run_of(rows, scale="standard", start=any_start(chance), **settings)
        weights, picked, errors = oracle_run(run, oracle.standardised(rows), settings, tie=1e-150)
        assert (run.picked.tolist(), run.errors.tolist()) == (picked, errors), (rows, run.settings)
        np.testing.assert_allclose(run.weights, weights, rtol=1e-12, atol=1e-15)


def test_a_tie_between_standardised_columns_is_kept():
    # The standard deviations are irrational, and the second is 3 times the first: (1, 3) scores exactly 0.
    half = [(1, 3), (1, 2), (1, 1), (1, 0), (0, 4), (0, 2), (0, 1), (0, 1)]
    for at_origin in range(1, 9):
        rows = [(side * x1, side * x2, 1) for side in (1, -1) for x1, x2 in half] + [(0, 0, 1)] * at_origin
        run = run_of(rows, scale="standard", start="0,1,-1", picks=[1], max_updates=1)
        assert run.record.score_before[0] == 0


@pytest.mark.parametrize("order", ORDERS)
def test_both_kinds_of_batch_agree(order, monkeypatch):
    settings = {"points": 40, "noise": 0.1, "order": order, "max_updates": 150}
    narrow = train(**settings)
    assert batch_kind(narrow) is Batch
    monkeypatch.setattr(method, "Batch", WideBatch)
    assert train(**settings).to_dict() == narrow.to_dict()


def test_seventeen_digit_points_and_the_ends_of_floating_point():
    chance = random.Random(0)
    for size in (1, 1e99, 1e-300):
        rows = [(chance.uniform(-1, 1) * size, chance.uniform(-1, 1), chance.choice([1, -1])) for _ in range(9)]
        settings = {"order": "worst", "on_line": "mistake", "bias": "learn", "rate": 0.1, "max_updates": 30}
        run = run_of(rows, **settings)
        assert run.weights.tolist() == oracle_run(run, oracle.augmented(rows), settings)[0]


@pytest.mark.parametrize("bias", ["learn", "fixed"])
def test_agrees_with_scikit_learn(bias):
    for seed in range(8):
        generator = np.random.default_rng(seed)
        points = generator.normal(size=(30, 2))
        sides = points @ generator.normal(size=2) + 0.3 * (bias == "learn")
        points, labels = points[abs(sides) > 0.1], np.sign(sides[abs(sides) > 0.1])
        run = train(points, labels, start="zero", scale="raw", bias=bias, rate=0.5, max_updates=10_000)
        model = Perceptron(shuffle=False, tol=None, eta0=0.5, max_iter=2000, fit_intercept=bias == "learn")
        model.fit(points, labels)
        assert run.converged
        assert run.weights[-1] == pytest.approx([*model.intercept_, *model.coef_[0]])


@pytest.mark.parametrize("order", ORDERS)
def test_a_cycle_is_copied_as_it_would_have_been_stepped(order, monkeypatch):
    def records():
        chance = random.Random(order)
        for _ in range(25):
            rows, settings = awkward_rows(chance), any_method(chance, order) | {"max_updates": chance.randint(16, 90)}
            picks = run_of(rows, **settings | {"order": "random"}).picked[: chance.choice([0, 0, 9, 20])]
            record = run_of(rows, picks=picks, **settings).record
            yield {name: array.tolist() for name, array in vars(record).items()}

    copied = list(records())
    monkeypatch.setattr("perceptron_viz.core.record._FIRST_LOOK_FOR_A_REPEAT", 10**9)
    assert copied == list(records())


def test_random_picks_are_even():
    rows = [(1, 0, 1), (2, 0, 1), (-1, 0, 1), (3, 0, 1)]
    firsts = [run_of(rows, start="0,-1,0", order="random", seed=seed, max_updates=1).picked[0] for seed in range(300)]
    assert np.bincount(firsts).tolist() == pytest.approx([0, 100, 100, 0, 100], rel=0.25)


def test_the_order_takes_over_after_the_picks():
    assert run_of(TEXTBOOK, picks="2").picked.tolist()[:2] == [2, 3]


@pytest.mark.parametrize("picks", ["1,2", "4", "1,3,3,3,1,3,3,3"])
def test_a_pick_must_be_a_mistake(picks):
    with pytest.raises(InputError, match="picks"):
        run_of(TEXTBOOK, picks=picks)


def test_lists_the_misclassified_points():
    run = run_of(TEXTBOOK)
    assert [run.record.wrong(step, 3).tolist() for step in (0, 1, 4, 7)] == [[0, 1, 2], [2], [0, 1], []]
