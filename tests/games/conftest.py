"""For the tests of an example game. Each module names its game as `GAME`."""

import json
from pathlib import Path

import pytest

import starcore
from starcore.tools.simulate import PLAYERS, simulate

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def content(request):
    loaded = starcore.load(HERE.parents[1] / "mods/games" / request.module.GAME, only=True)
    assert not loaded.diagnostics
    return loaded.content


@pytest.fixture
def mid_game(content, request):
    """Opens a fresh copy of the game's save in `saves/`."""
    saved = (HERE / "saves" / f"{request.module.GAME}.json").read_bytes()
    return lambda: starcore.Game(content, json.loads(saved))


@pytest.fixture
def bot(content):
    """Plays a new game on seed 1, for so many seconds or `until` a condition holds, and gives the report."""

    def play(seconds, player="visits", until="false"):
        return simulate(content, PLAYERS[player], seconds, after_turn=lambda game: game.holds(until))

    return play
