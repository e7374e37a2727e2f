"""Writes the source of a loop: the order of one instant, over a heap of what is due.

Time is `t`, in real microseconds from the start of the run. An item of the heap is a moment times `CODES`, plus a code:
first the routines, then the clocks that beat, then the resources that are waited for. A routine that lacks an amount is
parked on that resource, cheapest first, so that an event costs no more with 500 of them than with 5.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from heapq import heappush
from typing import Any

from starcore.economy.bookkeeping import amount_after, reading_with
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import TOLERANCE
from starcore.numbers.big import Number
from starcore.state.store import SECOND, Touched
from starcore.time.clocks import FULL_SPEED, as_duration, microseconds, real_time
from starcore.time.gears.pasting import pasted
from starcore.time.gears.statements import GIVE_UP, Statements, block, dispatch
from starcore.time.gears.work import Work, given_by, gives_unearned
from starcore.time.recurring import with_gains
from starcore.time.routines import Routine

BALANCE = ("amount", "earned", "total_earned", "best", "spilled", "passing", "rate", "cap", "since", "worked")
_NEARLY = 1 - 2 * TOLERANCE


class LoopSource(Statements):
    def __init__(self, work: Work, watched: Collection[Resource]) -> None:
        super().__init__(work, watched)
        self._routines = work.routines
        self._beats = list(dict.fromkeys([*(it.clock for it in work.gridded), *(it.clock for it in work.groups)]))
        self._awaited = list(dict.fromkeys(need.resource for it in work.routines for need in it.needs))
        self._first_wake = len(self._routines) + len(self._beats)
        self._codes = self._first_wake + len(self._awaited)
        self._refreshed = list(work.refreshed)
        self._numbers = {it: at for at, it in enumerate(self._awaited)}
        self._readers = self._who_reads_what()
        self._refreshed_by: dict[object, list[int]] = {}
        for at, causes in enumerate(work.refreshed.values()):
            for cause in causes:
                self._refreshed_by.setdefault(cause, []).append(at)
        self._current: Routine | None = None
        """The routine whose lines are being written."""
        self._alone: list[int] | None = None
        """While the lines for a lone routine or beat are written: what they must refresh."""
        for resource in work.own:
            self.fields(resource)
        self.text = self._whole()

    def _whole(self) -> str:
        codes, count = self._codes, len(self._routines)
        arrivals = [
            *map(self._ending, range(count)),
            *map(self._beat, range(len(self._beats))),
            *map(self._wake, self._awaited),
        ]
        attempts = [self._at_a_new_point(self._attempt, at) for at in range(count)]
        converting = [
            block(f"if beat{self._beats.index(it.clock)}:", self._at_a_new_point(self.convert, it))
            for it in self.work.groups
        ]
        attempting = block(
            "while ready:",
            ["current = heappop(ready)", dispatch("current", ["\n".join(filter(None, it)) for it in attempts])],
        )
        rounds = [
            attempting,
            f"current = {count}",
            block("if converts:", ["converts = False", *converting]) if converting else "",
        ]
        rounds += ["if not later: break", "ready, later, current = sorted(later), [], -1"]
        refreshing = (
            dispatch("stale.pop()", [])
            if not self._refreshed
            else dispatch("at", ["\n".join(self._at_a_new_point(self._refresh, it)) for it in self._refreshed])
        )
        grid = self._grid()
        waking = block("while changed:", ["at = changed.pop()", dispatch("at", list(map(self._rewake, self._awaited)))])
        lone = self._lone_routine() + self._lone_beat()
        ticks = self._ticks()
        instant = [
            *(line.replace(_TICKS, "\n".join(ticks)) for line in lone),
            block(
                "if not ready:",
                [
                    "if not heap or not left: break",
                    f"t = heap[0] // {codes}",
                    "if t > horizon: break",
                    "left -= 1",
                    *ticks,
                ],
            ),
            f"following, current = (t + 1) * {codes}, -1",
            block(
                "while heap and heap[0] < following:", [f"code = heappop(heap) % {codes}", dispatch("code", arrivals)]
            ),
            block("while True:", rounds),
            block("while stale:", ["at = stale.pop()", refreshing]) if self._refreshed else "",
            *grid,
            waking if self._awaited else "",
        ]
        return self._function([*self._start(waking), block("while True:", instant)])

    def _function(self, body: list[str]) -> str:
        head = [
            f"{', '.join(f'fixed{at}' for at in range(len(self.constants)))}, = constants" if self.constants else ""
        ]
        for number in self.resources.values():
            head.append(
                f"{', '.join(f'{name}{number}' for name in (*BALANCE, 'away', 'low', 'high'))} = balances[{number}]"
            )
        head += [f"now{at}, speed{at}, carry{at} = clocks[{at}]\nstart{at} = now{at}" for at in self.clocks.values()]
        head += [f"count{at} = counts[{at}]" for at in self.counters.values()]
        balances = [
            f"({', '.join(f'{name}{self.resources[it]}' for name in (*BALANCE, 'away', 'low', 'high'))})"
            for it in self.work.own
        ]
        counts = [f"count{at}" for at in self.counters.values()]
        result = f"return last, budget - left, [{', '.join(balances)}], [{', '.join(counts)}]"
        arguments = "horizon, budget, constants, doubts, balances, clocks, counts, dues, periods, paid, rounds"
        return block(f"def run({arguments}):", [*head, *self.head, *body, result])

    def _start(self, waking: str) -> list[str]:
        """Those that wait are tried at once. They fail as they did when stepped, and so find their places."""
        lines = [
            "t = last = 0",
            "left, converts, current = budget, False, -1",
            "heap, ready, later, blocked = [], [], [], []",
        ]
        lines += ["stale, changed = set(), set()", f"parked = [[] for _ in range({len(self._awaited)})]"]
        lines += [f"parked{at}, wake{at} = parked[{at}], 0" for at in range(len(self._awaited))]
        for at, routine in enumerate(self._routines):
            due = self._push(routine.clock, f"dues[{at}]", at)
            lines.append(f"if dues[{at}] is None: ready.append({at})\nelse: {due}")
        for at, clock in enumerate(self._beats):
            following = f"({self.reading_of(clock)} // {SECOND} + 1) * {SECOND}"
            lines += [f"beat{at} = False", self._push(clock, following, len(self._routines) + at)]
        return lines

    def _moment(self, clock: Entry | None, reading: str) -> str:
        at = self.reading_of(clock).removeprefix("now")
        if self.work.clocks.speed[clock] == FULL_SPEED:
            return f"({reading} - start{at})"
        return f"{self.name(real_time)}({reading} - start{at}, speed{at}, carry{at})"

    def _push(self, clock: Entry | None, reading: str, code: int) -> str:
        return f"heappush(heap, {self._moment(clock, reading)} * {self._codes} + {code})"

    def _ticks(self) -> list[str]:
        speeds = self.work.clocks.speed
        for clock in [it.clock for it in self._routines]:
            self.reading_of(clock)
        return [
            f"now{at} = start{at} + "
            + ("t" if speeds[clock] == FULL_SPEED else f"(t * speed{at} + carry{at}) // {FULL_SPEED}")
            for clock, at in self.clocks.items()
            if speeds[clock]
        ]

    def _at_a_new_point(self, write: Callable[[Any], list[str]], what: object) -> list[str]:
        self.written = set()
        lines = write(what)
        self.written = set()
        return lines

    def _ending(self, at: int) -> str:
        routine = self._routines[at]
        lines = self._at_a_new_point(self._gaining, routine) if routine.recurrence.gains_at_end else []
        return "\n".join(filter(None, [f"dues[{at}], last = None, t", *lines, f"heappush(ready, {at})"]))

    def _gaining(self, routine: Routine, between: Callable[[], list[str]] = list) -> list[str]:
        """`between` comes after the gains are worked out, and before they are given."""
        recurrence = routine.recurrence
        is_noted = bool(recurrence.history)
        working, give = self.rewards(recurrence.gains, is_noted=is_noted)
        lines = [*working, *between()]
        lines += [f"{self.counter(it.entry, it.field)} += 1.0" for it in recurrence.counters]
        lines += [self._after(entry, routine) for entry in routine.counted]
        self._current = routine
        has_gifts = is_noted and gives_unearned(recurrence.gains)
        lines += ["got = {}" if is_noted else "", "gifts = {}" if has_gifts else "", *give()]
        self._current = None
        if recurrence.history:
            at = self.work.histories.index(recurrence.history)
            lines.append(f"paid[{at}] = {self.name(with_gains)}(paid[{at}], got, {'gifts' if has_gifts else None})")
            lines.append(f"rounds[{at}].append(({self.name(routine)}, t, got))")
        return lines

    def _attempt(self, at: int, otherwise: str | None = None) -> list[str]:
        """`otherwise` is for a lone routine, in place of waiting."""
        routine, lines = self._routines[at], []
        for clause in routine.clauses:
            can_wait = not self.work.causes(clause.term) & {Touched.TIME, Touched.ANYTHING}
            waits = f"blocked.append({at}); continue" if can_wait else GIVE_UP
            lines.append(f"if not {self.of_term(clause.term, clause.formula)}: {otherwise or waits}")
        prices: dict[Resource, str] = {}
        for need in routine.needs:
            target = self.price(need.formula) if need.is_price else self.of_term(need.term, need.formula)
            target, number = self.value(target, lines), self._numbers[need.resource]
            prices |= {need.resource: target} if need.is_price else {}
            parks = f"heappush(parked{number}, ({target} * {_NEARLY}, {at}, {target})); changed.add({number}); continue"
            have = self._present(need.resource, lines)
            is_later = f"{self._reading_with(need.resource, target)} != {self.reading_of(need.resource.clock)}"
            lacks = f"{have} < {target} and {is_later}"
            lines.append(f"if {lacks}: {otherwise or parks}")
        for resource, formula in routine.moving_cost.items():
            prices[resource] = self.value(self.price(formula), lines)
            lines.append(f"if {self.amount(resource)} < {prices[resource]}: {GIVE_UP}")
        if routine.minds_waste and (full := self._may_be_for_nothing(routine)):
            lines.append(f"if {full}: {GIVE_UP}")
        beginning = partial(self._beginning, at, prices, pushes=otherwise is None)
        return lines + (beginning() if routine.recurrence.gains_at_end else self._gaining(routine, beginning))

    def _present(self, resource: Resource, lines: list[str]) -> str:
        if resource in self.written or not self.flows(resource):
            return self.amount(resource)
        amount, rate, cap = self.fields(resource, "amount", "rate", "cap")
        lines += [
            f"seconds = {self.seconds_of(resource)}",
            pasted(amount_after, ["have"], amount, rate, "seconds", cap),
        ]
        return "have"

    def _reading_with(self, resource: Resource, target: str) -> str:
        amount, rate, cap, since = self.fields(resource, "amount", "rate", "cap", "since")
        rate = rate if self._state.moves(resource) else "0.0"
        return (
            f"{self.name(reading_with)}({target}, {amount}, {rate}, {cap}, {since}, {self.reading_of(resource.clock)})"
        )

    def _may_be_for_nothing(self, routine: Routine) -> str:
        """Surely not, while a store that it always adds to has room."""
        sure = [it for it in routine.recurrence.gains if it["type"] == "resource" and "when" not in it]
        resources = [it["resource"] for it in sure if (it["amount"].constant or 0) > 0]
        stores, joint = (resources, " and ") if resources else (list(given_by(routine.recurrence.gains)), " or ")
        tests = [f"{self.amount(it)} >= {self.cap(it)} * {_NEARLY}" if it.cap else "False" for it in stores]
        return "" if (resources and "False" in tests) or set(tests) <= {"False"} else joint.join(tests)

    def _beginning(self, at: int, prices: Mapping[Resource, str], *, pushes: bool) -> list[str]:
        routine, period = self._routines[at], self._routines[at].recurrence.period
        assert period
        lines = ["last = t"]
        varies = bool(self.work.causes(period.term))
        seconds = self.value(f"{self.name(as_duration)}({self.formula(period)})", lines if varies else self.head)
        length = self.value(f"{self.name(microseconds)}({seconds})", lines if varies else self.head)
        self._current = routine
        for resource in routine.recurrence.cost:
            price = self.value(f"-{prices[resource]}", self.head if prices[resource].startswith("fixed") else lines)
            lines += [self.add(resource, price, is_cost=True), self.after_change(resource, gains=False)]
        self._current = None
        lines.append(f"dues[{at}] = due = {self.reading_of(routine.clock)} + {length}")
        lines.append(f"periods[{at}] = {seconds}" if routine.recurred else "")
        return [*lines, self._push(routine.clock, "due", at) if pushes else ""]

    def _who_reads_what(self) -> dict[object, set[Routine]]:
        """For each thing that changes, the routines whose waiting it may end other than by an amount that they need."""
        readers: dict[object, set[Routine]] = {}
        for routine in self._routines:
            for term in routine.terms:
                for cause in self.work.causes(term):
                    readers.setdefault(cause, set()).add(routine)
        return readers

    def _after(self, cause: Entry, routine: Routine | None) -> str:
        stale = [*self._refreshed_by.get(cause, ()), *self._refreshed_by.get(Touched.ANYTHING, ())]
        if self._alone is not None:
            self._alone += stale
            return ""
        lines = [f"stale.add({at})" for at in stale]
        if len(readers := self._readers.get(cause, ())) > (routine in readers):
            lines.append(f"{self.name(_try_all_again)}(parked, blocked, current, ready, later)")
        return "\n".join(lines)

    def after_change(self, resource: Resource, *, gains: bool = True) -> str:
        lines = [self._after(resource, self._current)]
        if self._alone is None and (at := self._numbers.get(resource)) is not None:
            releasing = self._release(resource, self.fields(resource, "amount")[0]) if gains else ""
            lines.append(block(f"if parked{at}:", [f"changed.add({at})", releasing]))
        return "\n".join(filter(None, lines))

    def _release(self, resource: Resource, amount: str) -> str:
        at = self._numbers[resource]
        lines = [f"freed = heappop(parked{at})[1]", "heappush(ready if freed > current else later, freed)"]
        return block(f"while parked{at} and parked{at}[0][0] <= {amount}:", lines)

    def _wake(self, resource: Resource) -> str:
        at = self._numbers[resource]
        lines: list[str] = []
        self.written = set()
        have = self._present(resource, lines)
        return block(f"if wake{at} == t:", [*lines, self._release(resource, have), f"changed.add({at})"])

    def _rewake(self, resource: Resource) -> str:
        """One that has its amount only now that rates have changed is tried a microsecond later."""
        at, now = self._numbers[resource], self.reading_of(resource.clock)
        is_moving = self.flows(resource) and self.work.clocks.speed[resource.clock]
        later = self._moment(resource.clock, "reading") if is_moving else "horizon + 1"
        moment = f"moment = horizon + 1 if reading is None else t + 1 if reading == {now} else {later}"
        push = block(
            f"if moment != wake{at}:",
            [
                f"wake{at} = moment",
                f"if moment <= horizon: heappush(heap, moment * {self._codes} + {self._first_wake + at})",
            ],
        )
        return block(
            f"if parked{at}:", [f"reading = {self._reading_with(resource, f'parked{at}[0][2]')}", moment, push]
        )

    def _beat(self, at: int) -> str:
        clock = self._beats[at]
        following = self._push(clock, f"{self.reading_of(clock)} + {SECOND}", len(self._routines) + at)
        return f"beat{at}, converts, last = True, True, t\n{following}"

    def _refresh(self, resource: Resource) -> list[str]:
        rate, cap = self.fields(resource, "rate", "cap")
        new_rate = self.formula(resource.rate) if resource.rate and not resource.rate.shape else rate
        new_cap = cap if resource.cap and resource.cap.shape else self.cap(resource)
        written = set(self.written)
        lines = [self.book(resource), f"{rate}, {cap} = new_rate, new_cap", self._note_change(resource)]
        self.written = written
        return [
            f"new_rate, new_cap = {new_rate}, {new_cap}",
            block(f"if new_rate != {rate} or new_cap != {cap}:", lines),
        ]

    def _note_change(self, resource: Resource) -> str:
        at = self._numbers.get(resource)
        return "" if at is None or self._alone is not None else f"changed.add({at})"

    def _grid(self) -> list[str]:
        """All are worked out before any is written."""
        working, writing = [], []
        for at, clock in enumerate(self._beats):
            own = [it for it in self.work.gridded if it.clock is clock]
            self.written = set()
            lines = [self.book(it) for it in own]
            new = [self._new_rate_and_cap(it, lines) for it in own]
            working.append(block(f"if beat{at}:", lines))
            stamps = [
                f"{self.fields(it, 'worked')[0]} = {self.reading_of(clock)}\n{self._note_change(it)}" for it in own
            ]
            writing.append(block(f"if beat{at}:", [f"beat{at} = False", *new, *stamps]))
        self.written = set()
        return working + writing

    def _new_rate_and_cap(self, resource: Resource, lines: list[str]) -> str:
        rate, cap = self.fields(resource, "rate", "cap")
        changes = [(rate, resource.rate, self.formula), (cap, resource.cap, lambda _: self.cap(resource))]
        return "\n".join(
            f"{name} = {self.value(write(it), lines)}"
            for name, it, write in changes
            if it and self.work.causes(it.term)
        )

    def _lone_routine(self) -> list[str]:
        """With nothing else to run, its rounds follow one another without the heap until it has to wait."""
        if len(self._routines) != 1 or self._beats:
            return []
        routine, self._alone, self.written = self._routines[0], [], set()
        ending = self._gaining(routine) if routine.recurrence.gains_at_end else []
        waits = f"ready.append(0); stale.update(range({len(self._refreshed)})); dues[0], last = None, t; break"
        attempt = self._attempt(0, waits)
        refreshing = [line for at in dict.fromkeys(self._alone) for line in self._refresh(self._refreshed[at])]
        self._alone, self.written = None, set()
        moment = self._moment(routine.clock, "due")
        lines = [
            f"moment = {moment}",
            "if moment > horizon: break",
            "t = moment",
            "left -= 1",
            _TICKS,
            *ending,
            *attempt,
            *refreshing,
        ]
        loop = ["heap.clear()", "due = dues[0]", block("while left:", lines), "if not ready: break"]
        return [block("if dues[0] is not None:", [*loop, *(f"wake{at} = 0" for at in range(len(self._awaited)))])]

    def _lone_beat(self) -> list[str]:
        """Seconds in which nothing else is due, and nothing that waits can be freed, follow one another likewise."""
        work = self.work
        converted = [it for group in work.groups for it in group.resources]
        if len(self._beats) != 1 or any(self._readers.get(it) for it in converted):
            return []
        clock, code, self._alone, self.written = self._beats[0], len(self._routines), [], set()
        now, guards = self.reading_of(clock), []
        for resource, at in self._numbers.items():
            if resource in work.gridded and resource not in converted:
                amount, rate = self.fields(resource, "amount", "rate")
                guards.append(f"if parked{at} and parked{at}[0][0] <= {amount} + abs({rate}): break")
        lines = [self.book(it, "1.0") for it in work.gridded]
        lines += [line for group in work.groups for line in self.convert(group)]
        lines += [line for at in dict.fromkeys(self._alone) for line in self._refresh(self._refreshed[at])]
        new = [self._new_rate_and_cap(it, lines) for it in work.gridded]
        unsettled = {*converted, *(self._refreshed[at] for at in self._alone)}
        self._alone, self.written = None, set()
        step = (
            f"moment + {SECOND}" if work.clocks.speed[clock] == FULL_SPEED else self._moment(clock, f"{now} + {SECOND}")
        )
        body = [
            "if moment > until: break",
            *guards,
            "t = moment",
            "left -= 1",
            _TICKS,
            *lines,
            *new,
            f"moment = {step}",
        ]
        stamps = [f"{' = '.join(self.fields(it, 'since', 'worked'))} = {now}" for it in work.gridded]
        is_clear = ["not ready", "left", f"heap[0] % {self._codes} == {code}", f"not {now} % {SECOND}", "t == last"]
        is_clear += [f"not parked{at}" for it, at in self._numbers.items() if it in unsettled]
        is_clear += [f"{self.fields(it, 'since')[0]} == {now}" for it in work.gridded[:1]]
        waking = [self._rewake(it) for it in work.gridded if it in self._numbers]
        loop = [
            f"moment = heappop(heap) // {self._codes}",
            f"until = min(horizon, heap[0] // {self._codes} - 1) if heap else horizon",
        ]
        loop += [
            block("while left:", body),
            "last = t",
            *stamps,
            f"heappush(heap, moment * {self._codes} + {code})",
            *waking,
        ]
        return [block(f"if {' and '.join(is_clear)}:", loop)]


_TICKS = "pass  # the clocks"


def _try_all_again(
    parked: list[list[tuple[Number, int, Number]]], blocked: list[int], current: int, ready: list[int], later: list[int]
) -> None:
    """Something has changed that a price or a condition reads."""
    for at in [*blocked, *(it[1] for waiting in parked for it in waiting)]:
        heappush(ready if at > current else later, at)
    blocked.clear()
    for waiting in parked:
        waiting.clear()
