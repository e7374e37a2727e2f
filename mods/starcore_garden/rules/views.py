"""What a client shows of the greenhouse: frozen snapshots, made by `survey`. Times are seconds from now."""

from collections.abc import Mapping
from itertools import islice, pairwise
from typing import Literal

from starcore import Game, Number
from starcore.kit import Frozen
from starcore.views import Resource

from .almanac import Almanac, suits
from .bed import Bed, ornaments_out
from .gardening import Gardening
from .growth import Growth
from .influences import Conditions, conditions_for
from .orders import Orders, wanted
from .ornaments import Ornaments, hangs
from .plots import Plots
from .seeds import SeedBox
from .spec import Cross, Order, Ornament, Plant, Plot, Season, Soil, Weather

State = Literal["locked", "empty", "crossing", "growing", "turning", "dormant", "ripe"]
"""A plant that is `turning` still grows, but the change of season will put it to sleep before it is ripe."""
_SPELLS_AHEAD = 200


class Outlook(Frozen):
    """What lies ahead of a plant if its neighbours stay. A time is None if it does not come before it is ripe."""

    conditions: Conditions
    produce: Mapping[Resource, Number]
    ripe_in: float | None = None
    sleeps_in: float | None = None
    wakes_in: float | None = None


class PlotView(Frozen):
    entry: Plot
    number: int
    state: State
    soil: Soil
    condition: int
    care_bonus: Number
    neighbours: tuple[int, ...]
    plant: Plant | None
    stage: int
    share: float
    """How far its plant, or its cross, has come."""
    fresh: bool
    """It has reached a stage that the player has not looked at."""
    spared: bool
    self_sown: bool
    outlook: Outlook | None
    cross: Cross | None
    sprouts_in: float | None
    """None while its cross waits for a season or a weather."""


class SpeciesView(Frozen):
    entry: Plant
    discovered: bool
    seeds: Number | None
    """None if they never run out."""
    in_season: bool
    harvested: int
    crosses: tuple[Cross, ...]
    """Those that lead to it, and are no secret."""


class SkyView(Frozen):
    season: Season
    next_season: Season
    season_left: float
    weather: Weather
    forecast: tuple[tuple[Weather, float], ...]
    """The next spells of weather, each with the time until it begins."""


class WantView(Frozen):
    plant: Plant
    count: int
    gathered: int
    sown: int


class OrderView(Frozen):
    entry: Order
    wants: tuple[WantView, ...]
    ready: bool


class GardenView(Frozen):
    sky: SkyView
    plots: tuple[PlotView, ...]
    """Those that are open or for sale."""
    species: tuple[SpeciesView, ...]
    orders: tuple[OrderView, ...]
    stands: Mapping[int, Ornament | None]
    hanging: tuple[Ornament, ...]


def survey(game: Game) -> GardenView:
    shown = [bed for bed in game.system(Plots).beds if bed.is_open or game.holds(bed.entry.unlock)]
    species = [_species(game, plant) for plant in game.content.entries(Plant)]
    return GardenView(
        _sky(game.system(Almanac)),
        tuple(_plot(game, bed) for bed in shown),
        tuple(species),
        tuple(_order(game, order) for order in game.system(Orders).board()),
        game.system(Ornaments).stands(),
        tuple(filter(hangs, ornaments_out(game))),
    )


def outlook_if_sown(game: Game, plant: Plant, number: int) -> Outlook:
    bed = game.system(Plots).beds[number - 1]
    return _outlook(game, bed, plant, Growth(plant.id, game.duration(plant.ripens)))


def _sky(almanac: Almanac) -> SkyView:
    now, spells = almanac.now, list(islice(almanac.forecast(), 5))
    spell = spells[0]
    next_season = next(it.season for it in almanac.forecast() if it.ends > spell.season_ends)
    forecast = tuple((later.weather, earlier.ends - now) for earlier, later in pairwise(spells))
    return SkyView(spell.season, next_season, spell.season_ends - now, spell.weather, forecast)


def _species(game: Game, plant: Plant) -> SpeciesView:
    box = game.system(SeedBox)
    return SpeciesView(
        plant,
        box.discovered(plant),
        None if plant.free else box.seeds(plant),
        suits(game.system(Almanac).spell.season, plant),
        box.harvested(plant),
        tuple(cross for cross in game.content.entries(Cross) if cross.child is plant and box.knows(cross)),
    )


def _order(game: Game, order: Order) -> OrderView:
    orders, sown = game.system(Orders), [bed.plant for bed in game.system(Plots).beds]
    missing = orders.missing(order)
    wants = (WantView(it, count, count - missing[it], sown.count(it)) for it, count in wanted(order).items())
    return OrderView(order, tuple(wants), orders.is_ready(order))


def _plot(game: Game, bed: Bed) -> PlotView:
    almanac, gardening = game.system(Almanac), game.system(Gardening)
    now, plant, growth, crossing = almanac.now, bed.plant, bed.growth, bed.crossing
    outlook = _outlook(game, bed, plant, growth) if plant and growth else None
    under_way = growth or crossing
    return PlotView(
        entry=bed.entry,
        number=bed.number,
        state=_state(bed, outlook, almanac.spell.season_ends - now),
        soil=bed.soil,
        condition=bed.record.condition,
        care_bonus=gardening.care_bonus(bed),
        neighbours=tuple(it.number for it in bed.neighbours),
        plant=plant,
        stage=bed.stage_at(now),
        share=under_way.share_at(now) if under_way else 0.0,
        fresh=bed.stage_at(now) > bed.record.seen_stage,
        spared=gardening.is_needed_for_cross(bed),
        self_sown=bed.record.self_sown,
        outlook=outlook,
        cross=bed.cross,
        sprouts_in=crossing.ends - now if crossing and crossing.ends is not None else None,
    )


def _state(bed: Bed, outlook: Outlook | None, season_left: float) -> State:
    if not bed.is_open:
        return "locked"
    if outlook is None:
        return "crossing" if bed.crossing else "empty"
    if bed.is_ripe or bed.is_dormant:
        return "ripe" if bed.is_ripe else "dormant"
    return "turning" if outlook.sleeps_in is not None and outlook.sleeps_in <= season_left else "growing"


def _outlook(game: Game, bed: Bed, plant: Plant, growth: Growth) -> Outlook:
    """Walks the plant through the forecast, by the same rule that will grow it."""
    almanac, gardening, surroundings = game.system(Almanac), game.system(Gardening), bed.surroundings
    present = conditions = conditions_for(plant, almanac.spell, surroundings)
    if growth.finished:
        return Outlook(present, gardening.produce(bed, plant, bed.record.bounty))
    now = start = almanac.now
    ripe_in = sleeps_in = wakes_in = None
    for spell in islice(almanac.forecast(), _SPELLS_AHEAD):
        conditions = conditions_for(plant, spell, surroundings)
        if conditions.dormant and not present.dormant and sleeps_in is None:
            sleeps_in = start - now
        if present.dormant and not conditions.dormant and wakes_in is None:
            wakes_in = start - now
        growth = growth.at_speed(conditions.speed, start)
        if growth.ends is not None and growth.ends <= spell.ends:
            ripe_in = growth.ends - now
            break
        start = spell.ends
    return Outlook(present, gardening.produce(bed, plant, conditions.harvest), ripe_in, sleeps_in, wakes_in)
