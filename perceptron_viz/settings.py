"""Every setting's name, default and limit. Flags, links, widgets and keywords all derive from here."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, get_args

from perceptron_viz.core import limits
from perceptron_viz.core.errors import InputError
from perceptron_viz.core.method import Method, Weights
from perceptron_viz.core.orders import ORDERS
from perceptron_viz.core.rule import OnLine
from perceptron_viz.data.examples import EXAMPLES
from perceptron_viz.data.generators import GENERATORS

OWN = "own"  # the value of `data` for uploaded, pasted or drawn points


def _typed(value: object) -> str:
    return str(value).strip().replace("−", "-")


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    whole: bool = False

    def __str__(self) -> str:
        ends = (f"{end:,.0f}" if self.whole else f"{end:g}" for end in (self.low, self.high))
        return "a {}number from {} to {}".format("whole " * self.whole, *ends)

    def read(self, value: object) -> float:
        text = _typed(value)
        if self.whole and re.fullmatch(r"\d{1,3}(,\d{3})+", text):
            text = text.replace(",", "")
        number = float(text)
        if not self.low <= number <= self.high or (self.whole and number % 1):
            raise ValueError
        return int(number) if self.whole else number + 0.0


@dataclass(frozen=True)
class OneOf:
    options: tuple[str, ...]

    def __str__(self) -> str:
        return "one of " + ", ".join(self.options)

    def read(self, value: object) -> str:
        return self.options[self.options.index(_typed(value).lower())]


@dataclass(frozen=True)
class Form:
    description: str
    read: Callable[[Any], Any]

    def __str__(self) -> str:
        return self.description


def _items(value: object) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    listed = _typed(value).strip("[]() ")
    return list(re.split(r"\s*[,;]\s*|\s+", listed)) if listed else []


def _read_start(value: object) -> str | Weights:
    if isinstance(value, str) and value.strip().lower() in ("random", "zero"):
        return value.strip().lower()
    b, w1, w2 = map(Number(-limits.MAX_MAGNITUDE, limits.MAX_MAGNITUDE).read, _items(value))
    return b, w1, w2


def _read_picks(value: object) -> tuple[int, ...]:
    return tuple(int(Number(1, math.inf, whole=True).read(item)) for item in _items(value))


COURSES: dict[str, dict[str, str]] = {
    name: {"on_line": on_line, "bias": bias, "start": "zero", "order": order}
    for name, on_line, bias, order in [
        ("learning-from-data", "mistake", "learn", "random"),
        ("ml-foundations", "negative", "learn", "cycle"),
        ("li-hang", "mistake", "learn", "first"),
        ("mit-origin", "mistake", "fixed", "cycle"),
        ("cmu-origin", "positive", "fixed", "cycle"),
        ("hagan", "positive", "learn", "cycle"),
    ]
}


@dataclass(frozen=True)
class Setting:
    kind: Number | OneOf | Form
    help: str


def _setting(default: object, kind: Number | OneOf | Form, help: str) -> Any:
    return field(default=default, metadata={"setting": Setting(kind, help)})


_TEXT = Form("text", str)
_START = Form("random, zero, or three finite numbers b,w1,w2", _read_start)
_PICKS = Form("a list of point numbers such as 1,3,3", _read_picks)
_SOURCES = OneOf((*GENERATORS, "iris", *EXAMPLES, OWN))


@dataclass(frozen=True)
class Settings:
    data: str = _setting("random", _SOURCES, "the points to use when there is no file")
    points: int = _setting(20, Number(1, limits.MAX_POINTS, whole=True), "how many points to generate")
    seed: int = _setting(50, Number(0, 10**15, whole=True), "fixes the sample and every random choice")
    margin: float = _setting(0.05, Number(0, 0.5), "the gap on each side of the target line")
    noise: float = _setting(0.0, Number(0, 0.5), "the share of labels to flip")
    x1: str | None = _setting(None, _TEXT, "the column for the horizontal axis, by name or number")
    x2: str | None = _setting(None, _TEXT, "the column for the vertical axis, by name or number")
    label: str | None = _setting(None, _TEXT, "the column of labels, by name or number")
    positive: str | None = _setting(None, _TEXT, "the label that is +1; alone, against all the rest")
    negative: str | None = _setting(None, _TEXT, "the label that is -1; other classes are left out")
    sheet: str | None = _setting(None, _TEXT, "a workbook's sheet, by name or number")
    scale: str = _setting("auto", OneOf(("auto", "raw", "standard")), "whether to standardise the columns")
    hold_out: float = _setting(0.0, Number(0, 0.9), "the share of points kept back for testing")
    start: Literal["random", "zero"] | Weights = _setting("random", _START, "the first weights")  # noqa: RUF009
    rate: float = _setting(1.0, Number(1e-12, 1e12), "the learning rate")
    order: str = _setting("cycle", OneOf(tuple(ORDERS)), "how the next misclassified point is picked")
    picks: tuple[int, ...] = _setting((), _PICKS, "the points to use first")
    on_line: OnLine = _setting("mistake", OneOf(get_args(OnLine)), "what a score of exactly 0 means")  # noqa: RUF009
    bias: str = _setting("learn", OneOf(("learn", "fixed")), "whether updates change b")
    max_updates: int = _setting(1000, Number(0, limits.MAX_UPDATES, whole=True), "when to give up")
    course: str | None = _setting(None, OneOf(tuple(COURSES)), "a course's conventions; other settings win")

    def given(self, values: Mapping[str, object]) -> "Settings":
        """With these values, typed or as Python objects, on top of their course's."""
        read = {key(name): read_setting(name, value) for name, value in values.items() if value is not None}
        preset: dict[str, Any] = COURSES.get(read.get("course", ""), {})
        return replace(self, **(preset | read))

    def changes(self) -> dict[str, str]:
        """The shortest list of names and typed values that gives these settings."""
        usual = Settings().given({"course": self.course})
        differing = (name for name in SETTINGS if name == "course" or getattr(self, name) != getattr(usual, name))
        return {public(name): as_text(value) for name in differing if (value := getattr(self, name)) is not None}

    def method(self, size: int, picks: tuple[int, ...] = ()) -> Method:
        """How to run PLA on that many points, with `picks` as places among them."""
        if size * self.max_updates > limits.MAX_POINTS_TIMES_UPDATES:
            raise InputError(
                f"Points × max-updates may be at most {limits.MAX_POINTS_TIMES_UPDATES:,}. "
                f"For {size:,} points, set max-updates to {limits.MAX_POINTS_TIMES_UPDATES // size:,} or less."
            )
        start = None if self.start == "random" else (0.0, 0.0, 0.0) if self.start == "zero" else self.start
        return Method(start, self.rate, self.order, self.on_line, self.bias == "learn", self.max_updates, picks)


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}
COLUMN_SETTINGS = ("x1", "x2", "label", "positive", "negative")


def key(name: str) -> str:
    return name.replace("-", "_")


def public(name: str) -> str:
    return name.replace("_", "-")


def read_as(name: str, kind: Number | OneOf | Form, value: object) -> Any:
    try:
        return kind.read(value)
    except (ValueError, TypeError):
        raise InputError(f"{public(name)} must be {kind}, not “{as_text(value)[:60]}”.") from None


def refuse_unknown(names: Iterable[str], known: Collection[str], lead: str = "There is") -> None:
    for name in names:
        if key(name) not in known:
            raise InputError(f"{lead} no setting called “{name[:60]}”. Try: {', '.join(map(public, known))}.")


def read_setting(name: str, value: object) -> Any:
    refuse_unknown([name], SETTINGS)
    return read_as(name, SETTINGS[key(name)].kind, value)


def as_text(value: object) -> str:
    if isinstance(value, tuple | list):
        return ",".join(map(as_text, value))
    return repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)
