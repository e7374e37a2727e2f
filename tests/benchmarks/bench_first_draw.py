"""The first frame of a full greenhouse and of a full museum hall, each in a new process, against the idle tab's."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["ARCADE_HEADLESS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

from bench_garden import STOCKED, full_garden

import starcore
from museum import showroom
from starcore_arcade.app import App
from starcore_arcade.desktop.window import GameWindow
from starcore_arcade.toolkit.runtime.renderer import Renderer

# Each mod's tab, and a widget that only it has.
TABS = {"greenhouse": ("garden.garden", "plot:20"), "museum": ("museum.museum", "museum:floor")}


def write_pack(folder, mod):
    if mod == "museum":
        showroom.write_showroom(folder, starcore.load("museum", only=True).content)
        return
    for name, text in STOCKED.items():
        (folder / name).write_text(text)


def opened(folder, mod, tab):
    content = starcore.load(folder, only=True).content
    if mod == "museum":
        showroom.furnish(game := starcore.Game(content, seed=1))
        game.play(300)
    else:
        game = full_garden(content)
        game.play(6 * 3600)
    renderer, app = Renderer(GameWindow((1280, 800)).ctx), App(game, "en")
    app.client.open_tab(tab)
    return renderer, app


def draw_once(folder, mod, tab):
    """Prints the main thread's time from a new client to its first frame."""
    renderer, app = opened(folder, mod, tab)
    start = time.thread_time()
    app.fit((1280, 800))
    renderer.render(app.ui)
    print(time.thread_time() - start)
    assert (TABS[mod][1] in app.ui.frame().targets) == (tab == TABS[mod][0]) and not app.ui.attention.faults


def seconds(*arguments):
    return float(subprocess.run((sys.executable, __file__, *arguments), check=True, stdout=subprocess.PIPE).stdout)


def measure():
    for mod, (tab, _) in TABS.items():
        with tempfile.TemporaryDirectory() as folder:
            write_pack(Path(folder), mod)
            rounds = [(seconds(folder, mod, "base.idle"), seconds(folder, mod, tab)) for _ in range(3)]
        idle, own = map(min, zip(*rounds, strict=True))
        figure = f"{own / idle:.2f}× ({own:.2f} s against {idle:.2f} s)"
        yield f"The first draw of a full {mod}, against the idle tab's", figure, "at most 2×", own <= 2 * idle


if __name__ == "__main__":
    if sys.argv[1:]:
        draw_once(*sys.argv[1:])
    else:
        for row in measure():
            print(*row, sep=" | ")
