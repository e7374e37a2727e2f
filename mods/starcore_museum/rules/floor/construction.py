"""Rooms, walls, doors and floor finishes."""

from starcore import Game, Steps, System, command

from ..common.books import Books
from ..common.words import one_of, refusal
from .edits import Changes, Edits
from .grid import Area, Edge, Grid, edge_between, key_of, rectangle
from .halls import Halls
from .placing import AT, RESALE, require_offered
from .specs import Finish, Hall, Room, habitat_of

WALL_PRICE, DOOR_PRICE = 10, 30


class Construction(System):
    name = "museum_masonry"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls, self.edits = game.system(Books), game.system(Halls), game.system(Edits)

    @command("museum_room", AT[0], "museum_room", *["integer"] * 4, usage="HALL ROOM X Y WIDTH HEIGHT")
    def room(self, hall: Hall, entry: Room, x: int, y: int, width: int, height: int) -> Steps:
        grid = self._grid_around(hall, x, y, width, height)
        require_offered(self.game, entry)
        room = Area(self.edits.next_key(hall), entry, x, y, width, height)
        if len(room.tiles) < entry.least:
            raise refusal("room_small", room=entry, need=entry.least)
        if grid.entrance in room.tiles:
            raise refusal("entrance")
        if not grid.solid.isdisjoint(room.tiles):
            raise refusal("landmark")
        for tile in room.tiles:
            if other := grid.room_at.get(tile) or grid.thing_at.get(tile):
                raise refusal("in_the_way", thing=other.entry)
        walls = self._clearing(hall, room)
        doorways = [pair for pair in room.border() if pair[1] in grid.from_entrance and pair[1] not in grid.room_at]
        if doorways and entry.habitat != "water":
            walls[key_of(edge_between(*min(doorways, key=lambda it: grid.from_entrance[it[1]])))] = "door"
        changes: Changes = {"rooms": {room.key: {"id": entry.id, "at": [x, y, width, height]}}, "walls": walls}
        return self.edits.change(hall, changes, self.game.amounts(entry.cost, len(room.tiles)))

    @command("museum_demolish", *AT, usage="HALL X Y")
    def demolish(self, hall: Hall, x: int, y: int) -> Steps:
        grid = self.halls.grid(hall)
        if not (room := grid.room_at.get((x, y))):
            raise refusal("nothing_there")
        for tile in room.tiles:
            if (thing := grid.thing_at.get(tile)) and habitat_of(thing.entry):
                raise refusal("lives_there", thing=thing.entry)
        refund = self.books.proceeds(room.entry.cost, -RESALE * len(room.tiles))
        return self.edits.change(hall, {"rooms": {room.key: None}, "walls": self._clearing(hall, room)}, refund)

    @command("museum_wall", *AT, "word", "integer?", usage="HALL X Y SIDE [LENGTH]")
    def wall(self, hall: Hall, x: int, y: int, side: str, length: int = 1) -> Steps:
        grid, edges = self._edges(hall, x, y, side, length)
        if not (edges := [it for it in edges if grid.walls.get(it) != "wall"]):
            raise refusal("already_there")
        for at_x, at_y, _ in edges:
            thing = grid.thing_at.get((at_x, at_y))
            if thing and thing is grid.thing_at.get((at_x - (side == "west"), at_y - (side == "south"))):
                raise refusal("in_the_way", thing=thing.entry)
        walls = dict.fromkeys(map(key_of, edges), "wall")
        return self.edits.change(hall, {"walls": walls}, {self.books.credits: WALL_PRICE * len(edges)})

    @command("museum_door", *AT, "word", usage="HALL X Y SIDE")
    def door(self, hall: Hall, x: int, y: int, side: str) -> Steps:
        grid, (edge,) = self._edges(hall, x, y, side, 1)
        if grid.walls.get(edge) != "wall":
            raise refusal("door_needs_wall")
        return self.edits.change(hall, {"walls": {key_of(edge): "door"}}, {self.books.credits: DOOR_PRICE})

    @command("museum_unwall", *AT, "word", "integer?", usage="HALL X Y SIDE [LENGTH]")
    def unwall(self, hall: Hall, x: int, y: int, side: str, length: int = 1) -> Steps:
        built = self.game.record(hall).walls
        if not (keys := [it for it in map(key_of, self._edges(hall, x, y, side, length)[1]) if it in built]):
            raise refusal("nothing_there")
        return self.edits.change(hall, {"walls": dict.fromkeys(keys)}, {})

    @command(
        "museum_finish", AT[0], "museum_finish", *AT[1:], "integer?", "integer?", usage="HALL FINISH X Y [WIDTH HEIGHT]"
    )
    def finish(self, hall: Hall, finish: Finish, x: int, y: int, width: int = 1, height: int = 1) -> Steps:
        grid = self._grid_around(hall, x, y, width, height)
        require_offered(self.game, finish)
        if not (tiles := [it for it in rectangle(x, y, width, height) if grid.finishes.get(it) is not finish]):
            raise refusal("already_there")
        finishes = dict.fromkeys(map(key_of, tiles), finish.id)
        return self.edits.change(hall, {"finishes": finishes}, self.game.amounts(finish.cost, len(tiles)))

    def _grid_around(self, hall: Hall, x: int, y: int, width: int, height: int) -> Grid:
        self.halls.require_open(hall)
        grid = self.halls.grid(hall)
        if width < 1 or height < 1:
            raise refusal("no_size")
        if not grid.contains((x, y)) or not grid.contains((x + width - 1, y + height - 1)):
            raise refusal("off_floor")
        return grid

    def _edges(self, hall: Hall, x: int, y: int, side: str, length: int) -> tuple[Grid, list[Edge]]:
        width, height = (length, 1) if one_of(side, ("south", "west")) == "south" else (1, length)
        grid = self._grid_around(hall, x, y, width, height)
        if (y if side == "south" else x) == 0:
            raise refusal("outer_wall")
        return grid, [(*tile, side) for tile in rectangle(x, y, width, height)]

    def _clearing(self, hall: Hall, room: Area[Room]) -> dict[str, str | None]:
        """Takes out the walls inside a room, and those around it that no other room shares."""
        built, rooms = self.game.record(hall).walls, self.halls.grid(hall).room_at
        shared = {edge_between(*pair) for pair in room.border() if pair[1] in rooms}
        edges = {(*tile, side) for tile in room.tiles for side in ("south", "west")}
        edges |= {edge_between(*pair) for pair in room.border()}
        return {key: None for key in sorted(map(key_of, edges - shared)) if key in built}
