"""What recurs: the three gears give one result, and a mod's recurrences run in them too."""

import random

import pytest

import starcore
from core.brief_packs import do, values
from core.gears import GEARS, in_gear
from starcore.time.gears.sums import added_up

YARD = """
resource.logs = { start = 0 }
queue.yard = { slots = 3, clock = "night", claim = "auto", repeat = true }
project.chop = { queue = "yard", duration = 0.7, rewards = [+0.1 logs] }
"""
HOOK = """
import starcore

@starcore.hookimpl
{marks}
def starcore_event(game, event):
    if event.name == "project_claimed":
        game.add("tally", 1)
"""
HIVES = """
import starcore
from starcore.kit import Clock, Cost, Count, Duration, Recurrence, Rewards

class Swarms(starcore.Record):
    swarms: int = 0

class Hive(starcore.Spec, kind="hive"):
    "Makes honey."
    clock: Clock = starcore.key("Its clock.")
    every: Duration = starcore.key("A round.")
    cost: Cost = starcore.key("Of a round.")
    rewards: Rewards = starcore.key("Of a round.")
    Record = Swarms

class Hives(starcore.System):
    name = "hives"
    kinds = (Hive,)
    self_contained = True

    def __init__(self, game):
        super().__init__(game)
        self.all = [
            Recurrence(it, it.every, [], it.cost, it.rewards, [Count(it, "swarms", "swarms")], gains_at_end=True)
            for it in game.content.entries(Hive)
        ]

    @starcore.function("swarms", Hive)
    def swarms(self, hive):
        return self.game.record(hive).swarms

    def recurrences(self):
        return self.all

@starcore.hookimpl
def starcore_systems():
    yield Hives
"""


def in_each_gear(content, seconds, *commands):
    """The game, having made sure that all gears agree; and how many events each ran."""
    saves, done = [], {}
    for gear in GEARS:
        with in_gear(gear) as events:
            game = starcore.Game(content, seed=1)
            do(game, *commands)
            game.away(seconds)
        saves.append(game.export())
        done[gear] = events[gear]
    assert saves[1:] == saves[:-1]
    return game, done


def test_sums_are_those_of_adding_one_by_one_to_the_bit():
    for seed in range(200):
        rng = random.Random(seed)
        amounts = [rng.choice([0.1, 1.0, 2.0**-40, -0.3, rng.random() * 10]) for _ in range(rng.randint(1, 4))]
        periods = [rng.randint(1, 9) for _ in amounts]
        streams = [(rng.randint(1, it), at, it, amounts[at]) for at, it in enumerate(periods)]
        total = start = rng.choice([0.0, 1.0, 1000.7, 2.0**13, 2.0**53 - 900])
        for _, _, amount in sorted((t, at, it) for first, at, step, it in streams for t in range(first, 2001, step)):
            total += amount
        assert added_up(start, streams, 2000) == total, seed


def test_a_jump_stops_for_a_feat_that_changes_the_gain(pack, content_of):
    text = YARD.replace("[+0.1 logs]", '[{ type = "resource", resource = "logs", amount = "edge" }]')
    text += "stat.edge = { base = 1 }\n"
    text += 'achievement.keen = { unlock = "logs >= 300", modifiers = [{ stat = "edge", add = 1 }] }'
    game, done = in_each_gear(content_of(pack(text)), 700, "repeat chop on", "start chop")
    assert values(game, "completed(chop)", "logs") == (1000, 300 + 2 * 700)
    assert min(done["jump"], done["loop"]) > 900


def test_a_mods_recurrence_runs_short_in_every_gear(pack, content_of):
    text = """
    resource.nectar = { start = 500 }
    resource.honey = { start = 0 }
    hive.old = { clock = "night", every = "50ms", cost = { nectar = 0.25 }, rewards = [+2 honey] }
    """
    game, done = in_each_gear(content_of(pack(text, plugin=HIVES)), 120)
    assert values(game, "swarms(old)", "honey", "nectar") == (2000, 4000, 0)
    assert min(done["jump"], done["loop"]) > 1900


@pytest.mark.parametrize(
    ("marks", "heard"), [("", 100), ('@starcore.hears("project_claimed")', 100), ('@starcore.hears("prestige")', 0)]
)
def test_a_hook_slows_only_what_it_hears(pack, content_of, marks, heard):
    content = content_of(pack(YARD + "resource.tally = { start = 0 }", plugin=HOOK.format(marks=marks)))
    game, done = in_each_gear(content, 70, "repeat chop on", "start chop")
    assert game.amount("tally") == heard
    assert bool(done["jump"]) == (not heard)


def test_converters_that_repeat_themselves_are_leapt_over_to_the_bit(pack, content_of):
    for seed in range(8):
        rng = random.Random(seed)
        rate, taken, made, fed = (rng.choice([0.1, 0.3, 1, 2.5, 3, 7]) for _ in range(4))
        caps = [rng.choice([5, 700, 1e9]) for _ in range(3)]
        text = f"""
        resource.ore = {{ start = {rng.choice([0, 4, 600])}, rate = {rate}, cap = {caps[0]}, clock = "night" }}
        resource.bars = {{ cap = {caps[1]} }}
        resource.gears = {{ cap = {caps[2]} }}
        converter.smelt = {{ inputs = {{ ore = {taken} }}, outputs = {{ bars = {made} }}, clock = "night" }}
        converter.tool = {{ inputs = {{ bars = {fed} }}, outputs = {{ gears = 0.7 }}, clock = "night" }}
        achievement.geared = {{ unlock = "gears >= 400" }}
        """
        _, done = in_each_gear(content_of(pack(text)), 1500)
        assert done["loop"] > 1400
