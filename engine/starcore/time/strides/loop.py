"""Writes the loop of a stride. Each piece mirrors a method of `Ledger`, and must change when that does."""

from collections.abc import Callable, Collection, Sequence
from textwrap import indent
from typing import Any, NamedTuple

from starcore.economy.ledger import Ledger
from starcore.formula.formula import Formula
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import NOISE, TOLERANCE
from starcore.state.store import SECOND
from starcore.time.clocks import FULL_SPEED, Clocks
from starcore.time.strides.expressions import Expressions, Unsupported, saturated

MARGIN = 2 * TOLERANCE
"""Two values further apart than this share of either are surely not equal."""
VARIABLES = {"a": "amount", "r": "rate", "c": "cap", "e": "earned", "l": "total_earned", "s": "since"}
VARIABLES |= {"g": "spilled", "o": "passing"}
"""A record's fields. Besides, `f` is the flow that is not booked yet, and `w` what a full store has turned away."""


class Pulse(NamedTuple):
    """Work that recurs on a clock and changes only `resources`. `write` gives it as lines of a loop.

    It comes on each whole second; or with an `owner`, as that one's timer ends, which then counts a use and runs for
    `period` seconds again.
    """

    clock: Entry
    resources: tuple[Entry, ...]
    write: Callable[["Loop"], list[str]]
    owner: Entry | None = None
    period: int = 1
    counter: str = ""


class Loop(Expressions):
    """`run` gives the variables of each resource in `own` and of each owner; or at a change, the seconds before it.

    For each resource in `watched` it also gives the least and the most that there was of it.
    """

    def __init__(self, ledger: Ledger, clocks: Clocks, pulses: Sequence[Pulse], watched: Collection[object]) -> None:
        state, inputs = ledger.state, ledger.state.inputs
        self._ledger, self._speeds = ledger, clocks.speed
        gridded = [it for it in ledger.gridded if clocks.speed[it.clock]]
        super().__init__(state, gridded, dict.fromkeys(it for pulse in pulses for it in pulse.resources))
        self.owners = [pulse.owner for pulse in pulses if pulse.owner]
        self.fields = {pulse.owner: pulse.counter for pulse in pulses}
        self.counters = {owner: f"uses{number}" for number, owner in enumerate(self.owners)}
        self.changing.update(state.catalog.registry.kinds[owner.kind].system for owner in self.owners)
        self._beating = {it.clock for it in gridded} | {pulse.clock for pulse in pulses}
        refreshed = [it for it in ledger.flowing if it not in gridded and pulses and self._needs_refresh(it)]
        self.own = list(dict.fromkeys([*gridded, *self.converted, *refreshed]))
        for resource in self.own:
            self.number_of(resource)
        self.watched = [it for it in self.own if it in watched]
        self.head: list[str] = []
        body = []
        for number, pulse in enumerate(it for it in pulses if it.owner):
            lines = [f"due{number} += {pulse.period}", *pulse.write(self)]
            body += [f"if second == due{number}:", indent("\n".join(lines), "    ")]
        body += [line for pulse in pulses if not pulse.owner for line in pulse.write(self)]
        body += map(self._refresh, refreshed)
        for number, resource in enumerate(gridded):
            if resource.rate and self.varies(inputs.of(resource.rate)):
                body.append(f"r{number} = {self.formula(resource.rate)}")
            if self.varies(inputs.of(resource.cap)):
                body.append(f"c{number} = {self.cap(resource)}")
        self.run = self._compile(body)

    def add(self, resource: Any, amount: str) -> str:
        v, e, total, w = (f"{letter}{self.number_of(resource)}" for letter in "velw")
        return f"""x = {amount}
y = after = {v} + x
{self.book(resource)}
if x < 0.0:
    if y <= {v} * {MARGIN} and (equal({v}, -x) or not y > {v} * {NOISE}):
        after = 0.0
elif not y < (p := {self.cap(resource)}):
    after = {v} if {v} > p else p
    if x > 0.0 and not equal(y, after):
        {w} += y - after
if after != y:
    x = after - {v}
if x > 0.0:
    {e} += x
    {total} += x
a{self.number_of(resource)} = {v} = after
{self.track(resource)}"""

    def _is_converted(self, formula: Formula | None) -> bool:
        inputs = self._state.inputs.of(formula)
        return self.varies(inputs) and not inputs.isdisjoint(self.changing)

    def _needs_refresh(self, resource: Any) -> bool:
        return any(self._is_converted(it) for it in (resource.rate, resource.cap) if it and not it.shape)

    def track(self, resource: Any) -> str:
        v, low, high = (f"{name}{self.number_of(resource)}" for name in ("v", "low", "high"))
        return f"if {v} > {high}: {high} = {v}\nelif {v} < {low}: {low} = {v}" if resource in self.watched else ""

    def _flow(self, resource: Any) -> str:
        a, c, e, f, g, total, r, s, v, w = (f"{letter}{self.number_of(resource)}" for letter in "acefglrsvw")
        if resource in self.gridded:
            spill = f"\n{g} = {saturated(f'{g} + (q - {v})')}" if resource in self._ledger.piped else ""
            return f"""x = {"q = " if spill else ""}{v} + {r}
if {r} > 0.0:
    if x >= {c}:
        y = {v} if {v} > {c} else {c}
        {w} += x - y
        x = y
    y = x - {v}
    {e} += y
    {total} += y
    {v} = x
else:
    {v} = x if x > {v} * {NOISE} else 0.0{spill}"""
        return f"""{f} = {r} * (({self.reading_of(resource["clock"])} - {s}) / {SECOND})
{v} = {a} + {f}
if {f} >= 0.0:
    if {v} >= {c}:
        {v} = {a} if {a} > {c} else {c}
elif not {v} > {a} * {NOISE}:
    {v} = 0.0"""

    def book(self, resource: Any) -> str:
        """Move a record up to the present. One on the grid is there already."""
        a, e, f, g, total, s, v, w = (f"{letter}{self.number_of(resource)}" for letter in "aefglsvw")
        if resource in self.gridded or "clock" not in resource:
            return ""
        spill = f"{g} = {saturated(f'{g} + ({a} + {f} - {v})')}\n" if resource in self._ledger.piped else ""
        return f"""{spill}if {f} > 0.0:
    {e} += {v} - {a}
    {total} += {v} - {a}
    {w} += {a} + {f} - {v}
{f} = 0.0
{a} = {v}
{s} = {self.reading_of(resource["clock"])}"""

    def _refresh(self, resource: Any) -> str:
        r, c = (f"{letter}{self.number_of(resource)}" for letter in "rc")
        rate = r if resource.rate.shape else self.formula(resource.rate)
        cap = c if "cap" in resource and resource["cap"].shape else self.cap(resource)
        return f"""q, p = {rate}, {cap}
if q != {r} or p != {c}:
{indent(self.book(resource), "    ")}
    {r}, {c} = q, p"""

    def _flows(self) -> list[str]:
        return [line for it in self.resources if "rate" in it for line in (self._flow(it), self.track(it))]

    def _ticks(self) -> list[str]:
        lines = []
        for clock, number in self.clocks.items():
            if clock in self._beating:
                lines.append(f"n{number} += {SECOND}")
            elif self._speeds[clock]:
                real = f"-((carry - second * {SECOND * FULL_SPEED}) // speed)"
                lines.append(f"n{number} = now{number} + ({real} * speed{number} + carry{number}) // {FULL_SPEED}")
        return lines

    def _compile(self, body: list[str]) -> Callable[..., int | list[Any]]:
        flowing = self._flows()
        head = [f"{name} = None" for name in self.constants]
        for it in self.resources.values():
            head += [f"{', '.join(f'{letter}{it}' for letter in (*VARIABLES, 'w', 'v'))} = resources[{it}]"]
            head += [f"f{it} = 0.0", f"low{it} = high{it} = v{it}"]
        for it in self.clocks.values():
            head += [f"now{it}, speed{it}, carry{it} = clocks[{it}]", f"n{it} = now{it}"]
        head += [f"due{it}, uses{it} = owners[{it}]" for it in range(len(self.owners))]
        # A resource on the grid has no amount but the present one.
        results = [
            f"({'v' if resource in self.gridded else 'a'}{it}, "
            f"r{it}, c{it}, e{it}, l{it}, s{it}, g{it}, o{it}, w{it}, low{it}, high{it})"
            for it, resource in enumerate(self.own)
        ]
        results += [f"(due{it}, uses{it})" for it in range(len(self.owners))]
        loop = indent("\n".join([*self._ticks(), *flowing, *body, "pass"]), "    ")
        lines = [*head, *self.head, "for second in range(1, seconds + 1):", loop, f"return [{', '.join(results)}]"]
        source = "def run(state, seconds, speed, carry, resources, clocks, owners):\n"
        try:
            code = compile(source + indent("\n".join(lines), "    "), "<stride>", "exec")
        except (SyntaxError, MemoryError) as too_deeply_nested:
            raise Unsupported from too_deeply_nested
        exec(code, self.names)
        run: Callable[..., int | list[Any]] = self.names["run"]
        return run
