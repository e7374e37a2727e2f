"""The lines of a loop that begin and end the rounds of routines."""

from collections.abc import Callable, Mapping
from functools import partial

from starcore.model.resources import Resource
from starcore.state.store import Touched
from starcore.time.clocks import as_duration, microseconds
from starcore.time.gears.loop.statements import GIVE_UP, block, repeated
from starcore.time.gears.loop.waiting import NEARLY, TICKS, Waiting
from starcore.time.gears.work import given_by, gives_unearned
from starcore.time.recurring import sum_up
from starcore.time.routines import Routine

Wait = Callable[[Resource | None, str], str]
"""Makes the line for a round that lacks this much of a resource, or with None, whose condition fails."""


class Rounds(Waiting):
    def ending(self, at: int) -> list[str]:
        routine = self.current = self.routines[at]
        lines = self._gaining(routine) if routine.recurrence.gains_at_end else []
        self.current = None
        return [f"dues[{at}], last = None, t", *lines, f"heappush(ready, {at})"]

    def attempt(self, at: int, otherwise: str | None = None) -> list[str]:
        """`otherwise` is for a lone routine, in place of waiting."""
        routine = self.current = self.routines[at]
        has_choice = len(routine.rounds) > 2

        def join_queue(resource: Resource | None, target: str) -> str:
            return self.park(at, resource, target, maybe_there=has_choice) if resource else f"blocked.add({at})"

        def wait(resource: Resource | None, target: str) -> str:
            return otherwise or f"{join_queue(resource, target)}; continue"

        # With several commands it waits in several places, and any may wake it while it rests.
        lines = [f"if dues[{at}] is not None: continue"] if has_choice and not otherwise else []
        prices = self._checks(routine, lines, wait)
        if has_choice:
            lines += self._any_of(routine.rounds[1:], None if otherwise else join_queue, otherwise or "continue")
        elif routine.orders:
            lines += self._by_command(routine.rounds[1], wait)
        beginning = partial(self._beginning, at, prices, pushes=otherwise is None)
        lines += beginning() if routine.recurrence.gains_at_end else self._gaining(routine, beginning)
        self.current = None
        return lines

    def lone_routine(self) -> list[str]:
        """With nothing else to run, its rounds follow one another without the heap until it has to wait."""
        if len(self.routines) != 1 or self.beats:
            return []
        routine = self.routines[0]
        waits = f"ready.append(0); stale.update(range({len(self.refreshed)})); dues[0], last = None, t; break"
        lines = [f"moment = {self.moment(routine.clock, 'due')}", "if moment > horizon: break", "t = moment"]
        lines += ["left -= 1", TICKS]
        with self.alone() as stale:
            lines += self._gaining(routine) if routine.recurrence.gains_at_end else []
            lines += self.attempt(0, waits)
            lines += [line for at in dict.fromkeys(stale) for line in self.refresh(at)]
        loop = ["heap.clear()", "due = dues[0]", repeated("left", lines), "if not ready: break"]
        return [block("if dues[0] is not None:", [*loop, *(f"wake{at} = 0" for at in self.awaited.values())])]

    def _checks(self, routine: Routine, lines: list[str], wait: Wait) -> dict[Resource, str]:
        """Adds the lines that leave unless it can begin. Returns the names of its prices."""
        for clause in routine.clauses:
            can_wait = not self.work.causes(clause.term) & {Touched.TIME, Touched.ANYTHING}
            holds = self.of_term(clause.term, clause.formula)
            lines.append(f"if not {holds}: {wait(None, '') if can_wait else GIVE_UP}")
        prices: dict[Resource, str] = {}
        for need in routine.needs:
            target = self.price(need.formula) if need.is_price else self.of_term(need.term, need.formula)
            target = self.value(target, lines)
            prices |= {need.resource: target} if need.is_price else {}
            lacks = self.lacks(need.resource, target, lines)
            lines.append(f"if {lacks}: {wait(need.resource, target)}")
        for resource, formula in routine.moving_cost.items():
            prices[resource] = self.value(self.price(formula), lines)
            lines.append(f"if {self.amount(resource)} < {prices[resource]}: {GIVE_UP}")
        if routine.minds_waste and (full := self._may_be_for_nothing(routine)):
            lines.append(f"if {full}: {GIVE_UP}")
        first_rounds = (it for it in routine.recurrence.counters if it.activates)
        lines += [f"if not {self.counter(it.entry, it.field)}: {GIVE_UP}" for it in first_rounds]
        return prices

    def _by_command(self, routine: Routine, wait: Wait) -> list[str]:
        lines: list[str] = []
        prices = self._checks(routine, lines, wait)
        return lines + self._gaining(routine, partial(self._paying, routine, prices))

    def _any_of(self, routines: list[Routine], join_queue: Wait | None, leave: str) -> list[str]:
        """Each that can is run. If none can, each is tried once more, only to find where it must wait."""
        lines = ["acted = False"]
        for routine in routines:
            lines.append(self.branch("while True:", partial(self._if_it_can, routine)))
        waiting = []
        for routine in routines if join_queue else ():
            checks: list[str] = []
            self._checks(routine, checks, lambda *lacking: f"{join_queue and join_queue(*lacking)}; break")
            waiting.append(block("while True:", [*checks, "break"]))
        return [*lines, block("if not acted:", [*waiting, leave])]

    def _if_it_can(self, routine: Routine) -> list[str]:
        return [*self._by_command(routine, lambda resource, target: "break"), "acted = True", "break"]

    def _gaining(self, routine: Routine, between: Callable[[], list[str]] = list) -> list[str]:
        """`between` comes after the gains are worked out, and before they are given."""
        recurrence = routine.recurrence
        is_noted = bool(recurrence.history)
        working, give = self.rewards(recurrence.gains, is_noted=is_noted)
        lines = [*working, *between()]
        lines += [f"{self.counter(it.entry, it.field)} += 1.0" for it in recurrence.counters]
        lines += map(self.after, routine.counted)
        has_gifts = is_noted and gives_unearned(recurrence.gains)
        lines += ["got = {}" if is_noted else "", "gifts = {}" if has_gifts else "", *give()]
        if recurrence.history:
            at = self.work.histories.index(recurrence.history)
            lines.append(f"{self.name(sum_up)}(paid[{at}], got, {'gifts' if has_gifts else None})")
            lines.append(f"rounds[{at}].append(({self.name(routine)}, t, got))")
        return lines

    def _may_be_for_nothing(self, routine: Routine) -> str:
        """Surely not, while a store that it always adds to has room."""
        sure = [it for it in routine.recurrence.gains if it["type"] == "resource" and "when" not in it]
        resources = [it["resource"] for it in sure if (it["amount"].constant or 0) > 0]
        stores, joint = (resources, " and ") if resources else (list(given_by(routine.recurrence.gains)), " or ")
        tests = [f"{self.amount(it)} >= {self.cap(it)} * {NEARLY}" if it.cap else "False" for it in stores]
        return "" if (resources and "False" in tests) or set(tests) <= {"False"} else joint.join(tests)

    def _paying(self, routine: Routine, prices: Mapping[Resource, str]) -> list[str]:
        lines: list[str] = []
        for resource in routine.recurrence.cost:
            price = self.value(f"-{prices[resource]}", self.head if prices[resource].startswith("fixed") else lines)
            lines += [self.add(resource, price, is_cost=True), self.after_change(resource, gains=False)]
        return lines

    def _beginning(self, at: int, prices: Mapping[Resource, str], *, pushes: bool) -> list[str]:
        routine, period = self.routines[at], self.routines[at].recurrence.period
        assert period
        lines = ["last = t"]
        place = lines if self.work.causes(period.term) else self.head
        seconds = self.value(f"{self.name(as_duration)}({self.formula(period)})", place)
        length = self.value(f"{self.name(microseconds)}({seconds})", place)
        lines += self._paying(routine, prices)
        lines.append(f"dues[{at}] = due = {self.reading_of(routine.clock)} + {length}")
        lines.append(f"periods[{at}] = {seconds}" if routine.recurred else "")
        return [*lines, self.push(routine.clock, "due", at) if pushes else ""]
