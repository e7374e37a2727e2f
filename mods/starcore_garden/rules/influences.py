"""What the surroundings do to a plant. Seasons, weather, soils and neighbours all say it in one way."""

from collections.abc import Iterable
from typing import NamedTuple

from starcore import Number
from starcore.kit import multiply, to_float

from .almanac import Spell, suits
from .spec import Influencer, InfluenceRule, Plant


class Influence(NamedTuple):
    source: Influencer
    speed: float
    harvest: float
    wakes: bool


class Conditions(NamedTuple):
    """How one plant fares in one place and spell."""

    dormant: bool
    influences: tuple[Influence, ...]

    @property
    def speed(self) -> float:
        return 0.0 if self.dormant else to_float(_product(it.speed for it in self.influences))

    @property
    def harvest(self) -> Number:
        return _product(it.harvest for it in self.influences)


def _product(factors: Iterable[Number]) -> Number:
    product: Number = 1
    for factor in factors:
        product = multiply(product, factor)
    return product


def conditions_for(plant: Plant, spell: Spell, surroundings: Iterable[Influencer]) -> Conditions:
    """`surroundings` are its soil, its neighbours and the ornaments."""
    influences = influences_on(plant, (spell.season, spell.weather, *surroundings))
    return Conditions(not suits(spell.season, plant) and not any(it.wakes for it in influences), influences)


def influences_on(plant: Plant, sources: Iterable[Influencer]) -> tuple[Influence, ...]:
    return tuple(
        Influence(source, 1 if plant.steady else rule.speed, rule.harvest, rule.wakes)
        for source in sources
        for rule in source.influences
        if _applies_to(rule, plant)
    )


def _applies_to(rule: InfluenceRule, plant: Plant) -> bool:
    speed_alone = rule.harvest == 1 and not rule.wakes
    return plant.tagged(rule.tags) and not (plant.steady and speed_alone)
