"""The pace that the voyage promises, on one seed. `bench_voyage.py` has three, and the slower measures."""

import pytest

import starcore
from voyage.passage import END, NIGHT, closed_against_open, leads, sail


@pytest.fixture(scope="module")
def month(voyage):
    return sail(voyage, 35, seed=1)


def test_the_end_comes_between_days_25_and_35(month):
    assert 25 <= month.end <= 35
    assert not month.report.notices


def test_most_days_bring_something_new(month):
    assert month.days_with_a_first >= 24


def test_a_visit_is_short_from_day_7(month):
    assert month.commands_a_visit <= 15


def test_the_goal_line_never_runs_out(month):
    assert len(month.leavings) >= 75 and not month.without_a_goal


def test_every_upgrade_site_trial_and_fragment_is_reached(month):
    kinds = ("tech.voyage.", "project.voyage.", "challenge.", "event.", "prestige.", "fragment.voyage.")
    # The bot cannot tell what a project's boost is worth.
    assert {it for it in month.report.never if it.startswith(kinds)} <= {"project.voyage.refit"}
    assert END in month.report.reached


@pytest.mark.parametrize("day", [3, 7, 20])
def test_closing_the_game_is_no_mistake(voyage, month, day):
    assert closed_against_open(voyage, month.on_day(day)) >= 0.6


def test_three_loadouts_each_beat_the_other_two_somewhere(voyage, month):
    assert min(leads(voyage, month.last).values()) >= 1.25


def test_no_automation_resets_or_claims_a_project_unasked(voyage, month):
    game = starcore.Game(voyage, month.leavings[-4])
    game.update(game.entry("automation", "night_bell"), on=None)
    kept = ["ascensions", "legs", "on_trial", "total_claims(idle)", "total_earned(echoes) - echoes"]
    before = list(map(game.evaluate, kept))
    game.away(9 * NIGHT)
    assert list(map(game.evaluate, kept)) == before


@pytest.mark.parametrize("day", [5, 12, 24])
def test_switching_it_off_and_on_loses_nothing(voyage, month, day):
    saved = month.on_day(day)
    without = starcore.Game(starcore.load("base", only=True).content, saved)
    after, before = starcore.Game(voyage, without.export()), starcore.Game(voyage, saved)
    for kind in ("tech", "job", "challenge", "fragment", "automation", "project", "achievement"):
        assert [after.record(it) for it in voyage.entries(kind)] == [before.record(it) for it in voyage.entries(kind)]
    assert all(after.amount(it) >= before.amount(it) for it in voyage.entries("resource"))
