"""The geometry of one floor: what stands where, who can walk where, and what sees what."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeGuard, TypeVar

from starcore import Content, Entry
from starcore.kit import Frozen

from .records import HallRecord, SavedThing
from .specs import Exhibit, Finish, Fixture, Hall, Room, Thing

E = TypeVar("E", bound=Entry, covariant=True)
T = TypeVar("T")
Tile = tuple[int, int]
Edge = tuple[int, int, str]
HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Area(Frozen, Generic[E], eq=False):
    """A thing or a room. `key` is its key in the hall's record."""

    key: str
    entry: E
    x: int
    y: int
    width: int
    height: int
    turn: int = 0
    quality: int = 0

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return rectangle(self.x, self.y, self.width, self.height)

    def border(self) -> Iterator[tuple[Tile, Tile]]:
        """Each pair of a tile inside and its neighbour outside."""
        inside = set(self.tiles)
        return ((tile, other) for tile in self.tiles for other in around(tile) if other not in inside)

    def nearest(self, tile: Tile) -> Tile:
        return min(max(tile[0], self.x), self.x + self.width - 1), min(max(tile[1], self.y), self.y + self.height - 1)


def rectangle(x: int, y: int, width: int, height: int) -> tuple[Tile, ...]:
    return tuple([(across, up) for up in range(y, y + height) for across in range(x, x + width)])


def around(tile: Tile) -> list[Tile]:
    return [(tile[0] + dx, tile[1] + dy) for dx, dy in HEADINGS]


def edge_between(one: Tile, other: Tile) -> Edge:
    return (*max(one, other), "south" if one[0] == other[0] else "west")


def key_of(place: Tile | Edge) -> str:
    return ",".join(map(str, place))


def is_exhibit(area: Area[Entry]) -> TypeGuard[Area[Exhibit]]:
    return isinstance(area.entry, Exhibit)


def is_fixture(area: Area[Entry]) -> TypeGuard[Area[Fixture]]:
    return isinstance(area.entry, Fixture)


def find_thing(content: Content, saved: SavedThing) -> Thing | None:
    return (
        content.find(Exhibit, saved["id"]) if saved["kind"] == Exhibit.kind_name else content.find(Fixture, saved["id"])
    )


def thing_of(key: str, entry: Thing, x: int, y: int, turn: int, quality: int = 0) -> Area[Thing]:
    width, height = entry.size[:: -1 if turn % 2 else 1]
    return Area(key, entry, x, y, width, height, turn, quality)


def in_order(table: Mapping[str, T]) -> list[tuple[str, T]]:
    """By number, since a save need not keep the order of keys."""
    return sorted(table.items(), key=lambda item: int(item[0]))


def size_of(hall: Hall, record: HallRecord) -> tuple[int, int]:
    """The width and height that the player bought; until the hall opens, its first size."""
    if record.size:
        return record.size[0], record.size[1]
    listed = hall.sizes[min(record.size_index or 0, len(hall.sizes) - 1)]
    return listed.width, listed.height


def landmarks_of(hall: Hall, width: int, height: int, entrance: int) -> Iterator[Area[Hall]]:
    for it in hall.landmarks:
        (across, up), by_wall = it.size, it.beside == "wall"
        left, right = (it.x, width - it.x - across) if by_wall else (entrance - it.x - across + 1, entrance + it.x)
        for x in dict.fromkeys((left, right)) if width >= it.least_width else ():
            yield Area(it.shape, hall, x, it.y if it.y >= 0 else height + it.y - up + 1, across, up)


class Sight:
    """What follows from the walls alone, and so outlasts most changes of a layout."""

    def __init__(self, walls: Iterable[Edge]) -> None:
        pairs = [((x, y), (x, y - 1) if side == "south" else (x - 1, y)) for x, y, side in walls]
        self.blocked = {*pairs, *(it[::-1] for it in pairs)}
        self.reaches: dict[object, frozenset[Tile]] = {}

    def sees(self, start: Tile, end: Tile) -> bool:
        (x, y), across, up = start, abs(end[0] - start[0]), abs(end[1] - start[1])
        while self.blocked and (x, y) != end:
            was = x, y
            if (1 + 2 * abs(x - start[0])) * up < (1 + 2 * abs(y - start[1])) * across:
                x += 1 if end[0] > x else -1
            else:
                y += 1 if end[1] > y else -1
            if (was, (x, y)) in self.blocked:
                return False
        return True


sight_of = lru_cache(maxsize=12)(Sight)


class Grid:
    """Whatever belongs to a pack that is not loaded is left out."""

    def __init__(self, content: Content, hall: Hall, record: HallRecord) -> None:
        self.width, self.height = size_of(hall, record)
        self.entrance: Tile = (record.entrance or hall.sizes[0].width // 2, 0)
        self.things = [
            thing_of(key, entry, saved["x"], saved["y"], saved["turn"], saved["quality"])
            for key, saved in in_order(record.things)
            if (entry := find_thing(content, saved))
        ]
        self.exhibits = [it for it in self.things if is_exhibit(it)]
        self.fixtures = [it for it in self.things if is_fixture(it)]
        self.rooms = [
            Area(key, room, *saved["at"])
            for key, saved in in_order(record.rooms)
            if (room := content.find(Room, saved["id"]))
        ]
        self.features: list[Area[Fixture | Room]] = [*self.fixtures, *self.rooms]
        self.thing_at = {tile: it for it in self.things for tile in it.tiles}
        self.room_at = {tile: it for it in self.rooms for tile in it.tiles}
        standing = landmarks_of(hall, self.width, self.height, self.entrance[0]) if record.landmarks else ()
        taken = {self.entrance, *self.thing_at, *self.room_at}
        self.landmarks = [it for it in standing if all(self.contains(x) and x not in taken for x in it.tiles)]
        """The key of each is its shape. One gives way to whatever an update has put it on."""
        self.solid = {tile for it in self.landmarks for tile in it.tiles}
        self.finishes: dict[Tile, Finish] = {
            (int(key.split(",")[0]), int(key.split(",")[1])): finish
            for key, id in record.finishes.items()
            if (finish := content.find(Finish, id))
        }
        self.walls: dict[Edge, str] = {
            edge_between(*pair): "glass" if room.entry.habitat == "water" else "wall"
            for room in sorted(self.rooms, key=lambda it: it.entry.habitat != "water")
            for pair in room.border()
            if self.contains(pair[1])
        }
        for key, sort in record.walls.items():
            x, y, side = key.split(",")
            self.walls[int(x), int(y), side] = sort
        self._sight = sight_of(frozenset(it for it, sort in self.walls.items() if sort == "wall"))

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def is_water(self, tile: Tile) -> bool:
        return tile in self.room_at and self.room_at[tile].entry.habitat == "water"

    @cached_property
    def steps(self) -> dict[Tile, list[Tile]]:
        """For each free tile, those that one step leads to."""
        tiles = rectangle(0, 0, self.width, self.height)
        free = {it for it in tiles if it not in self.thing_at and not self.is_water(it)} - self.solid
        return {
            it: [to for to in around(it) if to in free and not self.wall_between(it, to)] for it in tiles if it in free
        }

    def wall_between(self, one: Tile, other: Tile) -> bool:
        return (one, other) in self._sight.blocked

    @cached_property
    def from_entrance(self) -> dict[Tile, int]:
        return self.distances([self.entrance])

    def distances(self, starts: Iterable[Tile]) -> dict[Tile, int]:
        steps = self.steps
        queue = [it for it in starts if it in steps]
        found = dict.fromkeys(queue, 0)
        for tile in queue:
            further = found[tile] + 1
            for other in steps[tile]:
                if other not in found:
                    found[other] = further
                    queue.append(other)
        return found

    def walk(self, start: Tile, distances: Mapping[Tile, int]) -> list[Tile]:
        """The tiles after `start` on a shortest way to where `distances` is 0."""
        path = []
        while distances[start]:
            start = min(self.steps[start], key=distances.__getitem__)
            path.append(start)
        return path

    def access_tiles(self, area: Area[Entry]) -> list[Tile]:
        """The reachable tiles from which it is seen or used. A fish is seen from any side of its tank."""
        if isinstance(area.entry, Room) and not self.is_water(area.tiles[0]):
            tiles: Iterable[Tile] = area.tiles
        else:
            seen: Area[Entry] = self.room_at[area.tiles[0]] if self.is_water(area.tiles[0]) else area
            tiles = (outside for inside, outside in seen.border() if not self.wall_between(inside, outside))
        return [it for it in tiles if it in self.from_entrance]

    def sees(self, start: Tile, end: Tile) -> bool:
        """Whether the straight line between two tiles crosses no wall."""
        return self._sight.sees(start, end)

    def reach(self, area: Area[Thing], far: int | None = None) -> frozenset[Tile]:
        """The tiles that a thing acts on."""
        own, cone = (area.entry.range, area.entry.cone) if isinstance(area.entry, Fixture) else (0, False)
        far = own if far is None else far
        key = self.width, self.height, area.x, area.y, area.width, area.height, area.turn, far, cone
        if key not in self._sight.reaches:
            self._sight.reaches[key] = self._reach(area, far, cone=cone)
        return self._sight.reaches[key]

    def _reach(self, area: Area[Thing], far: int, *, cone: bool) -> frozenset[Tile]:
        ahead_x, ahead_y = HEADINGS[area.turn]
        tiles = []
        for tile in rectangle(area.x - far, area.y - far, area.width + 2 * far, area.height + 2 * far):
            origin = area.nearest(tile)
            dx, dy = tile[0] - origin[0], tile[1] - origin[1]
            if cone and dx * ahead_x + dy * ahead_y < abs(dx * ahead_y + dy * ahead_x):
                continue
            if self.contains(tile) and dx * dx + dy * dy <= far * (far + 1) and self.sees(origin, tile):
                tiles.append(tile)
        return frozenset(tiles)
