"""The table of updates, as rows of text."""

from collections.abc import Iterator

import numpy as np

from perceptron_viz.core import learning
from perceptron_viz.core.errors import InputError
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import plain

MAX_VISITS = 200_000
Rows = list[list[str]]


def update_rows(run: Run, digits: int) -> Rows:
    """The header, the start, and a row for each update."""
    points = _point_cells(run, digits)
    weights = _weight_cells(run, digits)
    rows = [["update", "point", *run.dataset.names, "y", "score before", "b", "w₁", "w₂", "score after", "mistakes"]]
    errors = list(map(str, run.errors.tolist()))
    rows.append(["0", "", "", "", "", "", *weights[0], "", errors[0]])
    scores = zip(run.picked.tolist(), run.record.score_before.tolist(), run.record.score_after.tolist(), strict=True)
    for step, (number, before, after) in enumerate(scores, 1):
        cells = [plain(before, digits), *weights[step], plain(after, digits)]
        rows.append([str(step), *points[number - 1], *cells, errors[step]])
    return rows


def visit_rows(run: Run, digits: int) -> Rows:
    """A row for every point looked at, pass by pass, whether or not it changed anything."""
    if run.settings.order in ("random", "worst"):
        raise InputError(f"With order={run.settings.order} there are no passes to list. Use cycle, first or shuffle.")
    points, weights = _point_cells(run, digits, run.setup.trained.tolist()), _weight_cells(run, digits)
    rows = [["pass", "point", *run.dataset.names, "y", "score", "update", "b", "w₁", "w₂"]]
    rows.append(["", "", "", "", "", "", "0", *weights[0]])
    for step, passes, places in _visits(run):
        if len(rows) + len(places) > MAX_VISITS:
            raise InputError(f"That run makes over {MAX_VISITS:,} visits. Lower max-updates, or list only updates.")
        scores = learning.scores(run.weights[step : step + 1], run.scaled_points[places])[0].tolist()
        for number, place, score in zip(passes, places, scores, strict=True):
            rows.append([str(number), *points[place], plain(score, digits), "", *weights[step]])
        if step < run.updates:
            rows[-1][-5:] = [plain(run.record.score_before[step], digits), str(step + 1), *weights[step + 1]]
    return rows


def _visits(run: Run) -> Iterator[tuple[int, list[int], list[int]]]:
    """For each entry of the weights, the pass and the point of every visit made with it."""
    size, turns = len(run.setup.trained), run.setup.problem.turns()
    restarts = turns is None
    turns = np.arange(size) if turns is None else turns
    in_turn = run.setup.trained[turns.argsort()]
    clock = 0  # visits so far, counting every pass as whole
    for step in range(run.updates + (run.converged and size > 0)):
        next_pass = -(-clock // size) * size
        clock = next_pass if restarts else clock
        if step == run.updates:
            end = next_pass + size - 1  # textbooks end with a whole pass that changes nothing
        else:
            end = clock + (int(turns[run.record.picked[step]]) - clock) % size
        ticks = np.arange(end if step < min(len(run.settings.picks), run.updates) else clock, end + 1)
        yield step, (ticks // size + 1).tolist(), in_turn[ticks % size].tolist()
        clock = end + 1


def _point_cells(run: Run, digits: int, places: list[int] | None = None) -> dict[int, list[str]]:
    """In the units of the weights, so that each row adds up."""
    return {
        place: [str(place + 1), *(plain(x, digits) for x in run.scaled_points[place]), str(run.labels[place])]
        for place in places or set((run.picked - 1).tolist())
    }


def _weight_cells(run: Run, digits: int) -> Rows:
    return [[plain(weight, digits) for weight in row] for row in run.weights.tolist()]
