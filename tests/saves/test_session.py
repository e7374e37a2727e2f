import contextlib
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone

import pytest

import starcore
from core.brief_packs import values
from starcore.time.timeline import Timeline

HOUR = 3600


def on_disk(content, slot):
    return starcore.Game(content, json.loads(slot.path.read_bytes()))


def test_an_absence_is_credited_once_and_before_any_command(opened, visit, clock):
    visit()
    clock.advance(HOUR)
    with opened() as session:
        session.do("start dig")
        assert (session.take_summary().closed, session.take_summary()) == (True, None)
    assert values(visit(), "ore", "coal", "remaining(dig)") == (HOUR, 0, 10)


def test_it_saves_after_each_command_and_every_fifteen_seconds(opened, clock, content, slot):
    with opened() as session:
        session.do("act tap")
        assert on_disk(content, slot).amount("taps") == 1
        for seconds, saved in ((14, 0), (1, 15)):
            clock.advance(seconds)
            session.tick()
            assert on_disk(content, slot).amount("ore") == saved


def test_a_machine_that_slept_had_an_absence_and_a_slow_window_had_none(opened, clock):
    with opened() as session:
        for seconds in (0, 59, 59, HOUR):
            assert session.take_summary() is None
            clock.advance(seconds)
            session.tick()
        assert not session.take_summary().closed
        assert values(session.game, "ore", "coal") == (HOUR + 118, 118)


def test_a_clock_set_back_gives_nothing_and_takes_nothing(opened, clock):
    with opened() as session:
        session.do("start dig")
        for seconds in (4, -HOUR, 1):
            clock.advance(seconds)
            session.tick()
        assert values(session.game, "ore", "remaining(dig)") == (5, 5)


def test_daylight_saving_is_no_absence(opened, clock):
    clock.time = datetime(2030, 3, 31, 1, 59, 55, tzinfo=timezone(timedelta(hours=1)))
    with opened() as session:
        clock.time = datetime(2030, 3, 31, 3, 0, 5, tzinfo=timezone(timedelta(hours=2)))
        session.tick()
        assert values(session.game, "ore", "coal") == (10, 10)
    assert session.slot.saved().saved_at == datetime(2030, 3, 31, 1, 0, 5, tzinfo=UTC)


def test_after_a_fast_clock_is_corrected_an_hour_pays_in_full_and_backups_go_on(visit, slot):
    visit()
    visit(8 * HOUR)
    visit(-8 * HOUR)
    assert visit(HOUR, "act tap").amount("ore") == 9 * HOUR
    slot.path.write_bytes(b"")
    assert values(visit(), "ore", "taps") == (9 * HOUR, 1)


@pytest.mark.parametrize("finishes", [True, False])
def test_a_save_or_an_exit_during_the_catch_up_loses_and_repeats_nothing(opened, visit, clock, finishes):
    visit(0, "start dig", "repeat dig on")
    clock.advance(8 * HOUR)
    with opened() as session:
        session.tick(budget=0)
        assert 0 < session.catching_up < 1
        assert session.save()
        if finishes:
            clock.advance(5)
            session.do("act tap")
            assert session.game.amount("ore") == 8 * HOUR + 5
    assert values(visit(0 if finishes else 5), "ore", "completed(dig)") == (8 * HOUR + 5, 2880)


def test_an_interrupted_catch_up_is_done_again(opened, visit, clock, monkeypatch):
    visit(0, "start dig")
    clock.advance(HOUR)
    with opened() as session:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Timeline, "_plan", lambda self: (_ for _ in ()).throw(KeyboardInterrupt))
            session.tick()
        session.tick()
        assert session.game.amount("ore") == HOUR


@pytest.mark.parametrize("listener", [lambda session: session.save(), lambda session: 1 / 0], ids=["saves", "fails"])
def test_whatever_a_listener_does_time_is_paid_once(opened, visit, clock, listener):
    with opened() as session:
        session.do("start dig")
        session.game.listen(lambda event: listener(session))
        clock.advance(12)
        with contextlib.suppress(ZeroDivisionError):
            session.tick()
    assert visit().amount("ore") == 12


def test_a_slot_in_use_is_refused_and_the_others_are_free(opened, content, home):
    with opened():
        with pytest.raises(starcore.SaveError, match="in use"):
            opened()
        starcore.Session(content, starcore.Slot(home, 3)).close()
    opened().close()


def test_another_process_holds_the_lock_until_it_dies(opened, content, tmp_path):
    holding = "import starcore as s, sys; it = s.Session(s.load(sys.argv[1], only=True).content, s.Slot(s.Home()))"
    command = [sys.executable, "-c", f"{holding}; print(flush=True); input()", tmp_path / "packs" / "demo"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(starcore.SaveError, match="in use"):
            opened()
        other.kill()
    opened().close()


@pytest.mark.parametrize(("choice", "kept", "other"), [(True, 2, 3), (False, 3, 2), (None, 3, 2)])
def test_a_replaced_file_is_a_choice_and_the_other_side_a_backup(opened, visit, slot, content, choice, kept, other):
    visit()
    fresh = slot.path.read_bytes()
    visit(0, *["act tap"] * 3)
    theirs = slot.path.read_bytes()
    slot.path.write_bytes(fresh)
    with opened() as session:
        session.do("act tap")
        slot.path.write_bytes(theirs)
        session.do("act tap")
        assert [side.progress[0][1] for side in (session.conflict.ours, session.conflict.theirs)] == [2, 3]
        assert slot.path.read_bytes() == theirs
        assert slot.backups()[0].progress[0][1] == 2
        if choice is not None:
            session.resolve(keep_ours=choice)
    assert visit().amount("taps") == kept
    assert other in [it.progress[0][1] for it in slot.backups() if "conflict" in it.path.name]


def test_a_newer_file_under_a_running_game_is_never_written_over(opened, visit, slot):
    with opened() as session:
        session.do("act tap")
        slot.path.write_text(newer := '{"format": 99}')
        assert not session.save()
        with pytest.raises(starcore.SaveError, match="newer version"):
            session.resolve(keep_ours=False)
        session.resolve(keep_ours=True)
    assert visit().amount("taps") == 1
    assert [it.read_text() for it in slot.path.parent.glob("*damaged*")] == [newer]


def test_a_restored_backup_is_as_a_fresh_start_on_it_and_stays(opened, visit, slot, clock, content):
    visit()
    visit(HOUR)
    oldest = slot.backups()[-1]
    fresh = starcore.Game(content, json.loads(oldest.path.read_bytes()))
    fresh.away(HOUR)
    with opened() as session:
        session.do("act tap")
        session.restore(oldest.backup)
        session.tick()
        assert session.game.export()["systems"] == fresh.export()["systems"]
        clock.advance(20)
        session.tick()
    assert values(visit(), "taps", "ore") == (0, HOUR + 20)
    assert ["restore" in it.path.name for it in slot.backups()].count(True) == 1


def test_a_save_is_listed_with_whole_numbers_where_the_game_shows_them(opened, pack, content_of, slot):
    resources = 'resource.a = { start = 0.3, format = "integer" }\nresource.b = { start = 2.7, format = "integer" }'
    opened(content_of(pack(f"{resources}\nresource.c = {{ start = 2.7 }}", id="listed"))).close()
    assert [amount for _, amount in slot.saved().progress] == [2, 2.7]
