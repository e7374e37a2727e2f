"""Random worlds with prestiges, milestones, challenges and events. Stepping is the judge."""

from fractions import Fraction

from worlds.making import make_world


def resetting_world(rng):
    world = make_world(rng)
    ids = list(world["resource"])

    def seconds(most):
        return Fraction(rng.randint(1, 4 * most), 4)

    def condition():
        since = f"since({rng.choice(['small', 'great'])}, {rng.choice(list(world['clock']))})"
        forms = [f"{since} >= {float(seconds(30))}", f"{since} % 17 < 9", f"{rng.choice(ids)} > {rng.randint(0, 40)}"]
        return rng.choice([*forms, "resets(small) < 2", "not active(e0)", "active(trial) or achieved(stone)"])

    def reset_by():
        items = ["small", "great", {"prestige": "small", "unless": condition()}]
        return rng.sample(items, rng.randint(0, 2))

    def rewards():
        plain = [{"type": "resource", "resource": it, "amount": seconds(9)} for it in rng.sample(ids, 2)]
        drawn = [{"type": "random", "table": [{"rewards": [it]} for it in plain]}]
        return rng.choice([plain, plain[:1], drawn])

    def event():
        every = rng.choice([seconds(9), seconds(9), {"min": seconds(3), "max": f"3 + {float(seconds(20))}"}])
        keys = {"clock": rng.choice(["still", "night", "shift", "shift"]), "every": every, "reset_by": reset_by()}
        keys |= rng.choice([{}, {"unlock": condition()}]) | rng.choice([{}, {}, {"lasts": seconds(20)}])
        choices = [{"text": "Yes", "cost": {rng.choice(ids): seconds(9)}, "rewards": rewards()}]
        return keys | rng.choice([{"rewards": rewards()}] * 3 + [{"choices": choices}])

    for kind in ("resource", "queue", "action", "buff", "achievement"):
        for entry in world[kind].values():
            entry["reset_by"] = reset_by()
    world["prestige"] = {
        "small": {"unlock": rng.choice([True, condition()]), "rewards": rewards()},
        "great": {"unlock": True, "includes": ["small"]},
    }
    world["achievement"]["stone"] = {"unlock": condition(), "modifier": {"add": 1}, "reset_by": reset_by()}
    rules = [{"stat": "boost", "multiply": Fraction(1, 2)}]
    trial = {"reset": "small", "goal": condition(), "max_level": 2, "rules": rules, "rewards": rewards()}
    world["challenge"] = {"trial": trial | {"modifier": {"add": "level(self)"}, "reset_by": ["great"]}}
    world["event"] = {f"e{index}": event() for index in range(rng.randint(1, 3))}
    if rng.random() < 0.5:
        world["resource"]["age"] = {"rate": "since(small, shift) + active(e0)", "clock": "shift"}
    answers = [f"answer {id}{' 1' * ('choices' in it)}" for id, it in world["event"].items()]
    world["manner"]["commands"] = [
        "prestige small",
        "prestige great",
        "leave",
        *["enter trial", "finish"] * 2,
        *answers,
    ]
    return world
