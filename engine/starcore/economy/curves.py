"""Works a rate that is linear in flowing amounts out as a polynomial in time."""

from collections.abc import Callable
from itertools import zip_longest

from starcore.economy.stats import counting, in_steps
from starcore.formula.compiler import applied, compile_term
from starcore.formula.terms import Chain, Choice, Constant, Expression, Negate, Read, Reference, Term
from starcore.model.resources import Stat
from starcore.numbers.polynomials import Polynomial
from starcore.state.state import State


class Curves:
    """Lasts for one rate. `of_moving` gives the polynomial of a flowing amount, or of a clock since some reset."""

    def __init__(self, state: State, of_moving: Callable[..., Polynomial]) -> None:
        self._state, self._of_moving = state, of_moving
        self._known: dict[object, Polynomial] = {}

    def of(self, formula: Expression) -> Polynomial:
        if not formula.shape:
            return [formula.read(self._state)]
        if formula not in self._known:
            self._known[formula] = self._of_term(formula.term, formula)
        return self._known[formula]

    def _of_term(self, term: Term, formula: Expression) -> Polynomial:
        state = self._state
        if isinstance(term, Constant):
            return [term.value]
        if isinstance(term, Reference):
            return self.of(term.formula)
        if isinstance(term, Read) and state.catalog.shape_of(term.reading):
            *before, entry = key = term.reading.arguments
            if key not in self._known:
                self._known[key] = self._of_stat(entry) if isinstance(entry, Stat) else self._of_moving(entry, *before)
            return self._known[key]
        if isinstance(term, Negate):
            return [0.0 - it for it in self._of_term(term.parts[0], formula)]
        if isinstance(term, Choice):
            then, condition, otherwise = term.parts
            return self._of_term(then if self._of_term(condition, formula)[0] else otherwise, formula)
        if not isinstance(term, Chain):
            return [compile_term(term, formula)(state)]
        value = self._of_term(term.parts[0], formula)
        for operator, part in zip(term.operators, term.parts[1:], strict=True):
            value = self._applied(operator, value, self._of_term(part, formula), formula)
        return value

    def _of_stat(self, stat: Stat) -> Polynomial:
        value = self.of(stat.base)
        for operator, operands in in_steps(counting(self._state, stat)):
            (_, formula), *others = operands
            operand = self.of(formula)
            for _, other in others:
                operand = self._applied("*", operand, self.of(other), other)
            value = self._applied(operator, value, operand, formula)
        return value

    def _applied(self, operator: str, left: Polynomial, right: Polynomial, formula: Expression) -> Polynomial:
        """In all but a sum, one side is a constant."""
        if operator in "+-":
            pairs = zip_longest(left, right, fillvalue=0.0)
        else:
            pairs = ((it, right[0]) for it in left) if len(right) == 1 else ((left[0], it) for it in right)  # type: ignore[assignment]
        return [applied(self._state, formula, operator, *pair) for pair in pairs]
