import pytest

from core.brief_packs import do, notices, reopened, say, values

MINE = 'resource.ore = { rate = 1, clock = "night" }\n'
CHAIN = MINE + 'resource.bars = { rate = "ore", clock = "night" }\n'


def test_each_clock_follows_its_own_rule_while_away(game_of):
    game = game_of("""
        clock.half = { mode = "capped", cap = "1h", efficiency = 0.5 }
        clock.quarter = { mode = "full", efficiency = 0.25 }
    """)
    summary = game.away(36000)
    assert values(game, *(f"time({it})" for it in ("open", "night", "always", "half", "quarter"))) == (
        (0, 28800, 36000, 1800, 9000)
    )
    spans = {it.id: (it.applied, it.efficiency, it.cap_reached) for it in summary.clocks}
    assert (spans["demo.half"], spans["demo.quarter"]) == ((3600, 0.5, True), (36000, 0.25, False))


@pytest.mark.parametrize(("gap", "played"), [(60, 60), (60.000001, 0)])
def test_only_a_gap_over_a_minute_is_an_absence(game_of, gap, played):
    game = game_of()
    assert (game.away(gap) is None) == bool(played)
    assert game.evaluate("time(open)") == played


def test_cap_and_efficiency_are_read_as_the_absence_begins_and_held_to_their_limits(game_of):
    game = game_of(
        MINE
        + 'clock.a = { mode = "capped", cap = "100 + ore", efficiency = "0.5 + ore" }\n'
        + 'clock.b = { mode = "capped", cap = "30d + ore", efficiency = "3 + ore" }\n'
    )
    game.away(1e7)
    assert values(game, "time(a)", "time(b)") == (50, 7 * 86400)


def test_a_clock_shows_the_rule_that_an_absence_would_use(game_of):
    game = game_of("""
        stat.pace = { base = 0.25 }
        clock.slow = { mode = "full", efficiency = "pace" }
        tide.rush = { every = 100, duration = 50, clock = "open", modifiers = [{ stat = "pace", multiply = 2 }] }
    """)
    assert (game.evaluate("pace"), game.view(game.entry("clock", "slow")).efficiency) == (0.5, 0.25)
    game.away(400)
    assert game.evaluate("time(slow)") == 100


def test_a_slowed_clock_keeps_its_remainder_across_a_load(game_of):
    game = game_of('clock.third = { mode = "full", efficiency = "1 / 3" }')
    for _ in range(3):
        game = reopened(game)
        game.away(100)
    assert game.evaluate("time(third)") == 100


def test_a_crossing_rounds_up_to_the_next_microsecond(game_of):
    game = game_of("""
        resource.ore = { rate = 3, clock = "night" }
        action.buy = { cost = { ore = 1 }, rewards = [+0 ore], auto = true, cooldown = 9, clock = "night" }
    """)
    game.play(0.333333)
    assert game.evaluate("uses(buy)") == 0
    game.play(0.000001)
    assert game.evaluate("uses(buy)") == 1


def test_a_drain_stops_at_zero_and_owes_nothing(game_of):
    game = game_of('resource.oil = { start = 5, rate = -1, clock = "always" }')
    game.away(100)
    game.add("oil", 3)
    game.play(1)
    assert values(game, "oil", "earned(oil)") == (2, 3)


def test_the_grid_sees_a_command_on_the_second_and_holds_through_one_after_it(game_of):
    game = game_of(CHAIN + "action.dig = { rewards = [+100 ore] }")
    game.play(1)
    game.do("act dig")
    game.play(0.5)
    game.do("act dig")
    game = reopened(game)
    assert game.evaluate("rate(bars)") == 101
    game.play(1.5)
    assert game.amount("bars") == 101 + 202


def test_a_rate_is_on_the_grid_however_indirectly_it_reads_a_flow(game_of):
    game = game_of(
        MINE
        + """
        stat.output = {}
        drone.helper = { output = 2, feeds = "output", unlock = "ore >= 2.5" }
        resource.bars = { rate = "output", clock = "night" }
        """
    )
    game.play(10)
    assert game.amount("bars") == 14


def test_a_long_chain_comes_out_as_the_sum_says(game_of):
    game = game_of(CHAIN + 'achievement.half = { unlock = "bars >= 1e6" }')
    game.away(86400)
    assert values(game, "bars", "achieved(half)") == (28800 * 28799 / 2, 1)


def test_an_undefined_rate_is_zero_and_is_reported_once(game_of):
    game = game_of(MINE + 'resource.odd = { rate = "1 / (ore - 50) ** 2", clock = "night" }')
    game.play(100)
    assert game.amount("odd") == pytest.approx(sum(1 / (it - 50) ** 2 for it in range(100) if it != 50))
    assert ["content.toml" in it for it in notices(game)] == [True]


def test_the_order_at_one_instant(game_of):
    game = game_of("""
        stat.pay = { base = 1 }
        resource.ore = {}
        resource.seen = {}
        resource.bars = {}
        tide.boom = { every = 99, duration = 5, clock = "open", modifiers = [{ stat = "pay", multiply = 100 }] }
        queue.b = { slots = 2, clock = "open", claim = "auto" }
        queue.a = { slots = 1, clock = "open", claim = "auto" }
        project.z = { queue = "a", duration = 5, rewards = [{ type = "resource", resource = "ore", amount = "pay" }] }
        project.y = { queue = "b", duration = 5, rewards = [{ type = "resource", resource = "ore", amount = "ore" }] }
        project.x = { queue = "b", duration = 5, rewards = [+3 ore] }
        action.take = { cost = { ore = 4 }, rewards = [+1 seen], auto = true, cooldown = 9, clock = "open" }
        converter.smelt = { inputs = { ore = 5 }, outputs = { bars = 5 }, clock = "open" }
    """)
    do(game, "start x 2", "start y 1", "start z")
    game.play(5)
    assert values(game, "earned(ore)", "seen", "bars", "ore") == (5, 1, 1, 0)


def test_a_passing_peak_earns_its_achievement_in_one_long_step(game_of):
    game = game_of("""
        resource.fuel = { start = 10, rate = -1, clock = "night" }
        resource.heat = { rate = "fuel - 3", clock = "night" }
        achievement.hot = { unlock = "heat >= 28" }
        achievement.hotter = { unlock = "heat >= 28.1" }
    """)
    game.play(1000)
    assert values(game, "heat", "achieved(hot)", "achieved(hotter)") == (0, 1, 0)


def test_the_summary_covers_this_absence_alone_and_matches_the_balance(game_of):
    game = game_of('resource.ore = { rate = 2, cap = 500, clock = "night" }')
    (first,) = game.away(1000).gains
    assert (first.amount, first.rate, first.turned_away) == (500, 2, 1500)
    game.play(30)
    game.set_amount("ore", 10)
    (second,) = game.away(100).gains
    assert (second.amount, second.turned_away, game.amount("ore")) == (200, 0, 210)


def test_the_summary_tells_what_was_made_apart_from_what_repeats_and_upkeep_took(game_of):
    game = game_of("""
        resource.ore = { start = 10, rate = "3 - rate(burnt)", drain = "burnt", clock = "night" }
        resource.burnt = { rate = 1, clock = "night", visible = false }
        resource.dust = { start = 0.1, rate = 0.7, clock = "night" }
        queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = "always" }
        project.smelt = { queue = "yard", duration = 5, cost = { ore = 10 }, rewards = [] }
    """)
    game.do("start smelt")
    for _ in range(2):
        gains = {it.id: it for it in game.away(1000).gains}
        ore = gains["demo.ore"]
        assert (ore.amount, ore.spent, ore.rate, gains["demo.dust"].spent) == (0, 3000, 3, 0)


def test_the_summary_says_what_waits_and_the_last_twenty_are_kept(game_of):
    game = game_of(
        MINE
        + 'queue.yard = { slots = 1, clock = "always" }\n'
        + 'project.dig = { queue = "yard", duration = 90, rewards = [+1 ore] }'
    )
    game.do("start dig")
    heard = []
    game.listen(heard.append)
    assert [(say(game, it.text), it.command) for it in game.away(100).waiting] == [("dig", "claim demo.dig")]
    assert not heard
    for seconds in range(101, 125):
        game.away(seconds)
    assert [it.away for it in reopened(game).journal] == list(range(124, 104, -1))
