"""A formula with a part that is undefined whenever it is worked out."""

import re
from typing import NamedTuple

from starcore.formula.terms import Chain, Choice, Constant, Expression, Logic, Math, Reference, Term
from starcore.numbers.intervals import is_always_undefined, operate
from starcore.tools.lints.ranges import Ranges
from starcore.tools.lints.survey import Survey

_FAULTS = {
    "/": "divides by zero",
    "%": "takes a remainder by zero",
    "**": "raises 0 to a negative power, or a negative number to a fraction",
    "sqrt": "takes the square root of a negative number",
    "log10": "takes a logarithm of a number that is not above 0",
    "log": "takes a logarithm of a number that is not above 0, or to a base that is 1 or not above 0",
}
_MAY_FAIL = re.compile("|".join(map(re.escape, (*_FAULTS, "self.", "$old"))))
_HINT = "that part counts as 0, and a price with it cannot be paid"
# Past this, to spare the stack, nothing is said.
_DEEPEST = 100


class _Fault(NamedTuple):
    formula: Expression
    operation: str


def check(survey: Survey) -> None:
    search = _Search(survey.ranges)
    for entry, formula, guards in survey.formulas:
        fault = search.in_formula(formula, 0) if _MAY_FAIL.search(formula.text) else None
        if fault and not survey.is_unfinished(entry) and not any(survey.ranges.of(it).is_zero for it in guards):
            message = f"this formula of {entry.kind}.{entry.local_id} always {_FAULTS[fault.operation]}"
            survey.report.warn(fault.formula.origin or survey.nodes[entry], "always-undefined", message, _HINT)


class _Search:
    def __init__(self, ranges: Ranges) -> None:
        self._bounds = ranges.of_term
        self._known: dict[Expression, _Fault | None] = {}

    def in_formula(self, formula: Expression, depth: int) -> _Fault | None:
        if formula not in self._known:
            self._known[formula] = self._in_term(formula, formula.term, depth)
        return self._known[formula]

    def _in_term(self, formula: Expression, term: Term, depth: int) -> _Fault | None:
        if depth == _DEEPEST:
            return None
        if isinstance(term, Reference):
            return self.in_formula(term.formula, depth + 1)
        for place, part in enumerate(term.parts):
            is_leaf = not part.parts and type(part) is not Reference
            if not is_leaf and (fault := self._in_term(formula, part, depth + 1)) and self._may_reach(term, place):
                return fault
        operation = self._undefined_operation(term)
        return _Fault(formula, operation) if operation else None

    def _may_reach(self, term: Term, place: int) -> bool:
        if isinstance(term, Choice) and place != 1:
            holds = self._bounds(term.parts[1])
            return not holds.is_zero if place == 0 else holds.has_zero
        if isinstance(term, Logic):
            earlier = map(self._bounds, term.parts[:place])
            return all(it.has_zero if term.is_any else not it.is_zero for it in earlier)
        return True

    def _undefined_operation(self, term: Term) -> str | None:
        if isinstance(term, Math) and term.name in _FAULTS:
            return term.name if is_always_undefined(term.name, list(map(self._bounds, term.parts))) else None
        if isinstance(term, Chain) and any(map(_is_risky, term.operators, term.parts, term.parts[1:])):
            value, *operands = map(self._bounds, term.parts)
            for place, operator in enumerate(term.operators):
                if place:
                    value = operate(term.operators[place - 1], value, operands[place - 1])
                if is_always_undefined(operator, (value, operands[place])):
                    return operator
        return None


def _is_risky(operator: str, before: Term, after: Term) -> bool:
    """Any power of a number above 0 is defined. Powers nest to the right, so `before` is the whole base."""
    decisive = before if operator == "**" else after
    return operator in _FAULTS and not (isinstance(decisive, Constant) and decisive.value > 0)
