"""The strokes that plants and ornaments are made of.

The root is at (0, 0), up is negative y, and angles lean right from upright.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from starcore_arcade.toolkit import Color, Point, Rect, mix, theme

WIDTH, HEIGHT, ROOT = 96, 88, (48, 80)
"""The sheet that one plant is drawn on, and where on it the plant stands."""
_FINE, _KEPT = 4, 2
"""Pixels to a unit while drawing, and afterwards: shrinking smooths the edges."""
_CIRCLE = [(math.cos(step * math.tau / 28), math.sin(step * math.tau / 28)) for step in range(28)]
_BEZIER = [((1 - it) ** 2, 2 * it * (1 - it), it**2) for it in (step / 12 for step in range(13))]


def sheet_at(root: Point, zoom: float) -> Rect:
    return Rect(root[0] - ROOT[0] * zoom, root[1] - ROOT[1] * zoom, WIDTH * zoom, HEIGHT * zoom)


def light(color: Color, share: float = 0.45) -> Color:
    return mix(color, theme.WHITE, share)


def dark(color: Color, share: float = 0.45) -> Color:
    return mix(color, "#0A1028", share)


def toward(start: Point, angle: float, length: float) -> Point:
    return start[0] + math.sin(angle) * length, start[1] - math.cos(angle) * length


def curve(start: Point, bend: Point, end: Point) -> list[Point]:
    """Thirteen points from `start` to `end`, drawn toward `bend`."""

    return [(a * start[0] + b * bend[0] + c * end[0], a * start[1] + b * bend[1] + c * end[1]) for a, b, c in _BEZIER]


@lru_cache(maxsize=1024)
def _gradient(top: Color, bottom: Color) -> Image.Image:
    ends = Image.frombytes("RGBA", (1, 2), theme.channels(top) + theme.channels(bottom))
    return ends.resize((1, 48), Image.Resampling.BILINEAR, (0, 0.5, 1, 1.5)).convert("RGBa")


class Brush:
    """`size` scales the plant about its root. `bloom` runs from 0, while it has only leaves, to 1 when it is ripe."""

    def __init__(self, color: Color, foliage: Color, size: float, bloom: float) -> None:
        self.color, self.foliage, self.bloom = color, foliage, bloom
        self._zoom = size * _FINE
        # With its alpha premultiplied from the start, neither shrinking nor a `Picture` has to convert it.
        self._image = Image.new("RGBa", (WIDTH * _FINE, HEIGHT * _FINE))
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(_FINE // _KEPT)

    def shape(self, outline: Sequence[Point], top: Color, bottom: Color | None = None) -> None:
        """Filled with a gradient from its top to its bottom."""
        pixels = self._pixels(outline)
        xs, ys = zip(*pixels, strict=True)
        left, high = int(min(xs)), int(min(ys))
        size = int(max(xs)) - left + 2, int(max(ys)) - high + 2
        mask = Image.new("1", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - high) for x, y in pixels], 1)
        self._image.paste(_gradient(top, bottom or top).resize(size, Image.Resampling.NEAREST), (left, high), mask)

    def block(self, left: float, top: float, right: float, bottom: float, color: Color) -> None:
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], light(color, 0.15), dark(color, 0.3))

    def stem(self, points: Sequence[Point], width: float = 2, color: Color | None = None) -> None:
        *tones, alpha = theme.channels(color or self.foliage)
        ink, pixels = (*(tone * alpha // 255 for tone in tones), alpha), self._pixels(points)
        self._draw.line(pixels, ink, round(width * self._zoom))
        for point in pixels:
            self._draw.circle(point, width * self._zoom / 2 - 0.5, ink)

    def ball(self, center: Point, radius: float, color: Color, tall: float = 1, shade: float = 0.3) -> None:
        outline = [
            (center[0] + x * radius, center[1] + y * radius * tall) for x, y in _CIRCLE[:: 1 if radius > 4 else 2]
        ]
        self.shape(outline, light(color, shade), dark(color, shade))

    def leaf(self, base: Point, angle: float, length: float, width: float, color: Color | None = None) -> None:
        """Two halves, one lit and one in shade. A petal is a leaf of another colour."""
        color, tip, middle = color or self.foliage, toward(base, angle, length), toward(base, angle, length * 0.48)
        for side, tone in ((-1, light(color, 0.14)), (1, dark(color, 0.1))):
            edge = curve(base, toward(middle, angle + side * math.pi / 2, width), tip)
            self.shape([*edge, toward(middle, angle - side * math.pi / 2, 0.3)], light(tone, 0.25), dark(tone, 0.28))

    def rosette(self, length: float = 24, width: float = 9) -> None:
        for angle in (-1.4, 1.4, -0.9, 0.9):
            self.leaf((0, 0), angle, length, width)

    def shard(self, base: Point, angle: float, length: float, width: float) -> None:
        tip, shoulder = toward(base, angle, length), toward(base, angle, length * 0.72)
        for side, tone in ((-1, light(self.color, 0.5)), (1, self.color)):
            across = angle + side * math.pi / 2
            facet = [base, toward(base, across, width * 0.5), toward(shoulder, across, width), tip]
            self.shape(facet, light(tone, 0.4), dark(tone, 0.4))

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(ROOT[0] * _FINE + x * self._zoom, ROOT[1] * _FINE + y * self._zoom) for x, y in points]
