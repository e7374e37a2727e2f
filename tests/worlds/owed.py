"""Random games whose packs are left out and brought back, against what each pack's own diary says it should have.

The expectation takes nothing from the engine. It counts the seconds that each clock has run for each pack, and works
every value out from those in closed form.
"""

import json
import math
import tempfile
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import starcore
from core.brief_packs import toml

SEEDS_FOR_EACH_WORLD = 100
"""Loading packs costs more than playing them, so a run of seeds shares its packs and differs in what happens."""


class World:
    """A hub and two or three mods, whose entries run on their own clocks or on the hub's."""

    def __init__(self, number):
        random = Random(number)
        self.packs = ["hub", "ant", "bee", "cat"][: random.randint(3, 4)]
        self.rules = {"steady": ("full", 1, None)}
        self.parts = {}
        self._folder = tempfile.TemporaryDirectory()
        self.home = starcore.Home(Path(self._folder.name))
        self._write("other", "")
        for pack in self.packs:
            own = [f"{pack}_{number}" for number in range(2)]
            for clock in own:
                mode = random.choice(["capped", "capped", "full", "paused"]) if clock == own[1] else "capped"
                cap = random.randrange(64, 400, 2) if mode == "capped" else None
                self.rules[clock] = (mode, random.choice([1, 1, 0.5]), cap)
            near = [*own, "hub_0", "hub_1"]
            bounded = [it for it in near if self.rules[it][0] != "full"]
            self.parts[pack] = {
                "ore": (random.choice(near), random.randint(1, 5)),
                "glow": (random.choice(near), random.randint(50, 900)),
                **{name: (random.choice(bounded), random.randint(20, 90)) for name in ("tap", "dig", "tide")},
                **{name: (random.choice(bounded), random.choice([0, 0, 0, 2])) for name in ("mill", "heap")},
            }
            self.parts[pack]["dig"] = (random.choice([own[0], "hub_0"]), self.parts[pack]["dig"][1])
            self._write(pack, "".join(map(self._clock, own)) + self._entries(pack))
        self.content = cache(self._content)

    def _clock(self, clock):
        mode, efficiency, cap = self.rules[clock]
        rule = (f", efficiency = {efficiency}" if mode != "paused" else "") + (f", cap = {cap}" if cap else "")
        return f'clock.{clock} = {{ mode = "{mode}"{rule} }}\n'

    def _entries(self, p):
        ore, glow, tap, dig, tide, mill, heap = self.parts[p].values()
        text = f"""
        resource.{p}_ore = {{ rate = {ore[1]}, clock = "{ore[0]}" }}
        resource.{p}_run = {{ start = 3, rate = 1, clock = "steady", reset_by = ["rebirth"] }}
        resource.{p}_bars = {{}}
        buff.{p}_glow = {{ duration = {glow[1]}, clock = "{glow[0]}", modifiers = [{{ stat = "shine", add = 1 }}] }}
        action.{p}_light = {{ rewards = [{{ type = "buff", buff = "{p}_glow" }}] }}
        action.{p}_tap = {{ auto = true, cooldown = {tap[1]}, clock = "{tap[0]}", rewards = [+1 purse] }}
        queue.{p}_yard = {{ slots = 9, clock = "{p}_0", claim = "auto", repeat = true }}
        project.{p}_dig = {{ queue = "{dig[0][:3]}_yard", duration = {dig[1]}, rewards = [+1000 purse] }}
        tide.{p}_tide = {{ every = {2 * tide[1]}, duration = {tide[1]}, clock = "{tide[0]}", modifiers = [{{ stat = "shine", add = 1 }}] }}
        """  # noqa: E501
        if mill[1]:
            text += f'converter.{p}_mill = {{ inputs = {{ coal = 1 }}, outputs = {{ {p}_bars = 2 }}, clock = "{mill[0]}" }}\n'  # noqa: E501
        if heap[1]:
            text += f'resource.{p}_feed = {{ rate = 1, clock = "{heap[0]}" }}\n'
            text += f'resource.{p}_heap = {{ rate = "{p}_feed", clock = "{heap[0]}" }}\n'
        shared = 'clock.steady = { mode = "full" }\nstat.shine = { base = 0 }\nprestige.rebirth = { unlock = true }\n'
        return text + (shared + "resource.purse = {}\nresource.coal = { start = 1e6 }\n" if p == "hub" else "")

    def _write(self, pack, text):
        folder = self.home.mods / pack
        folder.mkdir(parents=True)
        requires = 'requires = { hub = "*" }' if pack not in ("hub", "other") else ""
        (folder / "pack.toml").write_text(f'[pack]\nid = "{pack}"\nname = "P"\nversion = "1.0.0"\napi = 1\n{requires}')
        (folder / "content.toml").write_text(toml(text))

    def _content(self, present, disabled):
        loaded = starcore.load(*(present or ["other"]), home=self.home, only=True, without=disabled)
        assert not loaded.errors, loaded.errors
        return loaded.content


class Diary:
    """One pack's time."""

    def __init__(self, rules):
        self.rules, self.ran = rules, Counter()
        self.owed = self.run_began = 0

    def play(self, seconds):
        self.ran.update(dict.fromkeys(self.rules, seconds))

    def come_back(self, gap):
        """A gap of up to a minute is play for every pack, so it counts in full, and toward the caps too."""
        whole, self.owed = self.owed + gap, 0
        if whole <= 60:
            return self.play(whole)
        played = gap if gap <= 60 else 0
        for clock, (mode, efficiency, cap) in self.rules.items():
            self.ran[clock] += played + (0 if mode == "paused" else (min(whole, cap or whole) - played) * efficiency)
        return None


def expected(world, diaries):
    values = Counter(coal=1e6)
    for pack, diary in diaries.items():
        parts = {name: (diary.ran[clock], number) for name, (clock, number) in world.parts[pack].items()}
        ore, glow, tap, dig, tide, mill, heap = parts.values()
        values[f"{pack}_ore"] = ore[0] * ore[1]
        values[f"{pack}_run"] = 3 + diary.ran["steady"] - diary.run_began
        values[f"total_earned({pack}_run)"] = diary.ran["steady"]
        values[f"active({pack}_glow)"] = glow[0] < glow[1]
        values[f"uses({pack}_tap)"] = 1 + tap[0] // tap[1]
        values[f"completed({pack}_dig)"] = dig[0] // dig[1]
        values[f"remaining({pack}_dig)"] = dig[1] - dig[0] % dig[1]
        values[f"active({pack}_tide)"] = tide[0] // tide[1] % 2 == 0
        values[f"{pack}_bars"] = mill[0] * mill[1]
        values["coal"] -= mill[0] if mill[1] else 0
        values["purse"] += 1 + tap[0] // tap[1] + 1000 * (dig[0] // dig[1])
        if heap[1]:
            values[f"{pack}_heap"] = heap[0] * (heap[0] - 1) / 2
        values.update({f"time({clock})": diary.ran[clock] for clock in (f"{pack}_0", f"{pack}_1")})
    return values


world_of = lru_cache(maxsize=1)(World)


def check(seed):
    world, random = world_of(seed // SEEDS_FOR_EACH_WORLD), Random(seed)
    game = starcore.Game(world.content(tuple(world.packs), ()), seed=seed)
    diaries, age = {pack: Diary(world.rules) for pack in world.packs}, 0
    for pack in world.packs:
        for command in (f"act {pack}_light", f"repeat {pack}_dig on", f"start {pack}_dig"):
            game.do(command)
    for starts_left in reversed(range(random.randint(3, 6))):
        present, disabled = _choose(random, world.packs) if starts_left else (tuple(world.packs), ())
        for _ in range(random.randint(1, 2)):
            game = starcore.Game(world.content(present, disabled), json.loads(json.dumps(game.export())))
        gap = random.choice([0, random.randrange(0, 62, 2), random.randrange(62, 300, 2)])
        played = random.choice([0, random.randrange(0, 40, 2)])
        game.away(gap)
        game.play(played)
        age += gap + played
        for pack, diary in diaries.items():
            if pack in present:
                diary.come_back(gap)
                diary.play(played)
            elif pack not in disabled and "hub" not in disabled:
                diary.owed += gap + played
        if present and random.random() < 0.2:
            game.do("prestige rebirth")
            for diary in diaries.values():
                diary.run_began = diary.ran["steady"] + diary.owed
    assert game.age == age and not game.export()["left_out"].keys() - {"other"}, seed
    for formula, value in expected(world, diaries).items():
        assert math.isclose(game.evaluate(formula), value, abs_tol=1e-7), (seed, formula, game.evaluate(formula), value)


def _choose(random, packs):
    """The packs that load, and those that the player has switched off. The rest are outside `only`."""
    if random.random() < 0.2:
        return (), random.choice([(), (), ("hub",), ("ant",)])
    out = [pack for pack in packs[1:] if random.random() < 0.6]
    return tuple(it for it in packs if it not in out), tuple(it for it in out[:1] if random.random() < 0.3)
