"""Stats: a base, then each stage of modifiers, then the bounds."""

from collections.abc import Callable, Iterator

from starcore.formula.bounds import Bounds
from starcore.formula.compiler import applied
from starcore.formula.formula import Formula
from starcore.model.catalog import Catalog
from starcore.model.content import Content
from starcore.model.entries import Entry, Modifier
from starcore.model.resources import Source, Stat
from starcore.numbers.big import Number
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN
from starcore.numbers.intervals import ONE, Interval, call, operate
from starcore.state.state import State
from starcore.text.parts import phrase


def formulas_of_stat(content: Content, stat: Stat) -> Iterator[Formula | None]:
    yield from (stat.base, stat.min, stat.max)
    for modifier in content.modifiers(stat):
        yield from (modifier.add, modifier.multiply, modifier.when)


def application_order(modifier: Modifier) -> tuple[int, bool]:
    """Sorted this way, one pass gives each stage's (value + Σ add) × Π multiply."""
    return modifier.stage, modifier.add is None


def counting(state: State, stat: Stat) -> Iterator[Modifier]:
    for modifier in state.catalog.modifiers(stat):
        if state.is_active(modifier.owner) and (not modifier.when or modifier.when.read(state)):
            yield modifier


def work_out_stat(state: State, stat: Stat, sources: list[Source] | None) -> Number:
    """If `sources` is given, each step that had an effect is added to it."""
    value = stat.base.read(state)
    if sources is not None:
        sources.append(Source(phrase("source.base"), "base", value))
    for modifier in counting(state, stat):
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
    for modifier in catalog.modifiers(stat):
        if (active := activity(modifier.owner)).is_zero:
            continue
        counts = bounds.of(modifier.when) if modifier.when else ONE
        if not counts.is_zero and (operand := modifier.add or modifier.multiply):
            changed = operate("+" if modifier.add else "*", value, bounds.of(operand))
            value = changed.including(value) if active.has_zero or counts.has_zero else changed
    for limit, bound in ((stat.min, "max"), (stat.max, "min")):
        value = call(bound, [value, bounds.of(limit)]) if limit else value
    return value
