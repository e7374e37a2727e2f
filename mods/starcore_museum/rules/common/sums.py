"""Sums that go on past the range of floats."""

from collections.abc import Iterable, Mapping

from starcore import Number
from starcore.kit import add


def total(amounts: Iterable[Number]) -> Number:
    result: Number = 0.0
    for amount in amounts:
        result = add(result, amount)
    return result


def add_to(tally: dict[str, Number], amounts: Mapping[str, Number]) -> None:
    for key, amount in amounts.items():
        if amount:
            tally[key] = add(tally.get(key, 0.0), amount)
