"""The pace that the base game promises, as the bot finds it."""

import pytest

import starcore
from starcore.tools.simulate import PLAYERS, simulate

MINUTE, HOUR, DAY = 60, 3600, 86400
ASCENSION = "prestige.base.ascension"


@pytest.fixture(scope="module")
def base():
    return starcore.load("base", only=True).content


@pytest.fixture(scope="module", params=[1, 2, 3])
def seed(request):
    return request.param


@pytest.fixture(scope="module")
def active(base, seed):
    """The report of five ascensions, and the game as they left it."""
    games = []

    def until_the_fifth(game):
        games[:] = [game]
        return game.amount("ascensions") >= 5

    return simulate(base, PLAYERS["active"], DAY, seed=seed, after_turn=until_the_fifth), games[0]


def test_the_first_project_is_sent_and_claimed_within_five_minutes(active):
    report, _ = active
    assert report.reached["project.base.idle_scan"] < report.reached["goal.base.claim_project"] <= 5 * MINUTE


def test_an_active_player_first_ascends_after_two_to_four_hours(active):
    report, _ = active
    assert 2 * HOUR <= report.reached[ASCENSION] <= 4 * HOUR


def test_three_visits_a_day_first_ascend_after_one_to_three_days(base, seed):
    report = simulate(base, PLAYERS["visits"], 3 * DAY, seed=seed)
    assert DAY <= report.reached[ASCENSION] <= 3 * DAY


def test_an_active_player_never_waits_over_ten_minutes(active):
    report, _ = active
    assert report.longest_wait.seconds <= 10 * MINUTE


def test_every_entry_is_reached_by_the_fifth_ascension(active):
    report, _ = active
    assert len(report.prestiges) == 5
    # The bot does not time a called tide, so it has that secret only by luck.
    assert set(report.never) <= {"achievement.base.perfect_storm"}


def test_every_layer_of_every_fragment_can_be_read_by_then(active):
    _, game = active
    for fragment in game.content.entries("fragment"):
        assert all(game.holds(layer.get("unlock")) for layer in fragment["layers"]), fragment


def test_later_runs_are_quicker_than_the_first(active):
    report, _ = active
    first, *_, fourth, fifth = (at for _, at in report.prestiges)
    assert fifth - fourth < first / 2


@pytest.fixture(scope="module")
def first_visit(base):
    games = []
    report = simulate(base, PLAYERS["visits"], 10 * MINUTE, after_turn=games.append)
    return report, games[-1]


def test_the_first_night_keeps_or_uses_most_of_its_output(base, first_visit):
    game = starcore.Game(base, first_visit[1].export())
    made = game.evaluate("crystals_per_sec * offline_efficiency * 8h")
    before = game.earned("crystals")
    game.away(8 * HOUR)
    assert game.earned("crystals") - before > 0.8 * made


def test_the_first_visit_opens_only_a_few_tabs(base, first_visit):
    assert sum(first_visit[1].holds(f"opened({it.id})") for it in base.entries("tab")) <= 5
