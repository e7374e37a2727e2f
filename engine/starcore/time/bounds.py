"""Bounds on what formulas come to while time passes."""

from abc import abstractmethod
from collections.abc import Callable, Collection

from starcore.economy.costs import price_behind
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
from starcore.state.inputs import may_move
from starcore.state.state import State
from starcore.state.store import Touched
from starcore.time.clocks import Clocks


def reads_what_moves(
    state: State,
    clocks: Clocks,
    read: Reader,
    also: Collection[object] = (),
    *,
    with_time: bool = True,
    timers: bool = True,
) -> bool:
    """Whether a plugin's code, tried now, looks at one of `also` or at anything that changes with time.

    Clocks count only `with_time`, and timers and the game's age only with `timers` as well.
    """
    reads = state.reads_of(read)
    return not reads.isdisjoint(also) or may_move_with_time(reads, clocks, with_time=with_time, timers=timers)


def may_move_with_time(reads: Collection[object], clocks: Clocks, *, with_time: bool = True, timers: bool) -> bool:
    return (
        any(isinstance(it, Resource) and it.flows and clocks.speed[it.clock] for it in reads)
        or (with_time and any(isinstance(it, Clock) and clocks.speed[it] for it in reads))
        or (with_time and timers and Touched.TIME in reads)
    )


class GameBounds(Bounds):
    """Follows definitions down to the amounts that move. What does not move is read from the game as it is."""

    def __init__(self, state: State, clocks: Clocks, changing: Collection[object] = ()) -> None:
        """`changing` lists the entries that change, besides with time."""
        super().__init__()
        self._state, self._clocks, self._changing = state, clocks, changing

    @abstractmethod
    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        """A reading that is not defined by other formulas."""

    def may_change(self, reading: Reading) -> bool:
        return may_move(self._state.inputs.of_term(Read(reading)))

    def activity(self, owner: Entry) -> Interval:
        return point(float(self._state.is_active(owner)))

    def of_amount(self, resource: Entry) -> Interval:
        reading = self._state.catalog.binder.amount_of(resource)
        return self.of_moving(reading, reader_of(reading))

    def _moving(self, reading: Reading) -> Callable[[Number, Number], Interval]:
        """How a reading lies between its values at the two ends of a span."""
        entry = next(iter(reading.arguments), None)
        flow = flows_of(self._state.catalog).get(entry) if isinstance(entry, Resource) else None
        bends = reading.function.what.bends or (flow and flow.manner == "continuous")
        return intervals.between if bends else intervals.line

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
        elif not self.may_change(reading):
            return self._still(read)
        if not function.reads:
            return self.of_moving(reading, read)
        if function.yes_or_no:
            for condition in state.catalog.read_by(reading):
                if not self.of(condition).is_decided:
                    return YES_OR_NO
            return self.of_moving(reading, read)
        if price := price_behind(state.catalog, reading):
            return intervals.call("max", [self.of(price), ZERO])
        match reading.name, reading.arguments:
            case "cap", [Resource(cap=cap)]:
                return intervals.call("max", [self.of(cap), ZERO]) if cap else self._still(read)
            case "rate", [Resource(rate=rate)]:
                return self.of(rate).including(self.of_moving(reading, read)) if rate else ZERO
            case "", [Stat() as stat]:
                return bounds_of_stat(self, state.catalog, stat, self.activity)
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
