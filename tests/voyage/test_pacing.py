"""The pace that the voyage promises, on one seed. `bench_voyage.py` has three, and the slower measures."""

import pytest

import starcore
from voyage.loadouts import answers, leads
from voyage.passage import END, NIGHT, attempt, closed_against_open, sail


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
    assert not [it for it in month.report.never if it.startswith(kinds)]
    assert END in month.report.reached


@pytest.mark.parametrize("day", [3, 7, 20])
def test_closing_the_game_is_no_mistake(voyage, month, day):
    assert closed_against_open(voyage, month.on_day(day)) >= 0.6


def test_three_loadouts_each_beat_the_other_two_somewhere(voyage, month):
    assert min(leads(voyage, month.last).values()) >= 1.25


def test_each_trial_wants_another_loadout_than_the_usual_one(voyage, month):
    found = list(answers(voyage, {key: saved for key, saved in month.tiers.items() if key[1] == 1}))
    assert len({it.relics for it in found}) == 12
    assert not [it for it in found if it.lead < 1.25]


def test_no_trial_leaves_a_run_with_no_way_on(voyage, month):
    game = starcore.Game(voyage, month.last)
    attempt(game, "leave", "automate night_bell off", "option reading_share 100")
    for trial in voyage.entries("challenge"):
        with game.supposing():
            game.update(trial, level=0)
            game.do(f"enter {trial.id}")
            for relic in voyage.entries("job"):
                game.do(f"assign {relic.id} 0")
            game.do("assign tram_rail 1")
            game.do("leave")
            assert game.holds("sockets >= 3 and idle_slots >= 3 and expedition_slots >= 1 and rate(notes) > 0")
            attempt(game, *(f"cancel {it.id}" for it in voyage.entries("project")))
            game.do("start idle_anchor")
            game.away(NIGHT)
            game.do("claim idle_anchor")
            game.do("prestige ascension")


def test_no_relic_or_automation_stops_insights_or_contact(voyage, month):
    """At Ember, whose store is smallest, with all output given to the lamp and all else that can spend switched on."""
    game = starcore.Game(voyage, month.on_day(15))
    attempt(game, "leave", "option reading_share 100", *(f"assign {it.id} 0" for it in voyage.entries("job")))
    attempt(game, *(f"cancel {it.id}" for it in voyage.entries("project")))
    for relic in voyage.entries("job"):
        with game.supposing():
            game.update(relic, workers=1.0)
            assert game.holds("legs == 2 and rate(notes) > 0 and rate(crystals) >= 0 and cap(crystals) >= 1000")
            assert game.button("start idle_anchor").enabled


def test_with_its_switches_off_nothing_is_spent_while_away(voyage, month):
    game = starcore.Game(voyage, month.leavings[-4])
    switches = [it for it in voyage.entries("automation") if game.shows(it)]
    assert len(switches) == 6
    attempt(game, *(f"automate {it.id} off" for it in switches))
    game.play(1)
    gains = game.away(3 * NIGHT).gains
    assert gains and not [it.id for it in gains if it.spent]


def test_no_automation_resets_or_claims_a_project_unasked(voyage, month):
    game = starcore.Game(voyage, month.leavings[-4])
    game.update(game.entry("automation", "night_bell"), on=None)
    kept = ["ascensions", "legs", "on_trial", "total_claims(idle)", "total_earned(echoes) - echoes"]
    before = list(map(game.evaluate, kept))
    game.away(9 * NIGHT)
    assert list(map(game.evaluate, kept)) == before


@pytest.mark.parametrize("day", [5, 12, 24])
def test_switching_it_off_and_on_loses_nothing(voyage, base_alone, month, day):
    saved = month.on_day(day)
    without = starcore.Game(base_alone, saved)
    after, before = starcore.Game(voyage, without.export()), starcore.Game(voyage, saved)
    for kind in ("tech", "job", "challenge", "fragment", "automation", "project", "achievement"):
        assert [after.record(it) for it in voyage.entries(kind)] == [before.record(it) for it in voyage.entries(kind)]
    assert all(after.amount(it) >= before.amount(it) for it in voyage.entries("resource"))


def test_an_ascension_while_it_is_off_takes_nothing_that_lasts(voyage, base_alone, month):
    saved = month.on_day(20)
    without = starcore.Game(base_alone, saved)
    without.away(NIGHT)
    without.set_amount("contact", 100)
    without.do("prestige ascension")
    after, before = starcore.Game(voyage, without.export()), starcore.Game(voyage, saved)
    after.play(1)
    for it in ("legs", "bearings", "canvas", "levels(fleet)", "levels(echo_shop)", "tiers_here", "green_porch_depth"):
        assert after.evaluate(it) >= before.evaluate(it)
    assert after.evaluate("echoes_heard") > before.evaluate("echoes_heard") and not after.holds("on_trial")
