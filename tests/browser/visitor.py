"""Uses the player as a person does, and reads what it has drawn from the screen."""

import io
import re
from contextlib import contextmanager

import numpy as np
from PIL import Image
from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TEXTBOOK = "x1,x2,label\n3,3,1\n4,3,1\n1,1,-1\n"

_SHAPES = """(plot, name) => [...plot.querySelectorAll(".shapelayer path")]
  .filter((path) => plot.layout.shapes[path.dataset.index]?.name === name)
  .map((path) => {
    const [box, own] = [plot.getBoundingClientRect(), path.getBoundingClientRect()];
    if (path.getAttribute("d").includes("A")) return [[own.x + own.width / 2, own.y + own.height / 2]];
    const numbers = path.getAttribute("d").match(/-?[\\d.]+(e-?\\d+)?/g).map(Number);
    return numbers.filter((_, i) => i % 2 === 0).map((x, i) => [box.x + x, box.y + numbers[2 * i + 1]]);
  })"""
_PIXEL = """(plot, [x, y]) => {
  const [box, { xaxis, yaxis }] = [plot.getBoundingClientRect(), plot._fullLayout];
  return [box.x + xaxis._offset + xaxis.l2p(x), box.y + yaxis._offset + yaxis.l2p(y)];
}"""


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?(?:e-?\d+)?", text.replace("−", "-"))]


class Visitor:
    def __init__(self, page, nth=0):
        self.page = page
        self.player = page.get_by_test_id("player").nth(nth)
        self.panel = self.player.locator(".pv-panel")
        self.alert = page.get_by_role("alert")
        self.still = self.player.locator(".pv-still").last

    def ready(self):
        expect(self.player).to_have_attribute("data-step", re.compile(r"\d"))
        return self

    def at(self, step):
        expect(self.player).to_have_attribute("data-step", str(step))
        return self

    @property
    def step(self):
        return int(self.player.get_attribute("data-step"))

    def press(self, name, times=1):
        for _ in range(times):
            self.page.get_by_role("button", name=name, exact=True).first.click()
        return self

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def go_to_page(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    @contextmanager
    def new_run(self):
        before = self.player.get_attribute("data-run")
        yield
        expect(self.player).not_to_have_attribute("data-run", before)

    def upload(self, content, name="points.csv"):
        content = content.encode() if isinstance(content, str) else content
        self.page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})

    def load(self, content, name="points.csv"):
        with self.new_run():
            self.upload(content, name)
        return self

    def choose(self, label, option):
        box = self.page.get_by_role("combobox", name=label)
        box.evaluate("box => box.scrollIntoView({block: 'center'})")
        self.page.wait_for_timeout(300)  # a list closes if a scroll ends, or its widget is replaced, once it is open
        box.click()
        self.page.get_by_role("option", name=option, exact=True).click()

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(str(text))
        field.press("Enter")

    def more_settings(self):
        self.page.get_by_text("More settings", exact=True).click()

    def download(self, name):
        with self.page.expect_download(timeout=90_000) as download:
            self.press(name)
        return download.value.path().read_bytes()

    def shapes(self, name):
        """The corners, in screen pixels, of each shape that Plotly drew under that name."""
        return [np.array(corners) for corners in self.player.locator(".pv-moving").last.evaluate(_SHAPES, name)]

    def pixel(self, x, y):
        return np.array(self.still.evaluate(_PIXEL, [x, y]))

    def ranges(self):
        return self.still.evaluate("plot => [plot._fullLayout.xaxis.range, plot._fullLayout.yaxis.range]")

    def points(self):
        """Every marker, as (x, y, label)."""
        traces = self.still.evaluate("plot => plot.data.map((t) => [t.x, t.y, t.marker.symbol])")
        return sorted(
            (x, y, 1 if "circle" in symbol else -1) for xs, ys, symbol in traces for x, y in zip(xs, ys, strict=True)
        )

    def tints(self, *pixels):
        """The colour of the screen about each pixel: green, red or neutral."""
        screen = np.array(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), int)
        patches = (screen[int(y) - 6 : int(y) + 6, int(x) - 6 : int(x) + 6] for x, y in pixels)
        leans = (np.median(patch[..., 1] - patch[..., 0]) for patch in patches)
        return ["green" if lean > 10 else "red" if lean < -10 else "neutral" for lean in leans]

    def sums(self):
        """The old weights, what is added, and the new weights."""
        cells = self.player.locator(".pv-sums").last.locator("tr:not(:first-child) td").all_inner_texts()
        return np.array(numbers_in(" ".join(cells))).reshape(3, 3).tolist()

    def rings(self):
        return int(self.player.locator(".pv-overlay canvas").last.get_attribute("data-rings"))

    def click_at(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def drag(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        if release:
            self.page.mouse.up()

    def touch_drag(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            x, y = start + share * (end - start)
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def cosine_of_arrow_and_line(self):
        [line], [arrow] = self.shapes("line"), self.shapes("arrow")
        along, out = line[1] - line[0], arrow[3] - arrow[0]
        return along @ out / np.linalg.norm(along) / np.linalg.norm(out)
