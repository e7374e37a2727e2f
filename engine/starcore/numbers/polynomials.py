"""Polynomials in time. The coefficients are of 1, t, t², … with t in seconds; moments are whole microseconds."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from starcore.numbers.big import Number
from starcore.numbers.decimals import FLOAT_MAX
from starcore.numbers.operations import add, multiply

Polynomial = Sequence[Number]
_SECOND = 1_000_000
_FURTHEST = 10**19


def value_at(polynomial: Polynomial, seconds: float) -> Number:
    value: Number = 0.0
    for coefficient in reversed(polynomial):
        result = value * seconds + coefficient
        value = result if -FLOAT_MAX <= result <= FLOAT_MAX else add(multiply(value, seconds), coefficient)
    return value


def shifted(polynomial: Polynomial, seconds: float) -> list[Number]:
    """The same curve, with time counted from `seconds` later."""
    result = list(polynomial)
    for lowest in range(len(result) - 1) if seconds else ():
        for power in range(len(result) - 2, lowest - 1, -1):
            result[power] = add(result[power], multiply(result[power + 1], seconds))
    return result


def derivative(polynomial: Polynomial) -> list[Number]:
    return [multiply(coefficient, power) for power, coefficient in enumerate(polynomial) if power]


def direction(polynomial: Polynomial) -> int:
    """Its sign just after 0."""
    return next((1 if coefficient > 0 else -1 for coefficient in polynomial if coefficient), 0)


def sign_changes(polynomial: Polynomial) -> list[int]:
    """Each first microsecond at which it has the other sign."""
    signs = [coefficient > 0 for coefficient in polynomial if coefficient]
    # By Descartes' rule it has no more roots than its coefficients change sign.
    if not (most := sum(a != b for a, b in pairwise(signs))):
        return []
    turns = sign_changes(derivative(polynomial)) if most > 1 else []
    sign, changes = direction(polynomial), []
    for start, end in pairwise([0, *turns, _FURTHEST]):
        if (change := first_moment(partial(_has_sign, polynomial, -sign), start, end)) is not None:
            sign = -sign
            changes.append(change)
    return changes


def first_moment(holds: Callable[[int], bool], start: int = 0, end: int = _FURTHEST) -> int | None:
    """The first after `start` of a test that, once it holds, holds up to `end`."""
    if not holds(end):
        return None
    while end - start > 1:
        middle = (start + end) // 2
        start, end = (start, middle) if holds(middle) else (middle, end)
    return end


def _has_sign(polynomial: Polynomial, sign: int, moment: int) -> bool:
    value = value_at(polynomial, moment / _SECOND)
    return value > 0 if sign > 0 else value < 0
