"""Random worlds with any formula anywhere. No reference knows their result, so stepping is the judge."""

from worlds.genre_making import genre_world
from worlds.making import make_world


def wild_formula(rng, names, depth):
    if not depth or rng.random() < 0.2:
        return rng.choice([*names, *names, "0", "1", "0.1", "2.5", "40", rng.choice(["1e299", "1e308", "1e400"])])
    forms = ["{} + {}", "{} - {}", "{} * {}", "{} / {}", "{} / 7", "{} % {}", "{} ** 0.5", "-{}", "min({}, {})"]
    forms += ["sqrt({})", "log({})", "floor({})", "clamp({}, 0, {})", "{} if {} > {} else 1", "{} and {}", "not {}"]
    forms += ["{} or {}", "{} == {}"]
    return f"({rng.choice(forms).format(*(wild_formula(rng, names, depth - 1) for _ in range(3)))})"


def wild_world(rng):
    world = make_world(rng)
    ids = list(world["resource"])
    names = [*ids, "boost", "time(always)", "time(shift)", f"earned({ids[0]})", f"total_earned({ids[1]})"]
    limit = {"base": wild_formula(rng, names, 1), "min": 0.5, "max": f"50 + {ids[2]}"}
    limit["modifiers"] = [{"stat": "limit", "multiply": wild_formula(rng, names, 1), "when": f"{ids[0]} > 9"}]
    world["resource"][ids[0]]["modifiers"] = limit.pop("modifiers")
    world["stat"] = {"limit": limit}
    for position, resource in enumerate(world["resource"].values()):
        earlier = [f"{function}({id})" for id in ids[:position] for function in ("rate", "cap")]
        if "rate" in resource:
            resource["clock"] = "shift" if resource["clock"] == "always" else resource["clock"]
        for key in ("rate", "cap"):
            if key in resource and rng.random() < 0.5:
                resource[key] = f"0 + {wild_formula(rng, [*names, *earlier, 'limit'], 2)}"
    for converter in world["converter"].values():
        converter["count"] = rng.choice([1, f"0 + {wild_formula(rng, names, 1)}"])
        converter["outputs"] |= rng.choice([{}, dict.fromkeys(converter["inputs"], 2), {rng.choice(ids): 30}])
    for achievement in world["achievement"].values():
        left = rng.choice([rng.choice(names), wild_formula(rng, [*names, "limit"], 2)])
        achievement["unlock"] = f"{left} - {rng.choice(ids)} {rng.choice(['>=', '>', '<', '=='])} 20"
    for project in world["project"].values():
        project["cost"] = {it: rng.choice([1, f"0 + {wild_formula(rng, names, 1)}"]) for it in project["cost"]}
    world["tide"] = rng.choice([world["tide"], {}])
    for action in world["action"].values():
        action["cost"] = dict.fromkeys(action["cost"], 1)
    for id, action in world["action"].items():
        if rng.random() < 0.8:
            amount = rng.choice([2, f"0 + {wild_formula(rng, [*names, f'uses({id})'], 1)}"])
            action |= {"cooldown": rng.choice([1, 1, 2, 3]), "auto": rng.choice([True, f"uses(self) < 30 or {ids[1]}"])}
            action["auto"] = rng.choice([action["auto"], action["auto"], f"{wild_formula(rng, names, 2)} > 1"])
            action["cost"] = {
                it: rng.choice([0.25, "uses(self) / 20", "1 / (uses(self) - 9) ** 2"]) for it in action["cost"]
            }
            action["rewards"] = [{"type": "resource", "resource": it, "amount": amount} for it in rng.sample(ids, 2)]
            world["achievement"]["busy"] = {"unlock": f"uses({id}) >= 17", "modifier": {"add": 1}}
    world["manner"]["answer"] = rng.choice(["", "game.add('r1', 0.5)"])
    return _with_wild_genres(rng, world, names) if rng.random() < 0.6 else world


def _with_wild_genres(rng, world, names):
    ids = list(genre_world(rng, world)["resource"])
    names = [*names[:3], f"best({rng.choice(ids)})", *(f"since({id}, shift)" for id in world["prestige"])]
    for function, kinds in {"level": "tech skill challenge", "workers": "job", "active": "event"}.items():
        names += [f"{function}({id})" for kind in kinds.split() for id in world[kind]]

    def rewrite(entry, key, form="0 + {}"):
        if rng.random() < 0.25:
            entry[key] = form.format(wild_formula(rng, names, 2))

    for resource in world["resource"].values():
        if "rate" in resource and resource["clock"] != "always":
            rewrite(resource, "rate")
    for kind, key in (("event", "unlock"), ("automation", "when"), ("tech", "unlock"), ("challenge", "goal")):
        for entry in world[kind].values():
            rewrite(entry, key, "{} > 2")
    for event in world["event"].values():
        rewrite(event, "every", "clamp({}, 1, 9)")
    for entry in (*world["tech"].values(), *world["action"].values()):
        for id in entry["cost"]:
            rewrite(entry["cost"], id, "1 + abs({})")
    for entry in (*world["queue"].values(), *world["buff"].values()):
        entry |= {"reset_by": ["z0"]} if world["prestige"] and rng.random() < 0.3 else {}
    return world
