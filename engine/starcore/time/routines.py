"""A recurrence, made ready to run: what it waits for, taken apart."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from starcore.economy.costs import price_of
from starcore.economy.ledger import Ledger
from starcore.economy.rewards import is_constant, is_surely_given, work_out
from starcore.formula.compiler import compile_term, keeping
from starcore.formula.formula import Formula
from starcore.formula.terms import Compare, Constant, Logic, Read, Reader, Term
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.recurrences import Recurrence, Watch
from starcore.model.resources import Cost, Resource
from starcore.model.rewards import Reward
from starcore.model.roles import Order
from starcore.numbers.big import Number
from starcore.state.inputs import may_move
from starcore.time.clocks import as_duration, microseconds


class Want(NamedTuple):
    """That a store holds some amount. When that will be can be worked out directly."""

    resource: Resource
    term: Term
    formula: Formula
    read: Reader
    is_price: bool


class Clause(NamedTuple):
    """Any other part of a condition."""

    term: Term
    formula: Formula
    read: Reader


class Routine:
    def __init__(self, ledger: Ledger, recurrence: Recurrence, system: Mechanic, pack: str | None) -> None:
        state = ledger.state
        self.recurrence, self.owner, self.system, self.pack = recurrence, recurrence.owner, system, pack
        self.clock = state.kinds[self.owner.kind].clock(self.owner)
        self.is_in_force = False
        is_told = type(system).recurred is not Mechanic.recurred
        self.recurred = state.bound_to(pack, system.recurred) if is_told else None
        if recurrence.history:
            self.page_of = state.bound_to(pack, recurrence.history.page_of)
        self.clauses: list[Clause] = []
        self.needs: list[Want] = []
        for condition in recurrence.conditions:
            self._take_apart(ledger, condition.term, condition)
        self.moving_cost: dict[Resource, Formula] = {}
        """Prices that change with time, or are paid from an amount that does not move in a line."""
        for resource, price in recurrence.cost.items():
            if _is_plain_need(ledger, resource, price.term):
                read = partial(price_of, formula=price) if price.constant is None else compile_term(price.term, price)
                self.needs.append(Want(resource, price.term, price, read, True))
            else:
                self.moving_cost[resource] = price
        is_counted = ((it.function, (it.entry,)) in state.catalog.calls for it in recurrence.counters)
        may_be_wasted = recurrence.refuses_waste and recurrence.cost and not is_surely_given(recurrence.gains)
        self.minds_waste = bool(may_be_wasted and not any(is_counted))
        self.watches = [Watch(Formula(it.formula.text, it.term, None, it.formula.origin)) for it in self.clauses]
        self.watches += [Watch(None, self.moving_cost)] if self.moving_cost else []
        self.watches += _room_for(recurrence.gains) if self.minds_waste else []
        self.all_watches = [*map(Watch, recurrence.conditions), Watch(None, recurrence.cost), *self.watches]
        is_always_given = (it for it in recurrence.gains if "when" not in it)
        is_curved = not ledger.curved.isdisjoint(self.moving_cost)
        self.is_only_stepped = is_curved or any(it["type"] not in ("resource", "random") for it in is_always_given)
        self.terms = [*(it.term for it in self.clauses), *(it.term for it in self.needs)]
        self.fixed_prices = _fixed_prices(recurrence.cost)
        self.fixed_gains = work_out(state, recurrence.gains) if all(map(is_constant, recurrence.gains)) else None
        self.gains_unseen = all(map(_is_uncapped_gain, recurrence.gains)) and not state.is_followed
        """Whether giving them runs no formula and no plugin, so that a record may be changed on after it."""
        period = recurrence.period.constant if recurrence.period else None
        self.fixed_period = None if period is None else lasting(period)
        self.counted: dict[Entry, list[str]] = {}
        for counter in recurrence.counters:
            self.counted.setdefault(counter.entry, []).append(counter.field)
        self.orders: list[tuple[Order, Routine | None]] = []
        self.rounds = [self]
        """Itself, and then those of its commands that are data."""

    def take_orders(self, orders: list[tuple[Order, "Routine | None"]]) -> None:
        self.orders = orders
        self.rounds += [it for _, it in orders if it]
        is_plain = (
            it and it.recurrence.is_whole and not (it.recurrence.period or it.is_only_stepped) for _, it in orders
        )
        self.is_only_stepped = self.is_only_stepped or not all(is_plain)

    def _take_apart(self, ledger: Ledger, term: Term, formula: Formula) -> None:
        match term:
            case Constant(value) if value:
                return
            case Logic(is_any=False):
                for part in term.parts:
                    self._take_apart(ledger, part, formula)
                return
            case Compare(">=", (Read(reading), target)) | Compare("<=", (target, Read(reading))) if not reading.name:
                resource = reading.arguments[0]
                if isinstance(resource, Resource) and _is_plain_need(ledger, resource, target):
                    self.needs.append(Want(resource, target, formula, compile_term(target, formula), False))
                    return
        self.clauses.append(Clause(term, formula, keeping(term, formula, compile_term(term, formula))))


def lasting(period: Number) -> tuple[float, int]:
    """In seconds, and in microseconds."""
    seconds = as_duration(period)
    return seconds, microseconds(seconds)


def _is_uncapped_gain(reward: Reward) -> bool:
    return reward["type"] == "resource" and "otherwise" not in reward and not reward["resource"].cap


def _fixed_prices(cost: Cost) -> dict[Resource, Number] | None:
    prices = {resource: max(0.0, it.constant) for resource, it in cost.items() if it.constant is not None}
    return prices if len(prices) == len(cost) else None


def _is_plain_need(ledger: Ledger, resource: Resource, target: Term) -> bool:
    return resource not in ledger.curved and not may_move(ledger.state.inputs.of_term(target))


def _room_for(rewards: Iterable[Reward]) -> Iterator[Watch]:
    """What may make rewards worth having again as time passes."""
    for reward in rewards:
        yield from (Watch(it) for it in reward.values() if isinstance(it, Formula) and it.constant is None)
        yield from _room_for(reward.get("otherwise", ()))
        if reward["type"] == "random":
            for row in reward["table"]:
                yield Watch(row["weight"])
                yield from _room_for(row["rewards"])
        elif reward["type"] == "resource" and (cap := reward["resource"].cap):
            yield Watch(None, {reward["resource"]: cap})
