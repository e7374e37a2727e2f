"""The maps of the field: shaded terrain from seeded noise, with landmarks scattered by height."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from starcore_arcade.toolkit import Color, Picture, mix

from .pen import Pen, around, darker, lighter, rgba

_WIDTH, _HEIGHT = 1080, 640
Mark = Callable[[Pen, Random], None]


class _Land(NamedTuple):
    tones: tuple[Color, ...]
    """From the lowest ground to the highest."""
    marks: tuple[tuple[Mark, int, float, float], ...]
    """What stands on it: how many, and between which heights."""
    relief: float = 1


def _peak(rock: Color, cap: Color) -> Mark:
    def draw(pen: Pen, _: Random) -> None:
        pen.poly("-26,0 -9,-22 -4,-19 3,-34 28,0", lighter(rock, 0.12), rock + "00")
        pen.poly("3,-34 28,0 8,0 1,-14 6,-22", darker(rock), darker(rock) + "20")
        pen.poly("3,-34 10,-24 5,-26 2,-21 -2,-24", cap)

    return draw


def _palm(pen: Pen, _: Random) -> None:
    pen.curve("0,0 1,-6 0,-12", "#4A3A2A", 1.8)
    for x, y in around(0, -11, 9, 6, 5, 0.45, 0.6):
        pen.curve([(0, -12), (x / 2, y - 2), (x, y + 1)], "#3E9A6A", 3, tip=0.6)


def _pine(pen: Pen, random: Random) -> None:
    green = mix("#16323F", "#2B5A5E", random.random())
    pen.poly("-7,0 -3,-7 -5,-7 0,-19 5,-7 3,-7 7,0", lighter(green, 0.18), green)


def _wave(pen: Pen, _: Random) -> None:
    pen.curve("-9,0 -5,-2 0,0 5,-2 9,0", "#9BE7FF38", 1.2)


def _coral(pen: Pen, random: Random) -> None:
    color = random.choice(("#FF8FA6B0", "#FCC650A0", "#EE94FCA0"))
    for branch in ("0,0 0,-10", "0,-2 -4,-5 -5,-9", "0,-3 4,-6 4,-11"):
        pen.curve(branch, color, 1.8)


def _ruin(pen: Pen, random: Random) -> None:
    high = random.uniform(14, 34)
    pen.poly([(-7, 0), (-7, -high), (-2, -high + 5), (2, -high + 1), (7, -high + 8), (7, 0)], "#5C4A48", "#2A2129")
    for row in range(int(high / 7) - 1):
        pen.box(random.choice((-4, 1)), -7 - row * 6, 3, 3, random.choice(("#17121C", "#17121C", "#FCC650B0")))


def _crater(pen: Pen, _: Random) -> None:
    pen.oval(0, 0, 18, 8, "#00000050", "#E8B87830")
    pen.glow(0, 1, 16, "#A6F05A80", 0.45)


def _twinkle(pen: Pen, random: Random) -> None:
    pen.star(0, 0, random.choice((1.5, 1.5, 2, 4.5)), random.choice(("#FFFFFFD0", "#BFD4FFB0", "#FFD9F5B0")))


def _planet(pen: Pen, random: Random) -> None:
    color, radius = random.choice(("#7CDDFB", "#FCC650", "#EE94FC", "#FF8FA6")), random.uniform(8, 24)
    pen.glow(0, 0, radius * 2.4, color + "50")
    pen.dot(0, 0, radius, darker(color, 0.2), darker(color, 0.9))
    with pen.at(0, 0, turn=random.uniform(-0.08, 0.08)):
        pen.line(around(0, 0, radius * 1.8, radius * 0.45, 30, -0.16, 0.82), color + "90", 1.6)


_LANDS = {
    "strata": _Land(
        ("#0D2A40", "#14505E", "#5E6B45", "#22503C", "#2F5F3E", "#5C6238", "#6A5238", "#7B5A44"),
        ((_palm, 110, 0.36, 0.62), (_peak("#7A5C48", "#FF9A5A"), 22, 0.72, 1), (_wave, 20, 0, 0.16)),
    ),
    "waves": _Land(
        ("#061433", "#08204A", "#0A3163", "#0D477A", "#12638F", "#1C8AA0", "#B5A777", "#3F7D5A"),
        ((_wave, 70, 0, 0.6), (_coral, 45, 0.55, 0.74), (_palm, 22, 0.88, 1)),
        0.5,
    ),
    "plates": _Land(
        ("#3C5A1E", "#2B2620", "#43322A", "#5A3F2E", "#6E4C32", "#7F5A38", "#6A4533", "#8A6647"),
        ((_crater, 14, 0.15, 0.5), (_ruin, 60, 0.4, 0.62), (_peak("#6F4B36", "#B98A5C"), 12, 0.78, 1)),
    ),
    "stars": _Land(
        ("#04050F", "#070A1E", "#0D1030", "#181548", "#2A1A60", "#4A2078", "#70308C", "#A85AA8"),
        ((_twinkle, 260, 0, 1), (_planet, 6, 0, 0.6)),
        0,
    ),
    "cobbles": _Land(
        ("#1A1830", "#262240", "#363050", "#463C58", "#584860", "#6C5868", "#806870", "#A08880"),
        ((_ruin, 150, 0.3, 0.62), (_pine, 40, 0.1, 0.3)),
    ),
    "boards": _Land(
        ("#0E1630", "#1A2C4E", "#1C2F3E", "#243A48", "#35485E", "#4C5A7A", "#7482A6", "#B4C0DE"),
        ((_pine, 240, 0.24, 0.58), (_peak("#5A6890", "#EEF3FF"), 30, 0.68, 1)),
    ),
}


def _heights(seed: int) -> NDArray[np.float32]:
    noise, total = np.random.default_rng(seed), np.zeros((_HEIGHT, _WIDTH), np.float32)
    for octave in range(6):
        coarse = Image.fromarray(noise.random((3 << octave, 5 << octave), np.float32))
        total += np.asarray(coarse.resize((_WIDTH, _HEIGHT), Image.Resampling.BICUBIC)) * 0.47**octave
    low, high = np.percentile(total[::8, ::8], (1, 99.5))
    return np.asarray((total - low) / (high - low), np.float32)


@lru_cache(maxsize=8)
def backdrop(name: str, color: Color) -> Picture:
    """The map of a hall whose look has this shape. One that has no drawing of its own gets plain land in its colour."""
    land = _LANDS.get(name) or _Land(tuple(darker(color, share / 10) for share in range(9, 3, -1)), ())
    random = Random(name)
    heights = _heights(random.getrandbits(32))
    tones = np.array([rgba(tone)[:3] for tone in land.tones])
    stops = np.linspace(0, 1, len(tones))
    ramp = np.stack([np.interp(np.linspace(0, 1, 256), stops, tones[:, band]) for band in range(3)], axis=-1)
    down, across = np.gradient(heights)
    contour = np.clip(1 - np.abs(heights * 12 % 1 - 0.5) / (np.hypot(down, across) * 12 + 1e-6), 0, 1)
    ys, xs = np.ogrid[-1 : 1 : _HEIGHT * 1j, -1 : 1 : _WIDTH * 1j]
    light = (1 + land.relief * (20 * (down + across) + 0.16 * contour)) * (1 - 0.24 * (xs**2 + ys**2))
    pixels = ramp[(heights.clip(0, 1) * 255).astype(int)] * light[..., None]
    ground = Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).convert("RGBA")
    ground.alpha_composite(_landmarks(land, heights, random))
    return Picture(ground)


def _landmarks(land: _Land, heights: NDArray[np.float32], random: Random) -> Image.Image:
    pen, standing = Pen(_WIDTH, _HEIGHT, 2), []
    for mark, count, low, high in land.marks:
        tries = ((random.randrange(_HEIGHT), random.randrange(_WIDTH)) for _ in range(count * 12))
        standing += [(y, x, mark) for y, x in tries if low <= heights[y, x] <= high][:count]
    for y, x, mark in sorted(standing, key=lambda each: each[0]):
        with pen.at(x, y, random.uniform(0.9, 1.4)):
            mark(pen, random)
    return pen.image.reduce(2)
