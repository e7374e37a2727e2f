"""The curator's work on one floor: exhibits, boxes, comforts and decoration."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

from starcore.kit import to_float

from ..day.growth import Growth
from ..day.hall_day import HallDay, set_bonus
from ..day.stars import needs_of, next_star
from ..floor.floors import Floor
from ..floor.grid import Area, Tile, edge_between, rectangle, thing_of
from ..floor.placing import Placing, why_not_offered
from ..floor.specs import Exhibit, Finish, Fixture, Hall, Perk, Room, Thing
from .blueprint import DEPTH, Blueprint, is_aisle, touches_aisle
from .desk import HOUR, Desk, Errand

NEAR_ENOUGH, MOST_OF_A_SERVICE = 8, 3
PAYBACK = 72 * HOUR
CRAMPED = -0.06
Method = TypeVar("Method", bound=Callable[..., object])


def _within(area: Area[Thing], other: Area[Thing], far: int) -> bool:
    across = max(0, area.x - other.x - other.width + 1, other.x - area.x - area.width + 1)
    up = max(0, area.y - other.y - other.height + 1, other.y - area.y - area.height + 1)
    return across * across + up * up <= far * (far + 1)


def _for_each_layout(method: Method) -> Method:
    """Keeps what a method of `Furnisher` returns, until its floor changes."""

    @wraps(method)
    def kept(self: "Furnisher", *arguments: object, **options: object) -> object:
        known, key = self.known(), (method, arguments, *options.items())
        if key not in known:
            known[key] = method(self, *arguments, **options)
        return known[key]

    return cast(Method, kept)


class Furnisher:
    def __init__(self, desk: Desk, hall: Hall) -> None:
        self._desk, self._game, self.hall = desk, desk.game, hall
        self._plan = Blueprint(desk.game.content, hall)
        self._idle_boxes: set[tuple[Thing, int, int]] = set()
        """Where a box was sold for want of gifts, so that it is not built there again."""
        self._known: tuple[Floor | None, dict[object, Any]] = None, {}

    @property
    def _floor(self) -> Floor:
        return self._desk.halls.floor(self.hall)

    def known(self) -> dict[object, Any]:
        if self._known[0] is not (floor := self._floor):
            self._known = floor, {}
        return self._known[1]

    def _today(self) -> HallDay:
        return self._desk.today()[self._floor]

    def _at(self, x: int, y: int) -> str:
        """From the blueprint's coordinates to a command's."""
        return f"{x + self._floor.grid.entrance[0]} {y}"

    def _price(self, fixture: Fixture) -> float:
        return self._desk.price(fixture.cost, self._game.system(Placing).markup(fixture))

    def _wares(self, does: Callable[[Fixture], object]) -> list[Fixture]:
        wares = (it for it in self._game.content.entries(Fixture) if it.cost is not None and does(it))
        return [it for it in wares if not why_not_offered(self._game, it)]

    def _build(self, area: Area[Thing]) -> Errand:
        verb = "build" if isinstance(area.entry, Fixture) else "show"
        return area.entry, f"museum_{verb} {self.hall.id} {area.entry.id} {area.x} {area.y} {area.turn}"

    @_for_each_layout
    def _free_tiles(self, *, indoors: bool = False) -> set[Tile]:
        """`indoors` adds those in parlours, apart from the row that people walk along."""
        grid, plan = self._floor.grid, self._plan
        middle = grid.entrance[0]
        doors = [(x, y, side) for (x, y, side), sort in grid.walls.items() if sort == "door"]
        free = {it for it in grid.steps if it not in grid.room_at and (it[0] - middle, it[1]) not in plan.kept}
        if indoors:
            spots = {(x + middle, y) for areas in plan.spots.values() for it in areas for x, y in it.tiles}
            rooms = (it for it in grid.rooms if it.entry.habitat == "room")
            free |= {it for room in rooms for it in room.tiles if it[1] > room.y and it in grid.steps} - spots
        free -= {it for x, y, side in doors for it in ((x, y), (x - (side == "west"), y - (side == "south")))}
        return {it for it in free if not is_aisle((it[0] - middle, it[1]))}

    def _by_aisle(self, area: Area[Thing | Room]) -> bool:
        grid = self._floor.grid
        return any(it in grid.from_entrance and is_aisle((it[0] - grid.entrance[0], it[1])) for _, it in area.border())

    @_for_each_layout
    def _places(self, entry: Thing, *, reached: bool) -> list[Area[Thing]]:
        free, room_at = self._free_tiles(indoors=True), self._floor.grid.room_at
        areas = (thing_of("", entry, *tile, 0) for tile in sorted(free) if tile[1] >= DEPTH)
        areas = (it for it in areas if free.issuperset(it.tiles) and len({room_at.get(x) for x in it.tiles}) == 1)
        return [it for it in areas if not reached or self._is_reached(it)]

    def _is_reached(self, area: Area[Thing]) -> bool:
        room = self._floor.grid.room_at.get(area.tiles[0])
        return area.y == room.y + 1 if room else self._by_aisle(area)

    def _acts_on(self, area: Area[Thing], other: Area[Thing], far: int) -> bool:
        return _within(area, other, far) and self._floor.grid.sees(area.tiles[0], other.nearest(area.tiles[0]))

    @_for_each_layout
    def _room_places(self, room: Room, width: int) -> list[Area[Room]]:
        """Rooms go along the front and the back, two rows deep."""
        free = self._free_tiles()
        areas = (Area("", room, *at, width, 2) for at in sorted(free) if not 2 < at[1] < 6)
        return [it for it in areas if free.issuperset(it.tiles) and self._by_aisle(it)]

    def room_near(self, room: Room, tile: Tile, far: float = math.inf) -> Iterator[Errand]:
        width = max(2, math.ceil(room.least / 2)) + (room.provides == "rest")
        fitting = [it for it in self._room_places(room, width) if math.dist(it.nearest(tile), tile) <= far]
        if fitting and self._desk.can_spare(self._desk.price(room.cost, 2 * width), 8):
            area = min(fitting, key=lambda it: (it.y, math.dist(it.nearest(tile), tile)))
            yield room, f"museum_room {self.hall.id} {room.id} {area.x} {area.y} {width} 2"

    def show(self) -> Iterator[Errand]:
        grid, store, hall = self._floor.grid, self._desk.store, self.hall.id
        middle = grid.entrance[0]
        for exhibit, spots in self._plan.spots.items():
            home, best = self._plan.homes.get(exhibit), store.best_quality(exhibit)
            for spot in spots if best else ():
                if (there := grid.thing_at.get((spot.x + middle, spot.y))) and there.entry is exhibit:
                    if there.quality < best:
                        yield exhibit, f"museum_remove {hall} {there.x} {there.y}"
                    continue
                if home and (home.x + middle, home.y) not in grid.room_at:
                    yield (
                        home.entry,
                        f"museum_room {hall} {home.entry.id} {self._at(home.x, home.y)} {home.width} {home.height}",
                    )
                yield exhibit, f"museum_show {hall} {exhibit.id} {self._at(spot.x, spot.y)} {spot.turn}"
                yield from self._expand()
        for it in self._floor.appraisals:
            entry = it.thing.entry
            if it.unmet_need and entry in self._plan.vents:
                for ware in self._wares(lambda ware: ware.climate == entry.climate)[:1]:  # noqa: B023
                    yield ware, f"museum_build {hall} {ware.id} {self._at(*self._plan.vents[entry])}"
                    yield from self._expand()
        yield from self._open_doors()

    @_for_each_layout
    def _open_doors(self) -> list[Errand]:
        """A room comes with a door, but not always onto an aisle."""
        grid, errands = self._floor.grid, list[Errand]()
        for room in (it for it in grid.rooms if it.entry.habitat != "water"):
            ways = [
                it for it in room.border() if it[1] in grid.steps and is_aisle((it[1][0] - grid.entrance[0], it[1][1]))
            ]
            edges = [edge_between(*it) for it in ways]
            if edges and all(grid.walls.get(it) != "door" for it in edges):
                errands.append((room.entry, f"museum_door {self.hall.id} {' '.join(map(str, edges[0]))}"))
        return errands

    def _expand(self, hours: float = math.inf) -> Iterator[Errand]:
        growth = self._game.system(Growth).next_size(self.hall)
        if growth and (hours == math.inf or self._desk.can_spare(self._desk.price(growth[1]), hours)):
            yield self.hall, f"museum_expand {self.hall.id}"

    def collect(self) -> Iterator[Errand]:
        """A box by each exhibit, and a larger one where one overflows."""
        floor, today = self._floor, self._today()
        boxes = [it for it in self._wares(lambda it: it.capacity) if self._desk.can_spare(self._price(it), 2)]
        boxes.sort(key=lambda it: -it.capacity)
        tours = [tour for tour, _ in today.attendance.groups]
        for tile in dict.fromkeys(it.route[at] for it in tours for at, action, _, _ in it.stops if action == "look"):
            there = floor.box_near.get(tile)
            if not there or today.given.get(there.key, 0) > there.entry.capacity:
                for box in (it for it in boxes if not there or it.capacity > there.entry.capacity):
                    here = Area("", box, *tile, 1, 1)
                    places = [it for it in self._places(box, reached=True) if self._acts_on(it, here, box.range)]
                    places = [it for it in places if (box, it.x, it.y) not in self._idle_boxes]
                    if places:
                        yield self._build(min(places, key=lambda it: math.dist(it.nearest(tile), tile)))
        largest = max((it.entry.capacity for it in floor.boxes), default=0)
        for it in floor.boxes if tours else ():
            if it.key not in today.given and it.entry.capacity < largest:
                self._idle_boxes.add((it.entry, it.x, it.y))
                yield it.entry, f"museum_remove {self.hall.id} {it.x} {it.y}"

    def comfort(self) -> Iterator[Errand]:
        """What visitors say that they miss, a shop, a carpet, and room to move."""
        floor, today, entries = self._floor, self._today(), self._game.content.entries
        served: list[str] = [need for it in floor.services for need in it.entry.serves]
        tours = [tour for tour, _ in today.attendance.groups]
        missed = [(felt[3:], it.route[at]) for it in tours for at, _, _, felt in it.stops if felt and felt[:3] == "no_"]
        missed += [(it, floor.grid.entrance) for it in ("toilet", "refreshment", "gifts") if tours and it not in served]
        for need, tile in dict.fromkeys(it for it in missed if served.count(it[0]) < MOST_OF_A_SERVICE):
            for room in (it for it in entries(Room) if need in it.serves[:1] and not why_not_offered(self._game, it)):
                if not (room.staffed and need in served):
                    yield from self.room_near(room, tile, NEAR_ENOUGH)
            for ware in self._wares(lambda it: need in it.serves):  # noqa: B023
                places = self._places(ware, reached=True)
                if places and self._desk.can_spare(self._price(ware), 4):
                    yield self._build(min(places, key=lambda it: math.dist(it.tiles[0], tile)))
        carpet, (x, _) = max(entries(Finish), key=lambda it: it.comfort), floor.grid.entrance
        runner = [it for it in rectangle(x, 0, 1, floor.grid.height) if it in floor.grid.steps]
        if (
            carpet.comfort
            and runner[-1] not in floor.grid.finishes
            and self._desk.can_spare(self._desk.price(carpet.cost, len(runner)), 1)
        ):
            yield carpet, f"museum_finish {self.hall.id} {carpet.id} {x} 0 1 {runner[-1][1] + 1}"
        if today.attendance.welcome.crowd <= CRAMPED or not self._places_left():
            yield from self._expand(24 if "happiness" in self._lacks() else 12)

    def _places_left(self) -> bool:
        return len(self._free_tiles()) > self._floor.grid.width

    def _lacks(self) -> list[str]:
        """What stands between the hall and its next star, once it has the sets."""
        floor = self._floor
        star = next_star(self._game, floor)
        lacks = [it.name for it in needs_of(star, floor, self._today()) if not it.met] if star else []
        return [] if "sets" in lacks else lacks

    def enrich(self) -> Iterator[Errand]:
        """Exhibits that belong to no hall, modules, screens and cover."""
        floor, game, store = self._floor, self._game, self._desk.store
        shown = {it.entry for it in floor.grid.exhibits}
        for exhibit in game.content.entries(Exhibit):
            if not exhibit.hall and exhibit not in shown and store.stored(exhibit):
                places = [it for it in self._places(exhibit, reached=True) if it.tiles[0] not in floor.grid.room_at]
                if places:
                    yield self._build(min(places, key=lambda it: abs(it.x - floor.grid.entrance[0]) + it.y))
        perks = sorted(
            (it for it in game.content.entries(Perk) if store.stock(it)), key=lambda it: -it.buzz * it.donation
        )
        for it in sorted(floor.appraisals, key=lambda it: -it.buzz) if perks else ():
            if it.thing.key not in floor.perks:
                yield perks[0], f"museum_fit {self.hall.id} {it.thing.x} {it.thing.y} {perks[0].id}"
        for ware in self._wares(lambda it: it.informs or (it.covers and not it.cone)):
            if self._desk.can_spare(self._price(ware), 6 if ware.informs and "reviews" in self._lacks() else 1):
                served = self._served_by(ware)
                bare = [it for it in floor.grid.exhibits if served.isdisjoint(it.tiles)]
                count, area = self._best_place(ware, tuple((it, 1.0) for it in bare))
                if area and count >= (1 if ware.informs and "reviews" in self._lacks() else 2):
                    yield self._build(area)

    @_for_each_layout
    def _served_by(self, ware: Fixture) -> set[Tile]:
        return {tile for it, tiles in self._floor.reaches.items() if it.entry is ware for tile in tiles}

    @_for_each_layout
    def _best_place(
        self, ware: Fixture, gains: Sequence[tuple[Area[Thing], float]]
    ) -> tuple[float, Area[Thing] | None]:
        """Of equal places it takes one away from the aisles, where it is in nobody's way."""
        scored = [
            (sum([gain for it, gain in gains if self._acts_on(area, it, ware.range)]), area)
            for area in (self._places(ware, reached=False) if gains else ())
        ]
        middle, most = self._floor.grid.entrance[0], max((gain for gain, _ in scored), default=0.0)

        def is_aside(area: Area[Thing]) -> bool:
            return not touches_aisle(Area("", ware, area.x - middle, area.y, area.width, area.height))

        return most, max((area for gain, area in scored if gain == most), key=is_aside, default=None)

    def decorate(self) -> Iterator[Errand]:
        """The most buzz for the money, if it pays for itself soon or a star waits for it."""
        floor, today = self._floor, self._today()
        giving = sum(map(to_float, today.given.values())) * (1 + set_bonus(floor))
        worth = PAYBACK * giving / max(1.0, floor.buzz)
        hours, choices = 12 if "buzz" in self._lacks() else 0, []
        for ware in self._wares(lambda it: it.buzz):
            price, served = self._price(ware), self._served_by(ware)
            gains = [
                (it, ware.buzz + sum(task.buzz for task in it.entry.tasks if task.near is ware))
                for it in floor.grid.exhibits
                if served.isdisjoint(it.tiles)
            ]
            is_urgent = self._desk.can_spare(price, hours)
            if self._desk.can_spare(price, 12) and (is_urgent or price <= worth * sum(gain for _, gain in gains)):
                gain, area = self._best_place(ware, tuple(gains))
                # Each takes floor from the crowd, so one that adds little is left out.
                if area and gain >= floor.buzz / (200 if is_urgent else 60) and (is_urgent or price <= worth * gain):
                    choices.append((price / gain, area))
        if choices:
            yield self._build(min(choices, key=lambda it: it[0])[1])
