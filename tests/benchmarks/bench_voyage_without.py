"""What the voyage's bot loses without each upgrade, project, automation and use of a currency."""

import sys
from pathlib import Path
from statistics import mean

import starcore

sys.path.insert(0, str(Path(__file__).parents[1]))

from voyage.doing_without import changes
from voyage.passage import sail

MEASURABLE = 0.02
SEEDS = (1, 2, 3)


def measure():
    content = starcore.load("voyage", only=True).content
    months = [sail(content, 35, seed=seed) for seed in SEEDS]
    for by_seed in zip(*(changes(content, it.leavings, it.report.reached) for it in months), strict=True):
        things, found = zip(*by_seed, strict=True)
        shares = {name: mean(it.get(name, 0) for it in found) for each in found for name in each}
        harm = [share if name == "commands" else -share for name, share in shares.items()]
        figure = ", ".join(f"{name} {share:+.0%}" for name, share in shares.items() if abs(share) >= 0.005)
        yield (
            f"Three days without {things[0]}",
            figure or "no change",
            "2% worse in one",
            max(harm, default=0) >= MEASURABLE,
        )
