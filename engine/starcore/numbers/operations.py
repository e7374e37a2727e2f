"""Arithmetic that neither overflows nor underflows: where a float would, the result is a `Big`.

Floats whose result is a float give the bits that Python's own operation does. An undefined result raises
`ZeroDivisionError` or `ValueError`. A result past `LIMIT` stops there, which `abs(result) == LIMIT` tells. No finite
operands give an infinity, but one that is passed in, such as a price that cannot be paid, carries on as among floats.

Operators are safe whenever one side is a `Big`; only two floats can go wrong. So hot code keeps the speed of floats
by doing the plain operation, testing its range once, and falling back:

    total = amount + gain                           # or -
    if not -FLOAT_MAX <= total <= FLOAT_MAX:
        total = add(amount, gain)

    flow = rate * seconds                           # or /
    if not FLOAT_MIN <= abs(flow) <= FLOAT_MAX:
        flow = multiply(rate, seconds)

A sum needs no test near 0, where floats add exactly. Both are right for any two numbers, and only a result that fell
back can have stopped at the limit. Always call `power`: `**` on floats raises, or gives a complex number.
"""

import builtins
import math
from collections.abc import Iterable

from starcore.numbers import powers
from starcore.numbers.big import LIMIT, Big, Number, from_rounded, to_decimal, unwrapped
from starcore.numbers.decimals import FLOAT_MAX, FLOAT_MIN, ROUNDED

__all__ = [
    "FLOAT_MAX",
    "FLOAT_MIN",
    "LIMIT",
    "NOISE",
    "add",
    "ceil",
    "divide",
    "exp",
    "floor",
    "isclose",
    "log",
    "log10",
    "multiply",
    "power",
    "remainder",
    "round",
    "sqrt",
    "subtract",
]

NOISE = 1e-13
"""How far from a whole number a sum of decimal fractions may land, and still count as that number."""

_LN_10 = math.log(10)


def add(left: Number, right: Number) -> Number:
    result = left + right
    if type(result) is Big or -FLOAT_MAX <= result <= FLOAT_MAX:
        return result
    if math.inf in (abs(left), abs(right)):
        return result
    return from_rounded(ROUNDED.add(to_decimal(left), to_decimal(right)))


def subtract(left: Number, right: Number) -> Number:
    result = left - right
    if type(result) is Big or -FLOAT_MAX <= result <= FLOAT_MAX:
        return result
    if math.inf in (abs(left), abs(right)):
        return result
    return from_rounded(ROUNDED.subtract(to_decimal(left), to_decimal(right)))


def multiply(left: Number, right: Number) -> Number:
    result = left * right
    if type(result) is Big or FLOAT_MIN <= abs(result) <= FLOAT_MAX or not left or not right:
        return result
    if math.inf in (abs(left), abs(right)):
        return result
    return from_rounded(ROUNDED.multiply(to_decimal(left), to_decimal(right)))


def divide(left: Number, right: Number) -> Number:
    result = left / right
    if type(result) is Big or FLOAT_MIN <= abs(result) <= FLOAT_MAX or not left:
        return result
    return from_rounded(ROUNDED.divide(to_decimal(left), to_decimal(right)))


def remainder(left: Number, right: Number) -> Number:
    """It has the sign of `right`."""
    return left % right


def power(base: Number, exponent: Number) -> Number:
    if not isinstance(base, Big) and not isinstance(exponent, Big):
        try:
            result = math.pow(base, exponent)
        except OverflowError:
            pass
        else:
            if abs(result) >= FLOAT_MIN or not base:
                return result
    return from_rounded(powers.power(unwrapped(base), unwrapped(exponent)))


def exp(exponent: Number) -> Number:
    if not isinstance(exponent, Big):
        try:
            result = math.exp(exponent)
        except OverflowError:
            pass
        else:
            if result >= FLOAT_MIN or not math.isfinite(exponent):
                return result
    return from_rounded(powers.exp(unwrapped(exponent)))


def sqrt(value: Number) -> Number:
    return from_rounded(powers.sqrt(to_decimal(value))) if isinstance(value, Big) else math.sqrt(value)


def log10(value: Number) -> float:
    return powers.log10(to_decimal(value)) if isinstance(value, Big) else math.log10(value)


def log(value: Number, base: Number | None = None) -> float:
    """Natural, unless there is a base. With one, a result within `NOISE` of a whole number is that number."""
    if base is None:
        return log10(value) * _LN_10 if isinstance(value, Big) else math.log(value)
    if isinstance(value, Big) or isinstance(base, Big):
        return _denoised(log10(value) / log10(base))
    return _denoised(math.log(value, base))


def floor(value: Number) -> Number:
    """A value within `NOISE` of a whole number counts as that number, here and in `ceil` and `round`."""
    if isinstance(value, Big):
        return value if value.is_huge else 0.0
    return float(math.floor(_denoised(value)))


def ceil(value: Number) -> Number:
    return -floor(-value) + 0.0


def round(value: Number) -> Number:
    """Halves go away from 0."""
    if isinstance(value, Big):
        return floor(value)
    return value if value % 1 == 0 else math.copysign(floor(abs(value) + 0.5), value)


def isclose(left: Number, right: Number, *, rel_tol: float = 1e-9, abs_tol: Number = 0.0) -> bool:
    """As `math.isclose`."""
    if not (isinstance(left, Big) or isinstance(right, Big) or isinstance(abs_tol, Big)):
        return math.isclose(left, right, rel_tol=rel_tol, abs_tol=abs_tol)
    first, second = to_decimal(left), to_decimal(right)
    if not (first.is_finite() and second.is_finite()):
        return left == right
    gap, size = ROUNDED.subtract(first, second).copy_abs(), max(first.copy_abs(), second.copy_abs())
    return gap <= ROUNDED.multiply(size, to_decimal(rel_tol)) or (bool(abs_tol) and gap <= to_decimal(abs_tol))


def _denoised(value: float) -> float:
    nearest = builtins.round(value)
    return float(nearest) if math.isclose(value, nearest, rel_tol=NOISE, abs_tol=NOISE) else value


def total(values: Iterable[Number]) -> Number:
    result: Number = 0.0
    for value in values:
        result = add(result, value)
    return result
