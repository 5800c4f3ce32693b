import pytest
from playwright.sync_api import expect

from benchmarks.servers import app_server, chromium
from tests.browser.visitor import LAPTOP, PHONE, Visitor

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server():
    with app_server() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(server, browser):
    """Opens an address as a new visitor. No page may throw, or ask another host for anything."""
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:")):
            faults.append(f"outside request: {request.url}")

    def open_address(address="", phone=False, ready=True, **options):
        context = browser.new_context(**(PHONE if phone else LAPTOP) | {"reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("request", watch)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(address if "://" in address else server.url + address)
        visitor = Visitor(page)
        return visitor.ready() if ready else visitor

    yield open_address
    for context in contexts:
        context.close()
    assert not faults
