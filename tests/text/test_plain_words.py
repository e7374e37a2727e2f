import pytest

from starcore import Voice

WORLD = """
[clock.day]
mode = "capped"
cap = "8h"
[stat.ore_mult]
base = 1
[resource.ore]
name = "Ore"
rate = "ore_mult"
clock = "day"
[resource.bars]
name = "Bars"
[queue.forge]
name = "Forge"
clock = "day"
slots = 1
claim = "auto"
repeat = true
[project.smelt]
name = "Smelt"
queue = "forge"
duration = "10s"
cost = { ore = 20 }
rewards = [{ type = "resource", resource = "bars", amount = 4 }]
[tech.pick]
name = "Pick"
cost = { ore = 1 }
modifiers = [{ stat = "ore_mult", multiply = 2 }]
[action.find]
name = "Find"
rewards = [{ type = "resource", resource = "bars", amount = 3 }]
"""
FINDER = '[automation.finder]\nname = "Finder"\ndo = ["act find"]\nevery = "2s"\nclock = "day"\n'


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("total_claims(forge) >= 5", "5 completed in Forge"),
        ("30 <= ore", "30 Ore"),
        ("not ore < 30", "30 Ore"),
        ("not ore", "no Ore"),
        ("uses(find) >= 1", "Find done once"),
        ("ore + bars > 7", "Ore and Bars together above 7"),
        ("sqrt(ore) * bars >= 9", "progress in Ore, Bars"),
        ("ore_mult >= 2", "more progress"),
        ("1 if bars >= 2 else 0", "2 Bars"),
        ("level(pick)", "Pick"),
    ],
)
def test_a_condition_is_put_in_words(new_game, condition, words):
    game = new_game(WORLD)
    assert Voice(game).say(game.need(condition).text) == words


@pytest.mark.parametrize(
    ("condition", "share"), [("ore >= 40 and not level(pick)", 0.25), ("ore >= 40 and ore >= 10", 0.625)]
)
def test_progress_counts_amounts_and_no_yes_or_no_that_holds(new_game, condition, share):
    game = new_game(WORLD)
    game.set_amount("ore", 10)
    assert game.need(condition).progress == share


def test_a_denial_that_holds_is_left_out_of_what_is_still_needed(new_game):
    game = new_game(WORLD)
    assert game.need("ore >= 40 and not level(pick)").text == game.need("ore >= 40 and not ore >= 50").text
    assert Voice(game).say(game.need("ore >= 40 and not level(pick)").text) == "40 Ore"


def test_a_stat_with_no_name_goes_by_what_it_serves(new_game):
    game = new_game(WORLD)
    assert [Voice(game).say(it) for it in game.effects(game.entry("tech", "pick"))] == ["Ore output ×2"]


@pytest.mark.parametrize(("ore", "bars_a_second"), [(1e6, 0.4), (20, 0.2)])
def test_a_rate_counts_a_repeat_as_far_as_its_supply_goes(new_game, ore, bars_a_second):
    game = new_game(WORLD)
    game.set_amount("ore", ore)
    game.do("start smelt")
    game.do("repeat smelt on")
    rates = [game.rate(it, rounds=True) for it in ("ore", "bars")]
    before = [game.amount(it) for it in ("ore", "bars")]
    game.play(10_000)
    assert rates[1] == pytest.approx(bars_a_second)
    assert [(game.amount(it) - was) / 10_000 for it, was in zip(("ore", "bars"), before, strict=True)] == pytest.approx(
        rates, abs=0.01
    )


def test_a_countdown_counts_an_automation(new_game):
    game = new_game(WORLD + FINDER)
    cost = {game.entry("resource", "bars"): game.amount("bars") + 30}
    assert game.prices(cost)[0].wait == 20
    game.do("automate finder off")
    assert "waiting will not help" in Voice(game).say(game.prices(cost)[0].obstacle)


def test_waiting_may_help_when_an_automation_has_no_steady_pace(new_game):
    game = new_game(WORLD + FINDER + 'when = "ore >= 50"')
    assert "now and then" in Voice(game).say(game.prices({game.entry("resource", "bars"): 30})[0].obstacle)
