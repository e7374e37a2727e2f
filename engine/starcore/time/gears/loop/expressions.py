"""Turns formulas into Python expressions over a loop's variables.

No text of a pack reaches the source: it is made of numbers, operators and numbered names.
"""

import math
import re
from functools import partial
from typing import Any, assert_never

from starcore.economy.bookkeeping import amount_after, earned_by_now
from starcore.economy.costs import price_behind, price_of, priced
from starcore.economy.stats import in_steps
from starcore.formula.compiler import applied, called, compile_term
from starcore.formula.formula import Formula
from starcore.formula.functions import Added, Function, Reading
from starcore.formula.terms import (
    Call,
    Chain,
    Choice,
    Compare,
    Constant,
    Expression,
    Logic,
    Math,
    Name,
    Negate,
    Not,
    Read,
    Reader,
    Reference,
    Term,
    unbound,
)
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Clock, Resource, Stat
from starcore.numbers.arithmetic import COMPARISONS, MATH, picked
from starcore.numbers.big import Big
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN
from starcore.state.inputs import activity_of
from starcore.state.store import SECOND
from starcore.time.gears.work import Unsupported, Work

_MOST_TERMS = 5000
"""Of one formula, with all that it reads."""


class Expressions:
    """A resource numbered 3 has its record in `amount3`, `rate3` and so on, and a clock its reading in `now3`."""

    def __init__(self, work: Work) -> None:
        self.work, self._state = work, work.state
        self.names: dict[str, Any] = {"state": work.state, "store": work.state.store, "inf": math.inf}
        self.names |= {"applied": applied, "called": called, "FLOAT_MIN": FLOAT_MIN, "FLOAT_MAX": FLOAT_MAX}
        self.constants: list[Reader] = []
        self.assumed: list[Term] = []
        self.resources: dict[Resource, int] = {}
        self.clocks: dict[Any, int] = {}
        self.counters: dict[tuple[Entry, str], int] = {}
        self.written: set[Resource] = set()
        """Those whose records are up to date at this point of the code."""
        self.known: dict[Resource, str] = {}
        """Others whose amounts have been worked out, with the names that hold them."""
        self._named: dict[int, str] = {}
        self._terms = self._temporaries = 0
        self._is_price = False

    def name(self, value: object) -> str:
        if id(value) not in self._named:
            self._named[id(value)] = f"given{len(self._named)}"
            self.names[self._named[id(value)]] = value
        return self._named[id(value)]

    def temporary(self) -> str:
        self._temporaries += 1
        return f"value{self._temporaries}"

    def fields(self, resource: Resource, *names: str) -> list[str]:
        number = self.resources.setdefault(resource, len(self.resources))
        return [f"{name}{number}" for name in names]

    def reading_of(self, clock: Entry | None) -> str:
        return f"now{self.clocks.setdefault(clock, len(self.clocks))}" if clock else "0"

    def counter(self, entry: Entry, name: str) -> str:
        return f"count{self.counters.setdefault((entry, name), len(self.counters))}"

    def flows(self, resource: Resource) -> bool:
        """On a clock that has stopped too, there may be a flow that is not written yet."""
        return bool(resource.rate and self._state.moves(resource))

    def seconds_of(self, resource: Resource) -> str:
        return f"({self.reading_of(resource.clock)} - {self.fields(resource, 'since')[0]}) / {SECOND}"

    def amount(self, resource: Resource) -> str:
        amount, rate, cap = self.fields(resource, "amount", "rate", "cap")
        if resource in self.written or not self.flows(resource):
            return amount
        if resource in self.known:
            return self.known[resource]
        return f"{self.name(amount_after)}({amount}, {rate}, {self.seconds_of(resource)}, {cap})"

    def cap(self, resource: Resource) -> str:
        if not resource.cap:
            return "inf"
        if not self.work.causes(resource.cap.term):
            return self.constant(lambda state: self.work.ledger.cap(resource))
        return f"max(0.0, {self.formula(resource.cap)})"

    def formula(self, formula: Expression) -> str:
        return self.of_term(formula.term, formula)

    def of_term(self, term: Term, formula: Expression) -> str:
        self._terms = 0
        return self._term(term, formula)

    def price(self, formula: Formula) -> str:
        if not self.work.causes(formula.term):
            return self.constant(partial(price_of, formula=formula))
        self._is_price = True
        try:
            return f"{self.name(priced)}(store.undefined, {self.formula(formula)}, store.undefined)"
        finally:
            self._is_price = False

    def constant(self, read: Reader) -> str:
        """It is worked out before each run. In a price, one with an undefined result says so again at each use."""
        self.constants.append(read)
        number = len(self.constants) - 1
        return (
            f"(fixed{number} + state.undefined(None) if doubts[{number}] else fixed{number})"
            if self._is_price
            else f"fixed{number}"
        )

    def _term(self, term: Term, formula: Expression) -> str:
        self._terms += 1
        if self._terms > _MOST_TERMS:
            raise Unsupported
        if isinstance(term, Constant):
            return self.name(term.value) if isinstance(term.value, Big) else f"({term.value!r})"
        if not self.work.causes(term):
            return self.constant(compile_term(term, formula))
        if isinstance(term, Read):
            return self._reading(term) or self._assume(term, compile_term(term, formula))
        parts = [self._term(part, formula) for part in term.parts]
        match term:
            case Reference():
                return self._term(term.formula.term, term.formula)
            case Chain():
                value = parts[0]
                for operator, operand, part in zip(term.operators, parts[1:], term.parts[1:], strict=True):
                    is_safe = (
                        operator in "+-"
                        or operator == "*"
                        or (operator == "/" and isinstance(part, Constant) and bool(part.value))
                    )
                    value = self._operation(operator, value, operand, formula, is_safe=is_safe)
                return value
            case Math(name="pick"):
                index, place = parts.pop(0), self.temporary()
                choice = "".join(f"{part} if {place} == {at} else " for at, part in enumerate(parts[:-1])) + parts[-1]
                return f"(({place} := {self.name(picked)}({index}, {len(parts)})), {choice})[-1]"
            case Math():
                return f"called(state, {self.name(formula)}, {self.name(MATH[term.name].apply)}, {', '.join(parts)})"
            case Compare():
                return f"(1.0 if {self.name(COMPARISONS[term.operator])}({parts[0]}, {parts[1]}) else 0.0)"
            case Logic():
                return f"(1.0 if {(' or ' if term.is_any else ' and ').join(parts)} else 0.0)"
            case Choice():
                return f"({parts[0]} if {parts[1]} else {parts[2]})"
            case Not():
                return f"(0.0 if {parts[0]} else 1.0)"
            case Negate():
                return f"(0.0 - {parts[0]})"
            case Name() | Call():
                unbound(term)
        assert_never(term)

    def _assume(self, term: Term, read: Reader) -> str:
        self.assumed.append(term)
        return self.constant(read)

    def _operation(self, operator: str, left: str, right: str, formula: Expression | None, *, is_safe: bool) -> str:
        """The plain operator gives the result wherever that is within the range of floats."""
        if not is_safe:
            return f"applied(state, {self.name(formula)}, {operator!r}, {left}, {right})"
        (left, first), (right, second) = self._kept(left), self._kept(right)
        quick, most, least = f"(quick := {left} {operator} {right})", repr(FLOAT_MAX), repr(FLOAT_MIN)
        fits = f"-{most} <= {quick} <= {most}"
        if operator not in "+-":
            fits = f"{least} <= {quick} <= {most} or -{most} <= quick <= -{least}"
        return f"(quick if {fits} else applied(state, {self.name(formula)}, {operator!r}, {first}, {second}))"

    def _kept(self, expression: str) -> tuple[str, str]:
        """An expression that keeps its value, and how to have that again."""
        if re.fullmatch(r"\w+|\([-+.e\d]+\)", expression):
            return expression, expression
        name = self.temporary()
        return f"({name} := {expression})", name

    def _reading(self, term: Read) -> str | None:
        reading, work = term.reading, self.work
        if reading.function.what.is_opaque or term.parts:
            return None
        if counter := work.counters.get((reading.name, reading.arguments)):
            return self.counter(counter.entry, counter.field)
        if reading.function.pack:
            return None
        if price := price_behind(self._state.catalog, reading):
            return f"max(0.0, {self._term(price.term, price)})"
        match reading.name, reading.arguments:
            case "", [Stat() as stat]:
                return self._stat(term, stat)
            case "time", [Clock() as clock] if not self._state.standing_still:
                return f"({self.reading_of(clock)} / {SECOND})"
            case "since", [prestige, Clock() as clock] if not self._state.standing_still:
                began = self.constant(lambda state: state.store.last_reset(prestige, clock))
                return f"(max(0, {self.reading_of(clock)} - {began}) / {SECOND})"
            case _, [Resource() as resource] if resource not in work.ledger.curved:
                return self._of_resource(reading.name, resource)
        return None

    def _of_resource(self, name: str, resource: Resource) -> str | None:
        match name:
            case "":
                return self.amount(resource)
            case "cap" if resource.cap:
                return f"max(0.0, {self._term(resource.cap.term, resource.cap)})"
            case "best":
                best, amount = self.fields(resource, "best", "amount")
                return f"max({best}, {amount}, {self.amount(resource)})"
            case "earned" | "total_earned":
                booked, amount = self.fields(resource, name, "amount")
                return f"{self.name(earned_by_now)}({booked}, {amount}, {self.amount(resource)})"
            case "rate" if resource.rate and not resource.rate.shape:
                return self._term(resource.rate.term, resource.rate)
            case "rate" if resource.rate and resource in self.work.gridded:
                fresh, (held,) = self._term(resource.rate.term, resource.rate), self.fields(resource, "rate")
                return f"({held} if {self.reading_of(resource.clock)} % {SECOND} else {fresh})"
        return None

    def _stat(self, term: Read, stat: Stat) -> str | None:
        modifiers = self._state.catalog.modifiers(stat)
        if any(it.owner in self.work.switching for it in modifiers):
            return None
        value, steps = self.temporary(), [self._term(stat.base.term, stat.base)]
        for operator, operands in in_steps(modifiers):
            if operator != "**":
                steps.append(self._modified(value, operator, *operands[0]))
                continue
            exponent = self.temporary()
            product = _in_turn(exponent, ["1.0", *(self._modified(exponent, "*", *it) for it in operands)])
            steps.append(f"{value} if {product} == 1.0 else applied(state, None, '**', {value}, {exponent})")
        for limit, pick in ((stat.min, "max"), (stat.max, "min")):
            steps += [f"{pick}({value}, {self._term(limit.term, limit)})"] if limit else []
        return _in_turn(value, steps)

    def _modified(self, value: str, operator: str, modifier: Modifier, operand: Formula) -> str:
        counts = self.constant(activity_of(modifier.owner))
        counts += f" and {self._term(modifier.when.term, modifier.when)}" if modifier.when else ""
        changed = self._operation(operator, value, self._term(operand.term, operand), None, is_safe=True)
        if self.work.is_switched(modifier.owner):
            self.assumed.append(activity_term(modifier.owner))
        return f"{changed} if {counts} else {value}"


def _in_turn(name: str, steps: list[str]) -> str:
    """Gives a variable each of these values, and comes to the last."""
    return f"({''.join(f'({name} := {step}), ' for step in steps)})[-1]"


def activity_term(owner: Entry) -> Term:
    """Whether an owner is active, as an opaque function, so that a proof tries what it reads."""
    function = Function("is_active", (owner.kind,), lambda system, entry: system.game.is_active(entry), yes_or_no=True)
    return Read(Reading(Added(function, None, "resources"), (owner,)))
