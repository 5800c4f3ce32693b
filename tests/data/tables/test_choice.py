"""Choosing columns and classes, and tables made in Python."""

import numpy as np
import pandas as pd
import pytest

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.tables import choose, read_table, table_from_columns, to_dataset

PETS = read_table("a,b,kind\n1,2,dog\n3,4,Cat\n5,6,eel\n7,8,cat\n")


def labelled(labels):
    numbers = np.arange(len(labels)) + 0.5
    return table_from_columns([("a", numbers), ("b", -numbers), ("c", labels)])


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("User ID,Sex,Age,Pay,Bought\n71,m,19,190,0\n52,f,35,200,1\n93,m,26,430,1", (2, 3, 4)),
        ("species,isle,bill,mass,year\nA,T,3.1,37,2007\nG,T,3.5,38,2008\nA,B,4.3,32,2007", (2, 3, 0)),
        ("n,a,b,c\n1,5,6,yes\n2,7,8,no\n3,9,1,no", (1, 2, 3)),
        ("1,0.5,0.6,1\n1,0.7,0.8,-1\n1,0.9,0.1,1", (1, 2, 3)),
        ("1,14.2,1.7,1065\n2,13.2,1.8,1050\n1,13.1,2.3,1185\n3,14.3,1.9,1480", (1, 2, 0)),
        ("0,0,0\n0,1,0\n1,0,0\n1,1,1", (0, 1, 2)),
        ("y,x2,x1\n0,0,0\n0,1,0\n0,0,1\n1,1,1", (2, 1, 0)),
        ("0,1,1\n1,0,1\n1,1,1", (0, 1, 2)),
        ("-1,3,4\n1,5,6\n1,2,7", (1, 2, 0)),
        ("a,b,ok,note\n1,2,yes,fine\n3,4,no,late\n5,6,no,wet", (0, 1, 2)),
    ],
)
def test_first_choice_of_columns(text, columns):
    choice = choose(read_table(text), guess_class=True)
    assert (choice.x1, choice.x2, choice.label) == columns


@pytest.mark.parametrize(
    ("green", "red"),
    [
        ("+1", "−1"),
        ("1", "0"),
        ("10", "9"),
        ("+", "−"),
        ("Yes", "no"),
        ("TRUE", "FALSE"),
        ("green", "red"),
        ("admitted", "not admitted"),
        ("spam", "ham"),
    ],
)
def test_the_green_class_whatever_the_order(green, red):
    for labels in ([green, red], [red, green]):
        choice = choose(labelled(labels))
        assert (choice.positive, choice.negative) == (green, red)


@pytest.mark.parametrize(("label", "sign"), [(1, 1), (-1, -1), (0, -1), ("no", -1), ("cat", 1)])
def test_a_single_class(label, sign):
    table = labelled([label] * 2)
    assert to_dataset(table, choose(table)).labels.tolist() == [sign] * 2


@pytest.mark.parametrize(
    ("settings", "labels", "classes"),
    [
        ({"positive": "DOG"}, [1, -1, -1, -1], ("dog", "the rest")),
        ({"negative": "dog"}, [-1, 1, 1, 1], ("the rest", "dog")),
        ({"positive": "eel", "negative": "cat"}, [-1, 1, -1], ("eel", "Cat")),
        ({"guess_class": True}, [-1, 1, -1, 1], ("Cat", "the rest")),
    ],
)
def test_more_than_two_classes(settings, labels, classes):
    data = to_dataset(PETS, choose(PETS, **settings))
    assert (data.labels.tolist(), data.classes, data.skipped_rows) == (labels, classes, ())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, '"Cat", "dog", "eel". Set positive .* negative'),
        ({"positive": "cow"}, 'no class "cow"'),
        ({"positive": "cat", "negative": "CAT"}, "two different classes"),
        ({"x1": "height"}, 'no column "height". Set x1'),
        ({"x2": "4"}, "from 1 to 3"),
        ({"x1": "a", "x2": "1"}, "x1 and x2 are both"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(InputError, match=message):
        choose(PETS, **settings)


@pytest.mark.parametrize("settings", [{"guess_class": True}, {"negative": "0"}, {"x1": "1", "positive": "2"}])
def test_a_choice_given_back_is_the_same(settings):
    table = table_from_columns([("3", [0.5, 1.5, 2.5, 3.5]), ("1", [4.5, 5, 6, 7]), ("2", [0, 1, 2, 2])])
    choice = choose(table, **settings)
    columns = {name: table.names[getattr(choice, name)] for name in ("x1", "x2", "label")}
    assert choose(table, **columns, positive=choice.positive, negative=choice.negative) == choice


def test_python_values():
    table = table_from_columns(
        [
            ("a", [1.234, 0.1 + 0.2, None, np.nan, pd.NA]),
            ("b", [np.float32(0.1), np.int64(3), 1, 1, 1]),
            ("c", [np.True_, False, True, True, True]),
        ]
    )
    data = to_dataset(table, choose(table))
    assert data.points.tolist() == [[1.234, float(np.float32(0.1))], [0.1 + 0.2, 3]]
    assert (data.labels.tolist(), data.skipped_rows) == ([1, -1], (3, 4, 5))


@pytest.mark.parametrize(("cells", "message"), [([1], "same number"), ([1, np.inf], "Row 2"), ([10**400, 1], "Row 1")])
def test_bad_python_values(cells, message):
    with pytest.raises(InputError, match=message):
        table = table_from_columns([("a", cells), ("b", [1, 2]), ("c", [1, -1])])
        to_dataset(table, choose(table))
