"""What is drawn matches the numbers."""

import io

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

import perceptron_viz
from perceptron_viz.view.palette import PALETTES
from tests.browser.visitor import TEXTBOOK, numbers_in

LI_HANG = [[0, 0, 0], [1, 3, 3], [0, 2, 2], [-1, 1, 1], [-2, 0, 0], [-1, 3, 3], [-2, 2, 2], [-3, 1, 1]]


def test_an_upload_steps_through_the_published_table(visit):
    student = visit("?start=zero").load(TEXTBOOK)
    for step, (point, errors) in enumerate(zip([1, 3, 3, 3, 1, 3, 3], [1, 1, 1, 2, 1, 1, 0], strict=True), 1):
        old, added, new = student.press("Next").at(step).sums()
        assert [old, new] == LI_HANG[step - 1 : step + 1]
        assert np.add(old, added).tolist() == new
        named, x1, x2, *_ = numbers_in(student.panel.locator(".pv-why").inner_text())
        assert named == point
        assert student.shapes("used")[0][0] == pytest.approx(student.pixel(x1, x2), abs=1)
        assert student.rings() == errors
    expect(student.panel).to_contain_text("Converged after 7 updates")
    assert student.press("Back").at(6).sums()[2] == LI_HANG[6]
    expect(student.panel.get_by_text("Converged")).to_be_hidden()


@pytest.mark.parametrize("phone", [False, True])
def test_the_arrow_is_perpendicular_and_points_into_green(visit, phone):
    student = visit("?hide=points,previous,used", phone=phone)
    run = perceptron_viz.train()
    for step in range(run.updates + 1):
        student.at(step)
        assert abs(student.cosine_of_arrow_and_line()) < 0.002
        tail, tip = student.shapes("arrow")[0][[0, 3]]
        out = (tip - tail) / np.linalg.norm(tip - tail)
        aside = tail + 25 * np.array([out[1], -out[0]])
        assert student.tints(aside + 14 * out, aside - 14 * out) == ["green", "red"]
        b, *w = run.weights[step]
        origin, unit = student.pixel(0, 0), student.pixel(1, 1) - student.pixel(0, 0)
        assert b + ((student.shapes("line")[0] - origin) / unit) @ w == pytest.approx([0, 0], abs=0.02)
        student.press("Next")


def test_the_previous_line_is_the_one_before_the_update(visit):
    student = visit("?step=3")
    line = student.shapes("line")[0]
    assert np.sort(student.press("Next").at(4).shapes("previous")[0], 0) == pytest.approx(np.sort(line, 0))


@pytest.mark.parametrize(
    ("start", "tints", "note"),
    [
        ("-2,1,0", ["red", "green"], ""),
        ("-2,0,1", ["red", "green"], ""),
        ("-4,1,1", ["red", "green"], ""),
        ("4,-1,-1", ["green", "red"], ""),
        ("1,0,0", ["green", "green"], "no line"),
        ("-1,0,0", ["red", "red"], "no line"),
        ("0,0,0", ["neutral", "neutral"], "no line"),
        ("-100,1,0", ["red", "red"], "out of view, to the right"),
        ("100,1,1", ["green", "green"], "out of view, below and to the left"),
    ],
)
def test_special_lines(visit, start, tints, note):
    student = visit(f"?data=textbook&start={start}")
    assert student.tints(student.pixel(0.5, 0.5), student.pixel(3.5, 3.6)) == tints
    if note:
        expect(student.player.locator(".pv-notes")).to_contain_text(note)
        assert student.shapes("line") == student.shapes("arrow") == []
    else:
        assert abs(student.cosine_of_arrow_and_line()) < 0.002


def test_a_start_that_is_already_right(visit):
    student = visit("?data=textbook&start=-3,1,1")
    expect(student.panel).to_contain_text("Converged after 0 updates")
    assert student.press("Next").at(0).rings() == 0


def test_a_stopped_run_is_no_solution_and_can_go_on(visit):
    student = visit("?data=xor&start=zero&max-updates=12").press("Last").at(12)
    expect(student.panel).to_contain_text("Stopped at the limit of 12 updates")
    expect(student.panel).to_contain_text("every 4 updates")
    expect(student.panel).not_to_contain_text("Converged")
    with student.new_run():
        student.press("Keep going, to 120")
    student.at(12).press("Last").at(120)


@pytest.mark.parametrize(("step", "angle", "kind"), [(2, 22, "acute"), (5, 103, "obtuse")])
def test_the_triangle_has_the_true_angle(visit, step, angle, kind):
    student = visit(f"?data=textbook&start=zero&step={step}")
    old, x = (
        numbers_in(student.panel.locator(f".pv-triangle path.{name}").get_attribute("d")) for name in ("pv-old", "pv-x")
    )
    a, b = (np.subtract(arrow[6:8], arrow[:2]) for arrow in (old, x))
    assert np.degrees(np.arccos(a @ b / np.linalg.norm(a) / np.linalg.norm(b))) == pytest.approx(angle, abs=1)
    expect(student.panel).to_contain_text(f"{angle}°, {kind}")


def test_hover_and_the_target_line(visit):
    student = visit("?data=textbook&start=zero&step=1")
    student.page.mouse.move(*student.pixel(4, 3))
    expect(student.player.locator(".pv-tip")).to_have_text("Point 2: (4, 3) label +1, score 22")
    student.page.keyboard.press("ArrowRight")
    expect(student.player.locator(".pv-tip")).to_contain_text("score 14")

    student = visit("?data=bank")
    student.page.get_by_text("Layers").click()
    student.page.get_by_label("The hidden target line").check()
    (x1, y1), (x2, y2) = student.shapes("target")[0]
    x, y = student.pixel(5, 5)  # −1 + 5 − 0.8 × 5 = 0
    assert (y - y1) / (y2 - y1) == pytest.approx((x - x1) / (x2 - x1), abs=0.01)


def test_stacked_points_are_named(visit):
    student = visit("?start=zero").load("1,1,1\n1,1,-1\n2,2,1\n").press("Next").at(1)
    expect(student.player.locator(".pv-overlay")).to_contain_text("1 (also here: 2)")


def test_python_figure_and_player_draw_the_same_line(visit):
    student = visit("?data=bank&step=2")
    figure = perceptron_viz.figure(perceptron_viz.train(data="bank"), 2)
    [line] = (trace for trace in figure.data if trace.name == "line")
    start, end = student.shapes("line")[0]
    for x, y in zip(line.x, line.y, strict=True):
        (dx, dy), (px, py) = (end - start) / np.linalg.norm(end - start), student.pixel(x, y) - start
        assert abs(dx * py - dy * px) < 1


def test_many_points_give_a_count_and_no_rings(visit):
    student = visit("?points=15000&max-updates=3").press("Next").at(1)
    expect(student.panel).to_contain_text(f"{perceptron_viz.train(points=15000).errors[1]:,} of 15,000 are wrong")
    assert student.rings() == 0
    assert len(student.points()) == 15000
    x, y = student.shapes("line")[0].mean(axis=0).round()
    screen = Image.open(io.BytesIO(student.page.screenshot())).convert("RGB")
    ink = ImageColor.getrgb(PALETTES["light"]["ink"])
    assert screen.getpixel((x, y)) == pytest.approx(ink, abs=25)  # the points do not bury the line


@pytest.mark.parametrize("phone", [False, True])
def test_the_first_screen_holds_plot_controls_and_arithmetic(visit, phone):
    student = visit("?step=2", phone=phone)
    for part in (".pv-stage", ".pv-transport", ".pv-why") + (".pv-sums", ".pv-triangle", ".pv-line") * (not phone):
        expect(student.player.locator(part)).to_be_in_viewport(ratio=0.99)
    assert student.page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
