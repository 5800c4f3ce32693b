"""Seeded properties: what is written reads back, and nothing else raises anything but InputError."""

import csv
import io
import random
from contextlib import suppress

import numpy as np
import pytest

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.tables import choose, read_table, spreadsheet_text, to_dataset, write_csv

SEEDS = range(400)
PIECES = [*"0123456789,,,;\t  \n\n\r\"'.-+e#%@|−(\0x²", "1,2,1\n", "0.5", "NA", "label", "inf", "Total", "id"]


def load(content, **settings):
    table = read_table(content)
    return to_dataset(table, choose(table, **settings))


def random_file(rng):
    separator = rng.choice(",;\t ")
    mark = rng.choice(".,")
    green, red = rng.choice([("1", "-1"), ("1", "0"), ("+", "-"), ("yes", "no"), ("TRUE", "FALSE")])
    labels = [1, -1, *rng.choices([1, -1], k=rng.randrange(1, 30))]
    spelling = rng.choice(["{:.1f}", "{:.2f}", "{:.4e}", "{!r}"])
    typed = [[spelling.format(rng.uniform(-500, 500)) for _ in "xy"] for _ in labels]
    header, place = ["width", "Höhe in m"], rng.randrange(3)
    header.insert(place, "kind")
    rows = [[text.replace(".", mark) for text in point] for point in typed]
    for row, label in zip(rows, labels, strict=True):
        row.insert(place, green if label > 0 else red)
    if rng.random() < 0.7:
        rows.insert(0, header)
        if rng.random() < 0.3:
            rows = [[str(at - 1) if at else "", *row] for at, row in enumerate(rows)]
            rows[0][0] = "id" if separator == " " else ""
    rows.insert(rng.randrange(len(rows)), [])
    text = io.StringIO()
    text.write(rng.choice(["", "Results\n\n", "# saved on day 2\n"]))
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = rng.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending).writerows(rows)
    content = text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    return content, [[float(text) for text in point] for point in typed], labels


def test_random_tables_in_random_dialects_read_back():
    for seed in SEEDS:
        content, points, labels = random_file(random.Random(seed))
        data = load(content)
        assert (data.points.tolist(), data.labels.tolist(), data.skipped_rows) == (points, labels, ()), content


def test_arbitrary_input_gives_points_or_a_refusal():
    for seed in SEEDS:
        rng = random.Random(seed)
        damaged = bytearray(random_file(rng)[0])
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        jumbles = ["".join(rng.choices(PIECES, k=rng.randrange(60))) for _ in range(5)]
        for content in (rng.randbytes(rng.randrange(80)), bytes(damaged), *jumbles):
            with suppress(InputError):
                data = load(content, guess_class=True)
                assert np.isfinite(data.points).all() and len(data.points) == len(data.labels) > 0


def test_written_csv_reads_back():
    words = [
        "x",
        "y",
        "x1",
        "x2",
        "label",
        "class",
        "id",
        "0",
        "1",
        "NA",
        "=1+1",
        "# a",
        "a, b",
        'a "b"',
        "'a",
    ]
    words += ["cm", "(m)", "---", "@a", "yes", "no", "the rest", "x₁", "a;b;c", "a 1 # b", "+", "Total"]
    numbers = [0, 1, -1, 2, 1.234, 31.5, -0.0, 1e-300, 1e100, 0.1 + 0.2]
    for seed in SEEDS:
        rng = random.Random(seed)
        labels = np.array(rng.choices([1, -1], k=rng.randrange(1, 6)))
        points = np.array([rng.choices(numbers, k=2) for _ in labels], dtype=float)
        data = Dataset(points, labels, tuple(rng.sample(words, 2)), tuple(rng.sample(words, 2)))
        text = write_csv(data)
        back = load(text.encode())
        assert back.points.tobytes() == points.tobytes(), text
        assert (back.labels.tolist(), back.names) == (labels.tolist(), data.names), text


@pytest.mark.parametrize(
    ("classes", "cells"),
    [
        (("yes", "no"), ("yes", "no")),
        (("no", "yes"), ("1", "-1")),
        (("cat", "the rest"), ("cat", "the rest")),
    ],
)
def test_class_names_are_written_when_they_keep_their_colours(classes, cells):
    data = Dataset(np.array([[1.5, 2], [3, 4]]), np.array([1, -1]), ("=a", "b"), classes)
    assert write_csv(data) == f"'=a,b,label\n1.5,2.0,{cells[0]}\n3.0,4.0,{cells[1]}\n"


def test_formulas_are_disarmed():
    assert [*map(spreadsheet_text, ["=1+1", " @a", "-a", "+1+1"])] == ["'=1+1", "' @a", "'-a", "'+1+1"]
    assert [*map(spreadsheet_text, ["age", "-1", "+", ""])] == ["age", "-1", "+", ""]
