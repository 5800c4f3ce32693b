"""PLA on many fresh samples. By default this is the Caltech Learning From Data experiment."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from perceptron_viz.core import learning, limits, many
from perceptron_viz.core.arrays import Bools, Floats, Ints
from perceptron_viz.core.errors import InputError
from perceptron_viz.data.generators import uniform_samples
from perceptron_viz.settings import Number, Settings, key, public, read_as, refuse_unknown

DEFAULTS = Settings(
    data="uniform", points=10, seed=0, margin=0.0, start="zero", order="random", max_updates=limits.MAX_UPDATES
)
DEFAULT_RUNS = 1000
RUNS = Number(1, limits.MAX_RUNS, whole=True)
SEED = Number(0, 10**9, whole=True)
NAMES = ("points", "seed", "margin", "start", "rate", "order", "on_line", "max_updates")

# Each group waits for its slowest run, so groups are as large as memory comfortably allows.
_POINTS_AT_ONCE = 500_000


@dataclass(frozen=True)
class Plan:
    settings: Settings
    runs: int

    @classmethod
    def given(cls, values: Mapping[str, object]) -> "Plan":
        given = {key(name): value for name, value in values.items() if value is not None}
        runs = read_as("runs", RUNS, given.pop("runs", DEFAULT_RUNS))
        refuse_unknown(map(public, given), ("runs", *NAMES), "An experiment has")
        read_as("seed", SEED, given.get("seed", 0))
        settings = DEFAULTS.given(given)
        if "max_updates" not in given:  # the usual cap is past the limit for large samples
            most = limits.MAX_POINTS_TIMES_UPDATES // settings.points
            settings = replace(settings, max_updates=min(settings.max_updates, most))
        if settings.points * runs > limits.MAX_POINTS_TIMES_RUNS:
            raise InputError(
                f"Points × runs may be at most {limits.MAX_POINTS_TIMES_RUNS:,}. For {settings.points:,} points, "
                f"set runs to {limits.MAX_POINTS_TIMES_RUNS // settings.points:,} or less."
            )
        settings.method(settings.points)
        return cls(settings, runs)

    @property
    def seeds(self) -> Ints:
        return self.settings.seed * limits.MAX_RUNS + np.arange(1, self.runs + 1)

    def settings_of(self, number: int) -> Settings:
        """The settings that repeat run `number` (1-based) alone."""
        number = read_as("run", Number(1, self.runs, whole=True), number)
        return replace(self.settings, seed=int(self.seeds[number - 1]))

    def samples(self) -> Iterator[tuple[Ints, Floats, Ints, Floats]]:
        """Seeds, points, labels and targets, a group of runs at a time."""
        groups = min(self.runs, -(-self.runs * self.settings.points // _POINTS_AT_ONCE))
        for seeds in np.array_split(self.seeds, groups):
            yield seeds, *uniform_samples(seeds, self.settings.points, self.settings.margin)


@dataclass(frozen=True, eq=False)
class Experiment:
    """An entry for each run. A run that has not converged stopped at the cap."""

    plan: Plan
    updates: Ints
    converged: Bools
    disagreement: Floats

    @cached_property
    def margins_and_radii(self) -> Floats:
        """γ and R of each run's sample."""
        pairs = (pair for _, points, labels, _ in self.plan.samples() for pair in zip(points, labels, strict=True))
        return np.array([many.margin_and_radius(*pair) for pair in pairs])

    def to_dict(self) -> dict[str, list[float]]:
        """What `perceptron-viz experiment --format json` prints."""
        columns = {name: getattr(self, name).tolist() for name in ("updates", "converged", "disagreement")}
        return {**columns, "seed": self.plan.seeds.tolist()}


def carry_out(plan: Plan, progress: Callable[[float], None] = lambda share: None) -> Experiment:
    settings = plan.settings
    method = settings.method(settings.points)
    parts, done = [], 0

    def report(ended: int) -> None:
        progress((done + ended) / plan.runs)

    for seeds, points, labels, targets in plan.samples():
        ends = many.run_together(points, labels, seeds, method, report)
        apart = learning.disagreement(targets, ends.weights, -1, 1, settings.on_line)
        parts.append((ends.updates, ends.converged, apart))
        done += len(seeds)
        report(0)
    updates, converged, disagreement = map(np.concatenate, zip(*parts, strict=True))
    return Experiment(plan, updates, converged, disagreement)
