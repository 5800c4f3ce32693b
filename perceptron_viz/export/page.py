"""The player as one HTML file that needs no network, and as a notebook output."""

import base64
import gzip
import json
from functools import cache
from html import escape

from perceptron_viz.training import Run
from perceptron_viz.view.assets import import_map, plotly_script, stylesheet
from perceptron_viz.view.payload import payload


def _packed(content: bytes) -> str:
    """Small, and free of anything that could end a script element."""
    return base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()


@cache
def _player() -> str:
    plotly = f'<script type="text/plain" id="plotly">{_packed(plotly_script())}</script>'
    return stylesheet() + import_map("standalone.js") + plotly


def standalone_page(run: Run, view: dict[str, str] | None = None, pinned: Run | None = None) -> str:
    scene = {"run": payload(run), "pinned": pinned and payload(pinned), "view": view or {}}
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,"><title>The Perceptron Learning Algorithm</title>'
        f'{_player()}</head><body class="pv-page"><main id="player"></main>'
        f'<script type="text/plain" id="scene">{_packed(json.dumps(scene).encode())}</script>'
        '<script type="module">import "player/standalone.js";</script></body></html>'
    )


class NotebookView:
    """Each view has a frame of its own, so several on a page keep their keys and styles apart."""

    def __init__(self, page: str, height: int) -> None:
        self.page, self.height = page, height

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="Perceptron player" style="width:100%;height:{self.height}px;border:0" '
            f'allowfullscreen srcdoc="{escape(self.page)}"></iframe>'
        )
