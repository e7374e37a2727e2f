import json

import pytest

GAME = """\
[resource.ore]
name = "Ore"
[tech.tool]
template = true
cost = { ore = 10 }
[tech.drill]
extends = "tool"
name = "Drill"
unlock = "ore > 1"
tags = ["a"]
"""
MOD = """\
[patch.tech.drill]
multiply = { cost = 2 }
remove = ["unlock"]
append = { tags = ["b"] }
"""


@pytest.fixture
def explain(cli, make_pack):
    mod = make_pack(MOD, id="mod", requires=["demo"], files={"locale/zh.toml": 'tech.drill.name = "钻头"'})
    return lambda *words: cli("explain", *words, "--only", "--pack", make_pack(GAME), "--pack", mod)


def test_each_field_names_its_pack_and_line(explain):
    found = json.loads(explain("tech.demo.drill", "--json").stdout)
    assert found["entry"]["cost"] == {"ore": 20}
    assert found["defaults"]["max_level"] == 1
    assert {path: (it["value"], it["pack"], it["line"], it["how"]) for path, it in found["fields"].items()} == {
        "cost.ore": (20, "mod", 2, "multiply"),
        "extends": ("tool", "demo", 7, "written"),
        "name.en": ("Drill", "demo", 8, "written"),
        "name.zh": ("钻头", "mod", 1, "translate"),
        "tags.0": ("a", "demo", 10, "written"),
        "tags.1": ("b", "mod", 4, "append"),
        "unlock": (None, "mod", 3, "remove"),
    }
    (was,) = found["fields"]["cost.ore"]["replaced"]
    assert (was["value"], was["line"], was["via"]) == (10, 5, "tech.demo.tool")


def test_the_table_shows_what_a_patch_replaced(explain):
    rows = [line.split() for line in explain("tech.drill").stdout.splitlines()]
    assert [row[:3] for row in rows[1:3]] == [["cost.ore", "20", "mod"], ["was", "10", "demo"]]


@pytest.mark.parametrize(
    ("name", "hint"),
    [("tech.dril", "`drill`"), ("tehc.drill", "`tech`"), ("drill", "`tech.drill`"), ("tech.tool", "is a template")],
)
def test_a_wrong_name_gets_a_hint(explain, name, hint):
    result = explain(name)
    assert result.exit_code == 1
    assert hint in result.output


@pytest.mark.parametrize(
    ("resource", "manner", "said"),
    [
        ("a", "steady", "constant between events, because it reads no flowing amount"),
        ("b", "continuous", "integrated exactly, because it is linear in `a`"),
        ("c", "grid", "on the grid, because it is not a sum"),
        ("d", None, "resource.demo.d"),
    ],
)
def test_it_says_how_a_rate_is_worked_out_and_why(cli, make_pack, resource, manner, said):
    pack = make_pack("""
        clock.day = { mode = "capped", continuous = true }
        resource.a = { name = "A", rate = "1e400", clock = "day" }
        resource.b = { name = "B", rate = "2 * a", clock = "day" }
        resource.c = { name = "C", rate = "sqrt(a)", clock = "day" }
        resource.d = { name = "D" }
    """)
    words = ("explain", f"resource.{resource}", "--only", "--pack", pack)
    assert said in cli(*words).stdout
    assert json.loads(cli(*words, "--json").stdout).get("flow", {}).get("manner") == manner
