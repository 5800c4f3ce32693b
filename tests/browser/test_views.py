"""The player's tabs and the Many runs page."""

import csv
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_viz
from benchmarks.servers import app_server
from tests.browser.visitor import numbers_in


def test_a_click_in_the_table_goes_to_that_step(visit):
    student = visit("?data=far-pair&start=zero&scale=raw&max-updates=100000&tab=table")
    student.press("Go to step 3").at(3).press("Last").at(40405)
    current = student.panel.locator("[aria-current=step]")
    expect(current).to_be_in_viewport()
    assert numbers_in(current.inner_text().replace(",", "")) == [40405, 1, -1, -201, 2, 0, 0]


@pytest.mark.parametrize(
    ("query", "verdict", "witnesses"),
    [
        ("data=xor", "No line exists", 4),
        ("data=textbook&bias=fixed", "Needs a bias", 2),
        ("data=far-pair&scale=raw", "Separable, but not finished yet", 0),
        ("data=or&bias=fixed&on-line=negative&start=zero", "Finished, with a point on the line", 1),
    ],
)
def test_the_verdict(visit, query, verdict, witnesses):
    student = visit(f"?{query}&tab=progress")
    expect(student.panel.get_by_role("heading")).to_have_text(verdict)
    assert len(student.shapes("witness")) == witnesses


def test_progress_pocket_and_average(visit):
    run = perceptron_viz.train(noise=0.1, max_updates=40)
    student = visit("?noise=0.1&max-updates=40&step=40")
    student.press("Show the pocket line")
    pocket = np.sort(student.shapes("pocket")[0], 0)
    student.tab("Progress")
    expect(student.panel.get_by_role("row", name="Pocket")).to_contain_text(f"{run.errors.min()} (step {run.pocket})")
    student.page.get_by_label("Averaged").check()
    assert len(student.shapes("average")) == 1
    chart = student.panel.locator(".pv-chart")
    chart.click(position={"x": 44 + (chart.bounding_box()["width"] - 56) * run.pocket / 40, "y": 60})
    assert np.sort(student.at(run.pocket).shapes("line")[0], 0) == pytest.approx(pocket)


def test_the_proof(visit):
    student = visit("?data=textbook&start=zero&tab=proof")
    assert numbers_in(student.panel.get_by_role("row", name="Run").inner_text()) == [5.099, 0.4714, 117, 7]
    for step in range(1, 8):
        chain = numbers_in(student.press("Next").at(step).panel.get_by_role("row", name="Now").inner_text())
        assert chain == sorted(chain)
        assert chain[0] == pytest.approx(step * 0.4714, rel=1e-3)
    student.page.get_by_label("Zoom out to where floor and ceiling meet").check()
    ends = student.panel.locator(".js-plotly-plot").evaluate("plot => plot.data.map((t) => [t.x.at(-1), t.y.at(-1)])")
    assert ends[0] + ends[3] == pytest.approx([117, 55.154] * 2, abs=0.01)
    expect(visit("?data=xor&tab=proof").panel).to_contain_text("The theorem does not apply")


def test_the_path_ends_in_the_region_of_solutions(visit):
    inside = """(panel) => {
      const dot = panel.querySelector("circle.pv-new");
      const at = new DOMPoint(dot.cx.baseVal.value, dot.cy.baseVal.value);
      return [...panel.querySelectorAll(".pv-region")].some((face) => face.isPointInFill(at));
    }"""
    flat = visit("?data=or&bias=fixed&start=-0.5,-1,-1&tab=weights")
    assert not flat.panel.evaluate(inside)
    expect(flat.panel.locator(".pv-wall")).to_have_count(3)  # the point at the origin has none
    assert flat.press("Last").panel.evaluate(inside)
    solid = visit("?tab=weights&step=9")
    assert solid.panel.evaluate(inside)
    before, box = solid.panel.locator(".pv-trail").get_attribute("d"), solid.panel.locator(".pv-space").bounding_box()
    solid.drag((box["x"] + 50, box["y"] + 50), (box["x"] + 140, box["y"] + 90))
    assert solid.panel.locator(".pv-trail").get_attribute("d") != before
    assert solid.panel.evaluate(inside)


def test_a_region_out_of_view_is_not_denied(visit):
    assert perceptron_viz.train(data="or", bias="fixed", start=(-50, 1, 1)).converged
    student = visit("?data=or&bias=fixed&start=-50,1,1&max-updates=2&tab=weights")
    expect(student.panel).to_contain_text("No region in this view")


def test_the_shaded_area_is_the_error_on_new_points(visit):
    student = visit("?tab=learning&step=4")
    area = sum(
        abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 for x, y in (each.T for each in student.shapes("disagreement"))
    )
    share = area / abs(np.prod(student.pixel(1, 1) - student.pixel(-1, -1)))
    assert numbers_in(student.panel.get_by_role("row", name="Wrong").inner_text()) == pytest.approx(
        [20, 100 * share], abs=0.2
    )


def test_hold_out_and_a_new_customer(visit):
    student = visit("?data=iris&hold-out=0.2&tab=learning")
    hollow = student.still.evaluate(
        "plot => plot.data.filter((t) => t.marker.symbol.endsWith('open')).flatMap((t) => t.x)"
    )
    assert len(hollow) == 20
    expect(student.panel).to_contain_text("held-out points")

    student = visit("?data=textbook&start=zero&step=7&tab=learning")
    student.page.mouse.move(*student.pixel(2, 3))
    expect(student.panel).to_contain_text("Score 2: the line says +1")
    student.panel.get_by_label("x₁").fill("-0.5")
    expect(student.panel).to_contain_text("Score −0.5: the line says −1")


def test_many_runs_and_opening_one(visit):
    result = perceptron_viz.experiment()
    student = visit("many-runs", ready=False)
    expect(student.page.get_by_text(f"mean {result.updates.mean():.1f}, median 5")).to_be_visible()
    rows = list(csv.DictReader(student.download("Download CSV").decode().splitlines()))
    assert [int(row["updates"]) for row in rows] == result.updates.tolist()
    bars = student.page.locator(".js-plotly-plot").first.evaluate("plot => plot.data[0].y")
    assert sum(bars) == 1000

    for tab, title in [
        ("Learning curve", "Learning curve of updates"),
        ("Margin", "against margin"),
        ("Orders", "each order"),
    ]:
        student.tab(tab)
        expect(student.page.get_by_role("img", name=title).locator(".trace").first).to_be_attached()
    student.tab("Histograms")
    student.type("Run number", 7)
    student.press("Open in the player").at(result.updates[6])
    expect(student.panel.get_by_role("row", name="Wrong")).to_contain_text(f"{100 * result.disagreement[6]:.3g}%")


def test_capped_runs_are_counted_and_oversized_requests_refused(visit):
    capped = int((~perceptron_viz.experiment(max_updates=5).converged).sum())
    student = visit("many-runs?max-updates=5", ready=False)
    expect(student.page.get_by_text(f"{capped} runs hit the cap")).to_be_visible()
    expect(student.page.get_by_text(re.compile("mean at least"))).to_be_visible()
    student.type("Runs", 20000)
    expect(student.alert).to_contain_text("runs must be a whole number from 1 to 10,000")
    bar = student.page.locator(".js-plotly-plot").first.locator(".point path").nth(2).bounding_box()
    student.page.mouse.click(bar["x"] + bar["width"] / 2, bar["y"] + bar["height"] / 2)
    student.at(2)


def test_the_largest_job_shows_progress_and_does_not_freeze_another_visitor(visit):
    with app_server() as server:
        other = visit(server.url)
        progress = visit(f"{server.url}many-runs?points=1000&runs=10000", ready=False).page.get_by_text("Running…")
        expect(progress).to_be_visible()
        with other.new_run():
            other.press("New sample")
        expect(progress).to_be_visible()
