"""Bounds on what formulas come to while time passes."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any

from starcore.core.entries import Entry
from starcore.core.stats import bounds_of_stat
from starcore.core.store import Touched
from starcore.formula import intervals
from starcore.formula.bounds import Bounds
from starcore.formula.compiler import compile_term
from starcore.formula.formula import Reader, Reading
from starcore.formula.intervals import ANY, YES_OR_NO, ZERO, Interval, point
from starcore.formula.syntax import Term

if TYPE_CHECKING:
    from starcore.core.world import World


def flows(resource: Entry) -> bool:
    return "rate" in resource and resource["rate"].constant != 0


def reads_what_moves(world: "World", read: Reader, also: Collection[object] = ()) -> bool:
    """Whether a plugin's function, tried now, looks at anything that changes with time, or at one of `also`."""
    store = world.store
    outer, store.reads = store.reads, set()
    store.memo.clear()
    try:
        read(world)
        return any(it in also or _moves(world, it) for it in store.reads)
    finally:
        store.reads = outer


def _moves(world: "World", read: object) -> bool:
    if not isinstance(read, Entry):
        return read is Touched.TIME
    if read.kind == "clock":
        return bool(world.clocks.speed[read])
    return read.kind == "resource" and flows(read) and bool(world.clocks.speed[read["clock"]])


class GameBounds(Bounds):
    """Follows definitions down to the amounts that move. What does not move is read from the game as it is."""

    def __init__(self, world: "World", changing: Collection[object] = ()) -> None:
        """`changing` lists what changes besides time, as `InputFinder` names it."""
        super().__init__()
        self._world, self._changing = world, changing

    @abstractmethod
    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        """A reading that is not defined by other formulas."""

    def of_amount(self, resource: Entry) -> Interval:
        reading = self._world.content._binder.amount_of(resource)
        return self.of_moving(reading, reading.make_reader(reading, ()))

    def cannot_move(self, term: Term) -> bool:
        return all(self.of_reading(Term("read", it)).is_point for it in self._leaves(term))

    def _leaves(self, term: Term) -> list[Reading]:
        return [it for it in self._world.content._behind([term]) if None not in it.arguments]

    def of_reading(self, term: Term) -> Interval:
        reading: Reading = term.value
        if not term.parts:
            return self.once(reading.key, self._worked_out, reading, reading.make_reader(reading, ()))
        if all(self.of_term(part).is_point for part in term.parts):
            return self._worked_out(reading, compile_term(term, None))
        return YES_OR_NO if reading.function.what.yes_or_no else ANY

    def _worked_out(self, reading: Reading, read: Reader) -> Interval:
        world, function = self._world, reading.function.what
        if function.flows and function.flows(*reading.arguments):
            return self.of_moving(reading, read)
        if reading.function.pack:
            if not reads_what_moves(world, read, self._changing):
                return self._still(read)
            if not function.yes_or_no or not function.reads:
                return YES_OR_NO if function.yes_or_no else ANY
        elif not world.inputs.may_move(reading, self._changing):
            return self._still(read)
        if not function.reads:
            return self.of_moving(reading, read)
        if function.yes_or_no:
            for condition in world.content._read_by(reading):
                if not self.of(condition).is_decided:
                    return YES_OR_NO
            return self.of_moving(reading, read)
        entry: Entry = reading.arguments[0]
        if reading.name == "cap":
            return intervals.call("max", [self.of(entry["cap"]), ZERO]) if "cap" in entry else self._still(read)
        if reading.name == "rate":
            return self.of(entry["rate"]).including(self.of_moving(reading, read)) if "rate" in entry else ZERO
        return bounds_of_stat(self, world.content, entry, lambda owner: point(float(world.is_active(owner))))

    def _still(self, read: Reader) -> Interval:
        undefined = self._world.store.undefined
        value = read(self._world)
        self.doubts += self._world.store.undefined != undefined
        return point(value)


class SpanBounds(GameBounds):
    """Over a span, in real microseconds from now, in which nothing happens and no store fills or empties."""

    def __init__(self, world: "World", start: int, end: int) -> None:
        super().__init__(world)
        self._start, self._end = start, end

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        at = self._world.clocks.read_at
        return intervals.line(at(self._start, read, self._world), at(self._end, read, self._world))


class RunBounds(GameBounds):
    """Over a run of seconds that has just been done.

    `before` has what the readings were as it began. Those that may have risen and fallen are in `extremes`.
    """

    def __init__(
        self,
        world: "World",
        changing: Collection[object],
        before: Mapping[Any, float],
        extremes: Mapping[Entry, Interval],
    ) -> None:
        super().__init__(world, changing)
        self._before, self._extremes = before, extremes

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        if reading.key not in self._before:
            return ANY
        entry: Any = next(iter(reading.arguments), None)
        if entry in self._extremes and not reading.name:
            return self._extremes[entry]
        between: Callable[[float, float], Interval]
        between = intervals.between if entry in self._extremes or reading.name == "uses" else intervals.line
        return between(self._before[reading.key], read(self._world))
