"""Bounds a whole formula, given bounds on the names in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from starcore.formula import intervals
from starcore.formula.formula import Formula
from starcore.formula.intervals import ZERO, Interval, truth
from starcore.formula.syntax import Term


class Bounds(ABC):
    """Each formula is worked out once. `doubts` counts the results that may be undefined."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[Interval, bool]] = {}
        self.doubts = 0

    @abstractmethod
    def of_reading(self, term: Term) -> Interval:
        """A name, or a call of a game function."""

    def of(self, formula: Formula) -> Interval:
        return self.once(formula, self.of_term, formula._term)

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
        match term.op:
            case "number":
                return intervals.point(term.value)
            case "read":
                return self.of_reading(term)
            case "formula":
                return self.of(term.value)
            case "choice":
                then, condition, otherwise = term.parts
                if (holds := self.of_term(condition)).is_decided:
                    return self.of_term(otherwise if holds.is_zero else then)
                return self.of_term(then).including(self.of_term(otherwise))
            case "and" | "or":
                deciding, undecided = term.op == "or", False
                for part in term.parts:
                    holds = self.of_term(part)
                    if holds.is_decided and holds.is_zero != deciding:
                        return intervals.point(float(deciding))
                    undecided |= not holds.is_decided
                return intervals.YES_OR_NO if undecided else intervals.point(float(not deciding))
        parts = []
        for part in term.parts:  # a comprehension would take one more frame of the stack for each level
            parts.append(self.of_term(part))
        return self._applied(term, parts)

    def _applied(self, term: Term, parts: list[Interval]) -> Interval:
        value = parts[0]
        match term.op:
            case "chain":
                for operator, operand in zip(term.value, parts[1:], strict=True):
                    self.doubts += intervals.may_be_undefined(operator, (value, operand))
                    value = intervals.operate(operator, value, operand)
                return value
            case "math":
                self.doubts += intervals.may_be_undefined(term.value, parts)
                return intervals.call(term.value, parts)
            case "compare":
                return intervals.compare(term.value, *parts)
            case "not":
                return truth(may_hold=value.has_zero, may_fail=value[:2] != ZERO[:2])
        return intervals.negated(value)
