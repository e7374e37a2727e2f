"""On a continuous clock, rates that are linear in flowing amounts are integrated exactly."""

import math
from fractions import Fraction

import pytest

import starcore
from core.brief_packs import reopened, values
from starcore.model.content import catalog_of
from starcore.model.flows import flows_of

SMOOTH = 'clock.smooth = { mode = "full", continuous = true }\n'
PAIR = """
resource.b = { start = 1, rate = 1, clock = "smooth" }
resource.a = { rate = "b", clock = "smooth" }
"""


@pytest.fixture
def chain(game_of):
    return lambda text: game_of(SMOOTH + text)


@pytest.fixture(params=["whole", "cut and reloaded"])
def after(request):
    """Gives the game so many seconds later."""

    def played(game, seconds):
        if request.param == "whole":
            game.play(seconds)
            return game
        for share in (0.13, 0.5, 0.37):
            game = reopened(game)
            game.play(seconds * share)
        return game

    return played


def generators(count, start=1):
    lines = [f'resource.g{it} = {{ rate = "g{it + 1}", clock = "smooth" }}' for it in range(count)]
    return "\n".join([*lines, f'resource.g{count} = {{ start = "{start}" }}'])


def test_a_rate_that_reads_a_rising_amount_is_integrated(chain, after):
    game = after(chain(PAIR), 10)
    assert values(game, "a", "b", "rate(a)", "earned(a)", "total_earned(a)") == (60, 11, 11, 60, 60)
    assert after(game, 0.5).amount("a") == 65.625


@pytest.mark.parametrize("seconds", [0.25, 10, 3600, 365 * 86400])
def test_a_chain_of_eight_gives_the_terms_of_the_exponential_series(chain, after, seconds):
    game = after(chain(generators(8)), seconds)
    expected = tuple(seconds ** (8 - it) / math.factorial(8 - it) for it in range(8))
    assert values(game, *(f"g{it}" for it in range(8))) == expected


@pytest.mark.parametrize("exponent", [290, 305, 400, 1000000, -200])
def test_a_chain_runs_across_the_boundary_with_floats(chain, after, exponent):
    game = after(chain(generators(8, f"1e{exponent}")), 1000)
    assert values(game, f"g0 / 1e{exponent}", f"earned(g0) / 1e{exponent}") == (1e24 / 40320,) * 2


@pytest.mark.parametrize(
    ("rate", "expected"),
    [
        ("3 * b / 2 + 1", 100),
        ("20 - b", 140),
        ("-b + 2 * (b + b)", 180),
        ("b * 2 ** 3 * max(1, 2)", 960),
        ("b if level(lens) else 2 * b", 120),
        ("b / level(lens) + 1", 10),
        ("self.twice + b", 180),
        ("output", 3 * (60 + 20 + 60)),
        ("scaled", 300),
        ("time(smooth)", 50),
        ("b - time(smooth)", 10),
    ],
)
def test_a_linear_rate_may_be_written_in_any_way(chain, after, rate, expected):
    game = chain(f"""
        resource.b = {{ start = 1, rate = 1, clock = "smooth" }}
        resource.a = {{ rate = "{rate}", clock = "smooth", vars = {{ twice = "2 * b" }} }}
        tech.lens = {{ cost = {{}} }}
        stat.output = {{ base = "b" }}
        stat.scaled = {{ base = 5 }}
        resource.c = {{ modifiers = [{{ stat = "output", add = "2 + b" }}, {{ stat = "output", multiply = 3 }}] }}
        resource.d = {{ modifiers = [{{ stat = "scaled", multiply = "b" }}] }}
    """)
    assert values(after(game, 10), "a") == (expected,)


def test_an_absence_runs_a_chain_by_its_clocks_rule(game_of):
    rules = {"full": 'mode = "full"', "slow": 'mode = "full", efficiency = 0.25', "stop": 'mode = "paused"'}
    rules["short"] = 'mode = "capped", cap = 100, efficiency = 0.5'
    game = game_of(
        "\n".join(
            f"""clock.{id} = {{ {rule}, continuous = true }}
            resource.b_{id} = {{ start = 1, rate = 1, clock = "{id}" }}
            resource.a_{id} = {{ rate = "b_{id}", clock = "{id}" }}"""
            for id, rule in rules.items()
        )
    )
    game.away(4e7)
    game.play(2)
    expected = tuple(t + t * t / 2 for t in (4e7 + 2, 1e7 + 2, 2, 52))
    assert values(game, *(f"a_{id}" for id in rules)) == expected


def test_a_source_that_fills_or_empties_bends_what_it_feeds(chain, after):
    game = chain("""
        resource.up = { rate = 2, cap = 5, clock = "smooth" }
        resource.down = { start = 7, rate = -2, clock = "smooth" }
        resource.a = { rate = "up", clock = "smooth" }
        resource.b = { rate = "down", clock = "smooth" }
        resource.c = { rate = "a", cap = 1000, clock = "smooth" }
    """)
    c = 2.5**3 / 3 + 6.25 * 7.5 + 2.5 * 7.5**2
    assert values(after(game, 10), "up", "down", "a", "b", "c") == (5, 0, 6.25 + 5 * 7.5, 12.25, c)


def test_a_curved_amount_fills_turns_and_leaves_its_cap(chain, after):
    game = chain("""
        resource.a = { rate = "10 - time(smooth)", cap = 32, clock = "smooth" }
        resource.sum = { rate = "a", clock = "smooth" }
    """)
    filling = 5 * 4**2 - 4**3 / 6
    game = after(game, 7)
    assert values(game, "a", "earned(a)", "sum") == (32, 32, filling + 3 * 32)
    game = after(game, 7)
    assert (game.amount("a"), game.earned("a")) == pytest.approx((24, 32))
    game = after(game, 100)
    assert (game.amount("a"), game.amount("sum")) == pytest.approx((0, filling + 6 * 32 + 8 * 32 - 8**3 / 6))


def test_an_empty_store_owes_nothing_when_its_rate_turns(chain, after):
    game = chain("""
        resource.b = { rate = 1, clock = "smooth" }
        resource.a = { start = 18, rate = "b - 10", clock = "smooth" }
        resource.sum = { rate = "a", clock = "smooth" }
    """)
    game = after(game, 16)
    emptying = 18 * 2 - 5 * 2**2 + 2**3 / 6
    assert (game.amount("a"), game.earned("a"), game.amount("sum")) == pytest.approx((18, 18, emptying + 36))


def test_only_what_rises_is_earned_however_often_an_amount_turns(chain, after):
    game = chain("""
        resource.b = { start = 100, rate = "2 * time(smooth) - 8", clock = "smooth" }
        resource.a = { start = 50, rate = "b - 88", clock = "smooth" }
    """)

    def gain(t):  # of the rate (t - 2)(t - 6)
        return t**3 / 3 - 4 * t**2 + 12 * t

    game = after(game, 9)
    assert (game.amount("a"), game.earned("a")) == pytest.approx((50 + gain(9), gain(2) + gain(9) - gain(6)))


def test_a_rate_that_only_touches_zero_does_not_turn(chain, after):
    game = chain("""
        resource.b = { start = 100, rate = "2 * time(smooth) - 6", clock = "smooth" }
        resource.a = { rate = "b - 91", clock = "smooth" }
    """)
    assert values(after(game, 9), "a", "earned(a)") == (81, 81)


def test_what_a_curve_loses_to_its_cap_is_in_the_summary(chain):
    game = chain(PAIR.replace('rate = "b"', 'rate = "b", cap = 60'))
    (change,) = (it for it in game.away(100).gains if it.id == "demo.a")
    assert (change.amount, change.turned_away) == pytest.approx((60, 5100 - 60))


def test_purchases_take_effect_in_mid_flight(chain, after):
    game = chain("""
        resource.b = { start = 1, rate = 1, clock = "smooth" }
        resource.a = { rate = "b * 2 ** level(lens)", cap = "40 + 1000 * level(silo)", clock = "smooth" }
        resource.sum = { rate = "a", clock = "smooth" }
        tech.lens = { cost = { b = 3 } }
        tech.silo = { cost = { a = 40 } }
    """)
    game = after(game, 4)
    game.do("research lens")
    game = after(game, 1.5)
    assert values(game, "a", "b") == (12 + 4 * 1.5 + 1.5**2, 3.5)
    game = after(game, 4.5)
    game.do("research silo")
    before = game.amount("sum")
    assert values(after(game, 3), "a", "sum") == (16 * 3 + 9, before + 8 * 9 + 9)


def test_a_gain_from_outside_moves_the_whole_chain(chain, after):
    game = after(chain(generators(3)), 6)
    game.add("g3", 1)
    game.set_amount("g2", 0)
    assert values(after(game, 3), "g2", "g1", "g0") == (6, 18 + 9, 36 + 18 * 3 + 9)


def test_a_buff_scales_a_curve_while_it_lasts_and_counts(chain, after):
    game = chain("""
        resource.b = { rate = 1, clock = "smooth" }
        resource.a = { rate = "b * speed", clock = "smooth" }
        stat.speed = { base = 1 }
        buff.rush = { duration = 2.5, clock = "open", modifiers = [{ stat = "speed", multiply = 3 }] }
        action.hurry = { rewards = [{ type = "buff", buff = "rush" }] }
    """)
    game = after(game, 1)
    game.do("act hurry")
    game = after(game, 9)
    assert values(game, "a") == (50 + 3.5**2 - 1,)
    game.do("act hurry")
    game.away(90)
    assert values(after(game, 1), "a") == (5000 + 3.5**2 - 1 + 3 * 100.5,)


@pytest.mark.parametrize(("reset", "expected"), [("b", (60 + 12, 5)), ("a", (11 * 4 + 8, 15)), ("ab", (12, 5))])
def test_a_reset_starts_its_part_of_a_chain_again(chain, after, reset, expected):
    text = PAIR
    for id in reset:
        text = text.replace(f"resource.{id} = {{", f'resource.{id} = {{ reset_by = ["rebirth"],')
    game = after(chain(text + "prestige.rebirth = { unlock = true }"), 10)
    game.do("prestige rebirth")
    assert values(after(game, 4), "a", "b") == expected


def test_a_converter_takes_from_a_curve_and_feeds_one(chain, after):
    game = chain("""
        clock.shift = { mode = "capped", continuous = true }
        resource.ore = { start = 10, rate = "2 * time(shift)", clock = "shift" }
        resource.bars = { rate = 1, clock = "shift" }
        resource.fame = { rate = "bars", clock = "shift" }
        converter.mill = { inputs = { ore = 2 }, outputs = { bars = 1 }, clock = "shift" }
    """)
    assert values(after(game, 10), "ore", "bars", "fame") == (90, 20, 50 + 45)


def first_microsecond(holds):
    low, high = 0, 10**15
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(Fraction(middle, 10**6)) else (middle, high)
    return high / 1e6


@pytest.mark.parametrize("unit", ["", "e306", "e400"])
@pytest.mark.parametrize(
    "need", ['auto = "g0 >= 1000{}"', 'auto = true, cost = {{ g0 = "1000{}" }}', 'auto = "g0 / 2 > 500{}"']
)
def test_a_condition_or_a_price_is_met_at_its_microsecond(game_of, after, need, unit):
    game = game_of(f"""
        clock.smooth = {{ mode = "capped", continuous = true }}
        {generators(3, f"1{unit}")}
        resource.moment = {{}}
        [action.mark]
        name = "Mark"
        {need.format(unit).replace(", ", chr(10))}
        cooldown = "1h"
        clock = "smooth"
        rewards = [{{ type = "resource", resource = "moment", amount = "time(smooth)" }}]
    """)
    assert after(game, 100).amount("moment") == first_microsecond(lambda t: t**3 / 6 >= 1000)


@pytest.mark.parametrize(("height", "reached"), [(4999.8, True), (5000.1, False)])
def test_a_peak_in_a_long_absence_is_seen(chain, height, reached):
    game = chain(f"""
        resource.a = {{ rate = "100 - time(smooth)", clock = "smooth" }}
        achievement.peak = {{ unlock = "a >= {height}" }}
    """)
    game.away(1e7)
    assert values(game, "a", "achieved(peak)") == (0, reached)


def test_loading_and_looking_do_not_move_a_chain(chain):
    game = chain(generators(5, 0.7))
    game.play(3.3)
    other = reopened(game)
    assert other.export() == game.export()
    for _ in range(7):
        other = reopened(other)
        other.play(1.1)
        other.view(other.entry("resource", "g0"))
    game.play(7.7)
    assert other.export() == game.export()


@pytest.mark.parametrize(("first", "then", "expected"), [("true", "false", 60 + 155), ("false", "true", 55 + 160)])
def test_an_update_may_switch_a_clock(pack, content_of, first, then, expected):
    def content(continuous):
        return content_of(pack(f'clock.smooth = {{ mode = "capped", continuous = {continuous} }}' + PAIR))

    game = starcore.Game(content(first))
    game.play(10)
    game = reopened(game, content(then))
    game.play(10)
    assert values(game, "a", "b") == (expected, 21)


def test_an_update_may_change_a_curve_or_straighten_it(pack, content_of):
    game = starcore.Game(content_of(pack(SMOOTH + PAIR)))
    game.play(10)
    for rate, expected in (('"2 * b"', 60 + 320), ("3", 380 + 30), ('"b"', 410 + 360)):
        game = reopened(game, content_of(pack(SMOOTH + PAIR.replace('"b"', rate))))
        game.play(10)
        assert values(game, "a") == (expected,)


def test_a_removed_packs_curve_is_frozen(pack, content_of):
    base = pack(SMOOTH + 'resource.b = { start = 1, rate = 1, clock = "smooth" }')
    mod = pack('resource.a = { rate = "b", clock = "smooth" }', id="mod", requires=["demo"])
    game = starcore.Game(content_of(base, mod))
    game.play(10)
    game = reopened(game, content_of(base))
    game.play(10)
    game = reopened(game, content_of(base, mod))
    game.play(10)
    assert values(game, "a", "b") == (60 + 260, 31)


def test_owed_time_is_paid_along_the_curve_while_other_chains_stand_still(pack, content_of):
    base = pack(SMOOTH + PAIR)
    mod = """
        resource.own = { rate = 2, cap = 1000, clock = "smooth" }
        resource.fed = { rate = "own", clock = "smooth" }
        resource.timed = { rate = "time(smooth)", clock = "smooth" }
        resource.borrowed = { rate = "b", clock = "smooth" }
    """
    game = starcore.Game(content_of(base, pack(mod, id="mod", requires=["demo"])))
    game.play(10)
    game = reopened(game, starcore.load(base, pack(mod + "[", id="mod", requires=["demo"]), only=True).content)
    game.away(990)
    game = reopened(game, content_of(base, pack(mod, id="mod", requires=["demo"])))
    game.away(100)
    assert values(game, "b", "a", "own", "fed") == (1101, 1100 + 1100**2 / 2, 1000, 500**2 + 600 * 1000)
    assert values(game, "timed", "borrowed") == (1100**2 / 2, 60 + 990 * 1001 + 100 * 1051)


@pytest.mark.parametrize(
    ("rate", "why"),
    [
        ("b * b", "not a sum"),
        ("1 / b", "not a sum"),
        ("min(b, 100)", "not a sum"),
        ("1 if b > 3 else 2", "not a sum"),
        ("bounded", "not a sum"),
        ("earned(b)", "not a sum"),
        ("a + 1", "in a loop"),
        ("other", "`other`, which runs on another clock"),
        ("time(night)", "`night`, which runs on another clock"),
        ("squared", "`squared`, which is on the grid"),
    ],
)
def test_other_rates_stay_on_the_grid_and_cannot_be_on_a_full_clock(pack, game_of, rate, why):
    text = f"""
        resource.b = {{ start = 1, rate = 1, clock = "smooth" }}
        resource.other = {{ rate = 1, clock = "night" }}
        resource.squared = {{ rate = "b ** 2", clock = "smooth" }}
        stat.bounded = {{ base = "b", max = 100 }}
        resource.a = {{ rate = "{rate}", clock = "smooth" }}
    """
    game = game_of(SMOOTH.replace("full", "capped") + text)
    flow = flows_of(catalog_of(game.content))[game.entry("resource", "a")]
    assert flow.manner == "grid"
    assert why in flow.why
    expected = 0
    for _ in range(5):
        expected += game.evaluate(rate)
        game.play(1)
    assert values(game, "a") == (expected,)
    errors = starcore.load(pack(SMOOTH + text), only=True).errors
    assert any(it.code == "full-clock" and "resource.a " in it.message for it in errors)


def test_a_chain_is_integrated_up_to_its_stated_length(game_of):
    game = game_of(SMOOTH.replace("full", "capped") + generators(33))
    game.play(0.5)
    assert game.amount("g1") == pytest.approx(0.5**32 / math.factorial(32), rel=1e-12, abs=0)
    assert game.amount("g0") == 0
