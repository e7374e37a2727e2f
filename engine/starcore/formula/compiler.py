"""Compiles a bound term to a closure over the state of a game."""

import math
from collections.abc import Callable, Sequence
from typing import Any, assert_never

from starcore.formula.functions import Reading
from starcore.formula.keeping import kept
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
from starcore.numbers.arithmetic import COMPARISONS, MATH, OPERATORS, QUICK_OPERATORS, picked
from starcore.numbers.big import LIMIT, Big, Number
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN
from starcore.numbers.plain import given_number


def keeping(term: Term, formula: Expression, read: Reader) -> Reader:
    """For a compiled term that is read again and again.

    Only a pack's own formulas are kept, since systems follow just what those read: see `Content.is_called`.
    """
    is_worth_it = term.parts or (isinstance(term, Read) and not term.reading.function.what.reads)
    return kept(term, read, lambda it: it.inputs.to_keep(term)) if formula.origin and is_worth_it else read


def compile_term(term: Term, formula: Expression | None) -> Reader:
    parts: list[Reader] = []
    for part in term.parts:  # a comprehension would take one more frame of the stack for each level
        read = compile_term(part, formula)
        parts.append(keeping(part, formula, read) if formula and _is_still_call(part) else read)
    match term:
        case Constant():
            value = term.value
            return lambda state: value
        case Read():
            return _call(term.reading, parts) if parts else reader_of(term.reading)
        case Reference(formula=Expression(term=Constant() as constant)):
            return compile_term(constant, formula)
        case Reference():
            inner = term.formula
            return kept(inner, lambda state: inner.read(state), None, is_shared=True)
        case Chain():
            return _chain(term, parts, formula)
        case Math(name="pick"):
            index, *options = parts
            return lambda state: options[picked(index(state), len(options))](state)
        case Math():
            return _math(MATH[term.name].apply, parts, formula)
        case Compare():
            holds, (left, right) = COMPARISONS[term.operator], parts
            if isinstance(term.parts[1], Constant):
                bar = term.parts[1].value
                return lambda state: 1.0 if holds(left(state), bar) else 0.0
            return lambda state: 1.0 if holds(left(state), right(state)) else 0.0
        case Logic():
            return _logic(parts, decided_by=term.is_any)
        case Choice():
            then, condition, otherwise = parts
            return lambda state: then(state) if condition(state) else otherwise(state)
        case Not():
            return lambda state: 0.0 if parts[0](state) else 1.0
        case Negate():
            return lambda state: 0.0 - parts[0](state)
        case Name() | Call():
            unbound(term)
    assert_never(term)


def _is_still_call(term: Term) -> bool:
    """A system's function takes several calls, and most often gives what it gave before."""
    return isinstance(term, Read) and bool(term.reading.name) and not (term.parts or term.reading.is_flowing)


def reader_of(reading: Reading) -> Reader:
    if reading.reader is None:
        reading.reader = _call(reading, ())
    return reading.reader


def _call(reading: Reading, numbers: Sequence[Reader]) -> Reader:
    added, arguments = reading.function, reading.arguments
    run, system, pack = added.what.run, added.system, added.pack
    if pack is None and not numbers:

        def read_built_in(state: Any) -> Number:
            return run(state.systems[system], *arguments) + 0.0

        if not added.what.reads:
            return read_built_in
        return kept(reading.key, read_built_in, lambda it: it.inputs.to_keep(Read(reading)), is_shared=True)

    def checked(state: Any) -> Number:
        values = iter(numbers)
        value = run(state.systems[system], *[next(values)(state) if it is None else it for it in arguments])
        return given_number(value, f"the result of `{reading.name}`")

    def read(state: Any) -> Number:
        value: Number = state.as_pack(pack, checked, state)
        return value

    return kept(reading.key, read, None, is_shared=True) if added.what.reads and not numbers else read


def _logic(parts: Sequence[Reader], *, decided_by: bool) -> Reader:
    def read(state: Any) -> Number:
        for part in parts:
            if bool(part(state)) is decided_by:
                return float(decided_by)
        return float(not decided_by)

    return read


def _chain(term: Chain, parts: Sequence[Reader], formula: Expression | None) -> Reader:
    constants = [it.value if isinstance(it, Constant) else None for it in term.parts]
    first, start, applying = parts[0], constants[0], [QUICK_OPERATORS[it] for it in term.operators]
    steps = tuple(zip(term.operators, applying, parts[1:], constants[1:], strict=True))

    def read(state: Any) -> Number:
        value = first(state) if start is None else start
        for operator, apply, part, operand in steps:
            if operand is None:
                operand = part(state)
            try:
                result = apply(value, operand)
            except (ZeroDivisionError, ValueError):
                result = math.nan
            if FLOAT_MIN <= result <= FLOAT_MAX or (result == 0.0 and (not value or operator in "+-")):
                value = result
            else:
                value = applied(state, formula, operator, value, operand)
        return value

    return read


def applied(state: Any, formula: Expression | None, operator: str, left: Number, right: Number) -> Number:
    """One operation, whatever its result."""
    try:
        result = OPERATORS[operator](left, right)
    except (ZeroDivisionError, ValueError):
        return float(state.undefined(formula))
    if type(result) is Big and abs(result) == LIMIT and LIMIT not in (abs(left), abs(right)):
        state.notices.at_the_limit()
    return result


def called(state: Any, formula: Expression | None, apply: Callable[..., Number], *values: Number) -> Number:
    try:
        return apply(*values)
    except (ZeroDivisionError, ValueError):
        return float(state.undefined(formula))


def _math(apply: Callable[..., Number], parts: Sequence[Reader], formula: Expression | None) -> Reader:
    if len(parts) == 2:
        first, second = parts
        return lambda state: called(state, formula, apply, first(state), second(state))
    return lambda state: called(state, formula, apply, *[part(state) for part in parts])
