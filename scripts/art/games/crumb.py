"""Draws the pictures of Crumb & Comet into mods/games/crumb/art."""

import math
from functools import partial
from pathlib import Path
from random import Random

from cartoon import Pen, box, linear, oval, path, radial

ART = Path(__file__).parents[3] / "mods/games/crumb/art"
INK, RED, CREAM, TEAL, WOOD, BRICK, YOLK = "#5A2A12", "#D93A47", "#FFF6E2", "#2E9C8F", "#C9843E", "#B5523A", "#FFB43C"
WHITE, LAMP = "#FFFDF8", "#FFF0B8"
TOWN = 446, 372
sheet = partial(Pen, ink=INK)


def loaf(pen: Pen, outline: float = 14, *, golden: bool = False, close: bool = False) -> None:
    """It is 300 wide. From `close`, it has flour and a fourth cut."""
    body = path("M-150 24C-150 -46 -82 -96 0 -96C82 -96 150 -46 150 24C148 72 82 88 0 88C-82 88 -148 72 -150 24Z")
    crust = ("#FFFBC8", "#FFD92E", "#F2A100", "#B86A00") if golden else ("#F6BB5E", "#E08E30", "#B85E1A", "#86390F")
    cuts = [(-92, -6, 0.74), (-34, -16, 1), (30, -14, 1), (92, 2, 0.76)]
    luck = Random(1)
    pen.fill(body, radial(-34 - 52j, 215, *crust))
    with pen.within(body):
        pen.fill("M-160 16C-108 78 102 80 160 8L160 100L-160 100Z", "#FFE45C99" if golden else "#F3BD72AA")
        pen.fill("M-160 44C-100 98 110 96 160 36L160 100L-160 100Z", "#8A3E1044")
        for _ in range(700 * close):
            speck = luck.gauss(-14, 62), luck.gauss(-46, 24), 0.4 + luck.random() ** 3
            pen.fill(oval(*speck), luck.choice(["#FFF8E8AA", "#FFF8E855"]))
        for _ in range(150 * close):
            pen.fill(oval(luck.uniform(-145, 145), luck.uniform(0, 70), luck.uniform(0.5, 1.4)), "#7A330C33")
        for x, y, size in cuts if close else [(-72, -10, 1), (0, -14, 1.15), (72, -4, 1)]:
            cut = path("M-20 50C-38 4 -14 -46 28 -64C38 -22 18 28 -20 50Z")
            with pen.at(x, y, size, 0.05 + x / 850):
                pen.fill([it * 1.06 - 4 - 1j for it in cut], "#C47A00" if golden else "#8A3A0E")
                pen.fill(cut, linear(-22 - 10j, 26 + 8j, "#FFF6DA", "#FCE0A0", "#FFE45C" if golden else "#EBAA52"))
                for down in range(-42, 36, 6) if close else ():
                    across = -0.34 * down - 4 + luck.uniform(0, 6)
                    pen.line(f"M{across} {down}L{across + luck.uniform(6, 13)} {down + 4}", "#D9963F77", 1.2)
        pen.line("M-131 -6C-124 -40 -98 -64 -70 -75", "#FFFFFF77", 7)
    pen.line(body, "#8F5200" if golden else INK, outline)


def bun(pen: Pen, x: float, y: float, size: float, turn: float = 0) -> None:
    with pen.at(x, y, size, turn):
        loaf(pen, 1.3 / size)


def spoon(pen: Pen) -> None:
    with pen.at(0, 0, turn=0.7):
        pen.solid(box(-3, -6, 6, 38, 3), "#D99A52")
        pen.solid(oval(0, -16, 11, 15), "#E8B16C")
        pen.fill(oval(0, -17, 6, 9), WOOD)


def apprentice(pen: Pen) -> None:
    pen.solid("M-20 30C-20 11 20 11 20 30Z", WHITE)
    pen.solid(oval(0, 3, 13), "#F7C69B")
    pen.solid("M-12 -5L-12 -13C-25 -16 -18 -30 -8 -25C-4 -33 5 -33 8 -25C18 -30 25 -16 12 -13L12 -5Z", WHITE)
    for side in (-1, 1):
        pen.fill(oval(5 * side, 3, 1.6), INK)
        pen.fill(oval(8.5 * side, 7, 2.3), "#F2937F")
    pen.line("M-4 9Q0 12 4 9", width=1.6)
    pen.solid("M-8 16L8 16L0 24Z", RED, 1.5)


def oven(pen: Pen) -> None:
    pen.solid(box(8, -28, 10, 16, 1), BRICK)
    pen.solid("M-26 20L-26 4C-26 -28 26 -28 26 4L26 20Z", "#D9704C")
    for x, y in ((-21, -6), (10, -7), (-6, -14), (-25, 7), (16, 7)):
        pen.line(f"M{x} {y}L{x + 9} {y}", "#9C3F28", 1.6)
    pen.solid("M-14 20L-14 10C-14 -8 14 -8 14 10L14 20Z", "#4A1E0E")
    pen.fill("M-9 20C-12 12 -5 11 -3 3C2 7 2 10 3 11L6 7C11 13 10 17 8 20Z", YOLK)
    pen.solid(box(-29, 20, 58, 7, 2), "#E9D3B4")


def bicycle(pen: Pen) -> None:
    for x in (-17, 17):
        pen.solid(oval(x, 14, 11), "#FFFFFF88", 2.6)
    pen.line("M-1 14L-17 14L-8 -3L11 -3L-1 14L-10 -8", TEAL, 3)
    pen.line("M17 14L9 -11", TEAL, 3)
    pen.line("M-15 -9L-6 -9", width=3)
    pen.line("M9 -11L3 -13", width=3)
    for x, turn in ((17, -0.15), (23, 0.3)):
        with pen.at(x, -16, turn=turn):
            pen.solid(oval(0, 0, 3, 10), "#EFB060", 1.5)
    pen.solid("M12 -12L29 -12L27 -1L14 -1Z", WOOD, 1.8)


def mill(pen: Pen) -> None:
    pen.solid("M-13 30L-8 -8L8 -8L13 30Z", CREAM)
    pen.solid("M-10 -7C-10 -22 10 -22 10 -7Z", RED)
    pen.fill("M-4 30L-4 22C-4 17 4 17 4 22L4 30Z", INK)
    for sail in range(4):
        with pen.at(0, -6, turn=0.55 + sail * math.pi / 2):
            for y in (-25, -19, -13):
                pen.solid(box(0, y, 8, 6), WHITE, 1.3)
            pen.line("M0 0L0 -25")
    pen.solid(oval(0, -6, 3), YOLK, 1.5)


def barge(pen: Pen) -> None:
    pen.line("M4 8L4 -28")
    pen.solid("M7 -26C22 -18 26 -6 26 2L7 2Z", WHITE)
    pen.fill("M3 -29L-8 -25L3 -21Z", RED)
    for x, y in ((-25, -1), (-14, -1), (-19, -10)):
        pen.solid(box(x, y, 12, 12, 4), CREAM, 1.6)
    pen.solid("M-30 9L30 9Q27 23 16 23L-19 23Q-28 22 -30 9Z", TEAL)
    pen.line("M-25 14L25 14", CREAM, 1.6)


def train(pen: Pen) -> None:
    pen.fill(box(12, -20, 8, 16, 1), INK)
    pen.solid(box(-8, -7, 34, 20, 7), RED)
    pen.solid(box(-26, -16, 20, 29, 2), RED)
    pen.fill(box(-29, -20, 26, 5, 2), INK)
    pen.solid(box(-21, -11, 10, 9, 2), LAMP, 1.5)
    for x in (4, 13):
        pen.line(f"M{x} -5L{x} 11", YOLK)
    pen.solid("M22 12L31 22L20 22Z", YOLK, 1.5)
    for x, radius in ((-16, 8), (2, 5), (14, 5)):
        pen.solid(oval(x, 23 - radius, radius), CREAM)
        pen.fill(oval(x, 23 - radius, 1.6), INK)


def balloon(pen: Pen) -> None:
    skin = path("M-7 14C-32 -6 -22 -30 0 -30C22 -30 32 -6 7 14Z")
    for width, color in ((1, RED), (0.6, CREAM), (0.2, RED)):
        pen.fill([complex(it.real * width, it.imag) for it in skin], color)
    pen.line(skin)
    pen.line("M-6 14L-5 22L5 22L6 14", width=1.4)
    pen.solid(box(-7, 22, 14, 8, 2), WOOD)


def volcano(pen: Pen) -> None:
    for x, y, radius in ((-15, -22, 4), (15, -24, 5)):
        pen.solid(oval(x, y, radius), WHITE, 1.3)
    bun(pen, 0, -14, 0.075)
    pen.solid("M-30 28Q-15 12 -11 -9L11 -9Q15 12 30 28Z", "#8C6258")
    pen.solid("M-11 -9L11 -9L15 5Q10 10 7 2Q3 18 -2 4Q-8 11 -14 3Z", "#FF7A3C", 1.6)
    pen.solid("M-6 28L-6 22C-6 14 6 14 6 22L6 28Z", YOLK, 1.6)


def comet(pen: Pen) -> None:
    with pen.at(-9, 10, turn=-0.75):
        pen.solid("M0 -16Q20 -17 40 -12L29 -6L50 0L29 6L40 12Q20 17 0 16Z", "#8FD6EE", 1.8)
        pen.fill("M0 -10L28 -8L20 -3L36 0L20 3L28 8L0 10Z", WHITE)
        pen.solid(oval(0, 0, 17), LAMP)
    bun(pen, -9, 10, 0.09, -0.3)


def wagon(pen: Pen) -> None:
    bun(pen, 0, 0, 0.14)
    pen.solid(box(-24, 4, 48, 14, 3), TEAL)
    for x in (-13, 13):
        pen.solid(oval(x, 18, 5), CREAM)


def customer(pen: Pen, coat: str, skin: str, hair: str) -> None:
    with pen.at(0, 29, 1.7):
        pen.line("M-3 0L-3 -7L3 -7L3 0", width=2.4)
        pen.solid("M-7 -6C-8 -26 8 -26 7 -6Z", coat, 1.4)
        pen.solid(oval(0, -26, 6), skin, 1.4)
        pen.fill("M-6 -26C-7 -35 7 -35 6 -28Q0 -30 -6 -26Z", hair)
        pen.fill(oval(3, -25.5, 0.9), INK)


def moon(pen: Pen) -> None:
    pen.solid(oval(0, 0, 27), "#FFF6C8", 1.5)
    for side in (-1, 1):
        pen.line(f"M{6 * side} -5Q{10 * side} -11 {14 * side} -5", width=1.6)
        pen.fill(oval(17 * side, 3, 4), "#F9BFA6")
    pen.solid("M-9 4L9 4C8 17 -8 17 -9 4Z", BRICK, 1.4)
    bun(pen, 14, 19, 0.09, -0.4)


def awning(pen: Pen, x: float, y: float, stripes: int, width: float, drop: float, outline: float = 0) -> None:
    for n in range(stripes):
        left, right, low = x + n * width, x + (n + 1) * width, y + drop + width * 0.56
        flap = path(f"M{left} {y}L{right} {y}L{right} {y + drop}C{right} {low} {left} {low} {left} {y + drop}Z")
        pen.fill([it + width / 8 * 1j for it in flap], "#7A330C22")
        pen.fill(flap, WHITE if n % 2 else RED)
        if outline:
            pen.line(flap, width=outline)


def stall() -> Pen:
    pen, luck = sheet(384, 800, 1), Random(2)
    pen.fill(box(0, 0, 384, 500), radial(192 + 410j, 480, "#FFFBE4", "#FFE59A", "#FFC65E"))
    for ray in range(16):
        with pen.at(192, 410, turn=ray * math.pi / 8 + 0.1):
            pen.fill("M0 0L-44 -470L44 -470Z", "#FFFFFF4A")
    pen.fill(box(0, 500, 384, 92), "#E6AC68")
    for _ in range(26):
        pen.fill(box(luck.uniform(-20, 384), luck.uniform(508, 574), luck.uniform(30, 90), 1.5), "#B9733233")
    pen.fill(box(0, 600, 384, 200), "#7CC7B8")
    for x in range(0, 384, 32):
        pen.fill(box(x, 600, 2, 200), "#5FB0A1")
    pen.fill(box(0, 624, 384, 5), "#00000018")
    pen.fill(box(0, 588, 384, 36), "#8A4A1E")
    awning(pen, 0, 0, 8, 48, 70)
    for edge in (box(0, 499, 384, 3), box(0, 586, 384, 3), box(380, 0, 4, 800)):
        pen.fill(edge, "#B97332")
    return pen


def platter() -> Pen:
    pen, luck = sheet(360, 330), Random(3)
    with pen.at(180, 270):
        pen.fill(oval(0, 16, 176, 42), "#8A4A1844")
        pen.solid(oval(0, 8, 172, 42), "#B5712F", 3)
        pen.solid(oval(0, -2, 172, 42), "#F6D49C", 3)
        pen.line(oval(0, -2, 152, 33), "#DDAE6A")
        for _ in range(240):
            spot = luck.uniform(0.6, 0.96) * 1j ** luck.uniform(0, 4)
            pen.fill(oval(spot.real * 168, spot.imag * 38, luck.uniform(0.4, 1.5)), WHITE)
        pen.fill(oval(4, -3, 130, 24), "#7A330C55")
    for x, y in ((80, 96), (124, 76)):
        with pen.at(x, y):
            pen.line("M0 0C-16 -16 14 -26 0 -44Q-6 -54 0 -64", "#FFFFFFDD", 7)
    with pen.at(180, 186, 1.06, -0.07):
        loaf(pen, 5, close=True)
    for crumb in ((30, 62, 0.1, -0.6), (334, 22, 0.075, 0.5), (14, 126, 0.06, 0.5)):
        bun(pen, *crumb)
    return pen


def countryside() -> Pen:
    pen = sheet(*TOWN)
    pen.fill(box(0, 0, *TOWN), linear(0, 200j, "#8FD6EE", "#C9EEF4", "#FFF4D2"))
    for cloud in ((150, 84, 0.8), (290, 52, 0.7), (24, 74, 0.5)):
        with pen.at(*cloud):
            pen.fill("M-36 8C-48 8 -46 -8 -32 -6C-32 -22 -10 -26 -4 -14C4 -24 24 -18 22 -6C40 -10 44 8 30 8Z", "white")
    pen.fill("M0 140C60 104 120 120 190 140C280 104 370 96 446 124L446 300L0 300Z", "#A9D8B0")
    pen.fill(box(70, 140, 300, 60), "#EBCDA6")
    for x in range(72, 360, 32):
        pen.fill(box(x, 151, 22, 70, 11), "#93C79E")
    pen.fill(box(70, 137, 300, 5), "#C79B6C")
    fields = "M0 128C50 112 110 128 170 200L230 300L0 300Z", "M446 118C390 110 330 132 280 200L220 300L446 300Z"
    for field, color in zip(map(path, fields), ("#F7D064", "#F2C04E"), strict=True):
        pen.fill(field, color)
        with pen.within(field):
            for n in range(12):
                pen.line(f"M0 {138 + n * 11}Q223 {100 + n * 22} 446 {128 + n * 11}", "#D99A2C66")
    return pen


def house(pen: Pen, x: float, height: float, wall: str, roof: str, *, gabled: bool) -> None:
    with pen.at(x, 286 - height):
        pen.solid(box(48, -28, 9, 24), BRICK, 1.5)
        pen.solid(box(0, 0, 68, height), wall, 1.8)
        pen.solid("M-4 0L34 -30L72 0Z" if gabled else "M-4 0L8 -22L60 -22L72 0Z", roof, 1.8)
        for left in (11, 43):
            pen.solid(box(left, 10, 14, 17, 3), "#EAF8FC", 1.4)
            pen.line(f"M{left + 7} 10L{left + 7} 27", width=1)
            pen.fill(box(left - 2, 27, 18, 4, 2), RED)
    with pen.at(x, 286):
        pen.solid("M9 0L9 -18C9 -29 25 -29 25 -18L25 0Z", roof, 1.5)
        pen.solid(box(32, -26, 28, 16, 2), LAMP, 1.4)


def town() -> Pen:
    pen, luck = countryside(), Random(4)
    house(pen, -6, 72, "#FAD0C8", BRICK, gabled=True)
    house(pen, 65, 82, "#CDEBE0", "#3E8580", gabled=False)
    house(pen, 312, 84, "#D8E2F8", "#5B6FA8", gabled=True)
    house(pen, 383, 68, "#FFE9A8", BRICK, gabled=False)
    pen.solid(box(276, 158, 14, 30), BRICK, 1.6)
    pen.solid(box(138, 196, 170, 90), CREAM)
    pen.solid("M130 196L148 170L298 170L316 196Z", "#C8553D")
    for tiles in ("M143 179L303 179", "M137 188L309 188"):
        pen.line(tiles, "#9C3F28", 1.2)
    pen.solid(oval(223, 190, 23), WHITE)
    bun(pen, 223, 190, 0.115, -0.2)
    for x in (146, 244):
        pen.solid(box(x, 236, 56, 42, 2), "#FFE49A", 1.6)
        for y in (255, 270):
            for n in range(3):
                bun(pen, x + 11 + n * 17, y, 0.05)
            pen.line(f"M{x} {y + 5}L{x + 56} {y + 5}", width=1.4)
    pen.solid(box(209, 238, 28, 48, 2), TEAL, 1.8)
    pen.solid(box(214, 247, 18, 16, 3), LAMP, 1.2)
    awning(pen, 135, 218, 11, 16, 16, 1.3)
    pen.solid(box(-4, 286, 454, 36), "#EBD5B8", 1.7)
    for _ in range(70):
        pen.fill(box(luck.uniform(0, 446), luck.uniform(290, 316), 9, 3, 1.5), "#D5B88F")
    pen.fill(box(0, 323, 446, 10), "#C79B6C")
    pen.fill(box(0, 332, 446, 40), linear(332j, 372j, "#5FBBD6", "#86D2E4"))
    for _ in range(22):
        pen.fill(box(luck.uniform(0, 446), luck.uniform(338, 368), 14, 1.6, 0.8), "#FFFFFF99")
    return pen


def main() -> None:
    buildings = spoon, apprentice, oven, bicycle, mill, barge, train, balloon, volcano, comet
    sprites = {f"shop/{it.__name__}": it for it in buildings} | {
        "town/wagon": wagon,
        "town/moon": moon,
        "town/customer_1": partial(customer, coat="#5B6FA8", skin="#F7C69B", hair=INK),
        "town/customer_2": partial(customer, coat="#F08A1C", skin="#B9784A", hair="#2B1A12"),
        "town/customer_3": partial(customer, coat="#8B5FA8", skin="#E5A877", hair="#E9D3B4"),
    }
    for name, draw in sprites.items():
        draw(pen := sheet(66, 66, centred=True))
        pen.save(ART / f"{name}.png")
    for name, golden in (("small_loaf", False), ("golden_loaf", True)):
        pen = sheet(80, 80, centred=True)
        with pen.at(0, 0, 0.245, -0.3):
            loaf(pen, 10 if golden else 16, golden=golden)
        pen.save(ART / f"{name}.png", few_colors=False)
    cloth = sheet(48, 48, 1)
    for shape, color in (
        (box(0, 0, 48, 48), "#FFE9D6"),
        (box(0, 0, 24, 48), "#F7A98A22"),
        (box(0, 0, 48, 24), "#F7A98A22"),
    ):
        cloth.fill(shape, color)
    cloth.save(ART / "cloth.png", few_colors=False)
    for name, scene in (("stall", stall), ("platter", platter), ("town/town", town)):
        scene().save(ART / f"{name}.png", few_colors=False)


if __name__ == "__main__":
    main()
