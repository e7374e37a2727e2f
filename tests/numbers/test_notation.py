import math
import re
import sys
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal

import pytest

from starcore.numbers.big import LIMIT, Big
from starcore.numbers.notation import NEVER, NOTATIONS, YEAR, duration_parts, format_number, whole_part

SHORT = ["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc"]
MYRIAD = ["", "万", "亿", "万亿", "京", "垓", "秭", "穰"]
TENS = {name: step * place for step, names in [(3, SHORT), (4, MYRIAD)] for place, name in enumerate(names)}


def read_back(shown):
    mantissa, rest = re.fullmatch(r"(-?[\d,.]+)(.*)", shown).groups()
    if rest in TENS:
        tens = TENS[rest]
    elif re.match(r"e-?\d", rest):
        tens = read_back(rest[1:])
    else:
        shorter = sum(26**length for length in range(2, len(rest)))
        tens = 15 + 3 * (shorter + sum((ord(it) - ord("a")) * 26**place for place, it in enumerate(rest[::-1])))
    return Decimal(mantissa.replace(",", "")).scaleb(int(tens))


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("-0", "0 0 0 0 0"),
        ("99999", "99,999 99,999 99,999 99,999 99,999"),
        ("999999", "1M 100万 1e6 1e6 1M"),
        ("-12345678", "-12.3M -1,230万 -1.23e7 -12.3e6 -12.3M"),
        ("1e15", "1Qa 1,000万亿 1e15 1e15 1aa"),
        ("1e36", "1e36 1e36 1e36 1e36 1ah"),
        ("1e-7", "1e-7 1e-7 1e-7 100e-9 1e-7"),
        ("1.5e400", "1.5e400 1.5e400 1.5e400 15e399 15ey"),
        ("9.999e2042", "1e2043 1e2043 1e2043 1e2043 1aaa"),
        ("1.5e-999999", "1.5e-999999 1.5e-999999 1.5e-999999 1.5e-999999 1.5e-999999"),
        ("5e-12345678", "1e-12.3M 1e-1,230万 1e-1.23e7 1e-12.3e6 1e-12.3M"),
    ],
)
def test_notations(value, shown):
    assert [format_number(Big(value), notation) for notation in NOTATIONS] == shown.split()


def test_the_limit(reference):
    assert [format_number(LIMIT, notation) for notation in NOTATIONS[:3]] == ["1e9Qa", "1e9,000万亿", "1e9e15"]
    assert read_back(format_number(LIMIT, "letters")) == reference.most


@pytest.mark.parametrize("notation", NOTATIONS)
def test_what_is_shown_reads_back_as_the_number(reference, notation):
    for _ in range(1500):
        value = reference.random.choice([reference.number(), 10 ** reference.random.uniform(-6, 40)])
        exact, digits = reference.exact(value), reference.random.choice([3, 3, 5, 17])
        for down in (False, True):
            shown = format_number(value, notation, digits=digits, down=down)
            back, step = read_back(shown), Decimal(10) ** (1 - digits) * Decimal("1.001" if down else "0.501")
            assert len(shown) <= (16 if digits == 3 else 40)
            assert (back < 0) == (value < 0)
            assert not down or abs(back) <= abs(exact) * (1 + Decimal(10) ** (1 - max(digits, 12)) / 2)
            if abs(exact.adjusted()) < 10**6 or digits == 17 or (notation == "letters" and abs(value) > 1):
                assert abs(back - exact) <= step * abs(exact)
            else:
                assert abs(back.adjusted() - exact.adjusted()) <= step * abs(exact.adjusted())


@pytest.mark.parametrize("notation", NOTATIONS)
def test_what_is_shown_has_the_form_of_its_notation(reference, notation):
    steps = {"short": 3, "myriad": 4, "letters": 3}
    for _ in range(1500):
        value = reference.random.choice([reference.number(signed=False), 10 ** reference.random.uniform(5, 40)])
        shown = format_number(value, notation)
        mantissa, rest = re.fullmatch(r"([\d,.]+)(.*)", shown).groups()
        tens = read_back(shown).adjusted()
        if -4 <= tens < 5 or abs(tens) >= 10**6:
            continue
        is_named = notation in steps and 0 < tens < {"short": 36, "myriad": 32, "letters": math.inf}[notation]
        step = steps[notation] if is_named else 3 if notation == "engineering" else 1
        assert bool(re.match(r"e-?\d", rest)) != is_named
        assert Decimal(mantissa.replace(",", "")).adjusted() == tens % step


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("edge", [sys.float_info.max, sys.float_info.min])
def test_nothing_shows_where_floats_end(reference, notation, edge):
    near = [Decimal(edge) * Decimal(reference.random.uniform(0.97, 1.03)) for _ in range(200)]
    assert {type(Big(f"{it:.16e}")) for it in near} == {float, Big}
    for exact in near:
        for down, rounding in ((False, ROUND_HALF_UP), (True, ROUND_DOWN)):
            shown = format_number(Big(f"{exact:.16e}"), notation, down=down)
            assert read_back(shown) == Context(3, rounding).plus(exact)


def test_a_balance_never_rounds_up():
    values = [9.999, 0.1 + 0.7, Big("9.999e400"), Big("9e8999999999999999"), Big("9e-1230001")]
    assert [format_number(it, down=True) for it in values] == ["9.99", "0.8", "9.99e400", "1e8.99Qa", "1e-1.24M"]


def test_more_digits_tell_any_two_numbers_apart():
    shown = [format_number(Big(f"{it}e1234567"), digits=7) for it in (2, 3)]
    assert shown == ["2e1234567", "3e1234567"]


def test_what_is_not_finite():
    assert (format_number(math.inf), format_number(-math.inf)) == ("∞", "-∞")
    with pytest.raises(ValueError, match="NaN"):
        format_number(math.nan)


def test_whole_part():
    values = [2.9, -2.9, (0.1 + 0.7) * 10, 1e308, Big("1e-400"), -LIMIT]
    assert [whole_part(it) for it in values] == [2, -2, 8, 1e308, 0, -LIMIT]


@pytest.mark.parametrize(
    ("seconds", "parts"),
    [
        (-LIMIT, [(0, "s")]),
        (Big("1e-400"), [(0, "s")]),
        (0.2, [(1, "s")]),
        (60, [(60, "s")]),
        (372, [(6, "m"), (12, "s")]),
        (3601, [(1, "h")]),
        (YEAR - 1, [(364, "d"), (23, "h")]),
        (YEAR, [(1, "y")]),
        (400 * 86400, [(1, "y"), (35, "d")]),
        (NEVER - 1, [(99_999, "y"), (364, "d")]),
        (NEVER, None),
        (LIMIT, None),
        (math.inf, None),
    ],
)
def test_durations(seconds, parts):
    assert duration_parts(seconds) == parts
