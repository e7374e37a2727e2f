"""What repeats and automations make and use a second, on average. It is for showing, and no rule reads it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from starcore.economy.costs import amounts_of
from starcore.economy.ledger import Ledger
from starcore.economy.rewards import work_out
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.model.rewards import Reward
from starcore.numbers.arithmetic import at_least, equal, to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, multiply, total
from starcore.time.converting import Converting
from starcore.time.recurring import Recurring
from starcore.time.routines import Routine, lasting

_LONGEST_CHAIN = 8


class _Stream(NamedTuple):
    """At full pace, a second. `short` is what it cannot pay now, and so gets only as fast as that comes in."""

    makes: dict[Resource, Number]
    uses: dict[Resource, Number]
    short: list[Resource]


class Turnover:
    def __init__(self, ledger: Ledger, converting: Converting, recurring: Recurring) -> None:
        self._ledger, self._state, self._converting, self._recurring = ledger, ledger.state, converting, recurring
        self._touched: dict[Routine, set[Resource]] = {}

    def net_rate(self, resource: Resource) -> Number:
        """Its rate with converters, and with the rounds that have a steady pace."""
        rate, routines = self._converting.net_rate(resource), self._recurring.in_force()
        if not any(resource in self._touched_by(it) for it in routines):
            return rate
        streams = [stream for it in routines if self._is_on(it) for stream in self._streams(it)]
        shares = self._shares(streams)
        made = add(rate, _total((it.makes for it in streams), shares, resource))
        used = _total((it.uses for it in streams), shares, resource)
        return 0.0 if equal(made, used) else add(made, -used)

    def comes_in_bursts(self, resource: Resource) -> bool:
        """Whether something that acts by itself may bring it, though at no pace that can be told."""
        return any(resource in _named(_rewards_of(it)) and self._is_on(it) for it in self._recurring.in_force())

    def _touched_by(self, routine: Routine) -> set[Resource]:
        if routine not in self._touched:
            paced = [it.recurrence for it in routine.rounds if it.recurrence.gains and it.recurrence.is_whole]
            self._touched[routine] = {resource for it in paced for resource in (*_named(it.gains), *it.cost)}
        return self._touched[routine]

    def _is_on(self, routine: Routine) -> bool:
        return self._state.moves(routine.owner) and all(it.read(self._state) for it in routine.clauses)

    def _has_its_stock(self, routine: Routine) -> bool:
        wanted = (it for it in routine.needs if not it.is_price)
        return all(at_least(self._ledger.amount(it.resource), it.read(self._state)) for it in wanted)

    def _streams(self, routine: Routine) -> Iterator[_Stream]:
        """An automatic purchase is left out: it gives no amount, and its pace falls as its price rises."""
        for round in routine.rounds if self._has_its_stock(routine) else ():
            recurrence = round.recurrence
            periods = [lasting(it.read(self._state))[0] for it in (routine.recurrence.period, recurrence.period) if it]
            if not (recurrence.gains and recurrence.is_whole and any(periods)):
                continue
            if not (self._is_on(round) and self._has_its_stock(round)) or self._recurring.is_for_nothing(round):
                continue
            gains = _expected(work_out(self._state, recurrence.gains), 1.0)
            prices, makes = amounts_of(self._state, recurrence.cost), dict[Resource, Number]()
            for resource, amount in gains:
                makes[resource] = add(makes.get(resource, 0.0), divide(amount, max(periods)))
            if makes or round is routine:
                short = [it for it, price in prices.items() if not at_least(self._ledger.amount(it), price)]
                yield _Stream(makes, {it: divide(price, max(periods)) for it, price in prices.items()}, short)

    def _shares(self, streams: list[_Stream]) -> list[float]:
        """How much of its full pace each can keep. Each pass carries a supply one link down a chain."""
        shares, full = [0.0 if it.short else 1.0 for it in streams], [1.0] * len(streams)
        lacking = {resource for it in streams for resource in it.short}
        rates = {it: self._converting.net_rate(it) for it in lacking}
        demands = {it: _total((stream.uses for stream in streams), full, it) for it in lacking}
        for _ in range(min(len(lacking), _LONGEST_CHAIN)):
            supplies = {it: add(rates[it], _total((stream.makes for stream in streams), shares, it)) for it in lacking}
            met = {it: max(0.0, min(1.0, to_float(divide(supplies[it], demands[it])))) for it in lacking}
            shares = [min((met[resource] for resource in it.short), default=1.0) for it in streams]
        return shares


def _total(tables: Iterable[dict[Resource, Number]], shares: list[float], resource: Resource) -> Number:
    pairs = zip(tables, shares, strict=True)
    return total(multiply(it[resource], share) for it, share in pairs if share and resource in it)


def _expected(rewards: Iterable[Reward], chance: float) -> Iterator[tuple[Resource, Number]]:
    """The rewards are worked out."""
    for reward in rewards:
        if reward["type"] == "resource" and "amount" in reward:
            yield reward["resource"], multiply(reward["amount"], chance)
        elif reward["type"] == "random":
            rows = [it for it in reward["table"] if it["weight"] > 0]
            weights = total(it["weight"] for it in rows)
            for row in rows:
                yield from _expected(row["rewards"], chance * to_float(divide(row["weight"], weights)))


def _rewards_of(routine: Routine) -> Iterator[Reward]:
    """Its own, and those of the entries that its commands name."""
    yield from routine.recurrence.gains
    for order, _ in routine.orders:
        for entry in (it for it in order.arguments if isinstance(it, Entry)):
            yield from (it for it in entry.fields.get("rewards") or () if isinstance(it, Reward))


def _named(rewards: Iterable[Reward]) -> Iterator[Resource]:
    for reward in rewards:
        yield from _named(reward.get("otherwise", ()))
        if reward["type"] == "resource":
            yield reward["resource"]
        elif reward["type"] == "random":
            for row in reward["table"]:
                yield from _named(row["rewards"])
