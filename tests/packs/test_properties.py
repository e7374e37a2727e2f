"""Seeded properties of the line finder, and of the loader on packs that are damaged at random."""

import copy
import json
import os
import random

import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

import starcore
from starcore.packs.diagnostics.positions import scan

keys = st.text("ab_1. 键#=[\"'", max_size=3)
scalars = st.one_of(st.integers(), st.booleans(), st.text("a#=,]}[{\"'\\\n 金", max_size=6))
values = st.recursive(
    scalars, lambda it: st.lists(it, max_size=3) | st.dictionaries(keys, it, max_size=3), max_leaves=12
)


def key_text(key, chance):
    return key if key.isascii() and key.isalnum() and chance.random() < 0.7 else json.dumps(key, ensure_ascii=False)


def value_text(value, chance):
    gap = chance.choice(["", " ", "\n", ' # a, "b" ] }\n'])
    if isinstance(value, dict):
        return "{" + f",{gap}".join(f"{key_text(k, chance)} = {value_text(v, chance)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{gap}" + "".join(f"{value_text(item, chance)}{gap}, " for item in value) + "]"
    if isinstance(value, str) and "'''" not in value and chance.random() < 0.3:
        return f"'''\n{value}'''"
    text = json.dumps(value, ensure_ascii=False)
    return f'""{text}""' if isinstance(value, str) and chance.random() < 0.3 else text


def document_text(table, chance, header=()):
    lines, later = [], []
    for key, value in table.items():
        path = (*header, key_text(key, chance))
        if isinstance(value, dict) and chance.random() < 0.5:
            later += [f"[ {' . '.join(path)} ]", document_text(value, chance, path)]
        elif isinstance(value, list) and value and all(isinstance(it, dict) for it in value):
            later += [line for it in value for line in (f"[[{'.'.join(path)}]]", document_text(it, chance, path))]
        elif isinstance(value, dict) and value:
            lines += [f"{path[-1]}.{key_text(k, chance)}={value_text(v, chance)}" for k, v in value.items()]
        else:
            lines.append(f"  {path[-1]} = {value_text(value, chance)} # [x]")
    return "\n".join(lines + later)


def walk(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from walk(value[key], (*path, key))


@settings(max_examples=300)
@given(st.dictionaries(keys, values, max_size=4), st.integers(), st.sampled_from(["\n", "\r\n"]))
def test_the_line_finder_points_at_every_value(table, seed, newline):
    text = document_text(table, random.Random(seed)).replace("\n", newline)
    assert tomli.loads(text) == table
    places = scan(text)
    for path, value in list(walk(table))[1:]:
        if isinstance(path[-1], str):
            assert list(tomli.loads(text[slice(*places[path].key)] + " = 0")) == [path[-1]]
        if not isinstance(value, dict | list):
            assert tomli.loads("it = " + text[slice(*places[path].value)])["it"] == value


RICH = """
resource.ore = { name = { en = "Ore {ore}" }, cap = "room", rate = "wood / 9", clock = "day", reset_by = ["anew"], renamed_from = "rock" }
stat.room = { base = 50, min = 1, max = 99, format = "integer", vars = { a = "1", b = "self.a" } }
setting.pace = { name = "P", type = "number", default = 1, min = 0, max = 2 }
clock.nap = { mode = "capped", cap = "1h", efficiency = 0.5 }
queue.q = { slots = 1, clock = "nap", claim = "auto", repeat = "ore > 0" }
drone.d = { name = "D", output = 1, feeds = "room", unlock = "level(t)", icon = "x", tags = ["a"] }
tech.t = { name = "T", cost = { gold = 1 }, max_level = 2, modifiers = [{ stat = "room", add = 1, stage = 1, when = true }] }
tech.u = { extends = "t", requires = ["t"], rewards = [{ type = "level", tech = "t" }], order = 2 }
buff.b = { name = "B", duration = 5, clock = "day", modifiers = [] }
tide.i = { name = "I", every = 9, duration = 2, offset = 1, clock = "day", modifiers = [] }
converter.c = { inputs = { wood = 1 }, outputs = { ore = 1 }, clock = "day", count = "pace" }
prestige.anew = { name = "N", unlock = true, includes = ["anew"], rewards = [{ type = "talent_choice", offer = 2 }] }
talent.l = { name = "L", modifiers = [], max_level = "unlimited" }
achievement.h = { name = "H", unlock = "ore > 3", rewards = [{ type = "fragment", otherwise = [{ type = "buff", buff = "b" }] }] }
fragment.f = { name = "F", layers = [{ text = "x", unlock = "found(f)" }] }
goal.g = { name = "G", done = "uses(a)", tab = "page" }
tab.page = { name = "P", sections = [{ type = "slots", queue = "q" }] }
action.a = { name = "A", cooldown = 3, clock = "day", auto = true, rewards = [{ type = "random", table = [{ weight = 1, rewards = [] }] }] }
project.p = { extends = "dig", queue = "q", needs_pack = "town" }
patch.project.dig = { set = { duration = "$old", name = { ja = "x" } }, add = { "cost.gold" = 1 }, remove = ["tags"], append = { rewards = [] } }
patch.project."*" = { where = { queue = "jobs" }, multiply = { duration = 2 } }
ui.hello = { en = "Hi" }
"""  # noqa: E501
JUNK = [
    0,
    -1,
    0.5,
    1e300,
    True,
    "",
    "x",
    "self",
    "$old",
    "1 +",
    "gold",
    "day",
    "t",
    [],
    [1],
    ["t"],
    [[]],
    [{}],
    {},
    {"a": {}},
]


def damaged(table, chance):
    table = copy.deepcopy(table)
    for _ in range(chance.randint(1, 2)):
        *path, key = chance.choice([path for path, _ in walk(table) if path])
        parent = table
        for step in path:
            parent = parent[step]
        if chance.random() < 0.2:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(chance.choice(JUNK))
    return table


@pytest.mark.parametrize("seed", range(int(os.environ.get("STARCORE_FUZZ", "60"))))
def test_a_damaged_pack_is_refused_alone_or_plays(town, make_pack, seed):
    chance = random.Random(seed)
    table = damaged(tomli.loads(RICH), chance) if seed else tomli.loads(RICH)
    loaded = starcore.load(town, make_pack(document_text(table, chance), requires=["town"]), only=True)
    assert {it.pack for it in loaded.errors} <= ({"demo"} if seed else set())
    game = starcore.Game(loaded.content, seed=1)
    for command in ("research t", "research u", "start p", "repeat p on", "prestige anew", "choose 1", "collect h"):
        if game.button(command).enabled:
            game.do(command)
        game.play(3)
    game.away(70)
    kinds = [kind for kind in tomli.loads(RICH) if kind not in ("patch", "ui")]
    assert all(game.view(entry).entry is entry for kind in kinds for entry in game.content.entries(kind))
    assert starcore.Game(loaded.content, json.loads(json.dumps(game.export()))).export() == game.export()
