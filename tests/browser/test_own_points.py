"""Uploading, pasting, typing and drawing."""

import io
import re

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

from benchmarks.servers import ROOT, app_server
from tests.browser.visitor import TEXTBOOK, numbers_in

THREE = [(1, 1, -1), (3, 3, 1), (4, 3, 1)]
SALARIES = "age,salary,ok\n" + "".join(
    f"{20 + i},{20000 + 3700 * (7 * i % 20)},{'yes' if i > 9 else 'no'}\n" for i in range(20)
)


def test_the_example_file_downloads_and_uploads(visit):
    student = visit()
    example = student.download("Example")
    assert example.decode() == (ROOT / "assets/example.csv").read_text()
    assert len(student.load(example).points()) == 20
    expect(student.page.get_by_text("Green is repaid; red is defaulted")).to_be_visible()


def test_a_failed_upload_names_the_cell_and_keeps_the_data(visit):
    student = visit().load(TEXTBOOK)
    student.upload("x1,x2,label\n1,2,1\n3,4o,-1\n5,6,1\n")
    expect(student.alert).to_contain_text("4o")
    assert student.points() == THREE
    student.load("x1;x2;label\n1,5;2;1\n3;;-1\n5;6;-1\n")
    expect(student.alert).to_have_count(0)
    expect(student.page.get_by_test_id("stSidebar")).to_contain_text("Left out 1 row with an empty or NA cell (row 3)")


def test_choosing_sheet_columns_and_classes(visit):
    book = openpyxl.Workbook()
    for row in [("id", "a", "b", "c", "kind"), (1, 1.5, 2, 7, "cat"), (2, 2.5, 1, 9, "dog"), (3, 0.5, 4, 8, "eel")]:
        book.active.append(row)
    other = book.create_sheet("Other")
    for row in THREE:
        other.append(row)
    book.save(content := io.BytesIO())
    student = visit().load(content.getvalue(), "animals.xlsx")
    assert student.points() == [(0.5, 4, -1), (1.5, 2, 1), (2.5, 1, -1)]
    expect(student.page.locator(".pv-preview")).to_contain_text("eel")
    for label, option, points in [
        ("Up", "c", [(0.5, 8, -1), (1.5, 7, 1), (2.5, 9, -1)]),
        ("Across", "c", [(7, 1.5, 1), (8, 0.5, -1), (9, 2.5, -1)]),
        ("Red class", "eel", [(7, 1.5, 1), (8, 0.5, -1)]),
        ("Sheet", "Other", THREE),
    ]:
        with student.new_run():
            student.choose(label, option)
        assert student.points() == points
    with student.new_run():
        student.press("Swap green and red")
    assert student.points() == [(x, y, -label) for x, y, label in THREE]


def test_pasting(visit):
    student = visit(permissions=["clipboard-read", "clipboard-write"]).press("Paste")
    student.page.get_by_label("Rows from a spreadsheet or a text file").fill(TEXTBOOK.replace(",", "\t"))
    with student.new_run():
        student.press("Use these points")
    assert student.points() == THREE
    expect(student.page.get_by_role("dialog")).to_have_count(0)
    student.page.evaluate("navigator.clipboard.writeText('1 2 yes\\n3 4 no')")
    with student.new_run():
        student.press("Next").page.keyboard.press("Control+v")
    assert student.points() == [(1, 2, 1), (3, 4, -1)]


def test_typing_points_exactly(visit):
    student = visit("?data=textbook").press("Type")
    grid = student.page.get_by_test_id("stDataFrame")
    expect(grid.get_by_test_id("glide-cell-1-0")).to_be_attached()
    grid.click(position={"x": 100, "y": 52})
    expect(grid.locator("[role=gridcell][aria-selected=true]")).to_be_attached()
    student.page.keyboard.press("Enter")
    editor = student.page.locator(".gdg-input")
    editor.fill("2.125")
    editor.press("Enter")
    expect(grid.get_by_test_id("glide-cell-1-0")).to_have_text("2.125")
    student.page.wait_for_timeout(1000)  # the grid reports its edits after a pause
    with student.new_run():
        student.press("Use these points")
    assert student.points() == [(1, 1, -1), (2.125, 3, 1), (4, 3, 1)]


def test_names_show_as_typed(visit):
    x1, x2, green = "**a** <b>b</b> $x$", "![i](http://example.invalid/i.png)", "<img src=x> :red[c]"
    student = visit().load(f"{x1},{x2},label\n1,2,{green}\n3,1,z\n4,4,y\n")
    expect(student.player.locator(".xtitle")).to_have_text(x1)
    expect(student.player.locator(".ytitle")).to_have_text(x2)
    expect(student.page.locator(".pv-preview th").first).to_have_text(x1)
    expect(student.page.get_by_test_id("stSidebar")).to_contain_text(f"Green is {green}")
    expect(student.press("Last").panel).to_contain_text(f"Predict {green} when")
    expect(student.page.locator("img")).to_have_count(0)


def test_scaling_is_announced_undone_and_never_fakes_a_right_angle(visit):
    student = visit().load(SALARIES).press("Last")
    expect(student.page.get_by_test_id("stSidebar")).to_contain_text("The columns are standardised")
    assert abs(student.cosine_of_arrow_and_line()) < 0.005
    expect(student.panel).to_contain_text(re.compile("·age.*·salary.*In standardised units"))
    student.page.mouse.move(*student.pixel(21, 45900))
    expect(student.player.locator(".pv-tip")).to_contain_text("(21, 45900)")
    with student.new_run():
        student.page.get_by_text("Standardise the columns", exact=True).click()
    expect(student.player.locator(".pv-notes")).to_contain_text("angles are not true")
    assert student.shapes("arrow") == student.shapes("corner") == []


def test_each_gesture_from_a_blank_plane(visit):
    student = visit()
    with student.new_run():
        student.choose("Data", "My own points")
    expect(student.alert).to_have_count(0)
    view = student.ranges()

    def after(gesture, *arguments):
        with student.new_run():
            gesture(*arguments)
        assert np.array(student.ranges()) == pytest.approx(np.array(view), abs=0.02)
        return student.points()

    assert after(student.click_at, 1.01, 2.02) == [(1, 2, 1)]
    student.press("■ Add red")
    assert after(student.click_at, -2, 0.5) == [(-2, 0.5, -1), (1, 2, 1)]
    student.drag(student.pixel(1, 2), student.pixel(3, -1), release=False)
    expect(student.player.locator(".pv-ghost")).to_have_text("(3, −1)")
    assert after(student.page.mouse.up) == [(-2, 0.5, -1), (3, -1, 1)]
    student.press("Flip")
    assert after(student.click_at, 3, -1) == [(-2, 0.5, -1), (3, -1, -1)]
    student.press("Delete")
    assert after(student.click_at, -2, 0.5) == [(3, -1, -1)]
    assert after(student.page.keyboard.press, "Control+z") == [(-2, 0.5, -1), (3, -1, -1)]
    assert after(student.press, "Undo") == [(-2, 0.5, -1), (3, -1, 1)]
    assert after(student.press, "Redo") == [(-2, 0.5, -1), (3, -1, -1)]


def test_quick_clicks_are_all_kept(visit):
    student = visit("?data=textbook").press("Edit")
    for pixel in [student.pixel(i / 2, 2) for i in range(8)]:
        student.page.mouse.click(*pixel)
    expect(student.page.get_by_test_id("stSidebar")).to_contain_text("11 points")


def test_touch(visit):
    student = visit("?data=textbook", phone=True).press("Edit")
    with student.new_run():
        student.page.touchscreen.tap(*student.pixel(2, 0))
    with student.new_run():
        student.touch_drag(student.pixel(1, 1), student.pixel(0, 2))
    assert student.points() == [(0, 2, -1), (2, 0, 1), (3, 3, 1), (4, 3, 1)]


def test_dragging_the_start(visit):
    student = visit("?data=textbook&start=-2,1,0&step=1").press("Edit").press("Start line").at(0)

    def start():
        return numbers_in(student.panel.locator(".pv-why").inner_text())[:3]

    with student.new_run():
        student.drag(student.pixel(2, 0), student.pixel(0.5, 0))
    assert start() == pytest.approx([-0.5, 1, 0], abs=0.02)
    tail, tip = student.shapes("arrow")[0][[0, 3]]
    with student.new_run():
        student.drag(tip, tail - (0, 80))
    assert start()[1:] == pytest.approx([0, 1], abs=0.02)
    assert student.shapes("line")[0][:, 1] == pytest.approx([tail[1]] * 2, abs=3)


def test_clicking_a_wrong_point_branches_the_run(visit):
    student = visit("?data=textbook&start=zero&step=4")
    student.click_at(1, 1)  # already right
    with student.new_run():
        student.click_at(4, 3)
    assert student.at(5).sums()[2] == [-1, 4, 3]
    expect(student.page).to_have_url(re.compile("picks=1,3,3,3,2&step=5"))


def test_edits_survive_settings_pages_and_reloads_and_download(visit):
    student = visit("?data=textbook").press("Edit")
    with student.new_run():
        student.click_at(2, 4)
    edited = student.points()
    with student.new_run():
        student.choose("Follow a course’s conventions", "Li Hang’s textbook")
    student.press("Next", 2).at(2).go_to_page("Many runs")
    expect(student.page.get_by_text("Every run converged")).to_be_visible()
    student.go_to_page("Run")
    assert student.at(2).points() == edited
    expect(student.page).to_have_url(re.compile(r"/\?data=own&course=li-hang&step=2$"))
    student.page.reload()
    assert student.at(2).points() == edited

    with student.new_run():
        student.choose("Data", "XOR")
    expect(student.page).to_have_url(re.compile("xor"))
    student.page.reload()
    with student.ready().new_run():
        student.choose("Data", "My own points")
    assert student.points() == edited

    final = student.press("Last").sums()
    saved = student.press("Export").download("The points as CSV")
    assert visit("?course=li-hang").load(saved).press("Last").sums() == final


def test_visitors_never_see_each_others_points(visit):
    first = visit().load("secret,x2,label\n7,7,1\n8,9,-1\n")
    expect(first.page).to_have_url(re.compile(r"\?data=own$"))
    second = visit(first.page.url)
    expect(second.alert).to_contain_text("points that stayed in the browser tab")
    assert second.points() == []
    assert second.load(TEXTBOOK).points() == THREE
    assert "secret" not in second.page.content()
    first.page.reload()
    assert first.ready().points() == [(7, 7, 1), (8, 9, -1)]


def test_the_run_steps_while_the_server_is_away_and_nothing_is_lost(visit):
    with app_server() as server:
        student = visit(f"{server.url}?data=textbook&start=zero").press("Edit")
        with student.new_run():
            student.click_at(2, 4)
        with student.new_run():
            student.choose("Follow a course’s conventions", "Hagan’s textbook")
        server.stop()
        student.click_at(3, 4)
        student.page.wait_for_timeout(5000)  # long enough for Streamlit to notice
        student.page.keyboard.press("ArrowRight")
        student.at(1)
        server.start()
        expect(student.page.get_by_test_id("stSidebar")).to_contain_text("5 points", timeout=90_000)
        assert student.points() == sorted([*THREE, (2, 4, 1), (3, 4, 1)])
        expect(student.page).to_have_url(re.compile("data=own&course=hagan"))
