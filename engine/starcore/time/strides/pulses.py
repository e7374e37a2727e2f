"""What a stride can do of the things that recur."""

from collections.abc import Iterable
from functools import partial

from starcore.model.recurrences import Recurrence
from starcore.time.converting import Converting
from starcore.time.strides.converting import lines_of
from starcore.time.strides.loop import Loop, Pulse


def pulses_of(recurrences: Iterable[Recurrence], converting: Converting) -> list[Pulse]:
    groups = [Pulse(it.clock, tuple(it.resources), partial(lines_of, converting, it)) for it in converting.groups]
    return [*map(_pulse, filter(_is_plain, recurrences)), *groups]


def _is_plain(recurrence: Recurrence) -> bool:
    """Whether a stride can do it, and would be the quicker way."""
    gives_amounts = all(reward["type"] == "resource" and "when" not in reward for reward in recurrence.gains)
    return gives_amounts and recurrence.period.constant in range(1, 31)


def _pulse(recurrence: Recurrence) -> Pulse:
    owner, cost, gains = recurrence.owner, recurrence.cost, recurrence.gains

    def use(loop: Loop) -> list[str]:
        """One that has to wait ends the stride."""
        lines = [f"price{at} = {loop.price(price)}" for at, price in enumerate(cost.values())]
        needs = list(map(loop.formula, recurrence.conditions))
        needs += [f"({it} >= price{at} or equal({it}, price{at}))" for at, it in enumerate(map(loop.amount, cost))]
        lines.append(f"if not ({' and '.join(needs)}): return second - 1")
        lines += [f"gift{at} = {loop.formula(reward['amount'])}" for at, reward in enumerate(gains)]
        if cost and gains and (recurrence.count, (owner,)) not in loop.catalog.calls:
            full = [f"(not gift{at} or {loop.may_be_full(reward['resource'])})" for at, reward in enumerate(gains)]
            lines.append(f"if {' and '.join(full)}: return second - 1")
        lines += [loop.add(resource, f"-price{at}") for at, resource in enumerate(cost)]
        lines.append(f"{loop.counters[owner]} += 1.0")
        return lines + [loop.add(reward["resource"], f"gift{at}") for at, reward in enumerate(gains)]

    resources = (*cost, *(reward["resource"] for reward in gains))
    return Pulse(recurrence.clock, resources, use, owner, int(recurrence.period.constant or 0), recurrence.counter)
