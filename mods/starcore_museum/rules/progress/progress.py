"""The museum's progress: its goals, its kudos tiers, and what it pays back into the game."""

from collections.abc import Iterator, Mapping

from starcore import Entry, Game, Phase, Span, Steps, System, Watch, command, function, joined, step
from starcore.kit import grant
from starcore.views import Line

from ..common.books import Books
from ..common.words import refusal, say
from ..floor.halls import Halls
from .specs import Exchange, ExchangeRecord, Goal, Tier, TierRecord


class Progress(System):
    name = "museum_standing"
    kinds = (Goal, Tier, Exchange)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.halls = game.system(Books), game.system(Halls)
        self._goals = game.follow({it: it.done for it in game.content.entries(Goal)})

    def is_active(self, entry: Entry) -> bool:
        return isinstance(entry, Tier) and self.game.record(entry).bought

    def goal(self) -> Goal | None:
        return next((it for it in self.game.content.entries(Goal) if not self.reached(it)), None)

    @function("museum_reached", "museum_goal", yes_or_no=True)
    def reached(self, goal: Goal) -> bool:
        return self.game.record(goal).done

    @step(Phase.LATE)
    def reach_goals(self) -> None:
        for goal in self._goals.take() if self.books.begun() else ():
            if not self.reached(goal) and self.game.holds(goal.done):
                self.game.update(goal, done=True)
                gains = joined(grant(self.game, goal.rewards))
                self.game.emit("museum_goal", goal, say("goal_done", goal=goal, gains=gains))

    def watches(self) -> list[Watch]:
        return [Watch(it.done) for it in self._goals.moving if not self.reached(it)] if self.books.begun() else []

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
        self.game.require(unlock=tier.unlock, cost=bill)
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
        gains = joined(grant(self.game, exchange.rewards))
        if exchange.host:
            told = say("thanks", host=exchange.host, words=exchange.thanks or exchange, gains=gains)
            self.game.emit("museum_order", exchange, told)
        self.game.update(exchange, times=self.game.record(exchange).times + 1)
        self.game.update(exchange, ready=self.books.after(self.game.duration(exchange.cooldown)))

    @function("museum_orders", label="museum.rule_fn_orders")
    def orders(self) -> int:
        """How many have been filled."""
        records: Mapping[Exchange, ExchangeRecord] = self.game.records(Exchange)
        return sum(record.times for it, record in records.items() if it.host)

    def waiting(self) -> Iterator[Line]:
        for it in self.game.content.entries(Exchange):
            if it.host and self.game.button(f"museum_exchange {it.id}").enabled:
                yield Line(it, it.host, it.emoji, self.game.content.tab_with("museum"))
