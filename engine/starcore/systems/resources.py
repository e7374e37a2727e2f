"""Clocks, resources and stats: their kinds, functions and views, and the rewards that need nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from starcore.core.absence import clock_rules
from starcore.core.bounds import flows
from starcore.core.clocks import LONGEST_CAP
from starcore.core.content import Content
from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.ledger import RESOURCE_RECORD
from starcore.core.stats import formulas_of_stat, work_out_stat
from starcore.core.system import Kind, RewardType, System, function
from starcore.formula.arithmetic import LIMIT, at_least
from starcore.hookspecs import hookimpl
from starcore.packs.findings import Findings
from starcore.packs.schemas import schema_file
from starcore.text.parts import Quantity, Span, Text, joined, phrase
from starcore.views import ClockView, Line, ResourceView, Source, StatView


class Resources(System):
    name = "resources"
    kinds = (
        Kind("clock", schema_file("clock"), {"time": 0, "carry": 0}),
        Kind("resource", schema_file("resource"), RESOURCE_RECORD),
        Kind("stat", schema_file("stat")),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.world = game._world
        self.ledger = game._world.ledger

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for clock in content.entries("clock"):
            if "cap" in clock and (clock["cap"].constant or 0) > LONGEST_CAP:
                findings.error(clock, "bad-value", "a clock's `cap` is at most 7 days", at="cap")
            if not 0 <= (clock["efficiency"].constant or 0) <= 1:
                findings.error(clock, "bad-value", "`efficiency` is from 0 to 1", at="efficiency", hint="50% is `0.5`")
        for resource in content.entries("resource"):
            for key in ("start", "cap"):
                if key in resource and (resource[key].constant or 0) < 0:
                    findings.error(resource, "bad-value", f"a resource's `{key}` cannot be negative", at=key)

    def restore(self, woken: Sequence[Entry]) -> None:
        records = self.game.records("resource")
        for resource, record in list(records.items()):
            if record["rate"] and "rate" not in resource:
                self.ledger.rewrite(resource, rate=0.0)
        self.ledger.start_missing()

    @function("", "resource", flows=flows)
    def amount(self, resource: Entry) -> float:
        return self.ledger.amount(resource)

    @function("", "stat", reads=formulas_of_stat)
    def value(self, stat: Entry) -> float:
        return work_out_stat(self.world, stat, None)

    @function("rate", "resource", label="fn.rate", reads=lambda content, resource: [resource.get("rate")])
    def rate(self, resource: Entry) -> float:
        return self.ledger.rate(resource)

    @function("cap", "resource", label="fn.cap", reads=lambda content, resource: [resource.get("cap")])
    def cap(self, resource: Entry) -> float:
        return self.ledger.cap(resource)

    @function("earned", "resource", label="fn.earned", flows=flows)
    def earned(self, resource: Entry) -> float:
        return self.ledger.earned(resource, "earned")

    @function(
        "total_earned",
        "resource",
        "queue?",
        label="fn.total_earned",
        flows=lambda resource, queue=None: flows(resource) and not queue,
    )
    def total_earned(self, resource: Entry, queue: Entry | None = None) -> float:
        if queue is None:
            return self.ledger.earned(resource, "total_earned")
        paid = self.game.record(queue)["paid"]
        return float(sum(paid.get(id, 0.0) for id in (resource.id, *resource._former_ids)))

    @function("time", "clock", label="fn.time", flows=lambda clock: True)
    def time(self, clock: Entry) -> float:
        return self.game.time(clock)

    def loss(self, entry: Entry, after: Mapping[str, Any]) -> Line | None:
        if at_least(after["amount"], amount := self.amount(entry)):
            return None
        now, then = (Quantity(it, entry, down=True) for it in (amount, after["amount"]))
        return Line(entry, phrase("loss.from_to", now=now, then=then), entry.emoji)

    def view(self, entry: Entry) -> ClockView | ResourceView | StatView:
        if entry.kind == "stat":
            sources: list[Source] = []
            return StatView(entry, work_out_stat(self.world, entry, sources), tuple(sources))
        return self._clock_view(entry) if entry.kind == "clock" else self._resource_view(entry)

    def _clock_view(self, clock: Entry) -> ClockView:
        efficiency, cap = clock_rules(self.world)[clock]
        key = f"clock.{clock['mode']}" + ("_slowed" if efficiency < 1 else "") if efficiency else "clock.paused"
        rule = phrase(key, clock=clock, cap=Span(cap or 0, long=True), percent=efficiency * 100)
        return ClockView(clock, rule, efficiency, cap)

    def _resource_view(self, resource: Entry) -> ResourceView:
        amount, rate, cap = self.amount(resource), self.ledger.net_rate(resource), self.cap(resource)
        capped = "cap" in resource and cap < LIMIT
        full = capped and at_least(amount, cap)
        return ResourceView(
            resource,
            amount,
            cap if capped else None,
            rate,
            full,
            min(1e15, (cap - amount) / rate) if capped and rate > 0 and not full else None,
            min(1e15, amount / -rate) if rate < 0 < amount else None,
            self.total_earned(resource),
            self.game.holds(resource.get("visible")),
        )


def _grant_resource(game: Game, reward: Any) -> None:
    game.add(reward["resource"], reward["amount"])


def _describe_resource(game: Game, reward: Any) -> Text:
    return Quantity(reward["amount"], reward["resource"], signed=True, named=True) if reward["amount"] else ""


def _rows_with_a_chance(reward: Any) -> list[Any]:
    return [row for row in reward["table"] if row["weight"] > 0]


def _grant_random(game: Game, reward: Any) -> bool:
    rows = _rows_with_a_chance(reward)
    if rows:
        game.give(game.random.choices(rows, [row["weight"] for row in rows])[0]["rewards"])
    return bool(rows)


def _describe_random(game: Game, reward: Any) -> Text:
    rows = _rows_with_a_chance(reward)
    total = sum(row["weight"] for row in rows)
    chances = [
        phrase("reward.chance", percent=row["weight"] / total * 100, rewards=joined(texts))
        for row in rows
        if (texts := game.describe(row["rewards"]))
    ]
    return joined(chances, " / ") if chances else ""


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Resources


@hookimpl
def starcore_reward_types() -> Iterable[RewardType]:
    yield RewardType("resource", schema_file("rewards/resource"), _grant_resource, _describe_resource, certain=True)
    yield RewardType("random", schema_file("rewards/random"), _grant_random, _describe_random)
