"""The preview of a dig, and a team to suggest for it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from starcore import Game, Quantity, Text, joined
from starcore.kit import Frozen

from ...common.views import Check, Offer, offer
from ...common.words import say
from ...floor.specs import Exhibit, Kit
from ...floor.store import Store
from ...people.staff import Staff
from ..odds import LARGEST_TEAM, DigOdds, team_checks, why_unfit
from ..specs import DigCard, Effect, Means, Mode, Shuttle, Site
from ..workshop import product_of

SHORTLIST = 6


class CardOdds(Frozen):
    """`note` says what brings it on or wards it off."""

    entry: DigCard
    chance: float
    good: bool
    effect: Text
    note: Text


class DigPreview(Frozen):
    checks: tuple[Check, ...]
    seconds: float
    """Before any card."""
    finds: tuple[tuple[Exhibit, float], ...]
    """The chance of bringing home at least one of each exhibit."""
    second_find: float
    qualities: tuple[tuple[int, float], ...]
    gains: tuple[Text, ...]
    """What is certain: materials, plans, healing, a skill, a rescue."""
    cards: tuple[CardOdds, ...]
    shuttle: Shuttle | None
    leave: Offer


def suggested_team(game: Game, site: Site) -> tuple[int, ...]:
    """The smallest free team that qualifies. It prefers experts, since the floor needs the others."""
    wanted = site.team
    free = [it for it in game.system(Staff).members() if not why_unfit(site, it)]
    free.sort(key=lambda it: -it.level)
    needed = [it for role in wanted.roles for it in [x for x in free if x.role is role][:2]]
    needed += [it for skill in wanted.skills for it in [x for x in free if skill in x.skills][:2]]
    if not all(met for _, met in team_checks(site, free)[1:]):
        return ()
    experts = [it for it in free if it.role.job == "expert"]
    shortlist = dict.fromkeys([*needed, *experts[:SHORTLIST], *free[:SHORTLIST]])
    for size in range(wanted.size, LARGEST_TEAM + 1):
        for team in combinations(shortlist, size):
            if all(met for _, met in team_checks(site, team)):
                return tuple(sorted(it.number for it in team))
    return ()


def dig_preview(game: Game, site: Site, mode: Mode, kit: Kit | None, team: Sequence[int], trips: int = 1) -> DigPreview:
    members = [it for number in dict.fromkeys(team) if (it := game.system(Staff).find(str(number)))]
    odds = DigOdds(game, site, mode, kit, members)
    numbers = ",".join(str(it.number) for it in members) or "-"
    numbers += f" {trips}" if trips != 1 else ""
    return DigPreview(
        checks=tuple(Check(*it) for it in odds.checks(game.system(Store))),
        seconds=odds.seconds,
        finds=tuple((it, odds.chance_of(it)) for it in odds.shares),
        second_find=odds.second_find,
        qualities=tuple(odds.qualities.items()) if odds.shares else (),
        gains=tuple(_gains(game, odds)),
        cards=tuple(
            CardOdds(
                it,
                chance,
                it.good,
                say("a_choice") if it.answers else describe_effect(game, it.effect),
                _note(it),
            )
            for it, chance in odds.cards.items()
        ),
        shuttle=odds.shuttle,
        leave=offer(game, odds.bill, f"museum_dig {site.id} {mode.id} {kit.id if kit else 'none'} {numbers}"),
    )


def _gains(game: Game, odds: DigOdds) -> Iterator[Text]:
    site = odds.site
    yield from (Quantity(amount, it, signed=True, named=True) for it, amount in odds.materials.items())
    if odds.shares and odds.mode.finds:
        yield say("gain_finds", count=1 + odds.mode.finds)
    if odds.plan:
        yield say("plan_of", thing=product_of(odds.plan))
    if site.obstacle is not None:
        yield say("gain_passage")
    if site.heals:
        yield say("gain_healing")
    if site.teaches is not None:
        yield say("gain_skill", skill=site.teaches)
    yield from (
        say("gain_rescue", name=it.name) for it in game.system(Staff).members() if it.saved["lost_at"] == site.id
    )


def describe_effect(game: Game, effect: Effect) -> Text:
    texts = list(game.describe(effect.rewards))
    amounts = {"time": (effect.time or 0) * 100, "survey": effect.survey, "experience": effect.experience}
    texts += [say(f"effect_{key}", amount=Quantity(it, signed=True)) for key, it in amounts.items() if it]
    happenings = {"find": effect.find, "missing": effect.missing, "damage": effect.damage}
    texts += [say(f"effect_{key}") for key, happens in happenings.items() if happens]
    if effect.ailment is not None:
        texts.append(say(f"effect_{effect.ailment}"))
    return joined(texts) if texts else say("no_harm")


def _note(card: DigCard) -> Text:
    notes = []
    for key, means in (("trigger", card.trigger), ("avoid", card.avoid)):
        if means and (ways := _ways(means)):
            notes.append(say(f"card_{key}", ways=joined(ways, say("or"))))
    return joined(notes) if notes else ""


def _ways(means: Means) -> list[Text]:
    level = None if means.level is None else say("total_level", level=means.level)
    return [it for it in (means.kit, level, means.skill) if it]
