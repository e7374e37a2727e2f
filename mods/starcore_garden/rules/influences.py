"""What the surroundings do to a plant. Seasons, weather, soils and neighbours all say it in one way."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from starcore import Entry

from .almanac import Spell, suits


class Influence(NamedTuple):
    source: Entry
    speed: float
    harvest: float
    wakes: bool


class Conditions(NamedTuple):
    """How one plant fares in one place and spell."""

    dormant: bool
    influences: tuple[Influence, ...]

    @property
    def speed(self) -> float:
        return 0.0 if self.dormant else math.prod(it.speed for it in self.influences)

    @property
    def harvest(self) -> float:
        return math.prod(it.harvest for it in self.influences)


def conditions_for(plant: Entry, spell: Spell, surroundings: Iterable[Entry]) -> Conditions:
    """`surroundings` are its soil and its neighbours."""
    influences = influences_on(plant, (spell.season, spell.weather, *surroundings))
    return Conditions(not suits(spell.season, plant) and not any(it.wakes for it in influences), influences)


def influences_on(plant: Entry, sources: Iterable[Entry]) -> tuple[Influence, ...]:
    return tuple(
        Influence(source, 1 if plant["steady"] else table["speed"], table["harvest"], table["wakes"])
        for source in sources
        for table in source["influences"]
        if _applies_to(table, plant)
    )


def _applies_to(table: Mapping[str, Any], plant: Entry) -> bool:
    speed_alone = table["harvest"] == 1 and not table["wakes"]
    return plant.tagged(table.get("tags")) and not (plant["steady"] and speed_alone)
