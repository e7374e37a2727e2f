"""Signs that are drawn here instead of taken from a font, so that they look the same on every system."""

import math

from PIL import Image, ImageDraw

from ..geometry import Point

GEAR = "\ue000"
_OVERSAMPLE = 6


def star_points(center: Point, radius: float, waist: float = 0.3) -> list[Point]:
    """The outline of a four-pointed star."""
    reaches = [radius * (waist if step % 2 else 1) for step in range(8)]
    return [
        (center[0] + reach * math.sin(step * math.pi / 4), center[1] - reach * math.cos(step * math.pi / 4))
        for step, reach in enumerate(reaches)
    ]


def _gear() -> list[Point]:
    tooth = ((-0.29, 0.36), (-0.17, 0.5), (0.17, 0.5), (0.29, 0.36))
    corners = [(number * math.pi / 4 + turn, reach) for number in range(8) for turn, reach in tooth]
    return [(0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle)) for angle, reach in corners]


_OUTLINES: dict[str, list[list[Point]]] = {
    "✦": [star_points((0.5, 0.5), 0.52, 0.36)],
    "▶": [[(0.2, 0.14), (0.86, 0.5), (0.2, 0.86)]],
    "◀": [[(0.8, 0.14), (0.14, 0.5), (0.8, 0.86)]],
    "▼": [[(0.14, 0.24), (0.86, 0.24), (0.5, 0.82)]],
    "✓": [[(0.08, 0.54), (0.2, 0.42), (0.39, 0.6), (0.81, 0.16), (0.94, 0.28), (0.39, 0.85)]],
    "✕": [
        [(0.16, 0.25), (0.25, 0.16), (0.84, 0.75), (0.75, 0.84)],
        [(0.75, 0.16), (0.84, 0.25), (0.25, 0.84), (0.16, 0.75)],
    ],
    "⇪": [
        [(0.5, 0.02), (0.92, 0.46), (0.69, 0.46), (0.69, 0.7), (0.31, 0.7), (0.31, 0.46), (0.08, 0.46)],
        [(0.31, 0.8), (0.69, 0.8), (0.69, 0.96), (0.31, 0.96)],
    ],
    GEAR: [_gear()],
}


def is_symbol(sign: str) -> bool:
    return sign in _OUTLINES


def draw_symbol(sign: str, size: int) -> Image.Image | None:
    """The sign's mask, `size` pixels square, if it is one of ours."""
    if sign not in _OUTLINES:
        return None
    side = size * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    pen = ImageDraw.Draw(mask)
    for outline in _OUTLINES[sign]:
        pen.polygon([(x * side, y * side) for x, y in outline], fill=255)
    if sign == GEAR:
        pen.circle((side / 2, side / 2), side * 0.17, fill=0)
    return mask.reduce(_OVERSAMPLE)
