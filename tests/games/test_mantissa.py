"""The pacing of Mantissa, and that its choices are real."""

import pytest

import starcore

GAME = "mantissa"
MINUTE, HOUR, DAY = 60, 3600, 86400


def do(game, *commands):
    for command in commands:
        if game.button(command).enabled:
            game.do(command)


def test_the_bot_opens_every_order_and_shears_in_its_first_visit(bot):
    reached = bot(10 * MINUTE, until="shears >= 1").reached
    assert reached["tech.mantissa.line"] < MINUTE < reached["prestige.mantissa.fold"] < 4 * MINUTE
    assert 4 * MINUTE < reached["tech.mantissa.horizon"] < reached["prestige.mantissa.shear"] < 10 * MINUTE


def test_a_night_s_lemmas_lift_the_next_run_by_a_step_and_no_more(mid_game):
    game = mid_game()
    game.do("automate carrier off")
    game.away(8 * HOUR)
    do(game, "finish", "prestige carry", "research flat", "research depth max", "research magnitude max")
    record = game.evaluate("carries + 300")
    game.play(2 * MINUTE)
    assert 1.03 * record < game.evaluate("digits") < 1.5 * record


def test_a_week_away_holds_few_rounds_and_loses_nothing(mid_game):
    game, rounds = mid_game(), "uses(low) + uses(middle) + uses(high) + uses(top) + uses(clock)"
    game.do("automate carrier off")
    before = {it: game.evaluate(it) for it in (rounds, "digits", "lemmas", "rate(lemmas)")}
    game.away(7 * DAY)
    assert 0 < game.evaluate(rounds) - before[rounds] <= 5 * 37
    assert game.evaluate("digits") > before["digits"] + 40
    assert game.evaluate("lemmas") == pytest.approx(before["lemmas"] + 7 * DAY * before["rate(lemmas)"])


@pytest.mark.parametrize(("constraint", "better"), [("no_clock", "flat"), ("no_tens", "curved")])
def test_neither_postulate_of_power_is_always_the_better(mid_game, constraint, better):
    def reach(postulate):
        game = mid_game()
        game.set_amount("carries", 2000)
        do(game, "leave")
        game.do(f"enter {constraint}")
        game.do(f"research {postulate}")
        game.play(30)
        return game.evaluate("quanta")

    assert max(("flat", "curved"), key=reach) == better


@pytest.mark.parametrize(("days", "pays"), [(0.1, False), (1, True)])
def test_induction_pays_only_over_time(content, days, pays):
    def magnitude(levels):
        game = starcore.Game(content, seed=1)
        game.set_amount("carries", 100)
        game.set_amount("lemmas", 10_000)
        do(game, *["research induction"] * levels)
        game.away(days * DAY)
        game.do("research magnitude max")
        return game.evaluate("level(magnitude)")

    assert (magnitude(3) > magnitude(0)) == pays
