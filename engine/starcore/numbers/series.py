"""Constant, linear and geometric series: how they combine, what they sum to, and how far a sum goes."""

import math
from collections.abc import Callable
from dataclasses import replace

from starcore.frozen import Frozen
from starcore.numbers.arithmetic import OPERATORS, WHOLE_BELOW, to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, log, multiply, power, subtract

_NEARLY_LEVEL = 1e-3
"""With a logarithm below this, taking 1 from a ratio would lose digits."""


class NoSeries(Exception):
    """The result has none of the three forms."""


class Series(Frozen):
    """Term n, from 0, is `base + slope * n` or `base + scale * growth(n)`. So it only rises or only falls."""

    base: Number = 0.0
    slope: Number = 0.0
    scale: Number = 0.0
    factors: tuple[tuple[Number, Number], ...] = ()
    """Each (b, e) multiplies the growth by `b ** (e * n)`. One ratio for all would carry its rounding n times."""
    rounded: tuple["Series", ...] = ()
    """It is right only where each of these is so large that rounding does nothing to it."""

    @property
    def is_constant(self) -> bool:
        return not (self.slope or self.scale or self.rounded)

    def at(self, n: int) -> Number:
        return add(self.base, multiply(self.scale, self._growth(n)) if self.scale else multiply(self.slope, float(n)))

    def total(self, count: int) -> Number:
        """Of its first terms."""
        if self.scale:
            return add(multiply(self.base, float(count)), multiply(self.scale, self._total_growth(count)))
        return multiply(add(self.base, multiply(self.slope, (count - 1) / 2)), float(count))

    def is_even(self, count: int) -> bool:
        """Whether its first terms are all right, and all have one sign."""
        first, last = self.at(0), self.at(count - 1)
        is_right = all(min(it.at(0), it.at(count - 1)) >= WHOLE_BELOW for it in self.rounded)
        return is_right and (first > 0, first < 0) == (last > 0, last < 0)

    def _growth(self, n: int) -> Number:
        growth: Number = 1.0
        for base, exponent in self.factors:
            growth = multiply(growth, power(base, multiply(exponent, float(n))))
        return growth

    def _total_growth(self, count: int) -> Number:
        logarithm = sum(to_float(multiply(log(base), exponent)) for base, exponent in self.factors)
        if abs(logarithm) >= _NEARLY_LEVEL:
            return divide(subtract(self._growth(count), 1.0), subtract(self._growth(1), 1.0))
        if not logarithm:
            return float(count)
        whole = logarithm * count
        return divide(math.expm1(whole) if whole < 1 else subtract(self._growth(count), 1.0), math.expm1(logarithm))

    def times(self, factor: Number, apply: Callable[[Number, Number], Number] = multiply) -> "Series":
        base, slope, scale = (apply(it, factor) for it in (self.base, self.slope, self.scale))
        return replace(self, base=base, slope=slope, scale=scale)

    def made_whole(self) -> "Series":
        """By `floor`, `ceil` or `round`."""
        is_whole = not self.scale and self.base % 1 == 0 == self.slope % 1
        return self if is_whole else replace(self, rounded=(*self.rounded, self))


def combined(operator: str, left: Series, right: Series) -> Series:
    """Raises `NoSeries`, also where the result is undefined."""
    try:
        result = _combined(operator, left, right)
    except (ZeroDivisionError, ValueError):
        raise NoSeries from None
    return replace(result, rounded=tuple(dict.fromkeys((*left.rounded, *right.rounded))))


def _combined(operator: str, left: Series, right: Series) -> Series:
    if left.is_constant and right.is_constant:
        return Series(OPERATORS[operator](left.base, right.base))
    match operator:
        case "+":
            return _sum(left, right)
        case "-":
            return _sum(left, right.times(-1.0))
        case "*" if left.is_constant or right.is_constant:
            return right.times(left.base) if left.is_constant else left.times(right.base)
        case "*" if _is_geometric(left) and _is_geometric(right):
            return Series(scale=multiply(left.scale, right.scale), factors=left.factors + right.factors)
        case "/" if right.is_constant:
            return left.times(right.base, divide)
        case "/":
            return _combined("*", left, _combined("**", right, Series(-1.0)))
        case "**" if right == Series(1.0):
            return left
        case "**" if left.is_constant and left.base > 0 and not right.scale:
            return Series(scale=power(left.base, right.base), factors=((left.base, right.slope),))
        case "**" if right.is_constant and _is_geometric(left):
            factors = tuple((base, multiply(exponent, right.base)) for base, exponent in left.factors)
            return Series(scale=power(left.scale, right.base), factors=factors)
    raise NoSeries


def _is_geometric(series: Series) -> bool:
    return bool(series.scale and not series.base)


def _sum(left: Series, right: Series) -> Series:
    slope, scale = add(left.slope, right.slope), add(left.scale, right.scale)
    if (slope and scale) or (left.scale and right.scale and left.factors != right.factors):
        raise NoSeries
    return Series(add(left.base, right.base), slope, scale, left.factors if left.scale else right.factors)


def edge_of(holds: Callable[[int], bool], most: int) -> tuple[int, int]:
    """Of a test that holds from 0 up to some count: the last count at which it does, and the first at which it fails.

    Both are `most` if it holds there. Past 2 ** 53 they are as near as a float can tell. It takes at most 70 tests.
    """
    if holds(most):
        return most, most
    low, high = 0, most
    while high - low > max(1, low >> 53):
        middle = math.isqrt(max(low, 1) * high) if high > 4 * low + 4 else (low + high) // 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low, high
