"""From settings and points to a finished run."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from perceptron_viz.core import chance, learning
from perceptron_viz.core.arrays import Bools, Floats, Ints
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.exact import Grid
from perceptron_viz.core.record import Problem, Record
from perceptron_viz.core.theory import Cycle, Theory, analyse, find_cycle
from perceptron_viz.data import examples, tables
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.generators import GENERATORS, Sample
from perceptron_viz.data.scaling import Scaling, is_hand_sized
from perceptron_viz.settings import COLUMN_SETTINGS, OWN, Settings, key


def column_settings(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in COLUMN_SETTINGS}


def built_in(settings: Settings) -> Dataset:
    """The points that the `data` setting names."""
    if settings.data in GENERATORS:
        return GENERATORS[settings.data](Sample(settings.points, settings.seed, settings.margin, settings.noise))
    if settings.data == OWN:
        raise InputError("data=own stands for your own points, but none were given. Give a file of them.")
    return examples.iris(**column_settings(settings)) if settings.data == "iris" else examples.EXAMPLES[settings.data]


def check_source(settings: Settings, given: Mapping[str, object], own: bool) -> list[str]:
    """Refuse settings that name other points than those in use, and remark on any that have no effect."""
    named = [key(name) for name, value in given.items() if value is not None]
    if own and "data" in named and settings.data != OWN:
        raise InputError(f"data={settings.data} names built-in points, but you gave your own too. Leave one out.")
    if not own and settings.data != OWN:
        for name in ("sheet", *(() if settings.data == "iris" else COLUMN_SETTINGS)):
            if name in named:
                raise InputError(
                    f"{name} chooses from a table of your own, but none was given. Give one, or no {name}."
                )
    if own or settings.data not in GENERATORS:
        unused = (name for name in ("points", "margin", "noise") if name in named)
        return [f"{name} is ignored: it applies only to generated points." for name in unused]
    return []


def from_table(table: tables.Table, settings: Settings) -> Dataset:
    return tables.to_dataset(table, tables.choose(table, **column_settings(settings)))


@dataclass(frozen=True, eq=False)
class Setup:
    """What PLA is given: the training points, scaled."""

    trained: Ints  # places in the data set
    held_out: Ints
    scale: str
    scaling: Scaling
    problem: Problem


def _kept_back(size: int, settings: Settings) -> Bools:
    if not settings.hold_out or size < 2:
        return np.zeros(size, bool)
    count = min(max(round(settings.hold_out * size), 1), size - 1)
    return chance.permutation(settings.seed, chance.Stream.HOLD_OUT, size)[0] < count


def set_up(dataset: Dataset, settings: Settings) -> Setup:
    size = len(dataset.labels)
    kept_back = _kept_back(size, settings)
    trained = (~kept_back).nonzero()[0]
    points = dataset.points[trained]

    scale, scaling, grid = scale_for(dataset, settings), Scaling.none(), Grid.of(points[None])
    if scale == "standard":
        scaling, grid = Scaling.standard(points), grid.standardised()
    for pick in settings.picks:
        if pick > size:
            raise InputError(f"picks names point {pick}, but there are only {size:,} points.")
        if kept_back[pick - 1]:
            raise InputError(f"picks names point {pick}, which is held out for testing.")
    picks = tuple(trained.searchsorted(np.array(settings.picks) - 1).tolist())
    problem = Problem(grid, dataset.labels[trained], trained + 1, settings.method(len(trained), picks), settings.seed)
    return Setup(trained, kept_back.nonzero()[0], scale, scaling, problem)


def scale_for(dataset: Dataset, settings: Settings) -> str:
    """`raw` or `standard`, going by the training points alone."""
    points = dataset.points[~_kept_back(len(dataset.labels), settings)]
    if not len(points):
        return "raw"
    if settings.scale != "auto":
        return settings.scale
    homework = settings.course or settings.bias == "fixed" or not isinstance(settings.start, str)
    # A few generated points may happen to lie close together, but their square is hand-sized.
    generated = dataset.target is not None and np.abs(points).max() <= dataset.target.high
    return "raw" if homework or generated or is_hand_sized(points) else "standard"


class Run:
    """A recorded run of PLA. Weights are [b, w1, w2], at the start and after each update."""

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.dataset, self.settings = dataset, settings
        self.setup = set_up(dataset, settings)
        self.record: Record = self.setup.problem.record()
        self.points: Floats = dataset.points
        self.labels: Ints = dataset.labels
        self.scale = self.setup.scale
        self.weights: Floats = self.record.weights
        self.picked: Ints = self.setup.problem.numbers[self.record.picked]  # 1-based
        self.errors: Ints = self.record.errors
        self.converged = self.record.converged
        self.updates = len(self.picked)
        self.pocket = int(self.errors.argmin())

    def __repr__(self) -> str:
        return f"<Run: {self.ending}>"

    @property
    def ending(self) -> str:
        updates = f"{self.updates:,} update{'s' * (self.updates != 1)}"
        return f"converged after {updates}" if self.converged else f"stopped at the limit of {updates}"

    @cached_property
    def scaled_points(self) -> Floats:
        """The points in the units of the weights."""
        return self.setup.scaling.apply(self.points)

    @cached_property
    def theory(self) -> Theory:
        if not len(self.labels):
            return Theory(None, True, [])
        return analyse(self.setup.problem, self.weights[0])

    @property
    def separable(self) -> bool | None:
        return self.theory.separable

    @property
    def radius(self) -> float | None:
        return self.theory.radius

    @property
    def margin(self) -> float | None:
        return self.theory.margin

    @property
    def bound(self) -> float | None:
        return self.theory.bound

    @cached_property
    def cycle(self) -> Cycle | None:
        return find_cycle(self.setup.problem, self.record)

    @cached_property
    def averaged(self) -> Floats:
        return learning.averaged(self.weights, self.record.picked, self.setup.problem.turns(), self.converged)

    def mistakes_on(self, places: Ints, weights: Floats) -> Ints:
        """How many of those points each row of weights gets wrong."""
        points, labels = self.scaled_points[places], self.labels[places]
        return learning.count_mistakes(weights, points, labels, self.settings.on_line)

    @cached_property
    def held_out_errors(self) -> Ints | None:
        return self.mistakes_on(self.setup.held_out, self.weights) if len(self.setup.held_out) else None

    @cached_property
    def disagreement(self) -> Floats | None:
        """P[f ≠ g] for each entry of the weights, where the target f is known."""
        target = self.dataset.target
        if target is None:
            return None
        lines = self.setup.scaling.in_original_units(self.weights)
        return learning.disagreement(np.array(target.weights), lines, target.low, target.high, self.settings.on_line)

    def to_dict(self) -> dict[str, Any]:
        """What `perceptron-viz run --format json` prints."""
        arrays = ("points", "labels", "weights", "picked", "errors")
        values = ("scale", "converged", "separable", "radius", "margin", "bound", "pocket")
        held_out_errors = self.held_out_errors
        return {
            **{name: getattr(self, name).tolist() for name in arrays},
            **{name: getattr(self, name) for name in values},
            "skipped_rows": len(self.dataset.skipped_rows),
            "final_in_original_units": self.setup.scaling.in_original_units(self.weights[-1]).tolist(),
            "held_out": (self.setup.held_out + 1).tolist(),
            "held_out_errors": None if held_out_errors is None else held_out_errors.tolist(),
        }
