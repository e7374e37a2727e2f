"""Goes straight through rounds in which nothing that they read changes."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, cast

from starcore.economy.bookkeeping import after_gain
from starcore.economy.costs import amounts_of
from starcore.economy.ledger import tally
from starcore.economy.rewards import work_out
from starcore.formula.formula import Formula
from starcore.formula.terms import Term
from starcore.model.entries import Entry
from starcore.model.recurrences import Count, History
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.numbers.big import Big, Number
from starcore.numbers.intervals import Interval, point
from starcore.time.clocks import FULL_SPEED, as_duration, microseconds
from starcore.time.gears.sums import Stream, added_up, count_up_to, highest
from starcore.time.gears.work import Run, Unsupported, Work, given_by, gives_unearned
from starcore.time.routines import Routine

_MARGIN = 1e-6
"""A jump ends this share short of a cap or a shortage, which covers all that rounding can add up to."""
_MOST_ROUNDS = 10**9
_LARGEST = 1e300


class _Round(NamedTuple):
    """Moments are readings of the clock, counted from now."""

    routine: Routine
    first: int
    period: int
    seconds: float
    gains: dict[Resource, Number]
    counters: list[Count]


class Jump:
    FIRST_SIZE = LARGEST_SIZE = 10**18
    """A size is in real microseconds."""
    FEWEST_EVENTS = 200
    """Jumps that keep coming to less are slower than a loop."""

    def __init__(self, work: Work) -> None:
        self._work, self._state = work, work.state
        self._assumed: list[Term] | None = None
        if work.routines and not (work.groups or work.gridded) and not any(it.clock for it in work.moved):
            terms = [term for routine in work.rounds for term in _terms_of(routine)]
            terms += [it.cap.term for it in work.moved if it.cap]
            terms += [it.term for resource in work.refreshed for it in (resource.rate, resource.cap) if it]
            # What only may change, such as `level >= 5`, is taken for constant and then proved so.
            self._assumed = [term for term in terms if work.causes(term)]

    def longest(self, size: int) -> int:
        return size

    def assumed(self) -> list[Term]:
        if self._assumed is None:
            raise Unsupported
        return self._assumed

    def run(self, horizon: int, size: int, watched: Collection[Resource]) -> Run:
        work, store, clocks = self._work, self._state.store, self._work.clocks
        lead = cast(Entry, work.routines[0].clock)
        streams: dict[Resource, list[Stream]] = {}
        floors: dict[Resource, float] = {}
        rounds = [self._round(at, routine, lead, streams, floors) for at, routine in enumerate(work.routines)]
        end = (horizon * clocks.speed[lead] + store.carry[lead]) // FULL_SPEED
        end = min(end, _MOST_ROUNDS * min(it.period for it in rounds))
        full = {resource for resource, own in streams.items() if self._stays_full(resource, own)}
        for resource in floors.keys() | streams.keys() - full:
            end = min(end, self._time_in_bounds(resource, streams.get(resource, []), floors.get(resource), end))
        counts = [count_up_to(it.first, it.period, end) for it in rounds]
        end = max(
            (it.first + (count - 1) * it.period for it, count in zip(rounds, counts, strict=True) if count), default=0
        )
        passed = clocks.until(lead, store.now[lead] + end) or 0
        run = Run(passed, passed, sum(counts))
        sums: dict[tuple[object, ...], float] = {}

        def total(value: Number, own: list[Stream]) -> float:
            if (key := (value, *own)) not in sums:
                sums[key] = added_up(_small(value), own, end)
            return sums[key]

        for resource, own in streams.items():
            if resource in full:
                self._turn_away(run, resource, own, total)
            else:
                self._add_up(run, resource, own, total)
                self._note_best(run, resource, own, end)
        for it in rounds:
            for resource in full:
                it.gains.pop(resource, None)
        self._count(run, rounds, counts, total)
        self._keep_last(run, rounds, lead, end)
        return run

    def _round(
        self,
        at: int,
        routine: Routine,
        lead: Entry,
        streams: dict[Resource, list[Stream]],
        floors: dict[Resource, float],
    ) -> _Round:
        state, store, recurrence, speeds = self._state, self._state.store, routine.recurrence, self._work.clocks.speed
        timer, clock = store.timers.get(routine.owner), cast(Entry, routine.clock)
        is_in_step = speeds[clock] == speeds[lead] and (
            speeds[lead] == FULL_SPEED or store.carry[clock] == store.carry[lead]
        )
        if not (timer and is_in_step and recurrence.period and all(it.read(state) for it in routine.clauses)):
            raise Unsupported
        seconds = as_duration(recurrence.period.read(state))
        first, period = timer.due - store.now[clock], microseconds(seconds)
        by_command = [it for it in routine.rounds[1:] if all(clause.read(state) for clause in it.clauses)]
        if first > period or (routine.orders and not by_command):
            raise Unsupported
        # At one moment all that end come before all that begin.
        begins, ends = (len(self._work.routines) + at) * 10**6, at * 10**6
        changes: list[tuple[int, Resource, Number]] = []
        received: dict[Resource, Number] = {}
        for each in (*by_command, routine):
            gains = self._plain_gains(each)
            for need in each.needs:
                floors[need.resource] = max(floors.get(need.resource, 0.0), _small(need.read(state)))
            changes += [(begins, it, -price) for it, price in amounts_of(state, each.recurrence.cost).items()]
            changes += [(ends if recurrence.gains_at_end else begins, it["resource"], it["amount"]) for it in gains]
            for it in gains:
                tally(received, it["resource"], it["amount"])
        for number, (place, resource, amount) in enumerate(changes):
            if amount:
                streams.setdefault(resource, []).append((first, place + number, period, _small(amount)))
        counters = [it for each in (*by_command, routine) for it in each.recurrence.counters]
        if any(it.activates and not state.record(it.entry)[it.field] for it in counters):
            raise Unsupported
        return _Round(routine, first, period, seconds, received, counters)

    def _plain_gains(self, routine: Routine) -> tuple[Reward, ...]:
        gains = work_out(self._state, routine.recurrence.gains)
        if routine.moving_cost or any(it["type"] != "resource" for it in gains) or gives_unearned(gains):
            raise Unsupported
        return gains

    def _stays_full(self, resource: Resource, streams: list[Stream]) -> bool:
        ledger = self._work.ledger
        if ledger.amount(resource) < ledger.cap(resource) or any(it[3] < 0 for it in streams):
            return False
        if any(it.minds_waste and resource in given_by(it.recurrence.gains) for it in self._work.rounds):
            raise Unsupported
        return True

    def _time_in_bounds(self, resource: Resource, streams: list[Stream], floor: float | None, end: int) -> int:
        """For how long it surely neither fills nor runs short."""
        ledger = self._work.ledger
        amount, slope = _small(ledger.amount(resource)), sum(it[3] / it[2] for it in streams)
        swing, falls = sum(abs(it[3]) for it in streams), any(it[3] < 0 for it in streams)
        above = float(min(_LARGEST, ledger.cap(resource))) * (1 - _MARGIN) - amount - swing if streams else math.inf
        below = amount * (1 - _MARGIN) - (floor or 0.0) - 2 * swing if falls else math.inf
        is_short = floor is not None and (amount < floor or (resource.flows and ledger.rate(resource) < 0))
        if above <= 0 or below <= 0 or is_short or (floor is not None and resource in self._work.refreshed):
            raise Unsupported
        room = above if slope > 0 else below
        return int(min(end, room / abs(slope))) if slope else end

    def _add_up(
        self, run: Run, resource: Resource, streams: list[Stream], total: Callable[[Number, list[Stream]], float]
    ) -> None:
        record, gains = self._work.ledger.record(resource), [it for it in streams if it[3] > 0]
        amount = total(record.amount, streams)
        earned, ever = total(record.earned, gains), total(record.total_earned, gains)
        run.balances[resource] = {"amount": amount, "earned": earned, "total_earned": ever}
        swing = 0.0 if len(gains) in (0, len(streams)) else 2 * sum(abs(it[3]) for it in streams) + amount * _MARGIN
        run.extremes[resource] = Interval(min(record.amount, amount) - swing, max(record.amount, amount) + swing)

    def _note_best(self, run: Run, resource: Resource, streams: list[Stream], end: int) -> None:
        """Only a store that both rises and falls can have its most anywhere but at an end."""
        record = self._work.ledger.record(resource)
        if run.extremes[resource].high <= record.best or len({it[3] > 0 for it in streams}) == 1:
            return
        most, is_sure = highest(_small(record.amount), streams, end)
        if not is_sure and ("best", (resource,)) in self._state.catalog.calls:
            raise Unsupported
        run.balances[resource]["best"] = max(record.best, most)

    def _turn_away(
        self, run: Run, resource: Resource, streams: list[Stream], total: Callable[[Number, list[Stream]], float]
    ) -> None:
        amount, cap = self._work.ledger.amount(resource), self._work.ledger.cap(resource)
        refused = [(*it[:3], _small(after_gain(amount, 0.0, 0.0, 0.0, it[3], cap)[3])) for it in streams]
        run.turned_away[resource] = total(self._state.store.turned_away.get(resource, 0.0), refused)

    def _count(
        self, run: Run, rounds: list[_Round], counts: list[int], total: Callable[[Number, list[Stream]], float]
    ) -> None:
        state, ledger = self._state, self._work.ledger
        paying: dict[History, dict[Resource, list[Stream]]] = {}
        for place, (it, count) in enumerate(zip(rounds, counts, strict=True)):
            routine, recurrence = it.routine, it.routine.recurrence
            if count:
                run.timers[routine] = state.store.now[routine.clock] + it.first + count * it.period
                run.periods[routine] = it.seconds
            for entry, name, *_ in it.counters:
                run.fields[entry, name] = run.fields.get((entry, name), state.record(entry)[name]) + count
            for resource, amount in it.gains.items() if count else ():
                if amount > 0 and recurrence.history:
                    stream = it.first, place, it.period, _small(amount)
                    paying.setdefault(recurrence.history, {}).setdefault(resource, []).append(stream)
        for (entry, name, *_), by_resource in paying.items():
            paid = state.record(entry)[name]
            run.fields[entry, name] = paid | {
                it.id: total(paid.get(it.id, 0.0), own) for it, own in by_resource.items()
            }
        for resource in self._work.own:
            if not resource.flows:
                run.extremes.setdefault(resource, point(ledger.amount(resource)))

    def _keep_last(self, run: Run, rounds: list[_Round], lead: Entry, end: int) -> None:
        """Only the last rounds of a history are made."""
        histories: dict[History, list[_Round]] = {}
        for it in rounds:
            if history := it.routine.recurrence.history:
                histories.setdefault(history, []).append(it)
        now, until = self._state.store.now[lead], self._work.clocks.until
        for history, own in histories.items():
            since = end - (history.length + 1) * min(it.period for it in own)
            moments = [
                (at, place)
                for place, it in enumerate(own)
                for at in range(it.first + count_up_to(it.first, it.period, since) * it.period, end + 1, it.period)
            ]
            last = sorted(moments)[-history.length :]
            run.rounds[history] = [
                (own[place].routine, until(lead, now + at) or 0, own[place].gains) for at, place in last
            ]


def _terms_of(routine: Routine) -> Iterator[Term]:
    recurrence = routine.recurrence
    yield from routine.terms
    yield from (it.term for it in (recurrence.period, *_formulas_in(recurrence.gains)) if it)


def _formulas_in(rewards: Iterable[Reward]) -> Iterator[Formula]:
    for reward in rewards:
        yield from (it for it in reward.values() if isinstance(it, Formula))
        yield from _formulas_in(reward.get("otherwise", ()))


def _small(value: Number) -> float:
    """A jump counts in floats, with room to spare."""
    if isinstance(value, Big) or abs(value) > _LARGEST:
        raise Unsupported
    return value
