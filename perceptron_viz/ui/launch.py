"""Serving the app from the command line."""

import socket
from contextlib import suppress

import streamlit as st
from streamlit.web.bootstrap import load_config_options

from perceptron_viz.core.errors import InputError
from perceptron_viz.ui.config import LOOPBACK_NAMES, apply_options
from perceptron_viz.ui.pages import main
from perceptron_viz.ui.server import prepare


def serve(host: str | None, port: int | None, base_path: str, allowed_hosts: list[str], browser: bool) -> None:
    host = host or "127.0.0.1"
    try:
        family, *_ = socket.getaddrinfo(host, None)[0]
        socket.create_server((host, port or 0), family=family).close()
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot listen on host {host}, port {port or 8501}: {error}.") from None

    options: dict[str, object] = {
        "server.address": host,
        "server.baseUrlPath": base_path.strip("/"),
        "server.headless": True,
        "logger.hideWelcomeMessage": True,
    }
    if port:
        options["server.port"] = port
    if allowed_hosts:
        options["server.allowedHosts"] = [*LOOPBACK_NAMES, *allowed_hosts]
        options["server.corsAllowedOrigins"] = [f"https://{name}" for name in allowed_hosts]
    load_config_options(options)
    options |= apply_options()  # running reads the options afresh
    with suppress(KeyboardInterrupt):
        st.App(main, **prepare(open_browser=browser)).run(config=options)
