"""Numbers beyond floats, wherever a number goes."""

import json

import pytest

import starcore
from core.brief_packs import do, notices, refusal, reopened, values
from starcore import Big
from starcore.kit import LIMIT

TOP = "1e9000000000000000"


@pytest.fixture(params=[0, 300, 306, 307, 308, 400, 1000000])
def unit(request):
    return f"1e{request.param}"


@pytest.fixture
def scaled(game_of, unit):
    """A game in whose text `12U` is twelve times the unit."""
    return lambda text: game_of(text.replace("U", unit[1:]))


@pytest.fixture
def in_units(unit):
    return lambda game, *formulas: values(game, *(f"({it}) / {unit}" for it in formulas))


@pytest.mark.parametrize(
    ("have", "price"), [("1e300", "1e305"), ("1.7e308", "1.8e308"), ("1e400", "1.00000001e400"), ("0", "1e-400")]
)
def test_a_price_is_not_paid_with_less(game_of, have, price):
    game = game_of(f'resource.ore = {{ start = "{have}" }}\ntech.lens = {{ cost = {{ ore = "{price}" }} }}')
    assert "ore" in refusal(game, "research lens")
    game.set_amount("ore", Big(price))
    game.do("research lens")
    assert game.amount("ore") == 0


def test_what_is_left_after_paying_is_a_float_again(game_of):
    game = game_of('resource.ore = { start = "2e308" }\ntech.lens = { cost = { ore = "1.5e308" } }')
    game.do("research lens")
    assert type(game.amount("ore")) is float
    assert game.amount("ore") == pytest.approx(5e307)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x + x", "2e308"),
        ("-x - x", "-2e308"),
        ("x * x", "1e616"),
        ("x * x / x", "1e308"),
        ("x / 1e-10", "1e318"),
        ("1 / x / x", "1e-616"),
        ("-1 / x * 1e-100", "-1e-408"),
        ("x ** 2", "1e616"),
        ("sqrt(x * x * 4)", "2e308"),
        ("log(x * x, 10)", "616"),
        ("max(x, x * 3)", "3e308"),
        ("floor(x * 10)", "1e309"),
        ("(x * x > x) + (x * x == 1e616) + (1 / x / x > 0)", "3"),
        ("summed", "2e308"),
        ("multiplied", "1e616"),
        ("lowered", "1e400"),
    ],
)
def test_floats_that_overflow_go_on(game_of, formula, expected):
    game = game_of("""
        stat.summed = { base = "x" }
        stat.multiplied = { base = "x" }
        stat.lowered = { base = "x * x", max = "1e400" }
        resource.x = { start = 1e308, modifiers = [{ stat = "summed", add = "x" }] }
        resource.y = { modifiers = [{ stat = "multiplied", multiply = "x" }] }
    """)
    assert game.evaluate(formula) / Big(expected) == pytest.approx(1, rel=1e-14)
    assert not notices(game)


def test_flows_fill_drain_and_are_earned(scaled, in_units):
    game = scaled("""
        resource.free = { start = "1U", rate = "3U", clock = "always" }
        resource.held = { rate = "3U", cap = "250U", clock = "always" }
        resource.spent = { start = "500U", rate = "-4U", clock = "always" }
        resource.fed = { rate = "free", clock = "night" }
    """)
    game.away(100)
    assert in_units(game, "free", "earned(free)", "held", "earned(held)") == (301, 300, 250, 250)
    assert in_units(game, "spent", "fed") == (100, 100 + 3 * 4950)
    game = reopened(game)
    game.play(50)
    assert in_units(game, "free", "held", "spent", "total_earned(free)") == (451, 250, 0, 450)


def test_the_summary_has_what_came_and_what_was_turned_away(scaled, unit):
    game = scaled('resource.ore = { rate = "3U", cap = "50U", clock = "always" }')
    (change,) = game.away(100).gains
    assert (change.amount / Big(unit), change.turned_away / Big(unit)) == pytest.approx((50, 250))
    assert len(reopened(game).journal) == 1


def test_countdowns(scaled):
    game = scaled("""
        resource.ore = { start = "10U", rate = "2U", cap = "500U", clock = "always" }
        resource.ice = { start = "300U", rate = "-2U", clock = "always" }
        tech.lens = { cost = { ore = "210U" } }
    """)
    ore, ice = (game.view(game.entry("resource", id)) for id in ("ore", "ice"))
    (price,) = game.prices(game.entry("tech", "lens").cost)
    assert (ore.full_in, ice.empty_in, price.wait) == pytest.approx((245, 150, 100))


def test_a_wait_too_long_for_a_float_does_not_stop_time(game_of):
    game = game_of("""
        resource.ore = { rate = 1e-300, cap = "1e500", clock = "night" }
        action.buy = { auto = true, cooldown = 1, clock = "night", cost = { ore = "1e400" }, rewards = [] }
        achievement.rich = { unlock = "ore >= 1e400" }
    """)
    game.away(1000)
    assert game.view(game.entry("resource", "ore")).full_in > 1e300
    assert values(game, "uses(buy)", "achieved(rich)", "ore * 1e300") == (0, 0, 1000)


def test_thresholds_and_prices_are_met_on_time(scaled, in_units):
    game = scaled("""
        resource.ore = { rate = "4U", clock = "night" }
        resource.ice = { rate = "4U", clock = "night" }
        resource.late = { rate = "achieved(rich)", clock = "night" }
        resource.near = { rate = "achieved(close)", clock = "night" }
        achievement.rich = { unlock = "ice >= 301U" }
        achievement.close = { unlock = "(ice - 200U) ** 2 <= 10U * 10U" }
        action.buy = { auto = true, cooldown = 1, clock = "night", cost = { ore = "30U" }, rewards = [] }
    """)
    game.away(1000)
    assert values(game, "late", "near", "uses(buy)") == (1000 - 75.25, 1000 - 47.5, 133)
    assert game.evaluate("ore / ice") == pytest.approx(10 / 4000)


def test_repeats_and_autobuyers_catch_up(scaled, in_units):
    game = scaled("""
        resource.ore = {}
        resource.gold = { cap = "900U" }
        queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
        [project.dig]
        name = "Dig"
        queue = "yard"
        duration = 2
        rewards = [{ type = "resource", resource = "ore", amount = "3U" }]
        [action.sell]
        name = "Sell"
        auto = true
        cooldown = 1
        clock = "night"
        cost = { ore = "6U" }
        rewards = [{ type = "resource", resource = "gold", amount = "10U" }]
    """)
    do(game, "start dig", "repeat dig on")
    game.away(1000)
    assert in_units(game, "earned(ore)", "ore", "gold") == (1500, 1500 - 540, 900)


def test_a_price_that_grows_passes_the_floats(game_of):
    game = game_of("""
        resource.ore = { start = "1.2e1000" }
        action.buy = { auto = true, cooldown = 1, clock = "night", cost = { ore = "10 ** uses(self)" }, rewards = [] }
    """)
    game.away(2000)
    assert values(game, "uses(buy)", "ore / 1e1000") == (1001, 1.2 - 10 / 9)


def test_converters_pass_more_than_a_store_holds(scaled, in_units, unit):
    game = scaled("""
        resource.fuel = { start = "100U", rate = "300U", cap = "100U", clock = "night" }
        resource.heat = { cap = "10U" }
        resource.power = {}
        converter.burn = { inputs = { fuel = "125U" }, outputs = { heat = "100U" }, count = 2, clock = "night" }
        converter.turn = { inputs = { heat = 1 }, outputs = { power = 0.5 }, count = "400U", clock = "night" }
    """)
    game.away(100)
    assert in_units(game, "fuel", "heat", "power") == (100, 0, 10000)
    assert game.rate("power", net=True) / Big(unit) == pytest.approx(100)
    assert game.load(game.entry("converter", "turn")) == pytest.approx(0.5)


@pytest.mark.parametrize("count", ["1e10", "1e14", "1e20", "1e308", "1e400"])
@pytest.mark.parametrize(
    ("ore", "cap", "made"), [(5, "1e999", 100), ("1e500", 7, 7 + 30), (5, 7, 7 + 30)], ids=["input", "room", "both"]
)
def test_a_vast_converter_runs_on_the_little_that_it_is_allowed(game_of, count, ore, cap, made):
    game = game_of(f"""
        resource.ore = {{ rate = "{ore}", clock = "night" }}
        resource.bars = {{ cap = "{cap}" }}
        resource.tools = {{}}
        converter.mill = {{ inputs = {{ ore = 1 }}, outputs = {{ bars = 2 }}, count = "{count}", clock = "night" }}
        converter.smith = {{ inputs = {{ bars = 3 }}, outputs = {{ tools = 1 }}, clock = "night" }}
    """)
    game.play(10)
    assert values(game, "earned(bars)", "bars", "tools") == (made, made - 30, 10)
    assert ore != 5 or values(game, "ore") == (50 - made / 2,)


def test_random_weights_keep_their_shares(scaled, game_of):
    text = """
        resource.common = {}
        resource.rare = {}
        [action.roll]
        name = "Roll"
        auto = true
        cooldown = 1
        clock = "night"
        [[action.roll.rewards]]
        type = "random"
        table = [{ weight = "15U", rewards = [+1 common] }, { weight = "5U", rewards = [+1 rare] }]
    """
    games = scaled(text), game_of(text.replace("U", ""))
    for game in games:
        game.away(399)
    assert games[0].amount("rare") == games[1].amount("rare") == pytest.approx(100, abs=30)


def test_patches_and_settings(pack, content_of):
    base = pack("""
        resource.ice = { start = 3 }
        setting.size = { type = "number", default = "1e400", min = 1, max = "1e500" }
        resource.ore = { start = 1e300, cap = "size" }
        tech.lens = { cost = { ore = 1e300 } }
    """)
    patches = """
        patch.tech.lens = { set = { "cost.ore" = "$old * 1e50" }, multiply = { "cost.ore" = 1e50 } }
        patch.resource.ore = { multiply = { start = 1e100 }, add = { start = 1 } }
        patch.resource.ice = { multiply = { start = "1e400" } }
    """
    game = starcore.Game(content_of(base, pack(patches, id="mod", requires=["demo"])))
    assert values(game, "ore / 1e400", "cap(ore) / 1e400") == (1, 1)
    assert values(game, "ice / 1e400") == (3,)
    do(game, "research lens", "option size 3e450")
    assert refusal(game, "option size 1e501")
    game = reopened(game)
    assert (game.amount("ore"), game.cap("ore")) == (0, Big("3e450"))


def test_a_save_is_plain_json_and_gives_the_same_numbers_back(game_of):
    game = game_of('resource.ore = { start = "1.2345678901234567e400", rate = "1e399", clock = "always" }')
    game.play(1 / 3)
    assert '"1.2345678901234567e400"' in json.dumps(game.export(), allow_nan=False)
    assert reopened(game).amount("ore") == game.amount("ore")


@pytest.mark.parametrize(
    "line",
    [
        'start = "1e9000000000000001"',
        'start = "2 * 1.1e9000000000000000"',
        'cap = "1e99999999999999999999999"',
        'start = "1e-9000000000000001"',
        "start = 1e9000000000000001",
        "start = inf",
        "start = nan",
    ],
)
def test_a_literal_past_the_limit_is_a_located_error(make_pack, line):
    (error,) = starcore.load(make_pack(f'[resource.ore]\nname = "Ore"\n{line}'), only=True).errors
    assert "content.toml:3" in str(error)


@pytest.mark.parametrize(
    "text",
    [
        f'resource.ore = {{ start = "{TOP} * 10" }}',
        'resource.ore = { start = "10 ** 10 ** 20" }',
        f'resource.ore = {{ rate = "{TOP} / 3", clock = "always" }}',
        f'resource.ore = {{ rate = "{TOP} / 3 + time(night)", clock = "night" }}',
        f"""clock.smooth = {{ mode = "full", continuous = true }}
        resource.ore = {{ rate = "{TOP} / 900 * time(smooth)", clock = "smooth" }}""",
        """resource.ore = { start = 10 }
        [action.square]
        name = "Square"
        auto = true
        cooldown = 1
        clock = "night"
        rewards = [{ type = "resource", resource = "ore", amount = "ore * ore" }]""",
    ],
)
@pytest.mark.parametrize("verb", ["play", "away"])
def test_a_result_past_the_limit_stops_there_and_the_player_is_told_once(game_of, text, verb):
    game = game_of(text)
    getattr(game, verb)(100)
    assert game.amount("ore") == LIMIT
    (notice,) = notices(game)
    assert "9000000000000000" in notice
    game.away(100)
    assert game.amount("ore") == reopened(game).amount("ore") == LIMIT
    assert not notices(game)
