import numpy as np
import pytest

from perceptron_viz import InputError, figure, train
from perceptron_viz.view.palette import PALETTES
from tests.oracle import TEXTBOOK, run_of


def drawn(picture):
    return {trace.name: np.column_stack([trace.x, trace.y]) for trace in picture.data}


RUNS = {
    "default": train(),
    "standardised": run_of([(20, 9e4, 1), (60, 2e4, -1), (35, 3e4, -1), (50, 1e5, 1)], scale="standard"),
    "vertical": run_of(TEXTBOOK, start="-2,1,0"),
    "horizontal": run_of(TEXTBOOK, start="2,0,-1", max_updates=0),
}


@pytest.mark.parametrize("name", RUNS)
def test_the_arrow_is_square_to_the_line_on_screen_and_points_into_green(name):
    run = RUNS[name]
    picture, (b, *w) = figure(run), run.to_dict()["final_in_original_units"]
    shapes, pixels = drawn(picture), (1, picture.layout.yaxis.scaleratio)
    assert picture.layout.yaxis.scaleanchor == "x"
    tail, tip = shapes["arrow"][[0, 3]]
    along, arrow = (shapes["line"][1] - shapes["line"][0]) * pixels, (tip - tail) * pixels
    assert along @ arrow / np.hypot(*along) / np.hypot(*arrow) == pytest.approx(0, abs=1e-9)
    assert b + shapes["line"] @ w == pytest.approx([0, 0], abs=1e-9)
    assert b + tip @ w > 0
    assert b + shapes["green"].mean(axis=0) @ w > 0 > b + shapes["red"].mean(axis=0) @ w


@pytest.mark.parametrize("theme", PALETTES)
def test_colours(theme):
    traces, palette = {trace.name: trace for trace in figure(run_of(TEXTBOOK), theme=theme).data}, PALETTES[theme]
    assert (traces["green"].fillcolor, traces["red"].fillcolor) == (palette["greenTint"], palette["redTint"])
    assert (traces["+1"].marker.color, traces["−1"].marker.color) == (palette["green"], palette["red"])
    assert traces["+1"].x == (3, 4)


def test_marks_the_point_used_and_those_still_wrong():
    shapes = drawn(figure(run_of(TEXTBOOK), 4))
    assert shapes["used"].tolist() == [[1, 1]]
    assert shapes["ring"].tolist() == [[3, 3], [4, 3]]


@pytest.mark.parametrize(("start", "planes"), [("0,0,0", set()), ("1,0,0", {"green"}), ("-99,1,1", {"red"})])
def test_with_no_line_in_view_the_plane_takes_one_side(start, planes):
    assert drawn(figure(run_of(TEXTBOOK, start=start), 0)).keys() & {"green", "red", "line", "arrow"} == planes


def test_unequal_axes_never_show_a_false_right_angle():
    shapes = drawn(figure(run_of([(20, 9e4, 1), (60, 2e4, -1)], start="-40,1,0"), 0))
    assert shapes.keys() & {"line", "arrow", "corner"} == {"line"}


def test_names_stay_text():
    assert "<" not in figure(run_of(TEXTBOOK, names=("<b>x</b>", "y"))).layout.xaxis.title.text


def test_a_blank_plane_and_a_hold_out_are_drawn():
    assert not figure(run_of([])).data
    assert any(str(trace.marker.symbol).endswith("-open") for trace in figure(train(hold_out=0.3)).data)


@pytest.mark.parametrize("arguments", [{"step": 8}, {"step": -9}, {"step": 0.5}, {"theme": "sepia"}])
def test_bad_arguments_are_named(arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        figure(run_of(TEXTBOOK), **arguments)
