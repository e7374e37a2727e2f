"""Facilities."""

from starcore_arcade.toolkit import Color

from .drawing import Drawing
from .pen import INK, Pen, around, darker, lighter


def cabinet(pen: Pen, color: Color, width: float = 68, height: float = 76) -> None:
    """A block with a shadow and a darker front edge."""
    pen.box(-width / 2 - 2, -height / 2 + 8, width + 4, height + 2, "#00000050", r=12)
    pen.box(-width / 2, -height / 2 + 4, width, height, darker(color, 0.45), r=10)
    pen.box(-width / 2, -height / 2 - 2, width, height - 4, lighter(color, 0.15), color, 10)


def _box(pen: Pen, color: Color, accent: Color) -> None:
    cabinet(pen, color)
    pen.dot(0, -15, 14, lighter(accent), darker(accent, 0.15))
    pen.star(0, -15, 9, darker(accent, 0.4))
    pen.line("-18,12 18,12", INK, 7)


def _vault(pen: Pen, color: Color, accent: Color) -> None:
    cabinet(pen, color, 168)
    pen.box(-72, -30, 88, 52, "#0E1F30", r=6, edge="#DFF6FF")
    pen.dots("-58,12 -42,13 -26,12 -10,13 4,13 -50,0 -32,-1 -16,2 -40,-12", 8.5, lighter(accent), darker(accent, 0.25))
    pen.star(50, -4, 24, accent, 6, 0.5)
    pen.dot(50, -4, 8, darker(color))


def _urn(pen: Pen, color: Color, accent: Color) -> None:
    pen.oval(0, 38, 34, 10, "#00000050")
    pen.box(-22, 30, 44, 12, color, darker(color), 4)
    pen.blob("-20,-28 20,-28 38,-2 22,32 -22,32 -38,-2", lighter(color, 0.25), darker(color, 0.3))
    pen.oval(0, -30, 27, 11, lighter(color, 0.35))
    pen.oval(0, -30, 20, 7, INK)
    pen.dots("-9,-30 3,-32 10,-29", 5.5, accent, color)
    pen.star(0, 4, 14, accent)


def _bench(pen: Pen, color: Color, accent: Color) -> None:
    pen.box(-88, -16, 176, 52, "#00000050", r=10)
    for x in (-72, 62):
        pen.box(x, -28, 10, 62, darker(accent), r=3)
    for y, shade in ((-30, 0.25), (-10, 0), (9, 0)):
        pen.box(-86, y, 172, 16, lighter(darker(color, shade), 0.12), darker(color, shade + 0.12), 5)


def _vending(pen: Pen, color: Color, accent: Color) -> None:
    cabinet(pen, color, 66, 88)
    pen.box(-25, -38, 36, 50, accent, darker(accent, 0.2), 4)
    for y in (-33, -10):
        for x, can in ((-21, "#F0506E"), (-11, "#FCC650"), (-1, "#2FBF8A")):
            pen.box(x, y, 8, 16, can, r=2)
    pen.dots("22,-28 22,-14", 4, "#FFFFFF")
    pen.line("-20,25 8,25", INK, 8)


def _screen(pen: Pen, color: Color, accent: Color) -> None:
    pen.poly("-20,44 -5,34 -5,10 5,10 5,34 20,44", "#8E9AC4")
    pen.glow(0, -12, 64, accent + "70")
    pen.box(-39, -42, 78, 58, color, r=7, edge="#B4BED8")
    pen.box(-33, -36, 66, 46, accent, darker(accent), 3)
    pen.dot(0, -27, 4.5, "#FFFFFF")
    pen.line("0,-15 0,1", "#FFFFFF", 8)


def _camera(pen: Pen, color: Color, accent: Color) -> None:
    pen.poly("0,-14 -34,-62 34,-62", accent + "00", accent + "B0")
    pen.dot(0, 24, 18, "#6472A3", "#3A4270")
    pen.poly("-15,-36 15,-36 9,-18 -9,-18", "#3A4270")
    pen.box(-17, -24, 34, 54, color, darker(color, 0.25), 7, INK)
    pen.dot(0, 14, 6, accent)


def _pole_camera(pen: Pen, color: Color, accent: Color) -> None:
    pen.oval(0, 36, 32, 12, None, edge=accent)
    pen.oval(0, 36, 17, 7, "#6472A3")
    pen.line("0,34 0,-20", "#B4BED8", 7)
    pen.dot(0, -24, 18, INK)
    pen.poly(around(0, -28, 26, 20, 14, 0.5, 0.5), color, darker(color, 0.2))
    pen.dot(0, -17, 6, accent)


def _extinguisher(pen: Pen, color: Color, accent: Color) -> None:
    pen.oval(0, 40, 26, 8, "#00000060")
    pen.curve("0,-32 22,-28 29,-4 28,14", lighter(accent), 6)
    pen.line("-18,-42 2,-34 0,-22", "#B4BED8", 7)
    pen.box(-17, -26, 34, 68, lighter(color, 0.15), darker(color, 0.25), 14)
    pen.box(-11, -2, 22, 20, "#F1F4FF", r=3)


def _climate(pen: Pen, color: Color, accent: Color) -> None:
    pen.glow(0, 0, 72, color + "70")
    cabinet(pen, accent)
    pen.box(-26, -32, 52, 54, darker(color, 0.75), r=8)


def _heater(pen: Pen, color: Color, accent: Color) -> None:
    _climate(pen, color, accent)
    pen.blob("3,-28 16,-4 12,14 0,18 -13,13 -15,-4 -6,-10", "#FFE08A", color)


def _chiller(pen: Pen, color: Color, accent: Color) -> None:
    _climate(pen, color, accent)
    for end in around(0, -5, 20, 20, 6, 0.25):
        pen.line([(0, -5), end], lighter(color), 5)


def _mister(pen: Pen, color: Color, accent: Color) -> None:
    _climate(pen, color, accent)
    pen.poly([(0, -28), *around(0, 3, 15, 15, 14, -0.08, 0.66)], lighter(color, 0.6), color)


def _mirror(pen: Pen, color: Color, accent: Color) -> None:
    pen.dot(0, 6, 32, darker(accent, 0.2), darker(accent, 0.6))
    pen.line(around(0, -12, 36, 30, 16, 0, 0.5), accent, 13)
    pen.line(around(0, -16, 31, 26, 16, 0, 0.5), color, 8)
    pen.poly("0,-46 13,-26 4,-26 4,-6 -4,-6 -4,-26 -13,-26", "#FFFFFF")


def _filter(pen: Pen, color: Color, accent: Color) -> None:
    cabinet(pen, color, 74)
    pen.dot(0, -4, 29, INK)
    for blade in range(5):
        with pen.at(0, -4, turn=blade / 5):
            pen.blob("0,0 -4,-22 12,-22", accent)


def _feeder(pen: Pen, color: Color, accent: Color) -> None:
    pen.glow(0, 0, 66, color + "70")
    pen.box(-23, -36, 46, 72, color + "60", color, 10, "#DFF6FF")
    pen.box(-28, -45, 56, 15, lighter(accent), accent, 5)
    pen.box(-30, 29, 60, 16, lighter(accent), accent, 5)
    pen.line("-11,0 11,0 0,0 0,-11 0,11", "#FFFFFF", 7)


DRAWINGS = {
    "box": Drawing((_box,)),
    "vault": Drawing((_vault,), 190),
    "urn": Drawing((_urn,)),
    "bench": Drawing((_bench,), 190),
    "vending": Drawing((_vending,)),
    "screen": Drawing((_screen,)),
    "camera": Drawing((_camera,), turns=True),
    "pole_camera": Drawing((_pole_camera,)),
    "extinguisher": Drawing((_extinguisher,)),
    "heater": Drawing((_heater,)),
    "chiller": Drawing((_chiller,)),
    "mister": Drawing((_mister,)),
    "mirror": Drawing((_mirror,), turns=True),
    "filter": Drawing((_filter,)),
    "feeder": Drawing((_feeder,)),
}
