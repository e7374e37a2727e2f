"""Clocks, resources and stats: their checks, functions and views. The engine itself keeps them."""

from functools import cache, reduce
from typing import Any

from starcore import Content, Entry, Findings, Number, Quantity, Span, System, function, phrase
from starcore.kit import (
    LIMIT,
    LONGEST_CAP,
    Clock,
    ClockView,
    Line,
    Resource,
    ResourceView,
    Source,
    Stat,
    StatView,
    add,
    at_least,
    divide,
    formulas_of_stat,
    to_float,
)


def _flows(resource: Resource, queue: Entry | None = None) -> bool:
    return resource.flows and not queue


class Resources(System):
    name = "resources"
    kinds = (Clock, Resource, Stat)
    self_contained = True

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for clock in content.entries(Clock):
            if clock.cap and (clock.cap.constant or 0) > LONGEST_CAP:
                findings.error(clock, "bad-value", "a clock's `cap` is at most 7 days", at="cap")
            if not 0 <= (clock.efficiency.constant or 0) <= 1:
                findings.error(clock, "bad-value", "`efficiency` is from 0 to 1", at="efficiency", hint="50% is `0.5`")
        for resource in content.entries(Resource):
            for name, formula in (("start", resource.start), ("cap", resource.cap)):
                if formula and (formula.constant or 0) < 0:
                    findings.error(resource, "bad-value", f"a resource's `{name}` cannot be negative", at=name)

    @function("", Resource, flows=_flows)
    def amount(self, resource: Resource) -> Number:
        return self.game.amount(resource)

    @function("", Stat, reads=formulas_of_stat)
    def value(self, stat: Stat) -> Number:
        return self.game.stat(stat)

    @function("rate", Resource, label="fn.rate", reads=lambda content, resource: [resource.rate])
    def rate(self, resource: Resource) -> Number:
        return self.game.rate(resource)

    @function("cap", Resource, label="fn.cap", reads=lambda content, resource: [resource.cap])
    def cap(self, resource: Resource) -> Number:
        return self.game.cap(resource)

    @function("earned", Resource, label="fn.earned", flows=_flows)
    def earned(self, resource: Resource) -> Number:
        return self.game.earned(resource)

    @function("best", Resource, label="fn.best", flows=_flows, bends=True)
    def best(self, resource: Resource) -> Number:
        return max(self.amount(resource), self.game.record(resource).best)

    @function("total_earned", Resource, "queue?", label="fn.total_earned", flows=_flows)
    def total_earned(self, resource: Resource, queue: Entry | None = None) -> Number:
        if queue is None:
            return self.game.earned(resource, ever=True)
        paid = self.game.record(queue)["paid"]
        amounts: list[Number] = [paid.get(id, 0.0) for id in (resource.id, *resource.former_ids)]
        return reduce(add, amounts)

    @function("time", Clock, label="fn.time", flows=lambda clock: True)
    def time(self, clock: Clock) -> Number:
        return self.game.time(clock)

    def loss(self, entry: Resource, after: Any) -> Line | None:
        is_never_shown = entry.visible is not None and entry.visible.constant == 0
        if is_never_shown or at_least(after.amount, amount := self.amount(entry)):
            return None
        now, then = (Quantity(it, entry, down=True) for it in (amount, after.amount))
        return Line(entry, phrase("loss.from_to", now=now, then=then), entry.emoji)

    def view(self, entry: Clock | Resource | Stat) -> ClockView | ResourceView | StatView:
        if isinstance(entry, Stat):
            sources: list[Source] = []
            return StatView(entry, self.game.stat(entry, sources), tuple(sources))
        return self._clock_view(entry) if isinstance(entry, Clock) else self._resource_view(entry)

    def _clock_view(self, clock: Clock) -> ClockView:
        efficiency, cap = self.game.absence_rule(clock)
        name = f"clock.{clock.mode}" + ("_slowed" if efficiency < 1 else "") if efficiency else "clock.paused"
        rule = phrase(name, clock=clock, cap=Span(cap or 0, long=True), percent=efficiency * 100)
        return ClockView(clock, rule, efficiency, cap)

    def _resource_view(self, resource: Resource) -> ResourceView:
        game, amount, cap = self.game, self.amount(resource), self.cap(resource)
        capped = resource.cap is not None and cap < LIMIT
        full = capped and at_least(amount, cap)
        rate = cache(lambda: game.rate(resource, rounds=True))

        def income() -> Number:
            return max(rate(), game.rate(resource, net=True)) + (game.rate(resource.drain) if resource.drain else 0.0)

        return ResourceView(
            resource,
            amount,
            cap if capped else None,
            game.later(rate),
            full,
            game.later(lambda: to_float(divide(cap - amount, rate())) if capped and not full and rate() > 0 else None),
            game.later(lambda: to_float(divide(amount, -rate())) if rate() < 0 < amount else None),
            self.total_earned(resource),
            game.holds(resource.visible),
            game.later(income),
        )
