"""Turns formulas into Python expressions over a stride's variables.

No text of a pack reaches the source: it is made of numbers, operators and numbered names.
"""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Any

from starcore.core.costs import price_of
from starcore.core.entries import Entry
from starcore.core.inputs import Inputs, Opaque, activity_of
from starcore.core.store import Touched
from starcore.formula import Formula
from starcore.formula.arithmetic import COMPARISONS, LIMIT, MATH, OPERATORS, TOLERANCE, equal, saturate
from starcore.formula.compiler import compile_term
from starcore.formula.formula import Reader, Reading
from starcore.formula.syntax import Term

if TYPE_CHECKING:
    from starcore.core.world import World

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

    def __init__(self, world: "World", gridded: Collection[Entry], converted: Collection[Entry]) -> None:
        self._world, self.gridded, self.converted = world, gridded, converted
        self.content = world.content
        self.stirred: set[object] = set(converted)
        """The inputs that pulses change."""
        self.counters: dict[Entry, str] = {}
        self.names: dict[str, Any] = {"saturate": saturate, "equal": equal, "defined": self._defined}
        self.constants: list[str] = []
        self.resources: dict[Entry, int] = {}
        self.clocks: dict[Entry, int] = {}
        self.opaque: set[Opaque] = set()
        """Taken for constant, which holds as long as they read nothing that is converted."""
        self._terms = 0

    def varies(self, inputs: Inputs) -> bool:
        if self.stirred and Touched.ANYTHING in inputs:
            self.opaque.update(it for it in inputs if isinstance(it, Opaque))
        return Touched.TIME in inputs or not inputs.isdisjoint(self.stirred)

    def number_of(self, resource: Entry) -> int:
        return self.resources.setdefault(resource, len(self.resources))

    def reading_of(self, clock: Entry) -> str:
        return f"n{self.clocks.setdefault(clock, len(self.clocks))}"

    def amount(self, resource: Entry) -> str:
        return f"v{self.number_of(resource)}"

    def cap(self, resource: Entry) -> str:
        return not_negative(self.formula(resource["cap"])) if "cap" in resource else repr(LIMIT)

    def varies_with(self, *formulas: Formula) -> bool:
        return self.varies(self._world.inputs.of(*formulas))

    def price(self, formula: Formula) -> str:
        if not self.varies_with(formula):
            return self.constant(partial(price_of, formula=formula))
        value = self.formula(formula)
        if "defined(" not in value and "(world)" not in value:
            return not_negative(value)
        return f"{self.name(self._priced)}(world.store.undefined, {value})"

    def may_be_full(self, resource: Entry) -> str:
        return (
            f"{self.amount(resource)} >= {self.cap(resource)} * {1 - 2 * TOLERANCE}" if "cap" in resource else "False"
        )

    def _priced(self, undefined: int, value: float) -> float:
        """Constants are worked out only once, so after one undefined price the rest could not be told."""
        if self._world.store.undefined != undefined:
            raise UndefinedPrice
        return max(0.0, value)

    def formula(self, formula: Formula) -> str:
        return self.term(formula._term, formula)

    def term(self, term: Term, formula: Formula) -> str:
        self._terms += 1
        if self._terms > _MOST_TERMS:
            raise Unsupported
        if term.op == "number" and math.isfinite(term.value):
            return f"({float(term.value)!r})"
        if not self.varies(self._world.inputs.of_term(term)):
            return self.constant(compile_term(term, formula))
        parts = [self.term(part, formula) for part in term.parts]
        match term.op:
            case "read":
                return self._reading(term.value)
            case "formula":
                return self.formula(term.value)
            case "chain":
                return self._chain(term, parts, formula)
            case "math":
                return f"defined({self.name(MATH[term.value].apply)}, {self.name(formula)}, {', '.join(parts)})"
            case "compare":
                return f"(1.0 if {self.name(COMPARISONS[term.value])}({parts[0]}, {parts[1]}) else 0.0)"
            case "and" | "or":
                return f"(1.0 if {f' {term.op} '.join(parts)} else 0.0)"
            case "choice":
                return f"({parts[0]} if {parts[1]} else {parts[2]})"
            case "not":
                return f"(0.0 if {parts[0]} else 1.0)"
            case "negate":
                return f"(0.0 - {parts[0]})"
        raise Unsupported

    def name(self, value: object) -> str:
        self.names[name := f"given{len(self.names)}"] = value
        return name

    def constant(self, read: Reader) -> str:
        """Worked out on its first use, so that a branch that is never taken reports nothing."""
        self.constants.append(name := f"k{len(self.constants)}")
        return f"({name} if {name} is not None else ({name} := {self.name(read)}(world)))"

    def _defined(self, apply: Callable[..., float], formula: Formula, *values: float) -> float:
        try:
            return float(apply(*values))
        except (ZeroDivisionError, ValueError):
            return self._world.undefined(formula)

    def _chain(self, term: Term, parts: list[str], formula: Formula) -> str:
        value = parts[0]
        for operator, operand, part in zip(term.value, parts[1:], term.parts[1:], strict=True):
            if operator in ("+", "-", "*") or (operator == "/" and part.op == "number" and part.value):
                value = saturated(f"{value} {operator} {operand}")
            else:
                names = f"{self.name(OPERATORS[operator])}, {self.name(formula)}"
                value = saturated(f"defined({names}, {value}, {operand})")
        return value

    def _reading(self, reading: Reading) -> str:
        if reading.function.pack or len(reading.arguments) != 1:
            raise Unsupported
        entry: Entry = reading.arguments[0]
        match reading.name, entry.kind:
            case "", "resource":
                return self.amount(entry)
            case "", "stat":
                return self._stat(entry)
            case "cap", "resource":
                return self.cap(entry)
            case "rate", "resource" if "rate" not in entry:
                return "0.0"
            case "rate", "resource" if entry in self.gridded or not entry["rate"]._shape:
                return self.formula(entry["rate"])
            case "earned" | "total_earned", "resource":
                number = self.number_of(entry)
                unbooked = "" if entry in self.gridded else " + " + not_negative(f"v{number} - a{number}")
                return saturated(f"{'e' if reading.name == 'earned' else 'l'}{number}{unbooked}")
            case "time", "clock":
                return f"({self.reading_of(entry)} / 1_000_000)"
            case "uses", "action":
                return self.counters.get(entry) or self.constant(reading.make_reader(reading, ()))
            case "unlocked", _ if "unlock" in entry and not entry.get("requires"):
                return f"(1.0 if {self.formula(entry['unlock'])} else 0.0)"
        raise Unsupported

    def _stat(self, stat: Entry) -> str:
        value = f"u{self._terms}"
        steps = [self.formula(stat["base"])]
        for modifier in self._world.content.modifiers(stat):
            if operand := modifier.add or modifier.multiply:
                counts = self.constant(activity_of(modifier.owner))
                counts += f" and {self.formula(modifier.when)}" if modifier.when else ""
                changed = saturated(f"{value} {'+' if modifier.add else '*'} {self.formula(operand)}")
                steps.append(f"{changed} if {counts} else {value}")
        for key, beyond in (("min", ">"), ("max", "<")):
            if key in stat:
                steps.append(f"t if (t := {self.formula(stat[key])}) {beyond} {value} else {value}")
        return f"({''.join(f'({value} := {step}), ' for step in steps)})[-1]"
