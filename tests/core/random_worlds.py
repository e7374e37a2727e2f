"""Seeded random worlds, and the ways of playing them that must agree.

From `tests/`, `python -m core.random_worlds FIRST COUNT` checks that many.
"""

import json
import random
import sys
import tempfile
from collections import Counter
from contextlib import nullcontext
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest

import starcore
from core.reference import SECOND, Reference
from starcore.state.chance import Stream

CONDITIONS = {
    "plain": "{1} >= {0}",
    "both": "min({1}, {2}) >= {0}",
    "product": "{1} * {2} >= {0}",
    "near": "{gap} ** 2 <= {0}",
}


def make_world(rng):
    def number(low, high):
        parts = rng.choice([1, 1, 2, 10, 100])
        return Fraction(rng.randint(low * parts, high * parts), parts)

    def positive(high):
        return number(0, high) or Fraction(1, 4)

    def several(prefix, most, make):
        return {f"{prefix}{index}": make() for index in range(rng.randint(0, most))}

    def modifier():
        return {rng.choice(["add", "multiply"]): positive(3)}

    def cost():
        return {id: positive(20) for id in rng.sample(ids, rng.randint(0, 2))}

    def rewards(depth=0):
        kinds = ["resource", "resource", *(["buff"] if world["buff"] else []), *([] if depth else ["random"])]
        makers = {
            "resource": lambda: {"resource": rng.choice(ids), "amount": number(-2, 12)},
            "buff": lambda: {"buff": rng.choice(list(world["buff"]))},
            "random": lambda: {"table": [{"weight": rng.randint(1, 4), "rewards": rewards(1)} for _ in range(2)]},
        }
        return [{"type": kind, **makers[kind]()} for kind in rng.choices(kinds, k=rng.randint(1, 2))]

    def condition(low, high):
        """Those that rise and fall read amounts on one clock, where the moment of a crossing is not in doubt."""
        first, form = rng.choice(ids), rng.choice(["plain", "plain", "both", "product", "near"])
        clock = world["resource"][first].get("clock")
        second = rng.choice([id for id in ids if world["resource"][id].get("clock") in (None, clock)])
        if form == "near":
            return form, positive(9), first, number(0, high)
        return form, number(low, high) * (10 if form == "product" else 1), first, second

    def converter():
        used.append(rng.sample(ids, rng.randint(2, 3)))
        while len(used) > 1 and len(set(used[0]) & set(used[1])) > 1:
            used[1] = rng.sample(ids, 2) if len(used[0]) < len(ids) else used[1][:1]
        taken, *made = used[-1]
        size = rng.choice([3, 3, 90])
        sides = {"inputs": {taken: positive(size)}, "outputs": {id: positive(size) for id in made}}
        return {**sides, "count": positive(2), "clock": rng.choice(bounded)}

    def action():
        auto = {"auto": condition(0, 25)} if rng.random() < 0.8 else {}
        return {"cost": cost(), "rewards": rewards(), "cooldown": number(1, 12), "clock": rng.choice(bounded), **auto}

    efficiencies = [Fraction(it) for it in ("1", "1", "0.5", "0.25", "0.3", "0.77")]
    clocks = {
        "still": {"mode": "paused"},
        "night": {"mode": "capped", "cap": number(1, 30), "efficiency": rng.choice(efficiencies)},
        "shift": {"mode": "capped", "cap": number(20, 70), "efficiency": rng.choice(efficiencies)},
        "always": {"mode": "full", "efficiency": rng.choice(efficiencies)},
    }
    bounded = rng.choice([["still", "night", "shift"], ["shift"]])
    ids = [f"r{index}" for index in range(rng.randint(3, 5))]
    used = []
    world = {"clock": clocks, "resource": {}}
    for id in ids:
        world["resource"][id] = it = {"start": number(0, 30)}
        if rng.random() < 0.5:
            it["cap"] = number(5, 80)
        if (kind := rng.random()) < 0.4:
            it |= {"rate": (number(-1, 1), number(-1, 3), "boost"), "clock": rng.choice(list(clocks))}
        elif kind < 0.8:
            it |= {"rate": (number(-1, 2), number(-1, 2) / 10, rng.choice(ids)), "clock": rng.choice(bounded)}
    world["buff"] = several(
        "b", 2, lambda: {"modifier": modifier(), "duration": number(1, 15), "clock": rng.choice(list(clocks))}
    )
    world["tide"] = several("t", 2, lambda: {"modifier": modifier(), "every": number(8, 30), "duration": number(1, 8)})
    for tide in world["tide"].values():
        tide |= {"offset": number(0, 12), "clock": rng.choice(bounded)}
    world["queue"] = {id: {"slots": rng.randint(1, 2), "clock": rng.choice(bounded)} for id in ("q0", "q1")}
    world["project"] = several(
        "p",
        3,
        lambda: {"queue": rng.choice(["q0", "q1"]), "duration": number(1, 12), "cost": cost(), "rewards": rewards()},
    )
    world["action"] = several("a", 2, action)
    world["converter"] = several("c", rng.choice([0, 2]), converter)
    world["achievement"] = several("f", 2, lambda: {"unlock": condition(10, 70), "modifier": modifier()})
    buyers = [*world["project"].items(), *world["action"].items()]
    for _, buyer in buyers:
        for id, price in buyer["cost"].items():
            buyer["cost"][id] = (price, rng.choice(buyers)[0]) if rng.random() < 0.15 else price
    return world


def make_script(rng, world):
    """Commands, and spans of `play` and `away` in microseconds."""
    starts = [command for id in world["project"] for command in (f"start {id}", f"repeat {id} on")]
    commands = [*starts, *(f"cancel {id}" for id in world["project"]), *(f"act {id}" for id in world["action"])]
    script = [("do", command) for command in starts if rng.random() < 0.9]
    for verb in rng.sample(["play", "play", "play", "away"], 4):
        unit = rng.choice([SECOND, SECOND // 4, 1])
        low, high = (61, 75) if verb == "away" else (0, 12)
        script.append((verb, rng.randint(low * SECOND // unit, high * SECOND // unit) * unit))
        script += [("do", command) for command in rng.sample(commands, min(len(commands), rng.randint(0, 2)))]
    return script


def as_toml(world):
    def value(it):
        if isinstance(it, dict):
            return "{" + ", ".join(f"{key} = {value(item)}" for key, item in it.items()) + "}"
        if isinstance(it, tuple):
            return f'"{float(it[0])} / (({"uses" if it[1] in world["action"] else "completed"}({it[1]}) + 1) % 3)"'
        if isinstance(it, list):
            return f"[{', '.join(map(value, it))}]"
        return repr(float(it)) if isinstance(it, Fraction) else json.dumps(it)

    lines = ['stat.boost = {name = "Boost", base = 1}']
    for kind, entries in world.items():
        for id, entry in entries.items():
            table = {"name": id, **entry} | ({"claim": "auto", "repeat": True} if kind == "queue" else {})
            if "modifier" in table:
                table["modifiers"] = [{"stat": "boost", **table.pop("modifier")}]
            if isinstance(table.get("rate"), tuple):
                table["rate"] = "{} + {} * {}".format(*map(float, table["rate"][:2]), table["rate"][2])
            for key in ("auto", "unlock"):
                if isinstance(table.get(key), tuple):
                    form, least, first, second = table[key]
                    table[key] = CONDITIONS[form].format(float(least), first, second, gap=f"{id}_gap")
                    if form == "near":
                        lines.append(f'stat.{id}_gap.base = "{first} - {float(second)}"')
            lines.append(f"{kind}.{id} = {value(table)}")
    return "\n".join(lines)


def load_world(world, folder):
    (folder / "pack.toml").write_text('[pack]\nid = "demo"\nname = "Demo"\nversion = "1.0.0"\napi = 1\n')
    (folder / "content.toml").write_text(as_toml(world))
    loaded = starcore.load(folder, only=True, thorough=False)
    assert not loaded.errors, loaded.errors
    return loaded.content


def play(content, script, seed, cutter=None):
    """The game, and which commands it accepted. `cutter` cuts play at random, with a save and load each time."""
    game, accepted = starcore.Game(content, seed=seed), []
    for verb, what in script:
        if verb == "do":
            accepted.append(game.button(what).enabled)
            if accepted[-1]:
                game.do(what)
            continue
        cuts = [0, what]
        for _ in range(cutter.randint(0, 3) if cutter and verb == "play" else 0):
            unit = cutter.choice([1, SECOND // 2])
            cuts.append(cutter.randint(0, what // unit) * unit)
        cuts.sort()
        for start, end in pairwise(cuts):
            if cutter:
                game = starcore.Game(content, json.loads(json.dumps(game.export(), sort_keys=True)))
            getattr(game, verb)((end - start) / SECOND)
    return game, accepted


def without_strides():
    return nullcontext()


def check_world(seed, folder):
    """Returns False where the rules leave the right result open, so that only the ways of playing were compared."""
    rng = random.Random(seed)
    world = make_world(rng)
    script, content = make_script(rng, world), load_world(world, folder)
    game, accepted = play(content, script, seed)
    assert play(content, script, seed, rng)[0].export() == game.export(), "cutting time changed the result"
    with without_strides():
        assert play(content, script, seed)[0].export() == game.export(), "the general path differs"

    exact = Reference(world, Stream(Counter(), seed, "demo").random)
    answers = [getattr(exact, verb)(what) for verb, what in script]
    if exact.met_briefly:
        return False
    assert accepted == [bool(answer) for answer, (verb, _) in zip(answers, script, strict=True) if verb == "do"]
    expected = exact.amount | {f"earned({id})": it for id, it in exact.earned.items()} | {"boost": exact.boost()}
    expected |= {f"{'uses' if id in world['action'] else 'completed'}({id})": it for id, it in exact.count.items()}
    expected |= {f"time({id})": Fraction(exact.reading(id), SECOND) for id in world["clock"]}
    expected |= {f"achieved({id})": id in exact.achieved for id in world["achievement"]}
    for id, (clock, end) in exact.ends.items():
        if id in world["project"]:
            expected[f"remaining({id})"] = (end - exact.reading(clock)) / SECOND
    # A resource that feeds on itself magnifies the rounding of floats up to a million times.
    for formula, value in expected.items():
        found = game.evaluate(formula)
        assert found == pytest.approx(float(value), rel=1e-9, abs=1e-7), f"{formula} is {found}, not {float(value)}"
    return True


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    failures = compared = 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(first, first + count):
            try:
                compared += check_world(seed, Path(scratch))
            except AssertionError as error:
                failures += 1
                print(f"world {seed}: {error}", flush=True)
    print(f"{count - failures} of {count} worlds give one result; {compared} were held to the reference too")
    sys.exit(bool(failures))
