import copy
import decimal
import math
import operator
import pickle
import sys
from fractions import Fraction

import pytest

from starcore.numbers import operations
from starcore.numbers.big import LIMIT, Big
from starcore.numbers.notation import NOTATIONS, format_number

HUGE, TINY = Big("1.5e400"), Big("1.5e-400")
COMPARISONS = [operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt]


@pytest.mark.parametrize("edge", [sys.float_info.max, sys.float_info.min, -sys.float_info.max, 5.0])
def test_what_fits_a_float_is_a_float(edge):
    for same in (Big(repr(edge)), Big(edge), edge * Big("1e400") / Big("1e400")):
        assert (type(same), same) == (float, edge)


def test_the_next_number_past_the_floats_is_big():
    for past in (Big("1.7976931348623159e308"), Big("2.2250738585072009e-308")):
        assert isinstance(past, Big)
        assert not isinstance(past, float)


def test_it_mixes_with_floats_and_ints_on_either_side():
    assert Big("1e-400") * Big("1e500") == 1e100
    assert HUGE * 2 == 2.0 * HUGE == HUGE + HUGE == Big("3e400") == HUGE / 0.5
    assert (HUGE + 1, 1 - HUGE, 1.0 + TINY, HUGE - HUGE, 0 * HUGE) == (HUGE, -HUGE, 1.0, 0.0, 0.0)
    assert (Big("2e-400"), 1.5, Big("2.25e800"), 1.0, 1.0) == (3 / HUGE, HUGE / 10**400, HUGE**2, HUGE**0, 2**TINY)
    assert divmod(HUGE, Big("4e399")) == (3.0, Big("3e399"))
    assert divmod(-1, HUGE) == (-1.0, HUGE)
    assert sum([HUGE, 1.0, HUGE, TINY]) == Big("3e400")


@pytest.mark.parametrize("apply", [operator.add, operator.sub, operator.truediv, operator.pow, operator.lt])
def test_it_does_not_mix_with_text(apply):
    with pytest.raises(TypeError):
        apply(HUGE, "1")
    with pytest.raises(TypeError):
        apply("1", HUGE)


@pytest.mark.parametrize("apply", [operator.truediv, operator.floordiv, operator.mod])
def test_it_is_not_divided_by_zero(apply):
    with pytest.raises(ZeroDivisionError):
        apply(HUGE, 0)


def test_order():
    positive = [TINY, 5e-324, Big("5e-324"), sys.float_info.min, 1, sys.float_info.max, 10**400, HUGE, LIMIT, math.inf]
    ordered = [-it for it in reversed(positive)] + [0.0] + positive
    for compare in COMPARISONS:
        for i, left in enumerate(ordered):
            assert [compare(left, right) for right in ordered] == [compare(i, j) for j in range(len(ordered))]
    assert sorted(ordered[1::2] + ordered[::2]) == ordered
    assert (min(1.0, TINY, HUGE), max(1.0, HUGE, TINY), abs(-TINY), bool(TINY)) == (TINY, HUGE, TINY, True)
    assert [compare(HUGE, math.nan) for compare in COMPARISONS] == [False, False, False, True, False, False]


def test_comparisons_agree_with_the_reference(reference):
    for _ in range(2000):
        left, right = reference.number(), reference.number()
        for compare in COMPARISONS:
            assert compare(left, right) is compare(reference.exact(left), reference.exact(right))


def test_equal_numbers_hash_alike():
    assert len({HUGE, Big("15.00e399"), 15 * 10**399, LIMIT, LIMIT * 2}) == 2


def test_it_cannot_be_changed():
    with pytest.raises(AttributeError):
        HUGE._value = 1
    with pytest.raises(AttributeError):
        del HUGE._value


@pytest.mark.parametrize("value", [HUGE, -TINY, LIMIT, HUGE / 7])
def test_copies(value):
    assert copy.copy(value) == copy.deepcopy(value) == pickle.loads(pickle.dumps(value)) == eval(repr(value)) == value


def test_whole_numbers():
    ways = (math.floor, math.ceil, math.trunc, round)
    assert [way(-LIMIT) for way in ways] == [-LIMIT] * 4
    assert [way(TINY) for way in ways] == [0, 1, 0, 0]
    assert [way(-TINY) for way in ways] == [-1, 0, 0, 0]
    assert [round(HUGE, places) for places in (2, -399, -400, -401, -(10**30))] == [HUGE, HUGE, Big("2e400"), 0, 0]
    assert [round(TINY, places) for places in (2, 400, 401)] == [0, Big("2e-400"), TINY]


def test_only_a_tiny_one_turns_into_a_float_or_an_int():
    assert (float(TINY), float(Big("1e-310")), int(TINY)) == (0.0, 1e-310, 0)
    for convert in (float, int):
        with pytest.raises(OverflowError):
            convert(LIMIT)


@pytest.mark.parametrize("spec", ["g", ".3g", "G", "e", ".0e", "+.2E", " .20e", "14.2e", "*^15.3g", "014.1e", "<+9.2"])
@pytest.mark.parametrize("mantissa", ["1.6", "-9.99609376", "1.2345678"])
def test_format_is_that_of_a_float(mantissa, spec):
    near = format(decimal.Decimal(f"{mantissa}e200") if "20" in spec else float(f"{mantissa}e200"), spec)
    assert format(Big(f"{mantissa}e400"), spec) == near.replace("+20", "+40")


def test_format_never_writes_out_the_zeros():
    assert f"{HUGE} {HUGE:,.2f} {HUGE:.0%} {TINY:.2f} {TINY:g}" == "1.5e400 1.50e+400 2e+402% 0.00 1.5e-400"
    with pytest.raises(ValueError, match="invalid format"):
        format(HUGE, "d")


def test_remainders_are_exact(reference):
    draw = reference.random
    for _ in range(500):
        texts = [f"{draw.choice('+-')}{draw.randint(1, 10**12)}e{draw.choice([-420, -400, 0, 400, 405])}" for _ in "ab"]
        truth = Fraction(texts[0]) % Fraction(texts[1])
        reference.check(Big(texts[0]) % Big(texts[1]), decimal.Decimal(truth.numerator) / truth.denominator)
    assert (pow(10, 9 * 10**15, 7), 0, 0) == (LIMIT % 7, LIMIT % 1, LIMIT % 0.1)


def test_the_threads_decimal_context_is_no_matter():
    def results():
        third = Big("1.23456789012345678901e400") / 3
        values = [third * 1.1, third + third, third % 7, third // 7, round(third, -390), third**1.7, -third]
        values += [operations.sqrt(third), operations.log(third), operations.exp(-1234.5), operations.power(0.3, 1e4)]
        format_number.cache_clear()
        shown = [format_number(third, notation, digits=9) for notation in NOTATIONS]
        return [str(it) for it in values], shown, f"{third:.5e}", third > 5e-324, operations.isclose(third, 1.0)

    strict = decimal.Context(2, decimal.ROUND_UP, -5, 5, capitals=1, traps=list(decimal.getcontext().traps))
    with decimal.localcontext(strict):
        under_strict = results()
    assert under_strict == results()
