"""Compiles a loop, gives it the state as plain variables, and reads the result back."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from types import CodeType
from typing import TYPE_CHECKING, Any

from starcore.formula.terms import Term
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.numbers.intervals import Interval
from starcore.time.gears.work import BALANCE, Run, Unsupported, Work

if TYPE_CHECKING:
    from starcore.time.gears.loop.source import LoopSource


class Loop:
    FIRST_SIZE, LARGEST_SIZE = 256, 65536
    """A size is a number of instants."""
    FEWEST_EVENTS = 1

    def __init__(self, work: Work) -> None:
        self._work, self._state = work, work.state
        self._source: LoopSource | None = None
        self._run: Callable[..., Any] | None = None
        self._is_unsupported = False

    def longest(self, size: int) -> int:
        """In real microseconds."""
        return 10**30

    def assumed(self) -> list[Term]:
        return self._written(frozenset()).assumed

    def run(self, horizon: int, size: int, watched: frozenset[Resource]) -> Run | int:
        """Or, if it meets what it cannot do, the size at which it would not."""
        work, state, store, source = self._work, self._state, self._state.store, self._written(watched)
        routines, timers = work.routines, store.timers
        dues = [timer.due if (timer := timers.get(it.owner)) else None for it in routines]
        periods: list[float | None] = [None] * len(routines)
        sums = [(it.entry, it.paid) for it in work.histories]
        paid = [{**state.record(entry)[name]} for entry, name in sums]
        rounds: list[deque[Any]] = [deque(maxlen=it.length) for it in work.histories]
        balances = [self._variables_of(resource) for resource in source.resources]
        clocks = [(store.now[it], work.clocks.speed[it], store.carry[it]) for it in source.clocks]
        counts = [float(state.record(entry)[name]) for entry, name in source.counters]
        result = self._compiled(source)(
            horizon, size, *self._constants(source), balances, clocks, counts, dues, periods, paid, rounds
        )
        if isinstance(result, int):
            return result
        passed, instants, balances, counts = result
        run = Run(passed, instants, instants, timers=dict(zip(routines, dues, strict=True)))
        run.periods = {it: seconds for it, seconds in zip(routines, periods, strict=True) if seconds}
        run.fields = dict(zip([*source.counters, *sums], [*map(int, counts), *paid], strict=True))
        run.rounds = dict(zip(work.histories, rounds, strict=True))
        for resource, (*values, turned_away, low, high) in zip(work.own, balances, strict=True):
            run.balances[resource] = dict(zip(BALANCE, values, strict=True))
            run.turned_away[resource] = turned_away
            if resource in source.watched:
                run.extremes[resource] = Interval(low, high)
        return run

    def _variables_of(self, resource: Resource) -> tuple[Any, ...]:
        ledger = self._work.ledger
        record, amount = ledger.copy_of(resource), ledger.amount(resource)
        return *map(record.get, BALANCE), self._state.store.turned_away.get(resource, 0.0), amount, amount

    def _constants(self, source: "LoopSource") -> tuple[list[Number], list[bool]]:
        store, values, doubts = self._state.store, [], []
        with self._state.notices.muted():
            for read in source.constants:
                undefined = store.undefined
                values.append(read(self._state))
                doubts.append(store.undefined != undefined)
        return values, doubts

    def _written(self, watched: frozenset[Resource]) -> "LoopSource":
        """Noting the least and the most of an amount has its cost, so it is done only for those that are watched."""
        # A start with little to catch up on is spared this import.
        from starcore.time.gears.loop.source import LoopSource

        if self._is_unsupported:
            raise Unsupported
        if self._source is None or not watched.issubset(self._source.watched):
            self._is_unsupported, self._run = True, None
            try:
                self._source = LoopSource(self._work, watched.union(self._source.watched if self._source else ()))
            except RecursionError as too_deep:
                raise Unsupported from too_deep
            self._is_unsupported = False
        return self._source

    def _compiled(self, source: "LoopSource") -> Callable[..., Any]:
        if self._run is None:
            names: dict[str, Any] = source.names | {"heappush": heappush, "heappop": heappop}
            try:
                exec(_code_of(source.text), names)
            except (SyntaxError, MemoryError, RecursionError) as too_deeply_nested:
                self._is_unsupported = True
                raise Unsupported from too_deeply_nested
            self._run = names["run"]
        return self._run


@lru_cache(maxsize=32)
def _code_of(text: str) -> CodeType:
    """The same loop comes back after a reload, and whenever the same routines are in force again."""
    return compile(text, "<loop>", "exec")
