"""Bounds a whole formula, given bounds on the names in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import reduce
from typing import assert_never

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
    Reference,
    Term,
)
from starcore.numbers import intervals
from starcore.numbers.intervals import Interval


class Bounds(ABC):
    """Each formula is worked out once. `doubts` counts the results that may be undefined."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[Interval, bool]] = {}
        self.doubts = 0

    @abstractmethod
    def of_reading(self, term: Read) -> Interval:
        """A name, or a call of a game function."""

    def of(self, formula: Expression) -> Interval:
        return self.once(formula, self.of_term, formula.term)

    def once(self, key: object, work_out: Callable[..., Interval], *arguments: object) -> Interval:
        if key in self._known:
            result, doubtful = self._known[key]
            self.doubts += doubtful
            return result
        self._known[key], doubts = (intervals.ANY, False), self.doubts  # what a definition that reads itself sees
        result = work_out(*arguments)
        self._known[key] = result, self.doubts != doubts
        return result

    def of_term(self, term: Term) -> Interval:
        match term:
            case Constant():
                return intervals.point(term.value)
            case Read():
                return self.of_reading(term)
            case Reference():
                return self.of(term.formula)
            case Choice():
                then, condition, otherwise = term.parts
                if (holds := self.of_term(condition)).is_decided:
                    return self.of_term(otherwise if holds.is_zero else then)
                return self.of_term(then).including(self.of_term(otherwise))
            case Logic():
                undecided = False
                for part in term.parts:
                    holds = self.of_term(part)
                    if holds.is_decided and holds.is_zero != term.is_any:
                        return intervals.point(float(term.is_any))
                    undecided |= not holds.is_decided
                return intervals.YES_OR_NO if undecided else intervals.point(float(not term.is_any))
            case Math(name="pick"):
                index, *options = term.parts
                places = intervals.places_picked(self.of_term(index), len(options))
                return reduce(Interval.including, [self.of_term(options[it]) for it in places])
            case Name() | Call():
                return intervals.ANY
        parts = []
        for part in term.parts:  # a comprehension would take one more frame of the stack for each level
            parts.append(self.of_term(part))
        return self._applied(term, parts)

    def _applied(self, term: Chain | Math | Compare | Not | Negate, parts: list[Interval]) -> Interval:
        value = parts[0]
        match term:
            case Chain():
                for operator, operand in zip(term.operators, parts[1:], strict=True):
                    self.doubts += intervals.may_be_undefined(operator, (value, operand))
                    value = intervals.operate(operator, value, operand)
                return value
            case Math():
                self.doubts += intervals.may_be_undefined(term.name, parts)
                return intervals.call(term.name, parts)
            case Compare():
                return intervals.compare(term.operator, *parts)
            case Not():
                return intervals.truth(may_hold=value.has_zero, may_fail=not value.is_zero)
            case Negate():
                return intervals.negated(value)
        assert_never(term)
