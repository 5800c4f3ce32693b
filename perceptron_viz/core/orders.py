"""Ways to pick the next misclassified point. The pick for a run with no mistakes is never used."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from perceptron_viz.core import chance
from perceptron_viz.core.arrays import Bools, Floats, Ints
from perceptron_viz.core.batch import Batch

_DRAWS_AT_ONCE = 64


class Mistakes(NamedTuple):
    margins: Floats  # (runs, points)
    wrong: Bools  # (runs, points)
    places: Ints  # every mistake's place in the flattened batch, in order
    firsts: Ints  # where each run's mistakes begin in `places`
    counts: Ints


Order = Callable[[Batch, Mistakes, int], Ints]


def _point_at(batch: Batch, mistakes: Mistakes, position: Ints) -> Ints:
    return mistakes.places.take(position, mode="clip") - batch.offsets


def first(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
    """Always from the top."""
    return _point_at(batch, mistakes, mistakes.firsts)


def cycle(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
    """Go on after the last point used, and round again from the top."""
    following = mistakes.places.searchsorted(batch.offsets + batch.last_pick, side="right")
    np.putmask(following, following == mistakes.firsts + mistakes.counts, mistakes.firsts)
    return _point_at(batch, mistakes, following)


def random(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
    """Any misclassified point, each as likely as the next."""
    block, column = divmod(updates, _DRAWS_AT_ONCE)
    if batch.kept_for != block:
        batch.kept = chance.uniform(batch.seeds, chance.Stream.PICKS, _DRAWS_AT_ONCE, block * _DRAWS_AT_ONCE)
        batch.kept_for = block
    nth = (batch.kept[:, column] * mistakes.counts).astype(np.int64)
    return _point_at(batch, mistakes, mistakes.firsts + nth)


def shuffled_turns(seeds: Ints, size: int) -> Ints:
    """When each point's turn comes in a shuffled cycle."""
    return chance.permutation(seeds, chance.Stream.SHUFFLE, size)


def shuffle(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
    """Like `cycle`, in one fixed random order."""
    if batch.kept_for < 0:
        batch.kept, batch.kept_for = shuffled_turns(batch.seeds, batch.size), 0
    last_turn = np.where(batch.last_pick < 0, -1, batch.kept[batch.rows, batch.last_pick])
    rows, points = np.divmod(mistakes.places, batch.size)
    waits = (batch.kept[rows, points] - last_turn[rows] - 1) % batch.size
    soonest = np.full(len(batch.rows), batch.size**2)
    np.minimum.at(soonest, rows, waits * batch.size + points)
    return soonest % batch.size


def worst(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
    """The lowest y·score."""
    return batch.lowest(mistakes.margins, mistakes.wrong)


ORDERS: dict[str, Order] = {order.__name__: order for order in (cycle, first, random, shuffle, worst)}


def after_picks(picks: Sequence[int], order: Order) -> Order:
    """Use the given points first; then `order` takes over."""

    def pick(batch: Batch, mistakes: Mistakes, updates: int) -> Ints:
        if updates < len(picks):
            return np.full(len(batch.rows), picks[updates])
        return order(batch, mistakes, updates)

    return pick if picks else order
