"""The decimals inside a `Big`. Every step names its context, so that the thread's own never matters."""

import re
import sys
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal
from functools import lru_cache

FLOAT_MAX = sys.float_info.max
FLOAT_MIN = sys.float_info.min
"""Below this a float loses digits, so smaller values are `Big` too."""
DIGITS = 17
MOST_EXPONENT = 9_000_000_000_000_000
LONGEST_TEXT = 1000

_MOST, _LEAST = Decimal(f"1e{MOST_EXPONENT}"), Decimal(f"1e-{MOST_EXPONENT}")
_NUMBER = re.compile(r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))(?:[eE]([+-]?[0-9]+))?")


class PastLimitError(ValueError):
    """A number that is well written, but too large or too near 0 to be held."""


@lru_cache(maxsize=128)
def keeping(digits: int, rounding: str = ROUND_HALF_EVEN) -> Context:
    """A context with room for the product of any two numbers. It takes nothing from `decimal.DefaultContext`."""
    return Context(digits, rounding, MIN_EMIN, MAX_EMAX, capitals=0, clamp=0, flags=[], traps=[])


ROUNDED = keeping(DIGITS)


def from_float(value: float) -> Decimal:
    """A float counts as it is written, so that 1e300 times 1e300 is 1e600."""
    if isinstance(value, int):
        return Decimal(value)
    if -FLOAT_MIN < value < FLOAT_MIN:
        # The shortest form of a subnormal float can be a hundredth off.
        return Decimal.from_float(value)
    return Decimal(float.__repr__(value))


def split(value: Decimal) -> tuple[int, int]:
    """A whole number of `DIGITS` digits, and the power of ten that it is multiplied by."""
    exponent = value.adjusted() - DIGITS + 1
    return int(value.scaleb(-exponent, ROUNDED)), exponent


def remainder(left: Decimal, right: Decimal) -> Decimal:
    """With the sign of `right`, as for floats. The quotient, which may have 1e16 digits, is never worked out."""
    if not right:
        raise ZeroDivisionError("remainder of a division by zero")
    if not left.is_finite() or right.is_nan():
        return Decimal("nan")
    if not left:
        return left.copy_sign(right)
    if left.copy_abs() < right.copy_abs():
        return left if left.is_signed() == right.is_signed() else ROUNDED.add(left, right)
    (top, top_exponent), (bottom, exponent) = split(left), split(right)
    rest = top * pow(10, top_exponent - exponent, abs(bottom)) % bottom
    return ROUNDED.scaleb(rest, exponent).copy_sign(right)


def read(text: str) -> Decimal:
    """The exact value of a text such as `-1.5e400`."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"a number has at most {LONGEST_TEXT:,} characters, and this has {len(text):,}")
    shown = repr(text if len(text) <= 40 else text[:40] + "…")
    if not (parts := _NUMBER.fullmatch(text)):
        raise ValueError(f"{shown} is not a number")
    if not (mantissa := Decimal(parts[1])):
        return mantissa
    exponent = int(parts[2] or 0)
    if abs(exponent) <= MOST_EXPONENT + LONGEST_TEXT and _LEAST <= (value := Decimal(text)).copy_abs() <= _MOST:
        return value
    if exponent < 0:
        raise PastLimitError(f"{shown} is nearer to 0 than the limit of 1e-{MOST_EXPONENT}")
    raise PastLimitError(f"{shown} is past the limit of 1e{MOST_EXPONENT}")
