import operator
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import starcore
from starcore.formula.syntax import parse

WORLD = """
[resource.gold]
name = "Gold"
start = 12

[resource.yield]
name = "Yield"
start = 3

[stat.class]
base = "gold / yield"

[stat.rate]
base = 7
"""
shares_the_game = settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def game(new_game):
    return new_game(WORLD)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3", 7),
        ("10 - 4 - 3", 3),
        ("2 ** 3 ** 2", 512),
        ("-2 ** 2", -4),
        ("2 ** -1", 0.5),
        ("-7 % 3", 2),
        ("1_000 + 1e3 + .5", 2000.5),
        ("1h30m", 5400),
        ("1h 30m", 5400),
        ("2d / 4", 43200),
        ("250ms + 0.75s", 1),
        ("1 < 2 < 3", 1),
        ("1 < 3 < 2", 0),
        ("not 1 > 2 and true", 1),
        ("false or 5", 1),
        ("1 if false else 2 if true else 3", 2),
        ("round(2.5) - round(-2.5) + round(0.49)", 6),
        ("floor(0.1 * 3 * 10) + ceil(0.1 * 3 * 10)", 6),
        ("floor(log(1000, 10))", 3),
        ("clamp(9, 1, 5) + min(3, 1, 2) + max(4) + abs(-1) + sqrt(9)", 14),
        ("yield + class + rate + demo.gold", 26),
        ("0.1 + 0.2 == 0.3", 1),
        ("0.1 + 0.2 > 0.3", 0),
        ("1000000000000 == 1000000000001", 0),
        ("1e300 * 1e300", starcore.Big("1e600")),
        ("(-10) ** 999", starcore.Big("-1e999")),
        ("1e999", starcore.Big("1e999")),
        ("1e-400 * 1e500", 1e100),
        ("10 ** 1e17", starcore.Big("1e9000000000000000")),
        ("+".join("1" * 500), 500),
    ],
)
def test_value(game, formula, value):
    assert game.evaluate(formula) == value


@pytest.mark.parametrize("formula", ["1 / 0", "1 % 0", "sqrt(-1)", "log(0)", "log(2, 1)", "0 ** -1", "(-8) ** 0.5"])
def test_an_undefined_result_is_zero_and_told_once(game, formula):
    assert [game.evaluate(formula), game.evaluate(formula)] == [0, 0]
    assert len(game.take_notices()) == 1


def test_an_undefined_result_names_its_place(new_game):
    game = new_game('[stat.odd]\nbase = "1 / 0"')
    assert game.evaluate("odd") == 0
    assert "content.toml:2:8" in starcore.Voice(game).say(game.take_notices()[0])


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("gold = 1", "`==`"),
        ("gold && yield", "`and`"),
        ("gold || yield", "`or`"),
        ("gold ≥ 1", "`>=`"),
        ("5min", "units"),
        ("5 minutes", "`5m`"),
        ("30 s", "no space"),
        ("1,000", "thousands"),
        ("(1", "`)`"),
        ("", "a value"),
        ("1 if gold", "`else`"),
        ("glod", "`gold`"),
        ("ｇｏｌｄ", "`gold`"),
        ("flor(1)", "`floor`"),
        ("clamp(1, 2)", "takes 3"),
        ("cap(1)", "id of a resource"),
        ("cap(class)", "`stat`"),
        ("fragments", "fragments(…)"),
        ("gold.__class__", "no resource"),
        ("(" * 400 + "1" + ")" * 400, "limit"),
        ("-" * 999 + "1", "limit"),
        ("1" * 1001, "1,000"),
    ],
)
def test_fault(game, formula, words):
    with pytest.raises(starcore.BadCommand) as fault:
        game.evaluate(formula)
    assert words in str(fault.value)


LEVELS = {"+": 1, "-": 1, "*": 2}
APPLY = {"+": operator.add, "-": operator.sub, "*": operator.mul}
trees = st.recursive(st.integers(0, 9), lambda it: st.tuples(it, st.sampled_from("+-*"), it), max_leaves=12)


def written(tree, level=0):
    """With only the brackets that precedence needs."""
    if isinstance(tree, int):
        return str(tree)
    left, sign, right = tree
    text = f"{written(left, LEVELS[sign])} {sign} {written(right, LEVELS[sign] + 1)}"
    return f"({text})" if LEVELS[sign] < level else text


def worth(tree):
    return Fraction(tree) if isinstance(tree, int) else APPLY[tree[1]](worth(tree[0]), worth(tree[2]))


@shares_the_game
@given(trees)
def test_any_tree_is_read_back_as_written(game, tree):
    assert game.evaluate(written(tree)) == worth(tree)


WORDS = "gold self . ( ) , + - * / % ** < == = if else not and 0 1e300 .5 5m min log cap $old ' 金"


@shares_the_game
@given(st.lists(st.sampled_from([*WORDS.split(), " ", "\n", "\\"]), max_size=9).map("".join))
def test_any_text_is_a_bounded_value_or_a_clear_fault(game, text):
    try:
        assert abs(game.evaluate(text)) <= starcore.Big("1e9000000000000000")
    except starcore.BadCommand as fault:
        assert str(fault)


@pytest.mark.parametrize("left", ["gold", "r_2", "true", "false", "7"])
@pytest.mark.parametrize("rest", [">= 100", "< 007", "<= 999999999999999"])
def test_a_threshold_is_read_as_the_whole_grammar_reads_it(left, rest):
    assert repr(parse(f"{left} {rest}")) == repr(parse(f"{left}\t{rest}"))
