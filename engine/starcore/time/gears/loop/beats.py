"""The lines of a loop for the whole seconds of a clock: converters, and then the grid."""

import re

from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.state.store import SECOND
from starcore.time.clocks import FULL_SPEED
from starcore.time.gears.loop.rounds import Rounds
from starcore.time.gears.loop.statements import block, repeated
from starcore.time.gears.loop.steady import BOOKS, STRIDE, after_strides
from starcore.time.gears.loop.waiting import TICKS


class Beats(Rounds):
    def beat(self, at: int) -> str:
        clock = self.beats[at]
        following = self.push(clock, f"{self.reading_of(clock)} + {SECOND}", len(self.routines) + at)
        return f"beat{at}, converts, last = True, True, t\n{following}"

    def grid(self) -> list[str]:
        """All are worked out before any is written."""
        working, writing = [], []
        for at, clock in enumerate(self.beats):
            own = [it for it in self.work.gridded if it.clock is clock]
            self.written = set()
            lines = [self.book(it) for it in own]
            new = [self._new_rate_and_cap(it, lines) for it in own]
            working.append(block(f"if beat{at}:", lines))
            stamps = [f"{self.fields(it, 'worked')[0]} = {self.reading_of(clock)}" for it in own]
            writing.append(block(f"if beat{at}:", [f"beat{at} = False", *new, *stamps, *map(self.note_change, own)]))
        self.written = set()
        return working + writing

    def lone_beat(self) -> list[str]:
        """Seconds in which nothing else is due, and nothing that waits can be freed, pass without the heap."""
        work = self.work
        converted = list(dict.fromkeys(it for group in work.groups for it in group.resources))
        if len(self.beats) != 1 or any(self.readers.get(it) for it in converted):
            return []
        clock, code = self.beats[0], len(self.routines)
        now, guards = self.reading_of(clock), []
        for resource, at in self.awaited.items():
            if resource in work.gridded and resource not in converted:
                amount, rate = self.fields(resource, "amount", "rate")
                guards.append(f"if parked{at} and parked{at}[0][0] <= {amount} + abs({rate}): break")
        with self.alone() as stale:
            lines = [self.book(it, "1.0") for it in work.gridded]
            lines += [line for group in work.groups for line in self.convert(group)]
            lines += [line for at in dict.fromkeys(stale) for line in self.refresh(at)]
            for at, resource in enumerate(self._flows_read_by_the_grid()):
                self.known[resource] = self.present(resource, lines, f"have{at}")
            lines += [self._new_rate_and_cap(it, lines) for it in work.gridded]
        catch_up = [f"t = {self.moment(clock, f'first + done * {SECOND}')}", TICKS]
        read = set(re.findall(r"\bnow\d+\b", "\n".join(lines)))
        ticks = catch_up if read - {now} else [f"{now} += {SECOND}"] if read else []
        leaps = self._leap(converted, catch_up) if not stale and self._is_steady(clock, converted) else []
        unsettled = {*converted, *(self.refreshed[at] for at in stale)}
        is_clear = ["not ready", "left", f"heap[0] % {self.codes} == {code}", f"not {now} % {SECOND}", "t == last"]
        is_clear += [f"not parked{at}" for it, at in self.awaited.items() if it in unsettled]
        is_clear += [f"{self.fields(it, 'since')[0]} == {now}" for it in work.gridded[:1]]
        loop = [
            "heappop(heap)",
            f"until = min(horizon, heap[0] // {self.codes} - 1) if heap else horizon",
            f"first, done, earlier = {now}, 0, None",
            f"beats = min(left, ({self.reading_at(clock, 'until')} - {now}) // {SECOND})",
            repeated("done < beats", [*guards, "done += 1", *ticks, *lines, *leaps]),
            block("if done:", ["left -= done", *catch_up, "last = t"]),
            *(f"{' = '.join(self.fields(it, 'since', 'worked'))} = {now}" for it in work.gridded),
            self.push(clock, f"{now} + {SECOND}", code),
            *(self.rewake(it) for it in work.gridded if it in self.awaited),
        ]
        return [block(f"if {' and '.join(is_clear)}:", loop)]

    def _flows_read_by_the_grid(self) -> list[Resource]:
        terms = [it.term for resource in self.work.gridded for it in (resource.rate, resource.cap) if it]
        read = (it.arguments[0] for it in self._state.catalog.behind(terms) if not it.name)
        return [it for it in dict.fromkeys(read) if isinstance(it, Resource) and it not in self.work.ledger.curved]

    def _is_steady(self, clock: Entry | None, converted: list[Resource]) -> bool:
        """Whether each second brings the converters the same flows, counts and caps."""
        work, speeds = self.work, self.work.clocks.speed
        formulas = [it for group in work.groups for each in group.conversions for it in each.formulas]
        formulas += [it.cap for it in converted if it.cap]
        clocks = {it.clock for it in converted if self.flows(it) and speeds[it.clock]} - {clock}
        is_in_step = all(speeds[it] == speeds[clock] == FULL_SPEED for it in clocks)
        return is_in_step and not work.gridded and not any(work.causes(it.term) for it in formulas)

    def _leap(self, converted: list[Resource], catch_up: list[str]) -> list[str]:
        books = f"({''.join(f'{name}, ' for it in converted for name in self.fields(it, *BOOKS))})"
        limits = []
        for resource in converted:
            rate, cap = self.fields(resource, "rate", "cap")
            places = [
                (self.name(it), it.resources.index(resource)) for it in self.work.groups if resource in it.resources
            ]
            moved = " + ".join(f"{group}demand{at} + {group}supply{at}" for group, at in places)
            caps = f"min({cap}, {self.cap(resource)})" if self.flows(resource) else self.cap(resource)
            limits.append(f"(abs({rate}) + {moved}, {caps}), ")
        stamps = [f"{self.fields(it, 'since')[0]} = {self.reading_of(it.clock)}" for it in converted if it.clock]
        # A real second must follow, to note the extremes.
        call = f"{self.name(after_strides)}(earlier, {books}, ({''.join(limits)}), (beats - done - 1) // {STRIDE})"
        leaping = block("if strides:", [f"{books} = earlier", f"done += strides * {STRIDE}", *catch_up, *stamps])
        return [block(f"if not done % {STRIDE}:", [f"strides, earlier = {call}", leaping])]

    def _new_rate_and_cap(self, resource: Resource, lines: list[str]) -> str:
        """Adds the lines that work them out, and returns those that write them."""
        rate, cap = self.fields(resource, "rate", "cap")
        changes = [(rate, resource.rate, self.formula), (cap, resource.cap, lambda _: self.cap(resource))]
        return "\n".join(
            f"{name} = {self.value(write(it), lines)}"
            for name, it, write in changes
            if it and self.work.causes(it.term)
        )
