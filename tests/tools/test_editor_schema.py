import json
import re
from pathlib import Path

import jsonschema_rs
import pytest
import tomli

import starcore
from starcore.tools.editor_schema import content_schema

EXAMPLES = Path(__file__).parents[2] / "mods/examples"
PLUGIN = """
import starcore

def own(type):
    return {"$defs": {"size": {"type": type}}, "properties": {"size": {"$ref": "#/$defs/size"}}}

class Ponds(starcore.System):
    name = "ponds"
    bank = {"type": "object", "properties": {"gifts": {"$ref": "common.json#/$defs/rewards"}}, "required": ["gifts"]}
    kinds = (starcore.Kind("pond", own("integer")), starcore.Kind("lake", {"properties": {"bank": bank}}))

@starcore.hookimpl
def starcore_systems():
    yield Ponds

@starcore.hookimpl
def starcore_reward_types():
    yield starcore.RewardType("fish", own("string"), print, print)
"""


@pytest.fixture
def accepts(cli, make_pack):
    schema = json.loads(cli("schema", "--only", "--pack", make_pack(plugin=PLUGIN), "--trust").stdout)
    validator = jsonschema_rs.Draft202012Validator(schema)
    return lambda text: validator.is_valid(tomli.loads(text))


@pytest.mark.parametrize("file", ["content", "pack", "scenario"])
def test_it_is_a_valid_schema(cli, file):
    def with_sound_patterns(table):
        for pattern in (table.get("pattern"), *table.get("patternProperties", ())):
            assert not isinstance(pattern, str) or re.compile(pattern)
        return table

    jsonschema_rs.meta.validate(json.loads(cli("schema", "--for", file).stdout, object_hook=with_sound_patterns))


def test_it_accepts_every_file_of_every_shipped_pack():
    loaded = starcore.load(*(it.parent for it in EXAMPLES.glob("*/pack.toml")), trust=True)
    validator = jsonschema_rs.Draft202012Validator(content_schema(loaded))
    files = [(name, node) for it in loaded.content.packs for name, node in loaded.found[it.id].documents.items()]
    assert len(files) > 20
    for name, node in files:
        assert name.startswith("locale/") or validator.is_valid(node.value), node.source.file


def test_it_accepts_all_that_the_format_allows(accepts):
    for text in [
        'project.a = { extends = "b", duration = "5m" }',
        "project.a = { template = true, cost.base.crystals = 5 }",
        'lake.a = { extends = "b", bank = {} }',
        'lake.a.bank.gifts = [{ type = "fish", size = "big" }]\npond.a.size = 3',
        'crop.a = { needs_pack = "absent", anything = 1 }',
        'action.a = { name = "A", needs_pack = "absent", rewards = [{ type = "seed", crop = "x" }] }',
        'patch.crop.a = { needs_pack = "absent", delete = true }',
        'patch.project."*" = { where.queue = "idle", set = { "name.ja" = "x", cost.ore = 1 }, remove = ["unlock"] }',
        "patch.project.base.idle_scan.multiply.duration = 2",
        'ui = { plain = "x", both = { en = "x", zh = "y" } }',
        'table.t.rows = [{ id = "a", anything = [1] }]\npatch.table.t.append.rows = [{ id = "b" }]',
        'pond."p${n}" = { for = { n = { from = 1, to = 3 }, r = "t", c = [1] }, size = "${n}", tags = "${r.tags}" }',
        'tech."${r.id}" = { for.r = "t", "${r.key}" = 1, vars."${r.id}" = 1, rewards = [{ type = "${r.type}" }] }',
        'patch.pond."p${n}" = { for.n = [1], set."${n}.x" = 1, delete = "${n}" }',
        'patch.tech.a = { for.n = [1], append.tags = ["t${n}"] }',
    ]:
        assert accepts(text), text


def test_it_refuses_typos(accepts):
    for text in [
        'resorce.a.name = "A"',
        'resource.A.name = "A"',
        'resource.a = { name = "A", strat = 1 }',
        'resource.a = { name = "A", rate = 1 }',
        'project.a = { name = "A", template = false }',
        'project.a = { extends = "b", duraton = "5m" }',
        'project.a = { extends = "b", rewards = [{ type = "resorce" }] }',
        'project.a = { extends = "b", rewards = [{ type = "resource", resource = "ore", amuont = 1 }] }',
        'project.a = { extends = "b", rewards = [{ type = "random", table = [{ rewards = [{ type = "x" }] }] }] }',
        'tab.a = { name = "A", sections = [{ type = "slots" }] }',
        'tab.a = { name = "A", sections = [{ type = "slot", queue = "q" }] }',
        'talent.a = { name = "A", modifiers = [{ stat = "s", add = 1, multiply = 2 }] }',
        "lake.a.bank = {}",
        'lake.a.bank.gifts = [{ type = "fihs" }]',
        'lake.a.bank.gifts = [{ type = "fish", size = 3 }]',
        'pond.a.size = "big"',
        "patch.project.a.mutliply.duration = 2",
        "patch.project.a.set.duraton = 2",
        "patch.porject.a.delete = true",
        "ui.count = 3",
        "table.t.row = []",
        "table.t.rows = [1]",
        'pond."p${n}".size = 1',
        'pond."p${n}" = { for.n = [1], szie = "${n}" }',
        'pond."p${n}" = { for.n = [1], size = "big" }',
        'pond."p${n}".for.n = { from = 1, too = 3 }',
        'patch.pond."p${n}" = { for.n = [1], sett.size = 1 }',
    ]:
        assert not accepts(text), text


def test_a_new_pack_knows_the_kinds_of_the_installed_packs(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("new", "fresh").exit_code == 0
    validator = jsonschema_rs.Draft202012Validator(json.loads((tmp_path / "fresh/.schemas/content.json").read_bytes()))
    for example in ("garden_plant", "museum_site", "short_story"):
        files = [it for it in (EXAMPLES / example).glob("*.toml") if it.name != "pack.toml"]
        assert files and all(validator.is_valid(tomli.loads(it.read_text("utf-8"))) for it in files), example


@pytest.mark.parametrize("file", ["content", "pack", "scenario"])
def test_every_table_says_whether_it_takes_other_keys(cli, file):
    """Tombi takes silence for a no."""
    tables = []
    json.loads(cli("schema", "--for", file).stdout, object_hook=lambda it: tables.append(it) or it)
    of_tables = [it for it in tables if it.get("type") == "object" or isinstance(it.get("required"), list)]
    assert of_tables and all("additionalProperties" in it for it in of_tables)
