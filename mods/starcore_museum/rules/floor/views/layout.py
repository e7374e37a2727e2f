"""The walls, rooms and beams of a floor, and the range of a fixture."""

from typing import Literal

from starcore import Game, Text
from starcore.kit import Frozen
from starcore.views import Button

from ...common.words import say
from ..floors import Floor, places_in
from ..grid import Area, Tile, thing_of
from ..halls import Halls
from ..specs import Fixture, Hall, Room
from .wares import resale


class WallView(Frozen):
    """Rooms' walls are listed too; the hall's outer wall is not."""

    x: int
    y: int
    side: Literal["south", "west"]
    door: bool


class RoomView(Frozen):
    entry: Room
    x: int
    y: int
    width: int
    height: int
    reachable: bool
    places: int
    problem: Text | None
    demolish: Button
    refund: Text


class LandmarkView(Frozen):
    shape: str
    x: int
    y: int
    width: int
    height: int


class BeamView(Frozen):
    """Light from an anomaly, through the middles of these tiles."""

    path: tuple[Tile, ...]
    color: str


def room_view(game: Game, floor: Floor, room: Area[Room], problem: Text | None) -> RoomView:
    reachable = room in floor.reachable
    demolish = game.button(f"museum_demolish {floor.hall.id} {room.x} {room.y}")
    problem = problem if reachable else say("unreachable")
    area, refund = (room.x, room.y, room.width, room.height), resale(game, room.entry, len(room.tiles))
    return RoomView(room.entry, *area, reachable, places_in(room), problem, demolish, refund)


def reach(game: Game, hall: Hall, fixture: Fixture, x: int, y: int, turn: int = 0) -> frozenset[Tile]:
    """What a fixture there would serve."""
    if not fixture.range:
        return frozenset()
    return game.system(Halls).grid(hall).reach(thing_of("", fixture, x, y, turn % 4))
