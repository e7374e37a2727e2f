"""A frame of a busy museum floor, against a frame of the idle tab. Both count the rebuilds that fall among them."""

import os
import statistics
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

import starcore
from client.driver import Player
from museum import showroom
from starcore_arcade.desktop.window import GameWindow
from starcore_arcade.toolkit.runtime.renderer import Renderer

FRAMES, ROUNDS, FRAME = 60, 5, 1 / 30


def seconds_a_frame(player, renderer, tab):
    """CPU time of the process, which includes software GL, and of the main thread alone."""
    player.client.open_tab(tab)

    def run(frames):
        process, thread = time.process_time(), time.thread_time()
        for _ in range(frames):
            player.now += timedelta(seconds=FRAME)
            player.app.update(FRAME)
            renderer.render(player.ui)
            player.window.ctx.finish()
        return (time.process_time() - process) / frames, (time.thread_time() - thread) / frames

    run(10)
    return run(FRAMES)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        pack = showroom.write_showroom(Path(folder, "showroom"), starcore.load("museum", only=True).content)
        with Player(GameWindow((1280, 800)), Path(folder, "home"), pack) as player:
            showroom.furnish(player.game)
            for _ in range(14):
                player.game.do("museum_hire floor_janitor")
            player.wait(300)
            player.wait(10)
            renderer, tabs = Renderer(player.window.ctx), ("base.idle", "museum.museum")
            rounds = [[seconds_a_frame(player, renderer, tab) for tab in tabs] for _ in range(ROUNDS)]
            figures = len(player.ui.frame().animations)
            drawn = player.has("museum:floor") and not player.ui.attention.faults
    rows = []
    for clock, name in enumerate(("all threads", "main thread")):
        idle, floor = (statistics.median(each[tab][clock] for each in rounds) for tab in (0, 1))
        figure = f"{floor / idle:.1f}× ({floor * 1000:.1f} ms with {figures} figures, against {idle * 1000:.1f} ms)"
        work = f"A frame of a busy museum floor, against the idle tab ({name})"
        rows.append((work, figure, "at most 3×", drawn and floor <= 3 * idle))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
