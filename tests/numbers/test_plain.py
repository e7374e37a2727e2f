import json
import math

import pytest

from starcore.numbers.big import LIMIT, Big
from starcore.numbers.operations import divide
from starcore.numbers.plain import PastLimitError, from_plain, parse, to_plain


def test_a_big_is_a_string_and_a_float_stays():
    values = [1.5, Big("15e399"), Big("-1e-400"), LIMIT]
    assert [to_plain(it) for it in values] == [1.5, "1.5e400", "-1e-400", "1e9000000000000000"]


def test_every_number_comes_back_from_json(reference):
    for value in [5e-324, -LIMIT, 1 / LIMIT, *(divide(reference.number(), 7.0) for _ in range(2000))]:
        back = from_plain(json.loads(json.dumps(to_plain(value))))
        assert (type(back), back) == (type(value), value)


@pytest.mark.parametrize(
    "text", ["12", "-.5", "+5.", "1E+300", "0e99999999999999999999", "9007199254740993.0000000001", "0.001e310"]
)
def test_text_that_fits_is_the_nearest_float(text):
    assert (type(parse(text)), parse(text)) == (float, float(text))


def test_whole_numbers_become_floats_or_big():
    assert [repr(from_plain(it)) for it in (3, 10**400, Big("1e400"))] == ["3.0", "Big('1e400')", "Big('1e400')"]


@pytest.mark.parametrize(
    "value",
    [
        *["", " 1", "1\n", "1e", "e5", ".", "1e4.5", "1,000", "1_000", "0x10", "１２", "--1", "nan", "inf", "Infinity"],
        *[math.nan, -math.inf, True, None, [1], b"1"],
        pytest.param("1" * 1_000_000, id="long text"),
        pytest.param(1 << 1_000_000, id="long int"),
    ],
)
def test_what_is_no_number_is_refused(value):
    with pytest.raises(ValueError, match="number") as refusal:
        from_plain(value)
    assert not isinstance(refusal.value, PastLimitError)
    assert len(str(refusal.value)) < 100


@pytest.mark.parametrize(
    "text", ["1.1e9000000000000000", "-10e9000000000000000", "9e-9000000000000001", "1e" + "9" * 90, "1e-" + "9" * 90]
)
def test_a_number_past_the_limit_is_told_apart(text):
    with pytest.raises(PastLimitError, match=r"limit of 1e-?9000000000000000"):
        parse(text)


def test_the_limit_is_on_the_value_and_not_on_the_exponent_written():
    assert parse("0.01e9000000000000002") == LIMIT
