"""The scale of a chart, for values of any size."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from starcore import Number
from starcore.kit import divide, log10, multiply, power, to_float

_LOGARITHMIC_FROM = 200
# Powers of ten have no place for 0, so a line that starts there takes them only when it could not be read otherwise.
_LOGARITHMIC_ABOVE_ZERO_FROM = 1e12
_PLAIN_SIZES = (1e-6, 1e300)


class Axis(NamedTuple):
    """Round `marks` that span the values, and the `share` of the height at which a value stands."""

    marks: Sequence[Number]
    share: Callable[[Number], float]


def axis_for(values: Sequence[Number]) -> Axis:
    low, high = min(values), max(values)
    if low >= 0 and high > 0:
        least = min(value for value in values if value > 0)
        if divide(high, least) > (_LOGARITHMIC_FROM if low else _LOGARITHMIC_ABOVE_ZERO_FROM):
            return _logarithmic(least, high)
    return _linear(min(0.0, low), max(0.0, high))


def _logarithmic(low: Number, high: Number) -> Axis:
    first = math.floor(log10(low))
    last = max(first + 1, math.ceil(log10(high)))
    marks = [power(10.0, exponent) for exponent in range(first, last + 1, math.ceil((last - first) / 5))]
    return Axis(marks, lambda value: (log10(value) - first) / (last - first) if value else 0.0)


def _linear(low: Number, high: Number) -> Axis:
    """It is worked out in floats, as multiples of a `scale`."""
    most = max(-low, high)
    scale = power(10.0, math.floor(log10(most))) if most and not _PLAIN_SIZES[0] < most < _PLAIN_SIZES[1] else 1.0

    def scaled(value: Number) -> float:
        return to_float(divide(value, scale))

    rough = (scaled(high) - scaled(low)) / 4 or 0.25
    unit = 10.0 ** math.floor(math.log10(rough))
    size = next(unit * it for it in (1, 2, 2.5, 5, 10, 20) if unit * it >= rough)
    marks = [size * it for it in range(math.floor(scaled(low) / size), max(1, math.ceil(scaled(high) / size)) + 1)]
    return Axis(
        [multiply(mark, scale) for mark in marks], lambda value: (scaled(value) - marks[0]) / (marks[-1] - marks[0])
    )
