import pytest

import starcore
from starcore.installed import shipped_games

START = '[clock.day]\nmode = "full"\ncontinuous = true\n[resource.coins]\nname = "Coins"\nrate = 1\nclock = "day"\n'
STARTER = 'game = true\nicon = "🪙"\nstarter = { genre = "shop", files = ["start/*"] }'


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def has_a_continuous_clock(folder):
    content = starcore.load(folder, only=True).content
    return any(it["continuous"] for it in content.entries("clock") if it.pack == folder)


@pytest.mark.parametrize("options", [(), *(("--game", id) for id in shipped_games())], ids=" ".join)
def test_every_start_is_sound_and_has_a_continuous_clock(cli, options):
    for command in (("new", "mine", *options), ("validate", "mine", "--strict"), ("test", "mine")):
        result = cli(*command)
        assert result.exit_code == 0, result.output
    assert has_a_continuous_clock("mine")


def test_a_new_game_is_a_cut_of_its_example(cli, make_pack, home):
    later = '[resource.gems]\nname = "Gems"'
    make_pack(later, id="big", manifest=STARTER, files={"start/coins.toml": START}, at=home.mods / "big")
    assert cli("new", "mine", "--game", "shop").exit_code == 0
    loaded = starcore.load("mine")
    assert (loaded.game, loaded.content.packs[0].icon) == ("mine", "🪙")
    assert [it.id for it in loaded.content.entries("resource")] == ["mine.coins"]
    assert "did you mean `shop`" in cli("new", "other", "--game", "shpo").output


def test_a_cut_that_needs_the_rest_leaves_nothing_behind(cli, make_pack, home, tmp_path):
    files = {"start/coins.toml": START.replace("rate = 1", 'rate = "gems"')}
    make_pack("[resource.gems]", id="big", manifest=STARTER, files=files, at=home.mods / "big")
    assert "not a game by themselves" in cli("new", "mine", "--game", "shop").output
    assert not (tmp_path / "mine").exists()


def test_a_folder_given_as_a_game_gets_the_right_option(cli, make_pack, tmp_path):
    make_pack(START, id="mine", manifest="game = true", at=tmp_path / "mine")
    assert "write `--pack mine`" in cli("status", "--game", "mine").output
