"""Continuous chains: amounts that are polynomials in time between two events."""

import math
from collections.abc import Iterator
from functools import partial

from starcore.economy.bookkeeping import flowed
from starcore.economy.curves import Curves
from starcore.model.entries import Entry
from starcore.model.flows import flows_of
from starcore.model.resources import Balance, Clock, Resource
from starcore.numbers.big import Number
from starcore.numbers.operations import divide
from starcore.numbers.polynomials import (
    Polynomial,
    derivative,
    direction,
    first_moment,
    shifted,
    sign_changes,
    value_at,
)
from starcore.state.state import State
from starcore.state.store import SECOND


def gain_curve(record: Balance) -> Polynomial:
    """What has flowed since the record was written, before the cap."""
    return [0.0, record.rate, *record.curve]


class Chains:
    """Between two bends each of its amounts only rises or only falls, so a cap works on it as on a line."""

    def __init__(self, state: State) -> None:
        self._state, self._store = state, state.store
        self._records: dict[Entry, Balance] = state.store.records["resource"]
        self._flows = flows_of(state.catalog)
        self.curved = [resource for resource, flow in self._flows.items() if flow.manner == "continuous"]
        """Each after its sources."""
        self.members = list(dict.fromkeys(it for end in self.curved for it in (*self._flows[end].sources, end)))
        self._bends: dict[Resource, tuple[Balance, int | None]] = {}

    def is_behind(self, resource: Resource) -> bool:
        """Whether a source has been written since it was."""
        since = self._records[resource].since
        return any(self._records[source].since > since for source in self._flows[resource].sources)

    def curve(self, resource: Resource) -> tuple[Number, list[Number]]:
        """The `rate` and `curve` for its record, from its sources as they stood when that was written."""
        assert resource.rate
        rate = list(Curves(self._state, partial(self._from, self._records[resource].since)).of(resource.rate))
        while len(rate) > 1 and not rate[-1]:
            rate.pop()
        return rate[0], [divide(coefficient, power) for power, coefficient in enumerate(rate[1:], 2)]

    def bends(self) -> Iterator[tuple[Resource, int]]:
        """The next reading at which each fills, empties or turns."""
        for resource in filter(self._state.moves, self.members):
            record = self._records[resource]
            if resource not in self._bends or self._bends[resource][0] is not record:
                self._bends[resource] = record, _first_bend(record)
            if (wait := self._bends[resource][1]) is not None:
                yield resource, record.since + wait

    def _from(self, reading: int, source: Resource | Clock, prestige: Entry | None = None) -> Polynomial:
        if isinstance(source, Clock):
            return [(reading - (self._store.last_reset(prestige, source) if prestige else 0)) / SECOND, 1.0]
        record = self._records[source]
        if _is_held(record) or not self._state.moves(source):
            return [record.amount]
        return shifted([record.amount, record.rate, *record.curve], (reading - record.since) / SECOND)


def _is_held(record: Balance) -> bool:
    """Whether it is pressed against its cap or against 0."""
    way = direction(gain_curve(record))
    return not way or (record.amount >= record.cap if way > 0 else not record.amount)


def _first_bend(record: Balance) -> int | None:
    gain = gain_curve(record)
    turn = next(iter(sign_changes(derivative(gain))), None)
    bound = record.cap if direction(gain) > 0 else 0.0
    if _is_held(record) or bound == math.inf:
        return turn

    def is_there(moment: int) -> bool:
        return flowed(record.amount, value_at(gain, moment / SECOND), record.cap) == bound

    return (first_moment(is_there, 0, turn) if turn else first_moment(is_there)) or turn
