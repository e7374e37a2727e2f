"""Compiles a bound term to a closure over a game."""

from collections.abc import Callable
from typing import Any

from starcore.formula.arithmetic import COMPARISONS, LIMIT, MATH, OPERATORS, saturate
from starcore.formula.formula import Formula, Reader
from starcore.formula.syntax import Term


def compile_term(term: Term, formula: Formula | None) -> Reader:
    parts = tuple(compile_term(part, formula) for part in term.parts)
    match term.op:
        case "number":
            value: float = term.value
            return lambda game: value
        case "read":
            reader: Reader = term.value.make_reader(term.value, parts)
            return reader
        case "formula":
            inner: Formula = term.value
            return remembered(inner, lambda game: inner._read(game))
        case "chain":
            return _chain(term.value, parts, formula)
        case "math":
            return _math(MATH[term.value].apply, parts, formula)
        case "compare":
            holds, (left, right) = COMPARISONS[term.value], parts
            return lambda game: 1.0 if holds(left(game), right(game)) else 0.0
        case "and" | "or":
            return _logic(parts, decided_by=term.op == "or")
        case "choice":
            then, condition, otherwise = parts
            return lambda game: then(game) if condition(game) else otherwise(game)
    (only,) = parts
    if term.op == "not":
        return lambda game: 0.0 if only(game) else 1.0
    return lambda game: 0.0 - only(game)


class _Undefined(float):
    """A remembered value that has an undefined result in it, which a price must still learn of."""


def remembered(key: object, work_out: Reader) -> Reader:
    """Definitions that each read the next one twice would otherwise take exponential time."""

    def read(game: Any) -> float:
        store = game.store
        value: float | None = store.memo.get(key)
        if value is None:
            undefined = store.undefined
            value = float(work_out(game))
            store.memo[key] = value if store.undefined == undefined else _Undefined(value)
        elif type(value) is _Undefined:
            store.undefined += 1
            return float(value)
        return value

    return read


def _logic(parts: tuple[Reader, ...], *, decided_by: bool) -> Reader:
    def read(game: Any) -> float:
        for part in parts:
            if bool(part(game)) is decided_by:
                return float(decided_by)
        return float(not decided_by)

    return read


def _chain(operators: tuple[str, ...], parts: tuple[Reader, ...], formula: Formula | None) -> Reader:
    first = parts[0]
    steps = tuple(zip([OPERATORS[operator] for operator in operators], parts[1:], strict=True))

    def read(game: Any) -> float:
        value = first(game)
        for apply, part in steps:
            operand = part(game)
            try:
                value = apply(value, operand)
            except (ZeroDivisionError, ValueError):
                value = game.undefined(formula)
            if not -LIMIT <= value <= LIMIT:
                value = saturate(value)
        return value

    return read


def _math(apply: Callable[..., float], parts: tuple[Reader, ...], formula: Formula | None) -> Reader:
    def read(game: Any) -> float:
        values = [part(game) for part in parts]
        try:
            return float(apply(*values))
        except (ZeroDivisionError, ValueError):
            return float(game.undefined(formula))

    return read
