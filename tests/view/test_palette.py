import numpy as np
import pytest

from perceptron_viz.view.palette import PALETTES

# Machado, Oliveira and Fernandes (2009): full deuteranopia, on linear RGB.
DEUTERANOPIA = np.array(
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
)


def contrast(first, second, eye):
    def luminance(colour):
        rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
        linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return (eye @ linear).clip(0, 1) @ (0.2126, 0.7152, 0.0722) + 0.05

    low, high = sorted(map(luminance, (first, second)))
    return high / low


@pytest.mark.parametrize("eye", [np.eye(3), DEUTERANOPIA], ids=["greyscale", "deuteranopia"])
@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_the_classes_differ_in_lightness_alone(palette, eye):
    assert contrast(palette["green"], palette["red"], eye) > 2
    assert min(contrast(palette[side], palette["paper"], eye) for side in ("green", "red")) > 2.7
