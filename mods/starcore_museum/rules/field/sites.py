"""The maps: which sites are open, and how well each is surveyed."""

from starcore import Entry, Game, System, Text, function, joined

from ..common.schemas import kind
from ..common.words import say
from ..floor.halls import Halls

SURVEY = (0, 1, 3, 6, 10, 15)
"""The points that each survey level takes."""


class Sites(System):
    name = "museum_sites"
    kinds = (kind("site", visits=0, survey=0), kind("mode"), kind("card"))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.halls = game.system(Halls)

    @function("museum_visits", "museum_site", label="museum.rule_fn_visits")
    def visits(self, site: Entry) -> int:
        return int(self.game.record(site)["visits"])

    @function("museum_survey", "museum_site")
    def survey(self, site: Entry) -> int:
        return sum(self.game.record(site)["survey"] >= it for it in SURVEY[1:])

    def passed(self, site: Entry) -> bool:
        return "obstacle" in site and self.visits(site) > 0

    def lock(self, site: Entry) -> Text | None:
        if not self.halls.opened(site["hall"]):
            return say("hall_closed", hall=site["hall"])
        if undug := [it for it in site["requires"] if not self.visits(it)]:
            return say("dig_first", sites=joined(undug))
        if not self.game.holds(site.get("unlock")):
            return say("needs", what=self.game.need(site["unlock"]).text)
        return None
