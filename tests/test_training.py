import json

import numpy as np
import pytest

from perceptron_viz import InputError, train
from perceptron_viz.core.orders import ORDERS
from tests.oracle import run_of


@pytest.mark.parametrize("scale", ["auto", "raw", "standard"])
def test_held_out_points_touch_neither_training_nor_scaling(scale):
    sample = train(30, noise=0.1)
    rows = np.column_stack([sample.points, sample.labels])
    settings = {"scale": scale, "start": "random", "max_updates": 50}
    run = run_of(rows, hold_out=0.3, **settings)
    held, trained = run.setup.held_out, run.setup.trained
    assert len(held) == 9
    rows[held] *= (1e6, -1e3, -1)
    for other in (run_of(rows, hold_out=0.3, **settings), run_of(rows[trained], **settings)):
        assert other.weights.tolist() == run.weights.tolist()
        assert (other.scale, other.radius, other.errors.tolist()) == (run.scale, run.radius, run.errors.tolist())
    assert not set(run.picked - 1) & set(held)


def test_held_out_errors_count_the_held_out_points():
    run = train(50, hold_out=0.4)
    held = run.setup.held_out
    margins = (run.weights[:, :1] + run.weights[:, 1:] @ run.points[held].T) * run.labels[held]
    assert run.held_out_errors.tolist() == (margins.round(9) <= 0).sum(axis=1).tolist()


def test_picks_keep_their_numbers_beside_a_hold_out():
    assert train(hold_out=0.2, seed=3, start="zero", picks=[7]).picked[0] == 7
    with pytest.raises(InputError, match="held out"):
        train(hold_out=0.2, seed=3, start="zero", picks=[6])


@pytest.mark.parametrize("order", ORDERS)
def test_a_blank_plane(order):
    run = run_of([], order=order, start="random", scale="standard", hold_out=0.5)
    assert (run.updates, run.converged, run.separable, run.cycle) == (0, True, None, None)
    assert run.mistakes_on(run.setup.trained, run.averaged).tolist() == [0]
    json.dumps(run.to_dict(), allow_nan=False)


def test_a_column_too_narrow_to_standardise_is_refused():
    with pytest.raises(InputError, match="scale to raw"):
        run_of([(0, 0, 1), (1e-300, 1, -1)], scale="standard")


@pytest.mark.parametrize(("size", "scale"), [(5e-324, "raw"), (1e99, "raw"), (1e-149, "standard"), (1e99, "standard")])
def test_every_number_stays_finite(size, scale):
    rows = [(size, 0, 1), (3 * size, size, -1), (0, 2 * size, 1)]
    for settings in ({"rate": 1e12, "start": "1e100,-1e100,1e100"}, {"rate": 1e-12}, {"start": "5e-324,0,1"}):
        json.dumps(run_of(rows, scale=scale, max_updates=20, **settings).to_dict(), allow_nan=False)


def test_the_pocket_is_the_first_of_the_best():
    run = train(data="xor", start="zero", max_updates=20)
    assert (run.pocket, run.converged, run.ending) == (1, False, "stopped at the limit of 20 updates")


def test_a_run_that_ends_on_its_last_allowed_update_has_converged():
    assert train(data="textbook", start="zero", max_updates=7).converged


def test_disagreement_is_measured_in_the_original_units():
    run = train(500, data="bank", scale="standard", margin=0)
    assert run.disagreement[-1] < 0.02
    assert train(data="xor").disagreement is None


def test_one_iris_axis_may_take_the_others_usual_column():
    assert train(data="iris", x1="petal_length").dataset.names == ("petal length (cm)", "sepal length (cm)")
