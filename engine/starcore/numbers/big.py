"""`Big`: a number that is too large, or too near 0, for a float."""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_FLOOR, Decimal
from typing import Any, NoReturn, TypeAlias, final

from starcore.numbers import decimals, powers
from starcore.numbers.decimals import DIGITS, FLOAT_MAX, FLOAT_MIN, MOST_EXPONENT, ROUNDED, from_float, keeping

_FORMAT = re.compile(
    r"(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ])?z?#?(?P<zero>0)?(?P<width>\d+)?[,_]?"
    r"(?:\.(?P<precision>\d+))?(?P<type>[eEfFgGn%])?",
    re.DOTALL,
)
_FLOORED = keeping(DIGITS, ROUND_FLOOR)


def _quotient(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise ZeroDivisionError("division by zero")
    return ROUNDED.divide(left, right)


def _whole_quotient(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise ZeroDivisionError("division by zero")
    return _FLOORED.to_integral_value(_FLOORED.divide(left, right))


def _arithmetic(apply: Callable[[Decimal, Decimal], Decimal]) -> Callable[["Big", "Number"], "Number"]:
    def method(self: "Big", other: "Number") -> "Number":
        if type(other) is Big:
            return from_rounded(apply(self._value, other._value))
        if isinstance(other, (float, int)):
            return from_rounded(apply(self._value, from_float(other)))
        return NotImplemented

    return method


def _reflected(apply: Callable[[Decimal, Decimal], Decimal]) -> Callable[["Big", "Number"], "Number"]:
    def method(self: "Big", other: "Number") -> "Number":
        if isinstance(other, (float, int)):
            return from_rounded(apply(from_float(other), self._value))
        return NotImplemented  # type: ignore[no-any-return]

    return method


def _comparison(holds: Callable[[Any, Any], bool]) -> Callable[["Big", "Number"], bool]:
    def method(self: "Big", other: "Number") -> bool:
        if type(other) is Big:
            return holds(self._value, other._value)
        if isinstance(other, float):
            if FLOAT_MIN <= abs(other) <= FLOAT_MAX:
                # All such floats lie on the same side of a Big as 1 or -1 does.
                return holds(self._value, 1 if other > 0 else -1)
            return not math.isnan(other) and holds(self._value, Decimal.from_float(other))
        if isinstance(other, int):
            return holds(self._value, other)
        return NotImplemented

    return method


@final
class Big:
    """A number outside the range of floats, with 17 significant digits: `Big("1.5e400")`, `Big("1e-400")`.

    It mixes with floats and ints. Whatever fits a float comes back as a float, from `Big(...)` too. A result past
    1e9000000000000000 stops there, and one nearer to 0 than 1e-9000000000000000 is 0.
    """

    __slots__ = ("_value",)
    _value: Decimal

    def __new__(cls, value: "str | Number") -> "Number":  # type: ignore[misc]
        return from_exact(decimals.read(str(value)))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Big cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Big cannot be changed")

    def __reduce__(self) -> tuple[type["Big"], tuple[str]]:
        return Big, (str(self),)

    def __deepcopy__(self, memo: object) -> "Big":
        return self

    @property
    def is_huge(self) -> bool:
        """Whether it is too large for a float, rather than too near 0."""
        return self._value.adjusted() > 0

    __add__ = __radd__ = _arithmetic(ROUNDED.add)
    __mul__ = __rmul__ = _arithmetic(ROUNDED.multiply)
    __sub__ = _arithmetic(ROUNDED.subtract)
    __rsub__ = _reflected(ROUNDED.subtract)
    __truediv__ = _arithmetic(_quotient)
    __rtruediv__ = _reflected(_quotient)
    __floordiv__ = _arithmetic(_whole_quotient)
    __rfloordiv__ = _reflected(_whole_quotient)
    __mod__ = _arithmetic(decimals.remainder)
    __rmod__ = _reflected(decimals.remainder)

    def __divmod__(self, other: "Number") -> tuple["Number", "Number"]:
        return self // other, self % other

    def __rdivmod__(self, other: float) -> tuple["Number", "Number"]:
        return other // self, other % self

    def __pow__(self, other: "Number") -> "Number":
        if not isinstance(other, (Big, float, int)):
            return NotImplemented
        return from_rounded(powers.power(self._value, unwrapped(other)))

    def __rpow__(self, other: float) -> "Number":
        if not isinstance(other, (float, int)):
            return NotImplemented
        return from_rounded(powers.power(unwrapped(other), self._value))

    def __neg__(self) -> "Big":
        return _wrapped(self._value.copy_negate())

    def __pos__(self) -> "Big":
        return self

    def __abs__(self) -> "Number":
        # Were this typed as Big, a type checker would take `abs` of a Number for a bare object.
        return -self if self._value.is_signed() else self

    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)

    def __eq__(self, other: object) -> bool:
        if type(other) is Big:
            return self._value == other._value
        return self._value == other if isinstance(other, int) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __float__(self) -> float:
        if self.is_huge:
            raise OverflowError(f"{self} is too large for a float")
        return float(self._value)

    def __int__(self) -> int:
        if self.is_huge:
            raise OverflowError(f"{self} is too large for an int")
        return 0

    def is_integer(self) -> bool:
        return self.is_huge

    def __trunc__(self) -> "Number":
        return self if self.is_huge else 0

    def __floor__(self) -> "Number":
        return self if self.is_huge else -1 if self._value.is_signed() else 0

    def __ceil__(self) -> "Number":
        return self if self.is_huge else 0 if self._value.is_signed() else 1

    def __round__(self, ndigits: int | None = None) -> "Number":
        if ndigits is None:
            return self.__trunc__()
        kept = self._value.adjusted() + 1 + ndigits
        if kept >= DIGITS:
            return self
        if kept < 0:
            return 0.0
        return from_rounded(ROUNDED.to_integral_value(self._value.scaleb(ndigits, ROUNDED)).scaleb(-ndigits, ROUNDED))

    def __str__(self) -> str:
        return f"{self._value.normalize(ROUNDED):e}".replace("+", "")

    def __repr__(self) -> str:
        return f"Big('{self}')"

    def __format__(self, spec: str) -> str:
        """As for a float, except that `f` and `%` give a huge number an exponent rather than all its zeros."""
        if not spec:
            return str(self)
        if not (parts := _FORMAT.fullmatch(spec)):
            raise ValueError(f"invalid format {spec!r} for a Big")
        style = parts["type"] or "g"
        if style in "fF%" and not self.is_huge:
            return format(float(self), spec)
        precision = int(parts["precision"] or (6 if parts["type"] else DIGITS))
        size = self._value.copy_abs().scaleb(2 if style == "%" else 0, ROUNDED)
        if style in "gGn":
            body = f"{size.normalize(keeping(max(precision, 1))):e}"
        else:
            body = f"{keeping(precision + 1).plus(size):.{precision}e}" + "%" * (style == "%")
        body = body.upper() if style.isupper() else body
        sign = "-" if self._value.is_signed() else (parts["sign"] or "").strip("-")
        fill = parts["fill"] or parts["zero"] or " "
        align, width = parts["align"] or ("=" if parts["zero"] else ">"), int(parts["width"] or 0)
        if align == "=":
            return sign + body.rjust(width - len(sign), fill)
        return f"{sign + body:{fill}{align}{width}}"


Number: TypeAlias = float | Big

_new, _set_value = object.__new__, vars(Big)["_value"].__set__


def _wrapped(value: Decimal) -> Big:
    big = _new(Big)
    _set_value(big, value)
    return big


LIMIT = _wrapped(Decimal(f"1e{MOST_EXPONENT}"))
"""Where results stop: `abs(result) == LIMIT`."""


def from_rounded(value: Decimal) -> Number:
    """The number for a decimal of at most `DIGITS` digits."""
    exponent = value.adjusted()
    if -308 <= exponent <= 308 or not value:
        near = float(value)
        if FLOAT_MIN <= abs(near) <= FLOAT_MAX or not value or not value.is_finite():
            return near
    elif exponent >= MOST_EXPONENT:
        return -LIMIT if value.is_signed() else LIMIT
    elif exponent < -MOST_EXPONENT:
        return 0.0
    return _wrapped(value)


def from_exact(value: Decimal) -> Number:
    """The nearest number to a decimal of any length, rounded only once."""
    near = float(value)
    return near if FLOAT_MIN <= abs(near) <= FLOAT_MAX or not value else from_rounded(ROUNDED.plus(value))


def to_decimal(value: Number) -> Decimal:
    return value._value if isinstance(value, Big) else from_float(value)


def unwrapped(value: Number) -> float | Decimal:
    """A float if it fits one, and otherwise a decimal."""
    if isinstance(value, Big):
        return value._value
    return Decimal(value) if isinstance(value, int) and abs(value) > FLOAT_MAX else value
