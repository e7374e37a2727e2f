"""Powers, roots and logarithms from a mantissa and an exponent, many times faster than `decimal` has them.

A power is 10 ** (exponent * log10(base)). Up to 16 digits of that product go to the result's exponent, so a float
would leave none for its mantissa. The logarithm is therefore kept in fixed point: an int that counts 2 ** -_BITS.
"""

import math
from decimal import Decimal
from functools import cache, lru_cache

from starcore.numbers.decimals import FLOAT_MAX, MOST_EXPONENT, ROUNDED, keeping, split

_BITS = 176
_ONE = 1 << _BITS
_LEADING_BITS = 9
_STEP_BITS = 10
_GUARDED_DIGITS = 21
_TENS = {float(f"1e{exponent}"): exponent for exponent in range(-307, 309)}


def _ln_of_ratio(top: int, bottom: int) -> int:
    """The series of 2 * atanh, which is short when `top` is just above `bottom`."""
    total = term = ((top - bottom) << _BITS) // (top + bottom)
    square, odd = term * term >> _BITS, 1
    while term := term * square >> _BITS:
        odd += 2
        total += term // odd
    return 2 * total


_LN_2 = _ln_of_ratio(2, 1)
_LN_10 = 3 * _LN_2 + _ln_of_ratio(5, 4)
_LOG10_E = (_ONE << _BITS) // _LN_10
_LN_10_PER_UNIT = math.log(10) / _ONE


@cache
def _ln_of_leading(leading: int) -> int:
    return _ln_of_ratio(leading, 1 << (_LEADING_BITS - 1))


def _fixed_log10(whole: int, twos: int = 0) -> int:
    """Of `whole * 2 ** twos`, where `whole` has at least `_LEADING_BITS` bits."""
    length = whole.bit_length()
    shift = length - _LEADING_BITS
    leading = whole >> shift
    ln = (length - 1 + twos) * _LN_2 + _ln_of_leading(leading) + _ln_of_ratio(whole, leading << shift)
    return ln * _LOG10_E >> _BITS


@lru_cache(maxsize=256, typed=True)
def _log10_of_base(base: float | Decimal) -> int:
    if isinstance(base, Decimal):
        whole, tens = split(base)
        return _fixed_log10(whole) + (tens << _BITS)
    if base in _TENS:
        return _TENS[base] << _BITS
    mantissa, twos = math.frexp(base)
    return _fixed_log10(int(mantissa * 2**53), twos - 53)


@cache
def _ten_to_step(step: int) -> int:
    """10 ** (step / 2 ** _STEP_BITS), as an int with `_GUARDED_DIGITS` digits after the point."""
    wide = keeping(_GUARDED_DIGITS + 3)
    return int(wide.exp(wide.divide(step * _LN_10, _ONE << _STEP_BITS)).scaleb(_GUARDED_DIGITS, wide))


def _ten_to(logarithm: int, times: float) -> Decimal:
    top, bottom = times.as_integer_ratio()
    tens, fraction = divmod(logarithm * top // bottom, _ONE)
    if abs(tens) > MOST_EXPONENT:
        return ROUNDED.scaleb(1, MOST_EXPONENT + 1) if tens > 0 else Decimal(0)
    step, rest = divmod(fraction, _ONE >> _STEP_BITS)
    whole = _ten_to_step(step)
    # What is left is under a four-hundredth of the result, so a float's error in it is beyond the digits kept.
    whole += int(whole * math.expm1(rest * _LN_10_PER_UNIT))
    return ROUNDED.scaleb(whole, tens - _GUARDED_DIGITS)


def _stand_in(value: float | Decimal) -> float:
    """The nearest float that is neither 0 nor infinite. As an exponent it gives the same result."""
    if not isinstance(value, Decimal):
        return value
    return math.copysign(FLOAT_MAX if value.adjusted() > 0 else math.ulp(0.0), -1 if value.is_signed() else 1)


def power(base: float | Decimal, exponent: float | Decimal) -> Decimal:
    """A `Decimal` here is outside the range of floats.

    Floats count by their exact binary value, as in `math.pow`, so that a curve has no step where it leaves the floats.
    Only a base that is a power of ten counts as written.
    """
    near, times = _stand_in(base), _stand_in(exponent)
    size = base.copy_abs() if isinstance(base, Decimal) else abs(base)
    if not (math.isfinite(near) and math.isfinite(times) and near):
        return Decimal.from_float(math.pow(near, times))
    if near < 0 and times % 1:
        raise ValueError("a negative number has no fractional power")
    result = _ten_to(_log10_of_base(size), times)
    return result.copy_negate() if near < 0 and times % 2 else result


def exp(exponent: float | Decimal) -> Decimal:
    return _ten_to(_LOG10_E, _stand_in(exponent))


def sqrt(value: Decimal) -> Decimal:
    if value.is_signed():
        raise ValueError("a negative number has no square root")
    whole, tens = split(value)
    padding = 24 + tens % 2
    return ROUNDED.scaleb(math.isqrt(whole * 10**padding), (tens - padding) // 2)


def log10(value: Decimal) -> float:
    if value.is_signed():
        raise ValueError("a negative number has no logarithm")
    tens = value.adjusted()
    return tens + math.log10(float(value.scaleb(-tens, ROUNDED)))
