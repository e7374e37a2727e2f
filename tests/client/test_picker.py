import pytest

from client.driver import Player
from starcore.cli import PackOptions
from starcore_arcade.app.launcher import Launcher
from starcore_arcade.services.preferences import Settings

SHOP = """
[resource.coins]
name = "Coins"
[action.sell]
name = "Sell"
rewards = [{ type = "resource", resource = "coins", amount = 1 }]
"""


class Chooser(Player):
    """Starts as `starcore play` does with no options."""

    def start(self):
        self.launcher = Launcher(
            PackOptions(home=self.home), Settings(self.home.path / "client.json"), lambda: self.now
        )
        self.launcher.begin(None, self.show, print, **self._app_options)


@pytest.fixture
def shop(make_pack, home):
    return make_pack(SHOP, id="shop", manifest='game = true\ndesc = "Mind the till."', at=home.mods / "shop")


def test_the_picker_changes_game_and_remembers_it(gl_window, home, shop):
    with Chooser(gl_window, home.path, language="en") as player:
        player.give(crystals=33)
        player.press("f2")
        assert player.sees("Mind the till.")
        player.click("game shop")
        player.click("act shop.sell")
        player.leave(5)
        assert (player.app.title, player.game.amount("coins")) == ("shop", 1)
        player.press("f2")
        player.enter("game base")
        assert (player.app.title, player.game.amount("crystals")) == ("Echo Starcore", 33 + 5 * 0.4)
        player.leave(5)
        assert player.app.title == "Echo Starcore"


def test_a_game_that_breaks_leaves_the_player_in_one_that_works(gl_window, home, shop):
    with Chooser(gl_window, home.path, language="en") as player:
        player.press("f2")
        player.click("game shop")
        (shop / "content.toml").write_text("[resource")
        player.leave(5)
        assert player.app.title == "Echo Starcore" and player.sees("which you played last")
        player.press("f2")
        player.click("game shop")
        assert player.app.title == "Echo Starcore" and player.has("understood")


def test_a_story_alone_has_its_own_title_and_no_idle_chrome(open_game):
    player = open_game("mods/examples/short_story", language="en")
    assert player.app.title == "The Last Ferry"
    assert not player.has("cruise") and "Story" not in player.texts()
