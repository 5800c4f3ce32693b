"""Changing points by hand."""

from dataclasses import replace
from typing import Any

import numpy as np

from perceptron_viz.core.errors import InputError
from perceptron_viz.data.dataset import Dataset

EDITS = ("add", "move", "flip", "delete")


def edited(dataset: Dataset, edit: dict[str, Any]) -> Dataset:
    """A copy with one point added, moved, flipped or deleted. No hidden rule stands behind the result."""
    points, labels = dataset.points.copy(), dataset.labels.copy()
    if edit["type"] == "add":
        points, labels = np.vstack([points, (edit["x"], edit["y"])]), np.append(labels, 1 if edit["label"] > 0 else -1)
    elif not 0 <= (index := edit["index"]) < len(labels):
        raise InputError(f"Point {index + 1} is no longer there.")
    elif edit["type"] == "move":
        points[index] = edit["x"], edit["y"]
    elif edit["type"] == "flip":
        labels[index] *= -1
    else:
        points, labels = np.delete(points, index, axis=0), np.delete(labels, index)
    return replace(dataset, points=points, labels=labels, target=None)
