"""Random worlds with skills, jobs and a queue that always repeats. Stepping is the judge."""

from fractions import Fraction

from worlds.making import make_world
from worlds.writing import literal


def working_world(rng):
    world = make_world(rng)
    resources, exponents = world["resource"], world["manner"]["exponents"]
    ids, clock = list(resources), rng.choice(["shift", "shift", "night", "always"])

    def units(id, size):
        return literal(size, exponents[id])

    def skill():
        xp = rng.choice(ids)
        step = f"{units(xp, rng.choice([1.5, 4, 20]))} * {rng.choice(['1', 'level(self)', '1.3 ** level(self)'])}"
        effect = rng.choice([{}, {"modifier": {"add": f"level(self) / {rng.choice([8, -4])}"}}])
        return {"xp": xp, "xp_to_next": step, "max_level": rng.randint(1, 30), **effect}

    def job():
        id = rng.choice(ids)
        limits = [2, f"{id} / {units(id, 7)}", "level(s0)", "1 + workers(j0)"]
        unlocks = [f"{id} > {units(id, 12)}", "folk > 1.5", "level(s0) >= 2", "idle(folk) < 3"]
        keys = {"pool": rng.choice(["folk", "folk", "crew", id]), "reset_by": rng.choice([[], ["move"]])}
        keys |= rng.choice([{}, {"max": rng.choice(limits)}]) | rng.choice([{}, {"unlock": rng.choice(unlocks)}])
        return keys | rng.choice([{}, {"modifier": {"add": f"workers(self) / {rng.choice([4, -2])}"}}])

    drift = rng.choice(["0.11", "-0.05", "0.3 - 0.2 * workers(j0)", "0.15 - 0.1 * idle(folk)", "0.1 * boost"])
    resources["folk"] = {"start": rng.randint(0, 6), "cap": 9, "rate": drift, "clock": clock, "reset_by": ["move"]}
    resources["toil"] = {"rate": "workers(j0) + level(s0) / 4", "clock": rng.choice(["shift", "always"])}
    first = rng.choice(ids)
    world["stat"] = {"crew": {"base": rng.choice([3, "folk * folk / 4", f"{first} / {units(first, 6)}", "4 + boost"])}}
    world["skill"] = {f"s{index}": skill() for index in range(rng.randint(1, 2))}
    world["job"] = {f"j{index}": job() for index in range(rng.randint(1, 3))}
    world["job"]["last"] = {"pool": "folk"}
    world["prestige"] = {"move": {"unlock": True}}
    resources[first]["reset_by"] = ["move"]
    world["queue"]["q0"]["repeat"] = "always"
    for project in world["project"].values():
        project["rewards"] += rng.choice([[], [{"type": "resource", "resource": "folk", "amount": Fraction(1, 20)}]])
    counts = [f"assign {id} {count}" for id in world["job"] for count in (0, 1, 2, 3, 3)]
    world["manner"]["opening"] = [f"assign {id} {count}" for id in world["job"] for count in (1, 2, 3)]
    world["manner"]["commands"] = [*counts, "prestige move", *(f"start {id}" for id in world["project"])]
    return world
