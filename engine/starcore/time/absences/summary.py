"""Tells what an absence really changed."""

from collections.abc import Iterable, Iterator
from itertools import chain

from starcore.economy.ledger import Ledger
from starcore.model.resources import Clock, Resource
from starcore.model.views import ClockSpan, Gain, Line, Summary
from starcore.numbers.arithmetic import at_least, equal
from starcore.numbers.big import Number
from starcore.numbers.operations import NOISE, add
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.text.parts import Span, Text, phrase
from starcore.time.absences.progress import Outset, Pace, Progress


def summary_of(
    ledger: Ledger, progress: Progress, waiting: tuple[Line, ...], *, away: bool, closed: bool, ended_at: float | None
) -> Summary:
    state, marks = ledger.state, progress.outset.marks
    return Summary(
        away=(progress.done + (0 if away else max(progress.paid.values()))) / SECOND,
        closed=closed or not away,
        ended_at=ended_at,
        clocks=tuple(_clock_spans(state, progress, away=away)),
        gains=tuple(_gains(ledger, progress)),
        changes=tuple(chain.from_iterable(state.ask("changes", lambda it: list(it.changes(marks[type(it)]))))),
        waiting=waiting,
        notices=tuple(_paid(state, progress)),
    )


def _paid(state: State, progress: Progress) -> Iterator[Text]:
    for pack in state.catalog.packs:
        if pack.id in progress.paid:
            yield phrase("summary.paid", pack=pack.id, time=Span(progress.paid[pack.id] / SECOND, long=True))


def _is_visible(state: State, entry: Clock | Resource) -> bool:
    return not entry.visible or bool(entry.visible.read(state))


def _clock_spans(state: State, progress: Progress, *, away: bool) -> Iterator[ClockSpan]:
    for clock in state.catalog.entries(Clock):
        pace = progress.paces[clock.id]
        if (away or pace.head_start) and _is_visible(state, clock):
            yield _clock_span(clock, pace, max(0, pace.head_start + progress.done) / SECOND)


def _clock_span(clock: Clock, pace: Pace, away: float) -> ClockSpan:
    if not pace.efficiency:
        return ClockSpan(clock.id, clock.name, "paused", 0.0, 0.0, None, False)
    cap = pace.cap
    applied = min(away, cap or away)
    return ClockSpan(clock.id, clock.name, clock.mode, applied, pace.efficiency, cap, cap is not None and away >= cap)


def _gains(ledger: Ledger, progress: Progress) -> Iterable[Gain]:
    for resource, was in progress.outset.amounts.items():
        if not _is_visible(ledger.state, resource):
            continue
        now, turned_away = ledger.amount(resource), ledger.state.store.turned_away.get(resource, 0.0)
        rate, spent = progress.rates[resource.id], _spent(ledger, progress.outset, resource)
        if drain := resource.drain:
            rate, spent = add(rate, progress.rates[drain.id]), add(spent, _earned(ledger, progress.outset, drain))
        if not equal(now, was) or turned_away or spent:
            # Where all that came in was spent, only rounding is left.
            change = 0.0 if spent and equal(add(spent, now - was), spent) else now - was
            yield Gain(resource.id, resource.name, change, rate, turned_away, spent)


def _earned(ledger: Ledger, outset: Outset, resource: Resource) -> Number:
    return ledger.earned(resource, ever=True) - outset.earned[resource]


def _spent(ledger: Ledger, outset: Outset, resource: Resource) -> Number:
    """The total may be so large that its rounding outweighs the night, and that is not told as spent."""
    unspent, now = add(outset.amounts[resource], _earned(ledger, outset, resource)), ledger.amount(resource)
    rounding = ledger.earned(resource, ever=True) * NOISE
    return 0.0 if at_least(add(now, rounding), unspent) else unspent - now
