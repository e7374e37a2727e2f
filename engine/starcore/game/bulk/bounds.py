"""Bounds on what formulas come to over many rounds of a deal."""

from collections.abc import Callable, Collection

from starcore.economy.cost_curves import Call
from starcore.formula.compiler import compile_term
from starcore.formula.functions import Reading
from starcore.formula.terms import Compare, Read, Reader, Term
from starcore.game.world import World
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import COMPARISONS, at_least
from starcore.numbers.intervals import ANY, YES_OR_NO, Interval, between, truth
from starcore.state.inputs import activity_of
from starcore.time.bounds import GameBounds


class RoundBounds(GameBounds):
    """From now until after `do_rounds`, which changes only the entries in `changing`, and each amount only one way."""

    def __init__(
        self, world: World, changing: Collection[Entry], counters: Collection[Call], do_rounds: Callable[[], object]
    ) -> None:
        super().__init__(world.state, world.clocks, changing)
        self._counters, self._do_rounds = counters, do_rounds

    def moves(self, read: Reader) -> bool:
        return not self._state.reads_of(read).isdisjoint(self._changing)

    def may_change(self, reading: Reading) -> bool:
        return True

    def of_term(self, term: Term) -> Interval:
        if not isinstance(term, Compare):
            return super().of_term(term)
        # By the corners, which leaves no doubt around a threshold: a million rounds may fit in its tolerance.
        left, right = map(self.of_term, term.parts)
        ends = {COMPARISONS[term.operator](*it) for it in ((left.low, right.high), (left.high, right.low))}
        if term.operator in ("==", "!=") and at_least(left.high, right.low) and at_least(right.high, left.low):
            ends.add(term.operator == "==")
        return truth(may_hold=True in ends, may_fail=False in ends)

    def of_reading(self, term: Read) -> Interval:
        return self._of_read(term) if term.parts else self.once(("read", term.reading.key), self._of_read, term)

    def _of_read(self, term: Read) -> Interval:
        reading, read = term.reading, compile_term(term, None)
        if not self.moves(read):
            return self._still(read)
        return self._ends(read) if (reading.name, reading.arguments) in self._counters else super().of_reading(term)

    def of_moving(self, reading: Reading, read: Reader) -> Interval:
        """What the engine's own functions make of an amount or a count also goes only one way."""
        return self._ends(read) if reading.function.pack is None else ANY

    def activity(self, owner: Entry) -> Interval:
        if not self.moves(read := activity_of(owner)):
            return super().activity(owner)
        return self.once(("active", owner), self._ends, read) if owner in self._changing else YES_OR_NO

    def _ends(self, read: Reader) -> Interval:
        with self._state.undone():
            self._do_rounds()
            last = read(self._state)
        return between(read(self._state), last)
