"""The heat maps that can be laid over a floor."""

from collections import defaultdict
from collections.abc import Mapping

from starcore import Game

from ...floor.grid import Tile
from ...floor.halls import Halls
from ...floor.specs import Hall
from ...people.staff import Staff
from ..hall_day import buzz_today
from .things import today_in

GLOW = 3
"""How far the buzz overlay spreads from an exhibit."""


def overlay(game: Game, hall: Hall, which: str) -> Mapping[Tile, float]:
    """`buzz`, `traffic` or `cover`, from 0 to 1. Tiles that are left out are 0."""
    floor = game.system(Halls).floor(hall)
    heat: dict[Tile, float] = defaultdict(float)
    if which == "buzz":
        for appraisal, buzz in zip(floor.appraisals, buzz_today(floor, game.record(hall)), strict=True):
            for tile in floor.grid.reach(appraisal.thing, GLOW):
                near = appraisal.thing.nearest(tile)
                heat[tile] += buzz / (1 + abs(near[0] - tile[0]) + abs(near[1] - tile[1]))
    elif which == "traffic":
        today = today_in(game, floor)
        for tour, count in today.attendance.groups if today and today.attendance.visitors else ():
            for tile in tour.route:
                heat[tile] += count
    elif which == "cover":
        for it in game.system(Staff).at_work():
            if it.hall is hall and it.role.job == "guard":
                heat.update(dict.fromkeys(floor.patrol(it.post, it.patrol)[0], 0.6))
        cameras = (tiles for it, tiles in floor.reaches.items() if it.entry.covers == "theft")
        return {**heat, **{tile: 1.0 for tiles in cameras for tile in tiles}}
    else:
        raise ValueError(f"there is no overlay `{which}`")
    most = max(heat.values(), default=0)
    return {tile: amount / most for tile, amount in heat.items() if amount}
