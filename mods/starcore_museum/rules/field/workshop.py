"""The workshop: plans and materials become exhibits, fixtures and items."""

from collections.abc import Iterable, Iterator, Mapping

from starcore import Entry, Game, Phase, Steps, System, command, function, step
from starcore.views import Line

from ..common.books import Books
from ..common.words import refusal, say
from ..floor.halls import Halls
from ..floor.specs import Exhibit, Fixture, Kit
from ..floor.store import Store
from .records import PlanRecord
from .specs import Plan


def product_of(plan: Plan) -> Exhibit | Fixture | Kit:
    return plan.products[0]


class Workshop(System):
    name = "museum_workshop"
    kinds = (Plan,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store, self.halls = game.system(Books), game.system(Store), game.system(Halls)

    @function("museum_knows", "museum_plan", yes_or_no=True, reads=lambda content, plan: [plan.known])
    def knows(self, plan: Plan) -> bool:
        return self.game.record(plan).found or self.game.holds(plan.known)

    def under_way(self) -> dict[Plan, float]:
        records: Mapping[Plan, PlanRecord] = self.game.records(Plan)
        return {it: record.ends for it, record in records.items() if record.ends}

    def due(self) -> Iterable[tuple[Entry, float]]:
        return [(self.books.clock, ends) for ends in self.under_way().values()]

    @command("museum_craft", "museum_plan", usage="PLAN")
    def craft(self, plan: Plan) -> Steps:
        if not self.knows(plan):
            raise refusal("plan_unknown")
        if plan in self.under_way():
            raise refusal("under_way")
        if len(self.under_way()) >= self.halls.places("workshop"):
            raise refusal("no_bench")
        bill = self.game.amounts(plan.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("workshop", bill)
        self.game.update(plan, ends=self.books.after(self.game.duration(plan.duration)))

    @step(Phase.FINISH)
    def finish(self) -> None:
        for plan, ends in sorted(self.under_way().items(), key=lambda item: item[0].id):
            if self.books.has_reached(ends):
                product, made = product_of(plan), self.game.record(plan).made
                if isinstance(product, Exhibit):
                    # Practice makes each one a star better than the last.
                    self.store.discover(product, min(5, 2 + made))
                else:
                    self.store.restock(product, 1)
                self.game.update(plan, ends=None, made=made + 1)
                self.game.emit("museum_crafted", product, say("crafted", thing=product))

    def before_absence(self) -> list[Plan]:
        return list(self.under_way())

    def changes(self, before: list[Plan]) -> Iterator[Line]:
        for product in (product_of(it) for it in before if it not in self.under_way()):
            yield Line(product, say("built"), product.emoji, self.game.content.tab_with("museum"))
