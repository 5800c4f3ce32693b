import numpy as np
import pytest

from perceptron_viz import InputError, Run, experiment, experiments
from perceptron_viz.core.orders import ORDERS
from perceptron_viz.experiments import Plan, carry_out
from perceptron_viz.training import built_in
from perceptron_viz.view.summary import summary


@pytest.mark.parametrize(("points", "median", "low", "high"), [(10, 5, 0.1027, 0.1144), (100, 60, 0.0126, 0.0144)])
def test_the_caltech_experiment(points, median, low, high):
    result = experiment(points=points)
    assert len(result.updates) == 1000
    assert result.converged.all()
    assert np.median(result.updates) == pytest.approx(median, rel=0.1)
    assert low < result.disagreement.mean() < high


@pytest.mark.parametrize(
    "settings",
    [
        *({"order": order, "points": 25} for order in ORDERS),
        {"points": 1},
        {"points": 2, "runs": 120},
        {"start": "random", "rate": 0.1, "margin": 0.2, "seed": 10**9},
        {"start": "0.123456789,1,-1", "rate": 1 / 3, "order": "worst", "on_line": "negative"},
        {"max_updates": 3, "on_line": "positive"},
        {"max_updates": 0},
    ],
    ids=str,
)
def test_every_run_reopens_as_the_same_run(settings):
    result = experiment(**{"runs": 15} | settings)
    for i in range(result.plan.runs):
        alone = result.plan.settings_of(i + 1)
        run = Run(built_in(alone), alone)
        assert (run.scale, run.updates, run.converged) == ("raw", result.updates[i], result.converged[i])
        assert run.disagreement[-1] == result.disagreement[i]
        if i < 3:
            assert result.margins_and_radii[i] == pytest.approx((run.margin, run.radius))


def test_grouping_changes_nothing_and_progress_rises_to_one(monkeypatch):
    plan, shares = Plan.given({"runs": 50}), []
    whole = carry_out(plan).to_dict()
    monkeypatch.setattr(experiments, "_POINTS_AT_ONCE", 70)
    assert carry_out(plan, shares.append).to_dict() == whole
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_capped_runs_are_never_passed_off_as_finished():
    result = experiment(points=100, runs=20, max_updates=2)
    assert f"{(~result.converged).sum()} runs hit the cap" in summary(result)
    assert "mean at least" in summary(result)


def test_the_usual_cap_gives_way_to_the_limit():
    assert Plan.given({"points": 50_000, "runs": 2}).settings.max_updates == 20_000


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"runs": 0}, "runs"),
        ({"runs": 10_001}, "runs"),
        ({"points": 10_001}, "Points × runs"),
        ({"points": 50_000, "runs": 1, "max_updates": 100_000}, "max-updates"),
        ({"noise": 0.1}, "noise"),
        ({"seed": 10**10}, "seed"),
    ],
)
def test_bad_requests_are_refused(settings, named):
    with pytest.raises(InputError, match=named):
        Plan.given(settings)
