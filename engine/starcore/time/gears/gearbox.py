"""Picks the fastest gear that can pass the time ahead, and keeps its run if that is proved right."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import cast

from starcore.economy.costs import can_pay
from starcore.economy.ledger import Ledger
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Watch
from starcore.model.roles import Step
from starcore.state.inputs import may_move
from starcore.state.store import SECOND, Timer, Touched
from starcore.time.clocks import FULL_SPEED, Clocks, as_duration
from starcore.time.converting import Converting
from starcore.time.gears.jump import Jump
from starcore.time.gears.loop.gear import Loop
from starcore.time.gears.proof import Proof, steps_are_idle
from starcore.time.gears.work import Run, Unsupported, Work, given_by
from starcore.time.recurring import Recurring
from starcore.time.routines import Routine
from starcore.time.thresholds import Threshold

FEWEST_EVENTS = 8
_SHORTEST_SPAN = SECOND
_LONGEST_REST = 2048
_KEPT = 32
_GROWTH = 32
_SHORT_OF = 0.999
GEARS: tuple[type[Jump] | type[Loop], ...] = (Jump, Loop)

Due = tuple[Entry, int]


class Gearbox:
    def __init__(
        self,
        ledger: Ledger,
        clocks: Clocks,
        converting: Converting,
        recurring: Recurring,
        steps: Sequence[Added[Step]],
        thresholds_of: Callable[[Watch], list[Threshold]],
    ) -> None:
        self._ledger, self._clocks, self._converting, self._recurring = ledger, clocks, converting, recurring
        self._state, self._store, self._thresholds_of = ledger.state, ledger.state.store, thresholds_of
        systems = self._state.catalog.registry.systems
        self._silent = [it for it in steps if systems[it.system].what.idle_until is Mechanic.idle_until]
        """Steps that do not say what they wait for."""
        self._telling = {it.system: it.pack for it in steps if it not in self._silent}
        self._works: dict[tuple[object, ...], tuple[Work, list[Jump | Loop]] | None] = {}
        self._sizes: dict[type, int] = {}
        self._rest = 0

    def shift(self, dues: list[Due], thresholds: list[Threshold], span: int) -> tuple[int, int]:
        """Pass time, up to before the end of `span` or anything else that is due.

        Returns real microseconds, and the steps to take before the next try.
        """
        if span <= _SHORTEST_SPAN:
            return 0, 0
        run = self._try(dues, thresholds, span)
        # After each try that came to little it steps for twice as long before the next.
        self._rest = 0 if run and run.events >= FEWEST_EVENTS else min(_LONGEST_REST, 2 * self._rest + 1)
        return run.passed if run else 0, self._rest

    def _try(self, dues: list[Due], thresholds: list[Threshold], span: int) -> Run | None:
        state, clocks, timers = self._state, self._clocks, self._store.timers
        routines, left_out = self._routines()
        if dormant := self._dormant(routines):
            routines, left_out = [it for it in routines if it not in dormant], [*left_out, *dormant]
        own_timers = {id(timers.get(it.owner)) for it in routines}
        horizon = clocks.soonest([due for due in dues if id(due) not in own_timers], span) - 1
        if self._events_within(routines, horizon) < FEWEST_EVENTS or not (ready := self._ready(routines)):
            return None
        work, gears = ready
        if not work.counts_are_plain():
            return None
        watches: list[Watch] = []
        with state.notices.muted():
            prospects = {it: self._recurring.prospect(it) for it in self._recurring.waiting()}
        for prospect in map(prospects.__getitem__, left_out):
            watches += [it for each in prospect.waiting for it in each.all_watches] + prospect.passing_watches
            if not (prospect.reads.isdisjoint(work.own) and prospect.reads.isdisjoint(work.entries)):
                return None
        if any(it.is_now or it.is_vague for it in prospects.values()):
            return None
        if routines or work.groups:
            # Each of their rounds is an event, at which every step would have run.
            if (awaited := self._awaited()) is None or not steps_are_idle(work, self._silent):
                return None
            watches += awaited
        thresholds = [*thresholds, *(it for watch in watches for it in self._thresholds_of(watch))]
        for gear in gears:
            with suppress(Unsupported):
                proof = Proof(work, thresholds, gear.assumed())
                if proof.is_hopeless:
                    return None
                others = [it for it in self._ledger.flowing if it not in work.own and state.moves(it)]
                bends = self._ledger.bounds_reached(others if proof.is_needed else ())
                if run := self._proved_run(gear, proof, clocks.soonest(bends, horizon)):
                    return run
        return None

    def _routines(self) -> tuple[list[Routine], list[Routine]]:
        """Those that a gear can run, and of the rest those that wait."""
        state, recurring = self._state, self._recurring
        waiting, routines, left_out = set(recurring.waiting()), [], []
        for it in recurring.in_force():
            if not self._clocks.speed[it.clock] or not state.moves(it.owner):
                continue
            is_stepped = it.is_only_stepped or any(map(self._is_heard, it.rounds))
            if not (is_stepped or (it in waiting and any(map(self._waits_on_time, it.rounds)))):
                routines.append(it)
            elif it in waiting:
                left_out.append(it)
        return routines, left_out

    def _dormant(self, routines: list[Routine]) -> list[Routine]:
        """Those whose conditions wait for something that the rest leave alone, as locked ones do.

        In a gear, all that they might do would have to be allowed for, and little could be proved.
        """
        state, waiting = self._state, set(self._recurring.waiting())
        with state.notices.muted():
            bars = {it: [each for each in it.clauses if not each.read(state)] for it in routines if it in waiting}
            reads = {it: state.reads_of(failing[0].read) for it, failing in bars.items() if failing}
        rest = [it for it in routines if it not in reads]
        if not reads or not (rest or self._ledger.gridded or self._converting.at_work()):
            return list(reads)
        ready = self._ready(rest)
        moved = {*ready[0].own, *ready[0].entries, Touched.TIME} if ready else None
        return list(reads) if moved and all(map(moved.isdisjoint, reads.values())) else []

    def _is_heard(self, routine: Routine) -> bool:
        recurrence, is_heard = routine.recurrence, self._state.events.is_heard
        if any(map(is_heard, filter(None, (recurrence.event, *recurrence.more_events)))):
            return True
        return is_heard("turned_away") and any(resource.cap for resource in given_by(recurrence.gains))

    def _waits_on_time(self, routine: Routine) -> bool:
        """Whether it is held up by something that a gear cannot wait for."""
        state = self._state
        fails = (it for it in routine.clauses if not it.read(state))
        if any(may_move(state.inputs.of_term(it.term)) for it in fails):
            return True
        return not can_pay(self._ledger, routine.moving_cost) or self._recurring.is_for_nothing(routine)

    def _events_within(self, routines: list[Routine], horizon: int) -> float:
        """Roughly, and at the most."""
        state, speeds = self._state, self._clocks.speed
        beats = any(speeds[it.clock] for it in self._ledger.gridded) or bool(self._converting.at_work())
        with state.notices.muted():
            periods = [as_duration(period.read(state)) for it in routines if (period := it.recurrence.period)]
        return horizon / SECOND * (beats + sum(1 / period for period in periods))

    def _awaited(self) -> list[Watch] | None:
        watches: list[Watch] = []
        for key, pack in self._telling.items():
            if (own := self._state.as_pack(pack, _idle_until, self._state.systems[key])) is None:
                return None
            watches += [it for it in own if not it.clock or self._clocks.speed[it.clock]]
        return watches

    def _ready(self, routines: list[Routine]) -> tuple[Work, list[Jump | Loop]] | None:
        speeds = (min(speed, 1) + (speed == FULL_SPEED) for speed in self._clocks.speed.values())
        key = (self._state.standing_still, *speeds, *routines)
        if key not in self._works:
            if len(self._works) >= _KEPT:
                self._works.clear()
            try:
                work = Work(self._ledger, self._clocks, self._converting, routines)
                self._works[key] = work, [gear(work) for gear in GEARS]
            except Unsupported:
                self._works[key] = None
        return self._works[key]

    def _proved_run(self, gear: Jump | Loop, proof: Proof, horizon: int) -> Run | None:
        """A run that cannot be proved is undone, and tried again shorter. Each is aimed just short of a threshold."""
        size, may_grow = self._sizes.get(type(gear), gear.FIRST_SIZE), True
        while size > 0:
            self._sizes[type(gear)] = size
            with suppress(_Unproved), self._state.undone(only_on_failure=True):
                run = gear.run(min(horizon, gear.longest(size)), size, proof.watched)
                if isinstance(run, int):
                    size, may_grow = run, False
                    raise _Unproved
                if not run.passed or run.events < gear.FEWEST_EVENTS:
                    if not (may_grow and gear.longest(size) < horizon):
                        return None
                    size *= _GROWTH
                    raise _Unproved
                self._book(run)
                reach = proof.reach() * _SHORT_OF
                if not proof.holds(run):
                    size = int(run.size * (reach if 1 / _GROWTH < reach < 1 else 0.5)) if run.events > 1 else 0
                    may_grow = False
                    raise _Unproved
                following = run.size * min(max(_GROWTH, size / run.size), max(reach - 1, 1 / _GROWTH))
                self._sizes[type(gear)] = max(1, min(gear.LARGEST_SIZE, int(following)))
                return run
        return None

    def _book(self, run: Run) -> None:
        state, store, began = self._state, self._store, self._store.lived
        self._clocks.advance(run.passed)
        self._clocks.on_the_second.clear()
        store.settled = store.lived
        for resource, changes in run.balances.items():
            record = self._ledger.copy_of(resource)
            record.update(changes)
            self._ledger.write(resource, record)
        store.turned_away.update(run.turned_away)
        for (entry, name), value in run.fields.items():
            if state.record(entry)[name] != value:
                store.amend(entry)[name] = value
        for routine, due in run.timers.items():
            store.set_timer(routine.owner, None if due is None else Timer(cast(Entry, routine.clock), due))
            if routine.recurred:
                if seconds := run.periods.get(routine):
                    routine.recurred(routine.recurrence, seconds)
                if due is None and routine.recurrence.gains_at_end:
                    routine.recurred(routine.recurrence, None)
        for (entry, _, name, length, _), rounds in run.rounds.items():
            if pages := [it.page_of(it.owner, (began + moment) / SECOND, gains, ()) for it, moment, gains in rounds]:
                record = store.amend(entry)
                record[name] = [*reversed(pages), *record[name]][:length]


class _Unproved(Exception):
    pass


def _idle_until(system: Mechanic) -> list[Watch] | None:
    watches = system.idle_until()
    return None if watches is None else list(watches)
