"""A whole floor as one picture: ground, rooms, things and walls. Here y runs down, and sizes are in tiles."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from starcore_arcade.toolkit import Color, Picture, fade

from . import ground
from .architecture import MASONRY, Masonry, landmark
from .furniture import furnishing, piece_of_furniture
from .pen import TILE, Pen, rgba
from .things import Piece, Style, standing

MARGIN = 0.3
"""Room round the tiles for the outer wall."""
_WALL, _WALL_TOP, _SHADOW, _GLASS = "#4E5A9A", "#939FD8", "#05081650", "#A8ECFF"
_THICKNESS = 0.22
Cell = tuple[int, int]
Box = tuple[float, float, float, float]


class Room(NamedTuple):
    style: Style
    x: int
    y: int
    width: int
    height: int


class Placed(NamedTuple):
    piece: Piece
    x: int
    y: int
    aura: Color | None


class Wall(NamedTuple):
    """It runs one tile right from its corner if it is `level`, and otherwise one tile down."""

    x: int
    y: int
    level: bool
    door: bool


class Landmark(NamedTuple):
    shape: str
    x: int
    y: int
    width: int
    height: int


class Blueprint(NamedTuple):
    width: int
    height: int
    style: Style
    entrance: int
    finishes: tuple[tuple[Cell, Style], ...]
    rooms: tuple[Room, ...]
    things: tuple[Placed, ...]
    walls: tuple[Wall, ...]
    cut_off: frozenset[Cell]
    landmarks: tuple[Landmark, ...]


@lru_cache(maxsize=64)
def _aura(color: Color, tiles: int, pixels: int) -> Image.Image:
    radius = tiles * TILE / 2
    pen = Pen(radius * 2, radius * 2, pixels * 2 / TILE)
    pen.oval(radius, radius, radius - 1, radius - 1, fade(color, 0.08), edge=fade(color, 0.5))
    pen.glow(radius, radius, radius, fade(color, 0.6))
    return pen.image.reduce(2)


@lru_cache(maxsize=4)
def _hatching(pixels: int) -> Image.Image:
    pen = Pen(TILE, TILE, pixels * 2 / TILE)
    pen.box(0, 0, TILE, TILE, "#12061490")
    for x in range(0, TILE * 2 + 1, 16):
        pen.line([(x + 2, -2), (x - TILE - 2, TILE + 2)], "#FF8FA650", 2)
    return pen.image.reduce(2)


@lru_cache(maxsize=8)
def _doormat(color: Color, pixels: int) -> Image.Image:
    pen = Pen(TILE, TILE, pixels * 2 / TILE)
    pen.box(2, 1, 28, 34, "#7A2444", "#A03058", 3, fade(color, 0.7))
    pen.line("10,14 16,8 22,14", color, 2)
    return pen.image.reduce(2)


class _Canvas:
    def __init__(self, width: int, height: int, pixels: int) -> None:
        self.pixels, self._edge = pixels, round(pixels * MARGIN)
        self.image = Image.new("RGB", (width * pixels + 2 * self._edge, height * pixels + 2 * self._edge), "#0A0E22")
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def _at(self, x: float, y: float) -> Cell:
        return self._edge + round(x * self.pixels), self._edge + round(y * self.pixels)

    def put(self, image: Image.Image, x: float, y: float) -> None:
        self.image.paste(image, self._at(x, y), image)

    def fill(self, box: Box, color: Color, inset: int = 0) -> None:
        (left, top), (right, bottom) = self._at(*box[:2]), self._at(*box[2:])
        if min(right - left, bottom - top) > 2 * inset:
            self._draw.rectangle((left + inset, top + inset, right - 1 - inset, bottom - 1 - inset), rgba(color))

    def masonry(self, boxes: list[Box], style: Masonry) -> None:
        """Each layer goes over every wall before the next, so that joints do not show."""
        for left, top, right, bottom in boxes:
            self.fill((left + 0.05, top + 0.14, right + 0.05, bottom + 0.14), _SHADOW)
        for color, inset in ((style.top, 0), (style.wall, max(1, self.pixels // 28))):
            for box in boxes:
                self.fill(box, color, inset)


def _span(wall: Wall, start: float, end: float, thickness: float = _THICKNESS) -> Box:
    half = thickness / 2
    if wall.level:
        return wall.x + start, wall.y - half, wall.x + end, wall.y + half
    return wall.x - half, wall.y + start, wall.x + half, wall.y + end


def _lay_ground(canvas: _Canvas, plan: Blueprint) -> None:
    styles = {cell: room.style for room in plan.rooms for cell in _cells(room)} | dict(plan.finishes)
    for x in range(plan.width):
        for y in range(plan.height):
            variety = (x + y) % 2 + 2 * ((x * 7 + y * y * 3 + x * y) % (ground.VARIETIES // 2))
            canvas.put(ground.tile(styles.get((x, y), plan.style), variety, canvas.pixels), x, y)
    canvas.put(_doormat(plan.style.accent, canvas.pixels), plan.entrance, plan.height - 1)


def _cells(room: Room) -> list[Cell]:
    return [(room.x + x, room.y + y) for x in range(room.width) for y in range(room.height)]


def _furnish(canvas: _Canvas, plan: Blueprint, room: Room) -> None:
    """Doorways are left clear."""
    if room.style.shape == "tank":
        _glaze(canvas, room)
    elif room.width >= 2 and room.height >= 3:
        _carpet(canvas, room)
    doors = [wall for wall in plan.walls if wall.door]
    clear = {cell for x, y, level, _ in doors for cell in ((x, y), (x, y - 1) if level else (x - 1, y))}
    for x, y in _cells(room):
        if y in (room.y, room.y + room.height - 1) and (x, y) not in clear:
            stroke = furnishing(room.style.shape, x - room.x, back=y == room.y)
            if stroke:
                canvas.put(piece_of_furniture(stroke, room.style, canvas.pixels), x, y)


def _glaze(canvas: _Canvas, tank: Room) -> None:
    """Deepening water, shafts of light, and a frame."""
    wide, high = tank.width * TILE, tank.height * TILE
    pen = Pen(wide + 8, high + 8, canvas.pixels * 2 / TILE)
    with pen.at(4, 4):
        pen.box(0, 0, wide, high, "#7CE8FF50", "#04123870")
        for x in range(18, wide - 6, 40):
            pen.poly([(x, 0), (x + 9, 0), (x + 2, high), (x - 16, high)], "#FFFFFF28", "#FFFFFF00")
        for color, width in ((_WALL, 6), (_GLASS, 2)):
            pen.line([(0, 0), (wide, 0), (wide, high), (0, high), (0, 0)], color, width)
    canvas.put(pen.image.reduce(2), tank.x - 4 / TILE, tank.y - 4 / TILE)


def _carpet(canvas: _Canvas, room: Room) -> None:
    """A rug between the rows of furniture."""
    wide, high, accent = (room.width - 1) * TILE, (room.height - 2) * TILE, room.style.accent
    pen = Pen(wide, high, canvas.pixels * 2 / TILE)
    pen.box(1, 2, wide - 2, high - 4, fade(accent, 0.14), r=6)
    pen.box(5, 6, wide - 10, high - 12, None, r=3, edge=fade(accent, 0.35))
    canvas.put(pen.image.reduce(2), room.x + 0.5, room.y + 1)


def _raise_walls(canvas: _Canvas, plan: Blueprint) -> None:
    width, height, gap, half = plan.width, plan.height, plan.entrance, _THICKNESS / 2
    water = {cell for room in plan.rooms if room.style.shape == "tank" for cell in _cells(room)}
    out = MARGIN - 0.02
    boxes: list[Box] = [
        (-out, -out, width + out, 0),
        (-out, -out, 0, height + out),
        (width, -out, width + out, height + out),
        (-out, height, gap, height + out),
        (gap + 1, height, width + out, height + out),
    ]
    for wall in plan.walls:
        if not water.isdisjoint({wall[:2], (wall.x, wall.y - 1) if wall.level else (wall.x - 1, wall.y)}):
            continue
        if wall.door:
            boxes += [_span(wall, -half, half), _span(wall, 1 - half, 1 + half)]
            for start in (0.18, 0.42, 0.66):
                canvas.fill(_span(wall, start, start + 0.16, 0.07), "#7CDDFB")
        else:
            boxes.append(_span(wall, -half, 1 + half))
    style = MASONRY.get(plan.style.shape, Masonry())
    canvas.masonry(boxes, style)
    for length, level in ((width, True), (height, False)):
        count = int(length / style.every)
        for step in range(count):
            start = (length - style.length) / 2 + (step - (count - 1) / 2) * style.every
            for line in (-out / 2, (height if level else width) + out / 2):
                ends = start, line - 0.05, start + style.length, line + 0.05
                canvas.fill(ends if level else (ends[1], ends[0], ends[3], ends[2]), style.trim)
    canvas.fill((gap, height, gap + 1, height + out), "#A03058")


@lru_cache(maxsize=3)
def floor_plan(plan: Blueprint, pixels: int) -> Picture:
    """`pixels` is the side of a tile."""
    canvas = _Canvas(plan.width, plan.height, pixels)
    _lay_ground(canvas, plan)
    for piece, x, y, aura in plan.things:
        if aura:
            tiles = max(piece.width, piece.height) + (2 if piece.width * piece.height > 1 else 1)
            canvas.put(_aura(aura, tiles, pixels), x + (piece.width - tiles) / 2, y + (piece.height - tiles) / 2)
    for room in plan.rooms:
        _furnish(canvas, plan, room)
    for cell in plan.cut_off:
        canvas.put(_hatching(pixels), *cell)
    for piece, x, y, _ in sorted(plan.things, key=lambda placed: placed.y):
        canvas.put(standing(piece, pixels), x - 0.5, y - 0.5)
    _raise_walls(canvas, plan)
    for shape, x, y, width, height in plan.landmarks:
        canvas.put(landmark(shape, width, height, pixels, mirrored=x > plan.entrance), x - 0.25, y - 0.25)
    return Picture(canvas.image)


@lru_cache(maxsize=32)
def finish_sample(style: Style) -> Picture:
    return Picture(ground.tile(style, 0, 96))


@lru_cache(maxsize=3)
def partition_sample(work: str) -> Picture:
    """A `wall`, a `door`, or a wall crossed out."""
    pen = Pen(TILE, TILE, 6)
    for left, width in ((2, 8), (22, 8)) if work == "door" else ((2, 28),):
        pen.box(left, 9, width, 15, _WALL_TOP, _WALL, 1.5)
    if work == "door":
        pen.box(11.5, 7, 9, 17, "#7CDDFB", "#3E9AC8", 1.5)
    else:
        pen.line("3,16.5 11,16.5 11,10 11,16.5 21,16.5 21,23 21,16.5 29,16.5", "#2C3660", 0.8)
    if work == "unwall":
        pen.line("8,8 24,25 16,16.5 24,8 8,25", "#FF8FA6", 3)
    return Picture(pen.image.reduce(2))
