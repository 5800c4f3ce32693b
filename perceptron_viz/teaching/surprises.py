"""Things often said that are false, each with the run that shows it. Every number comes from that run."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from perceptron_viz.core.arrays import Floats
from perceptron_viz.data.examples import from_rows
from perceptron_viz.links import Link
from perceptron_viz.teaching.chapters import ANATOMY
from perceptron_viz.teaching.parts import Figure, link, square
from perceptron_viz.training import Run, built_in
from perceptron_viz.view.numbers import shown, vector


@dataclass(frozen=True)
class Surprise:
    claim: str
    question: str
    predictions: tuple[str, ...]
    right: int
    truth: str
    figure: Figure


def _run(shown_link: Link) -> Run:
    return Run(shown_link.own or built_in(shown_link.settings), shown_link.settings)


def _at(shown_link: Link, step: int) -> Link:
    return replace(shown_link, view={"step": str(step)})


def _listed(numbers: Floats) -> str:
    return ", ".join(map(shown, numbers))


def _distance(weights: Floats, point: Floats) -> float:
    return abs(float(weights @ (1, *point))) / math.hypot(*weights[1:])


def _degrees(a: Floats, b: Floats) -> str:
    return f"{math.degrees(math.acos(np.clip(a @ b / math.hypot(*a) / math.hypot(*b), -1, 1))):.0f}°"


def one_update() -> Surprise:
    example = link(data="one-green", start=(-10, 0, 0))
    run = _run(example)
    scores = np.append(run.record.score_before, run.record.score_after[-1])
    return Surprise(
        "One update fixes the point",
        f"The weights are {vector(run.weights[0])}, so the green point {vector(run.points[0])} scores "
        f"{shown(scores[0])}. After one update on it, the point is…",
        ("right", "still wrong"),
        int(not run.record.fixed[0]),
        rf"An update moves the score the right way by exactly $\|\tilde{{\mathbf x}}\|^2$, here "
        rf"{shown(scores[1] - scores[0])}, "
        f"which may not be enough. The scores go {_listed(scores)}: it takes {run.updates} updates.",
        Figure(_at(example, 1), {"ranges": square(-1, 6)}),
    )


def distance() -> Surprise:
    example = link(from_rows(), start=(10, 3, 4))
    weights = _run(example).weights[0]
    b, length, away = shown(weights[0]), shown(math.hypot(*weights[1:])), shown(_distance(weights, np.zeros(2)))
    return Surprise(
        "The line is b from the origin",
        rf"With $\mathbf w$ = {vector(weights[1:])} and $b$ = {b}, how far is the line from the origin?",
        (b, length, away),
        2,
        rf"The distance is $|b| / \|\mathbf w\|$ = {b} / {length} = {away}. Doubling all three numbers "
        "doubles $b$, but gives the very same line.",
        Figure(example, ANATOMY | {"probe": [-4, 2]}),
    )


def error_count() -> Surprise:
    example = link(data="textbook", start="zero")
    run = _run(example)
    rises = (np.diff(run.errors) > 0).nonzero()[0] + 1
    return Surprise(
        "Every update lowers the error count",
        f"PLA runs on {len(run.labels)} points that a line can separate. Can an update leave *more* points wrong "
        f"than before?",
        ("no", "yes"),
        int(len(rises) > 0),
        f"After each update, the number wrong is {_listed(run.errors[1:].astype(float))}. It rises at update "
        f"{rises[0]}, "
        "because an update looks at one point and ignores the rest.",
        Figure(_at(example, int(rises[0])), {"tabs": ["progress"]}),
    )


def receding_line() -> Surprise:
    example = link(data="one-red", start=(10, 2, 2))
    run = _run(example)
    before, after = (_distance(weights, run.points[0]) for weights in run.weights[:2])
    return Surprise(
        "The line always moves towards the point",
        f"The weights are {vector(run.weights[0])}, and the red point {vector(run.points[0])} is on the wrong side, "
        f"{before:.2f} from the line. After one update, the line is…",
        ("closer to the point, or past it", "further from the point"),
        int(after > before),
        f"It is now {after:.2f} away. The score did improve, from {shown(run.record.score_before[0])} to "
        rf"{shown(run.record.score_after[0])}, but distance is score divided by $\|\mathbf w\|$, and $\mathbf w$ "
        rf"shrank faster.",
        Figure(_at(example, 1), {"ranges": square(-8, 3)}),
    )


def flat_angle() -> Surprise:
    example = link(data="one-green", start=(-10, 1, 1))
    run = _run(example)
    weights, point, score = run.weights[0], run.points[0], run.record.score_before[0]
    return Surprise(
        "The angle on the 2D plot decides",
        rf"With weights {vector(weights)}, $\mathbf w$ = {vector(weights[1:])} and the point {vector(point)} are "
        f"{_degrees(weights[1:], point)} apart. The line calls the point…",
        ("green", "red"),
        int(score < 0),
        f"Its score is {shown(score)}. The angle that decides includes the bias: it is the one between "
        rf"$\tilde{{\mathbf w}}$ and $\tilde{{\mathbf x}}$, which is {_degrees(weights, np.array([1, *point]))}.",
        Figure(_at(example, 1), {"ranges": square(-1, 7)}),
    )


def smaller_rate() -> Surprise:
    examples = [link(data="textbook", start=start, rate=rate) for start in ("zero", (0, -5, 0)) for rate in (1, 0.5)]
    whole, half, other_whole, other_half = map(_run, examples)
    return Surprise(
        "A smaller rate learns differently",
        rf"Some courses multiply each update by a learning rate $\eta$. From zero weights, with $\eta = 1$, a run "
        rf"takes "
        rf"{whole.updates} updates. With $\eta$ = {shown(half.settings.rate)} it takes…",
        ("fewer", "the same number", "more"),
        1 + int(np.sign(half.updates - whole.updates)),
        f"From zero, the rate only rescales the weights: they end at {vector(whole.weights[-1])} and "
        f"{vector(half.weights[-1])}, which are the same line. From another start it does matter: from "
        f"{vector(other_whole.weights[0])}, the two rates take {other_whole.updates} and {other_half.updates} updates.",
        Figure(
            _at(replace(examples[1], pinned=examples[0]), whole.updates),
            {"captions": [f"η = {shown(run.settings.rate)}" for run in (whole, half)]},
        ),
    )


def one_answer() -> Surprise:
    usual = link(data="textbook", start="zero")
    other = link(data="textbook", start="zero", picks=(1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3), pinned=usual)
    first, second = _run(usual), _run(other)
    return Surprise(
        "There is one answer",
        "Two students run PLA on the same points from the same start, but pick wrong points in a different "
        "order. Their final lines…",
        ("must be the same", "can differ"),
        int(np.cross(first.weights[-1], second.weights[-1]).any()),
        f"One ends at {vector(first.weights[-1])} and the other at {vector(second.weights[-1])}. "
        "Both are right about every point: PLA stops at whichever such line it reaches first.",
        Figure(_at(other, second.updates), {"captions": ["First student", "Second student"]}),
    )


def only_slow() -> Surprise:
    raw, standard = (
        link(data="far-pair", start="zero", scale=scale, max_updates=100_000) for scale in ("raw", "standard")
    )
    slow, quick = _run(raw), _run(standard)
    patience = raw.settings.max_updates // 10
    return Surprise(
        "Not finished means not separable",
        f"PLA has made {patience:,} updates on some points, and one is still wrong. Could a separating line exist?",
        ("no", "yes"),
        int(bool(slow.separable) and slow.updates > patience),
        f"These two points, {vector(slow.points[0])} and {vector(slow.points[1])}, take {slow.updates:,} updates, "
        f"because "
        f"the gap between them is tiny beside their distance from the origin. Once standardised (moved to the "
        f"origin and "
        f"rescaled), they take {quick.updates}.",
        Figure(_at(replace(raw, pinned=standard), slow.updates), {"captions": ["Standardised", "As typed"]}),
    )


# Built when opened, as one of them takes 40,000 updates.
SURPRISES: dict[str, Callable[[], Surprise]] = {
    make.__name__.replace("_", "-"): make
    for make in (one_update, distance, error_count, receding_line, flat_angle, smaller_rate, one_answer, only_slow)
}
