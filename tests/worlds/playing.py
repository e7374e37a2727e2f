"""The ways of playing a random world, which must agree with one another."""

import json
import random
import tempfile
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import starcore
from core.brief_packs import notices
from core.gears import in_gear
from worlds.reference import SECOND
from worlds.writing import load_pack, load_world


class Played(NamedTuple):
    game: starcore.Game
    accepted: list
    heard: list
    gains: list
    """Those in the summary of each absence."""


@cache
def another_game():
    with tempfile.TemporaryDirectory() as folder:
        return load_pack(Path(folder), "other", "")


def saved(game):
    return json.loads(json.dumps(game.export(), sort_keys=True, allow_nan=False))


def play(content, script, seed, listens=None, *, cutter=None, is_left_out=False):
    """`cutter` cuts play at random, with a save and load each time. `is_left_out` spends absences in another game."""
    accepted, heard, gains = [], [], []

    def listener(event):
        heard.append((event.name, event.entry and event.entry.id, repr(event.data)))

    def opened(save):
        game = starcore.Game(content, save, seed=seed)
        if listens is not None:
            game.listen(starcore.hears(*listens)(listener) if listens else listener)
        return game

    game = opened(None)
    for verb, what in script:
        if verb == "do":
            accepted.append(game.button(what).enabled)
            if accepted[-1]:
                game.do(what)
        elif verb == "away" and is_left_out:
            elsewhere = starcore.Game(another_game(), saved(game))
            elsewhere.away(what / SECOND)
            game = opened(saved(elsewhere))
            game.away(0)
        else:
            cuts = [0, what]
            for _ in range(cutter.randint(0, 3) if cutter and verb == "play" else 0):
                unit = cutter.choice([1, SECOND // 2])
                cuts.append(cutter.randint(0, what // unit) * unit)
            for start, end in pairwise(sorted(cuts)):
                game = opened(saved(game)) if cutter else game
                if summary := getattr(game, verb)((end - start) / SECOND):
                    gains += summary.gains
    return Played(game, accepted, heard, gains)


def differences(first, second, path=""):
    if isinstance(first, dict) and isinstance(second, dict):
        for key in first | second:
            yield from differences(first.get(key), second.get(key), f"{path}.{key}")
    elif first != second:
        yield f"{path} is {second}, not {first}"


def play_in_every_way(world, script, seed, folder):
    """Gives the stepped game, and the names of what this world has put to the test."""
    content, manner, cutter = load_world(world, folder), world["manner"], random.Random(seed)
    ways = {
        "whole": (None, {}),
        "loop": ("loop", {}),
        "jump": ("jump", {}),
        "cut": (cutter.choice([None, "loop", "jump"]), {"cutter": cutter}),
    }
    if cutter.random() < 1 / 3:
        ways["left out"] = (None, {"is_left_out": True})
    with in_gear("step"):
        stepped = play(content, script, seed, manner["listens"])
    save, tested = stepped.game.export(), set()
    assert not save["left_out"], f"step: the pack has failed, with {notices(stepped.game)}"
    for way, (gear, options) in ways.items():
        with in_gear(gear) as events:
            other = play(content, script, seed, manner["listens"], **options)
        found = list(differences(save, other.game.export()))
        if way == "left out":
            found = [it for it in found if not it.startswith((".journal", ".left_out.other", ".folders"))]
        else:
            assert other.gains == stepped.gains, f"{way}: the summary has {other.gains}, not {stepped.gains}"
        assert not found, f"{way}: {found[:4]}"
        assert other.accepted == stepped.accepted, f"{way}: other commands were accepted"
        assert other.heard == stepped.heard, f"{way}: a listener heard something else"
        tested |= {it if gear else f"{it}, unforced" for it in +events}
    features = {
        "pack left out": "left out" in ways,
        "short timers": manner["is_brisk"],
        "big numbers": any(type(stepped.game.earned(id)) is starcore.Big for id in world["resource"]),
        "listener to all": stepped.heard and not manner["listens"],
        "listener to some": manner["listens"],
        "hook for all": manner["hook"] == [] and stepped.game.evaluate("heard()"),
        "hook for some": manner["hook"],
    }
    return stepped, tested | {name for name, is_there in features.items() if is_there}
