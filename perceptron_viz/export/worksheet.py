"""A printable page: the problem with blanks to fill in, and its answer key on a page of its own."""

from html import escape

from perceptron_viz.core.errors import InputError
from perceptron_viz.export.rows import Rows, update_rows
from perceptron_viz.training import Run
from perceptron_viz.view.numbers import shown, vector
from perceptron_viz.view.verdict import final_rule
from perceptron_viz.view.words import ON_LINE, ORDER

MAX_POINTS = 60
MAX_UPDATES = 20
_DIGITS = 8
_SPARE_ROWS = 2  # so that the number of blanks does not give away the number of updates

_STYLE = """
body { font: 11pt/1.4 system-ui, sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em; color: #000 }
table { border-collapse: collapse; margin: 1em 0 }
th, td { border: 1px solid #777; padding: .15em .6em; text-align: right; overflow-wrap: break-word }
.work { width: 100% } .work td { height: 1.9em; min-width: 2.6em }
.points { display: flex; flex-wrap: wrap; gap: 0 1em; align-items: start; font-size: 10pt }
"""


def worksheet(run: Run, answers: bool) -> str:
    trained = run.setup.trained.tolist()
    if len(trained) > MAX_POINTS:
        raise InputError(f"A worksheet holds up to {MAX_POINTS} points, and this run has {len(trained):,}.")
    header, start, *updates = update_rows(run, _DIGITS)
    whole, updates = len(updates) <= MAX_UPDATES and run.converged, updates[:MAX_UPDATES]
    settings = run.settings
    # A student cannot work out a random pick, or the lecturer's own.
    told = len(updates) if settings.order in ("random", "shuffle") else min(len(settings.picks), len(updates))
    if not answers:
        count = len(updates) + _SPARE_ROWS * whole
        given = [row[1] for row in updates[:told]] + [""] * (count - told)
        updates = [[str(step), point, *[""] * (len(header) - 2)] for step, point in enumerate(given, 1)]

    points = [[str(i + 1), *(shown(x, _DIGITS) for x in run.scaled_points[i]), shown(run.labels[i])] for i in trained]
    blocks = (_table([["point", *run.dataset.names, "y"], *points[i : i + 10]]) for i in range(0, len(points), 10))
    rule = "w ← w + η·y·x and b ← b + η·y" if settings.bias == "learn" else "w ← w + η·y·x, leaving b as it is"
    order = "" if told == len(run.picked[:MAX_UPDATES]) else f"Order: {ORDER[settings.order].lower()}. "
    task = (
        f"Start from (b, w₁, w₂) = {vector(run.weights[0])}. The score of a point is b + w₁x₁ + w₂x₂, and a score "
        f"of exactly 0 {ON_LINE[settings.on_line].lower()}. For a misclassified point, set {rule}, with "
        f"η = {shown(settings.rate)}. {'Use the point given in a row, where there is one. ' * bool(told)}{order}"
        + ("Stop when no point is misclassified." if whole else f"Work out the first {len(updates)} updates.")
        + " The points are given in standardised units." * (run.scale == "standard")
    )
    title = "Perceptron worksheet" + ": answer key" * answers
    ending = " ".join([run.ending.capitalize() + ".", *final_rule(run)]) if answers else "Name: " + "_" * 40
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
        f'<h1>{title}</h1><p>{escape(task)}</p><div class="points">{"".join(blocks)}</div>'
        f"{_table([header, start, *updates], 'work')}<p>{escape(ending)}</p></html>"
    )


def _table(rows: Rows, kind: str = "") -> str:
    def row(cells: list[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row([cell.replace("-", "−") for cell in cells], "td") for cells in rows[1:])
    return f'<table class="{kind}">{row(rows[0], "th")}{body}</table>'
