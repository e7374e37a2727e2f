"""Visitors and staff: one small figure, dressed in many ways. Its feet are at the origin, and it faces right."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from starcore_arcade.toolkit import Color, Picture

from .pen import INK, Pen, around, darker, lighter

WIDTH, HEIGHT, FEET = 32, 44, 39
_STRIDES = (0, 1, -1)
_SKINS = ("#F7D4B4", "#E3AE84", "#B57E56")
_HAIR = ("#E8C878", "#6B4226", "#2A2238")
Dress = Callable[[Pen, Color], None]


class Costume(NamedTuple):
    """Someone whose `outfit` has no drawing wears plain clothes of their colour. `variety` picks skin and hair."""

    outfit: str
    color: Color
    variety: int = 0


class _Outfit(NamedTuple):
    dress: Dress
    size: float = 1
    coat: Color | None = None
    """Without one, the coat takes the wearer's own colour."""


def _cap(pen: Pen, color: Color, brim: float = 8) -> None:
    pen.poly(around(0, -22, 5.6, 5.4, 12, 0.5, 0.5), lighter(color), color)
    pen.line([(-5, -22), (brim, -22)], darker(color, 0.2), 1.6)


def _hat(pen: Pen, color: Color, band: Color) -> None:
    pen.oval(0, -22.6, 9, 2.2, darker(color, 0.15))
    pen.poly(around(0, -23, 5, 5.6, 12, 0.5, 0.5), lighter(color), color)
    pen.line("-4.5,-23.6 4.5,-23.6", band, 1.3)


def _child(pen: Pen, color: Color) -> None:
    pen.box(-9.5, -15, 6, 10, "#FCC650", "#C98A20", 2.4)
    pen.curve("6,-10 9,-20 10,-28", "#FFFFFFB0", 0.7)
    pen.oval(10, -33, 5, 6, "#FFB0C0", "#F0506E")
    pen.dot(8.4, -35, 1.3, "#FFFFFFC0")


def _scholar(pen: Pen, color: Color) -> None:
    pen.poly("-8,-26 0,-29.5 8,-26 0,-23", "#3A4270", INK)
    pen.line("7,-26 7,-21", "#FCC650", 0.9)
    for x in (-0.6, 3.4):
        pen.oval(x, -19.6, 1.9, 1.9, None, edge="#F1F4FF")
    pen.box(3, -13, 6, 7.5, "#B0405A", r=1, edge="#F7E8C8")


def _tourist(pen: Pen, color: Color) -> None:
    _hat(pen, "#F2DC9A", "#F0506E")
    pen.box(-2, -12.5, 7.5, 5, "#2A2F4C", r=1.2)
    pen.dot(2, -10, 1.6, "#9BE7FF")


def _mystic(pen: Pen, color: Color) -> None:
    pen.poly("-5,-23 -3,-34 1,-31 5,-23", lighter(color, 0.1), darker(color))
    pen.oval(0, -23, 9, 2, darker(color, 0.45))
    pen.glow(8, -10, 8, "#B8FFE8")
    pen.dot(8, -10, 2.2, "#E8FFF8")


def _patron(pen: Pen, color: Color) -> None:
    pen.box(-4.2, -33, 8.4, 10, "#4A5280", "#22284A", 1)
    pen.line("-3.6,-25 3.6,-25", color, 1.6)
    pen.line("-7,-23.4 7,-23.4", "#22284A", 1.6)
    pen.poly("-2,-15 3,-15 0.6,-8", "#F1F4FF")
    pen.line("8,-11 8.5,0", "#FCC650", 1.2)


def _tinker(pen: Pen, color: Color) -> None:
    pen.line("-5,-23.4 5,-23.4", "#6B4226", 1.8)
    pen.dots("-1,-23.8 3.6,-23.8", 2.4, "#C9A040")
    pen.dots("-1,-23.8 3.6,-23.8", 1.4, "#9BE7FF")
    pen.box(-3, -12, 6.6, 8.6, "#6B4226", r=1.4)
    pen.line("6,-7 9,-14", "#DDE3F5", 1.6)
    pen.line("7.4,-16.6 7.8,-14 10.4,-13.4 11.6,-15.4", "#DDE3F5", 1.3)


def _pilgrim(pen: Pen, color: Color) -> None:
    pen.box(-9, -15, 4.6, 10, "#F1F4FF", "#8E9AC4", 2)
    pen.oval(0, -20.6, 7.8, 7.8, "#BFEAFF50", edge="#F1F4FF")
    pen.line("-4.6,-23.6 -2,-26", "#FFFFFF", 1.2)
    pen.star(1, -9, 2.8, "#FFF2B8")


def _expert(pen: Pen, color: Color) -> None:
    pen.line("0.6,-14 0.6,-7", color, 2)
    _hat(pen, "#D9C08A", color)
    pen.line("5,-8 7.5,-11", "#8A6040", 1.4)
    pen.oval(9, -13, 2.8, 2.8, "#9BE7FF90", edge="#FCC650")


def _assistant(pen: Pen, color: Color) -> None:
    pen.box(-3, -13, 7, 9.5, color, darker(color), 1.5)
    _cap(pen, color)
    pen.box(4.5, -13, 5, 6.5, "#FFF6DC", r=0.8, edge="#B98A5C")


def _janitor(pen: Pen, color: Color) -> None:
    pen.box(-4.4, -10, 8.8, 7, "#3E7FB8", r=2)
    _cap(pen, color, -8)
    pen.line("5,-18 10,-4", "#B98A5C", 1.3)
    pen.poly("8,-5 11.6,-6 15,0.5 7.6,1", "#FCD878", "#C98A20")


def _guard(pen: Pen, color: Color) -> None:
    pen.poly("-6.6,-27.6 6.6,-28.4 5,-23 -5,-23", "#5466C0", "#2A3578")
    pen.line("-4.6,-23 7.4,-22.6", INK, 1.6)
    pen.dot(1.4, -25.8, 1.2, "#FCC650")
    pen.line("-4.6,-7 4.6,-7", INK, 1.5)
    pen.star(2.2, -11.6, 2.2, "#FCC650", 5, 0.5)


_OUTFITS = {
    "day_tripper": _Outfit(_tourist),
    "school_child": _Outfit(_child, 0.8),
    "roaming_scholar": _Outfit(_scholar),
    "old_patron": _Outfit(_patron),
    "scrap_tinker": _Outfit(_tinker),
    "star_pilgrim": _Outfit(_pilgrim),
    "pale_medium": _Outfit(_mystic),
    "expert": _Outfit(_expert, coat="#F1F4FF"),
    "assistant": _Outfit(_assistant, coat="#F1F4FF"),
    "janitor": _Outfit(_janitor, coat="#DCE6FA"),
    "guard": _Outfit(_guard, coat="#5466C0"),
}


def _legs(pen: Pen, ring: Color | None, stride: int) -> None:
    """Staff stand in a `ring` of their colour."""
    pen.oval(0, 0, 7.5, 2.6, "#00000060")
    if ring:
        pen.oval(0, 0, 10.5, 3.8, None, edge=ring)
    for side in (-1, 1):
        pen.line([(side * 2, -5), (side * (2.2 + stride * 1.5), -1)], "#20264A", 3)


def _body(pen: Pen, outfit: _Outfit | None, color: Color, variety: int) -> None:
    coat = (outfit and outfit.coat) or color
    pen.box(-5.4, -15.6, 10.8, 12.4, lighter(coat, 0.15), darker(coat, 0.2), 4, darker(coat, 0.7))
    pen.dot(0, -20, 5.8, darker(_SKINS[variety % 3], 0.7))
    pen.dot(0, -20, 5.1, _SKINS[variety % 3])
    pen.poly([*around(0, -20.4, 5.5, 5.4, 12, 0.42, 0.53), (-1, -22)], _HAIR[variety % 3])
    pen.dots("-0.2,-19.4 3,-19.4", 0.75, INK)
    if outfit:
        outfit.dress(pen, color)


def _ring(costume: Costume) -> Color | None:
    outfit = _OUTFITS.get(costume.outfit)
    return costume.color if outfit and outfit.coat else None


@lru_cache(maxsize=8)
def _strides(ring: Color | None, size: float, fine: int) -> Image.Image:
    pen = Pen(WIDTH * 3, HEIGHT, fine)
    for column, stride in enumerate(_STRIDES):
        with pen.at(WIDTH * (column + 0.5), FEET, size):
            _legs(pen, ring, stride)
    return pen.image.reduce(2)


@lru_cache(maxsize=128)
def _poses(costume: Costume, density: int) -> Image.Image:
    fine, outfit = density * 2, _OUTFITS.get(costume.outfit)
    body, size = Pen(WIDTH, HEIGHT, fine), outfit.size if outfit else 1
    with body.at(WIDTH / 2, FEET, size):
        _body(body, outfit, costume.color, costume.variety)
    poses, upper = _strides(_ring(costume), size, fine).copy(), body.image.reduce(2)
    for column, stride in enumerate(_STRIDES):
        poses.alpha_composite(upper, (WIDTH * column * density, -round(0.7 * abs(stride) * size * density)))
    return poses


@lru_cache(maxsize=8)
def sheet(costumes: tuple[Costume, ...], density: int) -> Picture:
    """A row for each costume: standing, and the two strides of a walk."""
    image = Image.new("RGBA", (WIDTH * 3 * density, HEIGHT * max(1, len(costumes)) * density))
    for row, costume in enumerate(costumes):
        image.paste(_poses(costume, density), (0, row * HEIGHT * density))
    return Picture(image)


@lru_cache(maxsize=64)
def portrait(costume: Costume) -> Picture:
    pen = Pen(WIDTH, 38, 12)
    outfit = _OUTFITS.get(costume.outfit)
    with pen.at(WIDTH / 2, 34, outfit.size if outfit else 1):
        _legs(pen, _ring(costume), 0)
        _body(pen, outfit, costume.color, costume.variety)
    return Picture(pen.image.reduce(3))
