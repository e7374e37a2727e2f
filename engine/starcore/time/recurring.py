"""Runs recurrences one round at a time. The faster gears must come out as this does."""

from collections.abc import Iterable, Mapping

from starcore.economy.costs import amounts_of, can_pay
from starcore.economy.ledger import Ledger, Receipt
from starcore.economy.rewards import give, is_wasted, work_out
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Recurrence, Round
from starcore.model.resources import Clock, Resource
from starcore.model.rewards import Reward
from starcore.numbers.big import Number
from starcore.numbers.operations import add
from starcore.state.store import SECOND, Timer, Touched, still_timer
from starcore.time.clocks import Clocks, as_duration, microseconds
from starcore.time.routines import Routine


class Recurring:
    def __init__(self, ledger: Ledger, clocks: Clocks) -> None:
        self._ledger, self._speeds, self._state, self._store = ledger, clocks.speed, ledger.state, ledger.state.store
        systems = self._state.catalog.registry.systems
        self.systems = {key: systems[key].pack for key in self._state.overriding("recurrences")}
        self._routines: dict[Recurrence, Routine] = {}
        self._in_force: list[Routine] = []
        self._declared: list[tuple[Recurrence, ...]] = []
        self._touched: set[object] = {Touched.EVERYTHING}
        self._keys = {Touched.EVERYTHING, *self.systems}
        self._store.followers.append(self._touched)

    def in_force(self) -> list[Routine]:
        """In the order in which they start at one instant."""
        if not self._touched.isdisjoint(self._keys):
            self._touched.clear()
            state = self._state
            declared = [state.as_pack(pack, _declared_by, state.systems[key]) for key, pack in self.systems.items()]
            if declared != self._declared:
                routines = [self.routine(it) for own in declared for it in own]
                for routine in routines:
                    state.as_pack(routine.pack, _check, routine)
                self._declared = declared
                self._in_force = sorted(
                    routines, key=lambda it: (not it.recurrence.gains_at_end, not it.recurrence.ends_by_hand)
                )
        return self._in_force

    def routine(self, recurrence: Recurrence) -> Routine:
        if (routine := self._routines.get(recurrence)) is None:
            added = self._state.catalog.registry.kinds[recurrence.owner.kind]
            system = self._state.systems[added.system]
            routine = self._state.as_pack(added.pack, Routine, self._ledger, recurrence, system, added.pack)
            self._routines[recurrence] = routine
        return routine

    def waiting(self) -> list[Routine]:
        """Those that would begin if they could."""
        timers, speeds, still = self._store.timers, self._speeds, self._state.standing_still
        return [
            it for it in self.in_force() if it.owner not in timers and speeds[it.clock] and it.owner.pack not in still
        ]

    def finish(self) -> None:
        timers, now = self._store.timers, self._store.now
        for routine in self.in_force():
            recurrence, timer = routine.recurrence, timers.get(routine.owner)
            if recurrence.gains_at_end and not recurrence.ends_by_hand and timer and timer.due <= now[timer.clock]:
                self._store.set_timer(routine.owner, None)
                self._announce(routine, self.gain(routine, work_out(self._state, recurrence.gains)))
                self._state.as_pack(routine.pack, routine.system.recurred, recurrence, None)

    def begin_all(self, gains_at_end: bool) -> None:
        timers, now, still = self._store.timers, self._store.now, self._state.standing_still
        for routine in self.in_force():
            owner = routine.owner
            if routine.recurrence.gains_at_end is not gains_at_end:
                continue
            if timer := timers.get(owner):
                if gains_at_end or timer.due > now[timer.clock]:
                    continue
                self._store.set_timer(owner, None)
            if self._speeds[routine.clock] and owner.pack not in still and self.may_begin(routine):
                receipt = self.begin(routine)
                if not gains_at_end:
                    self._announce(routine, receipt)

    def may_begin(self, routine: Routine) -> bool:
        ledger, now = self._ledger, self._store.now
        for clause in routine.clauses:
            if not clause.read(self._state):
                return False
        for need in routine.needs:
            if ledger.reading_with(need.resource, need.read(self._state)) != now[need.resource.clock]:
                return False
        return can_pay(ledger, routine.moving_cost) and not (routine.minds_waste and self.is_for_nothing(routine))

    def is_for_nothing(self, routine: Routine) -> bool:
        """Whether it would take its price and give nothing, not even a round that some formula counts."""
        if not routine.minds_waste:
            return False
        prices = amounts_of(self._state, routine.recurrence.cost)
        return any(prices.values()) and is_wasted(self._ledger, work_out(self._state, routine.recurrence.gains), prices)

    def next_chance(self, routine: Routine) -> tuple[Entry, int] | bool:
        """For one that waits: the clock and the reading at which its first need is met; or whether it can begin now."""
        now = self._store.now
        for need in routine.needs:
            reading, clock = self._ledger.reading_with(need.resource, need.read(self._state)), need.resource.clock
            if reading != now[clock]:
                return (clock, reading) if clock and reading is not None else False
        return self.may_begin(routine)

    def begin(self, routine: Routine) -> Receipt:
        """All is worked out as it stood before the cost is paid and the round is counted."""
        state, store, recurrence, clock = self._state, self._store, routine.recurrence, routine.clock
        gains = None if recurrence.gains_at_end else work_out(state, recurrence.gains)
        seconds = as_duration(recurrence.period.read(state)) if recurrence.period else None
        for resource, price in amounts_of(state, recurrence.cost).items():
            self._ledger.add(resource, -price)
        if seconds and clock:
            left = microseconds(seconds)
            store.set_timer(
                routine.owner,
                Timer(clock, store.now[clock] + left) if state.moves(routine.owner) else still_timer(left),
            )
        receipt = _NOTHING if gains is None else self.gain(routine, gains)
        if routine.is_told:
            state.as_pack(routine.pack, routine.system.recurred, recurrence, seconds)
        return receipt

    def gain(self, routine: Routine, gains: Iterable[Reward]) -> Receipt:
        """Count a round, and give what has been worked out for it."""
        state, recurrence = self._state, routine.recurrence
        for entry, names in routine.counted.items():
            record = state.copy_of(entry)
            for name in names:
                record[name] += 1
            self._store.put(entry, record)
        receipt = give(self._ledger, gains)
        if recurrence.paid:
            entry, name = recurrence.paid
            record = state.copy_of(entry)
            note_paid(paid := dict(record[name]), receipt.gains)
            record[name] = paid
            self._store.put(entry, record)
        if recurrence.rounds_kept:
            latest = Round(recurrence, self._store.lived / SECOND, receipt.gains, receipt.found)
            state.as_pack(routine.pack, routine.system.note_rounds, [latest])
        return receipt

    def _announce(self, routine: Routine, receipt: Receipt) -> None:
        if name := routine.recurrence.event:
            self._state.emit(name, routine.owner, None, gains=receipt.gains, found=receipt.found, automatic=True)


_NOTHING = Receipt()


def note_paid(paid: dict[str, Number], gains: Mapping[Resource, Number]) -> None:
    for resource, amount in gains.items():
        if amount > 0:
            paid[resource.id] = add(paid.get(resource.id, 0.0), amount)


def _declared_by(system: Mechanic) -> tuple[Recurrence, ...]:
    return tuple(system.recurrences())


def _check(routine: Routine) -> None:
    """Rounds with no period would never end, and on a `full` clock catching up would have no bound."""
    if not (routine.recurrence.period and isinstance(routine.clock, Clock) and routine.clock.mode != "full"):
        raise ValueError(f"{routine.owner!r} recurs, so it needs a period, and a clock that is not `full`")
