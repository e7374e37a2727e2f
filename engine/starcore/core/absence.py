"""An absence: each clock by its own rule, and a summary of what really changed."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from starcore.core.accounts import Account
from starcore.core.clocks import LONGEST_CAP, SECOND, microseconds
from starcore.core.entries import Entry
from starcore.core.payment import Payment, Rules
from starcore.core.system import System
from starcore.formula.arithmetic import equal
from starcore.text.parts import Span, Text, phrase
from starcore.views import ClockSpan, Gain, Line, Summary

if TYPE_CHECKING:
    from starcore.core.world import World

LONGEST_PAUSE = 60 * SECOND
"""A longer gap is an absence."""


def clock_rules(world: "World") -> dict[Entry, tuple[float, float | None]]:
    """Each clock's efficiency, and its cap in seconds, for an absence that began now.

    By then the paused clocks stand still, so their buffs and tides do not count.
    """
    clocks = world.content.entries("clock")
    with world.clocks.stopped([clock for clock in clocks if clock["mode"] == "paused"]):
        return {clock: _rule(world, clock) for clock in clocks}


def _rule(world: "World", clock: Entry) -> tuple[float, float | None]:
    if clock["mode"] == "paused":
        return 0.0, None
    efficiency = min(1.0, max(0.0, clock["efficiency"]._read(world)))
    if clock["mode"] == "full":
        return efficiency, None
    return efficiency, min(LONGEST_CAP, max(1.0, clock["cap"]._read(world))) if "cap" in clock else LONGEST_CAP


def pass_time(
    world: "World", span: int, *, away: bool, closed: bool, ended_at: float | None
) -> Generator[float, None, Summary | None]:
    """Pay the packs that have woken, and let `span` pass. Yields the share that is done, now and then."""
    gap = span if away or closed else 0
    due, summary = world.accounts.due(), None
    if brief := {pack: account for pack, account in due.items() if account["owed"] + gap <= LONGEST_PAUSE}:
        as_in_play = dict.fromkeys(world.content.entries("clock"), (1.0, None))
        yield from (0.0 for _ in Payment(world, brief, as_in_play).pay(0, as_absence=False))
        world.timeline.settle()
    if away or len(brief) < len(due):
        summary = yield from _be_away(world, gap, world.accounts.due(), away=away, closed=closed, ended_at=ended_at)
    if not summary or gap != span:
        yield from (1 - left / span for left in world.timeline.advance(span))
    world.accounts.accrue(span)
    return summary


def _be_away(
    world: "World", span: int, due: Mapping[str, Account], *, away: bool, closed: bool, ended_at: float | None
) -> Generator[float, None, Summary]:
    """Unless `away`, only the packs that are `due` have had an absence, and `span` is a pause at the end of it."""
    clocks, ledger, content = world.clocks, world.ledger, world.content
    before = {it: ledger.amount(it) for it in content.entries("resource")}
    marks = dict(world.ask("changes", lambda system: (system, system.before_absence())))
    for resource in ledger.flowing:
        ledger.rewrite(resource)
    world.store.turned_away.clear()
    world.events.quiet = True
    try:
        rules = clock_rules(world)
        payment = Payment(world, due, rules)
        if away:
            for clock, (efficiency, _) in rules.items():
                clocks.set_speed(clock, efficiency)
            world.timeline.settle()
        rates = {it: ledger.rate(it) for it in before}
        paying = payment.longest / (payment.longest + span)
        caps = {it: microseconds(cap) - payment.head_start(it) for it, (_, cap) in rules.items() if cap and away}
        if due:
            yield from (done * paying for done in payment.pay(span, as_absence=away))
            for clock, (efficiency, _) in rules.items() if away else ():
                clocks.set_speed(clock, efficiency if caps.get(clock, 1) > 0 else 0)
            world.timeline.settle()
        running = _run_clocks(world, span, {clock: cap for clock, cap in caps.items() if cap > 0})
        yield from (paying + done * (1 - paying) for done in running)
    finally:
        for clock in content.entries("clock"):
            clocks.set_speed(clock, 1)
        world.events.quiet = False
    # What waited for a clock to run again starts now, and is part of the summary.
    world.events.quiet = True
    try:
        world.timeline.settle()
    finally:
        world.events.quiet = False
    for resource in ledger.flowing:
        ledger.rewrite(resource)
    return Summary(
        away=(span if away else span + payment.longest) / SECOND,
        closed=closed or not away,
        ended_at=ended_at,
        clocks=tuple(_clock_spans(world, rules, payment, span, away=away)),
        gains=tuple(_gains(world, before, rates)),
        changes=_lines(world.ask("changes", lambda system: list(system.changes(marks[system])))),
        waiting=waiting_lines(world),
        notices=tuple(_paid(world, due)),
    )


def _paid(world: "World", due: Mapping[str, Account]) -> Iterator[Text]:
    for pack in world.content.packs:
        if pack.id in due:
            yield phrase("summary.paid", pack=pack.id, time=Span(due[pack.id]["owed"] / SECOND, long=True))


def _run_clocks(world: "World", span: int, caps: dict[Entry, int]) -> Generator[float, None, None]:
    # Past the last cap little happens, so progress is measured up to there.
    busy = min(span, max(caps.values(), default=span))
    done = 0
    for stop in sorted({span, *(cap for cap in caps.values() if cap < span)}):
        for left in world.timeline.advance(stop - done):
            yield min(1.0, (stop - left) / busy)
        done = stop
        if done < span:
            for clock, cap in caps.items():
                if cap == done:
                    world.clocks.set_speed(clock, 0)
            world.timeline.settle()


def _is_visible(world: "World", entry: Entry) -> bool:
    return "visible" not in entry or bool(entry["visible"]._read(world))


def _clock_spans(world: "World", rules: Rules, payment: Payment, span: int, *, away: bool) -> Iterator[ClockSpan]:
    for clock, rule in rules.items():
        owed = payment.head_start(clock) if away else payment.most_owed_on(clock)
        if (away or owed) and _is_visible(world, clock):
            yield _clock_span(clock, *rule, (owed + span) / SECOND)


def _clock_span(clock: Entry, efficiency: float, cap: float | None, away: float) -> ClockSpan:
    if not efficiency:
        return ClockSpan(clock.id, clock.name, "paused", 0.0, 0.0, None, False)
    applied = min(away, cap or away)
    return ClockSpan(clock.id, clock.name, clock["mode"], applied, efficiency, cap, cap is not None and away >= cap)


def _gains(world: "World", before: dict[Entry, float], rates: dict[Entry, float]) -> Iterable[Gain]:
    for resource, was in before.items():
        now, turned_away = world.ledger.amount(resource), world.store.turned_away.get(resource, 0.0)
        if (not equal(now, was) or turned_away) and _is_visible(world, resource):
            yield Gain(resource.id, resource.name, now - was, rates[resource], turned_away)


def waiting_lines(world: "World") -> tuple[Line, ...]:
    return _lines(world.ask("waiting", _waiting))


def _waiting(system: System) -> list[Line]:
    return list(system.waiting())


def _lines(groups: Iterable[list[Any]]) -> tuple[Line, ...]:
    return tuple(line for group in groups for line in group)
