"""Costs: what they come to, whether they can be paid, and when."""

import math
from collections.abc import Callable, Mapping

from starcore.economy.ledger import Ledger
from starcore.errors import Refused
from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.terms import Expression
from starcore.model.catalog import Catalog
from starcore.model.resources import Resource
from starcore.model.views import Price
from starcore.numbers.arithmetic import at_least, to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import divide
from starcore.numbers.plain import given_number
from starcore.state.state import State
from starcore.text.parts import Shortfall, Text, joined, phrase

Bill = Mapping[Resource, Formula | Number]
"""A cost, or the amounts that one has come to."""


def amounts_of(state: State, cost: Bill | None) -> dict[Resource, Number]:
    return {
        resource: price_of(state, price) if isinstance(price, Formula) else _given_price(price)
        for resource, price in (cost.items() if cost else ())
    }


def _given_price(price: Number) -> Number:
    """Infinity is how an undefined price comes back. NaN must not pass for 0."""
    return price if price == math.inf else max(0.0, given_number(price, "the price"))


def price_of(state: State, formula: Expression) -> Number:
    """One that is undefined, even in part, is infinite: it must never come out as free."""
    return priced(state.store.undefined, formula.read(state), state.store.undefined)


def priced(undefined_before: int, value: Number, undefined_after: int) -> Number:
    return math.inf if undefined_after != undefined_before else value if value > 0.0 else 0.0


def price_behind(catalog: Catalog, reading: Reading) -> Formula | None:
    """If this is the function `price`, the formula that it gives, held to 0 or more."""
    is_price = reading.name == "price" and reading.function.pack is None
    return next(iter(catalog.read_by(reading)), None) if is_price else None


def can_pay(ledger: Ledger, cost: Bill | None) -> bool:
    return not cost or _covered(ledger, amounts_of(ledger.state, cost))


def require(ledger: Ledger, cost: Bill | None) -> None:
    reasons = [
        _undefined(resource) if amount == math.inf else Shortfall(resource, ledger.amount(resource), amount)
        for resource, amount in amounts_of(ledger.state, cost).items()
        if not at_least(ledger.amount(resource), amount)
    ]
    if reasons:
        raise Refused(joined(reasons, phrase("list.semicolon")))


def pay(ledger: Ledger, cost: Bill | None) -> None:
    amounts = amounts_of(ledger.state, cost)
    if not _covered(ledger, amounts):
        require(ledger, cost)
    for resource, amount in amounts.items():
        ledger.add(resource, -amount)
    ledger.state.follow()


def prices_of(
    ledger: Ledger, cost: Bill | None, rate_of: Callable[[Resource], Number], in_bursts: Callable[[Resource], bool]
) -> tuple[Price, ...]:
    return tuple(
        _price(ledger, it, amount, rate_of, in_bursts) for it, amount in amounts_of(ledger.state, cost).items()
    )


def _covered(ledger: Ledger, amounts: dict[Resource, Number]) -> bool:
    return all(map(at_least, map(ledger.amount, amounts), amounts.values()))


def _price(
    ledger: Ledger,
    resource: Resource,
    amount: Number,
    rate_of: Callable[[Resource], Number],
    in_bursts: Callable[[Resource], bool],
) -> Price:
    have, cap = ledger.amount(resource), ledger.cap(resource)
    if at_least(have, amount):
        return Price(resource, amount, have, True)
    if amount == math.inf:
        return Price(resource, 0.0, have, False, obstacle=_undefined(resource))
    if not at_least(cap, amount):
        return Price(resource, amount, have, False, obstacle=phrase("price.above_cap", resource=resource, cap=cap))
    if (rate := rate_of(resource)) <= 0:
        why = "price.in_bursts" if in_bursts(resource) else "price.not_growing"
        return Price(resource, amount, have, False, obstacle=phrase(why, resource=resource))
    return Price(resource, amount, have, False, wait=to_float(divide(amount - have, rate)))


def _undefined(resource: Resource) -> Text:
    return phrase("price.undefined", resource=resource)
