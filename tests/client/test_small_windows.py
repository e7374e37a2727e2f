"""What the player needs stays in view without scrolling."""

from functools import partial

import pytest

from starcore_arcade.parts.resets import prestige_dialog

SMALL = (1024, 640)


def tops(player, keys):
    return {player.ui.locate(key).y for key in keys}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_three_slots_share_a_row_above_the_buttons_that_fill_them(open_game, language):
    player = open_game(language=language, size=SMALL)
    player.give(insights=5)
    player.client.do("research min_1", "start idle_scan", "start idle_refine")
    player.wait(60)
    assert len(tops(player, ["slot:base.idle_scan", "slot:base.idle_refine", "free:base.idle 3"])) == 1
    assert player.ui.locate("start base.idle_scan").height == 32
    assert not player.clipped()
    player.click("again base.idle_scan")
    assert player.game.holds("total_claims(idle) == 1 and running(idle_scan)")


def test_the_whole_fleet_and_a_fourth_slot_take_no_second_row(open_game):
    player = open_game(language="en")
    player.game.update(player.game.entry("talent", "fourth_berth"), level=1)
    player.give(insights=2000)
    player.client.do(*(f"research min_{number}" for number in range(1, 6)))
    assert len(tops(player, [f"drone:base.min_{number}" for number in range(1, 6)])) == 1
    assert len(tops(player, [f"free:base.idle {number}" for number in range(1, 5)])) == 1


def test_a_free_slot_leads_to_a_project_once_there_is_one(open_game):
    player = open_game(language="en", size=SMALL)
    assert player.sees("Nothing to send yet") and not player.sees("Pick one from below")
    player.give(insights=2000)
    player.client.do(*(f"research min_{number}" for number in range(1, 6)))
    assert not player.ui.locate("start base.idle_scan")
    player.click("free:base.idle 1")
    assert player.ui.locate("start base.idle_scan")
    player.press("enter")
    assert player.game.holds("running(idle_scan)")


def test_the_return_summary_shows_all_that_is_waiting(open_game):
    player = open_game("base", "garden", "museum", language="en", size=SMALL)
    player.give(insights=2000, energy=0)
    player.client.do(*(f"research min_{number}" for number in range(1, 6)))
    player.client.do("start idle_refine", "start idle_archive", "start idle_drones")
    player.leave(9 * 3600)
    assert player.texts().count("ready to claim") == 3 and not player.clipped()


def test_a_scale_that_the_window_cannot_give_says_so(open_game):
    player = open_game(language="en")
    player.click("settings")
    for scale, limited in (("125%", False), ("150%", True)):
        player.click(scale)
        player.app.fit(player.size)
        assert player.sees("too small") == limited


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_late_prestige_lists_every_loss_beside_its_gains(open_game, language):
    player = open_game(language=language, size=SMALL)
    game, say = player.game, player.client.say
    for tech in game.content.entries("tech"):
        game.update(tech, level=1)
    for project in game.content.entries("project"):
        game.update(project, completed=123)
    prestige = game.content.entries("prestige")[0]
    player.client.open(partial(prestige_dialog, entry_id=prestige.id))
    view, at_top = game.view(prestige), player.texts()
    assert str(len(view.losses)) in at_top and all(say(it) in at_top for it in view.rewards) and not player.clipped()
    player.client.scroll_to_end("dialog:body")
    assert {say(it.text) for it in view.losses} <= {*at_top, *player.texts()} and not player.clipped()
