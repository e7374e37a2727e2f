"""Compiles a bound term to a closure over the state of a game."""

from collections.abc import Callable
from typing import Any, assert_never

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
from starcore.numbers.arithmetic import COMPARISONS, LIMIT, MATH, OPERATORS, saturate


def compile_term(term: Term, formula: Expression | None) -> Reader:
    parts = tuple(compile_term(part, formula) for part in term.parts)
    match term:
        case Constant():
            value = term.value
            return lambda state: value
        case Read():
            return reader_of(term.reading, parts)
        case Reference():
            inner = term.formula
            return _remembered(inner, lambda state: inner.read(state))
        case Chain():
            return _chain(term.operators, parts, formula)
        case Math():
            return _math(MATH[term.name].apply, parts, formula)
        case Compare():
            holds, (left, right) = COMPARISONS[term.operator], parts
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


def reader_of(reading: Reading, numbers: tuple[Reader, ...] = ()) -> Reader:
    added, arguments = reading.function, reading.arguments
    run, system, pack = added.what.run, added.system, added.pack
    if pack is None and not numbers:
        if added.what.reads:
            return _remembered(reading.key, lambda state: run(state.systems[system], *arguments))
        return lambda state: float(run(state.systems[system], *arguments))

    def checked(state: Any) -> float:
        values = iter(numbers)
        value = float(run(state.systems[system], *[next(values)(state) if it is None else it for it in arguments]))
        if value != value:
            raise ValueError(f"`{reading.name}` returned NaN")
        return saturate(value)

    def read(state: Any) -> float:
        return float(state.as_pack(pack, checked, state))

    return _remembered(reading.key, read) if added.what.reads and not numbers else read


class _Undefined(float):
    """A remembered value that has an undefined result in it, which a price must still learn of."""


def _remembered(key: object, work_out: Reader) -> Reader:
    """Definitions that each read the next one twice would otherwise take exponential time."""

    def read(state: Any) -> float:
        store = state.store
        value: float | None = store.memo.get(key)
        if value is None:
            undefined = store.undefined
            value = float(work_out(state))
            store.memo[key] = value if store.undefined == undefined else _Undefined(value)
        elif type(value) is _Undefined:
            store.undefined += 1
            return float(value)
        return value

    return read


def _logic(parts: tuple[Reader, ...], *, decided_by: bool) -> Reader:
    def read(state: Any) -> float:
        for part in parts:
            if bool(part(state)) is decided_by:
                return float(decided_by)
        return float(not decided_by)

    return read


def _chain(operators: tuple[str, ...], parts: tuple[Reader, ...], formula: Expression | None) -> Reader:
    first = parts[0]
    steps = tuple(zip([OPERATORS[operator] for operator in operators], parts[1:], strict=True))

    def read(state: Any) -> float:
        value = first(state)
        for apply, part in steps:
            operand = part(state)
            try:
                value = apply(value, operand)
            except (ZeroDivisionError, ValueError):
                value = state.undefined(formula)
            if not -LIMIT <= value <= LIMIT:
                value = saturate(value)
        return value

    return read


def _math(apply: Callable[..., float], parts: tuple[Reader, ...], formula: Expression | None) -> Reader:
    def read(state: Any) -> float:
        values = [part(state) for part in parts]
        try:
            return float(apply(*values))
        except (ZeroDivisionError, ValueError):
            return float(state.undefined(formula))

    return read
