import math
import operator
import sys
from decimal import Decimal

import pytest

from starcore.numbers import operations as op
from starcore.numbers.big import LIMIT, Big
from starcore.numbers.operations import FLOAT_MAX, FLOAT_MIN

HUGE, TINY = Big("1e400"), Big("1e-400")
PAIRS = [
    (op.add, operator.add),
    (op.subtract, operator.sub),
    (op.multiply, operator.mul),
    (op.divide, operator.truediv),
]


@pytest.mark.parametrize(("safe", "plain"), PAIRS)
def test_arithmetic_agrees_with_the_reference(reference, safe, plain):
    for _ in range(3000):
        left = reference.number()
        right = reference.random.choice([reference.number(), op.multiply(left, reference.random.uniform(-3, 3)) or 1.0])
        exact = reference.exact(left), reference.exact(right)
        scale = max(map(abs, exact)) if safe in (op.add, op.subtract) else None
        reference.check(safe(left, right), plain(*exact), of=scale)


@pytest.mark.parametrize(("safe", "plain"), [*PAIRS, (op.remainder, operator.mod), (op.power, math.pow)])
def test_floats_that_stay_floats_keep_their_bits(reference, safe, plain):
    for _ in range(500):
        left, right = 10 ** reference.random.uniform(-6, 6), reference.random.uniform(-40, 40)
        assert safe(left, right).hex() == plain(left, right).hex()
    assert safe(-0.0, 3.0).hex() == plain(-0.0, 3.0).hex()


def test_the_inline_pattern_gives_what_the_functions_do(reference):
    for _ in range(2000):
        left, right = reference.number(), reference.number()
        total, product = left + right, left * right
        assert not -FLOAT_MAX <= total <= FLOAT_MAX or total == op.add(left, right)
        assert not FLOAT_MIN <= abs(product) <= FLOAT_MAX or product == op.multiply(left, right)


def test_powers_agree_with_the_reference(reference):
    draw = reference.random
    for _ in range(1500):
        near_one = 1 + draw.choice([-1, 1]) * 10 ** draw.uniform(-15.5, -0.1)
        base = draw.choice([reference.number(signed=False), near_one, draw.uniform(1, 20)])
        if not isinstance(base, Big) and math.log10(base) % 1 == 0:
            continue
        tens = draw.choice([draw.uniform(306, 310), 10 ** draw.uniform(0, 16), 9e15 + draw.randint(-9, 9)])
        exponent = draw.choice([-1, 1]) * tens / op.log10(base)
        result = op.power(base, exponent)
        reference.check(result, reference.exact(base) ** Decimal(exponent))
        assert isinstance(result, Big) or not result or result >= FLOAT_MIN


def test_roots_and_logarithms_agree_with_the_reference(reference):
    for _ in range(500):
        value, base = reference.number(signed=False), reference.random.choice([2.0, 0.3, Big("7e500")])
        exact = reference.exact(value)
        reference.check(op.sqrt(value), exact.sqrt())
        reference.check(op.log10(value), exact.log10())
        reference.check(op.log(value), exact.ln(), within="6e-16")
        truth = exact.ln() / reference.exact(base).ln()
        reference.check(op.log(value, base), truth, within="2e-13", of=max(abs(truth), 1))


def test_exp_agrees_with_the_reference(reference):
    draw = reference.random
    for _ in range(1000):
        exponent = draw.choice([-1, 1]) * draw.choice([draw.uniform(700, 750), 10 ** draw.uniform(0, 17)])
        reference.check(op.exp(exponent), Decimal(exponent).exp())


def test_well_known_powers(reference):
    assert op.power(10.0, 400.0) == op.power(1e200, 2.0) == op.multiply(1e200, 1e200) == op.sqrt(Big("1e800")) == HUGE
    assert (op.power(0.1, 400.0), op.power(10.0, 9e15), op.power(-10.0, 401.0)) == (TINY, LIMIT, Big("-1e401"))
    assert op.power(2.0, 1024.0) == Big("1.7976931348623159e308") > sys.float_info.max
    reference.check(op.power(1.15, 1e6), Decimal("1.15") ** 10**6, within="1e-10")
    reference.check(op.power(2.0, 1e15), Decimal(2) ** 10**15, within="1e-16")
    assert (op.log10(HUGE), op.log10(LIMIT), op.log(op.power(2.0, 5000.0), 2.0)) == (400, 9e15, 5000)


def test_big_exponents():
    assert [op.power(base, HUGE) for base in (2.0, -2.0, 1.0, -1.0, 0.5, 0.0, TINY)] == [LIMIT, LIMIT, 1, 1, 0, 0, 0]
    assert [op.power(base, -HUGE) for base in (2.0, 0.5)] == [0, LIMIT]
    assert [op.power(base, TINY) for base in (2.0, LIMIT, 0.0)] == [1, 1, 0]
    assert [op.exp(it) for it in (HUGE, -HUGE, TINY)] == [LIMIT, 0, 1]


def test_results_stop_at_the_limit():
    assert op.add(LIMIT, LIMIT) == op.multiply(LIMIT, LIMIT) == op.divide(LIMIT, TINY) == op.power(9.0, 1e300) == LIMIT
    assert op.subtract(-LIMIT, LIMIT) == op.power(-LIMIT, 3.0) == -LIMIT
    assert op.multiply(LIMIT, 0.999) < LIMIT
    assert op.divide(1.0, LIMIT) > op.divide(0.9, LIMIT) == 0


def test_an_infinity_that_is_passed_in_carries_on():
    for value in (2.0, HUGE, TINY):
        assert op.add(value, math.inf) == op.multiply(math.inf, value) == op.power(math.inf, value) == math.inf
        assert (op.divide(value, math.inf), op.remainder(value, math.inf)) == (0, value)
    assert (op.exp(math.inf), op.exp(-math.inf), op.power(math.inf, -1.0)) == (math.inf, 0, 0)


@pytest.mark.parametrize("value", [2.0, HUGE, TINY])
def test_undefined_results_raise(value):
    for apply, operands in [
        (op.divide, (value, 0.0)),
        (op.remainder, (value, 0.0)),
        (op.power, (-value, 0.5)),
        (op.power, (-value, TINY)),
        (op.power, (0.0, -value)),
        (op.sqrt, (-value,)),
        (op.log10, (-value,)),
        (op.log, (-value,)),
        (op.log, (0.0, value)),
        (op.log, (value, 1.0)),
        (op.log, (value, -value)),
    ]:
        with pytest.raises((ZeroDivisionError, ValueError)):
            apply(*operands)


@pytest.mark.parametrize(
    ("value", "wholes"),
    [
        (2.5, (2, 3, 3)),
        (-2.5, (-3, -2, -3)),
        ((0.1 + 0.7) * 10, (8, 8, 8)),
        ((0.1 + 0.2) * 10, (3, 3, 3)),
        (-1e-300, (0, 0, 0)),
        (-TINY, (0, 0, 0)),
        (FLOAT_MAX, (FLOAT_MAX,) * 3),
        (-LIMIT, (-LIMIT,) * 3),
    ],
)
def test_floor_ceil_and_round_shed_noise(value, wholes):
    assert (op.floor(value), op.ceil(value), op.round(value)) == wholes


def test_isclose(reference):
    for _ in range(500):
        value = reference.number()
        if abs(value) > 1 / LIMIT:
            assert op.isclose(value, op.multiply(value, 1 + 5e-10))
            assert not op.isclose(op.multiply(value, 1 + 2e-9), value)
    assert op.isclose(FLOAT_MAX, op.multiply(FLOAT_MAX, 1 + 1e-12))
    assert op.isclose(TINY, 0.0, abs_tol=1e-13)
    assert op.isclose(1.0, 2.0, abs_tol=HUGE)
    assert not any(op.isclose(*pair) for pair in [(TINY, 0.0), (LIMIT, -LIMIT), (LIMIT, math.inf), (HUGE, math.nan)])
