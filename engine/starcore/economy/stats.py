"""Stats: a base, then each stage of modifiers, then the bounds."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple, cast

from starcore.formula.bounds import Bounds
from starcore.formula.compiler import applied, compile_term
from starcore.formula.formula import Formula
from starcore.formula.keeping import kept
from starcore.formula.terms import Reader
from starcore.model.catalog import Catalog
from starcore.model.content import Content
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Source, Stat
from starcore.numbers.big import Number
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN
from starcore.numbers.intervals import ONE, Interval, call, may_be_undefined, operate
from starcore.state.state import State
from starcore.text.parts import phrase

_IDLE = float("nan")
"""Stands for the operand of a modifier that does not count."""


def formulas_of_stat(content: Content, stat: Stat) -> list[Formula | None]:
    formulas = [stat.base, stat.min, stat.max]
    for modifier in content.modifiers(stat):
        formulas += modifier.add, modifier.multiply, modifier.power, modifier.when
    return formulas


def application_order(modifier: Modifier) -> tuple[int, bool, bool]:
    """Sorted this way, one pass gives each stage's ((value + Σ add) × Π multiply) ** Π power."""
    return modifier.stage, modifier.add is None, modifier.power is not None


def in_steps(modifiers: Iterable[Modifier]) -> Iterator[tuple[str, list[tuple[Modifier, Formula]]]]:
    """Each operator in turn, with the modifiers and formulas whose product it takes. Only `**` has several."""
    for (_, is_power), run in groupby(modifiers, lambda it: (it.stage, it.power is not None)):
        pairs = [(it, operand) for it in run if (operand := it.add or it.multiply or it.power)]
        yield from [("**", pairs)] if is_power else (("+" if pair[0].add else "*", [pair]) for pair in pairs)


def counting(state: State, stat: Stat) -> Iterator[Modifier]:
    for modifier in state.catalog.modifiers(stat):
        if state.is_active(modifier.owner) and (not modifier.when or modifier.when.read(state)):
            yield modifier


class _Operand(NamedTuple):
    modifier: Modifier
    operation: Literal["add", "multiply", "power"]
    read: Reader


def _operands_of(catalog: Catalog, stat: Stat) -> list[_Operand]:
    operands: list[_Operand] | None = catalog.derived.get((_Operand, stat))
    if operands is None:
        operands = catalog.derived[_Operand, stat] = [*map(_operand_of, catalog.modifiers(stat))]
    return operands


def _operand_of(modifier: Modifier) -> _Operand:
    """Each is kept by itself, so that a change in one does not have the others worked out again."""
    formula = cast(Formula, modifier.add or modifier.multiply or modifier.power)
    terms = [it.term for it in (formula, modifier.when) if it]
    operand = compile_term(formula.term, formula)
    when = compile_term(modifier.when.term, modifier.when) if modifier.when else None

    def work_out(state: State) -> Number:
        return operand(state) if state.is_active(modifier.owner) and (not when or when(state)) else _IDLE

    read = kept(work_out, work_out, lambda state: state.inputs.to_keep(*terms, owner=modifier.owner))
    return _Operand(modifier, "add" if modifier.add else "multiply" if modifier.multiply else "power", read)


def work_out_stat(state: State, stat: Stat, sources: list[Source] | None) -> Number:
    """If `sources` is given, each step that had an effect is added to it."""
    value = stat.base.read(state)
    if sources is not None:
        sources.append(Source(phrase("source.base"), "base", value))
    exponent: Number = 1.0
    stage = 0
    for modifier, operation, read in _operands_of(state.catalog, stat):
        if (operand := read(state)) is _IDLE:
            continue
        if exponent != 1.0 and modifier.stage != stage:
            value, exponent = applied(state, None, "**", value, exponent), 1.0
        if operation == "add":
            total = value + operand
            value = total if -FLOAT_MAX <= total <= FLOAT_MAX else applied(state, None, "+", value, operand)
        elif operation == "multiply":
            total = value * operand
            value = total if FLOAT_MIN <= total <= FLOAT_MAX else applied(state, None, "*", value, operand)
        else:
            exponent, stage = applied(state, None, "*", exponent, operand), modifier.stage
        if sources is not None and operand != (0 if operation == "add" else 1):
            sources.append(Source(modifier.owner.name, operation, operand, modifier.owner))
    if exponent != 1.0:
        value = applied(state, None, "**", value, exponent)
    if stat.min and value < (lowest := stat.min.read(state)):
        value = lowest
        if sources is not None:
            sources.append(Source(phrase("source.min"), "min", value))
    if stat.max and value > (highest := stat.max.read(state)):
        value = highest
        if sources is not None:
            sources.append(Source(phrase("source.max"), "max", value))
    return value


def bounds_of_stat(bounds: Bounds, catalog: Catalog, stat: Stat, activity: Callable[[Entry], Interval]) -> Interval:
    """`activity` tells whether a modifier's owner is active, as a condition."""
    value = bounds.of(stat.base)

    def after(before: Interval, operator: str, modifier: Modifier, operand: Formula) -> Interval:
        if (active := activity(modifier.owner)).is_zero:
            return before
        if (counts := bounds.of(modifier.when) if modifier.when else ONE).is_zero:
            return before
        changed = operate(operator, before, bounds.of(operand))
        return changed.including(before) if active.has_zero or counts.has_zero else changed

    for operator, operands in in_steps(catalog.modifiers(stat)):
        if operator != "**":
            value = after(value, operator, *operands[0])
            continue
        exponent = ONE
        for pair in operands:
            exponent = after(exponent, "*", *pair)
        if exponent != ONE:
            bounds.doubts += may_be_undefined("**", (value, exponent))
            value = operate("**", value, exponent)
    for limit, bound in ((stat.min, "max"), (stat.max, "min")):
        value = call(bound, [value, bounds.of(limit)]) if limit else value
    return value
