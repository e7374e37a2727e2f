import shutil

import pytest

from client.driver import Owner
from starcore.home import ChoicesFile

GOLD = """
resource.gold = { name = "Gold", rate = 1, clock = "production" }
tab.vault = { name = "Vault", sections = [] }
"""


@pytest.fixture
def player(gl_window, home):
    with Owner(gl_window, home.path, language="en") as player:
        yield player


def zipped(folder):
    return shutil.make_archive(str(folder), "zip", folder)


def test_a_dropped_zip_plays_at_once_and_sleeps_while_switched_off(player, write_pack):
    player.drop(zipped(write_pack(GOLD)))
    assert player.sees("Mod is installed")
    player.wait(10)
    player.enter("pack mod")
    assert not player.game.content.find("resource", "mod.gold")
    player.wait(30)
    player.press("enter", "escape")
    assert player.game.amount("gold") == 10 and player.sees("Vault")


def test_python_runs_only_after_consent_in_plain_words(player, write_pack, tmp_path):
    mark = tmp_path / "ran"
    player.drop(zipped(write_pack(GOLD, client=f"open({str(mark)!r}, 'w').close()")))
    assert player.sees("could read, change or delete your files")
    player.press("enter")
    assert player.sees("Waits for your consent") and not mark.exists()
    player.click("trust mod")
    player.click("confirm")
    assert player.has("untrust mod") and mark.exists()
    player.click("untrust mod")
    assert not player.game.content.find("resource", "mod.gold")
    player.click("remove mod")
    player.click("confirm")
    assert not player.has("pack mod") and not list(player.home.mods.iterdir())


def test_a_broken_pack_shows_its_fault_until_it_is_mended(player, write_pack):
    folder = shutil.copytree(write_pack(GOLD.replace("production", "prodction")), player.home.mods / "mod")
    player.click("settings")
    player.click("open:mods")
    assert player.sees("Left out because of its faults") and player.sees("content.toml:2")
    (folder / "content.toml").write_text(GOLD)
    player.click("reload")
    assert not player.sees("content.toml") and player.game.content.find("resource", "mod.gold")


@pytest.mark.parametrize("name", ["notes.txt", "cut.zip", "gone.zip"])
def test_dropping_what_is_no_pack_gives_a_sentence(player, tmp_path, name):
    if name != "gone.zip":
        (tmp_path / name).write_text("PK")
    player.drop(tmp_path / name)
    assert player.sees("That did not work") and player.sees(name)


def test_the_last_pack_cannot_be_switched_off(player):
    player.client.open("mods")
    player.click("pack base")
    assert player.sees("nothing to play") and not ChoicesFile(player.home).read().disabled


def test_a_pack_asked_for_on_the_command_line_stays_on(open_game):
    player = open_game(language="en")
    player.client.open("mods")
    player.click("pack base")
    assert player.sees("--pack") and not ChoicesFile(player.home).read().disabled
