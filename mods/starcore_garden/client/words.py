"""Puts plants, influences and forecasts in words, from the rules themselves."""

from collections.abc import Iterable, Mapping

from starcore import Number, joined
from starcore.views import Resource
from starcore_arcade.toolkit import Color, Span, theme

from ..rules.influences import Influence
from ..rules.spec import Cross, Influencer, Ornament, Plant
from ..rules.views import Outlook, PlotView, State
from .visit import Visit

Fact = tuple[str, str | Span]
STATE_COLORS: Mapping[State, Color] = {
    "locked": theme.MUTED,
    "empty": theme.SECONDARY,
    "crossing": theme.FUCHSIA,
    "growing": theme.EMERALD,
    "turning": theme.CYAN,
    "dormant": theme.SECONDARY,
    "ripe": theme.AMBER,
}


def families(visit: Visit, tags: Iterable[str]) -> str:
    """A tag that another pack brings is shown as it is written."""
    phrases = visit.game.content.phrases
    return visit.client.say(joined(visit.say(f"tag_{it}") if f"garden.tag_{it}" in phrases else it for it in tags))


def seasons(visit: Visit, entry: Plant | Cross) -> str:
    return visit.client.say(joined(entry.seasons)) if entry.seasons else visit.say("all_year")


def produce(visit: Visit, amounts: Mapping[Resource, Number]) -> str:
    say = visit.client.voice.say
    return "  ".join(f"{it.emoji or say(it)} {say(amount)}" for it, amount in amounts.items())


def effect(visit: Visit, influence: Influence) -> Span:
    factors = {"speed": influence.speed, "yield": influence.harvest}
    shares = {key: visit.client.voice.formatted(it - 1, "percent", signed=True) for key, it in factors.items()}
    parts = [visit.say(f"effect_{key}", share=shares[key]) for key, it in factors.items() if it != 1]
    helps = influence.wakes or influence.speed * influence.harvest >= 1
    return Span(
        " · ".join(parts + [visit.say("effect_wakes")] * influence.wakes), theme.EMERALD if helps else theme.ROSE
    )


def influences_of(visit: Visit, source: Influencer) -> list[Fact]:
    """Whom an entry reaches, and what it does to them."""
    return [
        (
            families(visit, rule.tags) if rule.tags else visit.say("all_plants"),
            effect(visit, Influence(source, rule.speed, rule.harvest, rule.wakes)),
        )
        for rule in source.influences
    ]


def outlook_facts(visit: Visit, outlook: Outlook) -> list[Fact]:
    times = (
        ("wakes_in", outlook.wakes_in, theme.TEXT),
        ("sleeps_in", outlook.sleeps_in, theme.CYAN),
        ("ripe_in", outlook.ripe_in, theme.TEXT),
    )
    facts: list[Fact] = [(visit.say(key), Span(visit.time(it), color)) for key, it, color in times if it is not None]
    return [*facts, (visit.say("will_give"), produce(visit, outlook.produce))]


def influence_facts(visit: Visit, outlook: Outlook) -> list[Fact]:
    return [(visit.client.say(it.source), effect(visit, it)) for it in outlook.conditions.influences]


def recipe(visit: Visit, cross: Cross) -> str:
    needs = (joined(cross.seasons), joined(cross.weather), cross.soil)
    return " · ".join(filter(None, [" × ".join(map(visit.name, cross.parents)), *map(visit.client.say, needs)]))


def cross_facts(visit: Visit, plot: PlotView) -> list[Fact]:
    if not plot.cross:
        return []
    if plot.sprouts_in is None:
        wait = visit.say("waits_for_weather" if plot.cross.weather else "waits_for_season")
    else:
        wait = visit.time(plot.sprouts_in)
    return [(recipe(visit, plot.cross), visit.name(plot.cross.child)), (visit.say("sprouts_in"), wait)]


def plant_facts(visit: Visit, plant: Plant) -> list[Fact]:
    gives = {it: visit.game.evaluate(amount) for it, amount in plant.harvest.items()}
    return [
        (visit.say("takes"), visit.time(visit.game.duration(plant.ripens))),
        (visit.say("seasons"), seasons(visit, plant)),
        (visit.say("family"), families(visit, plant.tags) or "—"),
        (visit.say("will_give"), produce(visit, gives)),
        *((visit.say("beside_it", whom=whom), what) for whom, what in influences_of(visit, plant)),
    ]


def ornament_facts(visit: Visit, ornament: Ornament) -> list[Fact | str]:
    return [*influences_of(visit, ornament), *map(visit.client.say, visit.game.effects(ornament))]
