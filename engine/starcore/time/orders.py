"""Tries and runs the commands of a recurrence, and finds out what one that is refused waits for."""

from contextlib import nullcontext, suppress
from typing import NamedTuple

from starcore.errors import Refused
from starcore.model.recurrences import Watch
from starcore.model.roles import Order
from starcore.state.state import State
from starcore.state.wishes import Wishes
from starcore.time.bounds import may_move_with_time
from starcore.time.clocks import Clocks


class Outlook(NamedTuple):
    """What a look at a command's checks has shown."""

    is_accepted: bool
    watches: list[Watch]
    """The conditions and costs that they asked about."""
    reads: set[object]
    """All else that they looked at."""
    is_vague: bool
    """Time may change their answer in a way that `watches` do not tell."""


def look_at(order: Order, state: State, clocks: Clocks) -> Outlook:
    wishes, is_accepted = Wishes(state.store), False

    def check(state: State) -> None:
        nonlocal is_accepted
        outer, state.wishes = state.wishes, wishes
        try:
            with suppress(Refused):
                order.check()
                is_accepted = True
        finally:
            state.wishes = outer

    reads = state.reads_of(check)
    watches = [Watch(it) for it in wishes.conditions]
    watches += [Watch(None, cost) for cost in wishes.costs]
    # A price that was summed up beforehand has had its resource read on the way.
    others = reads.difference(*wishes.costs) | wishes.unsure
    # The engine's own commands ask of a timer only whether it has run out, and that is an event.
    return Outlook(is_accepted, watches, reads | others, may_move_with_time(others, clocks, timers=bool(order.pack)))


def run(order: Order, state: State) -> bool:
    """Returns whether its checks passed. A plugin may still refuse after them, which undoes what it did."""
    events = state.events
    marks = len(events.undelivered), len(events.unannounced)
    try:
        rest = order.check()
    except Refused:
        return False
    with suppress(Refused), state.undone(only_on_failure=True) if order.pack else nullcontext():
        state.as_pack(order.pack, next, rest, None, may_refuse=True)
    for event in (*events.undelivered[marks[0] :], *events.unannounced[marks[1] :]):
        event.data = {**event.data, "automatic": True}
    return True
