import io

import pytest
from PIL import Image, PdfParser

from perceptron_viz import InputError
from perceptron_viz.export.slides import MAX_SLIDES, bind

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def png(colour, size=(40, 30)):
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, "PNG")
    return out.getvalue()


@pytest.mark.parametrize("count", [1, 3])
def test_a_frame_or_a_page_for_each_picture(count):
    pictures = [png(colour) for colour in COLOURS[:count]]
    gif = Image.open(io.BytesIO(bind(pictures, "gif", 0.5)))
    assert gif.n_frames == count
    for frame in range(count):
        gif.seek(frame)
        assert gif.convert("RGB").getpixel((0, 0)) == COLOURS[frame]
        assert gif.info["duration"] == (3000 if frame == count - 1 else 500)
    assert len(PdfParser.PdfParser(buf=bind(pictures, "pdf")).pages) == count


@pytest.mark.parametrize("form", ["gif", "pdf"])
def test_bad_pictures_get_a_sentence(form):
    good = png("red")
    for pictures in ([], [good] * (MAX_SLIDES + 1), [b"text"], [good, good[:50]], [png("red", (2001, 2000))]):
        with pytest.raises(InputError):
            bind(pictures, form)
