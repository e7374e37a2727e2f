"""What the player holds over the floor, and the command that it would send from where it is."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from starcore import Entry
from starcore_arcade.toolkit import Point

from ...rules.views import Exhibit, Finish, Fixture, FloorView, MemberView, Room, RoomView, ThingView, Tile, WallView
from .looks import footprint, least_room

Area = tuple[int, int, int, int]
"""The bottom left tile, the width and the height."""

# The keyboard aims near the south side of a tile, so that a wall is built on that side.
_AIM = (0.4, 0.25)


@dataclass(frozen=True)
class Build:
    entry: Fixture


@dataclass(frozen=True)
class Show:
    entry: Exhibit


@dataclass(frozen=True)
class Move:
    thing: ThingView


@dataclass(frozen=True)
class Enclose:
    entry: Room


@dataclass(frozen=True)
class Pave:
    entry: Finish


@dataclass(frozen=True)
class Partition:
    work: Literal["wall", "door", "unwall"]


@dataclass(frozen=True)
class Remove:
    pass


@dataclass(frozen=True)
class Post:
    member: MemberView


Tool = Build | Show | Move | Enclose | Pave | Partition | Remove | Post


class Draft(NamedTuple):
    command: str
    area: Area | None = None
    entry: Entry | None = None
    walls: tuple[WallView, ...] = ()


def covers(part: ThingView | RoomView, tile: Tile) -> bool:
    return part.x <= tile[0] < part.x + part.width and part.y <= tile[1] < part.y + part.height


def area_of(part: ThingView | RoomView) -> Area:
    return part.x, part.y, part.width, part.height


def standing_at(floor: FloorView, tile: Tile | None) -> ThingView | RoomView | None:
    parts: tuple[ThingView | RoomView, ...] = (*floor.things, *floor.rooms)
    return next((part for part in parts if covers(part, tile)), None) if tile else None


def _tile(point: Point) -> Tile:
    return math.floor(point[0]), math.floor(point[1])


@dataclass
class Hand:
    """`point` and `anchor` count in tiles from the floor's bottom left corner. A stretch runs between them."""

    tool: Tool | None = None
    point: Point | None = None
    anchor: Point | None = None
    turn: int = 0
    pressing: bool = False
    """The pointer is down, and letting go will use the tool."""
    grip: Literal["thing", "view"] | None = None
    """What a press with an empty hand will drag."""
    panned: float = 0.0
    """The tiles that this press has dragged the view."""
    used_at: Tile | None = None
    """Where it has just built. Until it leaves, no ghost says that what it built is in the way."""

    @property
    def tile(self) -> Tile | None:
        return _tile(self.point) if self.point else None

    @property
    def stretches(self) -> bool:
        return isinstance(self.tool, Enclose | Pave | Partition) and self.tool != Partition("door")

    def step(self, dx: int, dy: int, floor: FloorView) -> bool:
        """Move by whole tiles, as the arrow keys do. False at the edge."""
        x, y = self.tile or (floor.width // 2, floor.height // 2)
        if not (0 <= x + dx < floor.width and 0 <= y + dy < floor.height):
            return False
        across, up = _AIM[::-1] if self.turn % 2 else _AIM
        self.point, self.used_at = (x + dx + across, y + dy + up), None
        return True

    def draft(self, floor: FloorView) -> Draft | None:
        if self.point is None or self.tool is None:
            return None
        hall, point, start = floor.hall.id, self.point, self.anchor or self.point
        match self.tool:
            case Build(entry) | Show(entry):
                area = _centered(point, footprint(entry, self.turn), floor)
                verb = "build" if isinstance(self.tool, Build) else "show"
                return Draft(f"museum_{verb} {hall} {entry.id} {area[0]} {area[1]} {self.turn}", area, entry)
            case Move(thing):
                area = _centered(point, footprint(thing.entry, self.turn), floor)
                return Draft(
                    f"museum_move {hall} {thing.x} {thing.y} {area[0]} {area[1]} {self.turn}", area, thing.entry
                )
            case Enclose(room):
                dragged = _tile(start) != _tile(point)
                area = _between(start, point) if dragged else _centered(point, least_room(room, self.turn), floor)
                return Draft(f"museum_room {hall} {room.id} {' '.join(map(str, area))}", area, room)
            case Pave(finish):
                area = _between(start, point)
                return Draft(f"museum_finish {hall} {finish.id} {' '.join(map(str, area))}", area, finish)
            case Partition(work):
                walls = _run(start, point, door=work == "door")
                length = "" if work == "door" else f" {len(walls)}"
                return Draft(f"museum_{work} {hall} {walls[0].x} {walls[0].y} {walls[0].side}{length}", walls=walls)
            case Remove() if part := standing_at(floor, self.tile):
                command = (
                    part.demolish.command if isinstance(part, RoomView) else f"museum_remove {hall} {part.x} {part.y}"
                )
                return Draft(command, area_of(part))
            case Post(member):
                x, y = _tile(point)
                return Draft(f"museum_post {member.number} {hall} {x} {y}", (x, y, 1, 1), member.role)
        return None


def _centered(point: Point, size: tuple[int, int], floor: FloorView) -> Area:
    x, y = _tile((point[0] - size[0] / 2 + 0.5, point[1] - size[1] / 2 + 0.5))
    return max(0, min(x, floor.width - size[0])), max(0, min(y, floor.height - size[1])), *size


def _between(start: Point, end: Point) -> Area:
    (x1, y1), (x2, y2) = _tile(start), _tile(end)
    return min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1


def _run(start: Point, end: Point, *, door: bool) -> tuple[WallView, ...]:
    """The sides along a stroke; for a mere touch, the side nearest to it."""
    across, up = abs(end[0] - start[0]), abs(end[1] - start[1])
    line_x, line_y = round(start[0]), round(start[1])
    if max(across, up) < 0.6:
        end, level = start, abs(start[1] - line_y) <= abs(start[0] - line_x)
    else:
        level = across >= up
    x, y, width, height = _between(start, end)
    if level:
        return tuple(WallView(x + step, line_y, "south", door) for step in range(width))
    return tuple(WallView(line_x, y + step, "west", door) for step in range(height))
