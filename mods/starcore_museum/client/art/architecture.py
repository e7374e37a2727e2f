"""What makes each hall a building of its own: the colours and trim of its walls, and its landmarks."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image

from starcore_arcade.toolkit import Color, fade

from .pen import INK, TILE, Pen, around, darker, lighter

Feature = Callable[[Pen, float, float, Random], None]
"""Draws from the origin over a width and a height. It faces right, and its twin is mirrored."""


def _rock(pen: Pen, x: float, y: float, size: float, color: Color, random: Random) -> None:
    outline = [
        (x + dx * random.uniform(0.8, 1.1), y + dy * random.uniform(0.8, 1.1))
        for dx, dy in around(0, 0, size, size * 0.85, 7)
    ]
    pen.poly([(px + 1, py + 3) for px, py in outline], "#00000055")
    pen.poly(outline, lighter(color, 0.18), darker(color, 0.35))
    pen.poly([*outline[3:7], (x, y)], fade(lighter(color, 0.4), 0.5))


def _outcrop(pen: Pen, wide: float, high: float, random: Random) -> None:
    for y in range(10, int(high), 15):
        _rock(pen, random.uniform(11, wide - 13), y, random.uniform(11, 14), "#8A6E52", random)
    for x, top in around(wide - 9, high - 7, 7, 8, 4, 0.5, 0.45):
        pen.curve([(wide - 9, high - 4), ((x + wide - 9) / 2, top), (x, top - 2)], "#5FBF6A", 2.4, tip=0.5)


def _fossil_wall(pen: Pen, wide: float, high: float, random: Random) -> None:
    for band, color in enumerate(("#6B5038", "#9A7650", "#7C5C40", "#B08A5C")):
        edge = [(x, (band + 1) * (high - 3) / 4 + random.uniform(-1.5, 1.5)) for x in range(int(wide), -1, -16)]
        pen.poly([(0, band * (high - 3) / 4 - 2), (wide, band * (high - 3) / 4 - 2), *edge], color)
    spine = [(wide * share / 8, high / 2 + (4, -3, -5, -1, 3, 1, -2)[share - 1]) for share in range(1, 8)]
    pen.curve(spine, "#F4E9CF", 1, tip=2.6)
    for x, y in spine[2:6]:
        for dx in (-5, 4):
            pen.curve([(x + dx, y - 6), (x + dx + 2, y), (x + dx, y + 7)], "#F4E9CF", 1.3)
    pen.oval(spine[-1][0] + 5, spine[-1][1], 8, 4.5, "#F4E9CF")
    pen.dot(spine[-1][0] + 4, spine[-1][1] - 1, 1.5, "#6B5038")


def _reef_window(pen: Pen, wide: float, high: float, random: Random) -> None:
    pen.box(0, -3, wide, high, "#39B8E8", "#0A3F78", 8)
    for x in range(12, int(wide) - 8, 17):
        color = random.choice(("#FF8FA6", "#FCC650", "#5FE0B0", "#EE94FC"))
        for lean in (-4, 0, 4):
            pen.curve(
                [(x, high - 4), (x + lean, high - 9), (x + lean, high - random.uniform(11, 17))], color + "C0", 1.7
            )
        y = random.uniform(3, 13)
        pen.oval(x + 6, y, 3, 1.5, "#E8FAFFA0")
        pen.poly([(x + 4, y), (x + 1, y - 2), (x + 1, y + 2)], "#E8FAFFA0")
    for x in range(96, int(wide), 96):
        pen.box(x - 2, -3, 4, high, "#9FD0E8", "#3A7098")
    pen.box(-1, high - 5, wide + 2, 5, "#BFE6F5", "#3A7098", 2.5)


def _rock_pool(pen: Pen, wide: float, high: float, random: Random) -> None:
    pen.oval(wide / 2, high / 2, wide / 2 - 6, high / 2 - 6, "#5FD4F0", "#14608F")
    for radius in (7, 13):
        pen.oval(wide / 2 + 4, high / 2 - 3, radius, radius * 0.6, None, edge="#FFFFFF50")
    pen.star(wide / 2 - 8, high / 2 + 8, 6, "#FF9A5C", 5, 0.45)
    for x, y in around(wide / 2, high / 2, wide / 2 - 7, high / 2 - 7, 13):
        _rock(pen, x, y, random.uniform(5.5, 7.5), "#7A94A8", random)


def _girder(pen: Pen, wide: float, high: float, _: Random) -> None:
    pen.box(2, 5, wide - 3, high - 4, "#00000060", r=2)
    pen.box(2, 2, wide - 4, high - 4, "#6A625C", "#403A38", 2)
    pen.dots("5,5 27,5 5,27 27,27", 1.3, "#B8A890")
    pen.poly("8,7 24,7 24,11 18,11 18,21 24,21 24,25 8,25 8,21 14,21 14,11 8,11", "#E08A50", "#8A4428", "#3A2018")


def _rubble(pen: Pen, wide: float, high: float, random: Random) -> None:
    for left in range(10, int(wide) - 24, 12):
        _rock(pen, left, random.uniform(8, high - 13), random.uniform(8, 12), "#7A726C", random)
    pen.line("12,22 30,6 40,9", "#B8643A", 1.6)
    for x, color in ((wide - 24, "#C9A040"), (wide - 10, "#A8503A")):
        pen.dot(x + 1, high / 2 + 1, 9, "#00000060")
        pen.dot(x, high / 2 - 2, 8.5, lighter(color, 0.1), darker(color))
        pen.oval(x, high / 2 - 2, 6, 6, None, edge=darker(color, 0.6))


def _blast_door(pen: Pen, wide: float, high: float, _: Random) -> None:
    pen.box(0, -3, wide, high - 3, "#7A7670", "#403C3C", 3)
    pen.box(0, high - 8, wide, 7, "#E8B840")
    for x in range(0, int(wide) - 7, 12):
        pen.poly([(x + 4, high - 8), (x + 10, high - 8), (x + 6, high - 1), (x, high - 1)], "#262020")
    pen.line([(wide / 2, -2), (wide / 2, high - 9)], "#262020", 1.5)
    pen.star(wide / 2, 10, 11, "#C8C0B4", 6, 0.45)
    pen.dot(wide / 2, 10, 3.5, "#A8503A")
    for lamp in (10, wide - 10):
        pen.glow(lamp, 9, 14, "#FF6A40")
        pen.dot(lamp, 9, 3, "#FFD0A0")


def _void(pen: Pen, wide: float, high: float, random: Random) -> None:
    pen.box(0, 0, wide, high, "#04040F")
    pen.glow(wide * random.uniform(0.3, 0.7), high / 2, high * 0.55, "#8A50E0")
    for _ in range(int(wide / 6)):
        pen.star(random.uniform(3, wide - 3), random.uniform(3, high - 3), random.choice((1, 1.4, 3)), "#F0E8FF")
    pen.box(0.6, 0.6, wide - 1.2, high - 1.2, None, edge="#B89CFF")


def _hearth(pen: Pen, wide: float, high: float, random: Random) -> None:
    pen.box(0, -3, wide, high, "#8A8078", "#4E4640", 3)
    for y in range(3, int(high) - 4, 7):
        for x in range(6 + y % 2 * 6, int(wide) - 3, 13):
            pen.line([(x - 5, y), (x + 5, y), (x + 5, y - 5)], "#3A342E", 0.7)
    pen.box(wide / 2 - 23, 4, 46, high - 7, "#140C0A", r=7)
    pen.glow(wide / 2, high - 10, 26, "#FF8A30")
    for x in range(-12, 13, 8):
        tip = (wide / 2 + x + random.uniform(-2, 2), 8 + abs(x) / 2)
        pen.poly([(wide / 2 + x - 6, high - 6), tip, (wide / 2 + x + 6, high - 6)], "#FF7A30", "#FFE28A")
    pen.line([(wide / 2 - 16, high - 5), (wide / 2 + 16, high - 5)], "#5A3420", 3.5)


def _stairs(pen: Pen, wide: float, high: float, _: Random) -> None:
    for step, x in enumerate(range(0, int(wide), 8)):
        pen.box(x, 0, 7.4, high - 4, darker("#B8895A", 0.05 + step * 0.045))
        pen.box(x, 7, 7.4, 13, darker("#B03850", 0.05 + step * 0.045))
    pen.line([(0, high - 4), (wide - 3, high - 4)], "#D9B07A", 2.6)
    pen.dot(wide - 4, high - 4, 4, "#F0D098", "#8A6038")


def _house_fronts(pen: Pen, wide: float, high: float, random: Random) -> None:
    for x in range(0, int(wide), TILE):
        color = random.choice(("#C8A888", "#B88C80", "#98A8B0", "#C0B890"))
        pen.box(x + 0.5, 5, 31, high - 7, color, darker(color, 0.3))
        pen.poly([(x - 1, 8), (x + 5, -5), (x + 27, -5), (x + 33, 8)], "#A85848", "#6A3430")
        pen.box(x + 5, 13, 9, high - 15, random.choice(("#3A6878", "#6A3848", "#48684A")), r=2)
        pen.dot(x + 12, 22, 0.9, "#FCC650")
        pen.glow(x + 23, 17, 11, "#FFD080")
        pen.box(x + 19, 13, 8, 8, "#FFE8B0", edge=INK)


def _street_lamp(pen: Pen, wide: float, high: float, _: Random) -> None:
    pen.glow(wide / 2, 9, 23, "#FFD080")
    pen.oval(wide / 2, high - 4, 7, 3, "#242038")
    pen.line([(wide / 2, high - 5), (wide / 2, 10)], "#8A88A8", 2.2)
    pen.poly("11,3 21,3 19,12 13,12", "#FFF2C8", "#FFC860", "#46405C")
    pen.poly("9,3 16,-2 23,3", "#6A6488")


def _standpipe(pen: Pen, wide: float, high: float, _: Random) -> None:
    pen.box(8, 3, wide - 16, high - 5, "#B8B0C0", "#6A6480", 10)
    pen.box(13, 7, wide - 26, high - 14, "#6FD0F0", "#2A6898", 7)
    pen.oval(wide / 2 + 7, 19, 8, 3, None, edge="#FFFFFF80")
    pen.line([(wide / 2 - 4, 8), (wide / 2 - 4, -1), (wide / 2 + 7, -1), (wide / 2 + 7, 4)], "#E0B058", 3.4)
    pen.dots([(wide / 2 + 7, 9), (wide / 2 + 7, 15)], 1.5, "#E8FAFF")


def _block(pen: Pen, wide: float, high: float, _: Random) -> None:
    pen.box(2, 2, wide - 4, high - 4, "#939FD8", "#4E5A9A", 4)


_LANDMARKS: dict[str, Feature] = {
    "outcrop": _outcrop,
    "fossil_wall": _fossil_wall,
    "reef_window": _reef_window,
    "rock_pool": _rock_pool,
    "girder": _girder,
    "rubble": _rubble,
    "blast_door": _blast_door,
    "void": _void,
    "hearth": _hearth,
    "stairs": _stairs,
    "house_fronts": _house_fronts,
    "street_lamp": _street_lamp,
    "standpipe": _standpipe,
}


@lru_cache(maxsize=32)
def landmark(shape: str, width: int, height: int, pixels: int, *, mirrored: bool) -> Image.Image:
    """With a quarter of a tile all round. A shape with no drawing is a plain block."""
    pen = Pen((width + 0.5) * TILE, (height + 0.5) * TILE, pixels * 2 / TILE)
    with pen.at(TILE / 4 + mirrored * width * TILE, TILE / 4, flip=mirrored):
        _LANDMARKS.get(shape, _block)(pen, width * TILE, height * TILE, Random(f"{shape}{mirrored}"))
    return pen.image.reduce(2)


class Masonry(NamedTuple):
    """`trim` is set into the outer wall, `length` tiles of it in `every`."""

    wall: Color = "#4E5A9A"
    top: Color = "#939FD8"
    trim: Color = "#7CDDFBD0"
    length: float = 2
    every: float = 6


MASONRY = {
    "strata": Masonry("#6E5A4C", "#B89C78", "#4A3A30", 0.9, 1.4),
    "waves": Masonry("#2A6890", "#8FD0EC", "#C8F4FFE0", 0.3, 1),
    "plates": Masonry("#5A4E48", "#9A8878", "#E8B840", 0.25, 0.5),
    "stars": Masonry("#30286A", "#9C88F0", "#E8C8FF", 1.6, 2),
    "boards": Masonry("#5A3E2A", "#A87E54", "#FFE0A0D0", 1, 4),
    "cobbles": Masonry("#7A5450", "#C8A090", "#523634", 0.42, 0.5),
}
"""By the shape of a hall's look."""
