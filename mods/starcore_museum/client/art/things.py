"""Exhibits and fixtures, alone for the panels and on their stands for the floor."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from starcore_arcade.toolkit import Color, Picture, fade

from . import anomalies, decorations, facilities, machines, marine, prehistory, spirits
from .drawing import Drawing
from .pen import TILE, Pen, darker, lighter

DRAWINGS = {
    shape: drawing
    for family in (prehistory, marine, machines, anomalies, spirits, decorations, facilities)
    for shape, drawing in family.DRAWINGS.items()
}
DRAWINGS["cabinet"] = Drawing((), stand="cabinet")
_EMPTY_CASE = Drawing((), stand="case")
_HOLOGRAM = "#7CDDFB"
_SHOAL = ((-22, -22, 0.56), (24, -4, 0.62), (-14, 25, 0.52))


class Style(NamedTuple):
    """An entry's `look`."""

    shape: str
    color: Color
    accent: Color


class Piece(NamedTuple):
    """All that decides how a thing looks on the floor. Its size is in tiles, as it stands after its `turn`."""

    style: Style
    width: int
    height: int
    turn: int = 0
    parts: tuple[bool, ...] = ()
    thriving: bool = True
    takes: Color | None = None
    gives: Color | None = None
    size: float = 1
    """The share of its footprint that the drawing fills."""


def _figure(pen: Pen, drawing: Drawing, style: Style, parts: tuple[bool, ...], ghost: Pen) -> None:
    """Parts that are still missing go on the `ghost`."""
    for number, stroke in enumerate(drawing.strokes):
        owned = len(parts) != len(drawing.strokes) or parts[number]
        stroke(pen if owned else ghost, style.color, style.accent)


def _with_hologram(pen: Pen, ghost: Pen) -> Image.Image:
    if ghost.is_unused:
        return pen.image
    hologram = Image.new("RGBA", pen.image.size, _HOLOGRAM)
    hologram.putalpha(ghost.image.getchannel("A").point(lambda alpha: alpha * 0.3))
    return Image.alpha_composite(hologram, pen.image)


@lru_cache(maxsize=256)
def portrait(style: Style, parts: tuple[bool, ...] = (), *, small: bool = False) -> Picture:
    """It is 174 pixels high, or if `small`, 87."""
    drawing = DRAWINGS[style.shape]
    pen, ghost = (Pen(drawing.width + 16, 116, 1.5 if small else 3) for _ in range(2))
    with pen.at(pen.width / 2, 58), ghost.at(pen.width / 2, 58):
        _figure(pen, drawing, style, parts, ghost)
    image = _with_hologram(pen, ghost).reduce(2)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), _fading_edge(*image.size)))
    return Picture(image)


@lru_cache(maxsize=8)
def _fading_edge(width: int, height: int) -> Image.Image:
    """A glow may reach past the edge, where it must fade rather than stop."""
    inside, edge = Image.new("L", (width, height)), round(height / 25)
    inside.paste(255, (edge, edge, width - edge, height - edge))
    return inside.filter(ImageFilter.BoxBlur(edge - 1))


def _stand(pen: Pen, piece: Piece, stand: str) -> None:
    """The origin is the middle of the footprint."""
    wide, high, accent = piece.width * TILE - 3, piece.height * TILE - 3, piece.style.accent
    left, top, rim = -wide / 2, -high / 2, 2 if min(piece.width, piece.height) == 1 else 4
    inner = left + rim, top + rim - 1, wide - 2 * rim, high - 2 * rim - 2
    frame, ground = {
        "case": ("#A4AED8", "#101A3A"),
        "dais": ("#C9A040", "#262838"),
        "bed": ("#9A7A58", "#2A2420"),
        "void": (piece.takes or "#8A82C8", "#07071A"),
        "cabinet": ("#D0A868", darker(piece.style.color, 0.62)),
    }[stand]
    pen.box(left - 1, top + 3, wide + 2, high + 1, "#00000060", r=6)
    pen.box(left, top + 2, wide, high - 2, darker(frame, 0.55), r=5)
    pen.box(left, top - 1, wide, high - 2, lighter(frame, 0.15), darker(frame, 0.15), 5)
    if stand == "dais":
        for x in range(4, int(wide) - 6, 7):
            pen.poly(
                [(left + x + 2, top - 1), (left + x + 5, top - 1), (left + x + 3, top + rim), (left + x, top + rim)],
                "#262838",
            )
    pen.box(*inner, ground, lighter(ground, 0.08), 3)
    pen.glow(0, -1, inner[2] / 2, fade(accent, 0.35), inner[3] / inner[2])
    if stand in ("case", "cabinet"):
        pen.poly([inner[:2], (inner[0] + inner[3] * 0.5, inner[1]), (inner[0], inner[1] + inner[3] * 0.7)], "#FFFFFF14")


def _nozzle(pen: Pen, piece: Piece, color: Color) -> None:
    with pen.at(0, 0, turn=piece.turn / 4), pen.at(0, -TILE / 2 * (piece.width if piece.turn % 2 else piece.height)):
        pen.glow(0, 0, 10, color)
        pen.poly("0,-5 6,3 -6,3", color, edge="#FFFFFF")


@lru_cache(maxsize=256)
def standing(piece: Piece, pixels: int = 80) -> Image.Image:
    """Its footprint and half a tile all round, for shadows and light. A shape with no drawing gets an empty case.

    `pixels` is the side of a tile.
    """
    drawing = DRAWINGS.get(piece.style.shape, _EMPTY_CASE)
    finer = 3 if pixels <= 48 else 2
    pen, ghost, base = (
        Pen((piece.width + 1) * TILE, (piece.height + 1) * TILE, pixels * finer / TILE) for _ in range(3)
    )
    if piece.thriving and all(piece.parts):
        # Nothing will be done to the figure alone.
        base = pen
    middle, wide, high = (pen.width / 2, pen.height / 2), piece.width * TILE, piece.height * TILE
    with base.at(*middle):
        if drawing.stand != "none":
            _stand(base, piece, drawing.stand)
        if piece.gives:
            _nozzle(base, piece, piece.gives)
    lying = (drawing.width - 100) * (wide - high) < 0
    turn = piece.turn / 4 if drawing.turns else -0.25 if lying else 0
    along, across = (high, wide) if lying else (wide, high)
    margin = {"none": 0, "case": 7, "void": 7}.get(drawing.stand, 2) + (
        8 if min(wide, high) > TILE and drawing.stand != "none" else 0
    )
    zoom = piece.size * min((along - margin) / drawing.width, (across - margin) / 100)
    lift = {"none": 0, "case": 2, "void": 2}.get(drawing.stand, 4)
    for x, y, size in _SHOAL if drawing.shoal else ((0, 0, 1),):
        place = (middle[0] + x * zoom, middle[1] + y * zoom - lift, zoom * size)
        flip = piece.turn >= 2 and not drawing.turns
        with pen.at(*place, flip=flip, turn=turn), ghost.at(*place, flip=flip, turn=turn):
            _figure(pen, drawing, piece.style, piece.parts, ghost)
    figure = _with_hologram(pen, ghost)
    if not piece.thriving:
        figure = Image.blend(figure, figure.convert("LA").convert("RGBA"), 0.7)
    return (figure if base is pen else Image.alpha_composite(base.image, figure)).reduce(finer)


@lru_cache(maxsize=32)
def standing_picture(piece: Piece) -> Picture:
    return Picture(standing(piece))
