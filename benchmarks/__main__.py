"""Prints the table. Name groups to run only those: steps, playing, changes, first_pictures, memory, crowd, offline."""

import sys
from collections.abc import Callable, Iterable

from benchmarks import crowd, offline
from benchmarks.in_browser import Bench
from benchmarks.report import Row
from benchmarks.servers import BIN, ROOT, Server, app_server, chromium

# The baseline's only changes from Streamlit's defaults keep it on this computer.
_PRIVATE = ["--server.address=127.0.0.1", "--server.headless=true", "--browser.gatherUsageStats=false"]


def main(wanted: list[str]) -> None:
    def show(name: str, rows: Callable[[], Iterable[Row]]) -> None:
        if not wanted or name in wanted:
            for row in rows():
                print(row, flush=True)

    if {"changes", "first_pictures"} & set(wanted):  # which are measured in steps
        wanted.append("steps")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    plain = Server(BIN / "streamlit", "run", ROOT / "benchmarks/baseline.py", "--server.port={port}", *_PRIVATE)
    with app_server() as ours, plain as baseline:
        show("crowd", lambda: crowd.rows(ours, baseline))
        with chromium() as browser:
            bench = Bench(browser, ours.url, baseline.url)
            for group in (bench.steps, bench.playing, bench.changes, bench.first_pictures, bench.memory):
                show(group.__name__, group)
    show("offline", offline.rows)


main(sys.argv[1:])
