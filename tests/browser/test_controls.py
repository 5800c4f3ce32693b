import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_viz
from benchmarks.servers import ROOT

LONG = "?noise=0.2&points=40"


def test_keys_work_at_once_and_never_call_the_server(visit):
    student = visit(ready=False)
    sent = []
    student.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    student.page.reload()
    student.ready()
    marker = student.player.locator(".point").first.element_handle()
    before = len(sent)
    for key, step in [("ArrowRight", 1), ("PageDown", 2), ("PageUp", 1), ("End", 9), ("ArrowLeft", 8), ("Home", 0)]:
        student.page.keyboard.press(key)
        student.at(step)
    assert len(sent) == before > 0
    assert marker.evaluate("marker => marker.isConnected")


def test_keys_stay_out_of_the_way_while_typing(visit):
    student = visit("?step=2")
    student.page.get_by_label("Points", exact=True).click()
    for key in ("ArrowLeft", "Home", "End", "p"):
        student.page.keyboard.press(key)
    assert student.step == 2


def test_play_pause_and_scrub(visit):
    student = visit(LONG)
    student.page.get_by_label("Speed").select_option("30")
    student.press("Next").page.keyboard.press("Space")
    expect(student.player).to_have_attribute("data-step", re.compile(r"\d\d"))
    student.press("Pause")
    paused = student.step
    student.page.wait_for_timeout(200)
    assert student.step == paused
    student.page.get_by_role("slider", name="Step").fill("990")
    student.at(990).press("Play").at(1000)
    expect(student.page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_the_line_glides_and_fast_steps_do_not_queue(visit):
    student = visit(LONG, reduced_motion="no-preference")
    frames = student.player.evaluate(
        """async (root) => {
          // A clock of its own, so that a busy machine cannot skip the glide.
          let now = performance.now();
          performance.now = () => now;
          const next = root.querySelector("[aria-label=Next]");
          const watch = async (presses) => {
            const seen = new Set();
            for (let i = 0; i < presses; i++) next.click();
            for (let i = 0; i < 12; i++, now += 30) {
              await new Promise(requestAnimationFrame);
              seen.add(root.querySelector(".pv-moving").innerHTML);
            }
            return seen.size;
          };
          return [await watch(1), await watch(50)];
        }"""
    )
    assert frames[0] > 4
    assert frames[1] == 1
    assert student.step == 51


def test_zoom_and_pan_survive_stepping_and_keep_the_right_angle(visit):
    student = visit("?step=2")
    home = student.ranges()
    student.page.mouse.move(*student.pixel(0.2, 0.2))
    student.page.mouse.wheel(0, -300)
    student.page.wait_for_timeout(400)
    student.drag(student.pixel(0.3, -0.3), student.pixel(0.1, -0.2))
    zoomed = student.ranges()
    assert np.ptp(zoomed[0]) < np.ptp(home[0])
    assert student.press("Next", 2).at(4).ranges() == zoomed
    assert abs(student.cosine_of_arrow_and_line()) < 0.002
    b, _, w2 = student.sums()[2]
    (x1, y1), (x2, y2) = student.shapes("line")[0]
    x, y = student.pixel(0, -b / w2)
    assert y == pytest.approx(y1 + (x - x1) * (y2 - y1) / (x2 - x1), abs=1.5)
    assert np.array(student.press("Fit the points").ranges()) == pytest.approx(np.array(home), abs=0.01)


def test_changing_data_during_play_never_mixes_two_runs(visit):
    student = visit(LONG, reduced_motion="no-preference")
    student.page.get_by_label("Speed").select_option("60")
    student.press("Play")
    with student.new_run():
        student.choose("Data", "AND")
    for _ in range(3):
        student.page.keyboard.press("ArrowRight")
    assert student.at(3).sums()[2] == pytest.approx(perceptron_viz.train(data="and").weights[3])
    assert len(student.points()) == 4


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("rate=0", "rate"),
        ("colour=red", "colour"),
        ("step=x", "step"),
        ("xy=eJyrVqow", "damaged"),
        ("picks=99", "picks"),
    ],
)
def test_a_bad_link_gets_a_sentence(visit, query, named):
    expect(visit(f"?{query}").alert).to_contain_text(named)


def test_a_bad_setting_gets_a_sentence_and_loses_nothing(visit):
    student = visit("?data=textbook&start=zero&picks=2&step=1")
    student.more_settings()
    student.type("Start: random, zero, or b, w₁, w₂", "1,**2**")
    expect(student.alert).to_contain_text("start must be random, zero, or three finite numbers b,w1,w2, not “1,**2**”")
    assert student.sums()[2] == [1, 4, 3]
    with student.new_run():
        student.type("Learning rate η", "0.5")
    expect(student.alert).to_have_count(0)
    assert student.press("Next").at(1).sums()[2] == [0.5, 1.5, 1.5]  # and the picks were cleared


def test_new_sample_and_course(visit):
    student = visit()
    before = student.points()
    with student.new_run():
        student.press("New sample")
    assert student.points() != before
    with student.new_run():
        student.choose("Follow a course’s conventions", "Li Hang’s textbook")
    expect(student.page).to_have_url(re.compile(r"\?seed=51&course=li-hang$"))


def test_presenting_with_slow_motion(visit):
    lecturer = visit("?data=textbook&start=zero&step=1").press("Present")
    expect(lecturer.player).to_have_class(re.compile("presenting"))
    expect(lecturer.page.get_by_role("tab", name="Proof")).to_be_hidden()
    assert lecturer.player.bounding_box()["width"] == lecturer.page.evaluate("innerWidth")
    lecturer.page.keyboard.press("s")
    lecturer.page.keyboard.press("PageDown")
    expect(lecturer.panel).to_contain_text("What will the new weights be?")
    expect(lecturer.panel.locator(".pv-sums")).to_contain_text("???")
    lecturer.page.keyboard.press("PageDown")
    assert lecturer.at(1).sums()[2] == [0, 2, 2]
    lecturer.page.keyboard.press("PageDown")
    lecturer.at(2).page.keyboard.press("?")
    expect(lecturer.page.get_by_role("dialog", name="Keys")).to_contain_text("PageDown")
    lecturer.press("Close").page.get_by_text("Layers").click()
    lecturer.page.get_by_label("The arrow w").uncheck()
    assert lecturer.shapes("arrow") == []
    expect(lecturer.press("Exit").player).not_to_have_class(re.compile("presenting"))


def test_a_pinned_run_plays_beside_the_next(visit):
    lecturer = visit("?data=textbook&start=0,-5,0").press("Pin")
    lecturer.more_settings()
    with lecturer.new_run():
        lecturer.type("Learning rate η", "0.5")
    captions = ["Pinned rate: 1 · 9 updates", "Now rate: 0.5 · 15 updates"]
    expect(lecturer.player.locator(".pv-caption")).to_have_text(captions)
    lecturer.press("Last").at(15)
    expect(lecturer.page).to_have_url(re.compile("step=15"))
    lecturer.page.reload()
    expect(lecturer.at(15).player.locator(".pv-caption")).to_have_text(captions)
    expect(lecturer.press("Unpin").player.locator(".pv-stage")).to_have_count(1)


def test_updates_are_announced(visit):
    student = visit("?data=textbook&start=zero").press("Next", 2)
    expect(student.player.locator("[aria-live]")).to_contain_text("Update 2. Point 3, at (1, 1)")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, scheme):
    student = visit("?noise=0.1&max-updates=20&step=20", color_scheme=scheme)
    expect(student.player).to_have_css("color-scheme", scheme)
    student.page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")

    def serious():
        found = student.player.evaluate("root => axe.run(root)")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]

    student.press("Edit")
    for tab in ("Update", "Table", "Progress", "Proof", "Weights", "Learning"):
        student.tab(tab)
        assert serious() == []
    student.press("Export")
    assert serious() == []
