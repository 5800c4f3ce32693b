"""What Streamlit's server gains: the player's files, an early start on loading them, and an origin check."""

import asyncio
import gzip
import hashlib
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from perceptron_viz.ui.config import apply_options
from perceptron_viz.view.assets import PLOTLY_JS, WEB, modules, stylesheet

PAGES = {"": "Run", "lesson": "Lesson", "practice": "Practice", "many-runs": "Many runs"}
PLAYER, FIGURE, SCROLL = "app/embedded.js", "app/figure.js", "app/scroll.js"


@cache
def _contents() -> dict[str, bytes]:
    return {
        "plotly.js": PLOTLY_JS.read_bytes(),
        "style.css": stylesheet().encode() + (WEB / "app" / "app.css").read_bytes(),
        **{name: (WEB / name).read_bytes() for name in (*modules(PLAYER), *modules(FIGURE), SCROLL)},
    }


@cache
def asset_folder() -> str:
    """Named after its contents, so that browsers may keep them for ever."""
    return "player/" + hashlib.sha1(b"".join(_contents().values())).hexdigest()[:10]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_contents()[name], 5)


async def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _contents():
        return Response(status_code=404)
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(_contents()[name], headers=headers, media_type=kind)
    return Response(_compressed(name), headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)


@cache
def _index() -> str:
    """Streamlit's page, which also fetches Plotly and the player while Streamlit starts."""
    folder = f"./{asset_folder()}"
    early = (
        f'<script id="plotly" async src="{folder}/plotly.js"></script><link rel="stylesheet" href="{folder}/style.css">'
    ) + "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules(PLAYER))
    page = (files("streamlit") / "static" / "index.html").read_text("utf-8")
    return page.replace("<title>Streamlit<", "<title>Perceptron<").replace("</head>", f"{early}</head>")


async def _page(request: Request) -> Response:
    return HTMLResponse(_index(), headers={"Cache-Control": "no-cache"})


def _own_origin_only(app: ASGIApp) -> ASGIApp:
    """Streamlit would ask an outside service for this machine's address before refusing a foreign page."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope) if scope["type"] == "websocket" else Headers()
        host, origin = headers.get("host", ""), headers.get("origin", "")
        named = {urlsplit(each).hostname for each in st.get_option("server.corsAllowedOrigins")}
        if origin and urlsplit(origin).netloc != host and urlsplit(origin).hostname not in named:
            await send({"type": "websocket.close", "code": 1008})
        else:
            await app(scope, receive, send)

    return guarded


def _warm_up() -> None:
    import scipy.optimize  # noqa: F401

    _compressed("plotly.js")


def prepare(open_browser: bool | None = None) -> dict[str, Any]:
    """Arguments for `st.App`. By default a browser opens unless Streamlit is headless."""
    base = ("/" + st.get_option("server.baseUrlPath").strip("/")).rstrip("/")

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        await asyncio.to_thread(_warm_up)
        host = st.get_option("server.address")
        host = "localhost" if host in (None, "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        address = f"http://{host}:{st.get_option('server.port')}{base}/"
        print(f"perceptron-viz is at {address} (Ctrl+C stops it)", flush=True)
        if not st.get_option("server.headless") if open_browser is None else open_browser:
            threading.Timer(0.2, webbrowser.open, [address]).start()
        yield

    apply_options()
    routes = [Route(f"{base}/{asset_folder()}/{{name:path}}", _asset)]
    routes += [Route(f"{base}/{path}", _page) for path in PAGES]
    return {"routes": routes, "middleware": [Middleware(_own_origin_only)], "lifespan": lifespan}
