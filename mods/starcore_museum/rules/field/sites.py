"""The maps: which sites are open, and how well each is surveyed."""

from starcore import Game, System, Text, function, joined
from starcore.kit import why_locked

from ..common.words import say
from ..floor.halls import Halls
from ..floor.specs import Exhibit
from ..floor.store import Store
from .specs import DigCard, FindReward, Mode, Site

SURVEY = (0, 1, 3, 6, 10, 15)
"""The points that each survey level takes."""


class Sites(System):
    name = "museum_sites"
    kinds = (Site, Mode, DigCard)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.halls = game.system(Halls)

    @function("museum_visits", "museum_site", label="museum.rule_fn_visits")
    def visits(self, site: Site) -> int:
        return self.game.record(site).visits

    @function("museum_survey", "museum_site")
    def survey(self, site: Site) -> int:
        return sum(self.game.record(site).survey >= it for it in SURVEY[1:])

    def passed(self, site: Site) -> bool:
        return site.obstacle is not None and self.visits(site) > 0

    def lock(self, site: Site) -> Text | None:
        if not self.halls.opened(site.hall):
            return say("hall_closed", hall=site.hall)
        if undug := [it for it in site.requires if not self.visits(it)]:
            return say("dig_first", sites=joined(undug))
        if need := why_locked(self.game, site.unlock):
            return say("needs", what=need.text)
        return None


def grant_find(game: Game, reward: FindReward) -> Exhibit | bool:
    store, sites = game.system(Store), game.system(Sites)
    finds = [it.exhibit for site in game.content.entries(Site) if sites.visits(site) for it in site.finds]
    if not finds:
        return False
    exhibit = game.random.choice([it for it in finds if not store.found(it) or store.lacks_parts(it)] or finds)
    store.discover(exhibit, reward.quality)
    return exhibit


def describe_find(game: Game, reward: FindReward) -> Text:
    return say("a_find", stars=reward.quality)
