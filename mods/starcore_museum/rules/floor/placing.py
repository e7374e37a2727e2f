"""Placing, moving and removing exhibits and fixtures."""

from starcore import Entry, Game, Refused, Steps, System, Text, command

from ..common.books import Books
from ..common.words import refusal, say
from .edits import Edits
from .grid import Area, Grid, thing_of
from .halls import Halls
from .store import Store

RESALE = 0.5
AT = ("museum_hall", "integer", "integer")


def why_locked(game: Game, ware: Entry) -> Text | None:
    """Why a fixture, a room or a finish is not on offer."""
    if not game.holds(ware.get("unlock")):
        return say("needs", what=game.need(ware["unlock"]).text)
    if game.system(Store).knowledge() < ware.get("knowledge", 0):
        return say("needs_knowledge", need=ware["knowledge"])
    return None


def require_offered(game: Game, ware: Entry) -> None:
    if lock := why_locked(game, ware):
        raise Refused(lock)


def thing_at(game: Game, hall: Entry, x: int, y: int) -> Area:
    if not (thing := game.system(Halls).grid(hall).thing_at.get((x, y))):
        raise refusal("nothing_there")
    return thing


def require_room_for(grid: Grid, thing: Area) -> None:
    entry = thing.entry
    if not all(map(grid.contains, thing.tiles)):
        raise refusal("off_floor")
    if grid.entrance in thing.tiles:
        raise refusal("entrance")
    for tile in thing.tiles:
        if (other := grid.thing_at.get(tile)) and other.key != thing.key:
            raise refusal("in_the_way", thing=other.entry)
    if any((x, y, "west") in grid.walls for x, y in thing.tiles if x > thing.x) or any(
        (x, y, "south") in grid.walls for x, y in thing.tiles if y > thing.y
    ):
        raise refusal("wall_in_the_way")
    room = grid.room_at.get(thing.tiles[0])
    if "habitat" in entry:
        if not room or room.entry is not entry["habitat"]:
            raise refusal("needs_habitat", thing=entry, room=entry["habitat"])
    elif room and room.entry.get("habitat") != "room":
        raise refusal("in_the_way", thing=room.entry)
    for other in grid.exhibits if room and entry.kind == "museum_exhibit" else ():
        shares = other.key != thing.key and grid.room_at.get(other.tiles[0]) is room
        if shares and (other.entry in entry["avoids"] or entry in other.entry["avoids"]):
            raise refusal("cannot_share", thing=entry, other=other.entry)


class Placing(System):
    name = "museum_placing"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store = game.system(Books), game.system(Store)
        self.halls, self.edits = game.system(Halls), game.system(Edits)

    @command("museum_build", AT[0], "museum_fixture", *AT[1:], "integer?", usage="HALL FIXTURE X Y [TURN]")
    def build(self, hall: Entry, fixture: Entry, x: int, y: int, turn: int = 0) -> Steps:
        require_offered(self.game, fixture)
        if "cost" not in fixture:
            self.store.require(fixture)
        return self._put(hall, thing_of(self.edits.next_key(hall), fixture, x, y, turn), times=1)

    @command("museum_show", AT[0], "museum_exhibit", *AT[1:], "integer?", usage="HALL EXHIBIT X Y [TURN]")
    def show(self, hall: Entry, exhibit: Entry, x: int, y: int, turn: int = 0) -> Steps:
        self.store.require(exhibit)
        if exhibit.get("hall", hall) is not hall:
            raise refusal("other_hall", thing=exhibit, hall=exhibit["hall"])
        quality = self.store.best_quality(exhibit)
        return self._put(hall, thing_of(self.edits.next_key(hall), exhibit, x, y, turn, quality))

    @command("museum_move", *AT, "integer", "integer", "integer?", usage="HALL X Y TO_X TO_Y [TURN]")
    def move(self, hall: Entry, x: int, y: int, to_x: int, to_y: int, turn: int | None = None) -> Steps:
        was = thing_at(self.game, hall, x, y)
        return self._put(
            hall, thing_of(was.key, was.entry, to_x, to_y, was.turn if turn is None else turn, was.quality)
        )

    @command("museum_rotate", *AT, usage="HALL X Y")
    def rotate(self, hall: Entry, x: int, y: int) -> Steps:
        was = thing_at(self.game, hall, x, y)
        return self.move(hall, x, y, was.x, was.y, (was.turn + 1) % 4)

    @command("museum_remove", *AT, usage="HALL X Y")
    def remove(self, hall: Entry, x: int, y: int) -> Steps:
        thing = thing_at(self.game, hall, x, y)
        incident = self.game.record(hall)["incident"]
        if incident and incident["thing"] == thing.key:
            raise refusal("roped_off")
        return self.edits.change(hall, {"things": {thing.key: None}}, self.books.bill(thing.entry.get("cost"), -RESALE))

    def _put(self, hall: Entry, thing: Area, times: float = 0) -> Steps:
        self.halls.require_open(hall)
        if not 0 <= thing.turn <= 3:
            raise refusal("one_of", word=str(thing.turn)[:40], choices="0, 1, 2, 3")
        require_room_for(self.halls.grid(hall), thing)
        entry = thing.entry
        saved = {"kind": entry.kind, "id": entry.id, "x": thing.x, "y": thing.y}
        saved |= {"turn": thing.turn, "quality": thing.quality}
        return self.edits.change(hall, {"things": {thing.key: saved}}, self.books.bill(entry.get("cost"), times))
