"""A run as the player receives it: every decision already made, long arrays packed."""

import base64
import hashlib
import json
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_viz.core.limits import MAX_POINTS_TIMES_UPDATES, MAX_UPDATES
from perceptron_viz.training import Run
from perceptron_viz.view import verdict
from perceptron_viz.view.palette import PALETTES
from perceptron_viz.view.style import CONFIG, home_view, plot_style
from perceptron_viz.view.words import PLAYER, describe


def _packed(array: ArrayLike | None, dtype: str) -> str | None:
    return None if array is None else base64.b64encode(np.asarray(array, dtype).tobytes()).decode()


def higher_limit(run: Run) -> int | None:
    """The max-updates that “Keep going” moves to."""
    most = min(MAX_UPDATES, MAX_POINTS_TIMES_UPDATES // max(len(run.labels), 1))
    return None if run.converged or run.updates >= most else min(most, max(10 * run.updates, 100))


def payload(run: Run) -> str:
    """JSON. The shape is documented, and unpacked, in web/run.js."""
    record, setup, dataset = run.record, run.setup, run.dataset
    floats = {
        "points": run.points,
        "weights": run.weights,
        "scoreBefore": record.score_before,
        "scoreAfter": record.score_after,
        "averaged": run.averaged,
        "disagreement": run.disagreement,
    }
    ints = {
        "labels": run.labels,
        "trained": setup.trained,
        "heldOut": setup.held_out,
        "picked": run.picked - 1,
        "errors": run.errors,
        "pockets": _pockets(run),
        "averagedErrors": run.mistakes_on(setup.trained, run.averaged),
        "heldOutErrors": run.held_out_errors,
    }
    witnesses = setup.trained[run.theory.witnesses].tolist()
    facts: dict[str, Any] = {
        "floats": {name: _packed(array, "<f8") for name, array in floats.items()},
        "ints": {name: _packed(array, "<i4") for name, array in ints.items()},
        "bytes": {"wrongBits": _packed(record.wrong_bits, "u1"), "fixed": _packed(record.fixed, "u1")},
        "names": dataset.names,
        "classes": dataset.classes,
        "target": dataset.target and asdict(dataset.target),
        "standardised": run.scale == "standard",
        "centre": setup.scaling.centre.tolist(),
        "spread": setup.scaling.spread.tolist(),
        "rate": run.settings.rate,
        "learnsBias": run.settings.bias == "learn",
        "onLine": run.settings.on_line,
        "order": run.settings.order,
        "chosenPicks": len(run.settings.picks),
        "converged": run.converged,
        "higherLimit": higher_limit(run),
        "cycle": run.cycle and asdict(run.cycle),
        "theory": asdict(run.theory) | {"witnesses": witnesses, "whyNoBound": verdict.why_no_bound(run)},
        "verdict": verdict.can_it_stop(run)._asdict(),
        "finalRule": verdict.final_rule(run),
        "remarks": verdict.remarks(run),
        "described": describe(run),
        "home": home_view(run),
        "styles": {theme: plot_style(run, theme) for theme in PALETTES},
        "palettes": PALETTES,
        "config": CONFIG,
        "words": PLAYER,
    }
    body = json.dumps(facts, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    # The id leads, so that the player can tell a run it already has without parsing it again.
    return f'{{"id":"{hashlib.sha1(body.encode()).hexdigest()[:16]}",{body[1:]}'


def _pockets(run: Run) -> ArrayLike:
    """At each step, the first step so far with the fewest mistakes."""
    best = np.minimum.accumulate(run.errors)
    improved = np.diff(best, prepend=best[0]) < 0
    return np.maximum.accumulate(improved * np.arange(len(best)))
