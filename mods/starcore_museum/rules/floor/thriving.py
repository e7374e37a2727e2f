"""What an exhibit needs in order to thrive: a climate, light, a shoal, its family or space."""

from collections.abc import Sequence

from starcore import Text

from ..common.words import say
from .grid import HEADINGS, Area, Grid, Tile, is_exhibit
from .specs import Exhibit, Fixture, Thing

Beam = tuple[tuple[Tile, ...], str]


def trace_light(grid: Grid) -> tuple[set[Area[Exhibit]], list[Beam]]:
    """The anomalies that are lit, and the beams between them."""
    lit = [it for it in grid.exhibits if it.entry.gives is not None and it.entry.takes is None]
    beams: list[Beam] = []
    for source in lit:
        if source.entry.gives is not None:
            path, hit = _shine(grid, source)
            beams.append((path, source.entry.gives))
            if hit and is_exhibit(hit) and hit not in lit and hit.entry.takes == source.entry.gives:
                lit.append(hit)
    return set(lit), beams


def _shine(grid: Grid, source: Area[Exhibit]) -> tuple[tuple[Tile, ...], Area[Thing] | None]:
    """Light leaves along the bottom row or the left column of its source."""
    path, turn, mirrors = [source.tiles[0]], source.turn, []
    while True:
        here = path[-1]
        tile = here[0] + HEADINGS[turn][0], here[1] + HEADINGS[turn][1]
        if not grid.contains(tile) or tile in grid.solid or grid.wall_between(here, tile):
            return tuple(path), None
        path.append(tile)
        thing = grid.thing_at.get(tile)
        if thing and isinstance(thing.entry, Fixture) and thing.entry.mirror and thing not in mirrors:
            mirrors.append(thing)
            turn = thing.turn
        elif thing and (thing is not source or mirrors):
            return tuple(path), thing


def unmet_need(
    grid: Grid, exhibit: Area[Exhibit], near: Sequence[Area[Fixture]], lit: set[Area[Exhibit]]
) -> Text | None:
    """What it lacks in its surroundings, if anything. `near` are the fixtures that reach it."""
    entry = exhibit.entry
    if entry.climate is not None:
        climates = {it.entry.climate for it in near if it.entry.climate is not None}
        if climates != {entry.climate}:
            key = "mixed_climate" if entry.climate in climates else "wants_climate"
            return say(key, climate=say(f"climate_{entry.climate}"))
    if entry.takes is not None and exhibit not in lit:
        return say("wants_light", color=say(f"light_{entry.takes}"))
    room = grid.room_at.get(exhibit.tiles[0])
    mates = [it.entry for it in grid.exhibits if grid.room_at.get(it.tiles[0]) is room]
    if mates.count(entry) < entry.shoal:
        return say("wants_shoal", have=mates.count(entry), need=entry.shoal)
    if entry.family is not None and any(it.family not in (None, entry.family) for it in mates):
        return say("wants_family")
    if room and entry.space and (space := sum(it.space for it in mates)) > len(room.tiles):
        return say("wants_space", have=len(room.tiles), need=space)
    return None
