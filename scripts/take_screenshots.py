"""Draws the pictures in docs/pictures again, from the tests' saves and their finished museum.

Given the ids of example games, it draws just those.
"""

import json
import runpy
import sys
import tomllib
from pathlib import Path

import starcore
from starcore_arcade.app import App
from starcore_arcade.desktop.display import draw_without_display, open_window

ROOT = Path(__file__).parents[1]
SIZE = (1280, 800)


def played_for_days() -> starcore.Game:
    saved = json.loads((ROOT / "tests/saves/kept/format-1-every-pack.json").read_bytes())
    game = starcore.Game(starcore.load().content, saved)
    for command in ("start idle_scan", "harvest 2", "plant starmoss 2", "turn"):
        game.do(command)
    game.set_amount("crystals", 140_000)
    game.play(70)
    return game


def gardened() -> starcore.Game:
    """After 19 days of following the greenhouse's guide."""
    sys.path.insert(0, str(ROOT / "tests"))
    saved = json.loads((ROOT / "tests/saves/kept/format-1-every-pack.json").read_bytes())
    game = starcore.Game(starcore.load("garden", "echo_tale", only=True).content, saved)
    runpy.run_path(str(ROOT / "tests/garden/gardener.py"))["play_days"](game, 19)
    return game


def furnished() -> starcore.Game:
    return starcore.Game(starcore.load().content, json.loads((ROOT / "tests/museum/finished.json").read_bytes()))


def example_games(ids: list[str]) -> dict[str, starcore.Game]:
    """Each in mid-game, by the name of its picture."""
    games = {}
    for save in sorted(ROOT.glob("tests/games/saves/*.json")):
        if not ids or save.stem in ids:
            folder = ROOT / "mods/games" / save.stem
            genre = tomllib.loads((folder / "pack.toml").read_text("utf-8"))["pack"]["starter"]["genre"]
            content = starcore.load(folder, only=True).content
            games[f"game-{genre}"] = starcore.Game(content, json.loads(save.read_bytes()))
    return games


def main() -> None:
    draw_without_display()
    window = open_window(SIZE, visible=False)
    games = examples = example_games(sys.argv[1:])
    if not sys.argv[1:]:
        games = examples | dict.fromkeys(("idle", "story"), played_for_days())
        games |= {"garden": gardened(), "museum": furnished()}
    for tab, game in games.items():
        for language in ("en", "zh"):
            window.show(app := App(game, language))
            if tab not in examples:
                app.client.open_tab(game.entry("tab", tab).id)
            window.screenshot(SIZE).save(ROOT / f"docs/pictures/{tab}-{language}.webp", quality=88)


if __name__ == "__main__":
    main()
