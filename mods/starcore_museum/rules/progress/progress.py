"""The museum's progress: its goals, its kudos tiers, and what it pays back into the game."""

from starcore import Entry, Game, Phase, Span, Steps, System, command, function, joined, step

from ..common.books import Books
from ..common.schemas import kind
from ..common.words import refusal, say
from ..floor.halls import Halls


class Progress(System):
    name = "museum_standing"
    kinds = (kind("goal", done=False), kind("tier", bought=False), kind("exchange", ready=0.0))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)

    def goal(self) -> Entry | None:
        return next((it for it in self.game.content.entries("museum_goal") if not self.reached(it)), None)

    @function("museum_reached", "museum_goal", yes_or_no=True)
    def reached(self, goal: Entry) -> bool:
        return bool(self.game.record(goal)["done"])

    @step(Phase.LATE)
    def reach_goal(self) -> None:
        if self.books.begun() and (goal := self.goal()) and self.game.holds(goal["done"]):
            gains = joined(self.game.describe(goal.get("rewards", ())))
            self.game.update(goal, done=True)
            self.game.give(goal.get("rewards", ()))
            self.game.emit("museum_goal", goal, say("goal_done", goal=goal, gains=gains))

    @function("museum_tier", label="museum.rule_fn_tier")
    def tier(self) -> int:
        return sum(it["bought"] for it in self.game.records("museum_tier").values())

    def next_tier(self) -> Entry | None:
        return next((it for it in self.game.content.entries("museum_tier") if not self.game.record(it)["bought"]), None)

    @command("museum_promote")
    def promote(self) -> Steps:
        if not (tier := self.next_tier()):
            raise refusal("highest")
        self.books.require(bill := self.books.bill(tier["cost"]))
        yield
        self.books.pay("other", bill)
        self.game.update(tier, bought=True)

    def wait_for(self, exchange: Entry) -> float:
        ready = self.game.record(exchange)["ready"]
        return 0.0 if self.books.has_reached(ready) else float(ready - self.books.now())

    @command("museum_exchange", "museum_exchange", usage="EXCHANGE")
    def exchange(self, exchange: Entry) -> Steps:
        self.halls.require_open(self.halls.entries[0])
        self.game.require(unlock=exchange.get("unlock"))
        if wait := self.wait_for(exchange):
            raise refusal("wait", time=Span(wait))
        self.books.require(bill := self.books.bill(exchange.get("cost")))
        yield
        self.books.pay("other", bill)
        self.game.give(exchange["rewards"])
        self.game.update(exchange, ready=self.books.after(self.game.duration(exchange["cooldown"])))
