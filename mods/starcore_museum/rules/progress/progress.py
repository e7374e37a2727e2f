"""The museum's progress: its goals, its kudos tiers, and what it pays back into the game."""

from collections.abc import Mapping

from starcore import Game, Phase, Span, Steps, System, Watch, command, function, joined, step
from starcore.kit import grant

from ..common.books import Books
from ..common.words import refusal, say
from ..floor.halls import Halls
from .specs import Exchange, Goal, Tier, TierRecord


class Progress(System):
    name = "museum_standing"
    kinds = (Goal, Tier, Exchange)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)

    def goal(self) -> Goal | None:
        return next((it for it in self.game.content.entries(Goal) if not self.reached(it)), None)

    @function("museum_reached", "museum_goal", yes_or_no=True)
    def reached(self, goal: Goal) -> bool:
        return self.game.record(goal).done

    @step(Phase.LATE)
    def reach_goal(self) -> None:
        if self.books.begun() and (goal := self.goal()) and self.game.holds(goal.done):
            self.game.update(goal, done=True)
            gains = joined(grant(self.game, goal.rewards))
            self.game.emit("museum_goal", goal, say("goal_done", goal=goal, gains=gains))

    def watches(self) -> list[Watch]:
        return [Watch(goal.done)] if self.books.begun() and (goal := self.goal()) else []

    @function("museum_tier", label="museum.rule_fn_tier")
    def tier(self) -> int:
        records: Mapping[Tier, TierRecord] = self.game.records(Tier)
        return sum(it.bought for it in records.values())

    def next_tier(self) -> Tier | None:
        return next((it for it in self.game.content.entries(Tier) if not self.game.record(it).bought), None)

    @command("museum_promote")
    def promote(self) -> Steps:
        if not (tier := self.next_tier()):
            raise refusal("highest")
        bill = self.game.amounts(tier.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("other", bill)
        self.game.update(tier, bought=True)

    def wait_for(self, exchange: Exchange) -> float:
        ready = self.game.record(exchange).ready
        return 0.0 if self.books.has_reached(ready) else float(ready - self.books.now())

    @command("museum_exchange", "museum_exchange", usage="EXCHANGE")
    def exchange(self, exchange: Exchange) -> Steps:
        self.halls.require_open(self.halls.entries[0])
        self.game.require(unlock=exchange.unlock)
        if wait := self.wait_for(exchange):
            raise refusal("wait", time=Span(wait))
        bill = self.game.amounts(exchange.cost)
        self.game.require(cost=bill)
        yield
        self.books.pay("other", bill)
        self.game.give(exchange.rewards)
        self.game.update(exchange, ready=self.books.after(self.game.duration(exchange.cooldown)))
