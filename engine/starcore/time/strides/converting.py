"""A group of converters as lines of a stride's loop. They call the rules that `Converting` calls."""

from starcore.economy.throughput import conveyed, turned_away_after, within_a_second
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import TOLERANCE
from starcore.time.converting import Converting, Group, scaled
from starcore.time.strides.expressions import not_negative
from starcore.time.strides.loop import Loop


def lines_of(converting: Converting, group: Group, loop: Loop) -> list[str]:
    values = [
        value
        for it in group.conversions
        for value in (
            loop.formula(it.machines),
            *map(loop.price, it.inputs.values()),
            *map(loop.formula, it.outputs.values()),
        )
    ]
    tag, count = loop.name(group), range(len(group.resources))
    demands, supplies = (", ".join(f"{tag}{side}{it}" for it in count) for side in "ds")
    lines = (
        [
            f"batch = {tag}.batch({', '.join(values)})",
            f"{tag}moves, ({demands},), ({supplies},) = batch.moves, batch.demand, batch.supply",
        ]
        if count
        else []
    )
    if not loop.varies_with(*(formula for it in group.conversions for formula in it.formulas)):
        loop.head += lines
        lines = []
    have, room, after = [], [], []
    for at, resource in enumerate(group.resources):
        v, demand, supply = loop.amount(resource), f"{tag}d{at}", f"{tag}s{at}"
        lines.append(loop.book(resource))
        if "cap" not in resource:
            have.append(f"({v} if {v} < {demand} else {demand})")
            room.append(supply)
        else:
            passing = f"o{loop.number_of(resource)}"
            lines += _stock(converting, group, loop, resource, at)
            have.append(
                f"(t if (t := {v} + {passing} + (spill{at} if spill{at} > 0.0 else 0.0)) < {demand} else {demand})"
            )
            left = f"cap{at} + reserve{at} - {v} - {passing} - spill{at}"
            clipped = f"({supply} if (t := {left}) > {supply} else t if t > -{demand} else -{demand})"
            room.append(f"({clipped} if {supply} else 0.0)" if resource in group.made else "0.0")
        after.append(_after(group, loop, resource, at))
    taken, made = (", ".join(f"{side}{it}" for it in count) for side in ("taken", "made"))
    return [*lines, f"_, ({taken},), ({made},) = {tag}moves({', '.join(have + room)})", *after] if count else []


def _stock(converting: Converting, group: Group, loop: Loop, resource: Resource, at: int) -> list[str]:
    number = loop.number_of(resource)
    demands = [
        f"{loop.name(scaled)}({loop.price(it.inputs[resource])}, {loop.formula(it.machines)})"
        for it in group.shared.get(resource, ())
    ]
    spill = "0.0"
    if "rate" in resource:
        flow = f"r{number} * {loop.constant(lambda state: converting.flow_between_beats(group, resource))}"
        spill = f"{loop.name(within_a_second)}(g{number}, {flow}) if g{number} else 0.0"
    reserve = not_negative(f"{' + '.join(demands)} - cap{at}") if demands else "0.0"
    return [f"cap{at} = {loop.cap(resource)}", f"reserve{at} = {reserve}", f"spill{at} = {spill}"]


def _after(group: Group, loop: Loop, resource: Resource, at: int) -> str:
    a, e, g, total, o, v, w = (f"{letter}{loop.number_of(resource)}" for letter in "aeglovw")
    spill, cap, reserve = (f"{it}{at}" for it in ("spill", "cap", "reserve"))
    if "cap" not in resource:
        spill, cap, reserve = "0.0", loop.cap(resource), "0.0"
    is_plain = f"not {o} and not {spill} and taken{at} * {2 * TOLERANCE} < (t := {v} + made{at} - taken{at}) <= {cap}"
    return f"""if {is_plain}:
    {v}, x = t, made{at}
else:
    {v}, {o}, x, y = {loop.name(conveyed)}({v}, {o}, {spill}, taken{at}, made{at}, {cap}, {reserve})
    if {spill} > 0.0 or y:
        {w} = {loop.name(turned_away_after)}({w}, {spill}, y)
{g} = {"0.0" if resource in group.made else f"0.0 if {spill} > 0.0 else {spill}"}
{a} = {v}
{e} += x
{total} += x
{loop.track(resource)}"""
