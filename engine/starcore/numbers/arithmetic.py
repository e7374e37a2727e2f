"""The arithmetic of formulas: saturating, and tolerant of the noise in sums of decimals."""

import math
import operator
from collections.abc import Callable
from typing import NamedTuple

LIMIT = 1e300
TOLERANCE = 1e-9
NOISE = 1e-13
WHOLE_BELOW = 2.0**53
"""From here on a float is always whole, so being whole says nothing of being exact."""


def saturate(value: float) -> float:
    return value if -LIMIT <= value <= LIMIT else math.copysign(LIMIT, value)


def equal(left: float, right: float) -> bool:
    if left == right:
        return True
    return math.isclose(left, right, rel_tol=TOLERANCE) and not (
        left % 1 == 0 == right % 1 and abs(left) < WHOLE_BELOW and abs(right) < WHOLE_BELOW
    )


def at_least(left: float, right: float) -> bool:
    return left >= right or equal(left, right)


def _denoise(value: float) -> float:
    nearest = round(value)
    return nearest if math.isclose(value, nearest, rel_tol=NOISE, abs_tol=NOISE) else value


def floor(value: float) -> float:
    return float(math.floor(_denoise(value)))


def _round(value: float) -> float:
    return value if value % 1 == 0 else math.copysign(floor(abs(value) + 0.5), value)


def _power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except OverflowError:
        return -LIMIT if base < 0 and exponent % 2 == 1 else LIMIT


def _log(value: float, base: float | None = None) -> float:
    return math.log(value) if base is None else _denoise(math.log(value, base))


COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    ">=": at_least,
    "<=": lambda left, right: at_least(right, left),
    ">": lambda left, right: not at_least(right, left),
    "<": lambda left, right: not at_least(left, right),
}
OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
    "**": _power,
}


class MathFunction(NamedTuple):
    apply: Callable[..., float]
    fewest: int = 1
    most: int | None = 1


MATH: dict[str, MathFunction] = {
    "min": MathFunction(lambda *values: min(values), 1, None),
    "max": MathFunction(lambda *values: max(values), 1, None),
    "abs": MathFunction(abs),
    "floor": MathFunction(floor),
    "ceil": MathFunction(lambda value: -floor(-value) + 0.0),
    "round": MathFunction(_round),
    "sqrt": MathFunction(math.sqrt),
    "log": MathFunction(_log, 1, 2),
    "clamp": MathFunction(lambda value, low, high: min(max(value, low), high), 3, 3),
}
