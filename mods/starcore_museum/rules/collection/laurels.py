"""Laurels: kudos spent on the fame of one exhibit."""

from collections.abc import Mapping

from starcore import Game, Steps, System, command, function

from ..common.books import Bill, Books
from ..common.words import refusal
from ..floor.appraisal import LAUREL
from ..floor.floors import Floor
from ..floor.halls import Halls
from ..floor.records import ExhibitRecord
from ..floor.specs import Exhibit

MOST_LAURELS = 3


class Laurels(System):
    name = "museum_laurels"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)
        self.unlock = game.formula("museum_tier() >= 3")

    @function("museum_laurels", "museum_exhibit?", label="museum.rule_fn_laurels")
    def count(self, exhibit: Exhibit | None = None) -> int:
        records: Mapping[Exhibit, ExhibitRecord] = self.game.records(Exhibit)
        return sum(record.laurels for it, record in records.items() if exhibit in (None, it))

    def gain(self, exhibit: Exhibit, floor: Floor) -> float:
        """The buzz that one more would add to its copies on a floor, before wear."""
        buzz = sum(it.buzz for it in floor.appraisals if it.thing.entry is exhibit)
        return buzz * LAUREL / (1 + LAUREL * self.game.record(exhibit).laurels)

    def bill(self) -> Bill:
        """Each one in the museum makes the next dearer, so it matters which exhibits get them."""
        return {self.books.kudos: 20 + 10 * self.count()}

    @command("museum_laurel", "museum_exhibit", usage="EXHIBIT")
    def award(self, exhibit: Exhibit) -> Steps:
        if (laurels := self.game.record(exhibit).laurels) >= MOST_LAURELS:
            raise refusal("highest")
        if not any(exhibit in it.holdings for it in self.halls.floors()):
            raise refusal("not_on_show", thing=exhibit)
        bill = self.bill()
        self.game.require(unlock=self.unlock, cost=bill)
        yield
        self.books.pay("other", bill)
        self.game.update(exhibit, laurels=laurels + 1)
