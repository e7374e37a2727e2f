"""How much of the voyage's month the greenhouse, the museum and the tales save a bot that plays them too."""

import sys
import time
from collections import Counter
from pathlib import Path

import starcore

sys.path.insert(0, str(Path(__file__).parents[1]))

from voyage.passage import sail

MODS = ("garden", "museum", "echo_tale")


def measure():
    alone = sail(starcore.load("voyage", only=True).content, 35, seed=1).end
    content, began = starcore.load("voyage", *MODS, only=True).content, time.process_time()
    month = sail(content, 35, seed=1)
    saved = 1 - (month.end or 35) / alone
    figure = f"{saved:.0%} ({month.end or 0:.1f} days, against {alone:.1f})"
    yield "The share of the month that the mods save", figure, "above 0, at most 1/3", 0 < saved <= 1 / 3
    reached = Counter(key.split(".")[1] for key in month.report.reached)
    figure = ", ".join(f"{it} {reached[it]}" for it in MODS[:2])
    yield "Their entries that the bot reports as reached", figure, "", None
    yield "That month's CPU time", f"{time.process_time() - began:.0f} s", "", None
