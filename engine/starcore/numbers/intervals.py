"""Formula arithmetic on intervals of values. A result may be wider than the truth, never narrower."""

import math
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from starcore.numbers.arithmetic import MATH, OPERATORS, TOLERANCE, WHOLE_BELOW, at_least, picked
from starcore.numbers.big import LIMIT, Number
from starcore.numbers.decimals import FLOAT_MAX
from starcore.numbers.operations import add, divide, exp, log, log10, multiply, sqrt, subtract


class Trend(NamedTuple):
    """Over a span of time, a value stays within `spread` of a line from `first` to `last`.

    It is what shows that two amounts which grow side by side stay apart. It is kept by its ends, since one of them
    may be too small to show in a middle or a slope.
    """

    first: Number
    last: Number
    spread: Number


class Interval(NamedTuple):
    low: Number
    high: Number
    trend: Trend | None = None

    @property
    def has_zero(self) -> bool:
        return self.low <= 0 <= self.high

    @property
    def is_point(self) -> bool:
        return self.low == self.high

    @property
    def is_zero(self) -> bool:
        return self.low == 0 == self.high

    @property
    def is_decided(self) -> bool:
        """Whether, as a condition, it holds throughout or fails throughout."""
        return self.is_zero or not self.has_zero

    @property
    def least_size(self) -> Number:
        return 0.0 if self.has_zero else min(abs(self.low), abs(self.high))

    @property
    def most_size(self) -> Number:
        return max(-self.low, self.high)

    def including(self, other: "Interval") -> "Interval":
        return Interval(min(self.low, other.low), max(self.high, other.high))


ANY, NOT_NEGATIVE = Interval(-math.inf, math.inf), Interval(0.0, math.inf)
ZERO, ONE, YES_OR_NO = Interval(0.0, 0.0), Interval(1.0, 1.0), Interval(0.0, 1.0)


def point(value: Number) -> Interval:
    return Interval(value, value)


def between(first: Number, last: Number) -> Interval:
    return Interval(first, last) if first <= last else Interval(last, first)


def line(first: Number, last: Number) -> Interval:
    """A value that moves steadily from the start of a span to its end."""
    low, high = (first, last) if first <= last else (last, first)
    return Interval(low, high, Trend(first, last, 0.0) if _is_short_of_the_limit(low, high) else None)


def truth(*, may_hold: bool, may_fail: bool) -> Interval:
    return Interval(float(not may_fail), float(may_hold))


def negated(value: Interval) -> Interval:
    trend = value.trend
    return Interval(0.0 - value.high, 0.0 - value.low, trend and Trend(-trend.first, -trend.last, trend.spread))


def operate(operator: str, left: Interval, right: Interval) -> Interval:
    """Where the result is undefined it is 0, as in a formula."""
    if left.is_point and right.is_point:
        return point(_applied(operator, left.low, right.low))
    if operator == "**":
        return _power(left, right)
    if operator == "%":
        return _remainder(left, right)
    if operator == "/" and right.has_zero:
        return _quotient_near_zero(left, right)
    plain = _corners(operator, left, right)
    if not (left.trend or right.trend) or (operator == "/" and not right.is_point):
        return plain
    if not all(_is_short_of_the_limit(it.low, it.high) for it in (left, right, plain)):
        return plain
    return _narrowed(plain, _combined(operator, _trend_of(left), _trend_of(right)))


def may_be_undefined(name: str, arguments: Sequence[Interval]) -> bool:
    """`name` is an operator or a function."""
    first, last = arguments[0], arguments[-1]
    match name:
        case "/" | "%":
            return last.has_zero
        case "**":
            return (first.low < 0 and not _is_whole(last)) or (first.has_zero and last.low < 0)
        case "sqrt":
            return first.low < 0
        case "log" | "log10":
            return first.low <= 0 or (len(arguments) > 1 and (last.low <= 0 or last.low <= 1 <= last.high))
    return False


def is_always_undefined(name: str, arguments: Sequence[Interval]) -> bool:
    first, last = arguments[0], arguments[-1]
    match name:
        case "/" | "%":
            return last.is_zero
        case "**":
            is_fraction = last.is_point and not _is_whole(last)
            return (first.high < 0 and is_fraction) or (first.is_zero and last.high < 0)
        case "sqrt":
            return first.high < 0
        case "log" | "log10":
            return first.high <= 0 or (len(arguments) > 1 and (last.high <= 0 or last[:2] == (1, 1)))
    return False


def compare(operator: str, left: Interval, right: Interval) -> Interval:
    if operator in ("==", "!="):
        above, below = _at_least(left, right), _at_least(right, left)
        result = Interval(min(above.low, below.low), min(above.high, below.high))
    else:
        result = _at_least(left, right) if operator in (">=", "<") else _at_least(right, left)
    return result if operator in ("==", ">=", "<=") else Interval(1 - result.high, 1 - result.low)


def call(name: str, arguments: Sequence[Interval]) -> Interval:
    first = arguments[0]
    if is_always_undefined(name, arguments):
        return ZERO
    match name:
        case "abs":
            return first if first.low >= 0 else negated(first) if first.high <= 0 else Interval(0.0, first.most_size)
        case "min" | "max":
            for other in arguments[1:]:
                first = _extreme(name, first, other)
            return first
        case "clamp":
            return _extreme("min", _extreme("max", first, arguments[1]), arguments[2])
        case "sqrt":
            return Interval(sqrt(max(0.0, first.low)), sqrt(first.high))
        case "log":
            return _logarithm(arguments)
        case "log10":
            result = Interval(log10(max(first.low, 1 / LIMIT)), log10(first.high))
            return result.including(ZERO) if first.low <= 0 else result
        case "exp":
            return Interval(exp(first.low), exp(first.high))
        case "pick":
            return reduce(Interval.including, (arguments[1 + it] for it in places_picked(first, len(arguments) - 1)))
    low, high = (end if abs(end) == math.inf else MATH[name].apply(end) for end in (first.low, first.high))
    return Interval(low, high)


def places_picked(index: Interval, count: int) -> range:
    return range(picked(index.low, count), picked(index.high, count) + 1)


def _applied(operator: str, left: Number, right: Number) -> Number:
    try:
        return OPERATORS[operator](left, right)
    except (ZeroDivisionError, ValueError):
        return 0.0


def _corners(operator: str, left: Interval, right: Interval) -> Interval:
    """Where an operator only rises or only falls with each side, its extremes are at the corners."""
    if operator == "+" and (low := add(left.low, right.low)) <= (high := add(left.high, right.high)):
        return Interval(low, high)
    if operator == "-" and (low := subtract(left.low, right.high)) <= (high := subtract(left.high, right.low)):
        return Interval(low, high)
    corners = [_applied(operator, a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
    if any(corner != corner for corner in corners):
        # An end that is not bounded has met its like, or 0. For a product or a quotient, 0 lies between the rest.
        corners = [corner for corner in corners if corner == corner] + [0.0] * (operator in "*/")
    return Interval(min(corners), max(corners))


def _is_short_of_the_limit(low: Number, high: Number) -> bool:
    """A line that has stopped at the limit is no longer straight."""
    return (low >= -FLOAT_MAX or low > -LIMIT) and (high <= FLOAT_MAX or high < LIMIT)


def _trend_of(value: Interval) -> Trend:
    if value.trend or value.is_point:
        return value.trend or Trend(value.low, value.low, 0.0)
    middle = multiply(add(value.low, value.high), 0.5)
    return Trend(middle, middle, multiply(subtract(value.high, value.low), (1 + TOLERANCE) / 2))


def _combined(operator: str, left: Trend, right: Trend) -> Trend:
    apply = OPERATORS[operator]
    first, last = apply(left.first, right.first), apply(left.last, right.last)
    if operator in "+-":
        return Trend(first, last, add(left.spread, right.spread))
    if operator == "/":
        return Trend(first, last, divide(left.spread, abs(right.first)))
    # A product of two lines sags from its chord by twice this at the most.
    sag = multiply(multiply(subtract(left.last, left.first), subtract(right.last, right.first)), 1 / 8)
    left_size, right_size = (max(abs(it.first), abs(it.last)) for it in (left, right))
    spread = add(multiply(add(left_size, left.spread), right.spread), multiply(right_size, left.spread))
    return Trend(subtract(first, sag), subtract(last, sag), multiply(add(spread, abs(sag)), 1 + TOLERANCE))


def _narrowed(plain: Interval, trend: Trend) -> Interval:
    first, last, spread = trend
    low, high = subtract(min(first, last), spread), add(max(first, last), spread)
    if not _is_short_of_the_limit(low, high):
        return plain
    low, high = max(plain.low, low), min(plain.high, high)
    return Interval(low, high, trend) if low <= high else plain


def _is_whole(value: Interval) -> bool:
    return value.is_point and value.low % 1 == 0


def _quotient_near_zero(left: Interval, right: Interval) -> Interval:
    if left.is_zero or right.is_zero:
        return ZERO
    signs = {a * b > 0 for a in (-(left.low < 0), left.high > 0) for b in (-(right.low < 0), right.high > 0) if a and b}
    return Interval(-math.inf if False in signs else 0.0, math.inf if True in signs else 0.0)


def _power(base: Interval, exponent: Interval) -> Interval:
    if is_always_undefined("**", (base, exponent)):
        return ZERO
    if base.has_zero and exponent.low < 0:
        return NOT_NEGATIVE if base.low >= 0 else ANY
    if base.low >= 0:
        return _corners("**", base, exponent)
    if not exponent.is_point:
        size = _power(Interval(base.least_size, base.most_size), exponent).high
        return Interval(-size, size)
    ends = _corners("**", base, exponent)
    return ends.including(ZERO) if base.has_zero and exponent.low else ends


def _remainder(left: Interval, right: Interval) -> Interval:
    if right.is_point and right.low and left.most_size < math.inf and left.low // right.low == left.high // right.low:
        ends = left.low % right.low, left.high % right.low
        if ends[0] < ends[1] and left.high - left.low < abs(right.low):
            return Interval(*ends)
    return right.including(ZERO)


def _logarithm(arguments: Sequence[Interval]) -> Interval:
    value, *base = arguments
    if base and may_be_undefined("log", (ONE, *base)):
        return ANY
    ends = (max(value.low, 1 / LIMIT), value.high)
    bases = (base[0].low, base[0].high) if base else (None,)
    if math.inf in bases:
        return ANY
    corners = [_log(end, other) for end in ends for other in bases]
    result = Interval(min(corners), max(corners))
    return result.including(ZERO) if value.low <= 0 else result


def _log(value: Number, base: Number | None) -> Number:
    return log(value, base) if value != math.inf else math.inf if base is None or base > 1 else -math.inf


def _extreme(name: str, left: Interval, right: Interval) -> Interval:
    gap = operate("-", left, right)
    if gap.low >= 0 or gap.high <= 0:
        return left if (gap.low >= 0) == (name == "max") else right
    pick = MATH[name].apply
    return Interval(pick(left.low, right.low), pick(left.high, right.high))


def _at_least(left: Interval, right: Interval) -> Interval:
    if left.is_point and right.is_point:
        return point(float(at_least(left.low, right.low)))
    gap = operate("-", left, right)
    always = gap.low >= (0 if may_be_whole(left, right) else multiply(-TOLERANCE, right.least_size))
    return truth(may_hold=not is_clearly_below(left, right, gap), may_fail=not always)


def may_be_whole(left: Interval, right: Interval) -> bool:
    """Whether the two may be different whole numbers within the tolerance, which compare exactly all the same."""
    is_fraction = any(it.is_point and it.low % 1 for it in (left, right))
    return not is_fraction and right.most_size * TOLERANCE >= 0.5 and right.least_size < WHOLE_BELOW


def is_clearly_below(left: Interval, right: Interval, gap: Interval) -> bool:
    """`gap` is `left - right`."""
    return gap.high < -TOLERANCE * min(left.most_size, right.most_size) * (1 + 1e-6)
