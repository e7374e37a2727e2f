"""What the voyage's bot loses without each upgrade, project, automation and use of a currency."""

import sys
from pathlib import Path

import starcore

sys.path.insert(0, str(Path(__file__).parents[1]))

from voyage.doing_without import changes
from voyage.passage import sail

MEASURABLE = 0.02
# The bot cannot tell what a boost or salvage is worth, so it never sends these. `bench_voyage.py` does, by script.
UNUSED = ("refit", "idle_archive")


def measure():
    content = starcore.load("voyage", only=True).content
    month = sail(content, 35, seed=1)
    for thing, shares in changes(content, month.leavings, month.report.reached):
        harm = {name: share if name == "commands" else -share for name, share in (shares or {}).items()}
        figure = ", ".join(f"{name} {share:+.0%}" for name, share in (shares or {}).items() if abs(share) >= 0.005)
        holds = max(harm.values(), default=0) >= MEASURABLE
        yield (
            f"Three days without {thing}",
            figure or "no change",
            "2% worse in one",
            holds or (None if thing in UNUSED else False),
        )
