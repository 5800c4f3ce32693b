import random

import numpy as np
import pytest

from perceptron_viz import train
from perceptron_viz.core.orders import ORDERS
from perceptron_viz.core.theory import Cycle
from tests import oracle
from tests.oracle import awkward_rows, run_of

SCALES = {
    "plain": ((0, 0), 0),
    "tenths": ((-1, -1), 0),
    "lopsided": ((25, -25), 0),
    "tiny": ((-30, -30), 0),
    "extreme": ((-300, 90), 0),
    "timestamps": ((0, 0), 1_700_000_000_000),
}


@pytest.mark.parametrize("bias", ["learn", "fixed"])
@pytest.mark.parametrize("kind", SCALES)
def test_the_verdict_is_exact_and_its_witnesses_prove_it(kind, bias):
    chance, verdicts = random.Random(kind), set()
    for _ in range(50):
        rows = awkward_rows(chance, *SCALES[kind])
        theory = run_of(rows, bias=bias, max_updates=0).theory
        assert theory.separable == oracle.separable(rows, bias == "learn"), rows
        assert theory.separable_with_bias == oracle.separable(rows), rows
        if not theory.separable:
            assert (theory.margin, theory.bound) == (None, None)
            assert 1 <= len(theory.witnesses) <= 4
            assert not oracle.separable([rows[i] for i in theory.witnesses], not theory.separable_with_bias), rows
        verdicts.add(theory.separable)
    assert verdicts == {True, False}


def test_standardising_keeps_the_verdict():
    chance = random.Random(1)
    for _ in range(60):
        rows = awkward_rows(chance, *SCALES[chance.choice(["plain", "lopsided", "tiny", "timestamps"])])
        assert run_of(rows, scale="standard", max_updates=0).separable == oracle.separable(rows), rows


@pytest.mark.parametrize(
    ("rows", "bias", "separable"),
    [
        ([(0, 0, 1), (0.2, 0.6, 1), (0.1, 0.3, -1), (1, 0, -1)], "learn", False),
        ([(0, 0, 1), (0.2, 0.6, 1), (0.1, 0.29999999999999993, -1), (1, 0, -1)], "learn", True),
        ([(1, 1, 1), (2, 2, -1), (3, 3, 1)], "learn", False),
        ([(1, 2, 1), (1, 2, -1)], "learn", False),
        ([(0, 0, 1), (0, 0, 1)], "learn", True),
        ([(0, 0, 1), (0, 0, 1)], "fixed", False),
        ([(1, 1, -1), (2, 2, 1)], "fixed", False),
    ],
)
def test_close_calls(rows, bias, separable):
    assert run_of(rows, bias=bias, max_updates=3).separable is separable


def test_the_theorem_does_not_apply_to_a_bias_fixed_away_from_zero():
    run = train(data="and", bias="fixed", start="-1,0,0")
    assert (run.separable, run.radius, run.margin, run.bound) == (None,) * 4


def test_no_run_exceeds_its_bound():
    chance, checked = random.Random(2), 0
    for _ in range(250):
        bias, start = chance.choice(["learn", "fixed"]), [0, chance.randint(-20, 20), chance.randint(-20, 20)]
        run = run_of(
            awkward_rows(chance, chance.choice([(0, 0), (-1, -1), (0, -1)]), most=5),
            bias=bias,
            start=chance.choice(["zero", "random", start]),
            rate=chance.choice([1, 0.3, 7]),
            order=chance.choice(list(ORDERS)),
            on_line=chance.choice(["mistake", "positive", "negative"]),
            scale=chance.choice(["raw", "standard"]),
            max_updates=150,
        )
        if run.separable:
            checked += 1
            assert run.updates + (not run.converged) <= run.bound
            signed = np.column_stack([np.full(len(run.labels), bias == "learn"), run.scaled_points]).T * run.labels
            assert (run.theory.direction @ signed).min() == pytest.approx(run.margin)
            assert np.linalg.norm(run.theory.direction) == pytest.approx(1)
            assert np.linalg.norm(signed, axis=0).max() == pytest.approx(run.radius)
    assert checked > 100


def test_a_bound_can_be_met_exactly():
    run = run_of([(0.1, 0, 1), (0, 0.1, 1)], bias="fixed", rate=0.3)
    assert run.updates == run.bound == 2


def test_xor_repeats_every_four_updates():
    assert train(data="xor", start="zero").cycle == Cycle(0, 4)


@pytest.mark.parametrize("order", ["cycle", "first", "shuffle", "worst"])
def test_a_cycle_is_the_first_repeat_and_goes_on(order):
    chance, found = random.Random(order), 0
    for _ in range(40):
        run = run_of(awkward_rows(chance), order=order, start="random", max_updates=60)
        states = list(zip(map(tuple, run.weights[:-1].tolist()), run.picked.tolist(), strict=True))
        repeat = next((i for i, state in enumerate(states) if state in states[:i]), None)
        if repeat is None:
            assert run.cycle is None
        else:
            found += 1
            start = states.index(states[repeat])
            assert run.cycle == Cycle(start, repeat - start)
    assert found


def test_repeats_by_chance_or_by_hand_are_no_cycle():
    assert train(data="xor", order="random").cycle is None
    assert train(data="xor", start="zero", picks="1,2,3,4,1,2", max_updates=6).cycle is None
