"""Writes the source of a loop: the order of one instant, over a heap of what is due."""

from collections.abc import Callable, Collection
from textwrap import indent
from typing import TypeVar

from starcore.model.resources import Resource
from starcore.state.store import SECOND
from starcore.time.gears.loop.beats import Beats
from starcore.time.gears.loop.statements import block, dispatch
from starcore.time.gears.loop.waiting import TICKS
from starcore.time.gears.work import BALANCE, Work

T = TypeVar("T")
_ARGUMENTS = "horizon, budget, constants, doubts, balances, clocks, counts, dues, periods, paid, rounds"


class LoopSource(Beats):
    def __init__(self, work: Work, watched: Collection[Resource]) -> None:
        super().__init__(work, watched)
        for resource in work.own:
            self.fields(resource)
        body = [*self._start(), block("while True:", [*self.lone_routine(), *self.lone_beat(), *self._instant()])]
        self.text = "\n".join(map(self._with_ticks, self._function(body).splitlines()))

    def _start(self) -> list[str]:
        """Those that wait are tried at once. They fail as they did when stepped, and so find their places."""
        lines = ["t = last = 0", "left, converts, current = budget, False, -1", "heap, ready, later = [], [], []"]
        lines += ["blocked, stale, changed = set(), set(), set()", f"parked = [[] for _ in range({len(self.awaited)})]"]
        lines += [f"parked{at}, wake{at} = parked[{at}], 0" for at in self.awaited.values()]
        for at, routine in enumerate(self.routines):
            due = self.push(routine.clock, f"dues[{at}]", at)
            lines.append(f"if dues[{at}] is None: ready.append({at})\nelse: {due}")
        for at, clock in enumerate(self.beats):
            following = f"({self.reading_of(clock)} // {SECOND} + 1) * {SECOND}"
            lines += [f"beat{at} = False", self.push(clock, following, len(self.routines) + at)]
        return lines

    def _instant(self) -> list[str]:
        codes, routines = self.codes, range(len(self.routines))
        moving_on = ["if not heap or not left: break", f"t = heap[0] // {codes}", "if t > horizon: break"]
        arrivals = [self._afresh(self.ending, at) for at in routines]
        arrivals += [*map(self.beat, range(len(self.beats))), *map(self.wake, self.awaited)]
        refreshing = [self._afresh(self.refresh, at) for at in range(len(self.refreshed))]
        return [
            block("if not ready:", [*moving_on, "left -= 1", TICKS]),
            f"following, current = (t + 1) * {codes}, -1",
            block("while heap and heap[0] < following:", [f"at = heappop(heap) % {codes}", dispatch("at", arrivals)]),
            block("while True:", self._steps()),
            block("while stale:", ["at = stale.pop()", dispatch("at", refreshing)]),
            *self.grid(),
            block("while changed:", ["at = changed.pop()", dispatch("at", list(map(self.rewake, self.awaited)))]),
        ]

    def _steps(self) -> list[str]:
        """One round of an instant's steps. What is freed too late for it goes into the next."""
        attempts = [self._afresh(self.attempt, at) for at in range(len(self.routines))]
        converting = [
            block(f"if beat{self.beats.index(it.clock)}:", [self._afresh(self.convert, it)]) for it in self.work.groups
        ]
        return [
            block("while ready:", ["current = heappop(ready)", dispatch("current", attempts)]),
            f"current = {len(self.routines)}",
            block("if converts:", ["converts = False", *converting]) if converting else "",
            "if not later: break",
            "ready, later, current = sorted(later), [], -1",
        ]

    def _function(self, body: list[str]) -> str:
        def variables(resource: Resource) -> str:
            return ", ".join(self.fields(resource, *BALANCE, "away", "low", "high"))

        head = [f"[{', '.join(f'fixed{at}' for at in range(len(self.constants)))}] = constants", "inf = 1e999"]
        head += [f"{variables(it)} = balances[{at}]" for it, at in self.resources.items()]
        head += [f"now{at}, speed{at}, carry{at} = clocks[{at}]\nstart{at} = now{at}" for at in self.clocks.values()]
        head += [f"count{at} = counts[{at}]" for at in self.counters.values()]
        balances = ", ".join(f"({variables(it)})" for it in self.work.own)
        counts = ", ".join(f"count{at}" for at in self.counters.values())
        result = f"return last, budget - left, [{balances}], [{counts}]"
        return block(f"def run({_ARGUMENTS}):", [*head, *self.head, *body, result])

    def _with_ticks(self, line: str) -> str:
        if not line.endswith(TICKS):
            return line
        running = (it for it in self.clocks if self.work.clocks.speed[it])
        ticks = "\n".join(f"{self.reading_of(it)} = {self.reading_at(it, 't')}" for it in running)
        return indent(ticks, line.removesuffix(TICKS))

    def _afresh(self, write: Callable[[T], list[str]], what: T) -> str:
        """Lines that may follow any others, so that no record is known to be up to date."""
        self.written = set()
        lines = write(what)
        self.written = set()
        return "\n".join(filter(None, lines))
