"""Runs converters on the whole seconds of their clocks."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from starcore.core.clocks import SECOND
from starcore.core.costs import Cost, price_of
from starcore.core.entries import Entry
from starcore.core.ledger import flowed
from starcore.core.throughput import Batch, Machine, Moves, conveyed, turned_away_after, within_a_second
from starcore.formula import Formula
from starcore.formula.arithmetic import equal, saturate

if TYPE_CHECKING:
    from starcore.core.world import World


class Conversion(NamedTuple):
    """So many `machines`, each of which turns `inputs` into `outputs` on every whole second of `clock`."""

    owner: Entry
    clock: Entry
    inputs: Cost
    outputs: Cost
    machines: Formula

    @property
    def formulas(self) -> list[Formula]:
        return [self.machines, *self.inputs.values(), *self.outputs.values()]


class Stock(NamedTuple):
    amount: float
    passing: float
    spill: float
    cap: float
    reserve: float


class Group:
    """Neighbours in the order that are on one clock, and whose formulas do not read what one another change."""

    def __init__(self, conversions: Sequence[Conversion]) -> None:
        self.conversions, self.clock = conversions, conversions[0].clock
        self.resources = list(dict.fromkeys(it for each in conversions for it in (*each.inputs, *each.outputs)))
        self.made = {it for each in conversions for it in each.outputs}
        self.shared: dict[Entry, list[Conversion]] = {}
        """For each capped resource that other groups use too, all that take from it."""
        self.batch = lru_cache(maxsize=64)(self._batch)

    def _batch(self, *values: float) -> Batch:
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
    def __init__(self, world: "World", conversions: Iterable[Conversion]) -> None:
        self._world = world
        self.groups = _grouped(world, conversions)
        users: dict[Entry, list[Group]] = {}
        for group in self.groups:
            for resource in group.resources:
                users.setdefault(resource, []).append(group)
        for resource, groups in users.items():
            if len(groups) > 1 and "cap" in resource:
                takers = [it for group in groups for it in group.conversions if resource in it.inputs]
                for group in groups:
                    group.shared[resource] = takers
        world.ledger.piped.update(it for it in users if "cap" in it and "rate" in it)

    def run(self) -> None:
        ledger, store = self._world.ledger, self._world.store
        for group in self.groups:
            if group.clock not in self._world.clocks.struck or not any(map(self._moves, group.conversions)):
                continue
            for resource in group.resources:
                ledger.rewrite(resource)
            stocks = [self._stock(group, it, 0.0) for it in group.resources]
            moves = self._solved(group, stocks)
            for resource, stock, taken, made in zip(group.resources, stocks, moves.taken, moves.made, strict=True):
                amount, passing, spill, cap, reserve = stock
                amount, passing, gained, lost = conveyed(amount, passing, spill, taken, made, cap, reserve)
                # What a drain lacked is kept for the group that can make it up.
                spilled = 0.0 if spill > 0 or resource in group.made else spill
                ledger.rewrite(resource, gained, amount=amount, passing=passing, spilled=spilled)
                if spill > 0 or lost:
                    store.turned_away[resource] = turned_away_after(store.turned_away.get(resource, 0.0), spill, lost)

    def turnover(self) -> Mapping[Entry, float]:
        """What will be made, or with a minus used, of each resource at the next whole second."""
        return self._forecast()[0]

    def load(self, owner: Entry) -> float:
        """The share of its full speed at which one will run then."""
        return self._forecast()[1][owner]

    def flow_between_beats(self, group: Group, resource: Entry) -> float:
        """How many of a resource's seconds make one of the group's."""
        speed = self._world.clocks.speed
        return max(1.0, speed[resource["clock"]] / speed[group.clock]) if speed[group.clock] else 1.0

    def _forecast(self) -> tuple[dict[Entry, float], dict[Entry, float]]:
        store = self._world.store
        if (known := store.memo.get(self)) is None:
            moved: dict[Entry, float] = {}
            loads: dict[Entry, float] = {}
            for group in self.groups:
                wait = 1 - store.now[group.clock] % SECOND / SECOND
                stocks = [self._stock(group, it, wait, moved.get(it, 0.0)) for it in group.resources]
                moves = self._solved(group, stocks)
                for it, load in zip(group.conversions, moves.loads, strict=True):
                    loads[it.owner] = load if self._values(it)[0] > 0 and math.inf not in self._values(it) else 0.0
                for resource, taken, made in zip(group.resources, moves.taken, moves.made, strict=True):
                    so_far = moved.get(resource, 0.0) + made
                    moved[resource] = 0.0 if equal(so_far, taken) else so_far - taken
            known = store.memo[self] = moved, loads
        forecast: tuple[dict[Entry, float], dict[Entry, float]] = known
        return forecast

    def _stock(self, group: Group, resource: Entry, wait: float, moved: float = 0.0) -> Stock:
        """As it will be in `wait` seconds."""
        ledger = self._world.ledger
        record, amount, cap = ledger.record(resource), ledger.amount(resource), ledger.cap(resource)
        spill, rate = ledger.spilled(resource), record["rate"]
        if wait:
            rate, before = ledger.rate(resource), amount
            amount = flowed(before, rate * wait, cap)
            spill += before + rate * wait - amount
        is_piped = resource in ledger.piped
        spill = within_a_second(spill, rate * self.flow_between_beats(group, resource)) if is_piped else 0.0
        takers = group.shared.get(resource, ())
        demand = sum(
            scaled(price_of(self._world, it.inputs[resource]), it.machines._read(self._world)) for it in takers
        )
        return Stock(amount + moved, record["passing"], spill, cap, max(0.0, demand - cap))

    def _solved(self, group: Group, stocks: Sequence[Stock]) -> Moves:
        batch = group.batch(*(value for it in group.conversions for value in self._values(it)))
        have, room = [], []
        for stock, demand, supply in zip(stocks, batch.demand, batch.supply, strict=True):
            have.append(min(demand, stock.amount + stock.passing + max(0.0, stock.spill)))
            left = stock.cap + stock.reserve - stock.amount - stock.passing - stock.spill
            room.append(max(-demand, min(supply, left)) if supply else 0.0)
        return batch.moves(*have, *room)

    def _values(self, conversion: Conversion) -> list[float]:
        world = self._world
        count = conversion.machines._read(world) if self._moves(conversion) else 0.0
        prices = [price_of(world, it) for it in conversion.inputs.values()]
        return [count, *prices, *(it._read(world) for it in conversion.outputs.values())]

    def _moves(self, conversion: Conversion) -> bool:
        return self._world.standstill.moves(conversion.owner)


def scaled(each: float, count: float) -> float:
    """An undefined input is infinite, and such a converter does not run."""
    return saturate(each * count) if count > 0 and each != math.inf else 0.0


def _grouped(world: "World", conversions: Iterable[Conversion]) -> list[Group]:
    runs: list[list[Conversion]] = []
    changed: set[Entry] = set()
    for it in conversions:
        if not runs or runs[-1][0].clock is not it.clock or not changed.isdisjoint(world.inputs.of(*it.formulas)):
            runs.append([])
            changed.clear()
        runs[-1].append(it)
        changed.update(it.inputs, it.outputs)
    return [Group(run) for run in runs]
