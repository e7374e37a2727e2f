"""Vector drawing on a Pillow image that is larger than it will be shown, so that edges come out smooth."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from starcore_arcade.toolkit import Color, Point, mix, theme

Points = str | Sequence[Point]
"""Pairs of numbers, or the same written as `"0,0 10,5"`."""
Ink = int | tuple[int, ...]
Shape = Callable[[ImageDraw.ImageDraw, list[Point], Ink], None]

INK = "#10142C"
TILE = 32
"""The units to a tile of the floor."""
_CURVE_STEPS = 6


def lighter(color: Color, share: float = 0.3) -> Color:
    return mix(color, "#FFFFFF", share)


def darker(color: Color, share: float = 0.35) -> Color:
    return mix(color, INK, share)


def rgba(color: Color) -> tuple[int, ...]:
    return tuple(theme.channels(color))


@lru_cache(maxsize=256)
def _arc(count: int, start: float, turn: float) -> list[Point]:
    steps = count if turn == 1 else count - 1
    angles = (math.tau * (start + turn * number / steps) for number in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def around(x: float, y: float, rx: float, ry: float, count: int, start: float = 0, turn: float = 1) -> list[Point]:
    """Points on an ellipse. `start` and `turn` are shares of the way round, clockwise from the right."""
    return [(x + rx * cos, y + ry * sin) for cos, sin in _arc(count, start, turn)]


def pairs(points: Points) -> list[Point]:
    if isinstance(points, str):
        return [(float(x), float(y)) for x, y in (pair.split(",") for pair in points.split())]
    return list(points)


def _smoothed(points: list[Point], closed: bool) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def between(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    spans = zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    shares = [step / _CURVE_STEPS for step in range(_CURVE_STEPS)]
    curve = [
        (between(a[0], b[0], c[0], d[0], t), between(a[1], b[1], c[1], d[1], t)) for a, b, c, d in spans for t in shares
    ]
    return curve if closed else [*curve, points[-1]]


def _joints(path: list[Point], thick: float) -> list[Point]:
    """A line's ends, and the bends at which its straight pieces would leave a gap of a pixel."""
    headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(path)]
    bends = (abs(math.remainder(after - before, math.tau)) for before, after in pairwise(headings))
    return [path[0], *(point for point, bend in zip(path[1:], bends, strict=False) if bend * thick > 2), path[-1]]


@lru_cache(maxsize=16)
def _halo(alpha: int) -> Image.Image:
    return Image.radial_gradient("L").point(lambda far: round(alpha * max(0, 1 - far / 180) ** 2))


@lru_cache(maxsize=512)
def _gradient(top: Color, bottom: Color) -> Image.Image:
    ends = Image.frombytes("RGBA", (1, 2), theme.channels(top) + theme.channels(bottom))
    return ends.resize((1, 256), Image.Resampling.BILINEAR, (0, 0.5, 1, 1.5))


class Pen:
    """Sizes are in units of which `density` pixels make one. `to` turns a fill into a gradient, downwards."""

    def __init__(self, width: float, height: float, density: float = 4) -> None:
        self.width, self.height = width, height
        self._size = round(width * density), round(height * density)
        self._x = self._y = 0.0
        self._zoom, self._mirror, self._turn = density, 1, 0.0

    @cached_property
    def image(self) -> Image.Image:
        return Image.new("RGBA", self._size)

    @property
    def is_unused(self) -> bool:
        return "image" not in vars(self)

    @cached_property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    @contextmanager
    def at(self, x: float, y: float, zoom: float = 1, *, flip: bool = False, turn: float = 0) -> Iterator[None]:
        """Draw with the origin elsewhere, scaled, mirrored, or turned by a share of a full turn."""
        before = self._x, self._y, self._zoom, self._mirror, self._turn
        self._x, self._y = self._placed([(x, y)])[0]
        self._zoom *= zoom
        self._turn += turn * math.tau * self._mirror
        self._mirror *= -1 if flip else 1
        yield
        self._x, self._y, self._zoom, self._mirror, self._turn = before

    def poly(self, points: Points, fill: Color | None, to: Color | None = None, edge: Color | None = None) -> None:
        corners = pairs(points)
        if fill:
            self._fill(ImageDraw.ImageDraw.polygon, corners, 0, fill, to)
        if edge:
            self.line([*corners, corners[0]], edge)

    def blob(self, points: Points, fill: Color | None, to: Color | None = None, edge: Color | None = None) -> None:
        """A rounded outline through the points."""
        self.poly(_smoothed(pairs(points), closed=True), fill, to, edge)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: Color | None,
        to: Color | None = None, edge: Color | None = None,
    ) -> None:  # fmt: skip
        self.poly(around(x, y, rx, ry, 16 if max(rx, ry) < 4 else 40), fill, to, edge)

    def dot(self, x: float, y: float, radius: float, fill: Color, to: Color | None = None) -> None:
        self.oval(x, y, radius, radius, fill, to)

    def dots(self, points: Points, radius: float, fill: Color, to: Color | None = None) -> None:
        for x, y in pairs(points):
            self.dot(x, y, radius, fill, to)

    def box(
        self, x: float, y: float, width: float, height: float, fill: Color | None,
        to: Color | None = None, r: float = 0, edge: Color | None = None,
    ) -> None:  # fmt: skip
        r = min(r, width / 2, height / 2)
        left, top, right, bottom = x + r, y + r, x + width - r, y + height - r
        centers = enumerate([(right, bottom), (left, bottom), (left, top), (right, top)])
        self.poly([point for n, c in centers for point in around(*c, r, r, 6, n / 4, 0.25)], fill, to, edge)

    def line(self, points: Points, color: Color, width: float = 1) -> None:
        thick = width * self._zoom

        def stroke(draw: ImageDraw.ImageDraw, path: list[Point], ink: Ink) -> None:
            draw.line(path, ink, max(1, round(thick)))
            for point in _joints(path, thick):
                draw.circle(point, max(0, thick / 2 - 0.5), ink)

        self._fill(stroke, pairs(points), thick, color)

    def curve(self, points: Points, color: Color, width: float = 1, *, tip: float | None = None) -> None:
        """A smooth line, which narrows to the width `tip` if one is given."""
        path = _smoothed(pairs(points), closed=False)
        if tip is None:
            self.line(path, color, width)
            return

        def stroke(draw: ImageDraw.ImageDraw, path: list[Point], ink: Ink) -> None:
            for number, (start, end) in enumerate(pairwise(path)):
                thick = (width + (tip - width) * number / len(path)) * self._zoom
                draw.line([start, end], ink, max(1, round(thick)))
                draw.circle(start, max(0, thick / 2 - 0.5), ink)

        self._fill(stroke, path, width * self._zoom, color)

    def glow(self, x: float, y: float, radius: float, color: Color, squash: float = 1) -> None:
        (cx, cy), reach = self._placed([(x, y)])[0], radius * self._zoom
        size = max(1, round(reach * 2)), max(1, round(reach * 2 * squash))
        layer = Image.new("RGBA", size, rgba(color))
        layer.putalpha(_halo(rgba(color)[3]).resize(size, Image.Resampling.NEAREST))
        self.image.alpha_composite(layer, (round(cx - reach), round(cy - reach * squash)))

    def star(self, x: float, y: float, radius: float, color: Color, points: int = 4, waist: float = 0.3) -> None:
        outer = around(x, y, radius, radius, points, -0.25)
        inner = around(x, y, radius * waist, radius * waist, points, 0.5 / points - 0.25)
        self.poly([point for both in zip(outer, inner, strict=True) for point in both], color)

    def _placed(self, points: list[Point]) -> list[Point]:
        left, top, across, down = self._x, self._y, self._zoom * self._mirror, self._zoom
        if not self._turn:
            return [(left + x * across, top + y * down) for x, y in points]
        cos, sin = math.cos(self._turn), math.sin(self._turn)
        return [(left + x * across * cos - y * down * sin, top + x * across * sin + y * down * cos) for x, y in points]

    def _fill(self, shape: Shape, points: list[Point], margin: float, fill: Color, to: Color | None = None) -> None:
        """Most shapes are of one opaque colour, and need no mask; few need blending."""
        placed, to = self._placed(points), to or fill
        is_opaque = rgba(fill)[3] == rgba(to)[3] == 255
        if is_opaque and to == fill:
            shape(self._draw, placed, rgba(fill))
            return
        xs, ys = zip(*placed, strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        size = math.ceil(max(xs) + margin) - left + 1, math.ceil(max(ys) + margin) - top + 1
        local, layer = [(x - left, y - top) for x, y in placed], None if is_opaque else Image.new("RGBA", size)
        if layer and to == fill:
            shape(ImageDraw.Draw(layer), local, rgba(fill))
        else:
            shape(ImageDraw.Draw(mask := Image.new("1", size)), local, 1)
            shades = _gradient(fill, to).resize(size, Image.Resampling.NEAREST)
            (layer or self.image).paste(shades, (0, 0) if layer else (left, top), mask)
        if layer:
            self.image.alpha_composite(layer, (left, top))
