"""The pacing of Updraft, and that its choices are real."""

import pytest

import starcore

GAME = "updraft"
MINUTE, HOUR, DAY = 60, 3600, 86400
NIGHT = 8 * HOUR - 10 * MINUTE
WEATHERS = ("drought", "doldrums", "overcast", "cold_snap")


def attempt(game, *commands):
    """Gives the first that would be accepted, and tells whether there was one."""
    command = next((it for it in commands if game.button(it).enabled), None)
    if command:
        game.do(command)
    return bool(command)


def shop(game, *layers):
    for tech in reversed(game.content.entries("tech")):
        if tech.tagged(layers) and game.can_pay(tech.cost):
            attempt(game, f"research {tech.id} max")


def tend_the_lower_rows(game, first="blow"):
    """Five seconds of play. It saves up for a reset that is less than a minute off."""
    game.play(5)
    aim = next((it for it in (first, "shower", "blow") if not game.holds(f"resets({it})")), None)
    if aim:
        attempt(game, f"prestige {aim}")
    elif game.holds("earned(rain) < 7 and unlocked(shower)"):
        game.do("prestige shower")
    elif game.holds("wind_gain * (clouds / wind_need) ** 0.4 >= 2 * wind"):
        attempt(game, "prestige blow")
    if not (aim == "shower" and game.holds("evaporation * 1m >= rain_need")):
        attempt(game, "prestige condense")
    if not (aim == "blow" and game.holds("cloud_flow * 1m >= wind_need")):
        shop(game, "cloud")
    shop(game, "rain", "wind")


def tend_the_upper_rows(game):
    """Take whatever is ready, keep the colours even, and try the challenge with the fewest wins."""
    attempt(game, "finish")
    if game.holds("(wind / 1e8) ** 0.25 * snow_gain >= 2 * snow"):
        attempt(game, "prestige kindle", "prestige freeze")
    if attempt(game, "prestige kindle", "prestige shine") or attempt(game, "prestige brew"):
        attempt(game, *(f"enter {it}" for it in WEATHERS if game.holds(f"level({it}) == 0")))
    attempt(game, "research " + min(("red", "green", "blue"), key=lambda it: game.evaluate(f"level({it})")))
    if game.holds("ice < 5e5 * 10 ** auroras"):
        shop(game, "snow")


def test_the_bot_climbs_a_row_at_a_time(bot):
    reached = bot(8 * HOUR + 10 * MINUTE).reached
    assert reached["tech.updraft.sunshine"] < 10
    assert 4 * MINUTE < min(reached["prestige.updraft.blow"], reached["prestige.updraft.shower"]) < 10 * MINUTE
    assert reached["achievement.updraft.water_wheel"] > 8 * HOUR
    assert "achievement.updraft.trade_winds" not in reached


def test_three_visits_a_day_light_the_sky_within_a_week(content):
    game, auroras = starcore.Game(content, seed=1), {}
    while game.age < 8 * DAY and 3 not in auroras:
        if game.holds("achieved(trade_winds) and achieved(drizzle)"):
            for _ in range(5):
                tend_the_upper_rows(game)
                shop(game, "cloud", "rain", "wind")
                game.play(2 * MINUTE)
        else:
            for _ in range(120):
                tend_the_lower_rows(game)
        auroras.setdefault(game.evaluate("auroras"), game.age / DAY)
        game.away(NIGHT)
    assert 2.5 < auroras[1] < auroras[2] < auroras[3] < 7


def test_rain_first_suits_one_who_stays_and_wind_first_one_who_leaves(content):
    def open_with(first):
        game = starcore.Game(content, seed=1)
        while not game.holds(f"resets({first})"):
            tend_the_lower_rows(game, first)
        return game

    def stay(first):
        game = open_with(first)
        while not game.holds("resets(shower) and resets(blow)"):
            tend_the_lower_rows(game, first)
        return game.age

    def leave(first):
        game = open_with(first)
        game.away(NIGHT)
        for _ in range(24):
            tend_the_lower_rows(game, first)
        return game.evaluate("wind")

    assert stay("shower") < stay("blow")
    assert leave("blow") > leave("shower")


def after_a_night(game, *commands):
    for command in commands:
        game.do(command)
    game.away(NIGHT)
    return {it: game.evaluate(it) for it in ("vapour", "wind", "ice")}


def test_each_heading_is_much_the_better_for_something(mid_game):
    to_sea, inland = (after_a_night(mid_game(), f"option heading {it}") for it in (1, 2))
    assert to_sea["vapour"] > 1.5 * inland["vapour"] and inland["wind"] > 1.5 * to_sea["wind"]


def test_each_colour_is_the_best_for_something(mid_game):
    def all_in(colour):
        game = mid_game()
        for it in ("red", "green", "blue"):
            attempt(game, f"sell {it} max")
        return after_a_night(game, f"research {colour} max")

    nights = {it: all_in(it) for it in ("red", "green", "blue")}
    assert [max(nights, key=lambda it: nights[it][aim]) for aim in ("vapour", "wind", "ice")] == list(nights)


def test_a_week_away_brings_as_much_as_a_week_of_watching(mid_game):
    away, there = mid_game(), mid_game()
    away.away(7 * DAY)
    there.play(7 * DAY)
    assert away.evaluate("earned(rain)") > mid_game().evaluate("earned(rain)")
    assert away.evaluate("vapour") == pytest.approx(there.evaluate("vapour"))
