"""Numbers and durations as players read them."""

import math
from decimal import ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import lru_cache
from string import ascii_lowercase

from starcore.numbers.big import Big, Number
from starcore.numbers.decimals import keeping

NOTATIONS = ("short", "myriad", "scientific", "engineering", "letters")
YEAR = 365 * 86400
NEVER = 100_000 * YEAR
"""The seconds from which a wait is no longer counted out."""

_SUFFIXES = {
    "short": (3, ("", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc")),
    "myriad": (4, ("", "万", "亿", "万亿", "京", "垓", "秭", "穰")),
    "letters": (3, ("", "K", "M", "B", "T")),
}
_WRITTEN_OUT_BELOW = 100_000
_EXPONENT_DIGITS = 6
_UNITS = (("y", YEAR), ("d", 86400), ("h", 3600), ("m", 60), ("s", 1))


@lru_cache(maxsize=1024)
def format_number(value: Number, notation: str = "short", *, digits: int = 3, down: bool = False) -> str:
    """Keep `digits` significant digits, and whole numbers up to 99,999. `down` never rounds away from 0.

    `short` and `myriad` turn scientific when their names run out, and `letters` never does. An exponent of more than
    six digits, and more than `digits`, is itself shortened, and then the mantissa says nothing: `1e1.23M`.
    """
    # Twelve digits shed the noise of binary fractions, so that 0.1 + 0.7 does not round down to 0.799.
    exact = Decimal(f"{value:.{max(12, digits)}g}")
    if not exact:
        return "0"
    if exact.is_nan():
        raise ValueError("NaN cannot be shown as a number")
    if exact.is_infinite():
        return "-∞" if exact.is_signed() else "∞"
    written_out = exact.copy_abs() < _WRITTEN_OUT_BELOW
    kept = max(digits, exact.adjusted() + 1) if written_out else digits
    rounded = keeping(kept, ROUND_DOWN if down else ROUND_HALF_UP).plus(exact)
    if written_out and rounded.adjusted() >= -4:
        return _mantissa(rounded, 0)
    if named := _with_suffix(rounded, notation):
        return named
    if abs(rounded.adjusted()) < 10 ** max(_EXPONENT_DIGITS, digits):
        return _with_exponent(rounded, notation)
    exponent = keeping(digits, ROUND_FLOOR if down else ROUND_HALF_UP).plus(Decimal(rounded.adjusted()))
    return f"{'-' * rounded.is_signed()}1e{_with_suffix(exponent, notation) or _with_exponent(exponent, notation)}"


def _with_suffix(number: Decimal, notation: str) -> str | None:
    step, suffixes = _SUFFIXES.get(notation, (1, ()))
    group = number.adjusted() // step
    if 0 < group < len(suffixes):
        return _mantissa(number, group * step) + suffixes[group]
    if group > 0 and notation == "letters":
        return _mantissa(number, group * step) + _letters(group - len(suffixes))
    return None


def _with_exponent(number: Decimal, notation: str) -> str:
    exponent = number.adjusted()
    if notation == "engineering":
        exponent -= exponent % 3
    return f"{_mantissa(number, exponent)}e{exponent}"


def _letters(index: int) -> str:
    """aa, ab, … zz, aaa, and so on: the columns of a spreadsheet, without those of one letter."""
    column, name = index + 27, ""
    while column:
        column, letter = divmod(column - 1, 26)
        name = ascii_lowercase[letter] + name
    return name


def _mantissa(number: Decimal, exponent: int) -> str:
    context = keeping(len(number.as_tuple().digits))
    return f"{number.scaleb(-exponent, context).normalize(context):,f}"


def whole_part(value: Number) -> Number:
    """A balance in whole units. The noise of binary fractions does not cost it one."""
    if isinstance(value, Big):
        return value if value.is_huge else 0.0
    return float(math.trunc(round(value, 9)))


def duration_parts(seconds: Number) -> list[tuple[int, str]] | None:
    """The two largest units, as (count, `y`/`d`/`h`/`m`/`s`), or None for never.

    A started second counts, so 0 means over.
    """
    if seconds >= NEVER:
        return None
    left = math.ceil(round(float(max(seconds, 0.0)), 6))
    if left <= 60:
        return [(left, "s")]
    parts: list[tuple[int, str]] = []
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append((count, unit))
    return [part for part in parts[:2] if part[0]]
