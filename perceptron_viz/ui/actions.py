"""What the Run page's player asks for: edits, links and files."""

import base64
from dataclasses import replace

from perceptron_viz.core.errors import InputError
from perceptron_viz.data import tables
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.editing import EDITS, edited
from perceptron_viz.data.examples import from_rows
from perceptron_viz.export import page, text, worksheet
from perceptron_viz.links import read_view
from perceptron_viz.settings import OWN
from perceptron_viz.training import scale_for
from perceptron_viz.ui.components import Action, Reply
from perceptron_viz.ui.workbench import Own, Workbench
from perceptron_viz.view.payload import higher_limit

_FILES = {
    "page": ("perceptron.html", "text/html"),
    "csv": ("updates.csv", "text/csv"),
    "markdown": ("updates.md", "text/markdown"),
    "latex": ("updates.tex", "text/plain"),
    "worksheet": ("worksheet.html", "text/html"),
    "answers": ("answer-key.html", "text/html"),
    "points": ("points.csv", "text/csv"),
    "gif": ("perceptron.gif", "image/gif"),
    "pdf": ("perceptron.pdf", "application/pdf"),
}


def handle(bench: Workbench, action: Action) -> Reply:
    if action["type"] in ("link", "export"):
        try:
            return _link(bench, action) if action["type"] == "link" else _export(bench, action)
        except InputError as error:
            return {"error": str(error)}
    earlier = bench.error
    with bench.attempt():
        _change(bench, action)
    if action["type"] == "restore" and action["query"] is None:  # a bad link's message must outlast this
        bench.error = bench.error or earlier
    return None


def _change(bench: Workbench, action: Action) -> None:
    run = bench.shown.run
    match action["type"]:
        case kind if kind in EDITS:
            use_points(bench, edited(run.dataset, action))
        case "clear":
            bench.move_to(replace(run.settings, data=OWN, picks=(), scale="auto"), Own(from_rows()), undoable=True)
        case "start":
            # A typed start turns automatic scaling off, which would move this line.
            scale = run.scale if run.scale == "standard" else run.settings.scale
            settings = run.settings.given({"start": action["weights"], "picks": (), "scale": scale})
            bench.move_to(settings, bench.own, undoable=True)
            bench.start_was_dragged = True
        case "pick":
            picks = (*run.picked[: action["step"]].tolist(), action["index"] + 1)
            limit = max(run.settings.max_updates, len(picks))
            bench.move_to(run.settings.given({"picks": picks, "max_updates": limit}), bench.own, undoable=True)
        case "keep-going":
            bench.change(max_updates=higher_limit(run))
        case "undo":
            bench.travel(bench.undos, bench.redos)
        case "redo":
            bench.travel(bench.redos, bench.undos)
        case "pin" | "unpin":
            bench.pinned = bench.shown if action["type"] == "pin" else None
        case "paste":
            bench.read(action["text"])
        case "restore":
            bench.restore(action["query"], action["points"], action.get("viewId"))


def use_points(bench: Workbench, dataset: Dataset) -> None:
    """Edited points. They keep the scale that they were edited in."""
    settings, scale = replace(bench.settings, data=OWN, picks=()), bench.shown.run.scale
    if scale_for(dataset, settings) != scale:
        settings = replace(settings, scale=scale)
    bench.move_to(settings, Own(dataset), undoable=True)


def _link(bench: Workbench, action: Action) -> Reply:
    link = bench.link(read_view(action["view"]))
    left_out = not action["points"] and (link.own or (link.pinned and link.pinned.own))
    note = "Your points are not in this link, so others will see a blank plane." if left_out else ""
    return {"query": link.to_share(action["points"]), "note": note}


def _export(bench: Workbench, action: Action) -> Reply:
    run, kind = bench.shown.run, action["kind"]
    if kind in ("gif", "pdf"):
        from perceptron_viz.export.slides import bind  # only this needs Pillow

        content = bind([base64.b64decode(picture) for picture in action["pictures"]], kind)
    elif kind == "page":
        content = page.standalone_page(
            run, read_view(action["view"]), bench.pinned.run if bench.pinned else None
        ).encode()
    elif kind in ("worksheet", "answers"):
        content = worksheet.worksheet(run, answers=kind == "answers").encode()
    else:
        table = tables.write_csv(run.dataset) if kind == "points" else text.updates_table(run, kind, action["visits"])
        # Excel takes a CSV for UTF-8 only if it starts with the mark.
        content = table.encode("utf-8-sig" if _FILES[kind][1] == "text/csv" and not table.isascii() else "utf-8")
    name, mime = _FILES[kind]
    return {"name": name, "mime": mime, "content": base64.b64encode(content).decode()}
