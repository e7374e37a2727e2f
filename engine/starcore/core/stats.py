"""Stats: a base, then each stage of modifiers, then the bounds."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from starcore.core.content import Content
from starcore.core.entries import Entry, Modifier
from starcore.formula import Formula
from starcore.formula.arithmetic import saturate
from starcore.formula.bounds import Bounds
from starcore.formula.intervals import ONE, Interval, call, operate
from starcore.text.parts import phrase
from starcore.views import Source

if TYPE_CHECKING:
    from starcore.core.world import World


def formulas_of_stat(content: Content, stat: Entry) -> Iterator[Formula | None]:
    yield from (stat.get("base"), stat.get("min"), stat.get("max"))
    for modifier in content.modifiers(stat):
        yield from (modifier.add, modifier.multiply, modifier.when)


def application_order(modifier: Modifier) -> tuple[int, bool]:
    """Sorted this way, one pass gives each stage's (value + Σ add) × Π multiply."""
    return modifier.stage, modifier.add is None


def work_out_stat(world: "World", stat: Entry, sources: list[Source] | None) -> float:
    """If `sources` is given, each step that had an effect is added to it."""
    value: float = stat["base"]._read(world)
    if sources is not None:
        sources.append(Source(phrase("source.base"), "base", value))
    for modifier in world.content.modifiers(stat):
        if not world.is_active(modifier.owner) or (modifier.when and not modifier.when._read(world)):
            continue
        if modifier.add:
            operand = modifier.add._read(world)
            value = saturate(value + operand)
            if sources is not None and operand:
                sources.append(Source(modifier.owner.name, "add", operand, modifier.owner))
        elif modifier.multiply:
            operand = modifier.multiply._read(world)
            value = saturate(value * operand)
            if sources is not None and operand != 1:
                sources.append(Source(modifier.owner.name, "multiply", operand, modifier.owner))
    if "min" in stat and value < (lowest := stat["min"]._read(world)):
        value = lowest
        if sources is not None:
            sources.append(Source(phrase("source.min"), "min", value))
    if "max" in stat and value > (highest := stat["max"]._read(world)):
        value = highest
        if sources is not None:
            sources.append(Source(phrase("source.max"), "max", value))
    return value


def bounds_of_stat(bounds: Bounds, content: Content, stat: Entry, activity: Callable[[Entry], Interval]) -> Interval:
    """`activity` tells whether a modifier's owner is active, as a condition."""
    value = bounds.of(stat["base"])
    for modifier in content.modifiers(stat):
        if (active := activity(modifier.owner)).is_zero:
            continue
        counts = bounds.of(modifier.when) if modifier.when else ONE
        if not counts.is_zero and (operand := modifier.add or modifier.multiply):
            changed = operate("+" if modifier.add else "*", value, bounds.of(operand))
            value = changed.including(value) if active.has_zero or counts.has_zero else changed
    for key, bound in (("min", "max"), ("max", "min")):
        value = call(bound, [value, bounds.of(stat[key])]) if key in stat else value
    return value
