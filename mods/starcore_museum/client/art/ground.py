"""One tile of floor, in each pattern."""

from functools import lru_cache
from random import Random

from PIL import Image

from starcore_arcade.toolkit import fade

from .pen import TILE, Pen, darker, lighter
from .things import Style

VARIETIES = 6


def _pattern(pen: Pen, style: Style, random: Random) -> None:
    shape, color, accent = style
    x, y = random.uniform(6, 26), random.uniform(6, 26)
    match shape:
        case "strata":
            pen.curve([(x - 5, y), (x, y - 1.5), (x + 5, y + 1)], fade(accent, 0.07))
        case "waves" | "tank":
            for row in (y / 2, y / 2 + 15):
                wave = [(0, row), (8, row - 2), (16, row), (24, row + 2), (32, row)]
                pen.curve(wave, fade(accent, 0.2 if shape == "tank" else 0.07), 1.2)
        case "plates" | "workshop":
            pen.dots("4,4 28,4 4,28 28,28", 0.9, lighter(color, 0.16))
            pen.glow(x, y, 9, fade(accent, 0.1))
        case "stars":
            pen.star(x, y, random.uniform(1, 2.4), fade(lighter(accent, 0.6), 0.4))
        case "boards" | "parlour" | "cafe":
            for row in range(0, TILE, 8):
                joint = random.uniform(3, 29)
                pen.box(0, row, joint, 8, fade("#FFFFFF", random.uniform(0, 0.04)))
                pen.line([(0, row), (joint, row), (joint, row + 8), (joint, row), (TILE, row)], darker(color, 0.3), 0.6)
        case "cobbles":
            for row in range(4):
                for left in range(-5 * (row % 2), TILE, 11):
                    pen.box(left + 0.6, row * 8 + 0.6, 9.6, 6.8, fade(accent, random.uniform(0.02, 0.08)), r=2.5)
        case "carpet":
            pen.poly("16,10 22,16 16,22 10,16", None, edge=fade(accent, 0.35))
        case "marble":
            pen.curve([(0, y), (x / 2, y - 5), (x, y + 2), (TILE, x)], fade(accent, 0.5), 0.7)
        case "walkway":
            pen.box(2, 2, 28, 28, darker(color, 0.25), r=2)
            for turn in range(4):
                with pen.at(16, 16, turn=turn / 4):
                    pen.line("-4,-7 0,-11 4,-7", fade(accent, 0.6), 1.5)
        case "toilet" | "analysis":
            pen.line("16,0 16,32 16,16 0,16 32,16", darker(color, 0.2), 0.6)


@lru_cache(maxsize=512)
def tile(style: Style, variety: int, pixels: int) -> Image.Image:
    """Odd varieties are a little lighter, for a chequer."""
    pen, seamless = Pen(TILE, TILE, pixels * 2 / TILE), style.shape in ("carpet", "tank", "cobbles")
    pen.box(0, 0, TILE, TILE, lighter(style.color, 0 if seamless else 0.022 * (variety % 2)))
    _pattern(pen, style, Random(variety))
    if not seamless:
        pen.line("0,32 0,0 32,0", darker(style.color, 0.3), 1.2)
    return pen.image.reduce(2)
