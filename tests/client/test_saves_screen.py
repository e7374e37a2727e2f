import json

import pytest

import starcore


def use(player, *keys, hand="click"):
    for key in keys:
        getattr(player, hand)(key)


def with_a_drone(player):
    player.give(insights=5)
    player.client.do("research min_1")
    return player


@pytest.mark.parametrize("hand", ["click", "enter"])
def test_each_slot_keeps_its_own_game(open_game, hand):
    player = with_a_drone(open_game(language="en"))
    use(player, "settings", "open:saves", "slot 2", hand=hand)
    assert player.sees("Idling +0.4/s") and player.sees("Save 2") and not player.has("tab:base.tech")
    assert json.loads((player.home.path / "client.json").read_bytes())["slot"] == 2
    with_a_drone(player)
    assert player.sees(player.client.phrase("tech.researched", tech=player.game.entry("tech", "min_1")))
    player.wait(600)
    use(player, "settings", "open:saves", "slot 1", hand=hand)
    assert player.sees("You were away for 10 minutes") and player.game.amount("crystals") == pytest.approx(320)


def test_a_slot_in_use_is_refused_and_this_game_goes_on(open_game):
    player = open_game(language="en")
    with starcore.Session(player.game.content, starcore.Slot(player.home, 3)):
        use(player, "settings", "open:saves", "slot 3")
    assert player.sees("Slot 3 is in use") and player.session.slot.number == 1


def test_a_game_that_cannot_be_saved_is_not_left(open_game):
    player = open_game(language="en")
    player.session.slot.path.unlink()
    player.session.slot.path.mkdir()
    use(player, "settings", "open:saves", "slot 2")
    assert player.sees("That did not work") and player.session.slot.number == 1


def test_a_restored_backup_shows_at_once_as_a_fresh_start_would(open_game):
    player = open_game(language="en")
    fresh = player.texts()
    with_a_drone(player).give(contact=100)
    player.client.do("prestige ascension", "choose 1")
    use(player, "ceremony:close", "tab:base.starmap", "settings", "open:saves", "Backups")
    first = player.session.slot.backups()[-1].backup
    use(player, f"restore {first}", "confirm")
    assert player.texts() == fresh
    player.wait(40)
    player.leave(0)
    assert player.game.amount("ascensions") == 0 and not player.has("tab:base.starmap")


def test_starting_over_asks_first_and_an_export_brings_the_game_back(open_game):
    player = with_a_drone(open_game(language="en"))
    use(player, "settings", "open:saves", "Export and import", "export")
    (file,) = (player.home.path / "exports").iterdir()
    assert player.sees(file.name)
    use(player, "understood", "Slots", "start over")
    player.press("enter")
    assert player.game.holds("level(min_1)")
    use(player, "start over", "confirm")
    assert player.sees("Idling +0.4/s")
    use(player, "settings", "open:saves", "Export and import", f"import {file.name}", "confirm")
    assert player.sees("Idling +1/s")


def test_a_dropped_save_is_offered_and_other_json_is_refused(open_game, tmp_path):
    player = with_a_drone(open_game(language="en"))
    player.session.export_file(tmp_path / "mine.json")
    player.session.start_over()
    (tmp_path / "other.json").write_text("[1]")
    player.drop(tmp_path / "other.json")
    assert player.sees("does not have the shape of a save")
    player.click("understood")
    player.drop(tmp_path / "mine.json")
    player.click("confirm")
    assert player.sees("Idling +1/s")


def test_a_slot_in_use_at_the_start_can_be_tried_again(open_game):
    player = with_a_drone(open_game(language="en"))
    other = player.session
    player.start()
    player.press("escape")
    assert player.sees("Slot 1 is in use") and not player.has("badge")
    other.close()
    player.press("enter")
    assert player.sees("Idling +1/s")


@pytest.mark.parametrize(("data", "words"), [("{", "There is no good backup"), ('{"format": 99}', "newer version")])
def test_a_save_that_cannot_be_read_is_explained_and_never_lost(open_game, data, words):
    player = open_game(language="en")
    player.session.close()
    path = player.session.slot.path
    for backup in player.session.slot.backups():
        backup.path.unlink()
    path.write_text(data)
    player.start()
    player.wait(20)
    assert player.sees(words) and path.read_text() == data
    use(player, "open:saves", "start over", "confirm")
    assert player.sees("Idling +0.4/s") and json.loads(path.read_text())["format"] != 99
    assert [it.read_text() for it in path.parent.glob("*.damaged-*")] == [data]
