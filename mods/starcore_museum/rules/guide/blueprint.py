"""Where each of a hall's own exhibits is to stand, worked out once from the content.

Aisles run up from the entrance and across every fourth row. Nothing is put on one, and all that people must reach
touches one. Here x counts from the entrance, which stays in the middle as the hall grows.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from starcore import Content

from ..floor.grid import HEADINGS, Area, Tile, landmarks_of, rectangle, thing_of
from ..floor.specs import Exhibit, ExhibitSet, Hall, Room, Thing

DEPTH = 3
"""The rows between two aisles. The two before the first are kept for rooms."""
APART, CLIMATES_APART = 3, 4
MOST_TRIES = 2000


def is_aisle(tile: Tile) -> bool:
    return tile[0] == 0 or tile[1] % (DEPTH + 1) == 2


def touches_aisle(area: Area[Thing | Room]) -> bool:
    return any(is_aisle(outside) for _, outside in area.border())


def gap(one: Area[Thing | Room], other: Area[Thing | Room]) -> int:
    """1 for neighbours."""
    across = max(one.x - other.x - other.width, other.x - one.x - one.width)
    return 1 + max(across, one.y - other.y - other.height, other.y - one.y - one.height)


def _floor_of(hall: Hall, width: int, height: int) -> set[Tile]:
    solid = {tile for it in landmarks_of(hall, width, height, width // 2) for tile in it.tiles}
    return {(x - width // 2, y) for x, y in rectangle(0, 0, width, height) if (x, y) not in solid}


class Blueprint:
    def __init__(self, content: Content, hall: Hall) -> None:
        self.spots: dict[Exhibit, list[Area[Thing]]] = {}
        """One for each copy that is to be shown."""
        self.homes: dict[Exhibit, Area[Room]] = {}
        self.vents: dict[Exhibit, Tile] = {}
        """Where what makes an exhibit's climate goes."""
        self.kept: set[Tile] = set()
        """Tiles that nothing else may take."""
        floors = [_floor_of(hall, it.width, it.height) for it in hall.sizes]
        self._floors = [it & floors[-1] for it in floors]
        self._placed: list[Area[Thing | Room]] = []
        self._tries = 0
        first = next((it.exhibits for it in content.entries(ExhibitSet) if it.hall is hall), ())
        own = [it for it in content.entries(Exhibit) if it.hall is hall]
        self._early = set(first)
        self._light([it for it in own if it.gives or it.takes])
        own.sort(key=lambda it: (it not in first, -math.prod(it.size)))
        for group in self._households([it for it in own if it.habitat]):
            self._house(group)
        for exhibit in (it for it in own if not it.habitat and it not in self.spots):
            self._stand(exhibit)

    def _free(self, area: Area[Thing | Room]) -> bool:
        tiles = area.tiles
        is_clear = all(it in self._floors[-1] and it not in self.kept and not is_aisle(it) for it in tiles)
        return is_clear and area.y >= DEPTH and touches_aisle(area)

    def _growths(self, area: Area[Thing | Room], exhibit: Exhibit) -> int:
        """How many more than is fitting the hall needs to hold it. The first set should need none."""
        needed = next(index for index, floor in enumerate(self._floors) if floor.issuperset(area.tiles))
        return max(0, needed - (0 if exhibit in self._early else 2))

    def _rank(self, area: Area[Thing | Room], exhibit: Exhibit, apart: int) -> tuple[float, ...]:
        nearest = min([apart, *(gap(area, it) for it in self._placed)])
        return self._growths(area, exhibit), -nearest, abs(area.x + (area.width - 1) / 2) + area.y

    def _stand(self, exhibit: Exhibit) -> None:
        areas = [it for tile in sorted(self._floors[-1]) if self._free(it := thing_of("", exhibit, *tile, 0))]
        if exhibit.climate:
            others = [self.spots[it][0] for it in self.vents if it.climate != exhibit.climate]
            areas = [it for it in areas if self._beside(it) and all(gap(it, x) >= CLIMATES_APART for x in others)]
        if areas:
            area = min(areas, key=lambda it: self._rank(it, exhibit, APART))
            self._take(exhibit, area)
            if exhibit.climate:
                self.vents[exhibit] = self._beside(area)[0]
                self.kept.add(self.vents[exhibit])

    def _beside(self, area: Area[Thing]) -> list[Tile]:
        free = (it for _, it in area.border() if it in self._floors[-1] and it not in self.kept and not is_aisle(it))
        return sorted(free, key=lambda it: (it[1], abs(it[0])))

    def _take(self, exhibit: Exhibit, area: Area[Thing]) -> None:
        self.spots.setdefault(exhibit, []).append(area)
        self._placed.append(area)
        self.kept.update(area.tiles)

    def _households(self, exhibits: Sequence[Exhibit]) -> list[list[Exhibit]]:
        def agree(one: Exhibit, other: Exhibit) -> bool:
            is_alike = (one.habitat, one.family, one in self._early) == (
                other.habitat,
                other.family,
                other in self._early,
            )
            return is_alike and one not in other.avoids and other not in one.avoids

        groups: list[list[Exhibit]] = []
        for exhibit in exhibits:
            group = next((it for it in groups if all(agree(exhibit, mate) for mate in it)), [])
            groups += [] if group else [group]
            group.append(exhibit)
        return groups

    def _house(self, group: Sequence[Exhibit]) -> None:
        room = group[0].habitat
        assert room
        tiles = max(sum(it.space for it in group), sum(1.5 * math.prod(it.size) * it.shoal for it in group))
        width = max(math.ceil(tiles / DEPTH), 1 + max(it.size[0] for it in group))
        areas = [it for tile in sorted(self._floors[-1]) if self._free(it := Area("", room, *tile, width, DEPTH))]
        if not areas:
            return
        home = min(areas, key=lambda it: self._rank(it, group[0], 2))
        walkway = set() if room.habitat == "water" else set(rectangle(home.x, home.y, width, 1))
        inside, mates = set(home.tiles) - walkway, list[Area[Thing]]()
        for exhibit in (it for it in group for _ in range(it.shoal)):
            rows = [home.y + 1] if walkway else range(home.y, home.y + DEPTH)
            places = (thing_of("", exhibit, x, y, 0) for x, y in product(range(home.x, home.x + width), rows))
            if fitting := [it for it in places if inside.issuperset(it.tiles)]:
                area = max(fitting, key=lambda it: (min([2, *(gap(it, x) for x in mates)]), it.y == home.y + 1))
                mates.append(area)
                inside -= set(area.tiles)
                self._take(exhibit, area)
                self.homes[exhibit] = home
        self._placed.append(home)
        self.kept.update(home.tiles)

    def _light(self, exhibits: Sequence[Exhibit]) -> None:
        chain = [it for it in exhibits if not it.takes][:1]
        for last in chain:
            chain += [it for it in exhibits if last.gives and it.takes == last.gives and it not in chain][:1]
        for tile in sorted(self._floors[0], key=lambda it: (it[1], it[0])) if chain else ():
            if self._free(area := thing_of("", chain[0], *tile, 1)) and self._lead(chain, area):
                return

    def _lead(self, chain: Sequence[Exhibit], area: Area[Thing], beam: Sequence[Tile] = ()) -> bool:
        """Puts the first of a chain there, if the rest can then be put in its light."""
        kept, self._tries = set(self.kept), self._tries + 1
        self.kept.update(area.tiles, beam)
        if len(chain) == 1 or any(self._lead(chain[1:], *it) for it in self._in_light(area, chain[1])):
            self._take(chain[0], area)
            return True
        self.kept = kept
        return False

    def _in_light(self, source: Area[Thing], exhibit: Exhibit) -> Iterator[tuple[Area[Thing], list[Tile]]]:
        (dx, dy), ray = HEADINGS[source.turn], list[Tile]()
        tile = source.tiles[0]
        while (tile := (tile[0] + dx, tile[1] + dy)) in source.tiles or (
            tile in self._floors[-1] and tile not in self.kept
        ):
            ray += [] if tile in source.tiles else [tile]
        for steps in sorted(range(len(ray)), key=lambda it: abs(it - 2.1)) if self._tries < MOST_TRIES else ():
            for turn, back, down in product([(source.turn + it) % 4 for it in (0, 3, 1)], range(2), range(2)):
                area = thing_of("", exhibit, ray[steps][0] - back, ray[steps][1] - down, turn)
                is_hit = ray[steps] in area.tiles and set(area.tiles).isdisjoint(ray[:steps])
                if is_hit and self._free(area) and not self._growths(area, exhibit):
                    yield area, ray[:steps]
