import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from perceptron_viz import InputError, train, updates

POINTS = [(0.3, 0.3), (0.4, 0.3), (0.1, 0.1)]
LABELS = [1, 1, -1]
FRAME = pd.DataFrame(POINTS, columns=["a", "b"], index=[7, 3, 5])
FORMS = {
    "lists": (POINTS, LABELS),
    "generators": (zip(*zip(*POINTS, strict=True), strict=True), iter(LABELS)),
    "rows with labels": ([(*point, label) for point, label in zip(POINTS, LABELS, strict=True)], None),
    "float32 and bools": (np.array(POINTS, np.float32), np.array(LABELS) > 0),
    "float32 rows": (list(np.array(POINTS, np.float32)), [True, True, False]),
    "a column of 0 and 1": (np.array(POINTS), np.array([[1], [1], [0]], np.uint8)),
    "words": (POINTS, np.array(["yes", "yes", "no"])),
    "frame and series": (FRAME, pd.Series(LABELS, dtype="category")),
    "frame of float32": (FRAME.astype({"a": "float32"}).assign(y=LABELS), "y"),
    "frame of nullables": (FRAME.assign(y=LABELS).convert_dtypes(), None),
    "frame without names": (pd.DataFrame(POINTS), LABELS),
    "frame named by numbers": (FRAME.set_axis(["3", "1"], axis=1), LABELS),
    "frame with a label axis": (FRAME.set_axis(["label", "b"], axis=1), LABELS),
    "dictionary": (FRAME.assign(y=LABELS).to_dict("list"), "y"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_points(form):
    run = train(*FORMS[form])
    assert run.points.tolist() == [list(point) for point in POINTS]
    assert run.labels.tolist() == LABELS


@pytest.mark.parametrize("kind", [int, bool, np.uint8])
def test_whole_numbers_and_truth_values(kind):
    table = np.array([(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 1)], kind)
    assert train(table[:, :2], table[:, 2], start="zero").updates == train(table, start="zero").updates == 18


def test_a_first_column_that_counts_up_is_still_a_coordinate():
    assert train([(1, 5, 1), (2, 3, -1), (3, 9, 1), (4, 1, -1)]).points[:, 0].tolist() == [1, 2, 3, 4]


def test_columns_can_be_chosen():
    assert train(FRAME, LABELS, x1="b").dataset.names == ("b", "a")
    assert train(np.arange(12).reshape(3, 4), LABELS, x1=4, x2=1).points[0].tolist() == [3, 0]


def test_a_number_of_points_generates_them():
    assert len(train(points=35, data="blobs").labels) == 35


def test_a_runs_settings_repeat_it():
    run = train(35, data="blobs", order="random", start=(0, 1, 2))
    assert train(**run.settings.changes()).to_dict() == run.to_dict()


@pytest.mark.parametrize(
    ("points", "labels", "said"),
    [
        ([1, 2, 3], LABELS, "two numbers"),
        ([(1, 2), (3,), (4, 5)], LABELS, "two numbers"),
        (np.zeros((3, 2, 2)), LABELS, "two numbers"),
        ([np.zeros((2, 2)), np.zeros((2, 3))], [1, -1], "not a finite number"),
        ("points.csv", None, "two numbers"),
        ([], [], "no points"),
        (None, LABELS, "no points"),
        (POINTS, None, "no labels"),
        (POINTS, [1, -1], "3 points but 2 labels"),
        (POINTS, 1, "one value for each"),
        (POINTS * 2, np.ones((3, 2)), "one value for each"),
        (POINTS, [1, 2, 3], "3 classes"),
        (FRAME.assign(y=LABELS), "z", "no column"),
        (np.ones((3, 4)), LABELS, "Choose two"),
        ([(1, 2), (np.inf, 0)], [1, -1], "(?i)inf"),
        ([(1, 2), (1e200, 0)], [1, -1], "1e"),
        (np.array(POINTS) * 1j, LABELS, "0.3j"),
        (np.zeros((50_001, 2)), np.ones(50_001), "50,000"),
    ],
)
def test_bad_input_gets_a_sentence(points, labels, said):
    with pytest.raises(InputError, match=said):
        train(points, labels)


def test_nothing_is_left_out_or_ignored_silently():
    with pytest.warns(UserWarning, match="Left out 1 row"):
        assert len(train([*POINTS, (np.nan, 1)], [*LABELS, 1]).labels) == 3
    with pytest.warns(UserWarning, match="noise is ignored"):
        train(POINTS, LABELS, noise=0.1)
    with pytest.raises(InputError, match="data=xor"):
        train(POINTS, LABELS, data="xor")


def test_updates_yields_the_recorded_run():
    run, steps = train(hold_out=0.2), list(updates(hold_out=0.2))
    assert [step.point for step in steps] == run.picked.tolist()
    assert [list(step.before) for step in steps] == run.weights[:-1].tolist()
    assert [list(step.after) for step in steps] == run.weights[1:].tolist()
    assert [step.errors for step in steps] == run.errors[1:].tolist()


def test_updates_are_made_only_when_asked_for():
    steps = updates(data="textbook", start="zero", picks="1,2")
    assert next(steps).point == 1
    with pytest.raises(InputError, match="point 2"):
        next(steps)


def test_the_package_and_its_command_load_no_heavy_library():
    code = "import sys, perceptron_viz.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"streamlit", "pandas", "scipy", "plotly.graph_objects"} & set(loaded)


def test_a_last_column_of_signs_outweighs_a_column_named_y():
    assert train({"t": [5, 6, 8, 9], "y": [1, 2, 1, 2], "l": [1, 1, -1, -1]}).labels.tolist() == [1, 1, -1, -1]
