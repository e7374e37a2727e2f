import pytest

import starcore
from starcore_arcade.app.watching import Watch

SHOP = """[clock.day]
mode = "full"
[resource.coins]
name = "Coins"
rate = 1
clock = "day"

[action.wave]
name = "Wave"
rewards = []
"""


@pytest.fixture
def player(open_game, write_pack):
    pack = write_pack(SHOP, requires_base=False)
    player = open_game(pack, language="en", watch=Watch(lambda: False, lambda: starcore.load(pack, only=True)))
    player.press("f12")
    return player


def write(player, field, text):
    player.click(f"bench {field}")
    player._send("on_text", text)
    player.press("enter")


def test_it_skips_and_speeds_time_while_it_is_open(player):
    player.click("bench play 600")
    player.wait(0)
    player.click("bench speed:100")
    player.wait(1)
    assert player.game.amount("coins") == 700
    player.press("f12")
    player.wait(1)
    assert player.game.amount("coins") == 701


def test_it_sets_amounts_and_evaluates_formulas(player):
    write(player, "set", "coins = 2 * 21")
    write(player, "formula", "coins + 1")
    assert player.game.amount("coins") == 42 and player.sees("= 43")
    write(player, "set", "cions = 1")
    write(player, "formula", "coins +")
    assert player.sees("did you mean") and not player.sees("= 43") and player.game.amount("coins") == 42


def test_it_shows_the_line_behind_what_is_pointed_at(player):
    player.click("bench move")
    player.hover("act mod.wave")
    player.wait(0)
    assert player.sees("action.mod.wave") and player.sees("content.toml:8")


def test_a_player_has_no_workbench(open_game):
    player = open_game()
    player.press("f12")
    assert not player.has("workbench")
