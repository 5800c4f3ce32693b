"""What Streamlit's server gains: the player's files, an early start on loading them, and an origin check."""

import asyncio
import gzip
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from perceptron_viz.ui.config import apply_options
from perceptron_viz.view.assets import import_map, plotly_script, stylesheet

PLAYER, FIGURE, SCROLL = "app/embedded.js", "app/figure.js", "app/scroll.js"
_PLOTLY = f"plotly-{version('plotly')}.js"  # versioned, so that browsers may keep it for ever


@cache
def _compressed_plotly() -> bytes:
    return gzip.compress(plotly_script(), 5)


async def _plotly(request: Request) -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(plotly_script(), headers=headers, media_type="text/javascript")
    return Response(_compressed_plotly(), headers=headers | {"Content-Encoding": "gzip"}, media_type="text/javascript")


@cache
def _index() -> str:
    """Streamlit's page, which also loads Plotly and the player while Streamlit starts."""
    static = Path(st.__file__).parent / "static"
    # Streamlit would fetch its code for components only after all of the sidebar's.
    chunks = "".join(
        f'<script type="module" async src="./static/js/{path.name}"></script>'
        for path in static.glob("static/js/BidiComponent.*.js")
    )
    early = (
        f"{import_map(PLAYER, FIGURE, SCROLL)}{stylesheet('app/app.css')}"
        f'<script id="plotly" async fetchpriority="high" src="./{_PLOTLY}"></script>'
        f'<script type="module" async>import "player/{PLAYER}";</script>'
    )
    page = (static / "index.html").read_text("utf-8")
    return page.replace("<title>Streamlit</title>", f"<title>Perceptron</title>{early}").replace(
        "</head>", f"{chunks}</head>"
    )


async def _page(request: Request) -> Response:
    return HTMLResponse(_index(), headers={"Cache-Control": "no-cache"})


class _PageName(StringConvertor):
    """Any name but a file's: Streamlit answers a mistyped page with the Run page, which needs the player too."""

    regex = "[^/.]*"


register_url_convertor("page", _PageName())


def _is_foreign(headers: Headers) -> bool:
    host, origin = headers.get("host", ""), headers.get("origin", "")
    named = {urlsplit(each).hostname for each in st.get_option("server.corsAllowedOrigins")}
    return bool(origin) and urlsplit(origin).netloc != host and urlsplit(origin).hostname not in named


def _own_origin_only(app: ASGIApp) -> ASGIApp:
    """Streamlit would ask an outside service for this machine's address before refusing a foreign page."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and _is_foreign(Headers(scope=scope)):
            await send({"type": "websocket.close", "code": 1008})
        else:
            await app(scope, receive, send)

    return guarded


def _warm_up() -> None:
    import scipy.optimize  # noqa: F401

    _compressed_plotly()
    _index()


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
    routes = [Route(f"{base}/{_PLOTLY}", _plotly)]
    routes += [Route(f"{base}/{path}", _page) for path in ("{name:page}", "index.html")]
    return {"routes": routes, "middleware": [Middleware(_own_origin_only)], "lifespan": lifespan}
