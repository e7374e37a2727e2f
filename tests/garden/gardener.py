"""A player who does only what the greenhouse's guide says, on three visits a day, and leaves the base game be."""

import contextlib

import starcore
from garden.greenhouse import HOUR
from starcore.kit import moves
from starcore_garden.rules.guide import GardenGuide

VISIT = 600


def do_chores(game, guide):
    for _ in range(100):
        done = 0
        for chore in [it for it in guide.moves_now() if isinstance(it, moves.Chore)]:
            with contextlib.suppress(starcore.Refused):
                game.do(chore.command)
                done += 1
        if not done:
            return
    raise AssertionError("the guide's chores never end")


def play_days(game, days):
    """Returns the day, from 1, on which each of the greenhouse's entries was first reached."""
    guide, firsts = GardenGuide(game), {}
    feats = [it for it in game.content.entries("achievement") if it.pack == "garden"]
    entries = [it for kind in guide.kinds for it in game.content.entries(kind)]
    for visit in range(3 * days):
        do_chores(game, guide)
        game.play(VISIT)
        do_chores(game, guide)
        for feat in feats:
            if game.view(feat).collect:
                game.do(f"collect {feat.id}")
                firsts[feat] = visit // 3 + 1
        firsts |= {it: visit // 3 + 1 for it in entries if it not in firsts and guide.is_reached(it)}
        game.away(8 * HOUR - VISIT)
    return firsts
