"""Where the player's files are."""

import posixpath
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

WEB = Path(__file__).parent / "web"
PLOTLY_JS = Path(str(files("plotly") / "package_data" / "plotly.min.js"))


@cache
def modules(entry: str) -> tuple[str, ...]:
    """The entry module and all that it imports, as paths under web/."""
    found = [entry]
    for name in found:
        for relative in re.findall(r'^(?:import .*|\}) from "(.+)";', (WEB / name).read_text("utf-8"), re.M):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found)


@cache
def stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted((WEB / "css").glob("*.css")))
