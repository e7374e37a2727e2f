import errno
import json
import os

import pytest

CHOSEN = {"language": "en", "notation": "scientific", "reduced_motion": True, "music": 0.25}


@pytest.fixture
def file(home):
    home.path.mkdir()
    return home.path / "client.json"


def choose(player, name):
    player.client.open("settings")
    player.click(name)
    player.client.close()


def has_the_chosen(player):
    return player.sees("Idling") and player.client.reduced_motion and player.client.voice.notation == "scientific"


@pytest.fixture
def fill_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", full)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_file_reads_the_same_however_an_editor_saved_it(open_game, file, encoding):
    file.write_text(json.dumps(CHOSEN, indent=2), encoding, newline="\r\n")
    player = open_game()
    assert has_the_chosen(player) and not player.sees("client.json")


@pytest.mark.parametrize(
    ("name", "value", "default"),
    [("scale", "big", 1), ("scale", float("nan"), 1), ("effects", True, 0.7), ("slot", 12, 1), ("slot", [], 1)],
)
def test_a_wrong_value_costs_only_itself(open_game, file, name, value, default):
    file.write_text(json.dumps(CHOSEN | {name: value}))
    player = open_game()
    assert has_the_chosen(player) and player.sees(f"no usable value for {name}") and player.ui.scale == 1
    choose(player, "reduced motion")
    assert json.loads(file.read_bytes()).items() >= (CHOSEN | {name: default, "reduced_motion": False}).items()


def test_an_unknown_notation_gives_way_to_the_languages_own(open_game, file):
    file.write_text(json.dumps({"notation": "roman", "scale": 10**400}))
    assert open_game().client.voice.notation == "myriad"


@pytest.mark.parametrize("stored", [b"", b'{"music": 0.1,', b"[1]", b"\xff\x00\x01", b"[" * 100_000], ids=len)
def test_an_unreadable_file_is_kept_aside_and_the_player_told(open_game, file, stored):
    earlier = file.with_name("client.damaged-1.json")
    earlier.write_text("earlier")
    file.write_bytes(stored)
    player = open_game(language="en")
    assert player.sees("is kept as client.damaged-2.json")
    choose(player, "reduced motion")
    assert (earlier.read_text(), file.with_name("client.damaged-2.json").read_bytes()) == ("earlier", stored)
    assert json.loads(file.read_bytes())["reduced_motion"]


def test_a_file_that_cannot_be_moved_aside_is_not_written_over(open_game, file, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    file.write_text("{")
    monkeypatch.setattr(type(file), "rename", refuse)
    player = open_game(language="en")
    assert player.sees("left as it is")
    choose(player, "reduced motion")
    assert file.read_text() == "{"


def test_unknown_keys_and_another_windows_changes_survive(open_game, file):
    file.write_text(json.dumps({"later": {"count": 2**60 + 1, "名": ["一"]}}))
    player = open_game()
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"music": 0.1}))
    choose(player, "reduced motion")
    stored = json.loads(file.read_bytes())
    assert (stored["later"], stored["music"]) == ({"count": 2**60 + 1, "名": ["一"]}, 0.1) and stored["reduced_motion"]


def test_a_full_disk_leaves_the_old_file_whole_and_says_so(open_game, file, fill_disk, monkeypatch):
    file.write_text(before := json.dumps(CHOSEN))
    player = open_game()
    fill_disk()
    choose(player, "reduced motion")
    assert file.read_text() == before and player.sees("could not be saved (No space left on device)")
    monkeypatch.undo()
    choose(player, "Auto")
    assert json.loads(file.read_bytes()).items() >= {"reduced_motion": False, "notation": ""}.items()


def test_a_full_disk_leaves_an_old_screenshot_whole(cli, gl_window, tmp_path, fill_disk, monkeypatch):
    monkeypatch.setattr("starcore_arcade.cli.open_window", lambda *arguments, **options: gl_window)
    (out := tmp_path / "game.png").write_bytes(b"old")
    fill_disk()
    result = cli("screenshot", "--only", "--pack", "base", "--out", out)
    assert result.exit_code == 1 and f"{out}: No space left" in result.output and out.read_bytes() == b"old"
