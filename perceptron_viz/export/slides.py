"""Binds pictures drawn by the player into a GIF or a PDF."""

import io
from collections.abc import Iterator

from PIL import Image

from perceptron_viz.core.errors import InputError

MAX_SLIDES = 200
_MAX_PIXELS = 4_000_000


def bind(pictures: list[bytes], form: str, seconds_each: float = 1.0) -> bytes:
    if not 1 <= len(pictures) <= MAX_SLIDES:
        raise InputError(f"Choose from 1 to {MAX_SLIDES} steps.")
    out, pages = io.BytesIO(), _opened(pictures)
    if form == "gif":
        durations = [1000 * seconds_each] * (len(pictures) - 1) + [3000]
        next(pages).save(out, "GIF", save_all=True, append_images=pages, duration=durations, loop=0)
    else:
        # A page at a time, because Pillow would otherwise hold them all uncompressed.
        for number, page in enumerate(pages):
            page.save(out, "PDF", append=number > 0, resolution=192, quality=92, subsampling=0)
    return out.getvalue()


def _opened(pictures: list[bytes]) -> Iterator[Image.Image]:
    for picture in pictures:
        try:
            image = Image.open(io.BytesIO(picture), formats=["PNG"])
            if image.width * image.height > _MAX_PIXELS:
                raise InputError(f"A picture may have up to {_MAX_PIXELS:,} pixels.")
            yield image.convert("RGB")
        except (OSError, SyntaxError, Image.DecompressionBombError):
            raise InputError("A picture arrived damaged. Try the export again.") from None
