"""How the story's checks grow with its scenes, and whether reading on keeps memory level."""

import gc
import os
import tempfile
import time
from pathlib import Path

from PIL import Image

import starcore

MANIFEST = '[pack]\nid = "long"\nname = "Long"\nversion = "1.0.0"\napi = 1\nrequires = { story = "*" }\n'
FLAGS = 6


def write_pack(folder, scenes, flags=""):
    folder.mkdir(exist_ok=True)
    (folder / "pack.toml").write_text(MANIFEST)
    tables = "".join(f'[scene.{id}]\nstory = "long"\nname = "{id}"\n{keys}\n' for id, keys in scenes.items())
    (folder / "story.toml").write_text(f'[story.long]\nname = "Long"\nstart = "s0"\nflags = {{ {flags} }}\n{tables}')
    return folder


def diamonds(count, *, steered):
    """A fork and two branches of two scenes, again and again. If counters steer it, the states outgrow the bound."""
    scenes = {}
    for n in range(0, count, 5):
        flag, last = f"f{n // 5 % FLAGS}", f"f{(n // 5 - 1) % FLAGS}"
        when = f"{flag} < 1000" if steered else "true"
        left = f'{{ text = "L", next = "s{n + 1}", set = {{ {flag} = "{flag} + 1" }}, when = "{when}" }}'
        texts = f'texts = ["On.", {{ text = "Left again.", when = "{last} > 0" }}]'
        scenes[f"s{n}"] = f'{texts}\nchoices = [{left}, {{ text = "R", next = "s{n + 3}" }}]'
        scenes |= {f"s{n + at}": f'texts = ["On."]\nnext = "s{n + to}"' for at, to in ((1, 2), (2, 5), (3, 4), (4, 5))}
    return scenes | {f"s{count}": f"{texts.replace(last, flag)}\nending = true"}


def load_time(pack, *, thorough):
    def once():
        start = time.process_time()
        assert not starcore.load(pack, only=True, thorough=thorough).diagnostics
        return time.process_time() - start

    return min(once() for _ in range(3))


def resident_bytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def memory_ratio(folder):
    """The whole process, textures included. Each scene has a full-size backdrop of its own."""
    os.environ["ARCADE_HEADLESS"] = "1"
    from starcore_arcade.app import App
    from starcore_arcade.desktop.window import GameWindow

    scenes = {f"s{n}": f'texts = ["Scene {n}."]\nbackground = "{n}.png"\nnext = "s{n + 1}"' for n in range(203)}
    pack = write_pack(folder, scenes | {"s203": 'texts = ["End."]\nending = true'})
    Image.linear_gradient("L").resize((1600, 900)).save(pack / "0.png")
    for n in range(1, 203):
        (pack / f"{n}.png").write_bytes((pack / "0.png").read_bytes())
    window, after = GameWindow((640, 400)), {}
    with starcore.Session(
        starcore.load(pack, only=True).content, starcore.Slot(starcore.Home(folder / ".home"))
    ) as game:
        window.show(app := App(game))
        game.do("read long")
        for changes in range(1, 201):
            game.do("turn")
            for _ in range(2):
                app.update(0.5)
                window.draw(0.5)
            if changes in (20, 200):
                after[changes] = resident_bytes()
    return after[200] / after[20]


def measure():
    rows, flags = [], ", ".join(f"f{n} = 0" for n in range(FLAGS))
    with tempfile.TemporaryDirectory() as scratch:
        for steered, kind in ((False, "few states"), (True, "states past the bound")):
            small, large = (write_pack(Path(scratch, f"{n}"), diamonds(n, steered=steered), flags) for n in (200, 2000))
            checking = load_time(large, thorough=True)
            growth = checking / load_time(small, thorough=True)
            rows.append((f"Checking 2,000 scenes against 200, {kind}", f"{growth:.1f}×", "≤ 12×", growth <= 12))
        starting = load_time(large, thorough=False) / checking
        rows.append(
            ("Loading those 2,000 to play against checking them", f"{starting:.2f}×", "≤ 0.5×", starting <= 0.5)
        )
        memory = memory_ratio(Path(scratch, "pictures"))
    return [*rows, ("Memory after 200 scene changes against 20", f"{memory:.3f}×", "≤ 1.1×", memory <= 1.1)]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
