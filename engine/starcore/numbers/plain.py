"""Numbers as plain data, for packs, saves and JSON."""

import math
from decimal import Decimal
from typing import Any

from starcore.numbers.big import Big, Number, from_exact
from starcore.numbers.decimals import LONGEST_TEXT, PastLimitError, read

__all__ = ["PastLimitError", "from_plain", "given_number", "parse", "to_plain"]

_TOO_LONG = 10**LONGEST_TEXT


def to_plain(value: Number) -> float | str:
    """A float stays, and a `Big` is a string such as `1.5e400`. `from_plain` gives the very same number back."""
    return str(value) if isinstance(value, Big) else value


def parse(text: str) -> Number:
    """Raises `PastLimitError` for a number out of range, and a bare `ValueError` for what is no number."""
    return from_exact(read(text))


def from_plain(value: object) -> Number:
    """Takes a number or its text from outside, and refuses all else as `parse` does, NaN and infinity included."""
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} is not a finite number")
        return float(value)
    if isinstance(value, str):
        return parse(value)
    if isinstance(value, Big):
        return value
    if isinstance(value, bool) or not isinstance(value, int):
        raise ValueError(f"expected a number, not {type(value).__name__}")
    if abs(value) >= _TOO_LONG:
        raise ValueError(f"a number has at most {LONGEST_TEXT:,} digits")
    return from_exact(Decimal(value))


def given_number(value: Any, what: str) -> Number:
    """A number from a pack's code, which must be finite."""
    if type(value) is not float:
        value = from_plain(value) if isinstance(value, Big) or type(value) is int else float(value)
    if value != value or value in (math.inf, -math.inf):
        raise ValueError(f"{what} is {'NaN' if value != value else 'infinite'}")
    number: Number = value
    return number
