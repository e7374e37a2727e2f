"""Shows that a run has passed over nothing at which stepping would have stopped."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from starcore.errors import PluginError
from starcore.formula.compiler import reader_of
from starcore.formula.functions import Added, Reading
from starcore.formula.terms import Reader, Term
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.resources import Resource
from starcore.model.roles import Step
from starcore.numbers import intervals
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.numbers.intervals import ANY, NOT_NEGATIVE, YES_OR_NO, Interval, point
from starcore.numbers.operations import log10
from starcore.state.inputs import activity_of
from starcore.state.state import State
from starcore.state.store import Touched
from starcore.time.bounds import GameBounds, reads_what_moves
from starcore.time.gears.work import Run, Work
from starcore.time.thresholds import Threshold, Zone, zone_of


class RunBounds(GameBounds):
    """Over a run that has just been booked. `before` has what the readings were as it began."""

    def __init__(self, work: Work, before: Mapping[Any, Number], extremes: Mapping[Resource, Interval]) -> None:
        super().__init__(work.state, work.clocks, {*work.own, *work.entries})
        self._work, self._before, self._extremes = work, before, extremes

    def may_change(self, reading: Reading) -> bool:
        return bool(self._work.causes_of(reading))

    def activity(self, owner: Entry) -> Interval:
        if self._work.is_switched(owner):
            read = activity_of(owner)
            if owner in self._work.switching or reads_what_moves(self._state, self._clocks, read, self._changing):
                return YES_OR_NO
        return super().activity(owner)

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        work, function = self._work, reading.function.what
        if reading.key not in self._before:
            return ANY
        ends = self._before[reading.key], read(self._state)
        match reading.arguments:
            case [Resource() as resource] if resource in work.own and not function.is_opaque:
                return intervals.between(*ends) if reading.name else self._extremes.get(resource, NOT_NEGATIVE)
        if function.reads or (reading.name, reading.arguments) in work.counters:
            return intervals.between(*ends)
        if function.is_opaque and reads_what_moves(self._state, self._clocks, read, self._changing, with_time=False):
            return ANY
        if not function.is_opaque and set(work.own_causes(reading)) - {Touched.TIME}:
            return YES_OR_NO if function.yes_or_no else ANY
        return self._moving(reading)(*ends)


class Proof:
    """Made before a run. `assumed` are the terms that a gear takes for constant."""

    def __init__(self, work: Work, thresholds: Iterable[Threshold], assumed: Sequence[Term]) -> None:
        state = work.state
        self._work, self._assumed = work, assumed
        self._thresholds = [it for it in dict.fromkeys(thresholds) if any(map(work.causes_of, it.readings))]
        readings = [*state.catalog.behind(assumed), *(it for each in self._thresholds for it in each.readings)]
        self.watched = frozenset(it for reading in readings for it in reading.arguments if it in work.own)
        with state.notices.muted():
            self._sides = [it.sides(state) for it in self._thresholds]
            self._zones = [zone_of(*sides) for sides in self._sides]
            plain = {it.key: it for it in readings if None not in it.arguments}
            self._before = {key: reader_of(it)(state) for key, it in plain.items()}

    @property
    def is_needed(self) -> bool:
        return bool(self._thresholds or self._assumed)

    @property
    def is_hopeless(self) -> bool:
        """Within the tolerance of a threshold, any event may decide it."""
        return any(zone == Zone.NEARLY and it.shape for it, zone in zip(self._thresholds, self._zones, strict=True))

    def reach(self) -> float:
        """A guess at when the first threshold is crossed, in lengths of the run that has been booked."""
        with self._work.state.notices.muted():
            now = [it.sides(self._work.state) for it in self._thresholds]
        return min(map(_reach, self._sides, now), default=math.inf)

    def holds(self, run: Run) -> bool:
        ledger = self._work.ledger
        # A store may have flowed on since the run last wrote it.
        extremes = {it: reach.including(point(ledger.amount(it))) for it, reach in run.extremes.items()}
        bounds = RunBounds(self._work, self._before, extremes)
        with self._work.state.notices.muted():
            stay = (it.stays_in(zone, bounds) for it, zone in zip(self._thresholds, self._zones, strict=True))
            return all(stay) and all(bounds.of_term(term).is_point for term in self._assumed)


def _reach(before: tuple[Number, Number], after: tuple[Number, Number]) -> float:
    """The sooner of what steady and exponential growth would give."""
    guesses = [_share(before[0] - before[1], after[0] - after[1])]
    if all(0 < it < math.inf for it in (*before, *after)):
        guesses.append(_share(*(log10(left) - log10(right) for left, right in (before, after))))
    return min(guesses)


def _share(first_gap: Number, last_gap: Number) -> float:
    share = to_float(first_gap / (first_gap - last_gap)) if abs(first_gap) != math.inf and first_gap != last_gap else 0
    return share if share > 0 else math.inf


def steps_are_idle(work: Work, steps: Iterable[Added[Step]]) -> bool:
    """Tries steps that do not say what they wait for.

    Code that changes nothing now, and reads nothing that moves, would do the same at each event of a run. A system with
    `due` may read clocks, since it asks for its moments.
    """
    state, changing = work.state, {*work.own, *work.entries}

    def is_idle(step: Added[Step]) -> bool:
        system = state.systems[step.system]
        before = state.store.revision, len(state.events.undelivered)

        def run(state: State) -> float:
            state.as_pack(step.pack, step.what.run, system)
            state.as_pack(step.pack, lambda: [*system.due(), *system.watches()])
            return 0.0

        moves = reads_what_moves(
            state, work.clocks, run, changing, with_time=type(system).due is Mechanic.due, timers=False
        )
        return not moves and before == (state.store.revision, len(state.events.undelivered))

    try:
        with state.undone():
            return all(map(is_idle, steps))
    except PluginError:
        # Stepping meets it, if it is ever really run.
        return False
