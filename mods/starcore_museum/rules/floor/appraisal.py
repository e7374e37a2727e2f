"""What each exhibit on a floor is worth to visitors, before any wear."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from starcore import Text
from starcore.kit import Frozen

from ..common.words import say
from .grid import Area, Grid, Tile
from .specs import Exhibit, Fixture, Perk, Task
from .thriving import unmet_need

STAR = 0.2
"""The share of base buzz that each star after the first adds."""
STUDY_BUZZ, STUDY_KNOWLEDGE = 0.05, 0.25
"""What each analysis adds."""
LAUREL = 0.25
"""The share of an exhibit's buzz that each laurel adds."""
COPY, AILING = 0.5, 0.35
"""The share of its buzz that each further copy keeps, and that an exhibit keeps while it does not thrive."""
BESIDE = 2
"""How many tiles away another exhibit may stand, for a `beside` task."""


class Holding(NamedTuple):
    """What the museum has of one sort of exhibit, wherever its copies stand."""

    parts: int
    parts_needed: int
    knowledge: int
    laurels: int


class Appraisal(Frozen, eq=False):
    thing: Area[Exhibit]
    viewpoints: Sequence[Tile]
    buzz: float
    breakdown: Mapping[str, float]
    """What adds up to `buzz`, by source."""
    tasks: tuple[bool, ...]
    unmet_need: Text | None
    knowledge: float
    donation: float
    wear: float
    covers: frozenset[str]

    @property
    def thriving(self) -> bool:
        return bool(self.viewpoints) and self.unmet_need is None


def appraise(
    grid: Grid,
    reaches: Mapping[Area[Fixture], frozenset[Tile]],
    lit: set[Area[Exhibit]],
    holdings: Mapping[Exhibit, Holding],
    perks: Mapping[str, Perk],
) -> list[Appraisal]:
    """The best copy of each counts in full."""
    copies: Counter[Exhibit] = Counter()
    appraisals = []
    viewpoints = {it: grid.access_tiles(it) for it in grid.exhibits}
    for thing in sorted(grid.exhibits, key=lambda it: (not viewpoints[it], -it.quality)):
        entry, (parts, needed, studied, laurels) = thing.entry, holdings[thing.entry]
        perk = perks.get(thing.key)
        near = [it for it, tiles in reaches.items() if not tiles.isdisjoint(thing.tiles)]
        types = list(dict.fromkeys(it.entry for it in near))
        tasks = tuple(_is_done(grid, thing, task, types) for task in entry.tasks)
        need = unmet_need(grid, thing, near, lit)
        breakdown = {
            "base": entry.buzz,
            "quality": entry.buzz * STAR * (thing.quality - 1),
            "decoration": sum(it.buzz for it in types) + min(_finish_buzz(grid, it) for it in thing.tiles),
            "tasks": sum(task.buzz for task, done in zip(entry.tasks, tasks, strict=True) if done),
            "study": entry.buzz * STUDY_BUZZ * studied,
        }
        whole = min(1, parts / needed) if needed else 1
        factors = {
            "perk": perk.buzz if perk else 1,
            "laurels": 1 + LAUREL * laurels,
            "parts": 1 if whole == 1 else 0.25 + whole / 2,
            "ailing": AILING if need else 1,
            "copy": COPY ** (copies[entry] // entry.shoal),
            "unreachable": 1 if viewpoints[thing] else 0,
        }
        for name, factor in factors.items():
            breakdown[name] = sum(breakdown.values()) * (factor - 1)
        copies[entry] += 1
        taught = entry.knowledge * (1 + STUDY_KNOWLEDGE * studied) * (perk.knowledge if perk else 1) * factors["copy"]
        appraisals.append(
            Appraisal(
                thing,
                viewpoints[thing],
                max(0.0, sum(breakdown.values())) if viewpoints[thing] else 0.0,
                breakdown,
                tasks,
                need or (say("wants_parts", have=parts, need=needed) if whole < 1 else None),
                taught * (2 if any(it.informs for it in types) else 1),
                perk.donation if perk else 1,
                0 if any(it.restores == entry.care for it in types) else perk.wear if perk else 1,
                frozenset(it.covers for it in types if it.covers is not None),
            )
        )
    return sorted(appraisals, key=lambda it: int(it.thing.key))


def _finish_buzz(grid: Grid, tile: Tile) -> float:
    return float(grid.finishes[tile].buzz) if tile in grid.finishes else 0.0


def _is_done(grid: Grid, thing: Area[Exhibit], task: Task, near: Sequence[Fixture]) -> bool:
    if task.near is not None:
        return task.near in near
    others = [it for it in grid.exhibits if it.entry is task.beside and it is not thing]
    return any(not grid.reach(thing, BESIDE).isdisjoint(it.tiles) for it in others)
