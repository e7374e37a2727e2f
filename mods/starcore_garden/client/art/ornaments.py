"""One function for each `shape` of ornament. One that stands is about 54 units wide and 76 high."""

import math
from collections.abc import Callable
from functools import lru_cache

from starcore_arcade.toolkit import Canvas, Color, Painter, Picture, Point, Rect, Widget, fade, mix, theme

from ...rules.spec import Ornament
from .brush import Brush, curve, dark, light, sheet_at, toward
from .shell import APEX, half_width, height_of_glass

_STONE, _WOOD, _IRON, _BRASS = "#8E9AC4", "#9A7454", "#4A5170", "#D9AE5A"


def postbox(brush: Brush) -> None:
    brush.block(-3, -36, 3, 0, _WOOD)
    lid = [toward((0, -52), step * math.pi / 12, 17) for step in range(-6, 7)]
    brush.shape([*lid, (17, -32), (-17, -32)], light(brush.color, 0.2), dark(brush.color, 0.3))
    brush.block(-11, -55, 11, -51, "#141A38")
    brush.shape([(-8, -53), (7, -53), (9, -43), (-6, -41)], "#FFFFFF", "#D8DDF0")
    brush.stem([(19, -38), (19, -68)], 1.8, _BRASS)
    brush.shape([(19, -69), (27, -65), (19, -60)], _BRASS)


def fountain(brush: Brush) -> None:
    brush.shape([(-25, -17), (25, -17), (19, 0), (-19, 0)], _STONE, dark(_STONE))
    brush.ball((0, -17), 25, light(_STONE, 0.2), 0.24)
    brush.ball((0, -17), 21, brush.color, 0.19)
    brush.block(-3, -42, 3, -16, _STONE)
    brush.shape([(-13, -45), (13, -45), (5, -37), (-5, -37)], light(_STONE, 0.2), dark(_STONE, 0.2))
    for side in (-1, 1):
        brush.stem(curve((0, -46), (side * 15, -88), (side * 19, -20)), 1.8, light(brush.color, 0.3))
        brush.stem(curve((0, -46), (side * 5, -92), (side * 9, -47)), 1.4, light(brush.color, 0.6))


def beehive(brush: Brush) -> None:
    for x in (-15, 15):
        brush.block(x - 2, -14, x + 2, 0, _WOOD)
    brush.block(-23, -18, 23, -13, _WOOD)
    for y, radius in ((-23, 21), (-32, 20), (-41, 17), (-49, 12), (-55, 6)):
        brush.ball((0, y), radius, brush.color, 6.5 / radius)
    brush.ball((0, -24), 4.5, "#2A1C18", shade=0)
    for x, y in ((-19, -60), (16, -69), (23, -50)):
        brush.ball((x, y - 3), 3.4, "#DDF7FF", 0.5)
        brush.ball((x, y), 3, brush.color, 0.75)


def scarecrow(brush: Brush) -> None:
    brush.block(-2, -30, 2, 0, _WOOD)
    brush.stem([(-25, -46), (25, -46)], 2.4, _WOOD)
    for limb in ([(-19, -45), (19, -45)], [(-5, -28), (-7, -14)], [(5, -28), (8, -16)]):
        brush.stem(limb, 8, dark(brush.color, 0.2))
    brush.block(-10, -50, 10, -26, brush.color)
    brush.block(-5, -44, 5, -37, "#FF8A4D")
    brush.ball((0, -61), 12, brush.color)
    brush.ball((0, -61), 8.5, "#2A3F78", 0.72)
    brush.leaf((3, -71), 0.6, 9, 5, "#4BE3A9")


def sundial(brush: Brush) -> None:
    brush.shape([(-6, -34), (6, -34), (8, -6), (15, 0), (-15, 0), (-8, -6)], _STONE, dark(_STONE))
    for step in range(12):
        brush.leaf((0, -50), step * math.tau / 12, 25, 7, brush.color)
    brush.ball((0, -50), 15, _BRASS)
    brush.ball((0, -50), 12, light(brush.color, 0.5), shade=0.1)
    brush.shape([(0, -62), (4, -47), (-1, -47)], dark(_BRASS, 0.6))


def parasol(brush: Brush) -> None:
    brush.stem([(0, 0), (0, -73)], 2.2, _WOOD)
    for number, x in enumerate((-27, -13.5, 0, 13.5)):
        tone = brush.color if number % 2 else light(brush.color, 0.7)
        left, right = (curve((0, -70), (it * 0.9, -68), (it, -47)) for it in (x, x + 13.5))
        brush.shape([*left, (x + 6.7, -43), *reversed(right)], light(tone, 0.2), dark(tone, 0.25))
    for x in (-13, 13):
        brush.block(x - 1.5, -14, x + 1.5, 0, _WOOD)
    brush.block(-18, -17, 18, -13, _WOOD)


def prism(brush: Brush) -> None:
    for x, angle, length, width in ((-7, -0.4, 36, 6), (7, 0.42, 42, 6), (0, 0, 68, 11)):
        brush.shard((x, -8), angle, length, width)
    brush.shape([(-17, -12), (17, -12), (21, 0), (-21, 0)], _BRASS, dark(_BRASS))


def stove(brush: Brush) -> None:
    brush.stem([(6, -38), (6, -58), (15, -64), (15, -72)], 7, light(_IRON, 0.1))
    for x in (-13, 13):
        brush.stem([(x, -10), (x * 1.25, -1)], 3.5, _IRON)
    brush.ball((0, -24), 20, light(_IRON, 0.15), 0.95)
    brush.block(-17, -44, 17, -38, light(_IRON, 0.2))
    brush.ball((0, -22), 11, brush.color, 0.85, 0.15)
    for angle, length in ((-0.5, 11), (0.5, 11), (0, 16)):
        brush.leaf((0, -15), angle, length, 5, "#FFE9A8")


def chimes(brush: Brush) -> None:
    brush.stem([(-20, 0), *curve((-20, -52), (-20, -82), (6, -70))], 3, _WOOD)
    brush.stem([(-8, -62), (6, -70), (21, -62), (-8, -62)], 1.6, _BRASS)
    for x, length in ((-7, 22), (0, 32), (7, 40), (14, 30), (21, 20)):
        brush.stem([(x, -62), (x, -56)], 0.8, _BRASS)
        brush.block(x - 2, -57, x + 2, length - 57, brush.color)


def orrery(brush: Brush) -> None:
    brush.shape([(-2.5, -28), (2.5, -28), (4, -7), (15, 0), (-15, 0), (-4, -7)], _BRASS, dark(_BRASS))
    heart = (0, -50)
    brush.stem([toward(heart, step * math.tau / 24, 23) for step in range(25)], 1.8, _BRASS)
    corners = [toward(heart, step * math.tau / 8, 14) for step in range(9)]
    for step in range(8):
        brush.shape([heart, *corners[step : step + 2]], dark(brush.color, 0.33 - 0.33 * math.cos(step * 0.8 + 0.8)))
    for angle, color in ((0.9, "#4BE3A9"), (-1.9, "#FCC650")):
        brush.ball(toward(heart, angle, 23), 3.6, color)


SHAPES: dict[str, Callable[[Brush], None]] = {
    shape.__name__: shape
    for shape in (postbox, fountain, beehive, scarecrow, sundial, parasol, prism, stove, chimes, orrery)
}


def _color_of(ornament: Ornament) -> Color:
    return ornament.color or theme.CYAN


@lru_cache(maxsize=64)
def _picture(shape: str, color: Color) -> Picture:
    SHAPES[shape](brush := Brush(color, color, 1, 1))
    return Picture(brush.finish())


def paint_stand(painter: Painter, ornament: Ornament | None, place: Rect, *, chosen: bool) -> None:
    """A free stand has a lamp."""
    foot, zoom = (place.center[0], place.bottom - 6), place.width / 58
    edge = theme.WHITE if chosen else "#5867A8"
    painter.ellipse(foot, (place.width * (0.46 if ornament or chosen else 0.2), 5), "#2C3868", border=edge)
    if ornament:
        painter.glow((foot[0], foot[1] - 40 * zoom), 52 * zoom, fade(_color_of(ornament), 0.35))
        painter.picture(_picture(ornament.shape, _color_of(ornament)), sheet_at(foot, zoom))
        return
    bulb = (foot[0], foot[1] - 44 * zoom)
    painter.line(foot, bulb, "#46569A", 4)
    painter.glow(bulb, 28, fade(theme.CYAN, 0.55))
    painter.ellipse(bulb, 4.5, "#DDF7FF")


def paint_hanging(painter: Painter, area: Rect, ornament: Ornament, headroom: float) -> None:
    """Each shape has its own part of the roof, above `headroom`."""
    color, middle, drop = _color_of(ornament), area.width / 2, max(12.0, headroom - APEX)
    if ornament.shape == "moons":
        for share, length in ((-0.5, 0.5), (-0.3, 0.78), (0.16, 0.6), (0.33, 0.8), (0.52, 0.55)):
            x = middle + share * middle
            top, center = (x, height_of_glass(area, x)), (x, APEX + drop * length)
            painter.line(top, center, "#A9B4DD80")
            _paint_piece(painter, "moons", center, color, 0, min(1.3, drop / 44))
        return
    low = APEX + drop * (0.5 if ornament.shape == "bunting" else 0.85)
    for side in (-1, 1):
        end = (middle + side * half_width(area, low), low)
        sag = (middle + side * half_width(area, low) * 0.35, low + drop * 0.1)
        cord = curve((middle + side * 30, APEX + 6), sag, end)
        painter.path(cord, "#A9B4DD80")
        for number, point in enumerate(cord[1:-1]):
            _paint_piece(painter, ornament.shape, point, color, number, min(1, drop / 50))


def _paint_piece(painter: Painter, shape: str, at: Point, color: Color, number: int, size: float) -> None:
    x, y = at
    if shape == "bunting":
        tone = (color, "#FFE9A8", "#7CDDFB")[number % 3]
        painter.polygon([(x - 6 * size, y), (x + 6 * size, y), (x, y + 13 * size)], tone, to=mix(tone, "#202850", 0.3))
    elif shape == "lights":
        painter.ellipse((x, y + 2), 2.6 * size, light(color), glow=fade(color, 0.7), glow_size=9)
    else:
        painter.ellipse(at, 7 * size, color, to=dark(color, 0.25), glow=fade(color, 0.45), glow_size=12)
        for dx, dy in ((-2, -2), (2.5, 2)):
            painter.ellipse((x + dx * size, y + dy * size), 1.6 * size, dark(color, 0.25))


def ornament_portrait(ornament: Ornament, size: float, *, dim: bool) -> Widget:
    def paint(painter: Painter, area: Rect) -> None:
        color = _color_of(ornament)
        if ornament.shape in SHAPES:
            painter.picture(_picture(ornament.shape, color), sheet_at((size / 2, size * 0.93), size / 88))
            return
        cord = curve((2, size * 0.25), (size / 2, size * 0.65), (size - 2, size * 0.25))
        painter.path(cord, "#A9B4DD")
        for number, point in enumerate(cord[2:11:4]):
            _paint_piece(painter, ornament.shape, point, color, number, 1)

    return Canvas(paint, width=size, height=size, look=theme.CHIP, opacity=0.5 if dim else 1)
