"""Draws the pictures of Heronford, as a tinted woodcut."""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from cartoon import Pen, Shape, box, oval, path
from PIL import Image

ART = Path(__file__).parents[3] / "mods/games/heronford/art"
INK, FAINT, RED, LIME, STRAW, TILE = "#2E2115", "#2E211599", "#8E2418", "#F3E8C9", "#D8BA72", "#C98F6A"
SLATE, ROCK, BRICK, MOSS, WATER, FLAME = "#A9A48E", "#C4BDA4", "#B9603F", "#9FA574", "#B9C3B0", "#DD7038"
SEASONS = {  # leaves, other leaves, fields, pasture
    "spring": ("#B9C484", "#E8C3B0", "#BFC58A", "#C3C98E"),
    "summer": ("#9FAE6A", "#B4BB74", "#D3C878", "#B9BF7E"),
    "autumn": ("#CFA556", "#C98055", STRAW, "#C9C08A"),
    "winter": ("", "", "#F6F2E4", "#F6F2E4"),
}
GOODS = {  # each is a list of outlines with their colours; one with no colour is a line
    "flour": [
        ("M-4-5C-12 2-10 10-5 10L5 10C10 10 12 2 4-5L7-10L0-8L-7-10Z", LIME),
        ("M-5-5L5-5", ""),
        ("M-3 4L3 4", ""),
    ],
    "fish": [("M5 0L11-6L10 0L11 6Z", WATER), ("M-11 0Q-3-11 7 0Q-3 11-11 0Z", "#A9B5A8"), ("M-5-4Q-2 0-5 4", "")],
    "ale": [
        ("M4-3L9-3L9 5L4 6", ""),
        ("M-7-6L4-6L5 10L-8 10Z", STRAW),
        ("M-3-1L-3 7", ""),
        ("M1-1L1 7", ""),
        ("M-8-5C-11-10-5-12-2-9C2-13 8-9 5-5Z", LIME),
    ],
    "stone": [("M-10 8L-8-2L-1-8L7-4L10 8Z", ROCK), ("M-1-8L0 0L-4 8", ""), ("M0 0L8 2", "")],
    "clay": [("M-5-9L5-9L3-5C12-1 8 7 4 10L-4 10C-8 7-12-1-3-5Z", TILE), ("M-7 1Q0 4 7 1", "")],
    "wool": [
        (oval(-1, 0, 8.5), LIME),
        ("M-7-6Q2-3 4 7", ""),
        ("M-9 0Q-2 1 0 8", ""),
        ("M-1-8Q5-5 7 2", ""),
        ("M3 8Q8 11 11 7", ""),
    ],
    "ore": [
        ("M-9 7L-9-2L-2-8L6-7L10 2L5 9Z", "#8F8874"),
        (oval(-3, -1, 1.4), FLAME),
        (oval(4, 2, 1.4), FLAME),
        (oval(-2, 5, 1), FLAME),
    ],
    "brick": [(box(-10, 1, 10, 7), BRICK), (box(0, 1, 10, 7), BRICK), (box(-5, -6, 10, 7), BRICK)],
    "iron": [("M-11 5L-8-1L4-7L9-5L11 1L-3 9Z", "#A3A7A3"), ("M-8-1L-3 2L9-5", ""), ("M-3 2L-3 9", "")],
    "tools": [("M-10 8L2-4L4-2L-8 10Z", TILE), ("M-3-6L1-10L10-1L6 3Z", ROCK)],
    "cloth": [
        ("M-9-8L7-8L7 5Q11 5 10 9L-6 9Q-9 9-9 5Z", "#B9B088"),
        ("M-9 5L7 5", ""),
        ("M-4-8L-4 5", ""),
        ("M2-8L2 5", ""),
    ],
    "coin": [(oval(0, 0, 8.5), STRAW), (oval(0, 0, 5.5), ""), ("M0-3L2 0L0 3L-2 0Z", INK)],
    "lore": [
        ("M0-5Q-5-9-11-7L-11 7Q-5 5 0 8Q5 5 11 7L11-7Q5-9 0-5Z", LIME),
        ("M0-5L0 8", ""),
        *((f"M{x} {y}L{x + 5} {y}", "") for x in (-8, 3) for y in (-2, 2)),
    ],
    "cheer": [("M0 9C-17-2-7-14 0-4C7-14 17-2 0 9Z", "#C27254")],
    "seal": [
        (box(-8, -10, 16, 16), LIME),
        ("M-5-6L5-6", ""),
        ("M-5-3L2-3", ""),
        ("M0 5L-2 11L3 9L7 11L5 5Z", RED),
        (oval(3, 4, 4), BRICK),
    ],
    "arch": [("M-11-6L11-6L11 8L6 8C6-4-6-4-6 8L-11 8Z", ROCK), ("M-11-3L11-3", ""), ("M-4 9Q-2 7 0 9Q2 11 4 9", "")],
}
sheet = partial(Pen, ink=INK)


def hatch(pen: Pen, shape: Shape | str, gap: float = 3, lean: float = 0.7) -> None:
    points = np.array(path(shape) if isinstance(shape, str) else shape)
    top, foot = points.imag.min(), points.imag.max()
    slant = (foot - top) * lean
    with pen.within(list(points)):
        for x in np.arange(points.real.min() - abs(slant), points.real.max() + abs(slant), gap):
            pen.line([complex(x, foot), complex(x + slant, top)], FAINT, 0.55)


def shaded(pen: Pen, shape: Shape | str, color: str, gap: float = 3) -> None:
    pen.solid(shape, color, 1.2)
    hatch(pen, shape, gap)


def door(pen: Pen, x: float, foot: float, width: float = 6, height: float = 11, color: str = INK) -> None:
    top, right = foot - height, x + width
    pen.fill(f"M{x} {foot}L{x} {top + 3}C{x} {top - 1} {right} {top - 1} {right} {top + 3}L{right} {foot}Z", color)


def smoke(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.line("M0 0C-5-3 4-5 1-8C0-10 5-11 8-12", width=0.8)


def house(pen: Pen, x: float, width: float, height: float, roof: str) -> None:
    eaves, right = 24 - height, x + width
    pen.solid(box(x, eaves, width, height), LIME, 1.2)
    shaded(pen, box(right - 8, eaves, 8, height), LIME, 2.2)
    shaded(pen, f"M{x - 3} {eaves}L{x + 5} {eaves - 15}L{right - 5} {eaves - 15}L{right + 3} {eaves}Z", roof)
    door(pen, x + 5, 24)
    pen.solid(box(x + 16, eaves + 5, 5, 5), STRAW, 1)


def ear(pen: Pen, stalk: float = 22) -> None:
    pen.line([complex(0, stalk), -8j], width=1.1)
    for y in (5, 0.5, -4):
        for side in (-1, 1):
            with pen.at(side * 2.9, y, turn=side * 0.7):
                pen.solid(oval(0, 0, 1.8, 3.5), STRAW, 0.9)
    pen.solid(oval(0, -8, 1.7, 3.2), STRAW, 0.9)


def logs(pen: Pen) -> None:
    for x, y in ((-5, 5), (5, 5), (0, -3.6)):
        pen.solid(oval(x, y, 4.9), TILE, 1.1)
        pen.line(oval(x, y, 1.6), width=0.7)


def cottage(pen: Pen) -> None:
    pen.solid(box(6, -15, 5, 10), LIME, 1.1)
    smoke(pen, 9, -17)
    house(pen, -20, 40, 18, STRAW)


def field(pen: Pen) -> None:
    pen.solid("M-29 24L-19 5L19 5L29 24Z", STRAW, 1.2)
    for n in range(-3, 4):
        pen.line([complex(n * 5, 5), complex(n * 7.6, 24)], width=0.7)
    for n in (-1, 0, 1):
        with pen.at(n * 15, -13 + abs(n) * 2, 1.15, n * 0.17):
            ear(pen)


def barn(pen: Pen) -> None:
    for x in (-14, 0, 14):
        pen.solid(f"M{x - 3} 24L{x - 1} 16L{x + 1} 16L{x + 3} 24Z", LIME, 1)
    pen.solid(walls := box(-19, -4, 38, 20), LIME, 1.2)
    hatch(pen, walls, 4, 0)
    shaded(pen, "M-26-3L0-26L26-3Z", STRAW)
    pen.fill(box(-5, 3, 10, 13), INK)


def mill(pen: Pen) -> None:
    house(pen, -25, 36, 26, TILE)
    pen.solid(oval(15, 12, 13), LIME, 1.3)
    pen.line(oval(15, 12, 9), width=0.9)
    for n in range(12):
        pen.line([15 + 12j, 15 + 12j + 15 * 1j ** (n / 3)], width=0.9)


def kiln(pen: Pen) -> None:
    pen.solid(dome := path("M-21 24C-21 2-11-7-6-14L6-14C11-7 21 2 21 24Z"), TILE, 1.2)
    with pen.within(dome):
        for row in range(8):
            for x in range(-28 + row % 2 * 4, 24, 8):
                pen.line(box(x, row * 5 - 14, 8, 5), width=0.5)
    door(pen, -7, 24, 14, 14)
    pen.fill("M-4 24C-6 19 0 19 0 13C5 19 6 21 4 24Z", FLAME)
    smoke(pen, -1, -16)


def smithy(pen: Pen) -> None:
    shaded(pen, box(-19, -18, 8, 24), LIME)
    smoke(pen, -15, -19)
    pen.solid(box(-21, 4, 43, 20), LIME, 1.2)
    shaded(pen, "M-26 5L-13-8L18-8L27 5Z", SLATE)
    pen.fill("M-11 11L14 11Q12 16 6 16L6 20L10 24L-5 24L-1 20L-1 16Q-8 16-11 11Z", INK)


def market(pen: Pen) -> None:
    for x in (-20, 20):
        pen.line([complex(x, 24), complex(x, -4)], width=1.4)
    for x, color in ((-13, TILE), (-6, TILE), (5, STRAW), (12, MOSS)):
        pen.solid(oval(x, 9, 3.4), color, 0.9)
    shaded(pen, box(-22, 12, 44, 12), LIME)
    for n in range(6):
        top, foot = n * 6 - 18, n * 8 - 24
        stripe = f"M{top}-18L{top + 6}-18L{foot + 8}-4C{foot + 8} 1 {foot} 1 {foot}-4Z"
        pen.solid(stripe, LIME if n % 2 else BRICK, 1)


def school(pen: Pen) -> None:
    house(pen, -8, 34, 17, TILE)
    pen.solid(box(-22, -8, 15, 32), LIME, 1.2)
    shaded(pen, "M-24-8L-14.5-29L-5-8Z", SLATE)
    door(pen, -17, 5, 5, 9)
    door(pen, -18, 24, 7)


def belfry(pen: Pen) -> None:
    pen.solid("M-12 24L-9-14L9-14L12 24Z", LIME, 1.2)
    hatch(pen, "M4-14L9-14L12 24L5 24Z", 2.2)
    shaded(pen, "M-13-14L0-25L13-14Z", BRICK)
    pen.line("M0-25L0-30", width=1)
    pen.solid("M0-30L10-28L0-26Z", BRICK, 0.7)
    door(pen, -5.5, 2, 11, 13)
    pen.fill("M-4-1Q-3-8 0-8Q3-8 4-1Z", STRAW)
    pen.line("M-10 6L10 6", width=0.9)
    door(pen, -3.5, 24, 7)


def heron(pen: Pen, color: str = LIME, legs: str = INK) -> None:
    for leg in ("M-1 4L-1 18", "M2 4L5 10L0 12"):
        pen.line(leg, legs, 1.1)
    body = "M-13 6C-8-3-3-5 2-4C6-6-2-11 1-16C3-19 7-18 8-16L16-14L7-13C3-12 11-6 8 0C5 6-5 6-13 6Z"
    pen.fill(body, color)
    pen.line(body, legs, 0.8)
    pen.line("M2-17L-5-16", legs, 0.8)


def ripples(pen: Pen, top: float, foot: float, count: int) -> None:
    luck = random.Random(3)
    for _ in range(count):
        with pen.at(luck.uniform(2, 570), luck.uniform(top, foot)):
            pen.line("M0 0Q3-2 6 0Q9 2 12 0", FAINT, 0.6)


def tree(pen: Pen, x: float, y: float, size: float, color: str) -> None:
    with pen.at(x, y, size):
        if color:
            crown = "M-6-8C-17-8-16-20-9-21C-10-31 3-33 6-26C14-27 16-19 11-16C16-10 9-6 5-8Q0-5-6-8Z"
            pen.solid(crown, color, 1)
            hatch(pen, "M2-8L6-24L12-21L11-9Z", 2.4)
        for bough in ("M0 0L0-17", "M0-10L-5-16") + (() if color else ("M0-13L7-22", "M0-17L-3-26", "M4-18L9-17")):
            pen.line(bough, width=1.3)


def hills(pen: Pen) -> None:
    pen.line("M0 68Q52 28 108 52Q166 12 232 47Q296 32 348 50Q428 6 498 42Q548 26 586 52", width=0.9)
    for slope in (
        "M58 43Q84 42 104 54L96 62L52 54Z",
        "M176 34Q204 35 224 48L214 56L168 45Z",
        "M436 28Q466 29 488 41L478 50L428 40Z",
    ):
        hatch(pen, slope, 3.4)
    for x, y in ((18, 24), (204, 13), (532, 13)):
        with pen.at(x, y):
            for stroke in ("M0 4L46 4", "M7 4C6-4 16-6 20-1C24-10 38-7 38 4", "M14 8L52 8"):
                pen.line(stroke, FAINT, 0.7)
    for x, y in ((92, 16), (106, 22), (119, 13), (372, 14), (386, 20)):
        with pen.at(x, y):
            pen.line("M-5 0Q-2-3 0 1Q2-3 5 0", width=0.9)
    pen.solid(oval(312, 20, 10), "#E2C27A", 0.9)
    for n in range(20):
        pen.line([312 + 20j + reach * 1j ** (n / 5) for reach in (13, 16 if n % 2 else 19)], width=0.6)


def land(pen: Pen) -> None:
    hills(pen)
    pen.line("M470 66Q490 52 500 53L522 53Q542 55 560 68", width=0.9)
    bank = "M0 113Q140 107 290 113Q440 118 586 112"
    pen.fill(bank + "L586 129Q440 132 290 129Q140 127 0 130Z", WATER + "AA")
    pen.line(bank, width=1)
    ripples(pen, 118, 128, 44)
    with pen.at(160, 113, 0.7):
        heron(pen)


def season(pen: Pen, name: str) -> None:
    leaves, others, crop, grass = SEASONS[name]
    for plot, color, lean in (
        ("M0 106L14 74Q60 62 120 72L112 106Z", crop, 0.4),
        ("M484 76Q534 64 578 72L586 105L492 105Z", grass, -0.3),
    ):
        pen.solid(plot, color, 0.9)
        hatch(pen, plot, 6, lean)
    for n in range(7):
        with pen.at(398 + n * 12, 62 + n % 2 * 6, 0.72 + n % 3 * 0.08):
            pen.line("M0 0L0-6", width=1.4)
            pen.solid("M0-30L5-20L3-20L8-12L5-12L10-4L-10-4L-5-12L-8-12L-3-20L-5-20Z", MOSS if leaves else "#DDE0D0", 1)
    for x, y, size in ((128, 74, 0.8), (146, 70, 0.7), (240, 76, 0.75), (18, 111, 1.15), (500, 112, 0.9)):
        tree(pen, x, y, size, leaves)
    for x, y, size in ((114, 110, 1.05), (568, 112, 1.05)):
        tree(pen, x, y, size, others)
    luck = random.Random(5)
    for _ in range(0 if leaves else 110):
        pen.solid(oval(luck.uniform(3, 583), luck.uniform(3, 108), 1.3), "#FFFFFF", 0.25)


def stook(pen: Pen) -> None:
    pen.solid("M-7 7C-7-11 7-11 7 7Z", STRAW, 1)
    for stroke in ("M0-3L0 6", "M3-1L4 6"):
        pen.line(stroke, width=0.6)


def sheep(pen: Pen) -> None:
    for x in (-4, 2):
        pen.line([complex(x, 0), complex(x, 6)], width=1)
    pen.solid(oval(-1, 0, 6, 4), "#FBF6E6", 0.9)
    pen.fill(oval(5.5, -2, 2.2), INK)


def arch(pen: Pen, width: float, height: float, course: float) -> None:
    """One span from edge to edge, so that copies join up."""
    half, top, foot = width / 2, 1 - height / 2, height / 2 - 1
    gap, crown = half * 0.68, top + height * 0.02
    curve = f"M{gap} {foot}C{gap} {crown} {-gap} {crown} {-gap} {foot}"
    wall = path(f"M{-half} {foot}L{-half} {top}L{half} {top}L{half} {foot}L{curve[1:]}Z")
    pen.fill(wall, "#E4D9B8")
    with pen.within(wall):
        for row, y in enumerate(np.arange(top, foot, course)):
            for x in np.arange(-half - row % 2 * course, half, 2 * course):
                pen.line(box(x, y, 2 * course, course), FAINT, 0.4)
        pen.line(curve, INK, course * 1.6 + 1.4)
        pen.line(curve, ROCK, course * 1.6)
    pen.line(wall, width=1.1)
    pen.solid(box(-half - 2, top, width + 4, course * 0.7), ROCK, 1)


def frame(pen: Pen) -> None:
    """The timbers that an arch is built on."""
    with pen.at(0, 27):
        pen.line("M-32 0C-32-66 32-66 32 0Z", "#7A5A34", 1.6)
        for tip in (-27 - 26j, -14 - 45j, -49j, 14 - 45j, 27 - 26j):
            pen.line([0j, tip], "#7A5A34", 1)


def river(pen: Pen) -> None:
    hills(pen)
    pen.fill("M60 84Q290 74 526 84L586 188L0 188Z", WATER + "AA")
    pen.line("M60 84Q290 74 526 84", width=0.9)
    ripples(pen, 92, 184, 150)
    for shore in ("M0 70L59 72L62 140Q44 176 0 188Z", "M586 70L527 72L524 140Q542 176 586 188Z"):
        pen.solid(shore, "#C9C08A", 1)
        hatch(pen, shore, 6)
    tree(pen, 24, 76, 1.3, "#CFA556")
    tree(pen, 562, 76, 1.3, "#C98055")
    with pen.at(452, 163):
        heron(pen)


def opening(pen: Pen) -> None:
    for x in range(59, 528, 94):
        pen.line([complex(x, 70), complex(x, 44)], width=1.3)
        for n in range(7 if x < 500 else 0):
            with pen.at(x + 9 + n * 12.6, 46 + 7 * math.sin((n + 0.6) / 7.2 * math.pi)):
                pen.solid("M-6 0L6 0L0 9Z", (BRICK, STRAW, LIME)[n % 3], 0.7)


def arms(pen: Pen) -> None:
    pen.solid("M-21-26L21-26L21 2C21 17 8 25 0 29C-8 25-21 17-21 2Z", RED, 1.8)
    with pen.at(-1, -4, 1.05):
        heron(pen, legs=LIME)
    pen.line("M-13 16Q-9 12-5 16Q0 20 4 16Q8 12 13 16", LIME, 1.8)


def dial(pen: Pen) -> None:
    pen.solid(oval(0, 0, 55), LIME, 1.3)
    for quarter, color in enumerate(("#B7BF8A", "#E2C27A", "#B5533C", "#C5CBC2")):
        pen.solid([0j, *(47 * 1j ** (quarter - 1 + n / 24) for n in range(25)), 0j], color, 1)
    for n in range(48):
        pen.line([reach * 1j ** (n / 12) for reach in (47, 51 if n % 4 else 55)], width=0.7)
    with pen.at(21, -21):
        pen.line("M0 9L0 0", width=1)
        for leaf in ("M0 1C-8 1-9-4-9-7C-3-7 0-4 0 1Z", "M0 0C0-7 5-9 9-9C9-3 5 0 0 0Z"):
            pen.solid(leaf, LIME, 1)
    pen.solid(oval(21, 21, 5), LIME, 1)
    for n in range(8):
        pen.line([21 + 21j + reach * 1j ** (n / 2) for reach in (7.5, 10.5)], width=1)
    with pen.at(-21, 21):
        pen.solid("M-5 5C-10-4 0-9 9-9C9 0 4 9-5 5Z", LIME, 1)
        pen.line("M-9 9L4-4", width=1)
    for n in range(6):
        with pen.at(-21, -21, turn=n * math.tau / 6):
            for stroke in ("M0 0L10 0", "M8.5 3L6 0L8.5-3"):
                pen.line(stroke, width=0.9)


def hand(pen: Pen) -> None:
    pen.solid("M0 11L-3.5 0L0-52L3.5 0Z", INK, 0.6)
    pen.solid(oval(0, 0, 4.5), LIME, 1.3)


def vellum() -> None:
    size, luck = (1280, 800), np.random.default_rng(7)
    clouds = (
        sum(
            np.asarray(Image.fromarray(luck.random((n * 5, n * 8), np.float32)).resize(size, Image.Resampling.BICUBIC))
            / n
            for n in (1, 2, 5, 12)
        )
        / 1.78
    )
    down, across = np.ogrid[:800, :1280]
    inset = np.minimum(np.minimum(across, 1279 - across), np.minimum(down, 799 - down))
    stain = (clouds - 0.5) * 16 + np.clip(1 - inset / (16 + 44 * clouds), 0, 1) ** 2 * 42
    paper = Image.fromarray((np.array([236, 222, 186]) - stain[..., None] * [0.8, 1.1, 1.5]).astype(np.uint8))
    pen = sheet(*size, 1)
    for edge, width in ((7.5, 1.6), (11.5, 0.7)):
        pen.line(box(edge, edge, 1280 - 2 * edge, 800 - 2 * edge), width=width)
    for corner in (9 + 9j, 1271 + 9j, 9 + 791j, 1271 + 791j):
        pen.solid([corner + 7 * 1j**n for n in range(5)], RED, 1)
    pen.save(file := ART / "vellum.png", few_colors=False)
    with Image.open(file) as border:
        paper.paste(border, mask=border)
    paper.quantize(96, Image.Quantize.MAXCOVERAGE).save(file, optimize=True)


def good(pen: Pen, name: str) -> None:
    for shape, color in GOODS[name]:
        if color:
            pen.fill(shape, color)
        pen.line(shape, width=1.1)


def standing(pen: Pen, building: Callable[[Pen], None]) -> None:
    for stroke in ("M-29 24.5L29 24.5", "M-22 28L-8 28", "M4 28L20 28"):
        pen.line(stroke, width=0.9)
    building(pen)


def main() -> None:
    def draw(name: str, what: Callable[[Pen], None], width: float, height: float, zoom: float = 2) -> None:
        what(pen := sheet(width, height, zoom, centred=width < 200))
        pen.save(ART / f"{name}.png")

    for name in GOODS:
        draw(f"goods/{name}", partial(good, name=name), 24, 24, 3)
    draw("goods/grain", partial(ear, stalk=11), 24, 24, 3)
    draw("goods/timber", logs, 24, 24, 3)
    for building in (cottage, field, barn, mill, kiln, smithy, market, school, belfry):
        draw(f"houses/{building.__name__}", partial(standing, building=building), 62, 62)
    for name in SEASONS:
        draw(f"valley/{name}", partial(season, name=name), 586, 132)
    draw("valley/land", land, 586, 132)
    draw("valley/stook", stook, 16, 16)
    draw("valley/sheep", sheep, 16, 16)
    draw("valley/arch", partial(arch, width=32, height=22, course=4), 32, 22)
    draw("bridge/arch", partial(arch, width=94, height=74, course=7), 94, 74)
    draw("bridge/frame", frame, 94, 74)
    draw("bridge/river", river, 586, 190)
    draw("bridge/opening", opening, 586, 190)
    draw("arms", arms, 62, 62)
    draw("dial", dial, 114, 114)
    draw("hand", hand, 114, 114)
    vellum()


if __name__ == "__main__":
    main()
