"""Placing, moving and removing exhibits and fixtures."""

from starcore import Game, Refused, Steps, System, Text, command
from starcore.kit import why_locked

from ..common.books import Bill, Books
from ..common.words import refusal, say
from .edits import Edits, paid_for
from .grid import Area, Grid, thing_of
from .halls import Halls
from .records import SavedThing
from .specs import Buildable, Exhibit, Fixture, Hall, Thing, cost_of, habitat_of
from .store import Store

RESALE = 0.5
AT = ("museum_hall", "integer", "integer")


def why_not_offered(game: Game, ware: Buildable) -> Text | None:
    if need := why_locked(game, ware.unlock):
        return say("needs", what=need.text)
    if isinstance(ware, Fixture) and game.system(Store).knowledge() < ware.knowledge:
        return say("needs_knowledge", need=ware.knowledge)
    return None


def require_offered(game: Game, ware: Buildable) -> None:
    if lock := why_not_offered(game, ware):
        raise Refused(lock)


def thing_at(game: Game, hall: Hall, x: int, y: int) -> Area[Thing]:
    if not (thing := game.system(Halls).grid(hall).thing_at.get((x, y))):
        raise refusal("nothing_there")
    return thing


def require_room_for(grid: Grid, thing: Area[Thing]) -> None:
    entry = thing.entry
    if not all(map(grid.contains, thing.tiles)):
        raise refusal("off_floor")
    if grid.entrance in thing.tiles:
        raise refusal("entrance")
    if not grid.solid.isdisjoint(thing.tiles):
        raise refusal("landmark")
    for tile in thing.tiles:
        if (other := grid.thing_at.get(tile)) and other.key != thing.key:
            raise refusal("in_the_way", thing=other.entry)
    if any((x, y, "west") in grid.walls for x, y in thing.tiles if x > thing.x) or any(
        (x, y, "south") in grid.walls for x, y in thing.tiles if y > thing.y
    ):
        raise refusal("wall_in_the_way")
    room = grid.room_at.get(thing.tiles[0])
    if habitat := habitat_of(entry):
        if not room or room.entry is not habitat:
            raise refusal("needs_habitat", thing=entry, room=habitat)
    elif room and room.entry.habitat != "room":
        raise refusal("in_the_way", thing=room.entry)
    if room and isinstance(entry, Exhibit):
        for mate in grid.exhibits:
            shares = mate.key != thing.key and grid.room_at.get(mate.tiles[0]) is room
            if shares and (mate.entry in entry.avoids or entry in mate.entry.avoids):
                raise refusal("cannot_share", thing=entry, other=mate.entry)


class Placing(System):
    name = "museum_placing"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store = game.system(Books), game.system(Store)
        self.halls, self.edits = game.system(Halls), game.system(Edits)

    @command("museum_build", AT[0], "museum_fixture", *AT[1:], "integer?", usage="HALL FIXTURE X Y [TURN]")
    def build(self, hall: Hall, fixture: Fixture, x: int, y: int, turn: int = 0) -> Steps:
        require_offered(self.game, fixture)
        if fixture.cost is None:
            self.store.require(fixture)
        thing, times = thing_of(self.edits.next_key(hall), fixture, x, y, turn), self.markup(fixture)
        return self._put(hall, thing, self.game.amounts(fixture.cost, times), times)

    def markup(self, fixture: Fixture) -> float:
        """The price of one more, against the listed one."""
        if not fixture.dearer:
            return 1.0
        return float((1 + sum(it.fixture_counts[fixture] for it in self.halls.floors())) ** fixture.dearer)

    @command("museum_show", AT[0], "museum_exhibit", *AT[1:], "integer?", usage="HALL EXHIBIT X Y [TURN]")
    def show(self, hall: Hall, exhibit: Exhibit, x: int, y: int, turn: int = 0) -> Steps:
        self.store.require(exhibit)
        if exhibit.hall and exhibit.hall is not hall:
            raise refusal("other_hall", thing=exhibit, hall=exhibit.hall)
        quality = self.store.best_quality(exhibit)
        return self._put(hall, thing_of(self.edits.next_key(hall), exhibit, x, y, turn, quality), {})

    @command("museum_move", *AT, "integer", "integer", "integer?", usage="HALL X Y TO_X TO_Y [TURN]")
    def move(self, hall: Hall, x: int, y: int, to_x: int, to_y: int, turn: int | None = None) -> Steps:
        was = thing_at(self.game, hall, x, y)
        thing = thing_of(was.key, was.entry, to_x, to_y, was.turn if turn is None else turn, was.quality)
        return self._put(hall, thing, {}, paid_for(self.game, hall, was))

    @command("museum_rotate", *AT, usage="HALL X Y")
    def rotate(self, hall: Hall, x: int, y: int) -> Steps:
        was = thing_at(self.game, hall, x, y)
        return self.move(hall, x, y, was.x, was.y, (was.turn + 1) % 4)

    @command("museum_remove", *AT, usage="HALL X Y")
    def remove(self, hall: Hall, x: int, y: int) -> Steps:
        thing = thing_at(self.game, hall, x, y)
        saved = self.game.record(hall).incident
        if saved and saved["thing"] == thing.key:
            raise refusal("roped_off")
        refund = self.books.proceeds(cost_of(thing.entry), -RESALE * paid_for(self.game, hall, thing))
        return self.edits.change(hall, {"things": {thing.key: None}}, refund)

    def _put(self, hall: Hall, thing: Area[Thing], bill: Bill, times: float = 1) -> Steps:
        self.halls.require_open(hall)
        if not 0 <= thing.turn <= 3:
            raise refusal("one_of", word=str(thing.turn)[:40], choices="0, 1, 2, 3")
        require_room_for(self.halls.grid(hall), thing)
        entry = thing.entry
        saved = SavedThing(kind=entry.kind, id=entry.id, x=thing.x, y=thing.y, turn=thing.turn, quality=thing.quality)
        if times != 1:
            saved["times"] = times
        return self.edits.change(hall, {"things": {thing.key: saved}}, bill)
