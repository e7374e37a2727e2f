"""Draws the pictures of Fernwick: a dusk forest in flat colours."""

import math
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cartoon import Pen, Shape, box, linear, oval, radial
from PIL import ImageColor

ART = Path(__file__).parents[3] / "mods/games/fernwick/art"
INK, WOOD, GOLD, GLOW, NIGHT, TURF = "#0B130C", "#B98A52", "#F0C66A", "#FFC45A", "#142C1E", "#27492B"
Drawing = Callable[[Pen], None]
sheet, dice = partial(Pen, ink=INK), random.Random()
between = dice.uniform


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def dark(color: str, share: float = 0.3) -> str:
    return mix(color, "#000000", share)


def light(color: str, share: float = 0.3) -> str:
    return mix(color, "#FFFFFF", share)


def corners(*numbers: float) -> Shape:
    points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    return [*points, points[0]]


def glow(pen: Pen, x: float, y: float, radius: float, color: str = GLOW) -> None:
    pen.fill(oval(x, y, radius), radial(complex(x, y), radius, color + "B0", color + "38", color + "00"))


# Items, each within 28 units of the middle.


def logs(bark: str, heart: str, pen: Pen) -> None:
    for x, y in ((3, -9), (-1, 9)):
        with pen.at(x, y, turn=-0.35):
            pen.solid(box(-21, -9, 44, 18, 7), linear(-9j, 9j, light(bark, 0.15), dark(bark)), 1.5)
            for grain in ("M-6-4L7-4", "M1 3L16 3", "M12-3L18-3"):
                pen.line(grain, "#00000055", 1.3)
            pen.solid(oval(-18, 0, 7, 9), heart, 1.5)
            pen.line(oval(-18, 0, 3, 4.4), "#00000055", 1.1)


def ore(color: str, pen: Pen) -> None:
    pen.solid(corners(-25, 10, -17, -12, 0, -21, 18, -12, 25, 10, 10, 21, -14, 21), "#68726E", 1.6)
    pen.fill(corners(-17, -11, 0, -20, 17, -12, 3, -1, -11, 1), "#8F9A94")
    pen.fill(corners(3, -1, 17, -12, 24, 10, 10, 20), "#4A5450")
    for x, y, r in ((-10, -5, 6), (11, 6, 7), (-8, 12, 5), (5, -12, 4)):
        pen.solid(corners(x - r, y, x, y - r, x + r, y, x, y + r), color, 0.7)
        pen.fill(corners(x - r, y, x, y - r, x, y), "#FFFFFF77")


def ingot(color: str, pen: Pen) -> None:
    pen.solid(corners(-27, 8, -21, -4, 10, -17, 22, -11, 27, 2, -9, 20), dark(color), 1.6)
    pen.fill(corners(-20, -4, 10, -16, 21, -11, -9, 4), light(color))
    pen.fill(corners(-9, 4, 21, -11, 26, 2, -9, 19), color)


def fish(color: str, girth: float, pen: Pen) -> None:
    with pen.at(0, 0, turn=-0.35):
        pen.solid(corners(14, 0, 27, -10, 24, 0, 27, 10), dark(color, 0.2), 1.4)
        pen.solid(corners(-8, -girth / 2, 4, -girth - 1, 10, -4), dark(color, 0.2), 1.4)
        body = f"M-28 0C-16 {-girth} 8 {-girth} 18 0C8 {girth} -16 {girth} -28 0Z"
        pen.solid(body, linear(-11j, 11j, color, color, "#F0F3E4"), 1.4)
        pen.fill(oval(-19, -2, 1.9), INK)
        for x in (-13, -3, 4):
            pen.line(f"M{x} -6Q{x + 3} -1 {x} {6 if x < -9 else 0}", "#00000055", 1.3)


def amber(pen: Pen) -> None:
    glow(pen, 0, 2, 28, "#F2A024")
    drop = "M2-24C7-12 19-4 19 8C18 27-18 27-18 8C-18-4-5-10 2-24Z"
    pen.solid(drop, radial(-4 + 9j, 28, "#FFE08A", "#F2A024", "#A8540E"), 1.2)
    pen.line("M-11 8Q-11-1-5-6", "#FFFFFFCC", 2.4)
    pen.fill(oval(5, 11, 2.4, 4), "#7A3C08")


def garnet(pen: Pen) -> None:
    pen.solid(corners(-22, -5, -11, -18, 11, -18, 22, -5, 0, 22), "#D8384E", 1.6)
    pen.fill(corners(-21, -5, -11, -17, -6, -5), "#FFFFFF88")
    pen.fill(corners(-6, -5, 0, -17, 7, -5), "#FFFFFF55")
    pen.fill(corners(7, -5, 21, -5, 0, 21), "#00000044")


def pearl(pen: Pen) -> None:
    pen.solid("M-20 8C-32-26 32-26 20 8Z", linear(-18j, 8j, "#8FA3C4", "#3D4C6B"), 1.4)
    pen.solid("M-25 7Q0 0 25 7Q20 23 0 23Q-20 23-25 7Z", "#66789B", 1.4)
    pen.solid(oval(0, 2, 11), radial(-4 - 2j, 16, "#FFFFFF", "#F0DDE8", "#A995B8"), 1)


def feather(pen: Pen) -> None:
    vane = "M-15 16C-22-6 2-24 23-24C25-4 8 20-15 16Z"
    pen.solid(vane, linear(-15 + 16j, 23 - 24j, "#E8F2F6", "#4FA3E8", "#2B62B8"), 1.4)
    for n in range(4):
        x, y = -5 + n * 6, 5 - n * 6.5
        pen.line(f"M{x - 5} {y - 7}L{x} {y}L{x + 7} {y + 3}", "#14234A", 2)
    pen.line("M-23 24L18-19", "#F4F1E2", 1.8)


def berries(pen: Pen) -> None:
    pen.solid("M0-8Q2-26 22-22Q20-6 0-8Z", "#6DAA48", 1.3)
    for x, y in ((-8, -6), (11, 5), (-9, 12)):
        pen.solid(oval(x, y, 12), radial(complex(x - 4, y - 4), 17, "#97A2F0", "#4C50B8", "#2A2A72"), 1.3)
        pen.fill(oval(x + 3, y + 3, 2.6), "#1B1B4A")


def mushroom(pen: Pen) -> None:
    pen.solid("M-6-2L6-2Q7 12 10 20Q0 26-10 20Q-7 12-6-2Z", "#F2E6CC", 1.4)
    pen.solid("M-25 2C-24-30 24-30 25 2Q0 10-25 2Z", linear(-22j, 6j, "#F4664A", "#C22E22"), 1.4)
    for x, y, r in ((-13, -6, 4), (1, -14, 4), (13, -4, 4.5), (-1, -1, 2.4)):
        pen.fill(oval(x, y, r, r * 0.8), "#FFF4E0")


def garlic(pen: Pen) -> None:
    for turn, color in ((-0.6, "#4C9444"), (0.6, "#4C9444"), (0, "#7FBE5C")):
        with pen.at(0, 24, turn=turn):
            pen.solid("M0 0C-14-18-8-34 0-44C8-34 14-18 0 0Z", color, 1.2)
            pen.line("M0-2L0-34", "#00000044", 1)
    for n in range(7):
        pen.solid(oval(10 + 6 * math.cos(n * 0.9), -16 + 6 * math.sin(n * 0.9), 3), "#FFFFFF", 0.6)


def honey(pen: Pen) -> None:
    pen.solid(
        "M-12-14L12-14C28-4 24 23 10 23L-10 23C-24 23-28-4-12-14Z", radial(-5 + 0j, 30, "#FFD35A", "#C8740E"), 1.4
    )
    pen.solid(box(-15, -22, 30, 10, 3), "#E9DDC0", 1.4)
    pen.solid(corners(-4, -2, 4, -2, 8, 5, 4, 12, -4, 12, -8, 5), "#FFF0B8", 1)


def planks(pen: Pen) -> None:
    for y in (10, 1, -8):
        pen.solid(corners(-26, y + 2, 12, y - 12, 26, y - 6, 26, y - 1, -12, y + 14, -26, y + 7), "#A87B45", 1.3)
        pen.fill(corners(-25, y + 2, 12, y - 11, 25, y - 6, -12, y + 8), "#EBCB92")
    pen.line("M-12-5L10-14", "#00000033", 1.2)


def cask(pen: Pen) -> None:
    pen.solid("M-15-19L15-19Q26 2 15 21Q0 26-15 21Q-26 2-15-19Z", linear(-20, 20, "#D9A560", "#7C5228"), 1.4)
    for x in (-7, 0, 7):
        pen.line(f"M{x} -17Q{x * 1.7} 2 {x} 22", "#00000044", 1)
    for y in (-9, 11):
        pen.line(f"M-18 {y}Q0 {y + 6} 18 {y}", "#56626A", 3.6)
    pen.solid(oval(0, -19, 15, 4.5), "#EBCB92", 1.3)


def truss(pen: Pen) -> None:
    for color, width in ((INK, 8), ("#CC8450", 5.4)):
        for timber in ("M-24 14L0-17L24 14Z", "M0-17L0 14", "M-11-2L0 14L11-2"):
            pen.line(timber, color, width)
    for x, y in ((0, -16), (-21, 13), (21, 13), (0, 13)):
        pen.fill(oval(x, y, 1.3), INK)


def lantern(pen: Pen) -> None:
    glow(pen, 0, 3, 27)
    pen.line(oval(0, -21, 5), WOOD, 2)
    pen.solid(corners(-13, -9, 13, -9, 10, 19, -10, 19), radial(5j, 18, "#FFFBE0", "#F2A024"), 1.4)
    for x in (-5, 5):
        pen.line(f"M{x} -9L{x * 0.8} 19", "#6B4A26", 1.5)
    pen.solid(corners(-17, -8, -6, -18, 6, -18, 17, -8), "#6F98A4", 1.3)
    pen.solid(box(-13, 18, 26, 6, 2), "#6F98A4", 1.3)


def skewer(pen: Pen) -> None:
    pen.line("M-26 12L27-9", "#EBCB92", 2.4)
    with pen.at(-3, 2, 0.72):
        fish("#B9772F", 18, pen)
    pen.solid(oval(20, -6, 4.5), "#5A5EC8", 1)


def stew(pen: Pen) -> None:
    pen.solid("M-25-2C-24 28 24 28 25-2Z", linear(-25, 25, "#B9C4C8", "#5C686E"), 1.4)
    pen.solid(oval(0, -2, 25, 8), "#D98A34", 1.4)
    for x, y, color in ((-12, -2, "#F2E6CC"), (0, -4, "#C22E22"), (11, -1, "#F2E6CC"), (-2, 1, "#6DAA48")):
        pen.fill(oval(x, y, 4.4, 2.2), color)
    for x in (-9, 0, 9):
        pen.line(f"M{x} -13C{x - 5} -18 {x + 5} -20 {x} -25", "#FFFFFF88", 1.8)


def pie(pen: Pen) -> None:
    pen.solid(corners(-24, 4, 24, 4, 18, 18, -18, 18), "#93A0A6", 1.4)
    pen.solid("M-24 4C-20-22 20-22 24 4Z", linear(-16j, 4j, "#F8D684", "#D18E34"), 1.4)
    for x in range(-21, 22, 7):
        pen.solid(oval(x, 4, 4.6, 3.6), "#E8B158", 0.9)
    for x in (-8, 0, 8):
        pen.line(f"M{x} -10L{x * 1.3} -5", "#7A3C08", 2)


def feast(pen: Pen) -> None:
    pen.solid(oval(0, 8, 27, 13), "#E4ECE8", 1.4)
    for x in (-15, 0, 14):
        pen.solid(oval(x, 13, 6, 3.4), "#6DAA48", 0.8)
    with pen.at(0, 1, 0.9, 0.3):
        fish("#E8A02A", 15, pen)


def coin(pen: Pen) -> None:
    pen.fill(oval(0, 0, 25), "#9A6E1E")
    pen.fill(oval(0, 0, 20), GOLD)
    pen.fill(corners(0, -12, 9, 0, 0, 12, -9, 0), "#9A6E1E")


def fern(pen: Pen) -> None:
    for n in range(8):
        x, y, size = -16 + n * 3 + n * n * 0.25, 17 - n * 6.2 + n * n * 0.12, 1 - n * 0.1
        for turn in (-0.75 + n * 0.09, 1.55 + n * 0.06):
            with pen.at(x, y, size, turn):
                pen.fill("M0 0Q-7-10 0-22Q7-10 0 0Z", mix("#5E9E3C", "#C4EA6E", n / 7))
    pen.line("M-20 26Q-8-6 19-22", "#C4EA6E", 2)


# Scenery. Things stand on the origin.


def fir(leaves: str, pen: Pen, *, flat: bool = False) -> None:
    pen.fill(box(-3, -16, 6, 16), leaves if flat else "#5A3E28")
    for n in range(5):
        y, w = -10 - n * 13, 29 - n * 5
        half = f"M0 {y - 26}Q{-w * 0.4} {y - 8} {-w} {y}L{-w * 0.5} {y - 2}L{-w * 0.3} {y + 2}L0 {y - 1}"
        pen.fill(f"{half}L{w * 0.3} {y + 2}L{w * 0.5} {y - 2}L{w} {y}Q{w * 0.4} {y - 8} 0 {y - 26}Z", leaves)
        if not flat:
            pen.fill(half + "Z", light(leaves, 0.28))


def clump(pen: Pen, x: float, y: float, radius: float, leaves: str) -> None:
    for n, color in enumerate((dark(leaves, 0.32), leaves, mix(leaves, "#FFF6B0", 0.38))):
        for _ in range(9 - n * 2):
            turn, far = between(0, math.tau), between(0.2, 1) * radius * (0.62 - n * 0.12)
            middle = complex(x, y) + far * complex(math.cos(turn), 0.8 * math.sin(turn)) - n * radius * (0.14 + 0.2j)
            pen.fill(oval(middle.real, middle.imag, radius * (0.52 - n * 0.14)), color)


CROWNS = {
    "slim": (2.5, ((8, -44, 15), (-10, -48, 15), (6, -62, 16), (-3, -72, 14))),
    "bush": (2, ((-22, -28, 17), (22, -28, 17), (0, -36, 20), (-10, -48, 16), (12, -46, 15))),
    "broad": (6, ((-27, -44, 18), (27, -44, 18), (0, -48, 22), (-17, -61, 19), (17, -61, 19), (0, -70, 17))),
}


def tree(crown: str, leaves: str, bark: str, pen: Pen, hung: str = "") -> None:
    w, clumps = CROWNS[crown]
    pen.fill(f"M{-w * 2} 0Q{-w} -6 {-w * 0.8} -42L{w * 0.8} -42Q{w} -6 {w * 2} 0Z", bark)
    pen.line("M-16-30L0 0L16-30" if crown == "bush" else "M-14-42L0-22L15-44", bark, w * 0.7 + 1.4)
    for n in range(5 * (crown == "slim")):
        pen.line(f"M{n % 2 * 2.5 - 2.5} {-5 - n * 5}L{n % 2 * 2.5} {-5 - n * 5}", INK, 1.1)
    for x, y, radius in clumps:
        clump(pen, x, y, radius, leaves)
    if hung == "fronds":
        for n, x in enumerate(it for it in range(-38, 39, 2) if abs(it) > 7):
            frond = f"M{x * 0.8} {between(-56, -46)}Q{x * 1.1} -42 {x * 1.08} {between(-26, -8)}"
            pen.line(frond, (dark(leaves), leaves, light(leaves))[n % 3], 1.8)
    for x, y in ((-28, -30), (-14, -40), (12, -32), (29, -34), (2, -58), (-22, -56), (22, -56)) * (hung == "lights"):
        glow(pen, x, y, 10)
        pen.fill(oval(x, y, 2.2, 3), "#FFEBA8")


def patch(item: Drawing, pen: Pen) -> None:
    for x, y in ((-36, -14), (36, -14), (-16, -26), (18, -28), (0, -12)):
        clump(pen, x, y, 21, "#3C7A3C")
    for x, y, size in ((-40, -12, 0.55), (41, -11, 0.6), (0, -28, 1.1)):
        with pen.at(x, y, size):
            item(pen)


def pool(item: Drawing, pen: Pen) -> None:
    pen.fill(oval(0, -2, 72, 17), linear(-19j, 15j, "#659DAB", "#20424B"))
    for radius in (12, 24, 38):
        pen.line(oval(-4, -5, radius, radius / 5), "#FFFFFF44", 1)
    for x in (-66, -60, -54, 56, 63):
        top = between(-44, -28)
        pen.line(f"M{x} 0L{x + 3} {top}", "#6DAA48", 1.4)
        pen.line(f"M{x + 2.4} {top + 8}L{x + 3} {top}", "#8A5A30", 3.4)
    for _ in range(9):
        pen.fill(oval(between(-22, 20), between(-26, -8), between(0.8, 1.8)), "#D8F2F6")
    with pen.at(0, -46, 1.25, 0.85):
        item(pen)


def crag(item: Drawing, pen: Pen) -> None:
    pen.fill(corners(-64, 2, -48, -40, -22, -54, -6, -80, 26, -68, 46, -36, 64, 2), "#4A5653")
    pen.fill(corners(-64, 2, -48, -40, -22, -54, -6, -80, 2, -50, -30, -28), "#66736E")
    pen.fill(box(-22, -42, 34, 44), "#0C1410")
    pen.line("M-22 1L-21-42L11-42L12 1", "#9A7040", 4.4)
    glow(pen, -5, -30, 14)
    pen.fill(oval(-5, -31, 2, 3), "#FFEBA8")
    with pen.at(31, -18, 1):
        item(pen)


def bench(item: Drawing, pen: Pen) -> None:
    pen.line("M-38 0L-32-20L32-20L38 0", "#5A3E28", 5)
    pen.solid(box(-48, -26, 96, 8, 2), "#9A7040", 1)
    with pen.at(0, -52, 1.15):
        item(pen)


def flames(pen: Pen) -> None:
    glow(pen, 0, -10, 44)
    for size, color in ((1, "#E8622A"), (0.7, "#FFB03A"), (0.4, "#FFF2B8")):
        with pen.at(0, 0, size):
            pen.fill("M0 0C-22 0-18-14-11-23Q-9-16-5-16Q-7-28 3-35Q3-24 9-18Q12-20 13-24C20-12 20 0 0 0Z", color)


def anvil(item: Drawing, pen: Pen) -> None:
    glow(pen, 0, -48, 48, "#FF8A3A")
    pen.solid("M-48-36L36-36L36-26Q14-24 14-12L26 0L-24 0L-12-12Q-12-22-24-24Q-40-26-48-36Z", "#5C686E", 1.2)
    pen.line("M-44-35L35-35", "#A5B2B8", 1.6)
    for _ in range(10):
        pen.fill(oval(between(-42, 42), between(-82, -48), 1), "#FFDE8A")
    with pen.at(2, -54, 1):
        item(pen)


def hearth(item: Drawing, pen: Pen) -> None:
    with pen.at(0, -3, 0.9):
        flames(pen)
    for x in range(-24, 25, 12):
        pen.solid(oval(x, -1, 7, 4.6), "#68726E", 1)
    with pen.at(0, -58, 1.1):
        item(pen)


def trail(item: Drawing, pen: Pen) -> None:
    for x, height in ((-34, 58), (40, 52), (2, 80)):
        pen.fill(corners(x - 46, -4, x, -height, x + 46, -4), "#3B5C4C")
        pen.fill(corners(x - 46, -4, x, -height, x + 4, -height / 2, x - 8, -4), "#4F7A66")
        pen.fill(corners(x - 9, 14 - height, x, -height, x + 9, 14 - height, x + 2, 10 - height), "#E4F0EA")
    pen.fill("M-34 10Q20-6-8-14Q-16-20 4-30Q-6-20 4-16Q34-6 4 10Z", "#C9B27C")
    glow(pen, 42, -22, 28, "#F3E8B0")
    with pen.at(42, -22, 0.75):
        item(pen)


def cabin(pen: Pen) -> None:
    pen.fill(box(12, -54, 8, 18), "#2A2A1E")
    pen.fill(box(-30, -28, 60, 28), "#4A3822")
    for y in range(-24, 0, 5):
        pen.line(f"M-30 {y}L30 {y}", "#2A1E12", 1)
    pen.fill(corners(-38, -26, -22, -48, 22, -48, 38, -26), "#22381F")
    glow(pen, -12, -16, 26)
    pen.fill(box(-18, -22, 12, 11, 1), "#FFDE8A")
    pen.fill(box(8, -21, 12, 21, 1), "#1E160C")
    pen.line("M16-57C8-65 24-69 16-79", "#FFFFFF55", 3.6)


def firs(pen: Pen, color: str, foot: float, size: float, width: float, clearing: tuple[float, float] = (0, 0)) -> None:
    x = -6.0
    while (x := x + between(20, 36) * size) < width + 30:
        if not clearing[0] < x < clearing[1]:
            with pen.at(x - 10, foot + between(0, 12) * size, size * between(0.8, 1.2)):
                fir(color, pen, flat=True)
    pen.fill(box(0, foot, width, 200), color)


def fireflies(pen: Pen, left: float, top: float, width: float, height: float) -> None:
    for _ in range(14):
        x, y = left + between(0, width), top + between(0, height)
        glow(pen, x, y, 5, "#E6FF8A")
        pen.fill(oval(x, y, 0.9), "#F8FFD0")


def draw_tile(name: str, subject: Drawing, tint: str) -> None:
    pen = sheet(176, 104, 2)
    pen.fill(box(0, 0, 176, 104), radial(88 + 56j, 115, mix(tint, "#2C5A3C", 0.7), "#16301F"))
    firs(pen, NIGHT, 94, 0.55, 176, (66, 128))
    pen.fill(oval(88, 112, 118, 23), TURF)
    pen.fill(oval(88, 95, 30, 4), "#00000044")
    for _ in range(10):
        x, y = between(10, 166), between(98, 103)
        pen.line(f"M{x - 2} {y - 4}L{x} {y}L{x + 2} {y - 5}", "#5E9E4A", 0.9)
    with pen.at(88, 94):
        subject(pen)
    pen.save(ART / f"tasks/{name}.png")


def draw_banner(skill: str, subject: Drawing, sky: str) -> None:
    pen = sheet(680, 164, 1.5)
    pen.fill(box(0, 0, 680, 164), linear(0, 110j, mix(sky, "#2F5E40", 0.6), sky))
    glow(pen, 520, 30, 170, "#F8F0B0")
    for share, foot, size in ((0.5, 100, 0.6), (0.75, 128, 0.85)):
        firs(pen, mix(sky, "#1D4A34", share), foot, size, 680)
    firs(pen, "#1A3D2C", 160, 1.15, 680, (440, 630))
    for x in range(480, 600, 34):
        pen.fill(
            corners(x, 0, x + 14, 0, x * 1.3 - 200, 164, x * 1.3 - 236, 164), linear(0, 150j, "#FBFFC040", "#FBFFC000")
        )
    pen.fill(oval(524, 122, 100, 20), "#2C5433")
    with pen.at(524, 108):
        subject(pen)
    fireflies(pen, 400, 56, 270, 50)
    pen.save(ART / f"banners/{skill}.png")


def draw_hill(pen: Pen) -> None:
    pen.fill(box(0, 0, 680, 340), linear(0, 260j, "#0E1B2E", "#24485A", "#7FA078"))
    for _ in range(70):
        pen.fill(oval(between(0, 680), between(0, 150), between(0.4, 1.1)), "#EAF3E2AA")
    glow(pen, 110, 62, 60, "#D8E8D0")
    pen.fill(oval(110, 62, 15), "#F0F4DC")
    pen.fill("M0 220Q70 150 150 196Q240 160 330 210Q560 200 620 160Q650 150 680 176L680 340L0 340Z", "#35605A")
    firs(pen, "#27503F", 262, 0.55, 680)
    pen.fill(
        "M290 340L312 250Q390 236 420 180Q470 150 524 180Q580 250 680 262L680 340Z",
        linear(160j, 340j, "#41703F", "#1D3F28"),
    )
    pen.fill("M0 268Q130 240 240 250L262 340L0 340Z", linear(240j, 340j, "#356238", "#1D3F28"))
    pen.fill("M240 252L312 252L290 340L262 340Z", linear(250j, 340j, "#1A352C", "#08130D"))
    for x in (238, 314):
        pen.line(f"M{x} 254L{x} 238", "#6B4A26", 3.4)
    pen.fill(corners(446, 172, 448, 146, 458, 150, 464, 138, 476, 152, 494, 148, 496, 172), "#68726E")
    with pen.at(96, 282, 0.9):
        cabin(pen)
    for x in (10, 34, 190, 226, 350, 560, 596, 634, 668):
        with pen.at(x, between(340, 356), between(0.75, 1.1)):
            fir("#122A1C", pen, flat=True)
    fireflies(pen, 20, 240, 640, 80)


def draw_path(pen: Pen) -> None:
    pen.line("M110 285C160 300 180 258 238 255", "#C9B27C", 6)
    pen.line("M314 255C380 270 520 250 470 222C430 204 460 196 470 174", "#C9B27C", 5)


def draw_bridge(pen: Pen) -> None:
    pen.line("M236 254Q276 264 316 254", WOOD, 5)
    pen.line("M238 239Q276 254 314 239", "#EBCB92", 1.4)
    for x in range(248, 310, 8):
        sag = 1 - ((x - 276) / 38) ** 2
        pen.line(f"M{x} {239 + 7.5 * sag}L{x} {254 + 4 * sag}", "#EBCB92", 1)


def draw_tower(pen: Pen) -> None:
    pen.fill(corners(444, 173, 453, 84, 489, 84, 498, 173), linear(444, 498, "#C4CCBC", "#68726E"))
    for y in range(94, 170, 10):
        pen.line(f"M{453 - (y - 84) / 10} {y}L{489 + (y - 84) / 10} {y}", "#00000026", 1)
    pen.fill("M464 173L464 158Q471 148 478 158L478 173Z", "#2A1E12")
    pen.fill(box(468, 108, 6, 12, 3), "#2A1E12")


def draw_lamp_room(pen: Pen) -> None:
    pen.fill(box(455, 52, 32, 30), "#A8D4DC77")
    for x in (455, 466, 476, 487):
        pen.line(f"M{x} 52L{x} 82", "#4A3822", 1.8)
    pen.fill(box(446, 80, 50, 6, 2), "#9A7040")
    pen.fill(corners(446, 54, 471, 30, 496, 54), "#B9552E")


def draw_flame(pen: Pen) -> None:
    for end in (0, 760):
        pen.fill(corners(471, 64, end, 10, end, 120, 471, 72), linear(471, end, "#FFE9A0AA", "#FFE9A000"))
    glow(pen, 471, 66, 110)
    with pen.at(471, 80, 0.72):
        flames(pen)
    for x, y in ((150, 282), (200, 255), (350, 252), (410, 251), (468, 238), (452, 204), (636, 152)):
        glow(pen, x, y, 12)
        pen.fill(oval(x, y, 2, 2.6), "#FFEBA8")


TREES: dict[str, tuple[Drawing, str, str, str]] = {  # the tree, its leaves, and its log's bark and heart
    "birch": (partial(tree, "slim", "#8DBB48", "#E6E6D6"), "#8DBB48", "#D9DACB", "#EFDCAE"),
    "hazel": (partial(tree, "bush", "#4C9444", "#8A6540"), "#4C9444", "#9A7448", "#E9CE98"),
    "pine": (partial(fir, "#2C8058"), "#1B3A2A", "#54402E", "#E2B56E"),
    "willow": (partial(tree, "broad", "#78A85E", "#6B5638", hung="fronds"), "#78A85E", "#7D8558", "#E9DDB0"),
    "beech": (partial(tree, "broad", "#CC6428", "#7A6A58"), "#C8642A", "#A5552E", "#F2C48C"),
    "larch": (partial(fir, "#6AAABC"), "#8CC3CE", "#7FA9B5", "#E4F2F0"),
    "glowbark": (partial(tree, "broad", "#5C52A4", "#4A3A4A", hung="lights"), "#514A8A", "#6A5CB0", "#FFDE8A"),
    "oak": (partial(tree, "broad", "#C4A632", "#5A4428"), "#B9A032", "#8A7030", "#F6E08A"),
}
TRADES: dict[str, tuple[Callable[[Drawing, Pen], None], str, dict[str, Drawing]]] = {  # setting, sky and items
    "foraging": (patch, "#C4C878", {"berry": berries, "mushroom": mushroom, "herb": garlic, "honey": honey}),
    "angling": (pool, "#8CC3CE", {
        "roach": partial(fish, "#7FA8C0", 16), "perch": partial(fish, "#8FA850", 19),
        "trout": partial(fish, "#D9825A", 15), "pike": partial(fish, "#4C8A6A", 11),
    }),
    "delving": (crag, "#9AA8B8", {
        "copper_ore": partial(ore, "#E08A4A"), "iron_ore": partial(ore, "#B8483A"),
        "silver_ore": partial(ore, "#E4ECF0"), "sky_ore": partial(ore, "#5CD0D8"),
    }),
    "joinery": (bench, "#D0BC7C", {"plank": planks, "cask": cask, "beam": truss, "lantern": lantern}),
    "forging": (anvil, "#D8946A", {
        "copper": partial(ingot, "#D0823E"), "iron": partial(ingot, "#7E8A92"),
        "silver": partial(ingot, "#D5DEE6"), "skysteel": partial(ingot, "#56B8D8"),
    }),
    "cooking": (hearth, "#D8AC6A", {"skewer": skewer, "stew": stew, "pie": pie, "feast": feast}),
    "scouting": (trail, "#A8B4D8", {"amber": amber, "feather": feather, "pearl": pearl, "garnet": garnet}),
}  # fmt: skip
TINTS = "#8DBB48", "#C8A04A", "#6AAABC", "#9A6AC8"


def draw_icon(name: str, item: Drawing) -> None:
    pen = sheet(58, 58, 2.2, centred=True)
    item(pen)
    pen.save(ART / f"{name}.png")


def main() -> None:
    dice.seed(1)
    draw_icon("coin", coin)
    draw_icon("leaf", fern)
    draw_banner("forestry", cabin, "#A9C878")
    for name, (subject, leaves, bark, heart) in TREES.items():
        draw_icon(f"items/forestry_{name}", partial(logs, bark, heart))
        draw_tile(f"forestry_{name}", subject, leaves)
    for skill, (setting, sky, items) in TRADES.items():
        draw_banner(skill, partial(setting, [*items.values()][1]), sky)
        for (name, item), tint in zip(items.items(), TINTS, strict=True):
            draw_icon(f"items/{skill}_{name}", item)
            draw_tile(f"{skill}_{name}", partial(setting, item), tint)
    for layer in (draw_hill, draw_path, draw_bridge, draw_tower, draw_lamp_room, draw_flame):
        layer(pen := sheet(680, 340, 1.5))
        pen.save(
            ART / f"beacon/{layer.__name__.removeprefix('draw_')}.png", few_colors=layer not in (draw_hill, draw_flame)
        )


if __name__ == "__main__":
    main()
