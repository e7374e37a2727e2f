"""What a dig would cost and might bring. The preview shows these numbers, and the dig draws from them."""

from collections.abc import Sequence
from math import prod
from random import Random

from starcore import Game, Text
from starcore.kit import divide, floor, multiply, to_float

from ..common.books import Books
from ..common.words import say
from ..floor.specs import Exhibit, Kit
from ..floor.store import Store
from ..people.members import Member
from ..people.specs import Skill
from .records import SavedFind
from .shuttles import SPEED, Shuttles
from .sites import Sites
from .specs import DigCard, Means, Mode, Shuttle, Site
from .workshop import Workshop

LARGEST_TEAM = 4
SHORTEST_DIG, LONGEST_DIG = 2.0, 1e12
"""Seconds."""
LACKING = 3
"""Multiplies the weight of an exhibit that the museum still lacks."""
EXTRA_MEMBER = 0.1
"""What each member beyond the site's minimum adds to the chance of a second find."""
CURSED, IN_SEASON = 1.5, 1.5


def team_checks(site: Site, team: Sequence[Member]) -> list[tuple[Text, bool]]:
    wanted, level = site.team, sum(it.level for it in team)
    return [
        (say("team_size", least=wanted.size, most=LARGEST_TEAM), wanted.size <= len(team) <= LARGEST_TEAM),
        *[(say("team_role", role=role), any(it.role is role for it in team)) for role in wanted.roles],
        *[(say("team_level", have=level, need=wanted.level), level >= wanted.level)] * (wanted.level > 1),
        *[(say("team_skill", skill=skill), any(skill in it.skills for it in team)) for skill in wanted.skills],
    ]


def why_unfit(site: Site, member: Member) -> Text | None:
    if member.duty not in ("working", "ill"):
        return say("busy", name=member.name, duty=say(f"duty_{member.duty}"))
    if member.saved["ailments"].keys() - {"curse"} and not site.heals:
        return say("unwell", name=member.name)
    return None


def _dig_time(game: Game, site: Site, mode: Mode, factor: float) -> float:
    speed = game.evaluate("museum.museum_dig_speed")
    usual = max(multiply(game.duration(site.duration), mode.time), mode.least)
    seconds = multiply(usual, divide(factor, speed)) if speed > 0 else LONGEST_DIG
    return min(LONGEST_DIG, max(SHORTEST_DIG, to_float(seconds)))


class DigOdds:
    def __init__(
        self,
        game: Game,
        site: Site,
        mode: Mode,
        kit: Kit | None,
        team: Sequence[Member],
        shuttle: Shuttle | None = None,
    ) -> None:
        books, store = game.system(Books), game.system(Store)
        self.site, self.mode, self.kit, self.team = site, mode, kit, team
        self.skills = list(dict.fromkeys(skill for it in team for skill in it.skills))
        self.shuttle = shuttle or next(iter(game.system(Shuttles).ready()), None)
        outfit: list[Mode | Kit] = [mode, kit] if kit else [mode]
        helps: list[Mode | Kit | Skill] = [*outfit, *self.skills]
        in_season = site.season is books.date().season
        speed = SPEED ** game.record(self.shuttle).speed if self.shuttle else 1
        self.seconds = _dig_time(game, site, mode, prod(it.time for it in helps[1:]) * speed)
        self.bill = game.amounts(site.cost, mode.price)
        yield_factor = prod(it.materials for it in outfit) * (IN_SEASON if in_season else 1)
        self.materials = {
            it: floor(amount + 0.5) for it, amount in books.proceeds(site.materials, yield_factor).items()
        }
        self.plan = next((it for it in site.plans if not game.system(Workshop).knows(it)), None)
        weights: dict[Exhibit, float] = {}
        for find in site.finds:
            exhibit = find.exhibit
            lacking = not store.found(exhibit) or store.lacks_parts(exhibit)
            weights[exhibit] = weights.get(exhibit, 0) + find.weight * (LACKING if lacking else 1)
        self.shares = {it: weight / sum(weights.values()) for it, weight in weights.items()}
        from_team = EXTRA_MEMBER * max(0, len(team) - site.team.size)
        self.second_find: float = min(1.0, from_team + sum(it.second_find for it in helps)) * bool(weights)
        stars = 1 + game.system(Sites).survey(site) / 2 + in_season + sum(it.quality for it in outfit)
        low, rest = divmod(min(5.0, max(1.0, stars)), 1)
        self.qualities = {it: chance for it, chance in ((int(low), 1 - rest), (int(low) + 1, rest)) if chance}
        risk = mode.risk * prod(
            (it.trait.risk if it.trait else 1.0) * (CURSED if "curse" in it.saved["ailments"] else 1) for it in team
        )
        self.cards = {it: self._chance(it, risk) for it in site.cards}

    def checks(self, store: Store) -> list[tuple[Text, bool]]:
        checks = team_checks(self.site, self.team)
        checks += [(reason, False) for it in self.team if (reason := why_unfit(self.site, it))]
        if self.site.obstacle is not None:
            checks.append((say("team_kit", kit=self.site.obstacle), self.kit is self.site.obstacle))
        if self.kit and not self.kit.unlimited and not store.stock(self.kit):
            checks.append((say("none_in_store", thing=self.kit), False))
        return [*checks, (say("team_shuttle"), self.shuttle is not None)]

    def chance_of(self, exhibit: Exhibit) -> float:
        """The chance of finding at least one, not counting finds from cards."""
        miss = 1 - self.shares[exhibit]
        return 1 - miss ** (1 + self.mode.finds) * (1 - self.second_find + self.second_find * miss)

    def draw_find(self, random: Random) -> SavedFind:
        (exhibit,) = random.choices(list(self.shares), list(self.shares.values()))
        return [exhibit.id, *random.choices(list(self.qualities), list(self.qualities.values()))]

    def _chance(self, card: DigCard, risk: float) -> float:
        if (card.trigger and not self._has(card.trigger)) or (card.avoid and self._has(card.avoid)):
            return 0.0
        return float(min(1.0, card.chance * (1 if card.good else risk)))

    def _has(self, wanted: Means) -> bool:
        strong = wanted.level is not None and sum(it.level for it in self.team) >= wanted.level
        return strong or wanted.skill in self.skills or (wanted.kit is not None and wanted.kit is self.kit)
