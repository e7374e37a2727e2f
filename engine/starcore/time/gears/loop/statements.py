"""The lines of a loop that move amounts: flows, gains, rewards and converters. The rules themselves are pasted in."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from textwrap import indent

from starcore.economy.bookkeeping import after_flow, after_gain, amount_after
from starcore.economy.ledger import tally
from starcore.economy.throughput import after_conveying, offered, reserve_for
from starcore.model.recurrences import Conversion
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.state.chance import draw_from, running_totals
from starcore.state.state import State
from starcore.time.converting import Converting, Group
from starcore.time.gears.loop.expressions import Expressions
from starcore.time.gears.loop.pasting import names_for, pasted
from starcore.time.gears.work import Work

GIVE_UP = "return budget - left - 1"
"""A loop that meets what it cannot do says how many instants it can."""


def block(head: str, lines: Iterable[str]) -> str:
    return f"{head}\n{indent(chr(10).join(filter(None, lines)) or 'pass', '    ')}"


def repeated(condition: str, lines: Iterable[str]) -> str:
    """Python 3.11 makes a function's code fast only after some plain jumps back, which `while x:` does not make."""
    return block("while True:", [f"if not {condition}: break", *lines])


class Statements(Expressions):
    def __init__(self, work: Work, watched: Collection[Resource]) -> None:
        super().__init__(work)
        self.names |= names_for(after_flow, after_gain, tally, amount_after, offered, after_conveying, tally, draw_from)
        self.watched = watched
        self.head: list[str] = []
        """Lines for the start of a run."""

    def book(self, resource: Resource, seconds: str | None = None) -> str:
        """Move a record up to the present. With `seconds`, its `since` is left to the caller."""
        if resource in self.written or not resource.clock:
            return ""
        self.written.add(resource)
        stamp = "" if seconds else f"{self.fields(resource, 'since')[0]} = {self.reading_of(resource.clock)}"
        if not self.flows(resource):
            return stamp
        books = self.fields(resource, "amount", "earned", "total_earned", "away", "spilled")
        rate, cap, best = self.fields(resource, "rate", "cap", "best")
        rule = pasted(
            after_flow,
            [*books, best],
            *books,
            rate,
            seconds or "seconds",
            cap,
            str(resource in self.work.ledger.piped),
            best,
        )
        return "\n".join(
            ["" if seconds else f"seconds = {self.seconds_of(resource)}", rule, stamp, self.track(resource)]
        )

    def track(self, resource: Resource) -> str:
        amount, low, high = self.fields(resource, "amount", "low", "high")
        lines = f"if {amount} > {high}: {high} = {amount}\nelif {amount} < {low}: {low} = {amount}"
        return lines if resource in self.watched else ""

    def before_a_fall(self, resource: Resource) -> str:
        amount, best = self.fields(resource, "amount", "best")
        return f"if {amount} > {best}: {best} = {amount}"

    def put(self, resource: Resource, value: str) -> str:
        """It leaves the change in `change_`."""
        amount, spilled, passing = self.fields(resource, "amount", "spilled", "passing")
        lines = [
            f"limit = min(max(0.0, {value}), {self.cap(resource)})",
            self.book(resource),
            self.before_a_fall(resource),
        ]
        lines += [f"change_, {amount}, {spilled}, {passing} = limit - {amount}, limit, 0.0, 0.0"]
        return "\n".join([*lines, self.track(resource)])

    def add(self, resource: Resource, gain: str, *, is_cost: bool = False, earned: bool = True) -> str:
        """It leaves the change in `change_`."""
        cap = "inf" if is_cost else self.cap(resource)
        lines = [] if cap.isidentifier() else [f"limit = {cap} if {gain} > 0.0 else inf"]
        books = self.fields(resource, "amount", "earned", "total_earned", "away")
        if not earned:
            lines.append("unearned = 0.0")
            books[1:3] = ["unearned", "unearned"]
        rule = pasted(after_gain, [*books, "change_"], *books, gain, cap if cap.isidentifier() else "limit")
        fall = "" if gain[0] == "(" and gain[1].isdigit() else self.before_a_fall(resource)
        return "\n".join([*lines, self.book(resource), fall, rule, self.track(resource)])

    def value(self, expression: str, lines: list[str]) -> str:
        """A name or a literal that has the expression's value as it is at this point."""
        if re.fullmatch(r"fixed\d+|given\d+|\([-+.e\d]+\)", expression):
            return expression
        lines.append(f"{(name := self.temporary())} = {expression}")
        return name

    def rewards(self, rewards: Iterable[Reward], *, is_noted: bool) -> tuple[list[str], Callable[[], list[str]]]:
        """The lines that work them out, and a maker of those that give them. Gains are noted in `got`, and
        those that are not earned in `gifts` too.
        """
        working: list[str] = []
        makers = [self._reward(reward, working, is_noted) for reward in rewards]
        return working, lambda: [line for make in makers for line in make()]

    def _reward(self, reward: Reward, working: list[str], is_noted: bool) -> Callable[[], list[str]]:
        own: list[str] = []
        give: Callable[[], list[str]]
        when = reward.get("when")
        fallback, give_otherwise = self.rewards(reward.get("otherwise", ()), is_noted=is_noted)
        if reward["type"] == "resource":
            amount = self.value(self.formula(reward.get("set") or reward["amount"]), own)
            give = partial(self._gain, reward, amount, is_noted)
        elif reward["type"] == "random":
            give = self._draw(reward, own, give_otherwise, is_noted)
            own += fallback
        else:
            give = partial(list, [GIVE_UP])
        if not when:
            working += own
            return give
        holds = self.value(self.formula(when), working)
        working += [block(f"if {holds}:", own), block("else:", fallback)]
        return lambda: [self.branch(f"if {holds}:", give), self.branch("else:", give_otherwise)]

    def _gain(self, reward: Reward, amount: str, is_noted: bool) -> list[str]:
        resource, earned = reward["resource"], reward["earned"] and "set" not in reward
        change = self.put(resource, amount) if "set" in reward else self.add(resource, amount, earned=earned)
        tallies = () if not is_noted else ("got",) if earned else ("got", "gifts")
        noted = [pasted(tally, (), it, self.name(resource), "change_") for it in tallies]
        return [change, *noted, self.after_change(resource)]

    def after_change(self, resource: Resource) -> str:
        return ""

    def _draw(
        self, reward: Reward, working: list[str], give_otherwise: Callable[[], list[str]], is_noted: bool
    ) -> Callable[[], list[str]]:
        weights = [row["weight"] for row in reward["table"]]
        totals = f"{self.name(running_totals)}([{', '.join(map(self.formula, weights))}])"
        varies = any(self.work.causes(weight.term) for weight in weights)
        totals = self.value(totals, working if varies else self.head)
        rows = []
        for row in reward["table"]:
            lines, give = self.rewards(row["rewards"], is_noted=is_noted)
            working += lines
            rows.append(give)
        stream, drawn = self.name(self._state.stream(reward.owner.pack)), self.temporary()

        def draw() -> list[str]:
            bodies = [self.branch("", row) for row in rows]
            return [pasted(draw_from, [drawn], stream, totals), dispatch(drawn, bodies)]

        return lambda: [self.branch(f"if {totals}[-1]:", draw), self.branch("else:", give_otherwise)]

    def branch(self, head: str, make: Callable[[], list[str]]) -> str:
        """What is booked inside may not have been by the lines after it."""
        written = set(self.written)
        lines = make()
        self.written = written
        return block(head, lines) if head else "\n".join(filter(None, lines))

    def convert(self, group: Group, seconds: str | None = None) -> list[str]:
        if not group.resources:
            return []
        tag, places = self.name(group), range(len(group.resources))
        lines = [self.book(it, seconds if it in self.work.gridded else None) for it in group.resources]
        values = [value for it in group.conversions for value in self._values(it)]
        demands, supplies = (", ".join(f"{tag}{side}{at}" for at in places) for side in ("demand", "supply"))
        batch = f"batch = {tag}.batch({', '.join(values)})\n"
        batch += f"{tag}moves, ({demands},), ({supplies},) = batch.moves, batch.demand, batch.supply"
        varies = any(self.work.causes(formula.term) for it in group.conversions for formula in it.formulas)
        (lines if varies else self.head).append(batch)
        after = []
        for at, resource in enumerate(group.resources):
            amount, passing, spilled = self.fields(resource, "amount", "passing", "spilled")
            cap, reserve = (
                self.value(self.cap(resource), lines) if resource.cap else "inf",
                self._reserve(group, resource, lines),
            )
            flow = "0.0"
            if resource in self.work.ledger.piped:
                share = self.constant(partial(_seconds_between_beats, self.work.converting, group, resource))
                flow = self.value(f"{self.fields(resource, 'rate')[0]} * {share}", lines)
            results = [f"{it}_{at}" for it in ("have", "room", "spill")]
            lines.append(
                pasted(
                    offered,
                    results,
                    amount,
                    passing,
                    spilled,
                    flow,
                    cap,
                    reserve,
                    f"{tag}demand{at}",
                    f"{tag}supply{at}",
                )
            )
            books = self.fields(resource, "amount", "passing", "spilled", "earned", "total_earned", "away")
            moved = f"spill_{at}", f"taken_{at}", f"made_{at}", cap, reserve, str(resource in group.made)
            if any(resource in it.inputs for it in group.conversions) or resource in self.work.ledger.piped:
                after.append(self.before_a_fall(resource))
            after += [pasted(after_conveying, books, *books, *moved), self.track(resource), self.after_change(resource)]
        taken, made, have, room = (
            ", ".join(f"{side}_{at}" for at in places) for side in ("taken", "made", "have", "room")
        )
        return [*lines, f"_, ({taken},), ({made},) = {tag}moves({have}, {room})", *after]

    def _values(self, conversion: Conversion) -> list[str]:
        count = self.formula(conversion.machines) if self._state.moves(conversion.owner) else "0.0"
        return [count, *map(self.price, conversion.inputs.values()), *map(self.formula, conversion.outputs.values())]

    def _reserve(self, group: Group, resource: Resource, lines: list[str]) -> str:
        if not (takers := group.shared.get(resource)):
            return "0.0"
        needs = ", ".join(f"({self.price(it.inputs[resource])}, {self.formula(it.machines)})" for it in takers)
        return self.value(f"{self.name(reserve_for)}([{needs}], {self.cap(resource)})", lines)


def dispatch(name: str, bodies: Sequence[str], first: int = 0) -> str:
    """Runs the body whose number is in `name`, after as few comparisons as can be."""
    if len(bodies) <= 1:
        return (bodies[0] if bodies else "").strip() or "pass"
    half = len(bodies) // 2
    below, above = dispatch(name, bodies[:half], first), dispatch(name, bodies[half:], first + half)
    return f"{block(f'if {name} < {first + half}:', [below])}\n{block('else:', [above])}"


def _seconds_between_beats(converting: Converting, group: Group, resource: Resource, state: State) -> float:
    return converting.seconds_between_beats(group, resource)
