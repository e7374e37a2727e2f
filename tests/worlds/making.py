"""Seeded random worlds as plain data in exact fractions, and what a player does in them."""

from fractions import Fraction

from worlds.reference import SECOND

STYLES = ["mixed", "mixed", "mixed", "chains", "chains", "repeats", "repeats", "repeats", "buyers", "buyers"]
EXPONENTS = [[0], [0], [0], [0], [300], [306], [307], [400], [5000], [0, 300, 307, 400, 5000]]
JUMPING_EXPONENTS = [[0], [0], [0], [0], [0], [17], [296], [0, 297], [400]]
"""A jump counts in floats."""
TICK = Fraction(1, 100)
BRISK = 20
"""A brisk world's timers are so many times shorter, down to 50 ms."""
HOOKS = [None, None, None, None, [], ["researched"], ["achieved", "buff_ended"], ["acted"], ["project_claimed"]]
"""The events that a plugin's hook or a listener names. With none it hears all."""


def make_world(rng):
    """Its kinds of entries, and under `manner` what the reference need not know."""
    style, is_brisk = rng.choice(STYLES), rng.random() < 0.25
    world = _mixed_world(rng, is_idle=style in ("repeats", "buyers"))
    if style == "chains":
        _link_a_chain(rng, world)
    elif style != "mixed":
        _leave_to_itself(rng, world, is_plain=style == "repeats")
    if is_brisk:
        _quicken(world)
    exponents = rng.choice(JUMPING_EXPONENTS if style == "repeats" else EXPONENTS)
    world["manner"] = {"style": style, "is_brisk": is_brisk, "listens": rng.choice(HOOKS), "hook": rng.choice(HOOKS)}
    world["manner"]["exponents"] = {id: rng.choice(exponents) for id in world["resource"]}
    return world


def _mixed_world(rng, *, is_idle):
    def number(low, high):
        parts = rng.choice([1, 1, 2, 10, 100])
        return Fraction(rng.randint(low * parts, high * parts), parts)

    def positive(high):
        return number(0, high) or Fraction(1, 4)

    def several(prefix, most, make, fewest=0):
        return {f"{prefix}{index}": make() for index in range(rng.randint(fewest, most))}

    def modifier():
        return {rng.choice(["add", "multiply"]): positive(3) * rng.choice([1, 1, -1])}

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
    for clock in clocks.values():
        clock["continuous"] = rng.random() < 0.5
    bounded = ["shift"] if is_idle else rng.choice([["still", "night", "shift"], ["shift"]])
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
        "b",
        0 if is_idle else 2,
        lambda: {"modifier": modifier(), "duration": number(1, 15), "clock": rng.choice(list(clocks))},
    )
    world["tide"] = several("t", 2, lambda: {"modifier": modifier(), "every": number(8, 30), "duration": number(1, 8)})
    for tide in world["tide"].values():
        tide |= {"offset": number(0, 12), "clock": rng.choice(bounded)}
    world["queue"] = {id: {"slots": rng.randint(1, 2), "clock": rng.choice(bounded)} for id in ("q0", "q1")}
    world["project"] = several(
        "p",
        3,
        lambda: {"queue": rng.choice(["q0", "q1"]), "duration": number(1, 12), "cost": cost(), "rewards": rewards()},
        fewest=is_idle,
    )
    world["action"] = several("a", 2, action)
    world["converter"] = several("c", rng.choice([0, 2]), converter)
    world["achievement"] = several("f", 2, lambda: {"unlock": condition(10, 70), "modifier": modifier()})
    buyers = [*world["project"].items(), *world["action"].items()]
    for _, buyer in buyers:
        for id, price in buyer["cost"].items():
            buyer["cost"][id] = (price, rng.choice(buyers)[0]) if rng.random() < 0.15 else price
        for reward in buyer["rewards"]:
            if "amount" in reward and rng.random() < 0.1:
                reward["amount"] = (reward["amount"], rng.choice(buyers)[0])
    return world


def _link_a_chain(rng, world):
    """Each resource feeds on an earlier one or on the time, and many turn on the way."""
    clock, sources = rng.choice(list(world["clock"])), ["boost", "time"]
    world["clock"][clock]["continuous"] = True
    for id, it in world["resource"].items():
        source = rng.choice([sources[-1], rng.choice(sources)])
        constant, factor = Fraction(rng.randint(-20, 30), 10), Fraction(rng.randint(-10, 15), 100)
        it |= {"rate": (constant, factor * (10 if source == "boost" else 1), source), "clock": clock}
        sources.append(id)


def _leave_to_itself(rng, world, *, is_plain):
    """What the fast gears are for: plain repeats, or buyers that wait and loot, through a long absence."""
    resources, buyers = world["resource"], [*world["project"].values(), *world["action"].values()]
    world["clock"]["shift"]["cap"] = Fraction(rng.randint(100, 400))
    world["tide"] = {}
    if is_plain or rng.random() < 0.7:
        world["converter"] = {}
    stores = list(resources)[1:] if is_plain else list(resources)
    world["queue"] = {id: it | {"slots": 3} for id, it in world["queue"].items()}
    for id, it in resources.items():
        if is_plain and id in stores:
            resources[id] = {"start": it["start"] * rng.choice([1, 10, 40]) + rng.choice([0, 30, 30])}
            resources[id] |= (
                {"cap": resources[id]["start"] + it["cap"] * rng.choice([1, 10, 40])} if "cap" in it else {}
            )
        elif "rate" in it and (is_plain or rng.random() < 0.8):
            it["rate"] = (abs(it["rate"][0]), it["rate"][1], "boost")
    for buyer in buyers if is_plain else ():
        price = Fraction(rng.randint(1, 30), 10)
        buyer["cost"] = rng.choice([{}, {rng.choice(stores): price}])
        buyer |= {key: 1 + buyer[key] / 6 // TICK * TICK for key in ("duration", "cooldown") if key in buyer}
        gained = rng.sample(stores, rng.randint(1, 2))
        buyer["rewards"] = [
            {"type": "resource", "resource": id, "amount": Fraction(rng.randint(1, 700), 100)} for id in gained
        ]
    for action in world["action"].values():
        action["auto"] = ("plain", Fraction(rng.randint(0, 2 if is_plain else 25)), *rng.sample(stores, 2))
    if rng.random() < 0.3:
        _add_a_chain_beside(rng, world)


def _add_a_chain_beside(rng, world):
    """Nothing is paid into it or from it, so a gear runs past it and must stop where it is awaited."""
    clock = rng.choice(["shift", "always"])
    world["clock"][clock]["continuous"] = True
    for id, source in (("seeds", "boost"), ("crop", "seeds")):
        rate = (Fraction(rng.randint(-10, 30), 10), Fraction(rng.randint(-5, 15), 100), source)
        world["resource"][id] = {"start": Fraction(rng.randint(0, 30)), "rate": rate, "clock": clock}
    unlock = ("plain", Fraction(rng.randint(10, 900)), "crop", "crop")
    world["achievement"]["harvested"] = {"unlock": unlock, "modifier": {"add": Fraction(1)}}


def _quicken(world):
    for kind in ("buff", "tide", "project", "action"):
        for entry in world[kind].values():
            entry |= {key: entry[key] / BRISK for key in ("duration", "cooldown", "every", "offset") if key in entry}
    for clock in world["clock"].values():
        clock |= {"cap": max(Fraction(1), clock["cap"] / BRISK)} if "cap" in clock else {}


def make_script(rng, world):
    """Commands, and spans of `play` and `away` in microseconds."""
    starts = [command for id in world["project"] for command in (f"start {id}", f"repeat {id} on")]
    commands = [*starts, *(f"cancel {id}" for id in world["project"]), *(f"act {id}" for id in world["action"])]
    script = [("do", command) for command in starts if rng.random() < 0.9]
    script += [("do", command) for command in world["manner"].get("opening", ())]
    longest = 500 if world["manner"]["style"] in ("repeats", "buyers") else 75
    more = world["manner"].get("commands", [])
    script += [("do", command) for command in rng.sample(more, min(len(more), 4))]
    for verb in rng.sample(["play", "play", "play", "away"], 4):
        unit = rng.choice([SECOND, SECOND // 4, 1])
        low, high = (61, longest) if verb == "away" else (0, 2 if world["manner"]["is_brisk"] else 12)
        script.append((verb, rng.randint(low * SECOND // unit, high * SECOND // unit) * unit))
        script += [("do", command) for command in rng.sample(commands, min(len(commands), rng.randint(0, 2)))]
        script += [("do", command) for command in rng.sample(more, min(len(more), 4))]
    return script
