"""Stats: a base, then each stage of modifiers, then the bounds."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from starcore.formula.bounds import Bounds
from starcore.formula.compiler import applied
from starcore.formula.formula import Formula
from starcore.model.catalog import Catalog
from starcore.model.content import Content
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Source, Stat
from starcore.numbers.big import Number
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN
from starcore.numbers.intervals import ONE, Interval, call, may_be_undefined, operate
from starcore.state.state import State
from starcore.text.parts import phrase


def formulas_of_stat(content: Content, stat: Stat) -> Iterator[Formula | None]:
    yield from (stat.base, stat.min, stat.max)
    for modifier in content.modifiers(stat):
        yield from (modifier.add, modifier.multiply, modifier.power, modifier.when)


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


def work_out_stat(state: State, stat: Stat, sources: list[Source] | None) -> Number:
    """If `sources` is given, each step that had an effect is added to it."""
    value = stat.base.read(state)
    if sources is not None:
        sources.append(Source(phrase("source.base"), "base", value))
    exponent: Number = 1.0
    stage = 0
    for modifier in counting(state, stat):
        if exponent != 1.0 and modifier.stage != stage:
            value, exponent = applied(state, None, "**", value, exponent), 1.0
        if modifier.add:
            operand = modifier.add.read(state)
            total = value + operand
            value = total if -FLOAT_MAX <= total <= FLOAT_MAX else applied(state, None, "+", value, operand)
            if sources is not None and operand:
                sources.append(Source(modifier.owner.name, "add", operand, modifier.owner))
        elif modifier.multiply:
            operand = modifier.multiply.read(state)
            total = value * operand
            value = total if FLOAT_MIN <= total <= FLOAT_MAX else applied(state, None, "*", value, operand)
            if sources is not None and operand != 1:
                sources.append(Source(modifier.owner.name, "multiply", operand, modifier.owner))
        elif modifier.power:
            operand = modifier.power.read(state)
            exponent, stage = applied(state, None, "*", exponent, operand), modifier.stage
            if sources is not None and operand != 1:
                sources.append(Source(modifier.owner.name, "power", operand, modifier.owner))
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
