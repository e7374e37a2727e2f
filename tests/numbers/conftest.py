import random
import sys
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

import pytest

from starcore.numbers.big import LIMIT, Big

MOST = 9_000_000_000_000_000


class Reference:
    """Draws numbers, and judges results by the standard library's decimals at 80 digits."""

    most, least = Decimal(f"1e{MOST}"), Decimal(f"1e-{MOST}")

    def __init__(self):
        self.random = random.Random(15)

    def exact(self, number):
        return Decimal(str(number)) if isinstance(number, Big) else Decimal(number)

    def number(self, *, signed=True):
        """Most are near an edge: of the floats at either end, or of the limit at either end."""
        draw = self.random
        centre, spread = draw.choice([(0, 5), (154, 2), (308, 1), (308, 20), (0, 1000), (0, MOST), (MOST, 3)])
        exponent = max(-MOST, min(MOST - 1, draw.choice([-1, 1]) * centre + draw.randint(-spread, spread)))
        mantissa = f"{draw.uniform(1, 9.4):.{draw.choice([0, 2, 16, 16])}f}"
        return Big(f"{draw.choice(['', '-']) if signed else ''}{mantissa}e{exponent}")

    def check(self, result, truth, *, within="4e-16", of=None):
        """Both the value, to a share of `of` or of the truth, and that it is a float just when it fits one."""
        if abs(truth) > self.most:
            assert result == (LIMIT if truth > 0 else -LIMIT)
        elif abs(truth) < self.least:
            assert result == 0
        else:
            assert abs(self.exact(result) - truth) <= Decimal(within) * abs(of or truth)
        if isinstance(result, Big):
            assert not Decimal(sys.float_info.min) <= abs(self.exact(result)) <= Decimal(sys.float_info.max)
            assert self.exact(result)
        else:
            assert type(result) is float


@pytest.fixture
def reference():
    with localcontext(Context(prec=80, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])):
        yield Reference()
