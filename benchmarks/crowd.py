"""Many visitors at once, and the server's memory. A visitor here is Streamlit's socket, with no browser."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from statistics import median

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.report import Row, faster
from benchmarks.servers import Server

VISITORS = 100
_PATIENCE = 180  # seconds


def _join(server: Server) -> connect:
    return connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", max_size=None, open_timeout=_PATIENCE, proxy=None)


async def _page(socket: ClientConnection, query: str = "", press: str = "") -> dict[str, str]:
    """Ask for the page, perhaps pressing a button, and wait for all of it. Returns its buttons' ids."""
    request, buttons = BackMsg(), {}
    request.rerun_script.query_string = query
    if press:
        request.rerun_script.widget_states.widgets.add(id=press, trigger_value=True)
    await socket.send(request.SerializeToString())
    async with asyncio.timeout(_PATIENCE):
        while True:
            message = ForwardMsg.FromString(await socket.recv(decode=False))
            element = message.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(element.exception.message)
            buttons[element.button.label] = element.button.id
            if message.HasField("script_finished"):
                return buttons


def _megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


async def _crowd(server: Server) -> tuple[float, float]:
    """Milliseconds until the last has the page, and the server's memory then."""
    async with AsyncExitStack() as stack:

        async def visit() -> None:
            await _page(await stack.enter_async_context(_join(server)))

        await visit()
        began = time.perf_counter()
        await asyncio.gather(*(visit() for _ in range(VISITORS)))
        return 1000 * (time.perf_counter() - began), _megabytes(server)


async def _changes(server: Server) -> list[float]:
    async with _join(server) as socket:
        new_sample, sizes = (await _page(socket, "points=100&noise=0.1&max-updates=100"))["New sample"], []
        for _ in range(2):
            for _ in range(1000):
                await _page(socket, press=new_sample)
            sizes.append(_megabytes(server))
        return sizes


async def _beside_the_largest_job(server: Server) -> list[float]:
    """Milliseconds for each page that is opened while another visitor's largest job runs."""
    async with _join(server) as busy:
        job = asyncio.create_task(
            _page(busy, f"points=10000&noise=0.1&order=random&max-updates=100000&seed={time.time_ns() % 10**9}")
        )
        waits = []
        while not job.done():
            began = time.perf_counter()
            async with _join(server) as other:
                await _page(other)
            waits.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.3)
        await job
        return waits


def rows(ours: Server, baseline: Server) -> Iterator[Row]:
    (our_time, memory), (their_time, _) = asyncio.run(_crowd(ours)), asyncio.run(_crowd(baseline))
    yield faster(f"{VISITORS} visitors at once", our_time, their_time, 4)
    yield Row(f"Server memory with {VISITORS} visitors", f"{memory:.0f} MB", "under 500 MB", memory < 500)
    first, second = asyncio.run(_changes(ours))
    found = f"{first:.0f} MB halfway, {second:.0f} MB at the end"
    yield Row("Server memory over 2,000 changes", found, "levels off", second < 1.1 * first)
    waits = asyncio.run(_beside_the_largest_job(ours))
    found = f"median {median(waits):.0f} ms, worst {max(waits):.0f} ms"
    yield Row("Opening the page beside the largest job", found, "under 1 s", max(waits) < 1000)
