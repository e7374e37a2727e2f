"""The sky behind everything."""

import random
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..geometry import Rect
from ..paint.painter import Painter
from ..paint.picture import Picture
from ..theme import WHITE, fade

_SKIES: dict[object, bytes] = {}
_SIZE, _SHOWN = (320, 200), (640, 400)
"""The finest billows are coarser than the first, at which they are worked out. It is smoothed up to the second."""
# Each cloud: where it is thickest, how far it reaches, and its colour.
_CLOUDS = (
    ((0.62, 0.16), 0.50, (74, 26, 140)),
    ((0.36, 0.50), 0.30, (58, 20, 118)),
    ((0.08, 0.74), 0.34, (8, 84, 118)),
    ((0.96, 0.84), 0.36, (20, 52, 128)),
    ((0.86, 0.34), 0.20, (96, 24, 104)),
)


def _billows(chance: np.random.Generator) -> NDArray[np.float32]:
    """Noise summed over octaves, from 0 to 1."""
    total = np.zeros(_SIZE[::-1], np.float32)
    for octave in range(6):
        coarse = Image.fromarray(chance.random((4 << octave, 6 << octave), np.float32))
        total += np.asarray(coarse.resize(_SIZE, Image.Resampling.BICUBIC)) * 0.58**octave
    total -= total.min()
    total /= total.max()
    return total


@cache
def _clouds() -> Picture:
    chance = np.random.default_rng(14)
    x, y = np.meshgrid(*(np.linspace(0, 1, side, dtype=np.float32) for side in _SIZE), sparse=True)
    sky = [np.full(_SIZE[::-1], tone, np.float32) for tone in (7, 10, 24)]
    for (cx, cy), reach, color in _CLOUDS:
        thickness = np.exp(-((x - cx) ** 2 + (y - cy) ** 2) / reach**2) * _billows(chance) ** 2.2
        for channel, tone in zip(sky, color, strict=True):
            channel += thickness * (tone * 1.25)
    channels = [Image.fromarray(it).resize(_SHOWN, Image.Resampling.BICUBIC).convert("L") for it in sky]
    return Picture(Image.merge("RGBa", [*channels, Image.new("L", _SHOWN, 255)]))


@cache
def _stars() -> list[tuple[float, float, float, str]]:
    chance = random.Random(3).random
    return [(chance(), chance(), 0.5 + chance() ** 5, fade(WHITE, 0.2 + 0.6 * chance())) for _ in range(160)]


def paint_nebula(painter: Painter, area: Rect, radius: float = 0) -> None:
    """Clouds and stars that fill an area."""
    painter.picture(_clouds(), area, "cover", radius=radius)
    inner = area.inset(radius / 2)

    def stars() -> None:
        for x, y, size, color in _stars()[: 24 + int(area.width * area.height / 9000)]:
            painter.ellipse((inner.x + x * inner.width, inner.y + y * inner.height), size, color)

    painter.reuse(_SKIES, (area, radius), stars)
