"""The pacing of Fernwick, and that its choices are real."""

import pytest

import starcore

GAME = "fernwick"
MINUTE, HOUR, DAY = 60, 3600, 86400


def test_the_bot_clears_the_path_in_its_first_visit_and_raises_the_tower_in_days(bot):
    reached = bot(4 * DAY, until="level(tower)").reached
    assert MINUTE < reached["tech.fernwick.path"] < 8 * MINUTE
    assert 8 * HOUR <= reached["tech.fernwick.bridge"] < 1.5 * DAY < reached["tech.fernwick.tower"] < 3.5 * DAY
    firsts = {at // DAY for id, at in reached.items() if id.startswith("project.")}
    assert firsts >= {0, 1, 2}


@pytest.fixture
def two_hours(content):
    """A master forester's time at one tree, with or without a charm."""

    def fell(tree, charm=None):
        game = starcore.Game(content, seed=1)
        for item in ("coins", "hazel", "amber", "feather"):
            game.set_amount(item, 1e6)
        game.set_amount("forestry_xp", 1e7)
        game.do(f"research {charm}_charm" if charm else "research forestry_tools_1")
        game.do(f"start get_{tree}")
        game.away(2 * HOUR)
        game.do(f"act sell_{tree} max")
        return game

    return fell


@pytest.mark.parametrize(("teaches", "pays"), [("pine", "willow"), ("beech", "larch"), ("glowbark", "oak")])
def test_of_each_pair_of_trees_one_teaches_and_one_pays(two_hours, teaches, pays):
    first, second = two_hours(teaches), two_hours(pays)
    assert first.earned("forestry_xp") > 1.05 * second.earned("forestry_xp")
    assert second.earned("coins") > 1.5 * first.earned("coins")


def test_no_charm_is_beaten_at_everything_by_another(two_hours):
    games = {it: two_hours("pine", it) for it in ("hare", "owl", "squirrel", "jay")}
    gains = {name: [game.earned(it) for it in ("forestry_xp", "pine", "amber")] for name, game in games.items()}
    assert [max(gains, key=lambda it: gains[it][n]) for n in range(3)] == ["owl", "squirrel", "jay"]
    for rival in ("owl", "squirrel", "jay"):
        assert any(ours > 1.1 * theirs for ours, theirs in zip(gains["hare"][:2], gains[rival], strict=False))


def test_two_days_away_bring_as_much_as_two_days_of_watching(mid_game):
    away, there = mid_game(), mid_game()
    away.away(2 * DAY)
    there.play(2 * DAY)
    assert away.amount("beech") == there.amount("beech") > mid_game().amount("beech") + 100_000
