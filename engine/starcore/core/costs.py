"""Costs: what they come to, whether they can be paid, and when."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from starcore.core.entries import Entry
from starcore.errors import Refused
from starcore.formula import Formula
from starcore.formula.arithmetic import at_least
from starcore.text.parts import Shortfall, Text, joined, phrase
from starcore.views import Price

if TYPE_CHECKING:
    from starcore.core.world import World

Cost = Mapping[Entry, Formula]


def amounts_of(world: "World", cost: Cost | None) -> dict[Entry, float]:
    return {resource: price_of(world, formula) for resource, formula in (cost or {}).items()}


def price_of(world: "World", formula: Formula) -> float:
    """One that is undefined, even in part, is infinite: it must never come out as free."""
    undefined = world.store.undefined
    price = formula._read(world)
    return max(0.0, price) if world.store.undefined == undefined else math.inf


def can_pay(world: "World", cost: Cost | None) -> bool:
    return not cost or _covered(world, amounts_of(world, cost))


def _covered(world: "World", amounts: dict[Entry, float]) -> bool:
    return all(map(at_least, map(world.ledger.amount, amounts), amounts.values()))


def require(world: "World", cost: Cost | None) -> None:
    if not can_pay(world, cost):
        short = [it for it in prices_of(world, cost) if not it.met]
        reasons = [Shortfall(it.resource, it.have, it.amount) if it.amount else _undefined(it.resource) for it in short]
        raise Refused(joined(reasons, phrase("list.semicolon")))


def pay(world: "World", cost: Cost | None) -> None:
    amounts = amounts_of(world, cost)
    if not _covered(world, amounts):
        require(world, cost)
    for resource, amount in amounts.items():
        world.ledger.add(resource, -amount)


def prices_of(world: "World", cost: Cost | None) -> tuple[Price, ...]:
    return tuple(_price(world, resource, amount) for resource, amount in amounts_of(world, cost).items())


def _price(world: "World", resource: Entry, amount: float) -> Price:
    have, cap = world.ledger.amount(resource), world.ledger.cap(resource)
    if at_least(have, amount):
        return Price(resource, amount, have, True)
    if amount == math.inf:
        return Price(resource, 0.0, have, False, obstacle=_undefined(resource))
    if not at_least(cap, amount):
        return Price(resource, amount, have, False, obstacle=phrase("price.above_cap", resource=resource, cap=cap))
    if (rate := world.ledger.net_rate(resource)) <= 0:
        return Price(resource, amount, have, False, obstacle=phrase("price.not_growing", resource=resource))
    return Price(resource, amount, have, False, wait=min(1e15, (amount - have) / rate))


def _undefined(resource: Entry) -> Text:
    return phrase("price.undefined", resource=resource)
