"""Starting servers on loopback, and a browser for them. The browser tests use these too."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(sys.executable).parent


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A command in which `{port}` stands for its port. By default it runs in an empty folder."""

    def __init__(self, *command: str | Path, folder: Path | None = None, path: str = "/") -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{path}"
        self.command = [str(word).format(port=self.port) for word in command]
        self._scratch = tempfile.TemporaryDirectory()
        self.folder, self.log = folder or Path(self._scratch.name), Path(self._scratch.name, "log")

    def start(self) -> "Server":
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                direct.open(f"{self.url}_stcore/health", timeout=30).close()
                return self
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()}")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.stop()
        self._scratch.cleanup()


def app_server(*flags: str, path: str = "/", folder: Path = BIN) -> Server:
    return Server(folder / "perceptron-viz", "--no-browser", "--port", "{port}", *flags, path=path)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()
