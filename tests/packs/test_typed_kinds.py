"""Kinds and rewards written as classes, in a pack's plugin."""

import json
import os
import shutil
import textwrap

import pytest

import starcore

HEAD = """
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import starcore
from starcore import Entry, Formula, Record, Spec, Table, key, kit
"""
HOOK = """
@starcore.hookimpl
def starcore_systems():
    yield Ovens
"""
OVENS = '''
class Topping(Table):
    resource: kit.Resource = key("What it uses.")
    grams: int = key("How much.", default=5, minimum=1)

class Tray(Table):
    toppings: tuple[Topping, ...] = key("What goes on it.", optional=True)

class OvenRecord(Record):
    bakes: int = 0
    from_: str = ""
    loaves: list[str] = field(default_factory=list)

class Oven(Spec, kind="oven", required=["name"]):
    """Bakes bread.

    This paragraph is for the programmer."""

    heat: Formula = key("How hot it is.")
    fuel: Literal["wood", "coal"] = key("What it burns.", default="wood")
    spare: "Oven | None" = key("The one that stands in for it.")
    trays: Mapping[str, Tray] = key("By name.", optional=True)
    id_: str = key("Its serial number.", default="none")
    Record = OvenRecord
    View: ClassVar[type["OvenView"]]

@dataclass(frozen=True)
class OvenView:
    bakes: int
    grams: int

class Ovens(starcore.System):
    name = "ovens"
    kinds = (Oven,)
    self_contained = True

    @starcore.command("bake", Oven)
    def bake(self, oven):
        yield
        self.game.update(oven, bakes=self.bakes(oven) + 1, from_=oven.fuel)

    @starcore.command("burn", Oven)
    def burn(self, oven):
        yield
        self.game.update(oven, bakes=99)
        self.game.update(oven, baks=1)

    @starcore.function("bakes", Oven)
    def bakes(self, oven):
        return self.game.record(oven).bakes

    def view(self, oven):
        return OvenView(self.bakes(oven), sum(it.grams for tray in oven.trays.values() for it in tray.toppings))
'''
CONTENT = """
resource.salt = { name = "Salt", start = 1 }
achievement.baker = { name = "Baker", unlock = "bakes(big) >= 1" }
oven.small = { name = "Small", heat = 1 }

[oven.big]
name = "Big"
heat = "200 + salt"
spare = "small"
id = "A-1"
trays.top.toppings = [{ resource = "salt" }, { resource = "salt", grams = 2 }]
"""


@pytest.fixture
def bakery(make_pack):
    return lambda content=CONTENT: make_pack(content, plugin=HEAD + OVENS + HOOK)


def check_that_it_plays(content):
    game = starcore.Game(content)
    big, small = game.entry("oven", "big"), game.entry("oven", "small")
    assert (game.evaluate(big.heat), big.fuel, big.spare, big.id_, big.id) == (201, "wood", small, "A-1", "demo.big")
    assert [(it.resource.id, it.grams) for it in big.trays["top"].toppings] == [("demo.salt", 5), ("demo.salt", 2)]
    assert (small.spare, dict(small.trays), small["fuel"]) == (None, {}, "wood")
    assert game.view(big).bakes == 0
    game.do("bake big")
    assert (game.view(big).bakes, game.view(big).grams, game.holds("achieved(baker)")) == (1, 7, True)
    saved = json.loads(json.dumps(game.export()))
    assert saved["systems"]["demo.ovens"]["entries"]["oven"] == {"demo.big": {"bakes": 1, "from": "wood", "loaves": []}}
    assert starcore.Game(content, saved).record(big).from_ == "wood"


def test_a_typed_plugin_plays_from_a_folder_and_from_a_zip(bakery, content_of, tmp_path):
    check_that_it_plays(content_of(folder := bakery()))
    check_that_it_plays(content_of(shutil.make_archive(tmp_path / "bakery", "zip", folder)))


def test_a_typed_plugin_plays_from_the_cache(bakery, content_of, home):
    content_of(folder := bakery(), home=home, thorough=False)
    (file,) = (home.path / "cache").iterdir()
    os.utime(file, (0, 0))
    check_that_it_plays(content_of(folder, home=home, thorough=False))
    assert file.stat().st_mtime == 0


def test_a_spec_gives_the_editor_its_schema(bakery, cli):
    written = json.loads(cli("schema", "--only", "--pack", bakery(), "--trust").output)

    def tables(it):
        children = it.values() if isinstance(it, dict) else it if isinstance(it, list) else ()
        return [it] * isinstance(it, dict) + [table for child in children for table in tables(child)]

    keys = {it["description"]: it for it in tables(written) if isinstance(it.get("description"), str)}
    assert "Bakes bread." in keys
    assert (keys["What it burns."]["enum"], keys["What it burns."]["default"]) == (["wood", "coal"], "wood")
    assert (keys["How much."]["type"], keys["How much."]["minimum"]) == ("integer", 1)


@pytest.mark.parametrize(
    ("right", "wrong", "code", "words"),
    [
        ('heat = "200 + salt"', "", "missing-key", "heat"),
        ('name = "Big"', "", "missing-key", "name"),
        ('spare = "small"', 'spare = "salt"', "unknown-id", "oven"),
        ('spare = "small"', 'fuel = "gas"', "bad-value", "`wood` or `coal`"),
        ("grams = 2", "gram = 2", "unknown-key", "gram"),
        ("grams = 2", "grams = 0", "bad-value", "at least 1"),
        ('{ resource = "salt" }', "{}", "missing-key", "resource"),
    ],
)
def test_entries_are_checked_against_the_spec_and_its_tables(bakery, right, wrong, code, words):
    (error,) = starcore.load(bakery(CONTENT.replace(right, wrong)), only=True, trust=True).errors
    assert (error.code, error.file.endswith("content.toml")) == (code, True)
    assert words in error.message


def test_an_undeclared_field_is_refused_and_the_command_undone(bakery, content_of):
    game = starcore.Game(content_of(bakery()))
    with pytest.raises(starcore.Refused, match="no field `baks`; did you mean `bakes`"):
        game.do("burn big")
    with pytest.raises(TypeError, match="no field `crumbs`"):
        game.update(game.entry("oven", "big"), crumbs=1)
    assert game.evaluate("bakes(big)") == 0


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('size: set[int] = key("Its size.")', "`size` of Oven: TOML has no value"),
        ('next: Entry = key("The next.")', "`next` of Oven: an `Entry` needs `kind="),
        ('next: "Oevn" = key("The next.")', "Oevn"),
        ('id: str = key("Its number.")', "name this key `id_`"),
        ('size: int = key("Its size.", minimum="one")', "the schema of `oven` is not valid"),
        ("class Record(Record):\n    bakes: int", "`bakes` of Oven.Record needs a default"),
    ],
)
def test_a_bad_spec_leaves_its_pack_out_with_a_place_and_a_cause(make_pack, body, words):
    spec = 'class Oven(Spec, kind="oven"):\n' + textwrap.indent(body, "    ")
    system = '\nclass Ovens(starcore.System):\n    name = "ovens"\n    kinds = (Oven,)\n'
    loaded = starcore.load(make_pack(plugin=HEAD + spec + system + HOOK), "base", only=True, trust=True)
    (error,) = loaded.errors
    assert (error.code, [it.id for it in loaded.content.packs]) == ("plugin-error", ["base"])
    assert words in error.message
    assert "Oven" in error.excerpt or "Record" in error.excerpt or "plugin.py" in error.excerpt
