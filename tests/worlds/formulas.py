"""Formulas that both the engine and Python can read, so that the reference needs no parser."""

import math
import re
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache


class Text(str):
    """`amount(R)`, `best(R)` and `price(T, R)` are in the resource's own unit."""

    __slots__ = ()

    def value(self, reading):
        """`reading(name)` gives the function of that name, which is called with ids."""
        return eval(_compiled(self), {"__builtins__": {}, "reading": reading, **MATH})

    def written(self, exponents):
        def in_units(match):
            return f"({match[2] if match[1] == 'amount' else match[0]} / 1e{exponents[match[2]]})"

        return re.sub(r"\b(amount|best|price)\((?:\w+, )?(\w+)\)", in_units, self)


def closely(function, *numbers):
    """What is not a fraction is kept to 30 digits."""
    with localcontext(prec=30):
        return Fraction(function(*(Decimal(it.numerator) / it.denominator for it in map(Fraction, numbers))))


MATH = {
    "Fraction": Fraction,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
    "exp": lambda it: closely(Decimal.exp, it),
    "log10": lambda it: closely(Decimal.log10, it),
    "pick": lambda at, *items: items[sorted([1, math.floor(at), len(items)])[1] - 1],
}


@cache
def _compiled(text):
    text = re.sub(r"\b(\w+)\(([a-z]\w*(?:, [a-z]\w*)?)\)", lambda it: f"reading('{it[1]}')(*{it[2].split(', ')})", text)
    return compile(re.sub(r"\b\d+(\.\d+)?\b", r"Fraction('\g<0>')", text), "formula", "eval")
