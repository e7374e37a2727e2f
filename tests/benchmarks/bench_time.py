"""How fast time passes: ratios of CPU time, taken in one run."""

import tempfile
import time
from pathlib import Path

import starcore

HOUR, DAY = 3600, 86400
LINKS = 8
CLOCK = 'clock.shop = { name = "Shop", mode = "capped" }\n'
CHAIN = CLOCK + "".join(
    f'resource.g{it} = {{ name = "G", start = 1, clock = "shop", rate = {rate} }}\n'
    for it, rate in enumerate(["0.1", *(f'"0.01 * g{it}"' for it in range(LINKS - 1))])
)
WATCHED = """
achievement.rich = { name = "Rich", unlock = "g7 >= 1e12" }
achievement.richer = { name = "Richer", unlock = "total_earned(g7) >= 1e40" }
queue.yard = { name = "Yard", slots = 1, clock = "shop", claim = "auto", repeat = true }
[project.build]
name = "Build"
queue = "yard"
duration = 1
cost = { g6 = "1e30 * completed(self)" }
rewards = [{ type = "resource", resource = "g0", amount = 1 }]
"""
FACTORY = """
resource.ore = { name = "Ore", rate = 3, cap = 500, clock = "shop" }
resource.bars = { name = "Bars" }
resource.gears = { name = "Gears" }
achievement.geared = { name = "Geared", unlock = "gears >= 1e5" }
converter.smelt = { name = "Smelt", inputs = { ore = 2 }, outputs = { bars = 1 }, clock = "shop" }
converter.tool = { name = "Tool", inputs = { bars = 3 }, outputs = { gears = 1 }, clock = "shop" }
"""
AUTOBUYER = """
resource.coins = { name = "Coins", start = 10, rate = "10 + miners", clock = "shop" }
resource.miners = { name = "Miners" }
[action.hire]
name = "Hire"
auto = true
cooldown = 1
clock = "shop"
cost = { coins = 10 }
rewards = [{ type = "resource", resource = "miners", amount = 1 }]
"""


def write_pack(folder, text, plugin=None):
    folder.mkdir(exist_ok=True)
    manifest = '[pack]\nid = "bench"\nname = "Bench"\nversion = "1.0.0"\napi = 1\n'
    (folder / "pack.toml").write_text(manifest + ('plugin = "plugin.py"' if plugin else ""))
    (folder / "content.toml").write_text(text)
    (folder / "plugin.py").write_text(plugin or "")
    return folder


def content_of(text, plugin=None):
    with tempfile.TemporaryDirectory() as folder:
        loaded = starcore.load(write_pack(Path(folder), text, plugin), only=True, trust=True)
    assert not loaded.errors, loaded.errors
    return loaded.content


def cpu_time(work, prepare=lambda: None, runs=5):
    """The least of several runs, which is the least disturbed."""
    times = []
    for _ in range(runs):
        given, start = prepare(), time.process_time()
        work(given)
        times.append(time.process_time() - start)
    return min(times)


def away(content, seconds, *commands, runs=5):
    def prepare():
        game = starcore.Game(content, seed=1)
        for command in commands:
            game.do(command)
        return game

    return cpu_time(lambda game: game.away(seconds), prepare, runs)


def step_by_seconds(game):
    for _ in range(8 * HOUR):
        game.play(1)


def plain_chain(_):
    amounts = [1.0] * LINKS
    for _ in range(8 * HOUR):
        for link in range(LINKS - 1, 0, -1):
            amounts[link] += 0.01 * amounts[link - 1]
        amounts[0] += 0.1


def measure():
    base = starcore.load("base", only=True).content
    night, year = away(base, 8 * HOUR, runs=30), away(base, 365 * DAY, runs=30)
    stepped = cpu_time(step_by_seconds, lambda: starcore.Game(base, seed=1), runs=1)
    plain = cpu_time(plain_chain)
    chain = away(content_of(CHAIN), 8 * HOUR) / plain
    watched = away(content_of(CHAIN + WATCHED), 8 * HOUR, "repeat build on", "start build") / plain
    factory = away(content_of(CLOCK + FACTORY), 7 * DAY, runs=1)
    autobuyer = away(content_of(CLOCK + AUTOBUYER), 7 * DAY, runs=1)
    uneven = away(content_of(CLOCK + AUTOBUYER.replace("cooldown = 1", "cooldown = 1.25")), 10 * HOUR, runs=1)
    return [
        (
            "8 hours of the base game, against 1 s steps",
            f"{stepped / night:,.0f}× faster",
            "20×",
            stepped >= 20 * night,
        ),
        ("A year of the base game, against 8 hours", f"{year / night:.2f}×", "at most 1.5×", year <= 1.5 * night),
        ("8 hours of a chain of 8 generators, against a plain loop", f"{chain:.1f}×", "at most 10×", chain <= 10),
        ("The same, with achievements and a waiting repeat", f"{watched:.1f}×", "at most 10×", watched <= 10),
        ("7 days of two converters", f"{factory:.2f} s, {factory / 21 / plain:.1f}× that loop a second", "", None),
        ("7 days of a 1 s autobuyer", f"{autobuyer:.2f} s, {autobuyer / 21 / plain:.1f}× that loop a second", "", None),
        ("28,800 uses of a 1.25 s autobuyer", f"{uneven:.2f} s, {uneven / plain:.0f}× that loop", "", None),
    ]


if __name__ == "__main__":
    for work, figure, must, holds in measure():
        print(f"{work}: {figure}" + (f" (must: {must}; {'holds' if holds else 'FAILS'})" if must else ""))
