"""The pacing of Crumb & Comet, and that its choices are real."""

import pytest

import starcore

GAME = "crumb"
MINUTE, HOUR, DAY = 60, 3600, 86400


def buy(game, *orders):
    for order in orders:
        if game.button(f"research {order}").enabled:
            game.do(f"research {order}")


def visit(game):
    """Ten minutes of plain habits: move once that doubles the yeast, buy from the top down, and catch nothing."""

    def tagged(tag):
        return [it.id for it in game.content.entries("tech") if it.tagged([tag])]

    if game.holds("risen >= max(20, total_earned(yeast))"):
        game.do("prestige move")
    buy(game, *(it for it in tagged("recipe") if game.holds(f"price({it}, yeast) <= yeast / 3")))
    for _ in range(10):
        game.do("act bake 180")
        game.play(MINUTE)
        buy(game, "breakfast", "sourdough", *tagged("upgrade"), *(f"{it} max" for it in reversed(tagged("building"))))


def test_the_bot_finds_something_new_all_through_its_first_visits(bot):
    reached = bot(8 * HOUR + 10 * MINUTE).reached
    assert reached["tech.crumb.spoon"] < 10
    assert MINUTE < reached["tech.crumb.oven"] < 4 * MINUTE < reached["tech.crumb.bicycle"] < 10 * MINUTE
    assert reached["tech.crumb.barge"] >= 8 * HOUR and "tech.crumb.balloon" not in reached


def test_three_visits_a_day_feed_the_moon_within_a_week(content):
    game, firsts = starcore.Game(content, seed=1), {}
    while game.age < 7 * DAY and "breakfast" not in firsts:
        visit(game)
        firsts = {it: game.age / DAY for it in ("volcano", "comet", "breakfast") if game.holds(f"level({it})")} | firsts
        game.away(8 * HOUR - 10 * MINUTE)
    assert 1.5 < firsts["volcano"] < 3 < firsts["comet"] < 4.5 < firsts["breakfast"] < 6.5


@pytest.fixture
def bakery(content):
    def stocked():
        game = starcore.Game(content, seed=1)
        game.set_amount("loaves", 1e12)
        buy(game, "spoon 50", "apprentice 50", "oven 50", "bicycle 50", "mill 50", *["kneading"] * 4)
        return game

    return stocked


def stay_and_click(game):
    for _ in range(15 * MINUTE // 15):
        game.do("act bake 75")
        game.play(15)
        if game.holds("active(golden)"):
            game.do("answer golden")


@pytest.mark.parametrize(
    ("habit", "best"),
    [
        (stay_and_click, "baguette"),
        (lambda game: game.away(4 * HOUR), "brioche"),
        (lambda game: game.away(DAY), "sourdough"),
    ],
)
def test_each_house_loaf_is_the_best_for_some_habit(bakery, habit, best):
    def baked(loaf):
        game = bakery()
        game.do(f"research {loaf}")
        habit(game)
        return game.evaluate("earned(loaves)")

    assert max(("baguette", "brioche", "sourdough"), key=baked) == best


@pytest.mark.parametrize(("yeast", "pays"), [(12, False), (100, True)])
def test_a_recipe_pays_only_once_the_jar_can_spare_its_price(bakery, yeast, pays):
    game = bakery()
    game.add(game.entry("resource", "yeast"), yeast)
    before = game.evaluate("baking")
    game.do("research old_hands")
    assert (game.evaluate("baking") > before) == pays


def test_a_week_away_bakes_as_much_as_a_week_of_watching(mid_game):
    away, there = mid_game(), mid_game()
    away.away(7 * DAY)
    there.play(7 * DAY)
    assert away.evaluate("loaves") == pytest.approx(there.evaluate("loaves"))
