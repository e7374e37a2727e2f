import json
import os
import shutil

import pytest

import starcore
from core.brief_packs import notices, values
from starcore.cli.reports import as_data
from starcore.saves import format


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "empty": (rewrite(lambda data: b""), "empty"),
    "cut short": (rewrite(lambda data: data[: len(data) // 2]), "cut short"),
    "zeroed": (rewrite(lambda data: bytes(len(data))), "zeros"),
    "not text": (rewrite(lambda data: b"\x80\xff" * 50), "not JSON"),
    "a list": (rewrite(lambda data: b"[1, 2]"), "shape"),
    "another program's": (rewrite(lambda data: b'{"format": 1, "gold": 5}'), "shape"),
    "endlessly nested": (rewrite(lambda data: b"[" * 100_000), "not JSON"),
    "not a number": (rewrite(lambda data: data.replace(b'"rate":1.0', b'"rate":NaN')), "not JSON"),
    "a word for an amount": (rewrite(lambda data: data.replace(b'"rate":1.0', b'"rate":"fast"')), "shape"),
    "a word for a switch": (rewrite(lambda data: data.replace(b'"repeat":false', b'"repeat":"no"')), "repeat"),
    "over the limit": (lambda path: os.truncate(path, format.MOST_BYTES + 1), "64 MiB"),
}
each_damage = pytest.mark.parametrize(("damage", "cause"), DAMAGE.values(), ids=DAMAGE)


@each_damage
def test_a_damaged_save_is_kept_aside_and_the_newest_good_backup_loads(visit, slot, damage, cause):
    visit(0, "act tap", "start dig")
    damage(slot.path)
    size = slot.path.stat().st_size
    game = visit(100)
    assert values(game, "taps", "ore") == (1, 100)
    (aside,) = slot.path.parent.glob("*damaged*")
    (notice,) = notices(game)
    assert cause in notice
    assert str(aside) in notice
    assert aside.stat().st_size == size
    assert not notices(visit())


@each_damage
def test_with_no_good_backup_it_stops_and_touches_nothing(visit, slot, damage, cause):
    visit(0, "start dig")
    damage(slot.path)
    for backup in slot.backups():
        backup.path.write_bytes(b"{")
    before = slot.path.stat()
    for _ in range(2):
        with pytest.raises(starcore.SaveError, match=f"{cause}.*no good backup"):
            visit()
    assert (slot.path.stat().st_mtime_ns, slot.path.stat().st_size) == (before.st_mtime_ns, before.st_size)


def test_a_damaged_backup_is_passed_over(visit, slot):
    visit(0, "act tap")
    visit(4000, "act tap")
    for path in (slot.path, slot.backups()[0].path):
        path.write_bytes(b"")
    assert values(visit(), "ore", "taps") == (4000, 1)


def test_a_missing_save_comes_back_from_its_backup(visit, slot):
    visit(0, "act tap")
    slot.path.unlink()
    game = visit()
    assert (game.amount("taps"), "missing" in notices(game)[0]) == (1, True)


def test_a_save_from_a_newer_version_is_refused_untouched(visit, slot):
    visit()
    slot.path.write_text(newer := json.dumps({"format": format.current_format() + 1, "all": "different"}))
    with pytest.raises(starcore.SaveError, match="newer version"):
        visit()
    assert slot.path.read_text() == newer


def test_a_file_damaged_under_a_running_game_is_set_aside_and_saved_afresh(opened, visit, slot):
    with opened() as session:
        session.do("act tap")
        slot.path.write_bytes(b"rubbish")
        session.do("act tap")
        assert "damaged" in notices(session.game)[0]
    assert visit().amount("taps") == 2


def test_a_save_that_would_pass_the_limit_leaves_the_last_one(opened, visit, slot, monkeypatch):
    visit(0, "act tap")
    with monkeypatch.context() as patch, opened() as session:
        patch.setattr(format, "MOST_BYTES", slot.path.stat().st_size + 20)
        session.do("start dig")
        assert "limit" in notices(session.game)[0]
    assert values(visit(), "taps", "busy(yard)") == (1, 0)


def test_backups_that_cannot_be_written_do_not_stop_saving(visit, slot):
    visit()
    shutil.rmtree(slot.path.parent / "backups")
    (slot.path.parent / "backups").write_text("in the way")
    assert ["no backup" in it for it in notices(visit(0, "act tap", "act tap"))] == [True]
    assert visit().amount("taps") == 2


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(item)


def test_any_wrong_value_deep_inside_is_either_damage_or_harmless(game_of, clock):
    game = game_of("""
        stat.luck = {}
        resource.ore = { rate = 1, cap = 50, clock = "night" }
        resource.bars = { rate = "ore", clock = "night" }
        queue.yard = { slots = 2, clock = "night", claim = "auto", repeat = true }
        project.dig = { queue = "yard", duration = 40, rewards = [+1 ore, { type = "fragment" },
          { type = "talent_choice", offer = 1 }, { type = "buff", buff = "glow" }] }
        fragment.shard = { layers = [{ text = "Hello" }] }
        talent.knack = { modifiers = [{ stat = "luck", add = 1 }] }
        buff.glow = { duration = 99, clock = "open", modifiers = [{ stat = "luck", add = 1 }] }
        tide.flood = { every = 50, duration = 5, clock = "open", modifiers = [{ stat = "luck", add = 1 }] }
        tech.pick = { cost = {} }
        setting.loud = { type = "bool", default = false }
        achievement.first = { unlock = "level(pick)" }
        goal.next = { done = "achieved(first) and loud" }
    """)
    for command in ("start dig", "repeat dig on", "research pick", "option loud on"):
        game.do(command)
    game.away(70)
    document = json.loads(format.encode(game.export(), clock(), []))
    damaged = opened = 0
    for table, key in list(places(document)):
        right = table[key]
        for table[key] in (None, "x", "1e400", "-1e400", -1, 2.0, True, [], {}, 10**400, 10**30, 1e308):
            try:
                found = starcore.Game(game.content, format.decode(json.dumps(document).encode()))
            except starcore.SaveError:
                damaged += 1
                continue
            as_data(found, starcore.Voice(found), found.away(61))
            format.decode(format.encode(found.export(), clock(), []))
            opened += bool(found.journal)
        table[key] = right
    assert damaged > opened > 0
