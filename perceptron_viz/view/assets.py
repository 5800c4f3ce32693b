"""The player's files, as the app and the standalone page both put them in a page."""

import base64
import json
import posixpath
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

WEB = Path(__file__).parent / "web"
_IMPORT = re.compile(r'(?<= from ")\.[^"]+')


@cache
def import_map(*entries: str) -> str:
    """Those modules and all that they import, each under player/ and its path, with no further request."""
    names, imports = list(entries), {}
    for name in names:

        def absolute(relative: re.Match[str], folder: str = posixpath.dirname(name)) -> str:
            # A module at a data: address has no folder to be relative to.
            imported = posixpath.normpath(posixpath.join(folder, relative[0]))
            if imported not in names:
                names.append(imported)
            return f"player/{imported}"

        source = _IMPORT.sub(absolute, (WEB / name).read_text("utf-8")) + f"//# sourceURL=player/{name}"
        imports[f"player/{name}"] = "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()
    return f'<script type="importmap">{json.dumps({"imports": imports})}</script>'


def stylesheet(*extra: str) -> str:
    paths = [*sorted((WEB / "css").glob("*.css")), *(WEB / name for name in extra)]
    return f"<style>{''.join(path.read_text('utf-8') for path in paths)}</style>"


def plotly_script() -> bytes:
    """plotly.js from the wheel. It makes an Error as it loads, whose stack would have V8 parse it all again."""
    source = (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    return (
        b"{const limit=Error.stackTraceLimit;Error.stackTraceLimit=undefined;%b\n;Error.stackTraceLimit=limit}" % source
    )
