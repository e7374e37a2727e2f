"""The arithmetic of formulas, tolerant of the noise in sums of decimals."""

import math
import operator
from collections.abc import Callable
from typing import NamedTuple

from starcore.numbers import operations
from starcore.numbers.big import Big, Number
from starcore.numbers.decimals import FLOAT_MAX

TOLERANCE = 1e-9
WHOLE_BELOW = 2.0**53
"""From here on a float is always whole, so being whole says nothing of being exact."""


def equal(left: Number, right: Number) -> bool:
    if left == right:
        return True
    if type(left) is Big or type(right) is Big:
        return operations.isclose(left, right, rel_tol=TOLERANCE)
    return math.isclose(left, right, rel_tol=TOLERANCE) and not (
        left % 1 == 0 == right % 1 and abs(left) < WHOLE_BELOW and abs(right) < WHOLE_BELOW
    )


def at_least(left: Number, right: Number) -> bool:
    return left >= right or equal(left, right)


def to_float(value: Number) -> float:
    """The nearest finite float, for where only a float will do: a pixel, a share, a count of seconds."""
    return float(value if -FLOAT_MAX <= value <= FLOAT_MAX else FLOAT_MAX if value > 0 else -FLOAT_MAX)


def to_int(value: Number, most: int) -> int:
    """Its whole part, held to `most` either way."""
    return int(max(-most, min(most, operations.floor(value))))


COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    ">=": at_least,
    "<=": lambda left, right: at_least(right, left),
    ">": lambda left, right: not at_least(right, left),
    "<": lambda left, right: not at_least(left, right),
}

Operation = Callable[[Number, Number], Number]
OPERATORS: dict[str, Operation] = {
    "+": operations.add,
    "-": operations.subtract,
    "*": operations.multiply,
    "/": operations.divide,
    "%": operations.remainder,
    "**": operations.power,
}
QUICK_OPERATORS: dict[str, Operation] = OPERATORS | {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
}
"""Right wherever the result is a float within the range of floats."""


def picked(index: Number, count: int) -> int:
    """The place, from 0, of what `pick` takes among so many."""
    return int(operations.floor(min(max(index, 1.0), float(count)))) - 1


class MathFunction(NamedTuple):
    apply: Callable[..., Number]
    fewest: int = 1
    most: int | None = 1


MATH: dict[str, MathFunction] = {
    "min": MathFunction(lambda *values: min(values), 1, None),
    "max": MathFunction(lambda *values: max(values), 1, None),
    "abs": MathFunction(abs),
    "floor": MathFunction(operations.floor),
    "ceil": MathFunction(operations.ceil),
    "round": MathFunction(operations.round),
    "sqrt": MathFunction(operations.sqrt),
    "log": MathFunction(operations.log, 1, 2),
    "log10": MathFunction(operations.log10),
    "exp": MathFunction(operations.exp),
    "pick": MathFunction(lambda index, *options: options[picked(index, len(options))], 2, None),
    "clamp": MathFunction(lambda value, low, high: min(max(value, low), high), 3, 3),
}
