"""Turns formulas into Python expressions over a stride's variables.

No text of a pack reaches the source: it is made of numbers, operators and numbered names.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, assert_never

from starcore.economy.costs import price_of
from starcore.formula.compiler import compile_term, reader_of
from starcore.formula.functions import Reading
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
from starcore.numbers.arithmetic import COMPARISONS, LIMIT, MATH, OPERATORS, TOLERANCE, equal, saturate
from starcore.state.inputs import Inputs, Opaque, activity_of
from starcore.state.state import State
from starcore.state.store import Touched

_MOST_TERMS = 5000


class Unsupported(Exception):
    """Only the general path can do this."""


class UndefinedPrice(Exception):
    """A stride has met one, and leaves those seconds to the general path."""


def saturated(expression: str) -> str:
    return f"(t if {-LIMIT} <= (t := {expression}) <= {LIMIT} else saturate(t))"


def not_negative(expression: str) -> str:
    return f"(t if (t := {expression}) > 0.0 else 0.0)"


class Expressions:
    """A resource numbered 3 has its amount in `v3`; `a3`, `e3` and `l3` are its record's amount, earned and total."""

    def __init__(self, state: State, gridded: Collection[Any], converted: Collection[Any]) -> None:
        self._state, self.gridded, self.converted = state, gridded, converted
        self.catalog = state.catalog
        self.changing: set[object] = set(converted)
        """The inputs that pulses change."""
        self.counters: dict[Any, str] = {}
        self.names: dict[str, Any] = {"saturate": saturate, "equal": equal, "defined": self._defined}
        self.constants: list[str] = []
        self.resources: dict[Any, int] = {}
        self.clocks: dict[Any, int] = {}
        self.opaque: set[Opaque] = set()
        """Taken for constant, which holds as long as they read nothing that is converted."""
        self._terms = 0

    def varies(self, inputs: Inputs) -> bool:
        if self.changing and Touched.ANYTHING in inputs:
            self.opaque.update(it for it in inputs if isinstance(it, Opaque))
        return Touched.TIME in inputs or not inputs.isdisjoint(self.changing)

    def number_of(self, resource: Any) -> int:
        return self.resources.setdefault(resource, len(self.resources))

    def reading_of(self, clock: Any) -> str:
        return f"n{self.clocks.setdefault(clock, len(self.clocks))}"

    def amount(self, resource: Any) -> str:
        return f"v{self.number_of(resource)}"

    def cap(self, resource: Any) -> str:
        return not_negative(self.formula(resource["cap"])) if "cap" in resource else repr(LIMIT)

    def varies_with(self, *formulas: Expression) -> bool:
        return self.varies(self._state.inputs.of(*formulas))

    def price(self, formula: Expression) -> str:
        if not self.varies_with(formula):
            return self.constant(partial(price_of, formula=formula))
        value = self.formula(formula)
        if "defined(" not in value and "(state)" not in value:
            return not_negative(value)
        return f"{self.name(self._priced)}(state.store.undefined, {value})"

    def may_be_full(self, resource: Any) -> str:
        return (
            f"{self.amount(resource)} >= {self.cap(resource)} * {1 - 2 * TOLERANCE}" if "cap" in resource else "False"
        )

    def _priced(self, undefined: int, value: float) -> float:
        """Constants are worked out only once, so after one undefined price the rest could not be told."""
        if self._state.store.undefined != undefined:
            raise UndefinedPrice
        return max(0.0, value)

    def formula(self, formula: Expression) -> str:
        return self.term(formula.term, formula)

    def term(self, term: Term, formula: Expression) -> str:
        self._terms += 1
        if self._terms > _MOST_TERMS:
            raise Unsupported
        if isinstance(term, Constant):
            return f"({float(term.value)!r})"
        if not self.varies(self._state.inputs.of_term(term)):
            return self.constant(compile_term(term, formula))
        parts = [self.term(part, formula) for part in term.parts]
        match term:
            case Read():
                return self._reading(term.reading)
            case Reference():
                return self.formula(term.formula)
            case Chain():
                return self._chain(term, parts, formula)
            case Math():
                return f"defined({self.name(MATH[term.name].apply)}, {self.name(formula)}, {', '.join(parts)})"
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

    def name(self, value: object) -> str:
        self.names[name := f"given{len(self.names)}"] = value
        return name

    def constant(self, read: Reader) -> str:
        """Worked out on its first use, so that a branch that is never taken reports nothing."""
        self.constants.append(name := f"k{len(self.constants)}")
        return f"({name} if {name} is not None else ({name} := {self.name(read)}(state)))"

    def _defined(self, apply: Callable[..., float], formula: Expression, *values: float) -> float:
        try:
            return float(apply(*values))
        except (ZeroDivisionError, ValueError):
            return self._state.undefined(formula)

    def _chain(self, term: Chain, parts: list[str], formula: Expression) -> str:
        value = parts[0]
        for operator, operand, part in zip(term.operators, parts[1:], term.parts[1:], strict=True):
            if operator in ("+", "-", "*") or (operator == "/" and isinstance(part, Constant) and part.value):
                value = saturated(f"{value} {operator} {operand}")
            else:
                names = f"{self.name(OPERATORS[operator])}, {self.name(formula)}"
                value = saturated(f"defined({names}, {value}, {operand})")
        return value

    def _reading(self, reading: Reading) -> str:
        if reading.function.what.is_opaque or len(reading.arguments) != 1:
            raise Unsupported
        entry: Any = reading.arguments[0]
        match reading.name, entry.kind:
            case "", "resource":
                return self.amount(entry)
            case "", "stat":
                return self._stat(entry)
            case "cap", "resource":
                return self.cap(entry)
            case "rate", "resource" if "rate" not in entry:
                return "0.0"
            case "rate", "resource" if entry in self.gridded or not entry["rate"].shape:
                return self.formula(entry["rate"])
            case "earned" | "total_earned", "resource":
                number = self.number_of(entry)
                unbooked = "" if entry in self.gridded else " + " + not_negative(f"v{number} - a{number}")
                return saturated(f"{'e' if reading.name == 'earned' else 'l'}{number}{unbooked}")
            case "time", "clock":
                return f"({self.reading_of(entry)} / 1_000_000)"
            case "uses", "action":
                return self.counters.get(entry) or self.constant(reader_of(reading))
            case "unlocked", _ if "unlock" in entry and not entry.get("requires"):
                return f"(1.0 if {self.formula(entry['unlock'])} else 0.0)"
        raise Unsupported

    def _stat(self, stat: Any) -> str:
        value = f"u{self._terms}"
        steps = [self.formula(stat["base"])]
        for modifier in self._state.catalog.modifiers(stat):
            if operand := modifier.add or modifier.multiply:
                counts = self.constant(activity_of(modifier.owner))
                counts += f" and {self.formula(modifier.when)}" if modifier.when else ""
                changed = saturated(f"{value} {'+' if modifier.add else '*'} {self.formula(operand)}")
                steps.append(f"{changed} if {counts} else {value}")
        for key, beyond in (("min", ">"), ("max", "<")):
            if key in stat:
                steps.append(f"t if (t := {self.formula(stat[key])}) {beyond} {value} else {value}")
        return f"({''.join(f'({value} := {step}), ' for step in steps)})[-1]"
