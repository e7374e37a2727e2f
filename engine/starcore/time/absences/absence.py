"""An absence: each clock by its own rule, and a summary of what really changed."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any

from starcore.economy.ledger import Ledger
from starcore.model.mechanic import Mechanic
from starcore.model.resources import Clock, Resource
from starcore.model.views import ClockSpan, Gain, Line, Summary
from starcore.numbers.arithmetic import equal, to_float
from starcore.numbers.big import Number
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.text.parts import Span, Text, phrase
from starcore.time.absences.accounts import Account, Accounts
from starcore.time.absences.payment import Payment, Rules
from starcore.time.clocks import LONGEST_CAP, Clocks, microseconds
from starcore.time.timeline import Timeline

LONGEST_PAUSE = 60 * SECOND
"""A longer gap is an absence."""


def clock_rules(state: State, speeds: Clocks) -> dict[Clock, tuple[float, float | None]]:
    """Each clock's efficiency, and its cap in seconds, for an absence that began now.

    By then the paused clocks stand still, so their buffs and tides do not count.
    """
    clocks = state.catalog.entries(Clock)
    with speeds.stopped([clock for clock in clocks if clock.mode == "paused"]):
        return {clock: _rule(state, clock) for clock in clocks}


def _rule(state: State, clock: Clock) -> tuple[float, float | None]:
    if clock.mode == "paused":
        return 0.0, None
    efficiency = min(1.0, max(0.0, to_float(clock.efficiency.read(state))))
    if clock.mode == "full":
        return efficiency, None
    return efficiency, min(LONGEST_CAP, max(1.0, to_float(clock.cap.read(state)))) if clock.cap else LONGEST_CAP


def pass_time(
    timeline: Timeline, accounts: Accounts, span: int, *, away: bool, closed: bool, ended_at: float | None
) -> Generator[float, None, Summary | None]:
    """Pay the packs that have woken, and let `span` pass. Yields the share that is done, now and then."""
    gap = span if away or closed else 0
    due, summary = accounts.due(), None
    if brief := {pack: account for pack, account in due.items() if account["owed"] + gap <= LONGEST_PAUSE}:
        as_in_play = dict.fromkeys(timeline.state.catalog.entries(Clock), (1.0, None))
        yield from (0.0 for _ in Payment(timeline, accounts, brief, as_in_play).pay(0, as_absence=False))
        timeline.settle()
    if away or len(brief) < len(due):
        with timeline.state.events.quiet():
            summary = yield from _be_away(timeline, accounts, gap, away=away, closed=closed, ended_at=ended_at)
    if not summary or gap != span:
        yield from (1 - left / span for left in timeline.advance(span))
    accounts.accrue(span)
    return summary


def _be_away(
    timeline: Timeline, accounts: Accounts, span: int, *, away: bool, closed: bool, ended_at: float | None
) -> Generator[float, None, Summary]:
    """Unless `away`, only the packs that are `due` have had an absence, and `span` is a pause at the end of it."""
    state, clocks, ledger, due = timeline.state, timeline.clocks, timeline.ledger, accounts.due()
    before = {it: ledger.amount(it) for it in state.catalog.entries(Resource)}
    marks = dict(state.ask("changes", lambda system: (system, system.before_absence())))
    for resource in ledger.flowing:
        ledger.rewrite(resource)
    state.store.turned_away.clear()
    try:
        rules = clock_rules(state, clocks)
        payment = Payment(timeline, accounts, due, rules)
        if away:
            for clock, (efficiency, _) in rules.items():
                clocks.set_speed(clock, efficiency)
            timeline.settle()
        rates = {it: ledger.rate(it) for it in before}
        paying = payment.longest / (payment.longest + span)
        caps = {it: microseconds(cap) - payment.head_start(it) for it, (_, cap) in rules.items() if cap and away}
        if due:
            yield from (done * paying for done in payment.pay(span, as_absence=away))
            for clock, (efficiency, _) in rules.items() if away else ():
                clocks.set_speed(clock, efficiency if caps.get(clock, 1) > 0 else 0)
            timeline.settle()
        running = _run_clocks(timeline, span, {clock: cap for clock, cap in caps.items() if cap > 0})
        yield from (paying + done * (1 - paying) for done in running)
    finally:
        for clock in state.catalog.entries(Clock):
            clocks.set_speed(clock, 1)
    # What waited for a clock to run again starts now, and is part of the summary.
    timeline.settle()
    for resource in ledger.flowing:
        ledger.rewrite(resource)
    ledger.refresh()
    return Summary(
        away=(span if away else span + payment.longest) / SECOND,
        closed=closed or not away,
        ended_at=ended_at,
        clocks=tuple(_clock_spans(state, rules, payment, span, away=away)),
        gains=tuple(_gains(ledger, before, rates)),
        changes=_lines(state.ask("changes", lambda system: list(system.changes(marks[system])))),
        waiting=waiting_lines(state),
        notices=tuple(_paid(state, due)),
    )


def _paid(state: State, due: Mapping[str, Account]) -> Iterator[Text]:
    for pack in state.catalog.packs:
        if pack.id in due:
            yield phrase("summary.paid", pack=pack.id, time=Span(due[pack.id]["owed"] / SECOND, long=True))


def _run_clocks(timeline: Timeline, span: int, caps: dict[Clock, int]) -> Generator[float, None, None]:
    # Past the last cap little happens, so progress is measured up to there.
    busy = min(span, max(caps.values(), default=span))
    done = 0
    for stop in sorted({span, *(cap for cap in caps.values() if cap < span)}):
        for left in timeline.advance(stop - done):
            yield min(1.0, (stop - left) / busy)
        done = stop
        if done < span:
            for clock, cap in caps.items():
                if cap == done:
                    timeline.clocks.set_speed(clock, 0)
            timeline.settle()


def _is_visible(state: State, entry: Clock | Resource) -> bool:
    return not entry.visible or bool(entry.visible.read(state))


def _clock_spans(state: State, rules: Rules, payment: Payment, span: int, *, away: bool) -> Iterator[ClockSpan]:
    for clock, rule in rules.items():
        owed = payment.head_start(clock) if away else payment.most_owed_on(clock)
        if (away or owed) and _is_visible(state, clock):
            yield _clock_span(clock, *rule, (owed + span) / SECOND)


def _clock_span(clock: Clock, efficiency: float, cap: float | None, away: float) -> ClockSpan:
    if not efficiency:
        return ClockSpan(clock.id, clock.name, "paused", 0.0, 0.0, None, False)
    applied = min(away, cap or away)
    return ClockSpan(clock.id, clock.name, clock.mode, applied, efficiency, cap, cap is not None and away >= cap)


def _gains(ledger: Ledger, before: dict[Resource, Number], rates: dict[Resource, Number]) -> Iterable[Gain]:
    for resource, was in before.items():
        now, turned_away = ledger.amount(resource), ledger.state.store.turned_away.get(resource, 0.0)
        if (not equal(now, was) or turned_away) and _is_visible(ledger.state, resource):
            yield Gain(resource.id, resource.name, now - was, rates[resource], turned_away)


def waiting_lines(state: State) -> tuple[Line, ...]:
    return _lines(state.ask("waiting", _waiting))


def _waiting(system: Mechanic) -> list[Line]:
    return list(system.waiting())


def _lines(groups: Iterable[list[Any]]) -> tuple[Line, ...]:
    return tuple(line for group in groups for line in group)
