"""One visitor's settings and points. A change that fails leaves everything as it was, and says why."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import streamlit as st

from perceptron_viz.core.errors import InputError
from perceptron_viz.data import tables
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.links import Link, pack, read_link, unpack
from perceptron_viz.settings import COLUMN_SETTINGS, OWN, Settings
from perceptron_viz.ui.runs import Shown, shown_for

_MOST_UNDOS = 200
_MOST_POINTS_KEPT_FOR_UNDO = 1_000_000


@dataclass(frozen=True, eq=False)
class Own:
    """The visitor's points, with the table they were chosen from while they are unedited."""

    dataset: Dataset
    table: tables.Table | None = None
    choice: tables.Choice | None = None
    content: bytes | str = b""  # a workbook, for its other sheets
    from_link: bool = False

    @cached_property
    def packed(self) -> str:
        return pack(self.dataset)


@dataclass(frozen=True)
class _Change:
    own: Own | None
    settings: dict[str, Any]


@dataclass
class Workbench:
    shown: Shown = field(default_factory=lambda: shown_for(Settings()))
    own: Own | None = None
    pinned: Shown | None = None
    view: dict[str, str] = field(default_factory=dict)
    view_id: str = ""
    # A link that is waiting for the points in the browser's storage.
    waiting: Link | None = None
    waiting_was_chosen: bool = False  # from the list of data, so that a blank plane is no surprise
    error: str = ""
    start_was_dragged: bool = False
    undos: list[_Change] = field(default_factory=list)
    redos: list[_Change] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.waiting.settings if self.waiting else self.shown.run.settings

    @contextmanager
    def attempt(self) -> Iterator[None]:
        self.error = ""
        try:
            yield
        except InputError as error:
            self.error = str(error)

    def open(self, link: Link) -> None:
        own = Own(link.own, from_link=True) if link.own else self.own
        dataset = own.dataset if own else None
        needs_own = OWN in (link.settings.data, link.pinned and not link.pinned.own and link.pinned.settings.data)
        if needs_own and not own:
            self.waiting = link
        else:
            pinned = shown_for(link.pinned.settings, link.pinned.own or dataset) if link.pinned else None
            self.move_to(link.settings, own, undoable=bool(self.own and link.own))
            self.pinned = pinned
        self.view, self.view_id = dict(link.view), self.view_id + "+"

    def restore(self, query: str | None, packed: str | None, view_id: str | None) -> None:
        """Take back what the browser kept: after a reload its points, and after a restart or Back its link too."""
        chosen = self.waiting_was_chosen or query is not None
        link, self.waiting = (self.waiting if query is None else read_link(query)), None
        if packed and (query is not None or not self.own):
            self.own = Own(unpack(packed))
        if link is None:
            return
        view, kept_id = self.view, view_id or self.view_id
        self.open(link)
        if view_id or query is None:
            self.view, self.view_id = view, kept_id
        if self.waiting:
            self.waiting = None
            self.move_to(replace(link.settings, picks=()), self.own)
            if not chosen:
                raise InputError(
                    "This address is for points that stayed in the browser tab where they were made, so the plane "
                    "is blank. Upload them, or ask for a link made with Share that has the points in it."
                )

    def link(self, view: dict[str, str] | None = None) -> Link:
        def of(shown: Shown) -> Link:
            return Link(shown.run.settings, shown.run.dataset if shown.run.settings.data == OWN else None)

        return replace(of(self.shown), view=view or {}, pinned=of(self.pinned) if self.pinned else None)

    def address(self) -> str:
        """Own points are in it only if they came that way. A pin whose points are gone is left out."""
        link = self.link()
        if link.pinned and link.pinned.own and link.pinned.own is not (self.own and self.own.dataset):
            link = replace(link, pinned=None)
        return link.query(with_points=bool(self.own and self.own.from_link))

    def change(self, **values: object) -> None:
        settings = self.settings.given(values)
        if "course" in values and values["course"] is None:
            usual = Settings()
            settings = replace(
                settings, course=None, start=usual.start, order=usual.order, on_line=usual.on_line, bias=usual.bias
            )
        if "data" in values:
            settings = self._for_new_points(settings)
        if not values.keys() & {"picks", "max_updates"}:
            settings = replace(settings, picks=())
            for change in (*self.undos, *self.redos):
                change.settings.pop("picks", None)
        if settings.data == OWN and not self.own and "data" in values:
            self.waiting, self.waiting_was_chosen = replace(self.link(), settings=settings), True
        else:
            self.move_to(settings, self.own)
        self.start_was_dragged &= "start" not in values

    def read(self, content: bytes | str, sheet: str | None = None) -> None:
        table = tables.read_table(content, sheet)
        self.choose_from(table, content if table.sheets else b"", {})

    def choose_from(self, table: tables.Table, content: bytes | str, columns: dict[str, Any]) -> None:
        choice = tables.choose(table, **columns, guess_class=True)
        own = Own(tables.to_dataset(table, choice), table, choice, content)
        self.move_to(self._for_new_points(replace(self.settings, data=OWN)), own, undoable=True)

    def _for_new_points(self, settings: Settings) -> Settings:
        """Without what was chosen for the old points."""
        usual = Settings().given({"course": settings.course})
        names = ["picks", "scale", *COLUMN_SETTINGS] + ["start"] * self.start_was_dragged
        return replace(settings, **{name: getattr(usual, name) for name in names})

    def move_to(self, settings: Settings, own: Own | None, undoable: bool = False) -> None:
        shown = shown_for(settings, own.dataset if own else None)
        if undoable:
            self.undos.append(self._way_back(settings))
            self.redos.clear()
            size = len(own.dataset.labels) if own else 0
            del self.undos[: -min(_MOST_UNDOS, _MOST_POINTS_KEPT_FOR_UNDO // max(size, 1))]
        self.shown, self.own, self.waiting = shown, own, None

    def travel(self, source: list[_Change], destination: list[_Change]) -> None:
        """Undo or redo."""
        if source:
            settings = replace(replace(self.settings, picks=()), **source[-1].settings)
            way_back = self._way_back(settings)
            self.move_to(settings, source.pop().own)
            destination.append(way_back)

    def _way_back(self, settings: Settings) -> _Change:
        now = {each.name: getattr(self.settings, each.name) for each in fields(Settings)}
        return _Change(self.own, {name: old for name, old in now.items() if old != getattr(settings, name)})


def workbench() -> Workbench:
    if "workbench" not in st.session_state:
        st.session_state["workbench"] = Workbench()
    return st.session_state["workbench"]


def open_in_run(link: Link) -> None:
    """Go to the Run page, showing this."""
    bench = workbench()
    with bench.attempt():
        bench.open(link)
    st.switch_page(st.session_state["pages"]["run"])
