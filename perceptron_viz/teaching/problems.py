"""Fresh whole-number problems that are short enough to work by hand."""

from dataclasses import replace
from itertools import count

import numpy as np

from perceptron_viz.core import chance
from perceptron_viz.core.exact import as_fraction
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.settings import OWN, Settings
from perceptron_viz.training import Run

FEWEST_UPDATES, MOST_UPDATES = 2, 6
_POINTS = 4


def after_picks(dataset: Dataset, settings: Settings, picks: tuple[int, ...], more: int = 0) -> Run:
    """The run as far as those picks, and `more` updates in the settings' own order."""
    return Run(dataset, replace(settings, picks=picks, max_updates=len(picks) + more))


def fresh_problem(conventions: Settings) -> tuple[Dataset, Settings]:
    """The seed's problem. Whichever wrong points are picked, it takes from two to six updates."""
    for attempt in count():
        draws = chance.uniform(conventions.seed, chance.Stream.PROBLEM, 2 * _POINTS + 3, 16 * attempt)[0]
        numbers = np.floor(draws * 7) - 3
        dataset = Dataset(numbers[3:].reshape(-1, 2), np.resize([1, -1], _POINTS))
        # In steps of the rate, so that a problem is as short at one rate as at another.
        start = [float(int(number) * as_fraction(conventions.rate)) for number in numbers[:3]]
        start[0] *= conventions.bias == "learn"
        typed = {"start": start} if conventions.start == "random" else {}
        settings = conventions.given({"data": OWN, "scale": "raw", **typed})
        distinct = len(np.unique(dataset.points, axis=0)) == _POINTS
        if distinct and any(start[1:]) and _is_short(dataset, settings, ()):
            return dataset, settings
    raise AssertionError("count() never ends")


def _is_short(dataset: Dataset, settings: Settings, picks: tuple[int, ...]) -> bool:
    run = after_picks(dataset, settings, picks)
    if run.converged or len(picks) == MOST_UPDATES:
        return run.converged and len(picks) >= FEWEST_UPDATES
    wrong = run.record.wrong(run.updates, _POINTS).tolist()
    return all(_is_short(dataset, settings, (*picks, place + 1)) for place in wrong)
