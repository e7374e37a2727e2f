"""What it costs to bring a window without the focus up to date, on the tabs of games that are well under way."""

import json
import os
import time
from pathlib import Path
from statistics import mean

os.environ["ARCADE_HEADLESS"] = "1"

import starcore
from starcore_arcade.app import App
from starcore_arcade.desktop.window import GameWindow

ROOT = Path(__file__).parents[2]
MODS = ["garden", "museum", "echo_tale"]
EXAMPLES = [it.stem for it in sorted(ROOT.glob("tests/games/saves/*.json"))]
GAMES = [
    (["voyage"], "voyage/saves/third-run", ["base.idle", "base.tech", "base.expedition", "voyage.voyage"]),
    (MODS, "saves/kept/format-1-every-pack", ["garden.garden", "museum.museum", "story.story"]),
    *(([ROOT / "mods/games" / it], f"games/saves/{it}", [None]) for it in EXAMPLES),
]
STEP, WARMING, COUNTED = 2, 4, 12


def refresh_cost(window, game):
    """Of all threads. The pause lets the processor's caches go cold, as they do between two real refreshes."""
    started = time.process_time()
    game.play(STEP)
    window.app.update(STEP, animate=False)
    window.draw(STEP)
    time.sleep(0.4)
    return time.process_time() - started


def measure():
    window = GameWindow((1280, 800))
    for packs, save, tabs in GAMES:
        content = starcore.load(*packs, only=True, trust=True, thorough=False).content
        game = starcore.Game(content, json.loads((ROOT / f"tests/{save}.json").read_bytes()))
        window.show(app := App(game))
        for tab in tabs:
            app.client.open_tab(tab or app.client.tab)
            cost = mean([refresh_cost(window, game) for _ in range(WARMING + COUNTED)][WARMING:])
            yield f"A refresh without the focus: {app.client.tab}", f"{cost * 1000:.0f} ms", "", None


if __name__ == "__main__":
    print(*measure(), sep="\n")
