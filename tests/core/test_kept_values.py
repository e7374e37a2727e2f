"""A value that has been read many times is the one that a game just opened would work out."""

import random
from contextlib import suppress

import pytest

import starcore
from core.brief_packs import do, notices, reopened

PACK = """
resource.ore = { start = 500, rate = "pace", cap = "room", clock = "night" }
resource.gems = { modifiers = [{ stat = "pace", add = "gems / 4" }], reset_by = ["anew"] }
stat.pace = { base = "1 + busy(yard) + completed(dig)" }
stat.room = { base = "1000 + 100 * level(drill) + total_earned(gems, yard)" }
stat.hands = { base = "2 + level(drill)" }
stat.worth = { base = "cap(ore) + rate(ore) + idle(hands) + price(drill, ore) + resets(anew)" }
tech.drill = { max_level = 9, cost = { ore = "10 * (1 + level(self))" }, reset_by = ["anew"], modifiers = [
  { stat = "pace", multiply = "1.5 ** level(self)" }] }
job.miner = { pool = "hands", modifiers = [{ stat = "pace", add = "workers(self)", when = "gems < 6" }] }
buff.rush = { duration = 20, clock = "open", modifiers = [{ stat = "pace", multiply = 3 }] }
tide.flood = { every = 30, duration = 10, clock = "open", modifiers = [{ stat = "room", multiply = 2 }] }
action.cheer = { rewards = [{ type = "buff", buff = "rush" }] }
queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
project.dig = { queue = "yard", duration = 7, rewards = [+1 gems] }
prestige.anew = { unlock = "pace > 2 or gems > 3" }
"""
STATS = ("pace", "room", "hands", "worth")
COMMANDS = ("research drill", "assign miner 0", "assign miner max", "act cheer", "start dig", "repeat dig on")
COMMANDS += ("cancel dig", "prestige anew")


def stats(game):
    return [*map(game.evaluate, STATS), game.need(game.entry("prestige", "anew").unlock)]


def act(game, chance):
    with suppress(starcore.Refused):
        game.do(chance.choice(COMMANDS))


@pytest.mark.parametrize("seed", range(4))
def test_through_commands_time_and_games_that_are_only_supposed(game_of, seed):
    game, chance, seen = game_of(PACK), random.Random(seed), set()
    for _ in range(60):
        match chance.randrange(5):
            case 0:
                game.play(chance.choice((1, 7, 25)))
            case 1:
                game.away(100)
            case 2:
                with game.supposing():
                    for _ in range(2):
                        act(game, chance)
                        stats(game)
            case _:
                act(game, chance)
        game.absence_rule(game.entry("clock", "night"))
        assert stats(game) == stats(reopened(game))
        seen.add(tuple(stats(game)[:-1]))
    assert len(seen) > 20


def test_a_buff_on_a_paused_clock_does_not_count_toward_an_absence_that_is_only_foreseen(game_of):
    game = game_of("""
        clock.slow = { mode = "capped", cap = "8h", efficiency = "share" }
        stat.share = { base = 0.25 }
        buff.rush = { duration = 20, clock = "open", modifiers = [{ stat = "share", multiply = 2 }] }
        action.cheer = { rewards = [{ type = "buff", buff = "rush" }] }
    """)
    game.do("act cheer")
    for _ in range(5):
        assert (game.evaluate("share"), game.absence_rule(game.entry("clock", "slow"))[0]) == (0.5, 0.25)


def test_an_undefined_price_stays_one_however_often_it_is_read(game_of):
    game = game_of("""
        resource.ore = { start = 5 }
        stat.price_of_it = { base = "1 / level(lens)" }
        tech.lens = { cost = {} }
        tech.drill = { cost = { ore = "price_of_it * 2" } }
    """)
    for _ in range(5):
        game.play(1)
        assert game.button("research drill").refusal
    assert len(notices(game)) == 1
    do(game, "research lens", "research drill")
    assert game.amount("ore") == 3
