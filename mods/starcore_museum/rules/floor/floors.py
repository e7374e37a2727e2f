"""All that follows from a hall's layout. It is worked out on demand, and kept until the layout changes."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from starcore import Content, Entry

from .appraisal import Appraisal, Holding, appraise
from .grid import Area, Grid, Tile
from .specs import Exhibit, ExhibitSet, Fixture, Hall, Perk, Room
from .thriving import Beam, trace_light


class Floor:
    def __init__(
        self,
        content: Content,
        hall: Hall,
        grid: Grid,
        holdings: Mapping[Exhibit, Holding],
        perks: Mapping[str, Perk],
    ) -> None:
        self.hall, self.grid, self.holdings, self.perks = hall, grid, holdings, perks
        self.reaches = {it: grid.reach(it) for it in grid.fixtures if it.entry.range}
        lit, beams = trace_light(grid)
        self.beams: list[Beam] = beams
        self.appraisals: list[Appraisal] = appraise(grid, self.reaches, lit, holdings, perks)
        self.buzz = sum(it.buzz for it in self.appraisals)
        self.shown = sum(bool(it.viewpoints) for it in self.appraisals)
        self.thriving = {it.thing.entry for it in self.appraisals if it.thriving}
        self.sets = [it for it in content.entries(ExhibitSet) if it.hall is hall and self.thriving >= set(it.exhibits)]
        self.reachable = {it for it in grid.features if grid.access_tiles(it)}
        self.fixture_counts = Counter(it.entry for it in grid.fixtures)
        self.boxes = [it for it in grid.fixtures if it.entry.capacity]
        places: list[Area[Room | Fixture]] = [*grid.rooms, *grid.fixtures]
        self.services = [it for it in places if it.entry.serves and it in self.reachable]
        self.counters = [it for it in self.services if isinstance(it.entry, Room) and it.entry.staffed]
        """The services that need an assistant."""
        self.places: Counter[str] = Counter()
        for room in grid.rooms:
            if room.entry.provides is not None and room in self.reachable:
                self.places[room.entry.provides] += places_in(room)
        self.decaying = {
            care: [(it.thing.key, it.wear) for it in self.appraisals if it.wear and it.thing.entry.care == care]
            for care in ("cleanliness", "health")
        }
        self._ways: dict[Area[Entry], dict[Tile, int]] = {}
        self._patrols: dict[tuple[Tile, int], tuple[frozenset[Tile], frozenset[str]]] = {}

    @cached_property
    def decorated(self) -> set[Tile]:
        return {tile for it, tiles in self.reaches.items() if it.entry.buzz for tile in tiles}

    @cached_property
    def box_near(self) -> dict[Tile, Area[Fixture]]:
        """The box that a visitor on each tile gives to: the largest in range."""
        boxes = sorted((it for it in self.boxes if it in self.reachable), key=lambda it: it.entry.capacity)
        return {tile: box for box in boxes for tile in self.reaches.get(box, ())}

    def way_to(self, area: Area[Entry]) -> dict[Tile, int]:
        if area not in self._ways:
            self._ways[area] = self.grid.distances(self.grid.access_tiles(area))
        return self._ways[area]

    def post(self, tile: Tile) -> Tile:
        """A post that has been built over or cut off falls back to the entrance."""
        return tile if tile in self.grid.from_entrance else self.grid.entrance

    def patrol(self, post: Tile, steps: int) -> tuple[frozenset[Tile], frozenset[str]]:
        """The tiles that a guard walks, and the keys of the things beside them."""
        if (post, steps) not in self._patrols:
            tiles = frozenset(it for it, far in self.grid.distances([self.post(post)]).items() if far <= steps)
            things = (*self.boxes, *self.grid.exhibits)
            keys = frozenset(it.key for it in things if not tiles.isdisjoint(self.grid.access_tiles(it)))
            self._patrols[post, steps] = tiles, keys
        return self._patrols[post, steps]


def places_in(room: Area[Room]) -> int:
    return len(room.tiles) // room.entry.tiles_per_place
