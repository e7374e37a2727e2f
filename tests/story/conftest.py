from pathlib import Path

import pytest

import starcore
from starcore_arcade.desktop.display import draw_without_display

draw_without_display()


@pytest.fixture(autouse=True)
def story_alone(home):
    """`starcore story` loads every enabled pack to find its commands."""
    for pack in ("base", "garden", "museum", "echo_tale"):
        starcore.PackManager(home).disable(pack)


@pytest.fixture
def read(tmp_path):
    """Opens the client on some packs. A process has one GL window, whichever tests made it."""
    import arcade

    from client.driver import Player
    from starcore_arcade.desktop.window import GameWindow

    try:
        window = arcade.get_window()
    except RuntimeError:
        window = GameWindow((1280, 800))
    players = []

    def read(*packs, language="en", **options):
        players.append(Player(window, tmp_path / f"home{len(players)}", *packs, language=language, **options))
        return players[-1]

    yield read
    for player in players:
        player.session.close()
        assert not player.ui.attention.faults


@pytest.fixture
def example():
    return Path(__file__).parents[2] / "mods" / "examples" / "short_story"


@pytest.fixture
def story_pack(make_pack):
    return lambda content, **options: make_pack(content, requires=["story"], **options)


@pytest.fixture
def story_game(story_pack, content_of):
    return lambda content, saved=None: starcore.Game(content_of(story_pack(content)), saved, seed=1)
