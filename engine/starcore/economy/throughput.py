"""How hard each of some converters can run in one second. A cap limits what is kept, not what passes through."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from starcore.numbers.arithmetic import TOLERANCE, at_least, equal
from starcore.numbers.big import Number
from starcore.numbers.decimals import FLOAT_MAX
from starcore.numbers.operations import NOISE, add, divide, multiply, subtract

_MOST_ROUNDS = 8
_SLIVER = 1e-3
_SURELY_LEFT = 2 * TOLERANCE

Side = tuple[tuple[int, Number], ...]
"""The number of each resource, and how much of it."""


class Machine(NamedTuple):
    """What one converter takes and makes at full load."""

    inputs: Side
    outputs: Side


class Moves(NamedTuple):
    loads: tuple[Number, ...]
    taken: tuple[Number, ...]
    made: tuple[Number, ...]


class Batch:
    """Converters that run at one instant, first come first served.

    `moves(*have, *room)` gives what they do with those stocks. No more than `demand` and `supply` of either can
    matter, so a caller that holds them to those finds a steady state in the cache.
    """

    def __init__(self, machines: Sequence[Machine], resources: int) -> None:
        self.machines = machines
        self.takers: list[list[tuple[int, Number]]] = [[] for _ in range(resources)]
        self.makers: list[list[tuple[int, Number]]] = [[] for _ in range(resources)]
        self.gains: list[Side] = []
        """What each makes, less what it takes of the same."""
        self.demand: list[Number] = [0.0] * resources
        self.supply: list[Number] = [0.0] * resources
        for number, (inputs, outputs) in enumerate(machines):
            taken, made = dict(inputs), dict(outputs)
            self.gains.append(tuple((it, gain) for it in made if (gain := made[it] - taken.get(it, 0.0)) > 0))
            for resource, amount in inputs:
                self.demand[resource] = add(self.demand[resource], amount)
                if (loss := amount - made.get(resource, 0.0)) > 0:
                    self.takers[resource].append((number, loss))
            for resource, gain in self.gains[-1]:
                self.supply[resource] = add(self.supply[resource], gain)
                self.makers[resource].append((number, gain))
        self.moves = lru_cache(maxsize=256)(self._moves)

    def _moves(self, *stocks: Number) -> Moves:
        """Runs all as if what is passed on had room, then holds back those whose output would really be lost."""
        have, room = stocks[: len(self.demand)], stocks[len(self.demand) :]
        limits: list[Number] = [1.0] * len(self.machines)
        for _ in range(_MOST_ROUNDS):
            trial = _Trial(self, have, room, limits, hopeful=True)
            if not trial.hold_back():
                return trial.result()
        # Converters that feed one another in a ring may never agree; each then minds only the room that it sees.
        return _Trial(self, have, room, limits, hopeful=False).result()


class _Trial:
    def __init__(
        self, batch: Batch, have: Sequence[Number], room: Sequence[Number], limits: list[Number], *, hopeful: bool
    ) -> None:
        self._batch, self._have, self._room, self._limits, self._hopeful = batch, have, room, limits, hopeful
        self._loads: list[Number] = [0.0] * len(limits)
        self._net: list[Number] = [0.0] * len(have)
        self._budget = 4 * (len(limits) + len(have))
        for number, limit in enumerate(limits):
            self._run(number, self._possible(number, limit))
        self._overfull = [it for it in range(len(have)) if self._excess(it)] if hopeful else []
        self._pass_on(self._overfull.copy())

    def hold_back(self) -> bool:
        """Lowers the limits of those that overfill a store, the last first. Returns whether there were any."""
        batch, pending, any_held = self._batch, self._overfull, False
        for _ in range(self._budget):
            if not pending:
                break
            resource = pending.pop()
            for number, gain in reversed(batch.makers[resource]):
                load, cut = self._loads[number], divide(self._excess(resource), gain)
                if load and cut:
                    self._run(number, -min(load, cut))
                    if abs(load - cut) < load * _SLIVER:
                        self._fill(resource, number, gain)
                    self._limits[number], any_held = self._loads[number], True
                    pending += [it for it, _ in batch.machines[number].inputs]
        return any_held or bool(pending)

    def result(self) -> Moves:
        taken: list[Number] = [0.0] * len(self._have)
        made = taken.copy()
        for load, machine in zip(self._loads, self._batch.machines, strict=True):
            for totals, side in ((taken, machine.inputs), (made, machine.outputs)):
                for resource, amount in side:
                    totals[resource] = add(totals[resource], amount * load)
        return Moves(tuple(self._loads), tuple(taken), tuple(made))

    def _fill(self, resource: int, number: int, gain: Number) -> None:
        """Gives a maker just the room that the others leave: a sliver of its load is lost in taking the rest away."""
        self._run(number, -self._loads[number])
        self._net[resource] = subtract(*(self._moved(it[resource]) for it in (self._batch.makers, self._batch.takers)))
        self._run(number, divide(max(0.0, subtract(self._room[resource], self._net[resource])), gain))

    def _moved(self, users: list[tuple[int, Number]]) -> Number:
        amounts: list[Number] = [each * self._loads[number] for number, each in users]
        return reduce(add, amounts) if amounts else 0.0

    def _pass_on(self, pending: list[int]) -> None:
        """One that came too early for its input still takes what the store cannot keep."""
        for _ in range(self._budget):
            if not pending:
                break
            resource = pending.pop()
            for number, loss in self._batch.takers[resource]:
                wanted = min(self._limits[number] - self._loads[number], divide(self._excess(resource), loss))
                if wanted > 0 and (more := self._possible(number, wanted)):
                    self._run(number, more)
                    fed = [it for it, _ in self._batch.gains[number]]
                    pending += fed
                    self._overfull += fed

    def _possible(self, number: int, load: Number) -> Number:
        batch, net = self._batch, self._net
        shares = [(add(self._have[it], net[it]), net[it], amount) for it, amount in batch.machines[number].inputs]
        shares += [
            (self._room[it] - net[it], net[it], gain)
            for it, gain in batch.gains[number]
            if not (self._hopeful and batch.takers[it])
        ]
        for there, moved, each in shares:
            if each and not at_least(there, each * load):
                load = divide(there, each) if there > abs(moved) * NOISE else 0.0
        return load

    def _run(self, number: int, load: Number) -> None:
        if load:
            self._loads[number] += load
            for sign, side in zip((-1, 1), self._batch.machines[number], strict=True):
                for resource, amount in side:
                    self._net[resource] = add(self._net[resource], sign * amount * load)

    def _excess(self, resource: int) -> Number:
        excess, makers = subtract(self._net[resource], self._room[resource]), self._batch.makers[resource]
        if not makers or excess <= 0:
            return 0.0
        is_real = excess > self._batch.supply[resource] * TOLERANCE or excess > self._moved(makers) * TOLERANCE
        return excess if is_real else 0.0


def offered(
    amount: Number,
    passing: Number,
    spilled: Number,
    flow: Number,
    cap: Number,
    reserve: Number,
    demand: Number,
    supply: Number,
) -> tuple[Number, Number, Number]:
    """What a store has for converters, its room, and its spill. The loop has these lines pasted into it.

    What it turned away, or with a minus lacked, counts for one second of its `flow` at the most.
    """
    spill: Number = 0.0
    have = amount + passing
    room = cap + reserve - have
    if spilled:
        spill = max(0.0, min(spilled, flow)) if spilled > 0.0 else min(0.0, max(spilled, flow))
        have = add(have, spill) if spill > 0.0 else have
        room -= spill
    return (
        have if have < demand else demand,
        supply if room > supply or not supply else room if room > -demand else -demand,
        spill,
    )


def after_conveying(
    amount: Number,
    passing: Number,
    spilled: Number,
    earned: Number,
    total: Number,
    turned_away: Number,
    spill: Number,
    taken: Number,
    made: Number,
    cap: Number,
    reserve: Number,
    is_made: bool,
) -> tuple[Number, Number, Number, Number, Number, Number]:
    """A store after a second of converters. The loop has these lines pasted into it."""
    level = amount + made - taken
    if (
        not (passing or spilled)
        and (level > taken * _SURELY_LEFT or level == 0.0)
        and level < cap
        and total + made <= FLOAT_MAX
    ):
        amount = level
        earned += made
        total += made
    else:
        amount, passing, earned, total, turned_away = _conveyed(
            amount, passing, earned, total, turned_away, spill, taken, made, cap, reserve
        )
        # What a drain lacked is kept for the group that can make it up.
        spilled = 0.0 if spill > 0.0 or is_made else spill
    return amount, passing, spilled, earned, total, turned_away


def reserve_for(takers: Iterable[tuple[Number, Number]], cap: Number) -> Number:
    """So much may wait above the cap, unseen, for converters that run at another moment."""
    demands = [scaled(each, count) for each, count in takers]
    return max(0.0, reduce(add, demands) - cap) if demands else 0.0


def scaled(each: Number, count: Number) -> Number:
    """An undefined input is infinite, and such a converter does not run."""
    return multiply(each, count) if count > 0 and each != math.inf else 0.0


def _conveyed(
    amount: Number,
    passing: Number,
    earned: Number,
    total: Number,
    turned_away: Number,
    spill: Number,
    taken: Number,
    made: Number,
    cap: Number,
    reserve: Number,
) -> tuple[Number, Number, Number, Number, Number]:
    came = made + spill if spill > 0.0 else made
    there = amount + passing + came
    if there == math.inf:
        came = add(made, max(0.0, spill))
        there = add(add(amount, passing), came)
    level = (
        there - taken if there - taken > taken * _SURELY_LEFT or (there > taken and not equal(there, taken)) else 0.0
    )
    top = cap if cap > amount - taken else amount - taken
    passing = 0.0
    lost: Number = 0.0
    if level > top:
        over = level - top + spill if spill < 0.0 else level - top
        if over > 0.0:
            passing = over if over < reserve else reserve
            lost = over - reserve if over - reserve > there * NOISE else 0.0
        level = top
    if came > lost:
        earned, total = add(earned, came - lost), add(total, came - lost)
    if spill > 0.0 or lost:
        # A spill was counted as turned away when it happened, before it was known what would pass through.
        turned_away = add(turned_away, lost) - (spill if spill > 0.0 else 0.0)
        turned_away = turned_away if turned_away > spill * TOLERANCE else 0.0
    return level, passing, earned, total, turned_away
