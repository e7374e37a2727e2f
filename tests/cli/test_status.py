import json

import pytest

from core.brief_packs import CLOCKS, toml
from starcore.cli import visit

MINE = """
stat.pace = { base = 2 }
resource.ore = { rate = "pace", cap = 10000, clock = "night" }
resource.taps = {}
setting.tilt = { type = "number", default = 0 }
action.tap = { rewards = [+1 taps] }
tech.pick = { cost = { ore = 100 }, modifiers = [{ stat = "pace", add = 1 }] }
queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
project.dig = { queue = "yard", duration = 10, rewards = [+1 taps] }
"""


@pytest.fixture
def run(cli, make_pack):
    pack = make_pack(toml(CLOCKS + MINE))
    return lambda at, *words: cli(*words, "--now", f"2030-01-01T{at}", "--pack", pack, "--only")


@pytest.fixture
def status(run):
    return lambda at, *words: json.loads(run(at, "status", "--json", *words).stdout)


def test_status_starts_a_game_and_then_credits_each_absence_once(status):
    assert status("00:00")["summary"] is None
    report = status("00:10")
    assert (report["resources"]["demo.ore"], report["stats"], report["notices"]) == (1200, {"demo.pace": 2}, [])
    assert report["summary"]["gains"][0]["amount"] == 1200
    again = status("02:10+02:00")
    assert (again["resources"], again["summary"]) == (report["resources"], None)


def test_status_names_its_slot(run, status):
    assert run("00:00", "status", "--slot", 3).stdout.startswith("Slot 3\n")
    assert (status("00:00")["slot"], status("00:00", "--slot", 3)["slot"]) == (1, 3)


def test_slots_are_apart(status):
    status("00:00")
    assert status("09:00")["summary"]["gains"][0]["turned_away"] == 2 * 28800 - 10000
    status("09:00", "--slot", 3)
    assert status("09:10", "--slot", 3)["summary"]["gains"][0]["turned_away"] == 0


def test_the_summary_is_told_in_words(run):
    run("00:00", "status")
    output = run("09:00", "status").stdout
    assert all(it in output for it in ("You were away for 9", "+10,000", "starcore do research demo.pick"))
    assert "你离开了" in run("10:00", "status", "--lang", "zh").stdout


def test_do_catches_up_before_it_acts(run, status):
    status("00:00")
    assert run("00:10", "do", "research", "pick").exit_code == 0
    assert run("00:10", "do", "option", "tilt", "-2").exit_code == 0
    assert status("00:20")["resources"]["demo.ore"] == 1100 + 1800


def test_a_refusal_undoes_all_the_commands_but_still_saves_the_time_before_it(run, status):
    result = run("00:00", "do", "act tap", "research pick", "--json")
    assert (result.exit_code, "ore" in json.loads(result.stdout)["refused"], "Refused" in result.stderr) == (
        1,
        True,
        True,
    )
    refused = run("00:10", "do", "dance")
    assert (refused.exit_code, "You were away" in refused.stdout) == (1, True)
    report = status("00:10")
    assert (report["resources"], report["summary"]) == ({"demo.ore": 1200, "demo.taps": 0}, None)


@pytest.mark.parametrize("words", [("status", "--slot", 0), ("do",), ("do", "act", "tap", "--jsno")])
def test_wrong_usage_writes_nothing(run, home, words):
    assert (run("00:00", *words).exit_code, run("noon", "status").exit_code) == (2, 2)
    assert not home.saves.exists()


def test_a_long_catch_up_shows_progress_beside_clean_json(run, monkeypatch):
    run("00:00", "do", "start dig", "repeat dig on")
    monkeypatch.setattr(visit, "_PATIENCE", 0)
    result = run("02:00", "status", "--json")
    assert "Catching up" in result.stderr
    assert json.loads(result.stdout)["resources"]["demo.taps"] == 720


def test_a_damaged_save_is_a_notice_or_with_no_backup_an_error(run, status, home):
    status("00:00")
    (home.saves / "slot-1.json").write_bytes(b"")
    result = run("00:10", "status")
    assert (result.exit_code, "no good backup" in result.stderr) == (1, True)
    run("00:10", "save", "new")
    status("00:20")
    (home.saves / "slot-1.json").write_bytes(b"")
    report = status("00:30")
    assert (report["resources"]["demo.ore"], "damaged" in report["notices"][0]) == (2400, True)


def test_a_plugin_that_fails_in_the_report_sleeps(run, make_pack):
    plugin = """
        import starcore

        @starcore.function("broken")
        def broken(game):
            return 1 / 0

        @starcore.hookimpl
        def starcore_functions():
            yield broken
    """
    mod = make_pack(toml('stat.odd = { base = "broken()" }'), id="mod", plugin=plugin)
    report = json.loads(run("00:00", "status", "--json", "--pack", mod, "--trust").stdout)
    assert (list(report["packs"]), ["`mod`" in it for it in report["notices"]]) == (["demo"], [True])


def test_the_ends_of_the_calendar_are_times_like_any_other(cli, make_pack):
    pack = make_pack(toml(CLOCKS + MINE))
    for now in ("0001-01-01T00:00", "9999-12-31T23:59", "0001-01-01T00:00"):
        assert cli("status", "--now", now, "--pack", pack, "--only").exit_code == 0
    assert "9999-" in cli("save", "list").stdout


def test_a_store_that_was_full_all_along_shows_no_gain(run):
    run("00:00", "status")
    run("09:00", "status")
    (row,) = (it for it in run("10:00", "status").stdout.splitlines() if "turned away" in it)
    assert " ".join(row.split()) == "ore the full store turned away 7,200"


def test_an_unknown_command_gets_a_hint_that_can_be_read(cli):
    said = cli("do", "decode").output
    assert "`research`" in said and "more from `garden`, `museum` and `story`" in said and "museum_dig" not in said
