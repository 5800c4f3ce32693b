"""Links: settings, what is on show and, when asked for, the points, as an address's query.

People keep links, so a later release must read every format that `VERSION` has ever named.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

import numpy as np

from perceptron_viz.core.errors import InputError
from perceptron_viz.core.limits import MAX_UPDATES
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.settings import OWN, Form, Number, OneOf, Settings, read_as

VERSION = 1
MAX_LINKED_POINTS = 300
MAX_LINK_LENGTH = 8_000  # common proxies refuse longer addresses
_MAX_UNPACKED_BYTES = 5_000_000
TABS = ("update", "table", "progress", "proof", "weights", "learning")
LAYERS = ("planes", "arrow", "previous", "rings", "used", "target", "pocket", "average", "line", "points", "numbers")


def _read_layers(text: str) -> str:
    return ",".join(OneOf(LAYERS).read(name) for name in text.split(","))


_LAYER_LIST = Form("a list drawn from " + ", ".join(LAYERS), _read_layers)
_VIEW: dict[str, Number | OneOf | Form] = {
    "step": Number(0, MAX_UPDATES, whole=True),
    "tab": OneOf(TABS),
    "show": _LAYER_LIST,
    "hide": _LAYER_LIST,
    "slow": OneOf(("on", "off")),
    "settings": OneOf(("shown", "hidden")),
}
# Added to links by Streamlit, mail programs and social sites.
_FOREIGN = ("embed", "utm_", "fbclid", "gclid")


@dataclass(frozen=True)
class Link:
    settings: Settings = field(default_factory=Settings)
    own: Dataset | None = None
    view: Mapping[str, str] = field(default_factory=dict)
    pinned: "Link | None" = None

    def query(self, with_points: bool = False) -> str:
        values = self.settings.changes()
        if with_points and self.own and self.settings.data == OWN:
            if len(self.own.labels) > MAX_LINKED_POINTS:
                raise InputError(f"A link holds up to {MAX_LINKED_POINTS} points. Share the standalone page instead.")
            values["xy"] = pack(self.own)
        if self.pinned:
            # The pinned run's points travel only if they are not the ones that the link already has.
            values["pin"] = f"v={VERSION}&" + self.pinned.query(with_points and self._pin_has_other_points())
        return urlencode(values | dict(self.view), safe=",")

    def _pin_has_other_points(self) -> bool:
        return self.pinned is not None and (self.pinned.own is not self.own or self.settings.data != OWN)

    def to_share(self, with_points: bool) -> str:
        query = "&".join(filter(None, [f"v={VERSION}", self.query(with_points)]))
        if len(query) > MAX_LINK_LENGTH:
            raise InputError("These points and picks are too many for a link. Share the standalone page instead.")
        return query


def without_foreign(values: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if not name.startswith(_FOREIGN)}


def read_view(values: Mapping[str, str]) -> dict[str, str]:
    return {name: str(read_as(name, kind, values[name])) for name, kind in _VIEW.items() if name in values}


def read_link(query: str) -> Link:
    values = without_foreign(dict(parse_qsl(query, keep_blank_values=True)))
    version = values.pop("v", str(VERSION))
    if version != str(VERSION):
        raise InputError(f"This link has format v={version[:20]}; this perceptron-viz reads v={VERSION}. Upgrade it.")
    own = unpack(values.pop("xy")) if "xy" in values else None
    pin = values.pop("pin", None)
    if pin is not None and "pin" in dict(parse_qsl(pin)):
        raise InputError("The pin in this link has a pin of its own; only one run can be pinned.")
    given = {name: value for name, value in values.items() if name not in _VIEW}
    settings = Settings().given(given | ({"data": OWN} if own else {}))
    return Link(settings, own, read_view(values), None if pin is None else read_link(pin))


def pack(dataset: Dataset) -> str:
    """The points as one word that is safe in an address. The browser's storage keeps the same form."""
    content = {
        "x1": dataset.points[:, 0].tolist(),
        "x2": dataset.points[:, 1].tolist(),
        "y": "".join("+" if label > 0 else "-" for label in dataset.labels.tolist()),
        "names": dataset.names,
        "classes": dataset.classes,
    }
    stream = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # which suits digits best
    packed = stream.compress(json.dumps(content, separators=(",", ":")).encode()) + stream.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(word: str) -> Dataset:
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(base64.urlsafe_b64decode(word + "=="), _MAX_UNPACKED_BYTES)
        if not stream.eof:  # the checksum comes last
            raise ValueError
        content = json.loads(text)
        labels = [{"+": 1, "-": -1}[sign] for sign in content["y"]]
        points = np.array([content["x1"], content["x2"]], float).reshape(2, len(labels)).T
        (x1, x2), (green, red) = (
            [str(name).encode().decode() for name in content[part]] for part in ("names", "classes")
        )
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError, zlib.error):
        raise InputError("The points in this link (xy) are damaged: it may have been cut short.") from None
    return Dataset(points, np.array(labels, np.int64), (x1, x2), (green, red))
