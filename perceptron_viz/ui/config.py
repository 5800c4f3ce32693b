"""Streamlit's options, for both ways of launching."""

from ipaddress import ip_address

from streamlit import config

from perceptron_viz.core.limits import MAX_FILE_MEGABYTES
from perceptron_viz.view.palette import PALETTES

LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]

_PRIVATE: dict[str, object] = {
    "browser.gatherUsageStats": False,
    "client.showErrorLinks": "false",
    "client.showErrorDetails": "none",
}
_USUAL: dict[str, object] = {
    "client.toolbarMode": "viewer",
    # The table editor's own download would hand users' column names to a spreadsheet as formulas.
    "client.disableDataExport": True,
    "server.maxUploadSize": MAX_FILE_MEGABYTES,
    "server.fileWatcherType": "none",
    # A full collection after every rerun makes a class that joins at once wait several times as long.
    "runner.postScriptGC": False,
    # One rerun at a time for each visitor, so that edits are applied in order.
    "runner.fastReruns": False,
    "logger.enableRich": False,
    **{
        f"theme.{theme}.{option}": colours[name]
        for theme, colours in PALETTES.items()
        for option, name in [
            ("primaryColor", "accent"),
            ("backgroundColor", "paper"),
            ("secondaryBackgroundColor", "panel"),
            ("textColor", "ink"),
        ]
    },
    # Streamlit writes in white on its primary colour.
    "theme.dark.primaryColor": "#4d7be8",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def apply_options() -> dict[str, object]:
    """What the user has set in Streamlit's own ways stands, unless it would reach outside."""
    address = config.get_option("server.address") or ""
    # Refusing other names stops a web page from reaching a private app by rebinding its own name.
    hosts = {"server.allowedHosts": [*LOOPBACK_NAMES, address]} if is_loopback(address) else {}
    unset = {name: value for name, value in (_USUAL | hosts).items() if not config.is_manually_set(name)}
    chosen = unset | _PRIVATE
    for name, value in chosen.items():
        config.set_option(name, value)
    return chosen
