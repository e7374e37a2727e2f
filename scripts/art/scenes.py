"""The five cores, the charts that they stand on, and the last scene."""

import math
from collections.abc import Callable
from itertools import pairwise

from PIL import Image

from echo_tale_art.canvas import Canvas, mix
from echo_tale_art.shapes import box, oval, path, placed

from .icons import BASE
from .style import CYAN, DARK, EMBER, GOLD, GREEN, ICE, PINK, STEEL, WHITE, Part, ball, moved, paint, slab, star

_NIGHT = "#090A1E"


def _globe(canvas: Canvas, x: float, y: float, radius: float, color: str) -> None:
    canvas.glow(x, y, radius * 1.9, color, 0.9)
    canvas.facets(
        oval(x, y, radius, n=18), mix(color, WHITE, 0.3), mix(color, "#10005A", 0.7), radius / 2.6, edge=color
    )


def _home(canvas: Canvas, x: float, y: float, radius: float) -> None:
    def ring(start: float) -> None:
        canvas.line(placed(oval(0, 0, 1.6, 0.45, start, start + 180), x, y, radius, -24), "#FBD5FF", radius / 30)

    ring(180)
    _globe(canvas, x, y, radius, "#B552F0")
    ring(0)


def _rime(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.glow(x, y, radius * 2, CYAN, 0.9)
    for spike in range(17):
        blade = path(0.8, -0.2, canvas.random.uniform(1.25, 1.75), 0, 0.8, 0.2)
        canvas.facets(placed(blade, x, y, radius, spike * 360 / 17), WHITE, "#2F86C8", radius / 3)
    canvas.facets(oval(x, y, radius, n=10), "#D0F6FF", "#0A62C8", radius / 1.8, edge=ICE)


def _ember(canvas: Canvas, x: float, y: float, radius: float) -> None:
    chance = canvas.random.uniform
    canvas.glow(x, y, radius * 2, "#FF4A2A", 1)
    for _ in range(90):
        tongue = placed(path(0.9, -0.09, chance(1.12, 1.45), 0, 0.9, 0.09), x, y, radius, chance(0, 360))
        canvas.fill(tongue, EMBER, alpha=0.5)
    canvas.fill(oval(x, y, radius), "#FFE08A", "#FF6A1E")
    with canvas.within(oval(x, y, radius * 0.97)):
        for row in range(-3, 4):
            for column in range(-3, 4):
                corners = [(a + chance(-0.03, 0.03), b + chance(-0.03, 0.03)) for a, b in oval(0, 0, 0.21, n=6)[:6]]
                at = x + radius * 0.35 * column, y + radius * 0.41 * (row + column % 2 / 2)
                canvas.fill(placed(corners, *at, radius), "#6A1A0C", "#240608")


def _twins(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.line(placed(oval(0, 0, 1.7, 0.85), x, y, radius, -16), STEEL, radius / 50, alpha=0.6)
    _globe(canvas, x - radius * 0.66, y + radius * 0.2, radius * 0.72, GREEN)
    _globe(canvas, x + radius * 0.78, y - radius * 0.24, radius * 0.58, GOLD)


def _hollow(canvas: Canvas, x: float, y: float, radius: float) -> None:
    _globe(canvas, x, y, radius, "#7F86C8")
    canvas.fill(star(DARK, x, y, radius * 0.7, radius * 0.52, 9).outline, "#04040E")
    canvas.line(oval(x, y, radius * 0.34), WHITE, radius / 26)
    for shard in range(9):
        chip = placed(path(1.2, -0.08, 1.42, 0, 1.24, 0.1), x, y, radius, shard * 23 - 80)
        canvas.fill(chip, "#8E96D0", "#3A3F78")


CORES: dict[str, tuple[str, Callable[[Canvas, float, float, float], None]]] = {
    "home": (PINK, _home),
    "rime": (CYAN, _rime),
    "ember": ("#FF5A3A", _ember),
    "twins": (GREEN, _twins),
    "hollow": ("#6F7CE0", _hollow),
}


def core(name: str) -> Image.Image:
    canvas = Canvas(400, 400)
    CORES[name][1](canvas, 200, 200, 100)
    return canvas.picture()


def _sky(width: int, height: int, *tints: str) -> Canvas:
    canvas = Canvas(width, height, seed=sum(map(ord, "".join(tints))))
    chance = canvas.random.uniform
    canvas.fill(box(0, 0, width, height), "#0D0D2B", _NIGHT)
    for tint in tints * 3:
        canvas.glow(chance(0, width), chance(0, height), chance(220, 420), tint, 0.26, squash=chance(0.5, 0.9))
    for _ in range(width * height // 2600):
        canvas.fill(oval(chance(0, width), chance(0, height), chance(0.5, 1.3), n=6), WHITE, alpha=chance(0.2, 0.9))
    for _ in range(10):
        canvas.fill(star(WHITE, chance(0, width), chance(0, height), 6, 1.4).outline, mix(tints[0], WHITE, 0.6))
    return canvas


def _rubble(canvas: Canvas, x: float, y: float, reach: tuple[float, float], color: str, count: int) -> None:
    chance = canvas.random.uniform
    for _ in range(count):
        angle, spread = chance(0, math.tau), chance(0.9, 1.1)
        at = x + math.cos(angle) * reach[0] * spread, y + math.sin(angle) * reach[1] * spread
        rock = placed(oval(0, 0, 1, 0.7, n=5), *at, chance(1.5, 6), chance(0, 90))
        canvas.fill(rock, mix(color, STEEL, 0.4), mix(color, _NIGHT, 0.7), alpha=0.7)


def route() -> Image.Image:
    canvas = _sky(900, 480, "#6A2FD0", "#1B7FA8", "#B03A8A")
    for reach in range(150, 1000, 150):
        canvas.line(oval(100, 320, reach, n=120), STEEL, 1, alpha=0.09)
    _rubble(canvas, 450, 290, (210, 260), EMBER, 70)
    return canvas.picture()


def chart(name: str) -> Image.Image:
    """A core among its ruins. The sites are placed on it by the pack."""
    color, draw = CORES[name]
    canvas = _sky(940, 400, color, "#3A2A9A")
    for reach in ((210, 100), (380, 150)):
        for start, end in pairwise(range(0, 361, 4)):
            canvas.line(oval(470, 190, *reach, start, end - 2, 2), STEEL, 1.2, alpha=0.35)
    _rubble(canvas, 470, 190, (295, 128), color, 190)
    draw(canvas, 470, 190, 58)
    return canvas.picture()


def arrival(name: str) -> Image.Image:
    color, draw = CORES[name]
    canvas = _sky(800, 220, color, "#3A2A9A")
    draw(canvas, 540, 110, 62)
    canvas.line(path(0, 150, 230, 126), color, 2, alpha=0.5)
    paint(canvas, moved(BASE["min_3"], 260, 122, 0.6, 84))
    return canvas.picture()


def landfall() -> Image.Image:
    canvas = _sky(800, 220, "#3A62C8", "#C8708A")
    _hollow(canvas, 680, 46, 18)
    canvas.glow(200, 190, 380, "#FFB070", 0.7, squash=0.4)
    canvas.facets(path(0, 160, 160, 140, 330, 162, 560, 138, 800, 158, 800, 220, 0, 220), "#2C5A58", "#0A1820", 46)
    for x in (*range(40, 330, 48), *range(510, 800, 48)):
        y = 150 + canvas.random.uniform(0, 22)
        paint(canvas, [Part("#4A3020", path(x, y, x, y + 26), 4), ball("#2F8A62", x, y - 4, 17)], 12)
        canvas.fill(oval(x + 5, y, 2.4, n=6), GOLD)
    roof = Part("#8A4A52", path(420, 84, 490, 128, 350, 128))
    paint(canvas, [slab("#5A5A86", 364, 128, 112, 66), roof, slab(DARK, 384, 146, 26, 48)])
    canvas.glow(444, 156, 90, GOLD, 0.9)
    paint(canvas, [slab(GOLD, 432, 144, 24, 24)])
    return canvas.picture()
