"""A mod that awaits consent is asked about before the absence is credited."""

import click
import pytest
from click.testing import CliRunner

import starcore
from client.driver import Owner
from starcore_arcade import cli

WEEK = 7 * 86400
GOLD = 'clock.always = { mode = "full" }\nresource.gold = { name = "Gold", rate = 1, clock = "always" }'


@pytest.fixture
def put_mod(make_pack, home):
    def put(code="# 1", id="mine", trust=False):
        make_pack(GOLD, id=id, plugin=code, at=home.mods / id)
        if trust:
            starcore.PackManager(home).trust(id)

    return put


@pytest.fixture
def player(gl_window, home, put_mod):
    put_mod(trust=True)
    with Owner(gl_window, home.path, language="en") as player:
        player.wait(10)
        yield player


def answer(player, key):
    player.click(key)
    player.sleep(0)


def plays(player, id="mine"):
    return any(pack.id == id for pack in player.game.content.packs)


def test_a_changed_mod_that_is_trusted_has_the_absence_once(player, put_mod):
    put_mod("# 2")
    player.leave(WEEK)
    assert player.sees("has changed since you trusted it") and not player.sees("Welcome back")
    player.wait(5)
    answer(player, "confirm")
    assert player.game.amount("mine.gold") == 10 + WEEK + 5 and len(player.game.journal) == 1
    assert player.sees("Welcome back")
    player.press("escape")
    assert not player.sees("left out")
    player.leave(1)
    assert player.game.amount("mine.gold") == 10 + WEEK + 6


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_declining_plays_on_without_the_mod(player, put_mod, tmp_path, key):
    put_mod(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    player.leave(WEEK)
    player.press(key)
    player.sleep(0)
    assert player.sees("Welcome back") and not plays(player) and not (tmp_path / "ran").exists()
    player.press("escape")
    assert player.sees("left out")


def test_a_declined_mod_has_its_time_when_it_is_allowed_later(player, put_mod):
    put_mod("# 2")
    player.leave(WEEK)
    answer(player, "decline")
    player.wait(20)
    player.client.open("mods")
    player.click("trust mine")
    answer(player, "confirm")
    player.wait(1)
    assert player.game.amount("mine.gold") == 10 + WEEK + 21


def test_leaving_at_the_question_does_not_touch_the_save(player, put_mod, home):
    put_mod("# 2")
    player.leave(WEEK)
    before = starcore.Slot(home).path.read_bytes()
    player.wait(60)
    player.lose_focus()
    player.leave(40)
    assert starcore.Slot(home).path.read_bytes() == before
    answer(player, "confirm")
    assert player.game.amount("mine.gold") == 10 + WEEK + 100


def test_a_save_from_another_computer_asks_for_its_mods_and_no_others(player, put_mod, home):
    (home.path / "packs.json").unlink()
    put_mod(id="another")
    player.leave(WEEK)
    assert player.sees("This save was played with “mine”")
    answer(player, "confirm")
    assert player.game.amount("mine.gold") == 10 + WEEK and not plays(player, "another")


def test_each_mod_has_its_own_question_which_starts_on_declining(player, put_mod):
    put_mod(id="other", trust=True)
    put_mod("# 2"), put_mod("# 2", id="other")
    player.leave(WEEK)
    answer(player, "confirm")
    assert player.sees("“other” has changed")
    player.press("enter")
    player.sleep(0)
    assert player.game.amount("mine.gold") == 10 + WEEK and not plays(player, "other")


def test_a_mod_that_is_switched_off_is_not_asked_about(player, put_mod, home):
    put_mod("# 2")
    starcore.PackManager(home).disable("mine")
    player.leave(WEEK)
    assert player.sees("Welcome back")


def test_a_trusted_mod_that_turns_out_broken_is_reported(player, put_mod):
    put_mod("1 / 0")
    player.leave(1)
    answer(player, "confirm")
    assert player.sees("ZeroDivisionError") and not plays(player)


def test_another_slot_asks_for_the_mods_that_it_was_played_with(player):
    player.client.open("saves")
    answer(player, "slot 2")
    player.client.open("mods")
    player.click("untrust mine")
    player.wait(600)
    player.client.open("saves")
    player.click("slot 1")
    assert player.sees("This save was played with") and player.session.slot.number == 2
    answer(player, "confirm")
    assert player.session.slot.number == 1 and player.game.amount("mine.gold") == 610


def test_a_slot_that_cannot_be_opened_after_the_answer_says_why(player, put_mod, home):
    content = player.game.content
    put_mod("# 2")
    player.leave(1)
    with starcore.Session(content, starcore.Slot(home)):
        answer(player, "confirm")
        assert player.sees("Slot 1 is in use")
    answer(player, "retry")
    assert player.game.amount("mine.gold") == 11


@pytest.fixture
def alone(player, put_mod, home):
    """The changed mod is the only pack."""
    starcore.PackManager(home).disable("base")
    player.leave(0)
    put_mod("# 2")
    player.leave(WEEK)
    return player


def test_a_changed_mod_that_is_the_only_pack_is_asked_about(alone):
    answer(alone, "confirm")
    assert alone.game.amount("mine.gold") == 10 + WEEK


def test_declining_the_only_pack_leaves_the_save_until_it_is_allowed(alone, home):
    before = starcore.Slot(home).path.read_bytes()
    answer(alone, "decline")
    assert alone.sees("nothing to play")
    answer(alone, "retry")
    assert alone.session is None and starcore.Slot(home).path.read_bytes() == before
    alone.press("escape")
    alone.click("open:mods")
    alone.click("trust mine")
    answer(alone, "confirm")
    alone.press("escape")
    answer(alone, "retry")
    assert alone.game.amount("mine.gold") == 10 + WEEK


@pytest.mark.parametrize(("trusted_before", "said"), [(True, "a window"), (False, "no pack could be loaded")])
def test_play_opens_its_window_if_consent_may_bring_a_pack(put_mod, home, monkeypatch, trusted_before, said):
    def open_window(size):
        raise click.ClickException("a window")

    monkeypatch.setattr(cli, "open_window", open_window)
    put_mod(trust=trusted_before)
    put_mod("# 2")
    result = CliRunner().invoke(cli.play, ["--only", "--pack", "mine"], env={"STARCORE_HOME": str(home.path)})
    assert said in result.output
