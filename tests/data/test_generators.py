import hashlib

import numpy as np
import pytest

from perceptron_viz import train
from perceptron_viz.data.generators import GENERATORS, Sample

# Saved links depend on these values. A failure here means that old links would open other runs.
SAMPLES = [Sample(20, 50, 0.05, 0.0), Sample(600, 7, 0.2, 0.1), Sample(2, 10**15, 0.0, 0.0)]
PINNED = {
    "random": ["9b2acab4b3a7", "c186a3276500", "b41732761fe0"],
    "blobs": ["42089c07094a", "ce633f3a9edc", "ccc90f81020d"],
    "bank": ["8d877ea3eef4", "3cf2e501c9c6", "6a1a91a4e152"],
    "circle": ["9f1ed0e2e149", "f1488a720d36", "fb09b2012117"],
    "uniform": ["5c80b3521826", "a88184dabf73", "bb7fbc615ae5"],
}


@pytest.mark.parametrize("name", GENERATORS)
def test_samples_never_change(name):
    datasets = map(GENERATORS[name], SAMPLES)
    texts = (repr((dataset.points.tolist(), dataset.labels.tolist())) for dataset in datasets)
    assert [hashlib.sha256(text.encode()).hexdigest()[:12] for text in texts] == PINNED[name]


def test_random_choices_never_change():
    run = train()
    assert run.points[:2].tolist() == [[0.27, 0.02], [-0.72, 0.8]]
    assert (run.weights[0].tolist(), run.updates) == ([0.1, 0.9, 1.0], 9)
    assert train(order="random", seed=3).picked.tolist()[:6] == [20, 4, 9, 4, 7, 4]
    assert train(order="shuffle", seed=3).picked.tolist() == [13, 15, 8, 16, 9]
    assert train(hold_out=0.2, seed=3).setup.held_out.tolist() == [0, 5, 11, 17]


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize(("margin", "noise"), [(0, 0), (0.5, 0), (0, 1e-9), (0.5, 0.5)])
def test_extreme_samples_end_with_both_classes(name, margin, noise):
    for points in (1, 2, 3, 7):
        for seed in (0, 1, 10**15):
            dataset = GENERATORS[name](Sample(points, seed, margin, noise))
            assert dataset.points.shape == (points, 2)
            assert points == 1 or name == "uniform" or set(dataset.labels) == {1, -1}


@pytest.mark.parametrize("name", GENERATORS)
def test_the_largest_sample(name):
    assert len(GENERATORS[name](Sample(50_000, 1, 0.5, 0.5)).labels) == 50_000


@pytest.mark.parametrize("name", ["random", "bank", "uniform"])
def test_points_keep_the_margin_from_the_target(name):
    for seed in range(5):
        dataset = GENERATORS[name](Sample(200, seed, 0.2, 0))
        (b, *w), half_side = dataset.target.weights, (dataset.target.high - dataset.target.low) / 2
        assert (dataset.labels * (b + dataset.points @ w) / np.hypot(*w)).min() > 0.2 * half_side


@pytest.mark.parametrize("name", GENERATORS)
def test_noise_flips_that_share_and_moves_no_point(name):
    clean, noisy = (GENERATORS[name](Sample(100, 4, 0.05, noise)) for noise in (0, 0.1))
    assert clean.points.tolist() == noisy.points.tolist()
    assert (clean.labels != noisy.labels).sum() == 10


def test_blobs_are_separable_and_the_circle_is_not():
    for seed in range(5):
        assert train(200, data="blobs", margin=0, seed=seed, max_updates=0).separable
        assert not train(200, data="circle", seed=seed, max_updates=0).separable
