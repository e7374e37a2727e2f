"""Adds to a random world what the five genres are made of: techs, resets, challenges, jobs, skills and the rest."""

from fractions import Fraction

from worlds.formulas import Text
from worlds.making import make_world

KINDS = {"tech": "u", "prestige": "z", "challenge": "h", "job": "j", "skill": "s", "event": "e", "automation": "m"}


def genre_world(rng, base=None):
    """Without a `base` it has no converters, whose part in `best` and in a reset the reference does not know."""
    world = base or make_world(rng) | {"converter": {}}
    _Genres(rng, world).add()
    return world


class _Genres:
    def __init__(self, rng, world):
        self.rng, self.world, self.stores = rng, world, list(world["resource"])
        self.ids = {kind: [f"{it}{n}" for n in range(rng.choice([0, 1, 1, 2]))] for kind, it in KINDS.items()}
        self.ids["challenge"] *= bool(self.ids["prestige"])
        self.crafts = [f"craft{n}" for n in range(rng.randint(0, 2))]
        self.clocks = ["shift", rng.choice(["shift", "night", "still"])]
        self.counts = [f"level({id})" for kind in ("tech", "challenge", "skill") for id in self.ids[kind]]
        self.counts += [f"active({id})" for kind in ("challenge", "event") for id in self.ids[kind]]
        self.counts += [f"workers({id})" for id in self.ids["job"]] + [f"resets({id})" for id in self.ids["prestige"]]
        self.counts += ["levels(tools)"] * bool(self.ids["tech"])
        self.counts += [f"achieved({id})" for id in world["achievement"]] + [f"uses({id})" for id in self.crafts]

    def add(self):
        rng, world = self.rng, self.world
        self.pool = rng.choice(["crew", "hands"])
        for id in ["xp"] * bool(self.ids["skill"]) + ["crew"] * bool(self.ids["job"] and self.pool == "crew"):
            self.add_a_followed_resource(id)
        if self.ids["job"] and self.pool == "hands":
            world.setdefault("stat", {})["hands"] = {"base": Text(f"2.5 + {self.count(but='workers')}")}
        for kind in list(KINDS)[:-1]:
            world[kind] = {id: getattr(self, kind)(id) for id in self.ids[kind]}
        world["action"] |= {id: self.craft(id) for id in self.crafts}
        world["automation"] = {id: table for id in self.ids["automation"] if (table := self.automation())}
        for id in list(world["achievement"])[:1] if rng.random() < 0.5 else ():
            world["achievement"][id]["unlock"] = self.condition(but="achieved")
        for queue in world["queue"].values():
            queue |= {"repeat": "always", "slots": rng.randint(1, 2)} if rng.random() < 0.25 else {}
        for kind in ("resource", "action", "achievement", "tech", "challenge", "job", "event"):
            for entry in world[kind].values():
                entry |= {"reset_by": self.reset_by()} if self.ids["prestige"] and rng.random() < 0.5 else {}
        for id in self.ids["challenge"]:
            world["resource"][rng.choice(self.stores)]["start"] = Text(f"4 + 3 * active({id})")
        world["manner"]["opening"] = [it for it in self.commands() if it.startswith(("research", "assign"))]
        world["manner"]["commands"] = [*self.commands(), *self.commands()]
        world["manner"]["commands"] += [f"automate {id} {it}" for id in world["automation"] for it in ("on", "off")]

    def add_a_followed_resource(self, id):
        """A skill's experience or a pool of workers. Whole numbers of it count, so its unit is 1."""
        rng, world, size = self.rng, self.world, 10 if id == "xp" else 1
        world["manner"]["exponents"][id] = 0
        world["resource"][id] = it = {"start": self.number(0, 5) * size, "cap": self.number(4, 20) * size}
        if rng.random() < 0.6 and world["manner"]["style"] != "repeats":
            source = rng.choice(["boost", "boost", self.stores[0]])
            rate = (self.number(-1, 2) * size / 10, self.number(-1, 1) * size / 100, source)
            it |= {"rate": rate, "clock": rng.choice(self.clocks)}
        for buyer in (*world["project"].values(), *world["action"].values()):
            if rng.random() < 0.5:
                buyer["rewards"].append({"type": "resource", "resource": id, "amount": self.number(-1, 2) * size / 10})

    def number(self, low, high):
        parts = self.rng.choice([1, 2, 100])
        return Fraction(self.rng.randint(low * parts, high * parts), parts)

    def seconds(self, high):
        return self.number(1, high) / (20 if self.world["manner"]["is_brisk"] else 1)

    def sometimes(self, **keys):
        return {key: value for key, value in keys.items() if self.rng.random() < 0.4}

    def count(self, but="?"):
        return self.rng.choice([it for it in self.counts if not it.startswith(but)] or ["1"])

    def condition(self, but="?"):
        rng, store = self.rng, self.rng.choice(self.stores)
        forms = [("plain", self.number(1, 40), store, store)] * 2
        forms.append(("plain", Text(f"{rng.randint(1, 20)} + 2.5 * {self.count(but)}"), store, store))
        forms.append(self.fact(but))
        forms += [("since", self.seconds(20), id, rng.choice(self.clocks)) for id in self.ids["prestige"][:1]]
        return rng.choice(forms)

    def fact(self, but="?"):
        return "text", Text(f"{self.count(but)} {self.rng.choice(['>= 1', '< 1', '< 2', '< 4', '>= 3'])}")

    def modifier(self, count):
        count = f"min({count}, 5)"
        forms = [{"add": f"{self.rng.choice([0.25, 0.1, -0.3])} * {count}"}, {"multiply": f"1.1 ** {count}"}]
        forms += [{"multiply": f"pick({count}, 0.5, 1.5, 2)"}, {"add": f"log10(1 + {count})"}]
        forms += [{"multiply": f"exp({count} / 9)"}] + [{"power": f"pick({count}, 0.5, 2, 1)"}] * 2
        return {key: Text(it) for key, it in self.rng.choice(forms).items()}

    def cost(self, id=None):
        rng = self.rng
        count = f"{'uses' if id in self.crafts else 'level'}({id})" if id else self.count()
        forms = ["{0}", "{0} + 0.5 * {1}", "{0} * 1.15 ** {1}", "ceil({0} * 1.5 ** {1})", "{0} + {1} ** 2", "{0} + {2}"]
        return {
            store: Text(rng.choice(forms if id else forms[:2]).format(rng.randint(5, 60) / 10, count, self.count()))
            for store in rng.sample(self.stores, rng.choice([0, 1, 1, 1, 1, 1, 2, 2]))
        }

    def rewards(self, depth=0):
        rng, store = self.rng, self.rng.choice(list(self.world["resource"]))
        amounts = [self.number(-1, 4), Text(f"0.5 + min({self.count()}, 4)"), Text(f"min(amount({store}), 9) / 10")]
        forms = [{"amount": it} for it in amounts]
        forms += [{"set": self.number(0, 40)}, {"amount": self.number(0, 4), "earned": False}]
        forms.append({"amount": Text(f"min(best({rng.choice(self.stores)}), 90) / 20")})
        reward = {"type": "resource", "resource": store, **rng.choice(forms)}
        if depth or rng.random() < 0.8:
            return [reward]
        return [reward, {"type": "random", "table": [{"weight": it, "rewards": self.rewards(1)} for it in (1, 2)]}]

    def reset_by(self):
        items = self.rng.sample(self.ids["prestige"], self.rng.randint(1, len(self.ids["prestige"])))
        return [self.rng.choice([id, {"prestige": id, "unless": self.condition()}]) for id in items]

    def tech(self, id):
        rng = self.rng
        most = rng.choice([1, 4, 30, 30, Text(f"min(2 * {self.count()}, 30)")])
        table = {"cost": self.cost(id), "max_level": most, "modifier": self.modifier(f"level({id})"), "tags": ["tools"]}
        table |= {"refund": Fraction(rng.randint(1, 4), 4)} if rng.random() < 0.7 else {}
        return table | self.sometimes(rewards=self.rewards(), unlock=self.condition())

    def craft(self, id):
        return {"cost": self.cost(id), "rewards": self.rewards(), "unlock": ("text", Text(f"uses({id}) < 40"))}

    def prestige(self, id):
        includes = self.sometimes(includes=["z0"]) if id != "z0" else {}
        return {"unlock": self.condition(), "rewards": self.rewards(), **includes}

    def challenge(self, id):
        rules = [{"stat": "boost", **self.modifier("1")}]
        table = {"reset": self.rng.choice(self.ids["prestige"]), "goal": self.condition(), "rules": rules}
        table |= {"max_level": self.rng.randint(1, 3), "modifier": self.modifier(f"level({id})")}
        return table | self.sometimes(rewards=self.rewards(), unlock=self.condition())

    def job(self, id):
        table = {"pool": self.pool, "modifier": self.modifier(f"workers({id})")}
        return table | self.sometimes(max=Text(f"1 + {self.count(but='workers')}"), unlock=self.fact(but="workers"))

    def skill(self, id):
        step = Text(
            self.rng.choice(["{} * level({})", "{} * 1.2 ** level({})"]).format(self.rng.randint(8, 70) / 10, id)
        )
        table = {"xp": "xp", "xp_to_next": step, "modifier": self.modifier(f"level({id}) / 2")}
        return table | {"max_level": self.rng.choice([3, 99])}

    def event(self, id):
        rng, least = self.rng, self.seconds(8)
        every = rng.choice([least, {"min": least, "max": least + self.seconds(6)}, Text(f"2 + min({self.count()}, 3)")])
        choices = [{"text": "Yes", "rewards": self.rewards(), **self.sometimes(cost=self.cost(), unlock=self.fact())}]
        gives = rng.choice([{"rewards": self.rewards()}] * 2 + [{"choices": [*choices, {"text": "No"}]}])
        table = {"clock": rng.choice(self.clocks), "every": every, **gives}
        return table | self.sometimes(lasts=self.seconds(9), unlock=self.condition())

    def automation(self):
        """None in a world that has no command to give."""
        rng, shift = self.rng, self.world["clock"]["shift"]
        # Most of its rounds are stepped, and one with a count is tried out at every event, so both are kept few.
        shift["cap"] = min(shift["cap"], Fraction(3 if self.world["manner"]["is_brisk"] else 60))
        commands = self.commands(["", "", " max"] * 3 + [" 2"])
        if not commands:
            return None
        buying = [it for it in commands if it.startswith(("research", "act"))] or commands
        table = {"do": [rng.choice(rng.choice([buying, commands])) for _ in range(rng.randint(1, 3))]}
        when = self.condition()
        for id, tech in self.world["tech"].items():
            for store in tech["cost"] if rng.random() < 0.3 else ():
                when = "plain", Text(f"3 + price({id}, {store})"), store, store
        table |= {"every": self.seconds(6), "clock": rng.choice(self.clocks), "order": rng.randint(0, 2)}
        return (
            table | self.sometimes(when=when, unlock=self.fact()) | ({"default": False} if rng.random() < 0.15 else {})
        )

    def commands(self, counts=("", " 2", " 5", " max")):
        def many():
            return self.rng.choice(counts)

        ids = self.ids
        commands = [f"research {id}{many()}" for id in ids["tech"] * 2] + [f"sell {id}{many()}" for id in ids["tech"]]
        commands += [f"act {id}{many()}" for id in self.crafts] + [f"prestige {id}" for id in ids["prestige"]]
        commands += [it for id in ids["challenge"] for it in (f"enter {id}", "finish")] + ["leave"] * bool(
            ids["challenge"]
        )
        commands += [f"assign {id} {self.rng.choice([0, 1, 2, 3, 'max', 'max'])}" for id in ids["job"] * 2]
        for id, event in self.world["event"].items():
            commands.append(f"answer {id} {self.rng.choice([1, 1, 2])}" if "choices" in event else f"answer {id}")
        return commands + [f"start {id}" for id in list(self.world["project"])[:1]]
