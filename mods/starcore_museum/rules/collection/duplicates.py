"""What spare copies are for: the dealer, analysis, and the modules that analysis gives."""

from starcore import Game, Steps, System, command

from ..common.books import Bill, Books
from ..common.words import refusal
from ..floor.appraisal import STAR
from ..floor.halls import Halls
from ..floor.placing import AT, thing_at
from ..floor.specs import Exhibit, Hall, Perk
from ..floor.store import Store
from .awards import Awards

MOST_KNOWLEDGE = 5
SALE, MARKUP = 10, 20
"""Credits for a point of buzz, and how many times as much the dealer asks."""
DEALER_KUDOS = (40, 80, 160, 320)


class Duplicates(System):
    name = "museum_duplicates"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store, self.halls = game.system(Books), game.system(Store), game.system(Halls)

    def worst(self, exhibit: Exhibit) -> int:
        return min(self.game.record(exhibit).stored, default=1)

    def sale(self, exhibit: Exhibit) -> float:
        return float(round(SALE * exhibit.buzz * exhibit.rarity * (1 + STAR * (self.worst(exhibit) - 1))))

    def asking(self, exhibit: Exhibit) -> Bill:
        price = SALE * MARKUP * exhibit.buzz * exhibit.rarity
        return {self.books.credits: price, self.books.kudos: DEALER_KUDOS[exhibit.rarity - 1]}

    def _require_spare(self, exhibit: Exhibit) -> None:
        self.store.require(exhibit)
        if exhibit.cabinet:
            raise refusal("on_loan", thing=exhibit)
        if self.store.lacks_parts(exhibit):
            raise refusal("unfinished", thing=exhibit)
        # With no exhibit there are no tickets, and a museum that had spent everything could never recover.
        stored = sum(map(self.store.stored, self.game.records(Exhibit)))
        if stored == 1 and not any(it.appraisals for it in self.halls.floors()):
            raise refusal("last_exhibit")

    @command("museum_sell", "museum_exhibit", usage="EXHIBIT")
    def sell(self, exhibit: Exhibit) -> Steps:
        self._require_spare(exhibit)
        yield
        self.books.earn({"sales": self.sale(exhibit)})
        self.store.take(exhibit, self.worst(exhibit))

    @command("museum_buy", "museum_exhibit", usage="EXHIBIT")
    def buy(self, exhibit: Exhibit) -> Steps:
        self.halls.require_open(exhibit.hall or self.halls.entries[0])
        if not exhibit.is_dug:
            raise refusal("on_loan" if exhibit.cabinet else "not_sold", thing=exhibit)
        bill = self.asking(exhibit)
        self.game.require(cost=bill)
        yield
        self.books.pay("other", bill)
        self.store.receive(exhibit, 1)

    @command("museum_analyse", "museum_exhibit", usage="EXHIBIT")
    def analyse(self, exhibit: Exhibit) -> Steps:
        self._require_spare(exhibit)
        if not self.halls.places("analysis"):
            raise refusal("no_analysis_room")
        if (knowledge := self.game.record(exhibit).knowledge + 1) > MOST_KNOWLEDGE:
            raise refusal("all_known")
        yield
        self.store.take(exhibit, self.worst(exhibit))
        self.game.update(exhibit, knowledge=knowledge)
        if exhibit.perk is not None:
            self.store.restock(exhibit.perk, 1)
        if knowledge == MOST_KNOWLEDGE:
            self.game.system(Awards).feat(exhibit, {"studied"})

    @command("museum_fit", *AT, "museum_perk", usage="HALL X Y PERK")
    def fit(self, hall: Hall, x: int, y: int, perk: Perk) -> Steps:
        thing = thing_at(self.game, hall, x, y)
        if not isinstance(thing.entry, Exhibit):
            raise refusal("exhibits_only")
        self.store.require(perk)
        yield
        self._take_out(hall, thing.key)
        self.store.restock(perk, -1)
        self.game.update(hall, perks={**self.game.record(hall).perks, thing.key: perk.id})

    @command("museum_unfit", *AT, usage="HALL X Y")
    def unfit(self, hall: Hall, x: int, y: int) -> Steps:
        if (key := thing_at(self.game, hall, x, y).key) not in self.game.record(hall).perks:
            raise refusal("no_module")
        yield
        self._take_out(hall, key)

    def _take_out(self, hall: Hall, key: str) -> None:
        perks = dict(self.game.record(hall).perks)
        if perk := self.game.content.find(Perk, perks.pop(key, "")):
            self.store.restock(perk, 1)
        self.game.update(hall, perks=perks)
