"""Each way of starting the app works, and keeps to this computer."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.servers import BIN, ROOT, Server, app_server
from tests.browser.visitor import TEXTBOOK


def check(server, visit):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
    student = visit(f"{server.url}?start=zero").load(TEXTBOOK)  # and `visit` forbids outside requests
    expect(student.press("Last").at(7).page.get_by_text("Deploy")).to_have_count(0)
    expect(student.page.get_by_text("20MB per file")).to_be_visible()
    assert "mail" not in server.log.read_text()
    return student


def test_the_command(server, visit):
    check(server, visit)


def test_a_mistyped_page_still_has_the_player(visit):
    visit("lesons").at(0)


def test_streamlit_run_in_a_checkout(visit):
    command = (BIN / "streamlit", "run", ROOT / "app.py", "--server.port", "{port}", "--server.headless", "true")
    with Server(*command) as server:
        check(server, visit)


def test_under_a_sub_path(visit):
    with app_server("--base-path", "/pla", path="/pla/") as server:
        check(server, visit)
        visit(f"{server.url}lesson?chapter=5").press("Last").at(7)


def test_installed_from_a_wheel_outside_the_checkout(visit, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    venv.create(home := tmp_path / "home")
    scripts, packages = (
        Path(sysconfig.get_path(part, "venv", {"base": home, "platbase": home})) for part in ("scripts", "purelib")
    )
    pip = [sys.executable, "-m", "pip", "--python", home, "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, next(tmp_path.glob("*.whl"))], check=True)
    # The dependencies are borrowed; the link to the checkout is not, as .pth files do not nest.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = [scripts / "python", "-c", "import perceptron_viz; print(perceptron_viz.__file__)"]
    assert str(home) in subprocess.run(where, cwd=tmp_path, capture_output=True, text=True).stdout
    with app_server(folder=scripts) as server:
        student = check(server, visit)
        assert student.download("Example").startswith(b"monthly income")
        assert len(student.press("Export").download("Standalone page")) > 10**6


def test_another_sites_page_cannot_connect(server):
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://elsewhere.invalid", proxy=None)


def test_a_busy_port_gets_a_sentence(server):
    done = subprocess.run([BIN / "perceptron-viz", "--port", str(server.port)], capture_output=True, text=True)
    assert done.returncode == 2
    assert f"port {server.port}" in done.stderr
