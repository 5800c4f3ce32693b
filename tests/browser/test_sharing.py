"""Links and exports."""

import io
import re
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import perceptron_viz
from benchmarks.servers import ROOT
from perceptron_viz.cli import main
from tests.browser.visitor import Visitor

AWKWARD = "</script>,50%_a&b,label\n3,3,=1+1\n4,3,=1+1\n1,1,no\n"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied_link(lecturer, containing):
    expect(lecturer.page.get_by_role("textbox", name="Link")).to_have_value(re.compile(containing))
    expect(lecturer.press("Copy link").page.get_by_text("Copied.")).to_be_visible()
    return lecturer.page.evaluate("navigator.clipboard.readText()")


def test_a_copied_link_opens_the_same_step_elsewhere(visit):
    lecturer = visit("?order=random", permissions=CLIPBOARD).load(AWKWARD).press("Next", 2).at(2).press("Share")
    assert "xy=" not in copied_link(lecturer, "v=1")
    lecturer.page.get_by_label("Put my points in the link").check()
    lecturer.page.get_by_label("Hide the settings").check()
    student = visit(copied_link(lecturer, "xy=.*settings=hidden")).at(2)
    assert student.sums() == lecturer.sums()
    assert "xy=" not in lecturer.page.url
    expect(student.player.locator(".xtitle")).to_have_text("</script>")
    expect(student.page.get_by_test_id("stSidebar")).to_have_count(0)
    student.press("Next").at(3)
    expect(student.page).to_have_url(re.compile("step=3"))
    student.page.reload()
    assert student.at(3).points() == lecturer.points()


def test_too_many_points_for_a_link_offers_the_page(visit):
    lecturer = visit().load("".join(f"{i % 20},{i // 20},{i % 2}\n" for i in range(301))).press("Share")
    lecturer.page.get_by_label("Put my points in the link").check()
    assert lecturer.download("Download the standalone page").startswith(b"<!doctype html>")


def test_the_lecturers_demos_open(visit):
    demos = re.findall(r"\]\(http://127.0.0.1:8501/(\?.+?)\)", (ROOT / "docs/lecturers.md").read_text())
    assert len(demos) == 5
    for demo in demos:
        expect(visit(demo).alert).to_have_count(0)


def test_the_standalone_page_works_from_disk_with_no_network(visit, tmp_path):
    lecturer = visit("?start=zero").load(AWKWARD).press("Next").at(1).press("Export")
    (tmp_path / "app.html").write_bytes(lecturer.download("Standalone page"))
    (tmp_path / "points.csv").write_text(AWKWARD)
    assert main(["export", str(tmp_path / "points.csv"), "--start", "zero", "-o", str(tmp_path / "cli.html")]) == 0

    for name, step in (("app.html", 1), ("cli.html", 0)):
        student = visit((tmp_path / name).as_uri(), offline=True).at(step)
        expect(student.player.locator(".xtitle")).to_have_text("</script>")
        expect(student.page.get_by_role("button", name="Edit")).to_have_count(0)
        for tab in ("Table", "Progress", "Proof", "Weights", "Learning"):
            student.tab(tab)
        student.press("Present").page.keyboard.press("End")
        expect(student.panel).to_contain_text("Converged after 7 updates")
        assert abs(student.at(7).cosine_of_arrow_and_line()) < 0.002


def test_notebook_views_step_apart(visit, tmp_path):
    views = (perceptron_viz.show(perceptron_viz.train(data=name)) for name in ("textbook", "bank"))
    (tmp_path / "notebook.html").write_text("".join(view._repr_html_() for view in views), "utf-8")
    page = visit((tmp_path / "notebook.html").as_uri(), ready=False, offline=True).page
    first, second = (Visitor(frame).ready() for frame in page.main_frame.child_frames)
    first.press("Next", 2).at(2)
    second.at(0).press("Next").at(1)


def test_pictures_and_slides(visit):
    lecturer = visit("?start=zero").load(AWKWARD).press("Next", 2).at(2).press("Export")
    words = list(ElementTree.fromstring(lecturer.download("SVG")).itertext())
    assert {"</script>", "50%_a&b", "Update 2 of 7"} <= set(words)
    assert Image.open(io.BytesIO(lecturer.download("PNG"))).width > 2000

    lecturer.page.get_by_label("From step").fill("3")
    gif = Image.open(io.BytesIO(lecturer.download("GIF")))
    assert gif.n_frames == 5
    greens = []
    for frame in range(gif.n_frames):
        gif.seek(frame)
        pixels = np.array(gif.convert("RGB"), int)[20:540, 70:680]
        greens.append((pixels[..., 1] - pixels[..., 0] > 10).mean())
    # At step 4 the weights are (−2, 0, 0), and the whole plane is red.
    assert [share > 0.2 for share in greens] == [True, False, True, True, True]
    assert re.findall(rb"/Count (\d+)", lecturer.download("PDF"))[-1] == b"5"


def test_tables_and_worksheets(visit):
    lecturer = visit("?start=zero").load(AWKWARD).press("Export")
    assert len(lecturer.download("CSV").splitlines()) == 9
    assert rb"50\%\_a\&b" in lecturer.download("LaTeX")
    assert b"&lt;/script&gt;" in lecturer.download("Worksheet")
    assert b"Converged after 7 updates" in lecturer.download("Answer key")
    lecturer.page.get_by_label("Every visit, by pass").check()
    assert lecturer.download("Markdown").count(b"\n| ") == 20
