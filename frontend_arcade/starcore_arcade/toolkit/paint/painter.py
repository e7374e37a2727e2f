"""Turn shapes, text and pictures into instances for the one shader."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..colors import DEFAULT_PALETTE, Palette, Role
from ..geometry import Point, Rect
from ..text.typeset import Block, Span, TextStyle, Typesetter
from ..theme import TEXT, WHITE, Color
from .picture import Picture
from .polygons import triangles

# Bounds, place, form and mode, then the fill, its gradient's end, the border and the glow.
INSTANCE = struct.Struct("<16f16s")
_BOX, _LINE, _ELLIPSE, _GLOW, _TRIANGLE, _GLYPH, _PICTURE = range(7)
_KIND_OFFSET, _PICTURE_KIND = 48, struct.pack("<f", _PICTURE)
_NO_FORM = (0, 0, 0, 0)
_WHOLE_TURN = 7.0
Fit = Literal["contain", "cover", "stretch"]
Setting = tuple[float, float, float, tuple[int, int, int, int], float, Palette]


def shows_picture(instance: bytes) -> bool:
    return instance.startswith(_PICTURE_KIND, _KIND_OFFSET)


def showing_pictures(instances: NDArray[np.float32]) -> list[bool]:
    return list((instances[:, _KIND_OFFSET // 4] == _PICTURE).tolist())


class Batch(NamedTuple):
    """Instances that can be drawn in one call, since at most one picture is among them."""

    picture: Picture | None
    instances: bytes


class Painter:
    """Draws in interface pixels, y downwards. Angles are radians, clockwise. `to` makes a fill a gradient.

    `time` is the seconds to animate by. It stands still when the player has asked for reduced motion.
    """

    def __init__(
        self, typesetter: Typesetter, scale: float, clip: Rect, time: float = 0, palette: Palette = DEFAULT_PALETTE
    ) -> None:
        self.palette = palette
        self.time = time
        self.scale = scale
        self._typesetter = typesetter
        self._x = self._y = 0.0
        self._opacity = 1.0
        self._clip = self._snap(clip)
        self._instances: list[bytes] = []
        self._pictures: list[tuple[int, Picture]] = []
        """Where each is used among the instances."""

    @property
    def setting(self) -> Setting:
        """All that decides what a call paints, apart from its arguments."""
        return self._x, self._y, self.scale, self._clip, self._opacity, self.palette

    @setting.setter
    def setting(self, setting: Setting) -> None:
        self._x, self._y, self.scale, self._clip, self._opacity, self.palette = setting

    @contextmanager
    def moved(self, x: float, y: float, zoom: float = 1) -> Iterator[None]:
        """Draw with the origin at (x, y), and everything `zoom` times as large."""
        before = self._x, self._y, self.scale
        self._x, self._y = self._at((x, y))
        self.scale *= zoom
        try:
            yield
        finally:
            self._x, self._y, self.scale = before

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, new = self._clip, self._snap(rect)
        self._clip = max(before[0], new[0]), max(before[1], new[1]), min(before[2], new[2]), min(before[3], new[3])
        try:
            yield
        finally:
            self._clip = before

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= max(0, min(1, opacity))
        try:
            yield
        finally:
            self._opacity = before

    @contextmanager
    def themed(self, palette: Palette) -> Iterator[None]:
        before, self.palette = self.palette, palette
        try:
            yield
        finally:
            self.palette = before

    def box(
        self, rect: Rect, fill: Color | None = None, to: Color | None = None, across: bool = False,
        radius: float = 0, border: Color | None = None, border_width: float = 1,
        glow: Color | None = None, glow_size: float = 14, dash: float = 0, cut: bool = False,
    ) -> None:  # fmt: skip
        """A box on whole pixels. Its gradient runs down, or `across`; its corners are rounded, or `cut`."""
        left, top, right, bottom = self._snap(rect)
        if rect.empty:
            return
        wide, high = max(1, right - left) / 2, max(1, bottom - top) / 2
        if type(fill) is Role or type(border) is Role:
            radius *= self.palette.roundness
        corner = min(radius * self.scale, wide, high)
        halo = glow_size * self.scale if glow else 0
        form = (-corner if cut else corner, max(1, round(border_width * self.scale)), halo, dash * self.scale)
        colors = self._colors(fill, to, border, glow)
        self._add_turned((left + wide, top + high, wide, high), halo, form, (_BOX, 0, across, 0), colors)

    def plate(
        self, center: Point, size: Point, angle: float, fill: Color, *,
        to: Color | None = None, border: Color | None = None, cut: float = 0,
    ) -> None:  # fmt: skip
        """A box at any angle, with `cut` taken off its corners. It is one shape, where a polygon is many."""
        place, form = self._oval(center, (size[0] / 2, size[1] / 2)), (-cut * self.scale, self.scale, 0, 0)
        self._add_turned(place, 1, form, (_BOX, angle, 0, 0), self._colors(fill, to, border))

    def line(
        self, start: Point, end: Point, color: Color, width: float = 1, *,
        to: Color | None = None, glow: Color | None = None, glow_size: float = 8, dash: float = 0,
    ) -> None:  # fmt: skip
        (x1, y1), (x2, y2) = self._at(start), self._at(end)
        half, halo = max(width * self.scale / 2, 0.01), glow_size * self.scale if glow else 0
        place = ((x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1) / 2 + half, half)
        mode = (_LINE, math.atan2(y2 - y1, x2 - x1), 1, 0)
        self._add_turned(place, halo + 1, (half, 0, halo, dash * self.scale), mode, self._colors(color, to, None, glow))

    def path(self, points: Sequence[Point], color: Color, width: float = 1, *, glow: Color | None = None) -> None:
        for start, end in pairwise(points):
            self.line(start, end, color, width, glow=glow)

    def ellipse(
        self, center: Point, radius: float | Point, fill: Color | None = None, *, to: Color | None = None,
        border: Color | None = None, border_width: float = 1, glow: Color | None = None, glow_size: float = 8,
        dash: float = 0, angle: float = 0, arc: tuple[float, float] = (0, _WHOLE_TURN),
    ) -> None:  # fmt: skip
        """A circle, or an ellipse with two radii. `arc` is where it starts and how far it sweeps."""
        halo = glow_size * self.scale if glow else 0
        form = (arc[0], border_width * self.scale, halo, dash * self.scale)
        colors = self._colors(fill, to, border, glow)
        self._add_turned(self._oval(center, radius), halo + 1, form, (_ELLIPSE, angle, 0, arc[1]), colors)

    def glow(
        self, center: Point, radius: float | Point, color: Color, *, angle: float = 0, shade: bool = False
    ) -> None:
        """A soft light that adds to what is under it; as a `shade` it covers instead, and so can darken."""
        x, y, wide, high = place = self._oval(center, radius)
        mode, colors = (_GLOW, angle, 0, shade), self._colors(color)
        if angle:
            self._add_turned(place, 0, _NO_FORM, mode, colors)
        else:
            self._add(x - wide, y - high, x + wide, y + high, place, _NO_FORM, mode, colors)

    def polygon(
        self, points: Sequence[Point], fill: Color | None = None, *,
        to: Color | None = None, border: Color | None = None, border_width: float = 1,
    ) -> None:  # fmt: skip
        """Any outline that does not cross itself."""
        if fill and len(points) >= 3:
            corners = [self._at(point) for point in points]
            top = min(y for _, y in corners)
            span, colors = (top, max(y for _, y in corners) - top or 1), self._colors(fill, to)
            for a, b, c, outer in triangles(corners):
                self._add_triangle(a, b, c, span, (_TRIANGLE, 0, outer, 0), colors)
        if border and points:
            self.path([*points, points[0]], border, border_width)

    def facets(
        self, corners: NDArray[np.float64], shades: Iterable[tuple[Color, Color]], edge: Color, outer: ArrayLike
    ) -> None:
        """A mesh of clockwise triangles, as faces × corners × xy, each with a fill and its gradient's end.

        It is seamless, but smoothed along the edges whose bits are set in a face's `outer`.
        """
        corners = corners * self.scale + (self._x, self._y)
        low, high = corners.min(axis=1), corners.max(axis=1)
        rows = np.zeros((len(corners), INSTANCE.size // 4), np.float32)
        rows[:, 0:2], rows[:, 2:4] = np.maximum(low - 1, self._clip[:2]), np.minimum(high + 1, self._clip[2:])
        rows[:, 4:10], rows[:, 10] = corners.reshape(-1, 6), low[:, 1]
        rows[:, 11] = np.maximum(high[:, 1] - low[:, 1], 0.01)
        rows[:, 12], rows[:, 14], rows[:, 15] = _TRIANGLE, outer, 0.5 * self.scale
        colors = b"".join([self._colors(fill, to, edge) for fill, to in shades])
        # Whole numbers carry the packed colours through untouched; as floats some would be NaN.
        words = rows.view(np.uint32)
        words[:, 16:] = np.frombuffer(colors, np.uint32).reshape(-1, 4)
        self._instances.append(words[(rows[:, 0:2] < rows[:, 2:4]).all(axis=1)].tobytes())

    def picture(
        self, picture: Picture, rect: Rect, fit: Fit = "contain", *,
        radius: float = 0, tint: Color = WHITE, angle: float = 0, mirrored: bool = False,
    ) -> None:  # fmt: skip
        left, top, right, bottom = self._snap(rect)
        width, height = right - left, bottom - top
        if width <= 0 or height <= 0:
            return
        zoom = (min if fit == "contain" else max)(width / picture.width, height / picture.height)
        u, v = (1.0, 1.0) if fit == "stretch" else (width / picture.width / zoom, height / picture.height / zoom)
        place = ((left + right) / 2, (top + bottom) / 2, width / max(1, u) / 2, height / max(1, v) / 2)
        u, v = min(1, u) * (-1 if mirrored else 1), min(1, v)
        self._use(picture)
        mode = (_PICTURE, angle, max(0, -math.log2(zoom) - 0.3), min(radius * self.scale, *place[2:]))
        self._add_turned(place, 0, ((1 - u) / 2, (1 - v) / 2, u, v), mode, self._colors(tint))

    def sprite(self, sheet: Picture, part: Rect, rect: Rect) -> None:
        """A `part` of a sheet, in shares of it; a negative width mirrors it. One sheet's sprites are one draw call."""
        if rect.empty:
            return
        self._use(sheet)
        wide, high = rect.width * self.scale, rect.height * self.scale
        mode = (_PICTURE, 0, max(0, math.log2(part.height * sheet.height / high) - 0.3), 0)
        self._add_turned((*self._at(rect.center), wide / 2, high / 2), 0, part, mode, self._colors(WHITE))

    def text_width(self, text: str | Span, size: float = 14, *, bold: bool = False) -> float:
        """How wide `text` would draw it."""
        return self._typesetter.set((text,), TextStyle(size, TEXT, bold), self.scale, math.inf).width / self.scale

    def text(
        self, text: str | Span, at: Point, size: float = 14, color: Color = TEXT, *,
        bold: bool = False, anchor: Point = (0.5, 0.5), width: float = math.inf,
    ) -> None:  # fmt: skip
        """One line or an emoji. `anchor` is the part of it that lands on `at`: (0, 0) is its top left."""
        block = self._typesetter.set((text,), TextStyle(size, color, bold), self.scale, width)
        self.block(block, (at[0] - block.width * anchor[0] / self.scale, at[1] - block.height * anchor[1] / self.scale))

    def block(self, block: Block, at: Point, shown: int | None = None) -> None:
        """Text that is already typeset, or only its first `shown` characters."""
        x, y = map(round, self._at(at))

        def paint() -> None:
            inks: dict[Color, bytes] = {}
            for dx, dy, glyph, color in block.revealed(shown):
                left, top, (_, _, width, height, _, _, colored) = x + dx, y + dy, glyph
                color = WHITE if colored else color
                ink = inks.get(color) or inks.setdefault(color, self._colors(color))
                place = (left + width / 2, top + height / 2, width / 2, height / 2)
                self._add(left, top, left + width, top + height, place, glyph[:4], (_GLYPH, 0, 0, 0), ink)

        self.reuse(block.painted, (x, y, shown), paint)

    def reuse(self, painted: dict[object, bytes], key: object, paint: Callable[[], object]) -> None:
        """`paint` uses no picture, and gives the same shapes for the same `key`. The last few are kept in `painted`."""
        key = (key, self.setting)
        if key not in painted:
            first = len(self._instances)
            paint()
            if len(painted) > 8:
                painted.clear()
            painted[key] = b"".join(self._instances[first:])
            del self._instances[first:]
        self._instances.append(painted[key])

    def record(self, paint: Callable[[], object]) -> list[Batch]:
        """Call `paint`, and return what `replay` needs to paint the same again."""
        start, used = len(self._instances), len(self._pictures)
        paint()
        return self._cut([(start, None), *self._pictures[used:]])

    def replay(self, recorded: list[Batch]) -> None:
        for picture, instances in recorded:
            if picture:
                self._use(picture)
            self._instances.append(instances)

    def take_batches(self) -> list[Batch]:
        """All that was painted since the last call."""
        if not self._pictures:
            instances, self._instances = b"".join(self._instances), []
            return [Batch(None, instances)] if instances else []
        starts: list[tuple[int, Picture | None]] = [(0, self._pictures[0][1])]
        for used in self._pictures:
            if used[1] is not starts[-1][1]:
                starts.append(used)
        batches = [batch for batch in self._cut(starts) if batch.instances]
        self._instances, self._pictures = [], []
        return batches

    def _use(self, picture: Picture) -> None:
        self._pictures.append((len(self._instances), picture))

    def _cut(self, starts: list[tuple[int, Picture | None]]) -> list[Batch]:
        spans = pairwise([*starts, (len(self._instances), None)])
        return [Batch(picture, b"".join(self._instances[start:end])) for (start, picture), (end, _) in spans]

    def _at(self, point: Point) -> Point:
        return self._x + point[0] * self.scale, self._y + point[1] * self.scale

    def _snap(self, rect: Rect) -> tuple[int, int, int, int]:
        x, y = self._x + rect[0] * self.scale + 0.5, self._y + rect[1] * self.scale + 0.5
        return math.floor(x), math.floor(y), math.floor(x + rect[2] * self.scale), math.floor(y + rect[3] * self.scale)

    def _oval(self, center: Point, radius: float | Point) -> tuple[float, ...]:
        wide, high = radius if isinstance(radius, tuple) else (radius, radius)
        scale = self.scale
        wide, high = wide * scale, high * scale
        x, y = self._x + center[0] * scale, self._y + center[1] * scale
        return x, y, wide if wide > 0.01 else 0.01, high if high > 0.01 else 0.01

    def _colors(
        self, fill: Color | None, to: Color | None = None, border: Color | None = None, glow: Color | None = None
    ) -> bytes:
        colors = self.palette.packed.get((fill, to, border, glow)) or self.palette.pack(fill, to, border, glow)
        if self._opacity == 1:
            return colors
        dimmed = bytearray(colors)
        dimmed[3::4] = [int(alpha * self._opacity) for alpha in colors[3::4]]
        return bytes(dimmed)

    def _add_triangle(self, a: Point, b: Point, c: Point, span: Point, mode: Sequence[float], colors: bytes) -> None:
        xs, ys = (a[0], b[0], c[0]), (a[1], b[1], c[1])
        self._add(min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1, (*a, *b), (*c, *span), mode, colors)

    def _add_turned(
        self, place: Sequence[float], margin: float, form: Sequence[float], mode: Sequence[float], colors: bytes
    ) -> None:
        x, y, wide, high = place
        if angle := mode[1]:
            cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
            wide, high = wide * cos + high * sin, wide * sin + high * cos
        wide, high = wide + margin, high + margin
        self._add(x - wide, y - high, x + wide, y + high, place, form, mode, colors)

    def _add(
        self, left: float, top: float, right: float, bottom: float,
        place: Sequence[float], form: Sequence[float], mode: Sequence[float], colors: bytes,
    ) -> None:  # fmt: skip
        clip = self._clip
        left, top = left if left > clip[0] else clip[0], top if top > clip[1] else clip[1]
        right, bottom = right if right < clip[2] else clip[2], bottom if bottom < clip[3] else clip[3]
        if left < right and top < bottom:
            self._instances.append(INSTANCE.pack(left, top, right, bottom, *place, *form, *mode, colors))
