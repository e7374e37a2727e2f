"""The lines of a loop that schedule, park and wake.

A routine that lacks an amount is parked on that resource, cheapest first, so that an event costs no more with 500 of
them than with 5. One whose condition fails is blocked until something that it reads changes.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from heapq import heappush

from starcore.economy.bookkeeping import amount_after, reading_with
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import TOLERANCE
from starcore.numbers.big import Number
from starcore.state.store import Touched
from starcore.time.clocks import FULL_SPEED, real_time
from starcore.time.gears.loop.pasting import pasted
from starcore.time.gears.loop.statements import Statements, block
from starcore.time.gears.work import Work
from starcore.time.routines import Routine

NEARLY = 1 - 2 * TOLERANCE
TICKS = "pass  # the clocks"
"""Stands for the lines that set the clocks' readings, until it is known which clocks are read."""

Parked = list[tuple[Number, int, Number]]


class Waiting(Statements):
    def __init__(self, work: Work, watched: Collection[Resource]) -> None:
        super().__init__(work, watched)
        self.routines = work.routines
        self.beats = list(dict.fromkeys([*(it.clock for it in work.gridded), *(it.clock for it in work.groups)]))
        needed = dict.fromkeys(need.resource for it in work.rounds for need in it.needs)
        self.awaited = {resource: at for at, resource in enumerate(needed)}
        self.first_wake = len(self.routines) + len(self.beats)
        self.codes = self.first_wake + len(self.awaited)
        self.refreshed = list(work.refreshed)
        self.readers: dict[object, set[Routine]] = {}
        """For each thing that changes, the routines whose waiting it may end other than by an amount that they need."""
        for routine in self.routines:
            for cause in (cause for it in routine.rounds for term in it.terms for cause in work.causes(term)):
                self.readers.setdefault(cause, set()).add(routine)
        self._refreshed_by: dict[object, list[int]] = {}
        for at, causes in enumerate(work.refreshed.values()):
            for cause in causes:
                self._refreshed_by.setdefault(cause, []).append(at)
        self.current: Routine | None = None
        """The routine whose lines are being written."""
        self._alone: list[int] | None = None

    @contextmanager
    def alone(self) -> Iterator[list[int]]:
        """For lines that run while nothing can be woken. It gathers the numbers of what they must refresh."""
        self._alone, self.written = [], set()
        yield self._alone
        self._alone, self.written, self.known = None, set(), {}

    def moment(self, clock: Entry | None, reading: str) -> str:
        at = self.reading_of(clock).removeprefix("now")
        if self.work.clocks.speed[clock] == FULL_SPEED:
            return f"({reading} - start{at})"
        return f"{self.name(real_time)}({reading} - start{at}, speed{at}, carry{at})"

    def reading_at(self, clock: Entry | None, moment: str) -> str:
        at = self.reading_of(clock).removeprefix("now")
        is_slowed = self.work.clocks.speed[clock] != FULL_SPEED
        return f"start{at} + " + (f"({moment} * speed{at} + carry{at}) // {FULL_SPEED}" if is_slowed else moment)

    def push(self, clock: Entry | None, reading: str, code: int) -> str:
        return f"heappush(heap, {self.moment(clock, reading)} * {self.codes} + {code})"

    def lacks(self, resource: Resource, target: str, lines: list[str]) -> str:
        have = self.present(resource, lines)
        return f"{have} < {target} and {self._reading_with(resource, target)} != {self.reading_of(resource.clock)}"

    def park(self, at: int, resource: Resource, target: str, *, maybe_there: bool = False) -> str:
        number = self.awaited[resource]
        add = self.name(_park_once) if maybe_there else "heappush"
        return f"{add}(parked{number}, ({target} * {NEARLY}, {at}, {target})); changed.add({number})"

    def after(self, cause: Entry) -> str:
        stale = [*self._refreshed_by.get(cause, ()), *self._refreshed_by.get(Touched.ANYTHING, ())]
        if self._alone is not None:
            self._alone += stale
            return ""
        lines = [f"stale.add({at})" for at in stale]
        if len(readers := self.readers.get(cause, ())) > (self.current in readers):
            lines.append(f"{self.name(_try_all_again)}(parked, blocked, current, ready, later)")
        return "\n".join(lines)

    def after_change(self, resource: Resource, *, gains: bool = True) -> str:
        lines = [self.after(resource)]
        if self._alone is None and (at := self.awaited.get(resource)) is not None:
            releasing = self._release(resource, self.fields(resource, "amount")[0]) if gains else ""
            lines.append(block(f"if parked{at}:", [f"changed.add({at})", releasing]))
        return "\n".join(filter(None, lines))

    def note_change(self, resource: Resource) -> str:
        at = self.awaited.get(resource)
        return "" if at is None or self._alone is not None else f"changed.add({at})"

    def wake(self, resource: Resource) -> str:
        at = self.awaited[resource]
        lines: list[str] = []
        self.written = set()
        have = self.present(resource, lines)
        return block(f"if wake{at} == t:", [*lines, self._release(resource, have), f"changed.add({at})"])

    def rewake(self, resource: Resource) -> str:
        """One that has its amount only now that rates have changed is tried a microsecond later."""
        at, now = self.awaited[resource], self.reading_of(resource.clock)
        is_moving = self.flows(resource) and self.work.clocks.speed[resource.clock]
        later = self.moment(resource.clock, "reading") if is_moving else "horizon + 1"
        push = f"if moment <= horizon: heappush(heap, moment * {self.codes} + {self.first_wake + at})"
        lines = [
            f"reading = {self._reading_with(resource, f'parked{at}[0][2]')}",
            f"moment = horizon + 1 if reading is None else t + 1 if reading == {now} else {later}",
            block(f"if moment != wake{at}:", [f"wake{at} = moment", push]),
        ]
        return block(f"if parked{at}:", lines)

    def refresh(self, at: int) -> list[str]:
        """Take up a changed rate or cap."""
        resource = self.refreshed[at]
        rate, cap = self.fields(resource, "rate", "cap")
        new_rate = self.formula(resource.rate) if resource.rate and not resource.rate.shape else rate
        new_cap = cap if resource.cap and resource.cap.shape else self.cap(resource)

        def write() -> list[str]:
            return [self.book(resource), f"{rate}, {cap} = new_rate, new_cap", self.note_change(resource)]

        differs = f"if new_rate != {rate} or new_cap != {cap}:"
        return [f"new_rate, new_cap = {new_rate}, {new_cap}", self.branch(differs, write)]

    def _release(self, resource: Resource, amount: str) -> str:
        at = self.awaited[resource]
        lines = [f"freed = heappop(parked{at})[1]", "heappush(ready if freed > current else later, freed)"]
        return block(f"while parked{at} and parked{at}[0][0] <= {amount}:", lines)

    def present(self, resource: Resource, lines: list[str], name: str = "have") -> str:
        if resource in self.written or not self.flows(resource):
            return self.amount(resource)
        amount, rate, cap = self.fields(resource, "amount", "rate", "cap")
        lines.append(f"seconds = {self.seconds_of(resource)}")
        lines.append(pasted(amount_after, [name], amount, rate, "seconds", cap))
        return name

    def _reading_with(self, resource: Resource, target: str) -> str:
        amount, rate, cap, since = self.fields(resource, "amount", "rate", "cap", "since")
        rate, now = rate if self._state.moves(resource) else "0.0", self.reading_of(resource.clock)
        return f"{self.name(reading_with)}({target}, {amount}, {rate}, {cap}, {since}, {now})"


def _park_once(parked: Parked, item: tuple[Number, int, Number]) -> None:
    if item not in parked:
        heappush(parked, item)


def _try_all_again(parked: list[Parked], blocked: set[int], current: int, ready: list[int], later: list[int]) -> None:
    """Something has changed that a price or a condition reads."""
    for at in blocked.union(it[1] for waiting in parked for it in waiting):
        heappush(ready if at > current else later, at)
    blocked.clear()
    for waiting in parked:
        waiting.clear()
