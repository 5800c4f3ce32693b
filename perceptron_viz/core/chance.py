"""Random numbers that never change.

NumPy's generators may give other values in a later version, and a link must not. So draw
number i of a seed is simply a hash of the two (SplitMix64), for many seeds at once.
"""

from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from perceptron_viz.core.arrays import Floats, Ints

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class Stream(IntEnum):
    """What the numbers are for. Each use has its own, so that changing one leaves the rest."""

    TARGET = 1
    POINTS = 2
    NOISE = 3
    START = 4
    PICKS = 5
    SHUFFLE = 6
    HOLD_OUT = 7
    PROBLEM = 8


def _mix(state: NDArray[np.uint64]) -> NDArray[np.uint64]:
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state ^ (state >> np.uint64(31))


def uniform(seeds: ArrayLike, stream: Stream, count: int, skip: int = 0) -> Floats:
    """A row of `count` numbers in [0, 1) for each seed, after passing over `skip` of them."""
    keys = _mix(_mix(np.array(seeds, np.uint64).reshape(-1, 1) + _GOLDEN) + np.uint64(stream))
    bits = _mix(keys + np.arange(skip + 1, skip + count + 1, dtype=np.uint64) * _GOLDEN)
    return (bits >> np.uint64(11)).view(np.int64) / 2.0**53


def permutation(seeds: ArrayLike, stream: Stream, count: int) -> Ints:
    """A row of 0 … count − 1 in random order for each seed."""
    return np.argsort(uniform(seeds, stream, count), axis=1, kind="stable")
