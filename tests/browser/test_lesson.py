"""The lesson, the surprises and practice."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron_viz.settings import Settings
from perceptron_viz.teaching.chapters import CHAPTERS
from perceptron_viz.teaching.problems import after_picks, fresh_problem
from perceptron_viz.teaching.surprises import SURPRISES
from tests.browser.visitor import TEXTBOOK, Visitor


def separate_by_hand(student):
    expect(student.panel).to_contain_text("9 of 16 are wrong")
    with student.new_run():
        student.drag(student.pixel(1, 5), student.pixel(1, 4.6))
    tail, tip = student.shapes("arrow")[0][[0, 3]]
    with student.new_run():
        student.drag(tip, tail + np.array([60, 54]))
    expect(student.panel).to_contain_text("No point is wrong")


def explore_w_and_b(student):
    with student.new_run():
        student.drag(student.pixel(3, 4), student.pixel(0, 2))
    student.click_at(1, 3)
    expect(student.panel).to_contain_text("= −4: red")
    with student.new_run():
        student.page.get_by_role("slider", name="b", exact=True).fill("-4")
    expect(student.panel).to_contain_text("= 2 from the origin")
    assert student.tints(student.pixel(-3, 3.3)) == ["green"]
    student.press("Negate w and b")
    expect(student.panel).to_contain_text("= −2: red")
    assert student.tints(student.pixel(-3, 3.3)) == ["red"]


def tilt_the_plane(student):
    before = student.panel.locator(".pv-used-wall").get_attribute("d")
    with student.new_run():
        student.drag(student.pixel(0.5, 0), student.pixel(0.5, 0.4))
    assert student.panel.locator(".pv-used-wall").get_attribute("d") != before


def move_both_points(student):
    with student.new_run():
        student.drag(student.pixel(-1, 2), student.pixel(-2, -1))
    assert student.sums() == [[0, 3, 0], [1, -2, -1], [1, 1, -1]]
    expect(student.panel).to_contain_text("obtuse")
    red = Visitor(student.page, 1).ready()
    with red.new_run():
        red.drag(red.pixel(1, 2), red.pixel(-2, 2))
    expect(red.panel).to_contain_text("nothing to update")
    with red.new_run():
        red.drag(red.pixel(-2, 2), red.pixel(2, 1))
    assert red.sums()[2] == [-1, 1, -1]
    expect(red.panel).to_contain_text("acute")


def follow_the_code(student):
    lit = student.panel.locator("[aria-current=step]")
    for line in ("pick a wrong point", "←", "while"):
        student.press("Next")
        expect(lit).to_contain_text(line)
    student.press("Last")
    expect(lit).to_contain_text("the final line")


def watch_it_fail(student):
    expect(student.press("Last").at(24).panel).to_contain_text("No line exists")
    student.page.get_by_role("radio", name="Noise").click()
    expect(student.player).to_contain_text("0 of 100")
    assert len(student.press("Last").at(100).shapes("pocket")) == 1


def add_data(student):
    expect(student.panel).to_contain_text("24.7%")
    student.page.get_by_role("radio", name="100", exact=True).click()
    expect(student.panel).to_contain_text(re.compile(r"0%1\.\d+%"))
    student.page.mouse.move(*student.pixel(8, 2))
    expect(student.panel).to_contain_text("the line says repaid")


def test_the_whole_lesson(visit):
    student = visit()
    student.page.get_by_role("link", name="Take the lesson").click()
    moves = (
        separate_by_hand,
        explore_w_and_b,
        tilt_the_plane,
        move_both_points,
        follow_the_code,
        watch_it_fail,
        add_data,
    )
    for number, (chapter, move) in enumerate(zip(CHAPTERS, moves, strict=True), 1):
        here = student.page.locator(f".st-key-chapter-{number}")
        expect(here.get_by_role("heading", name=chapter.title)).to_be_in_viewport()
        expect(here.get_by_role("button", name="On to")).to_be_attached()
        expect(student.player).to_have_attribute("data-run", re.compile("."))
        expect(student.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        student.page.wait_for_timeout(300)  # formulas are typeset, and move the figure, a moment later
        move(student.ready())
        expect(student.page.locator(".katex-error")).to_have_count(0)
        options = here.get_by_role("radiogroup", name="Your answer").locator("label")
        for i, answer in sorted(enumerate(chapter.question.answers), key=lambda pair: pair[1].right):
            options.nth(i).click()
            expect(here.get_by_test_id("stAlert")).to_contain_text("Right." if answer.right else "Not quite.")
        here.get_by_role("button", name="On to").click()
    expect(student.page).to_have_url(re.compile("chapter=surprises"))


def test_going_back_a_chapter_and_returning_to_it(visit):
    student = visit("lesson?chapter=3")
    for number in (2, 1):
        student.press("Previous chapter")
        expect(student.page.get_by_role("heading", name=CHAPTERS[number - 1].title)).to_be_visible()
    student.press("On to 2. A line from w and b")
    expect(student.page).to_have_url(re.compile("chapter=2"))
    student.go_to_page("Run")
    expect(student.page.get_by_role("button", name="Share")).to_be_visible()
    student.go_to_page("Lesson")
    expect(student.page.get_by_role("heading", name=CHAPTERS[1].title)).to_be_visible()


def test_the_run_page_comes_back_after_a_detour(visit):
    student = visit("?start=zero").load(TEXTBOOK).press("Next", 2).at(2)
    page, home = student.page, re.compile(r"/\?data=own&start=zero&step=2$")
    expect(page).to_have_url(home)
    student.go_to_page("Lesson")
    student.press("Open in Run")
    expect(page).to_have_url(re.compile("data=bank"))
    page.go_back()
    expect(page.get_by_role("heading", name=CHAPTERS[0].title)).to_be_visible()
    page.go_back()
    assert student.at(2).sums()[2] == [0, 2, 2]
    expect(page).to_have_url(home)

    student.go_to_page("Lesson")
    expect(page).to_have_url(re.compile("lesson"))
    page.reload()
    student.ready().go_to_page("Run")
    assert student.at(2).sums()[2] == [0, 2, 2]


def test_open_in_run_carries_the_figure_over(visit):
    student = visit("lesson?chapter=4")
    student.page.wait_for_timeout(500)
    with student.new_run():
        student.drag(student.pixel(-1, 2), student.pixel(-2, -1))
    student.press("Open in Run")
    expect(student.page.get_by_role("button", name="Share")).to_be_visible()
    assert student.at(1).sums()[2] == [1, 1, -1]
    expect(student.page).to_have_url(re.compile(r"/\?.*xy="))


def test_every_chapter_fits_a_phone(visit):
    for number in range(1, len(CHAPTERS) + 1):
        page = visit(f"lesson?chapter={number}", phone=True).page
        wide = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 2).length"
        assert page.locator("[data-testid=stMain], .katex-display").evaluate_all(wide) == 0
        page.close()


def test_each_surprise_asks_first_and_opens_at_its_step(visit):
    student = visit("lesson?surprise=one-update", ready=False)
    for number, surprise in enumerate(make() for make in SURPRISES.values()):
        if number:
            student.press("Another surprise")
        expect(student.page.get_by_role("combobox", name="People often say")).to_have_value(f"“{surprise.claim}”")
        expect(student.player).to_have_count(0)
        student.page.get_by_role("radiogroup", name="Your prediction").get_by_text(
            surprise.predictions[0], exact=True
        ).click()
        expect(student.page.get_by_test_id("stAlert")).to_contain_text("Surprise")
        student.at(surprise.figure.link.view.get("step", 0))


@pytest.fixture
def problem():
    """One that starts with a point that is right, one that is wrong, and one on the line that counts as right."""
    for seed in range(1000):
        dataset, settings = fresh_problem(Settings().given({"seed": seed, "rate": 2, "on_line": "positive"}))
        margins = dataset.labels * (settings.start[0] + dataset.points @ settings.start[1:])
        resting = (margins == 0) & (dataset.labels > 0)
        if resting.any() and margins.max() > 0 > margins.min():
            return (
                seed,
                dataset,
                settings,
                [int(place) + 1 for place in (margins.argmax(), resting.argmax(), margins.argmin())],
            )
    raise AssertionError


def test_practice_names_each_slip_on_the_way_to_the_end(visit, problem):
    seed, dataset, settings, (right, resting, wrong) = problem
    student = visit(f"practice?seed={seed}&rate=2&on-line=positive")
    page, feedback = student.page, student.page.locator(".pv-feedback")
    assert student.points() == sorted(zip(*dataset.points.T, dataset.labels, strict=True))
    page.mouse.move(*student.pixel(*dataset.points[0]))
    expect(student.player.locator(".pv-tip")).not_to_contain_text("score")
    assert student.rings() == 0 and student.shapes("green") == []

    def answer(point, weights, said):
        student.click_at(*dataset.points[point - 1])
        expect(page.get_by_role("radio", name=f"Point {point}:")).to_be_checked()
        for name, weight in zip(("b", "w₁", "w₂"), weights, strict=True):
            page.get_by_label(f"New {name}", exact=True).fill(f"{weight:g}")
        student.press("Check")
        expect(feedback).to_contain_text(said)

    old = np.array(settings.start)
    signed = dataset.labels[wrong - 1] * np.array([1, *dataset.points[wrong - 1]])
    answer(right, old, "was already right")
    answer(resting, old, "a score of 0 predicts +1")
    answer(wrong, old - 2 * signed, "sign of y")
    answer(wrong, old + 2 * signed * (0, 1, 1), "forgot the bias")
    answer(wrong, old + signed, "forgot the rate")
    student.press("No point is wrong")
    expect(feedback).to_contain_text("Not yet")
    student.press("Hint")
    expect(feedback).to_contain_text("Work out each score")
    answer(wrong, old + 2 * signed, "Right")
    student.at(1).press("Show me").at(2)

    run = after_picks(dataset, settings, (wrong,), more=10)
    for step in range(3, run.updates + 1):
        answer(run.picked[step - 1], run.weights[step], "Right")
        student.at(step)
    expect(student.player).not_to_contain_text("Converged")
    student.press("No point is wrong")
    expect(feedback).to_contain_text(f"converged after {run.updates} updates")
    expect(page.get_by_text(f"{run.updates} right · 6 slips · 1 hint · 1 shown")).to_be_visible()


def test_practice_on_the_run_pages_data(visit):
    student = visit("?data=textbook&start=zero")
    student.go_to_page("Practice")
    student.page.get_by_text("The Run page’s data and settings").click()
    expect(student.page.get_by_text("Point 2: (4, 3), y = +1")).to_be_visible()
    assert student.press("Show me").at(1).sums()[2] == [1, 3, 3]
