"""Bounds on what formulas come to while time passes."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any

from starcore.economy.stats import bounds_of_stat
from starcore.formula.bounds import Bounds
from starcore.formula.compiler import compile_term, reader_of
from starcore.formula.functions import Reading
from starcore.formula.terms import Read, Reader, Term
from starcore.model.entries import Entry
from starcore.model.flows import flows_of
from starcore.model.resources import Clock, Resource, Stat
from starcore.numbers import intervals
from starcore.numbers.big import Number
from starcore.numbers.intervals import ANY, YES_OR_NO, ZERO, Interval, point
from starcore.state.state import State
from starcore.state.store import Touched
from starcore.time.clocks import Clocks


def reads_what_moves(state: State, clocks: Clocks, read: Reader, also: Collection[object] = ()) -> bool:
    """Whether a plugin's function, tried now, looks at anything that changes with time, or at one of `also`."""
    store = state.store
    outer, store.reads = store.reads, set()
    store.memo.clear()
    try:
        read(state)
        return any(it in also or _moves(clocks, it) for it in store.reads)
    finally:
        store.reads = outer


def _moves(clocks: Clocks, read: object) -> bool:
    if not isinstance(read, Entry):
        return read is Touched.TIME
    if isinstance(read, Clock):
        return bool(clocks.speed[read])
    return isinstance(read, Resource) and read.flows and bool(clocks.speed[read.clock])


class GameBounds(Bounds):
    """Follows definitions down to the amounts that move. What does not move is read from the game as it is."""

    def __init__(self, state: State, clocks: Clocks, changing: Collection[object] = ()) -> None:
        """`changing` lists what changes besides time, as `InputFinder` names it."""
        super().__init__()
        self._state, self._clocks, self._changing = state, clocks, changing

    @abstractmethod
    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        """A reading that is not defined by other formulas."""

    def of_amount(self, resource: Entry) -> Interval:
        reading = self._state.catalog.binder.amount_of(resource)
        return self.of_moving(reading, reader_of(reading))

    def _moving(self, reading: Reading) -> Callable[[Number, Number], Interval]:
        """How a reading lies between its values at the two ends of a span."""
        entry = next(iter(reading.arguments), None)
        flow = flows_of(self._state.catalog).get(entry) if isinstance(entry, Resource) else None
        return intervals.between if flow and flow.manner == "continuous" else intervals.line

    def cannot_move(self, term: Term) -> bool:
        return all(self.of_reading(Read(it)).is_point for it in self._leaves(term))

    def _leaves(self, term: Term) -> list[Reading]:
        return [it for it in self._state.catalog.behind([term]) if None not in it.arguments]

    def of_reading(self, term: Read) -> Interval:
        reading = term.reading
        if not term.parts:
            return self.once(reading.key, self._worked_out, reading, reader_of(reading))
        if all(self.of_term(part).is_point for part in term.parts):
            return self._worked_out(reading, compile_term(term, None))
        return YES_OR_NO if reading.function.what.yes_or_no else ANY

    def _worked_out(self, reading: Reading, read: Reader) -> Interval:
        state, function = self._state, reading.function.what
        if reading.is_flowing:
            return self.of_moving(reading, read)
        if function.is_opaque:
            if not reads_what_moves(state, self._clocks, read, self._changing):
                return self._still(read)
            if not function.yes_or_no or not function.reads:
                return YES_OR_NO if function.yes_or_no else ANY
        elif not state.inputs.may_move(reading, self._changing):
            return self._still(read)
        if not function.reads:
            return self.of_moving(reading, read)
        if function.yes_or_no:
            for condition in state.catalog.read_by(reading):
                if not self.of(condition).is_decided:
                    return YES_OR_NO
            return self.of_moving(reading, read)
        match reading.name, reading.arguments:
            case "cap", [Resource(cap=cap)]:
                return intervals.call("max", [self.of(cap), ZERO]) if cap else self._still(read)
            case "rate", [Resource(rate=rate)]:
                return self.of(rate).including(self.of_moving(reading, read)) if rate else ZERO
            case "", [Stat() as stat]:
                return bounds_of_stat(self, state.catalog, stat, lambda owner: point(float(state.is_active(owner))))
        is_still = all(self.of(formula).is_point for formula in state.catalog.read_by(reading))
        return self.of_moving(reading, read) if is_still else ANY

    def _still(self, read: Reader) -> Interval:
        undefined = self._state.store.undefined
        value = read(self._state)
        self.doubts += self._state.store.undefined != undefined
        return point(value)


class SpanBounds(GameBounds):
    """Over a span, in real microseconds from now, in which nothing happens and no store fills or empties."""

    def __init__(self, state: State, clocks: Clocks, start: int, end: int) -> None:
        super().__init__(state, clocks)
        self._start, self._end = start, end

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        at = self._clocks.read_at
        return self._moving(reading)(at(self._start, read, self._state), at(self._end, read, self._state))


class RunBounds(GameBounds):
    """Over a run of seconds that has just been done.

    `before` has what the readings were as it began. Those that may have risen and fallen are in `extremes`.
    """

    def __init__(
        self,
        state: State,
        clocks: Clocks,
        changing: Collection[object],
        before: Mapping[Any, Number],
        extremes: Mapping[Resource, Interval],
    ) -> None:
        super().__init__(state, clocks, changing)
        self._before, self._extremes = before, extremes

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        if reading.key not in self._before:
            return ANY
        entry: Any = next(iter(reading.arguments), None)
        if entry in self._extremes and not reading.name:
            return self._extremes[entry]
        between: Callable[[Number, Number], Interval]
        between = intervals.between if entry in self._extremes or reading.name == "uses" else intervals.line
        return between(self._before[reading.key], read(self._state))
