"""Runs converters on the whole seconds of their clocks."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from starcore.economy.bookkeeping import amount_after
from starcore.economy.costs import price_of
from starcore.economy.ledger import Ledger
from starcore.economy.throughput import Batch, Machine, Moves, after_conveying, offered, reserve_for, scaled
from starcore.model.entries import Entry
from starcore.model.recurrences import Conversion
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import equal
from starcore.numbers.big import Number
from starcore.numbers.operations import add, multiply
from starcore.state.state import State
from starcore.state.store import SECOND
from starcore.time.clocks import Clocks

_BOOKS = ("amount", "passing", "spilled", "earned", "total_earned")


class Stock(NamedTuple):
    amount: Number
    passing: Number
    spilled: Number
    flow: Number
    cap: Number
    reserve: Number


class Group:
    """Neighbours in the order that are on one clock, and whose formulas do not read what one another change."""

    def __init__(self, conversions: Sequence[Conversion]) -> None:
        self.conversions, self.clock = conversions, conversions[0].clock
        self.resources = list(dict.fromkeys(it for each in conversions for it in (*each.inputs, *each.outputs)))
        self.made = {it for each in conversions for it in each.outputs}
        self.shared: dict[Resource, list[Conversion]] = {}
        """For each capped resource that other groups use too, all that take from it."""
        self.batch = lru_cache(maxsize=64)(self._batch)

    def _batch(self, *values: Number) -> Batch:
        """`values` are those of each conversion's `formulas`."""
        given, numbers = iter(values), {resource: number for number, resource in enumerate(self.resources)}
        machines = []
        for conversion in self.conversions:
            count = max(0.0, next(given))
            sides = [
                [(numbers[it], max(0.0, next(given))) for it in side]
                for side in (conversion.inputs, conversion.outputs)
            ]
            count = 0.0 if any(amount == math.inf for _, amount in sides[0]) else count
            machines.append(Machine(*(tuple((it, scaled(each, count)) for it, each in side) for side in sides)))
        return Batch(machines, len(self.resources))


class Converting:
    def __init__(self, ledger: Ledger, clocks: Clocks, conversions: Iterable[Conversion]) -> None:
        self._ledger, self._clocks, self._state = ledger, clocks, ledger.state
        self.groups = _grouped(ledger.state, conversions)
        users: dict[Resource, list[Group]] = {}
        for group in self.groups:
            for resource in group.resources:
                users.setdefault(resource, []).append(group)
        for resource, groups in users.items():
            if len(groups) > 1 and resource.cap:
                takers = [it for group in groups for it in group.conversions if resource in it.inputs]
                for group in groups:
                    group.shared[resource] = takers
        ledger.piped.update(it for it in users if it.cap and it.rate)

    def at_work(self) -> list[Group]:
        return [it for it in self.groups if self._clocks.speed[it.clock] and any(map(self._moves, it.conversions))]

    def run(self) -> None:
        ledger, turned_away = self._ledger, self._state.store.turned_away
        for group in self.at_work() if self._clocks.on_the_second else ():
            if group.clock not in self._clocks.on_the_second:
                continue
            for resource in group.resources:
                ledger.rewrite(resource)
            stocks = [self._stock(group, it, 0.0) for it in group.resources]
            moves, spills = self._solved(group, stocks)
            for resource, stock, *moved in zip(group.resources, stocks, spills, moves.taken, moves.made, strict=True):
                record, (spill, taken, made) = ledger.copy_of(resource), moved
                amount, passing, spilled, earned, total = map(record.__getitem__, _BOOKS)
                away, is_made = turned_away.get(resource, 0.0), resource in group.made
                *books, turned_away[resource] = after_conveying(
                    amount, passing, spilled, earned, total, away, spill, taken, made, stock.cap, stock.reserve, is_made
                )
                record.update(zip(_BOOKS, books, strict=True))
                ledger.write(resource, record)

    def net_rate(self, resource: Resource) -> Number:
        """Its rate, with what will be made of it and used of it at the next whole second."""
        rate, turnover = self._ledger.rate(resource), self._forecast()[0].get(resource, 0.0) if self.groups else 0.0
        return 0.0 if equal(rate, -turnover) else add(rate, turnover)

    def load(self, owner: Entry) -> float:
        """The share of its full speed at which one will run then."""
        return float(self._forecast()[1][owner])

    def seconds_between_beats(self, group: Group, resource: Resource) -> float:
        """How many of a resource's seconds make one of the group's."""
        speed = self._clocks.speed
        return max(1.0, speed[resource.clock] / speed[group.clock]) if speed[group.clock] else 1.0

    def _forecast(self) -> tuple[dict[Resource, Number], dict[Entry, Number]]:
        store = self._state.store
        if (known := store.memo.get(self)) is None:
            moved: dict[Resource, Number] = {}
            loads: dict[Entry, Number] = {}
            for group in self.groups:
                wait = 1 - store.now[group.clock] % SECOND / SECOND
                stocks = [self._stock(group, it, wait, moved.get(it, 0.0)) for it in group.resources]
                moves, _ = self._solved(group, stocks)
                for it, load in zip(group.conversions, moves.loads, strict=True):
                    loads[it.owner] = load if self._values(it)[0] > 0 and math.inf not in self._values(it) else 0.0
                for resource, taken, made in zip(group.resources, moves.taken, moves.made, strict=True):
                    so_far = add(moved.get(resource, 0.0), made)
                    moved[resource] = 0.0 if equal(so_far, taken) else so_far - taken
            known = store.memo[self] = moved, loads
        forecast: tuple[dict[Resource, Number], dict[Entry, Number]] = known
        return forecast

    def _stock(self, group: Group, resource: Resource, wait: float, moved: Number = 0.0) -> Stock:
        """As it will be in `wait` seconds."""
        ledger = self._ledger
        record, amount, cap = ledger.record(resource), ledger.amount(resource), ledger.cap(resource)
        spilled, rate = ledger.spilled(resource), record.rate
        if wait:
            rate, before = ledger.rate(resource), amount
            amount = amount_after(before, rate, wait, cap)
            spilled += add(before, multiply(rate, wait)) - amount
        flow = rate * self.seconds_between_beats(group, resource) if resource in ledger.piped else 0.0
        state, takers = self._state, group.shared.get(resource, ())
        reserve = reserve_for([(price_of(state, it.inputs[resource]), it.machines.read(state)) for it in takers], cap)
        return Stock(add(amount, moved), record.passing, spilled if wait else record.spilled, flow, cap, reserve)

    def _solved(self, group: Group, stocks: Sequence[Stock]) -> tuple[Moves, Sequence[Number]]:
        """What they do, and each store's spill."""
        batch = group.batch(*(value for it in group.conversions for value in self._values(it)))
        offers = [offered(*stock, *most) for stock, *most in zip(stocks, batch.demand, batch.supply, strict=True)]
        have, room, spills = zip(*offers, strict=True) if offers else ((), (), ())
        return batch.moves(*have, *room), spills

    def _values(self, conversion: Conversion) -> list[Number]:
        state = self._state
        count = conversion.machines.read(state) if self._moves(conversion) else 0.0
        prices = [price_of(state, it) for it in conversion.inputs.values()]
        return [count, *prices, *(it.read(state) for it in conversion.outputs.values())]

    def _moves(self, conversion: Conversion) -> bool:
        return self._state.moves(conversion.owner)


def _grouped(state: State, conversions: Iterable[Conversion]) -> list[Group]:
    runs: list[list[Conversion]] = []
    changed: set[Resource] = set()
    for it in conversions:
        if not runs or runs[-1][0].clock is not it.clock or not changed.isdisjoint(state.inputs.of(*it.formulas)):
            runs.append([])
            changed.clear()
        runs[-1].append(it)
        changed.update(it.inputs, it.outputs)
    return [Group(run) for run in runs]
