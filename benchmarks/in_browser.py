"""What a visitor waits for, timed in Chromium. Seeds are fresh each time."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

import perceptron_viz
from benchmarks.report import Row, faster, within
from perceptron_viz.export.page import standalone_page
from perceptron_viz.links import TABS


def noisy(points: int, updates: int = 1000) -> str:
    """A run that never ends, or repeats."""
    return f"?points={points}&noise=0.1&order=random&max-updates={updates}&seed={random.randrange(10**6)}"


class Bench:
    def __init__(self, browser: Browser, ours: str, baseline: str) -> None:
        self.browser, self.ours, self.baseline = browser, ours, baseline
        self.our_step: dict[int, float] = {}
        self.baseline_step: dict[int, float] = {}

    @contextmanager
    def page(self, address: str, glide: bool = False) -> Iterator[Page]:
        """With an empty cache. Without the glide, a step is finished in its first frame."""
        options: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}
        context = self.browser.new_context(reduced_motion="no-preference" if glide else "reduce", **options)
        context.add_init_script(path=Path(__file__).with_name("timing.js"))
        page = context.new_page()
        page.goto(address)
        page.evaluate("firstPicture")
        page.wait_for_timeout(500)
        yield page
        context.close()

    def presses(self, address: str, name: str = "Next", times: int = 40) -> float:
        with self.page(address) as page:
            return median(page.evaluate("given => timePresses(given)", [name, times + 3])[3:])

    def first_picture(self, address: str) -> float:
        with self.page(address) as page:
            return page.evaluate("firstPicture")

    def steps(self) -> Iterator[Row]:
        for points, target in ((100, 15), (1000, 20), (10_000, 80)):
            ours = self.our_step[points] = self.presses(self.ours + noisy(points))
            theirs = self.baseline_step[points] = self.presses(f"{self.baseline}?points={points}", times=15)
            yield faster(f"One step, {points:,} points", ours, theirs, target)
        plain = self.our_step[100]
        for tab in TABS[1:]:
            # The proof needs separable points.
            query = "?data=far-pair&scale=raw" if tab == "proof" else noisy(100)
            yield within(
                f"A step with {tab.title()} open",
                self.presses(f"{self.ours}{query}&tab={tab}"),
                plain,
                2,
                "the plain step",
            )
        with self.page(self.ours + noisy(100, 10_000)) as page:
            yield within(
                "Scrubbing 10,000 updates", median(page.evaluate("timeScrubs(40)")), plain, 2, "the plain step"
            )

    def playing(self) -> Iterator[Row]:
        for points, speed in ((100, "4"), (1000, "4"), (1000, "60")):
            with self.page(self.ours + noisy(points), glide=True) as page:
                page.get_by_label("Speed").select_option(speed)
                page.keyboard.press("Escape")
                page.get_by_role("button", name="Play", exact=True).click()
                gaps = page.evaluate("frameGaps(300)")
            share = sum(gap < 1.5 * 1000 / 60 for gap in gaps) / len(gaps)
            yield Row(
                f"Playing {speed} steps a second, {points:,} points",
                f"{share:.0%} of frames on time",
                "95%",
                share >= 0.95,
            )

    def changes(self) -> Iterator[Row]:
        for points in (100, 1000):
            step, address = self.baseline_step[points], self.ours + noisy(points)
            yield within(
                f"Changing a setting, {points:,} points",
                self.presses(address, "New sample", 15),
                step,
                1.5,
                "a baseline step",
            )
            yield within(f"Dropping a point, {points:,} points", self._drops(address), step, 1.5, "a baseline step")

    def _drops(self, address: str) -> float:
        durations = []
        with self.page(address) as page:
            page.get_by_role("button", name="Edit").click()
            for _ in range(11):
                page.locator(".pv-still .point").first.hover(force=True)
                page.mouse.down()
                page.mouse.move(random.uniform(450, 850), random.uniform(250, 550), steps=3)
                page.evaluate("() => { window.dropped = timeDrop(); }")
                page.wait_for_timeout(100)
                page.mouse.up()
                durations.append(page.evaluate("dropped"))
        return median(durations)

    def first_pictures(self) -> Iterator[Row]:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "page.html")
            file.write_text(standalone_page(perceptron_viz.train()), "utf-8")
            rounds = [
                [self.first_picture(each) for each in (self.baseline, self.ours, file.as_uri())] for _ in range(5)
            ]
        theirs, ours, standalone = map(median, zip(*rounds, strict=True))
        yield within("First picture, cold cache", ours, theirs, 1, "the baseline")
        yield within("First picture, standalone page", standalone, theirs, 0.5, "the baseline")
        for points, updates in ((50_000, 1000), (100, 100_000)):
            name = f"{points:,} points × {updates:,} updates"
            first = median(self.first_picture(self.ours + noisy(points, updates)) for _ in range(3))
            yield within(f"First picture, {name}", first, ours, 3, "the default page")
            step = self.presses(self.ours + noisy(points, updates))
            yield within(f"One step, {name}", step, self.our_step[100], 2, "the plain step")

    def memory(self) -> Iterator[Row]:
        with self.page(self.ours + noisy(100, 10_000)) as page:
            session = page.context.new_cdp_session(page)

            def megabytes_after(work: str) -> float:
                page.evaluate(work)
                session.send("HeapProfiler.collectGarbage")
                usage = session.send("Runtime.getHeapUsage")
                return (usage["usedSize"] + usage["backingStorageSize"] + usage["embedderHeapUsedSize"]) / 1e6

            for name, half in (
                ("10,000 steps", "pressMany(5000)"),
                ("200 changes of data", "timePresses(['New sample', 100])"),
            ):
                first, second = megabytes_after(half), megabytes_after(half)
                found = f"{first:.0f} MB halfway, {second:.0f} MB at the end"
                yield Row(f"Browser memory over {name}", found, "levels off", second < 1.1 * first)
