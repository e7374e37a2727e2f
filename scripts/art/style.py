"""The one style of every icon: a few shapes of cut crystal on a grid of 100, lit from the upper left."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from echo_tale_art.canvas import Canvas, mix
from echo_tale_art.shapes import Outline, oval, path, placed

CYAN, PINK, GOLD, GREEN, ROSE, STEEL = "#45D4F0", "#DD7CF5", "#FFC24D", "#4FE0A6", "#FF7690", "#B7C3E6"
EMBER, ICE, WOOD, DARK, WHITE = "#FF8A3D", "#A9E4FF", "#C99560", "#232A52", "#F6F8FF"
SIDE = 100


class Part(NamedTuple):
    color: str
    outline: Outline
    width: float = 0
    """Above 0 it is a stroke."""


def cut(color: str, *numbers: float) -> Part:
    return Part(color, path(*numbers))


def stroke(color: str, width: float, *numbers: float) -> Part:
    return Part(color, path(*numbers), width)


def slab(color: str, x: float, y: float, width: float, height: float) -> Part:
    return cut(color, x, y, x + width, y, x + width, y + height, x, y + height)


def ball(color: str, x: float, y: float, radius: float, tall: float = 0) -> Part:
    return Part(color, oval(x, y, radius, tall, n=12))


def arc(color: str, width: float, x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Part:
    return Part(color, oval(x, y, radius, 0, start, end, round((end - start) / 22)), width)


def star(color: str, x: float, y: float, outer: float, inner: float, points: int = 4) -> Part:
    corners = zip(*(oval(x, y, it, 0, -90, 270, 2 * points) for it in (outer, inner)), strict=True)
    return Part(color, [pair[number % 2] for number, pair in enumerate(corners)])


def moved(parts: Iterable[Part], x: float, y: float, scale: float = 1, degrees: float = 0) -> list[Part]:
    """With the middle of their grid at a new place."""
    return [
        Part(it.color, placed(placed(it.outline, -50, -50), x, y, scale, degrees), it.width * scale) for it in parts
    ]


def paint(canvas: Canvas, parts: Iterable[Part], facet: float = 20) -> None:
    for color, outline, width in parts:
        if width:
            canvas.line(outline, color, width)
        else:
            canvas.facets(outline, mix(color, WHITE, 0.2), mix(color, "#200A70", 0.32), facet)
            canvas.line([*outline, outline[0]], mix(color, WHITE, 0.55), 1.4, alpha=0.8)


def icon(parts: Iterable[Part]) -> Image.Image:
    canvas = Canvas(SIDE, SIDE)
    paint(canvas, parts)
    return canvas.picture()


def relic(color: str, parts: Iterable[Part]) -> Image.Image:
    """In a socket of its set's colour."""
    canvas, socket = Canvas(SIDE, SIDE), oval(50, 50, 48, 0, -90, 270, 6)
    canvas.fill(socket, mix(color, "#0A0C22", 0.72), "#0A0C22")
    canvas.line([*socket, socket[1]], color, 3)
    paint(canvas, moved(parts, 50, 50, 0.68))
    return canvas.picture()
