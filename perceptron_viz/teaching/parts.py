"""What chapters and surprises are made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.links import Link
from perceptron_viz.settings import OWN, Settings


def link(own: Dataset | None = None, view: str = "", pinned: Link | None = None, **settings: object) -> Link:
    """`view` is written as in an address, such as "step=1&tab=progress"."""
    shown = dict(pair.split("=") for pair in view.split("&") if pair)
    return Link(Settings().given(settings | ({"data": OWN} if own else {})), own, shown, pinned)


def square(low: float, high: float) -> list[list[float]]:
    return [[low, high], [low, high]]


@dataclass(frozen=True)
class Figure:
    """A run, and the options of the player that shows it (see web/player.js)."""

    link: Link
    options: Mapping[str, object] = field(default_factory=dict)
    label: str = ""


@dataclass(frozen=True)
class Answer:
    text: str
    explanation: str
    right: bool = False


@dataclass(frozen=True)
class Question:
    text: str
    answers: tuple[Answer, ...]
