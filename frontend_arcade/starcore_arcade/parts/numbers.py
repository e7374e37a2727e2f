"""Numbers of any size, as bars, tooltips and countdowns need them."""

import math
from collections.abc import Iterable

from starcore import Number
from starcore.kit import add, divide, log10, to_float

from ..client import Client

_SHORTENED_FROM = 1e6


def share_of(part: Number, whole: Number) -> float:
    return min(1.0, to_float(divide(part, whole)))


def total_of(amounts: Iterable[Number]) -> Number:
    total: Number = 0.0
    for amount in amounts:
        total = add(total, amount)
    return total


def digits_for(value: Number, least: int = 3) -> int:
    """So many that its exponent is written out. With fewer, `1e1M` stands for many powers of ten."""
    exponent = abs(log10(abs(value))) if value else 0
    return max(least, len(str(int(exponent)))) if exponent >= _SHORTENED_FROM else least


def is_never(client: Client, seconds: float) -> bool:
    return client.voice.duration(seconds) == client.voice.duration(math.inf)


def countdown(client: Client, key: str, seconds: float) -> str:
    """A phrase such as `ready_in` with its time, or its other wording if that time never comes."""
    if is_never(client, seconds):
        return client.phrase(f"ui.never.{key}")
    return client.phrase(f"ui.{key}", time=client.voice.duration(seconds))
