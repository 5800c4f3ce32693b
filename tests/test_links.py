"""Links that people have kept. Never edit these: a later format must still open them."""

import numpy as np
import pytest

from perceptron_viz import InputError
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.links import MAX_LINKED_POINTS, Link, pack, read_link, unpack
from perceptron_viz.settings import Settings
from perceptron_viz.training import Run, built_in

POINTS = (
    "eJyrVqowVLKKNtYz0DEBYkM9g1gdpQojqJAxXKhSyUpJW1tXSUcpLzE3tRgor-ReFFNqYJBmBiJT0lKB"
    "Ujb6xclFmQUldkpAHck5icXFEJWVQAqoMV8pthYAJZUeYQ"
)
KEPT = [
    ("", 9, [-0.9, -0.69, -2.42]),
    ("v=1&data=textbook&course=li-hang&step=3&tab=proof&hide=rings&slow=on", 7, [-3, 1, 1]),
    ("v=1&data=bank&points=30&noise=0.1&order=random&seed=7&hold-out=0.2", 1000, [-12.3, 18.9, -21.1]),
    (f"v=1&data=own&start=zero&picks=1,3,3,3,2,3,3,3,1,3,3&xy={POINTS}&settings=hidden", 11, [-5, 2, 1]),
    ("v=1&data=textbook&start=0,-5,0&rate=0.5&pin=v%3D1%26data%3Dtextbook&utm_source=mail", 15, None),
]


@pytest.mark.parametrize(("query", "updates", "final"), KEPT)
def test_kept_links_open_the_same_run(query, updates, final):
    link = read_link(query)
    run = Run(link.own or built_in(link.settings), link.settings)
    assert run.updates == updates
    assert final is None or run.weights[-1].tolist() == final
    again = read_link(link.to_share(with_points=True))
    assert (again.settings, again.view, again.pinned) == (link.settings, link.view, link.pinned)


def test_kept_points_keep_their_names():
    dataset = unpack(POINTS)
    assert (dataset.names, dataset.classes) == (("Größe", "</script>"), ("yes", "no"))


def test_the_most_points_fit_exactly_and_only_when_asked():
    generator = np.random.default_rng(0)
    dataset = Dataset(generator.normal(size=(MAX_LINKED_POINTS, 2)), generator.choice([1, -1], MAX_LINKED_POINTS))
    link = Link(Settings(data="own"), dataset)
    assert link.to_share(with_points=False) == "v=1&data=own"
    opened = read_link(link.to_share(with_points=True)).own
    assert (opened.points == dataset.points).all() and (opened.labels == dataset.labels).all()


def test_points_cut_short_or_altered_are_never_misread():
    for damaged in [POINTS[:end] for end in range(len(POINTS) - 1)] + [POINTS[:30] + "A" + POINTS[31:], "é"]:
        with pytest.raises(InputError, match="damaged"):
            read_link(f"xy={damaged}")


@pytest.mark.parametrize(
    ("query", "named"), [("v=2", "v=2"), ("tab=x", "tab"), ("hide=all", "hide"), ("pin=rate%3D0", "rate")]
)
def test_a_bad_link_names_the_cause(query, named):
    with pytest.raises(InputError, match=named):
        read_link(query)


def test_a_blank_plane_packs():
    assert len(unpack(pack(Dataset(np.empty((0, 2)), np.empty(0, int)))).labels) == 0
