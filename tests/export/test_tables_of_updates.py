import csv
import io
import random
import re
from html import unescape

import pytest

from perceptron_viz import InputError, train
from perceptron_viz.export.rows import update_rows, visit_rows
from perceptron_viz.export.text import FORMATS, updates_table
from perceptron_viz.export.worksheet import worksheet
from tests.oracle import TEXTBOOK, awkward_rows, run_of

ODD_NAMES = ["</script>", "=1+1", "50%_a&b", "a|b\nc", "![x](y)", r"\input{x}$^~#", "年龄"]


def test_a_row_of_updates():
    rows = update_rows(run_of(TEXTBOOK), 8)
    assert len(rows) == 9
    assert rows[3] == ["2", "3", "1", "1", "-1", "7", "0", "2", "2", "4", "1"]


def test_visits_are_those_of_a_textbook_loop():
    chance = random.Random(0)
    for _ in range(60):
        points, order = awkward_rows(chance), chance.choice(["cycle", "first", "shuffle"])
        run = run_of(points, order=order, max_updates=15)
        turns = run.setup.problem.turns()
        expected, (b, w1, w2), made, passes, changed = [], (0, 0, 0), 0, 0, True
        while changed and (run.converged or made < 15):
            passes, changed = passes + 1, False
            for i in range(len(points)) if turns is None else turns.argsort():
                x1, x2, y = points[i]
                score = b + w1 * x1 + w2 * x2
                if y * score <= 0:
                    b, w1, w2, made, changed = b + y, w1 + y * x1, w2 + y * x2, made + 1, True
                expected.append([passes, i + 1, x1, x2, y, score, made * (y * score <= 0), b, w1, w2])
                if (changed and order == "first") or (made == 15 and not run.converged):
                    break
        assert [[float(cell or 0) for cell in row] for row in visit_rows(run, 8)[2:]] == expected


def test_visits_jump_to_chosen_picks_and_skip_held_out_points():
    assert [row[1] for row in visit_rows(run_of(TEXTBOOK, picks="2"), 8)[2:4]] == ["2", "3"]
    run = train(hold_out=0.5)
    assert {int(row[1]) for row in visit_rows(run, 8)[2:]} == set(run.setup.trained + 1)


def test_too_many_visits_are_refused(monkeypatch):
    monkeypatch.setattr("perceptron_viz.export.rows.MAX_VISITS", 10)
    with pytest.raises(InputError, match="visits"):
        visit_rows(run_of(TEXTBOOK), 8)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("visits", [False, True])
def test_runs_with_no_update(form, visits):
    for run in (run_of([]), run_of(TEXTBOOK, max_updates=0), run_of(TEXTBOOK, start="-3,1,1")):
        assert "score" in updates_table(run, form, visits)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_names_stay_text(name):
    run, one_line = run_of(TEXTBOOK, names=(name, "y2")), name.replace("\n", " ")
    assert one_line in updates_table(run, "table").splitlines()[0]

    cell = next(csv.reader(io.StringIO(updates_table(run, "csv"))))[2]
    assert cell.endswith(name)
    assert not cell.startswith("=")

    header, *_, rule = updates_table(run, "markdown").splitlines()
    assert re.sub(r"\\(.)", r"\1", re.split(r"(?<!\\)\|", header)[3]).strip() == one_line
    assert not re.search(r"[<>_&\[\]$~]", re.sub(r"\\.", "", header + rule))

    for answers in (False, True):
        page = worksheet(run, answers)
        assert name in [unescape(text) for text in re.findall("<th>([^<]*)</th>", page)]
        assert "</script>" not in page


@pytest.mark.parametrize(
    ("name", "typeset"),
    [
        ("</script>", r"\textless{}/script\textgreater{}"),
        ("50%_a&b", r"50\%\_a\&b"),
        (r"\input{x}", r"\textbackslash{}input\{x\}"),
        ("größe α", r"größe $\alpha$"),
        ("年龄", r"\ifdefined\Umathchar{}年龄\else(U+5E74 U+9F84)\fi{}"),
    ],
)
def test_names_stay_text_in_latex(name, typeset):
    assert updates_table(run_of(TEXTBOOK, names=(name, "y2")), "latex").count(typeset) == 2


def test_latex_sets_powers_of_ten():
    assert r"$-1 \times 10^{-9}$" in updates_table(run_of([(1e-9, 0, -1)]), "latex")


def work_of(page):
    rows = re.findall("<tr>(.*?)</tr>", page.partition('class="work"')[2])[2:]
    return [re.findall("<td>(.*?)</td>", row) for row in rows]


def test_a_worksheet_has_blanks_and_its_key_fills_them():
    run = run_of(TEXTBOOK)
    blanks, key = work_of(worksheet(run, False)), work_of(worksheet(run, True))
    assert len(blanks) > len(key) == 7
    assert not any(cell for row in blanks for cell in row[1:])
    assert key[-1][6:9] == ["−3", "1", "1"]
    assert "Converged" not in worksheet(run, False)


def test_a_worksheet_gives_the_picks_that_cannot_be_worked_out():
    run = run_of(TEXTBOOK, order="random")
    assert [int(row[1]) for row in work_of(worksheet(run, False)) if row[1]] == run.picked.tolist()


def test_a_worksheet_has_limits():
    assert "first 20 updates" in worksheet(train(data="xor"), False)
    with pytest.raises(InputError, match="60 points"):
        worksheet(train(61), False)
