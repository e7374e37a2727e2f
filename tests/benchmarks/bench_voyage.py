"""The pacing of the voyage, in the game's time, and what a month of it costs to simulate."""

import sys
import time
from collections import Counter
from pathlib import Path

import starcore
from starcore.tools.simulate import PLAYERS, simulate

sys.path.insert(0, str(Path(__file__).parents[1]))

from voyage.loadouts import answers, leads
from voyage.omissions import MEASURABLE, losses
from voyage.passage import END, HOUR, closed_against_open, old_save, sail


def by_visits(content, seed):
    began = time.process_time()
    month = sail(content, 35, seed=seed)
    work = f"The voyage, seed {seed}:"
    yield f"{work} CPU time", f"{time.process_time() - began:.0f} s", "", None
    yield f"{work} the end", f"{month.end or 0:.1f} days", "25 to 35 days", 25 <= (month.end or 0) <= 35
    yield f"{work} days with a first", f"{month.days_with_a_first} of 30", "at least 24", month.days_with_a_first >= 24
    yield f"{work} commands a visit", f"{month.commands_a_visit:.1f}", "at most 15", month.commands_a_visit <= 15
    shares = [closed_against_open(content, month.on_day(it)) for it in (3, 7, 20)]
    yield f"{work} closed against open", ", ".join(f"{it:.0%}" for it in shares), "at least 60%", min(shares) >= 0.6
    found = leads(content, month.last).values()
    yield f"{work} each loadout's lead", ", ".join(f"{it:.1f}×" for it in found), "at least 1.25×", min(found) >= 1.25
    return month


def in_each_trial(content, month):
    found = list(answers(content, month.tiers))
    for trial in content.entries("challenge"):
        tiers = [it.lead for it in found if it.trial == trial.local_id]
        work = f"{trial.local_id}: its best relics against the usual ones, by tier"
        yield work, ", ".join(f"{it:.1f}×" for it in tiers), "at least 1.25×", min(tiers, default=0) >= 1.25
    loadouts = [relics for it in found for relics in (it.relics, it.usual)]
    uses = Counter({it.local_id: sum(it.local_id in relics for relics in loadouts) for it in content.entries("job")})
    (commonest, most), nowhere = uses.most_common(1)[0], [it for it in uses if not uses[it]]
    yield "Relics that are in no best loadout", ", ".join(nowhere) or "none", "none", not nowhere
    yield "The relic that is in the most", f"{commonest}, in {most} of {len(loadouts)}", "", None


def left_out(content, month):
    for thing, share, measure in losses(content, month.last):
        yield f"A day without {thing}", f"{share:.1%} less {measure}", "at least 1%", share >= MEASURABLE


def played_actively(content):
    report = simulate(content, PLAYERS["active"], 40 * HOUR)
    legs = sum(key.startswith("prestige.voyage.") for key in report.reached)
    yield "The voyage after 40 hours of active play", f"{legs} legs of 5", "not over", END not in report.reached


def from_the_first_release(content):
    end = sail(content, 35, saved=old_save(content).export()).end or 0
    yield "The end, from a 0.14.0 save with 66 ascensions", f"{end:.1f} days", "at least 14 days", end >= 14


def measure():
    content = starcore.load("voyage", only=True).content
    for seed in (3, 2, 1):
        month = yield from by_visits(content, seed)
    yield from in_each_trial(content, month)
    yield from left_out(content, month)
    yield from played_actively(content)
    yield from from_the_first_release(content)
