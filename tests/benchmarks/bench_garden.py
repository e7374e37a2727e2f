"""A full greenhouse: catching up three days of it, and a month of its orders."""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import starcore
from garden.gardener import play_days
from garden.greenhouse import filled, opened

THREE_DAYS = 3 * 86400
STOCKED = {
    "pack.toml": '[pack]\nid = "stocked"\nname = "Stocked"\nversion = "1"\napi = 1\nrequires = { garden = "*" }',
    "seeds.toml": '[patch.plant."*"]\nset = { seeds = 2 }',
}


def full_garden(content):
    return filled(opened(starcore.Game(content, seed=1)))


def cpu_seconds(run):
    start = time.process_time()
    run()
    return time.process_time() - start


def catching_up(folder):
    content = starcore.load(folder, only=True).content
    jumped, stepped = full_garden(content), full_garden(content)
    jump = cpu_seconds(lambda: jumped.away(THREE_DAYS))
    steps = cpu_seconds(lambda: [stepped.play(1) for _ in range(THREE_DAYS)])
    ours = [{key: it for key, it in game.export()["systems"].items() if "garden." in key} for game in (jumped, stepped)]
    figure = f"{steps / jump:,.0f}× faster ({jump * 1000:.0f} ms against {steps:.1f} s)"
    work = "Catch up 3 days of a full garden, against 1 s steps"
    return work, figure, "100× faster, with the same plots", ours[0] == ours[1] and steps >= 100 * jump


def month():
    game = opened(starcore.Game(starcore.load("garden", only=True).content, seed=1))
    firsts = {it: day for it, day in play_days(game, 40).items() if it.kind != "achievement"}
    days = len({day for day in firsts.values() if day <= 30})
    yield "Days of the first 30 with something new in the greenhouse", str(days), "at least 24", days >= 24
    letters = [it for it in game.content.entries("garden_order") if not it.standing]
    last = max(firsts.get(it, float("inf")) for it in (*letters, *game.content.entries("plant")))
    yield "Its last letter and its last variant, by visits", f"day {last}", "day 28 to 40", 28 <= last <= 40


def measure():
    with tempfile.TemporaryDirectory() as folder:
        for name, text in STOCKED.items():
            Path(folder, name).write_text(text)
        yield catching_up(folder)
    yield from month()


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
