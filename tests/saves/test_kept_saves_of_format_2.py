"""Real saves, written by `keep_saves.py`. None is ever changed."""

import gzip
import json
from functools import cache

import pytest

import starcore
from core.brief_packs import notices, values
from saves.keep_saves import KEPT, PLAYED
from saves.test_kept_saves import lost
from starcore.kit import from_plain, to_plain

FOLDER = KEPT / "format-2"
HOUR = 3600


def document(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


@cache
def content(*packs):
    loaded = starcore.load(*packs, only=True, trust=True, thorough=False)
    assert not loaded.errors
    return loaded.content


@pytest.fixture
def open_kept(home, clock):
    """Puts the file where the game left it, and starts the game `hours` after the save's game began."""

    def open_kept(name, packs=(KEPT / "pack", KEPT / "hoard"), hours=0, game="base"):
        slot = starcore.Slot(home, 1, game)
        slot.path.parent.mkdir(parents=True)
        slot.path.write_bytes(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))
        clock.advance(hours * HOUR)
        return starcore.Session(content(*packs), slot, clock=clock)

    return open_kept


def test_every_kept_save_is_of_format_2_and_has_a_test():
    names = {it.name.removesuffix(".json.gz") for it in FOLDER.glob("*.json.gz")}
    assert names == {*PLAYED, "big-numbers", "owed-time", "interrupted"}
    assert {document(it)["format"] for it in names} == {2}


def test_each_first_party_pack_with_progress_has_some_in_a_kept_save():
    systems = [it for name in PLAYED for it in document(name)["systems"].values()]
    owners = {id.partition(".")[0] for it in systems for records in it["entries"].values() for id in records}
    assert owners >= {"base", "voyage", "garden", "museum", "echo_tale", *PLAYED.keys() - {"every-pack"}}


@pytest.mark.parametrize("name", PLAYED)
def test_a_played_game_opens_whole_and_plays_on(open_kept, clock, name):
    packs, holds = PLAYED[name][0].split(), json.loads((FOLDER / f"{name}.holds.json").read_bytes())
    with open_kept(name, packs, game=packs[0]) as session:
        game, kept = session.game, document(name)
        assert {it: to_plain(game.evaluate(it)) for it in holds} == holds
        exported = game.export()
        assert not any(it.get("asleep") or it["dormant"] for it in exported["systems"].values())
        # A rate or a cap follows from the content, which may be rebalanced.
        changed = [it for it in lost(kept["systems"], exported["systems"]) if it[-1] not in ("rate", "cap")]
        assert changed == []
        assert all(exported[key] == kept[key] for key in ("seed", "draws", "lived", "resets", "reset_at", "journal"))
        clock.advance(120)
        session.tick()
        assert session.take_summary().away == 120 and not notices(game)


def test_big_numbers_come_back_as_numbers_and_a_plugin_s_string_as_a_string(open_kept):
    with open_kept("big-numbers", hours=1) as session:
        game, chest = session.game, session.game.entry("chest", "oak")
        assert game.holds("buried(oak) == 3601e400 and gold == 0 and rate(gold) == 1e400 and target == 2.5e1000")
        assert game.amount("motes") == from_plain("3e-400")
        assert (game.record(chest)["label"], game.timer(chest)) == ("1e400", 24 * HOUR)


def test_owed_time_is_paid_once(open_kept):
    """The hoard was not allowed at hour 3, so the save owes it two hours."""
    assert "hoard" in document("owed-time")["left_out"]
    with open_kept("owed-time", hours=4) as session:
        session.tick()
        game = session.game
        assert values(game, "dust", "time(night)", "completed(dig)") == (2 * 4 * HOUR, 4 * HOUR, 3 * HOUR // 70)
        assert game.holds("gold == 3h * 1e400") and game.timer(game.entry("chest", "oak")) == 21 * HOUR
        assert not game.export().get("left_out")


def test_an_interrupted_absence_goes_on_as_one(open_kept):
    """The game was closed as it caught up from hour 4 to hour 10. The clock's cap is 8 hours."""
    assert document("interrupted")["absence"]
    with open_kept("interrupted", hours=20) as session:
        session.tick()
        assert session.take_summary().away == 16 * HOUR
        assert values(session.game, "dust", "completed(dig)") == (2 * 12 * HOUR, 11 * HOUR // 70)
