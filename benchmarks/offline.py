"""Timings that need no browser, each beside its reference: many runs, and the command line."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from sklearn.linear_model import Perceptron

import perceptron_viz
from benchmarks.report import Row, faster, within

Timing = tuple[str, float, float]  # the work, and the medians for us and for the reference
RUNS = 1000
_SEEDS = 5
_LAUNCHES = 7
_MAX_EPOCHS = 100_000
# What the installed `perceptron-viz` script does, without depending on PATH.
_COMMAND = "import sys; from perceptron_viz.cli import main; sys.exit(main())"


def rows() -> list[Row]:
    return [
        faster(*_many_runs(100), 20),
        faster(*_many_runs(1000), 3),
        within(*_command_line(), 1.5, "importing NumPy and SciPy’s optimiser"),
    ]


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _side_by_side(name: str, ours: Callable[[int], object], reference: Callable[[int], object], times: int) -> Timing:
    seeds = random.sample(range(10**9), times)
    pairs = [(_milliseconds(partial(ours, seed)), _milliseconds(partial(reference, seed))) for seed in seeds]
    return name, median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def _many_runs(points: int) -> Timing:
    return _side_by_side(
        f"{RUNS:,} runs at N = {points:,}",
        lambda seed: perceptron_viz.experiment(points=points, runs=RUNS, seed=seed),
        partial(_scikit_learn_loop, points),
        _SEEDS,
    )


def _scikit_learn_loop(size: int, seed: int) -> None:
    """The same experiment with a `Perceptron` for each sample, its epochs raised until it fits."""
    generator = np.random.default_rng(seed)
    for _ in range(RUNS):
        (x1, y1), (x2, y2) = generator.uniform(-1, 1, (2, 2))
        points = generator.uniform(-1, 1, (size, 2))
        labels = np.sign(points @ (y1 - y2, x2 - x1) + x1 * y2 - x2 * y1)
        epochs = 10
        while np.ptp(labels) and epochs <= _MAX_EPOCHS:  # scikit-learn refuses a single class
            model = Perceptron(max_iter=epochs, tol=None, random_state=seed).fit(points, labels)
            if (model.predict(points) == labels).all():
                break
            epochs *= 4


def _command_line() -> Timing:
    def python(*arguments: str) -> None:
        subprocess.run([sys.executable, "-c", *arguments], check=True, capture_output=True)

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "points.csv")
        sample = perceptron_viz.train(seed=random.randrange(10**9))
        table = np.column_stack([sample.points, sample.labels])
        np.savetxt(file, table, "%g", ",", header="x1,x2,label", comments="")
        # JSON is the slowest format, as it reports the margin.
        return _side_by_side(
            "perceptron-viz run on a small file",
            lambda seed: python(_COMMAND, "run", str(file), "--seed", str(seed), "--format", "json"),
            lambda seed: python("import numpy, scipy.optimize"),
            _LAUNCHES,
        )
