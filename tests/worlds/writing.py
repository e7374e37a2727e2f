"""Writes a random world as a pack, each resource in its own unit, and loads it."""

import json
from decimal import Decimal
from fractions import Fraction

import starcore
from worlds.formulas import Text

MANIFEST = '[pack]\nid = "{}"\nname = "Demo"\nversion = "1.0.0"\napi = 1\n'
PLUGIN = """
import zlib
import starcore

class Ear(starcore.System):
    name = "ear"
    initial_state = {{"digest": 0, "counts": {{}}}}

    @starcore.function("heard")
    def heard(self):
        return sum(self.state["counts"].get(it, 0) for it in ("acted", "project_claimed", "achieved"))

@starcore.hookimpl
def starcore_systems():
    yield Ear

@starcore.hookimpl
{names}
def starcore_event(game, event):
    told = f"{{event.name}} {{event.entry}} {{game.age}} {{game.amount('r0')}} {{event.data}}"
    with game.system(Ear).edit() as state:
        state["digest"] = zlib.crc32(told.encode(), state["digest"])
        state["counts"][event.name] = state["counts"].get(event.name, 0) + 1
    {answer}
"""


def load_world(world, folder):
    names, answer = world["manner"]["hook"], world["manner"].get("answer", "")
    plugin = names is not None and PLUGIN.format(names=f"@starcore.hears(*{names})" if names else "", answer=answer)
    return load_pack(folder, "demo", _Writer(world).toml(), plugin)


def load_pack(folder, id, content, plugin=None):
    (folder / "pack.toml").write_text(MANIFEST.format(id) + ('plugin = "plugin.py"\n' if plugin else ""))
    (folder / "content.toml").write_text(content)
    if plugin:
        (folder / "plugin.py").write_text(plugin)
    loaded = starcore.load(folder, only=True, trust=True, thorough=False)
    assert not loaded.errors, f"load: {loaded.errors}"
    return loaded.content


def literal(number, exponent):
    return str(Decimal(str(float(number))).scaleb(exponent)).lower()


class _Writer:
    def __init__(self, world):
        self.world, self.exponents = world, world["manner"]["exponents"]
        self.lines = ['stat.boost = {name = "Boost", base = 1}']

    def toml(self):
        for kind in sorted(self.world.keys() - {"manner"}):
            for id, entry in self.world[kind].items():
                table = {"name": id, **({"claim": "auto", "repeat": True} if kind == "queue" else {}), **entry}
                if "modifier" in table:
                    table["modifiers"] = [{"stat": "boost", **table.pop("modifier")}]
                if isinstance(table.get("rate"), tuple):
                    table["rate"] = self.rate(id, *table["rate"])
                self.lines.append(f"{kind}.{id} = {self.value(table, id if kind == 'resource' else None)}")
        return "\n".join(self.lines)

    def value(self, it, resource=None):
        """`resource` is the one in whose unit an amount is."""
        exponent = self.exponents.get(resource, 0)
        if isinstance(it, dict):
            resource = it.get("resource", resource)
            pairs = (
                f"{key} = {self.value(item, key if key in self.exponents else resource)}" for key, item in it.items()
            )
            return "{" + ", ".join(pairs) + "}"
        if isinstance(it, Text):
            return json.dumps(self.scaled(it, exponent))
        if isinstance(it, tuple) and isinstance(it[0], str):
            return json.dumps(self.condition(*it))
        if isinstance(it, tuple):
            count = "uses" if it[1] in self.world["action"] else "completed"
            return f'"{literal(it[0], exponent)} / (({count}({it[1]}) + 1) % 3)"'
        if isinstance(it, list):
            return f"[{', '.join(map(self.value, it))}]"
        if isinstance(it, Fraction):
            return f'"{literal(it, exponent)}"' if exponent else repr(float(it))
        return json.dumps(it)

    def rate(self, id, constant, factor, source):
        exponent = self.exponents[id]
        factor = literal(factor, exponent - self.exponents.get(source, 0))
        source = f"time({self.world['resource'][id]['clock']})" if source == "time" else source
        return f"{literal(constant, exponent)} + {factor} * {source}"

    def scaled(self, number, exponent):
        if not isinstance(number, Text):
            return literal(number, exponent)
        return f"({number.written(self.exponents)}) * 1e{exponent}" if exponent else number.written(self.exponents)

    def condition(self, form, least, first=None, second=None):
        if form == "text":
            return self.scaled(least, 0)
        if form == "since":
            return f"since({first}, {second}) >= {float(least)}"
        exponent = self.exponents[first]
        if form == "near":
            id = f"near{len(self.lines)}"
            self.lines.append(f'stat.{id}_gap.base = "{first} - {literal(second, exponent)}"')
            return f"{id}_gap ** 2 <= {literal(least, 2 * exponent)}"
        if form == "product":
            return f"{first} * {second} >= {literal(least, exponent + self.exponents[second])}"
        if gap := exponent - self.exponents[second]:
            second = f"{second} * 1e{gap}"
        return f"{first if form == 'plain' else f'min({first}, {second})'} >= {self.scaled(least, exponent)}"
