"""Works a formula out from partial knowledge. None stands for a value that could be anything."""

from collections.abc import Callable
from typing import Any, assert_never

from starcore.formula.terms import (
    Call,
    Chain,
    Choice,
    Compare,
    Constant,
    Logic,
    Math,
    Name,
    Negate,
    Not,
    Read,
    Reference,
    Term,
)
from starcore.numbers.arithmetic import COMPARISONS, MATH, OPERATORS, picked
from starcore.numbers.big import Number

Known = Callable[[str, tuple[Any, ...]], Number | None]


def estimate(term: Term, known: Known, memo: dict[object, Number | None]) -> Number | None:
    match term:
        case Constant():
            return term.value
        case Read():
            return known(term.reading.name, term.reading.arguments)
        case Reference():
            if term.formula not in memo:
                memo[term.formula] = estimate(term.formula.term, known, memo)
            return memo[term.formula]
        case Name() | Call():
            return None
    parts = [estimate(part, known, memo) for part in term.parts]
    values = [part for part in parts if part is not None]
    if isinstance(term, Logic) and any(bool(value) is term.is_any for value in values):
        return float(term.is_any)
    if isinstance(term, Math) and term.name == "pick" and parts[0] is not None:
        return parts[1 + picked(parts[0], len(parts) - 1)]
    if isinstance(term, Choice):
        then, condition, otherwise = parts
        if condition is None:
            return then if then == otherwise else None
        return then if condition else otherwise
    try:
        return _applied(term, values) if len(values) == len(parts) else None
    except (ZeroDivisionError, ValueError):
        return None


def _applied(term: Chain | Math | Compare | Logic | Not | Negate, values: list[Number]) -> Number:
    match term:
        case Compare():
            return float(COMPARISONS[term.operator](*values))
        case Chain():
            result = values[0]
            for operator, operand in zip(term.operators, values[1:], strict=True):
                result = OPERATORS[operator](result, operand)
            return result
        case Math():
            return MATH[term.name].apply(*values)
        case Logic():
            return float(not term.is_any)
        case Not():
            return float(not values[0])
        case Negate():
            return 0.0 - values[0]
    assert_never(term)
