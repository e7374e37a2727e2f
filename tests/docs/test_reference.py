"""The reference, held to what `starcore schema` lets a pack write, and not only to the script that writes it."""

import json
import re
import runpy

import pytest
from click.testing import CliRunner

from docs.pages import ROOT
from starcore.cli.app import starcore as starcore_command

PAGES = [ROOT / "docs/reference.md", *sorted(ROOT.glob("docs/reference/*.md"))]
TEXT = "\n".join(it.read_text("utf-8") for it in PAGES)
SECTIONS = dict(reversed(re.findall(r"^#+ (.*)\n((?:(?!#).*\n)*)", TEXT, re.MULTILINE)))


@pytest.fixture(scope="module")
def definitions(tmp_path_factory):
    result = CliRunner(env={"STARCORE_HOME": str(tmp_path_factory.mktemp("home"))}).invoke(starcore_command, ["schema"])
    return json.loads(result.stdout)["$defs"]


def promises(schema, key=""):
    """Each key that it takes, and each word and bound of a key's value, with that key."""
    if isinstance(schema, list):
        yield from (it for part in schema for it in promises(part, key))
    elif isinstance(schema, dict):
        chosen = re.fullmatch(r"\^\(?([a-z|]+)(\|#.*)?\)?\$", schema.get("pattern", ""))
        yield from ((key, f"`{it}`") for it in [*schema.get("enum", ()), *(chosen[1].split("|") if chosen else ())])
        yield from ((key, f" {schema[it]:,}") for it in ("minimum", "maximum", "exclusiveMinimum") if it in schema)
        for name, part in schema.get("properties", {}).items():
            yield name, ""
            yield from promises(part, name)
        for inner in ("items", "additionalProperties", "then", "else", "anyOf", "oneOf"):
            yield from promises(schema.get(inner), key)


def unlisted(schema, text):
    rows = re.findall(r"^\| \**`(?:\S+\.)?(\w+)`\** (\|.*)", text, re.MULTILINE)
    return {(key, word) for key, word in promises(schema) if not any(key == it and word in row for it, row in rows)}


def test_the_pages_are_current():
    written = runpy.run_path(str(ROOT / "scripts/write_reference.py"))["pages"]()
    assert {it: it.read_text("utf-8") for it in PAGES} == written, "run: python scripts/write_reference.py"


def test_each_key_says_what_it_takes_and_means():
    assert re.findall(r"^.*(?:\|  \||\| (?:list of )?any \|).*", TEXT, re.MULTILINE) == []


def test_every_key_and_value_of_every_kind_reward_and_section_is_listed(definitions):
    kinds = {name[5:]: it for name, it in definitions.items() if name.startswith("kind.") and name != "kind.table"}
    parts = {f"`{name}`": (it, SECTIONS["Kinds"] + SECTIONS["`for`"]) for name, it in kinds.items()}
    for family in ("Reward", "Section"):
        for case in definitions[family.lower()]["allOf"]:
            if "." not in (name := case["if"]["properties"]["type"]["const"]):
                parts[f"{family} `{name}`"] = case["then"], SECTIONS[f"{family}s"]
    assert {"`plant`", "`scene`", "`museum_exhibit`", "Reward `seed`", "Section `tech`"} <= parts.keys()
    missing = {name: unlisted(it, SECTIONS[name] + shared) - {("for", "")} for name, (it, shared) in parts.items()}
    assert {name: it for name, it in missing.items() if it} == {}


def test_a_value_that_a_page_leaves_out_is_noticed(definitions):
    whole = SECTIONS["`theme`"] + SECTIONS["Kinds"]
    without = unlisted(definitions["kind.theme"], whole.replace("`tile`", ""))
    assert without - unlisted(definitions["kind.theme"], whole) == {("fit", "`tile`")}


def test_the_words_of_each_value_type_are_listed(definitions):
    rows = dict(re.findall(r"^\| ([a-z]+) \| (.*)", SECTIONS["Value types"], re.MULTILINE))
    words = [(name, word) for name in rows for key, word in promises(definitions[name]) if not key]
    assert ("format", "`percent`") in words
    assert [(name, word) for name, word in words if word not in rows[name]] == []


def test_every_drawing_of_the_museum_is_listed():
    from starcore_museum.client.art import architecture, things

    assert [it for it in (*things.DRAWINGS, *architecture.MASONRY) if f"`{it}`" not in SECTIONS["Drawings"]] == []
