import pytest

SHOP = """
[clock.day]
mode = "capped"
cap = "8h"
[resource.coins]
name = "Coins"
cap = 3
[queue.errands]
clock = "day"
slots = 1
claim = "auto"
[project.errand]
name = "Errand"
queue = "errands"
duration = "2s"
rewards = [{ type = "resource", resource = "coins", amount = 2 }]
[automation.runner]
name = "Runner"
do = ["start errand"]
clock = "day"
every = "1s"
default = false
"""


def buttons(player):
    targets = player.ui.frame().targets.items()
    return {key: it.visible for key, it in targets if "on_click" in it.widget.options and not it.visible.empty}


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_no_toast_covers_a_button(open_game, size):
    player = open_game(size=size)
    for page in player.client.hud.pages:
        player.client.open_tab(page.id)
        for number in range(4):
            player.client.toast(f"News {number}")
        shown = [it.rect for it in player.ui.texts() if it.text.startswith("News")]
        small = [it for it in buttons(player).values() if it.width * it.height < 60_000]
        assert shown and all(rect.intersect(button).empty for rect in shown for button in small), page.id


def test_like_toasts_merge(open_game):
    player = open_game()
    for level in (1, 2):
        player.client.toast(f"Level {level}", subject="level")
        player.client.toast("Again")
    assert [it for it in player.texts() if it in ("Level 1", "Level 2", "Again", "×2")] == ["Level 2", "Again", "×2"]


def test_only_what_the_player_started_raises_a_toast(open_game, write_pack):
    player = open_game(write_pack(SHOP, requires_base=False))
    player.client.do("start errand")
    player.wait(3)
    assert player.ui._toasts
    player.client.do("automate runner on")
    player.ui.start_afresh()
    for _ in range(8):
        player.wait(1)
        assert not player.ui._toasts
    assert player.game.evaluate("completed(errand)") > 3


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_buttons_stay_while_timers_come_and_go(open_game, size):
    player = open_game(size=size)
    player.give(crystals=1000, insights=100)
    assert player.client.do("research min_1")
    player.wait(1)
    before = buttons(player)
    assert player.client.do("start idle_scan")
    after = buttons(player)
    assert "quick" in after
    assert {key: (it.right, it.y) for key, it in after.items() if key in before} == {
        key: (it.right, it.y) for key, it in before.items() if key in after
    }
