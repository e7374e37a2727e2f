"""What a family makes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starcore

TABLE = """
    [table.buildings]
    rows = [
      { id = "mine", name = { en = "Mine", zh = "矿井" }, price = 120, cost = { gold = 2 }, tags = ["deep"] },
      { id = "farm", name = { en = "Farm", zh = "农场" }, price = 11, cost = { gold = 3 }, note = "Green" },
    ]

    [resource.gold]
    name = "Gold"
    start = 1000
"""


@pytest.fixture
def made(make_pack, cli):
    """The data of an entry, as `explain` gives it."""

    def data(content, name, **options):
        result = cli("explain", name, "--json", "--only", "--trust", "--pack", make_pack(TABLE + content, **options))
        assert not result.stderr
        return json.loads(result.stdout)["entry"]

    return data


def ids(game, kind):
    return [it.local_id for it in game.content.entries(kind)]


def test_ids_keys_and_values_are_filled_in_at_any_depth(made):
    family = """
        [stat]
        "${b.id}_yield" = { for = { b = "buildings" }, base = 1 }
        [tech."${b.id}_${n}"]
        for = { b = "buildings", n = { from = 1, to = 3 }, r = ["gold"] }
        name = { en = "${b.name} Mk ${n}", zh = "${b.name} ${ n } 型" }
        desc = "Costs $${gold}, or ${b.cost.gold}"
        cost = { "${r}" = "${b.price} * 10 ** ${n}" }
        modifiers = [{ stat = "${b.id}_yield", multiply = "${n + 1}" }]
    """
    assert made(family, "tech.farm_2") == {
        "name": {"en": "Farm Mk 2", "zh": "农场 2 型"},
        "desc": "Costs ${gold}, or 3",
        "cost": {"gold": "11 * 10 ** 2"},
        "modifiers": [{"stat": "farm_yield", "multiply": 3}],
        "order": 5,
    }


def test_one_placeholder_takes_the_value_whole_and_a_missing_field_takes_its_key_away(made):
    family = """
        [tech."${b.id}"]
        for = { b = "buildings" }
        name = "${b.name}"
        desc = { en = "${b.note}", zh = "${b.note}" }
        tags = "${b.tags}"
        cost = "${b.cost}"
        vars = { price = "${b.price}", "${b.key}" = "${b.value}" }
    """
    assert made(family, "tech.mine") == {
        "name": {"en": "Mine", "zh": "矿井"},
        "tags": ["deep"],
        "cost": {"gold": 2},
        "vars": {"price": 120},
        "order": 1,
    }
    assert made(family, "tech.farm").keys() == {"name", "desc", "cost", "vars", "order"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"${b.name} ${n}"', {"en": "Mine 1", "zh": "矿井 1"}),
        ('{ en = "${b.name}", zh = "${b.name}" }', {"en": "Mine", "zh": "矿井"}),
        (
            '{ zh_TW = "${b.name}", en = "${b.name}", fr = "${b.name}" }',
            {"zh_TW": "矿井", "en": "Mine", "fr": "Mine", "zh": "矿井"},
        ),
        ('{ en = "Big ${b.name}" }', {"en": "Big Mine", "zh": "Big 矿井"}),
        ('"${b.name.zh} ${b.cost.gold}"', "矿井 2"),
        ('"${n}"', "1"),
    ],
)
def test_each_language_gets_its_own_words(made, text, expected):
    family = f'[stat."${{b.id}}_${{n}}"]\nfor = {{ b = "buildings", n = [1] }}\nbase = 1\nname = {text}\n'
    assert made(family, "stat.mine_1")["name"] == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("${n * 2}", 8),
        ("${n / 8}", 0.5),
        ("${max(n, 7) % 4 if n > 1 else 0}", 3),
        ("${10 ** (n * 100)}", "1e400"),
        ("${v.big * 2}", "2e400"),
        ("${v.time / 2}", 150),
        ("${v.big}", "1e400"),
        ("1 + ${n / 2} + ${v.whole} + ${v.yes} + ${v.far}", "1 + 2 + 3 + true + 1e21"),
        ("${v.list.1}", 6),
        ("2 * ${v.sum}", "2 * 1 + 2"),
    ],
)
def test_numbers(made, written, expected):
    row = '{ big = "1e400", time = "5m", whole = 3.0, yes = true, far = 1e21, sum = "1 + 2", list = [5, 6] }'
    base = made(f'[stat."s${{n}}"]\nfor = {{ n = [4], v = [{row}] }}\nbase = "{written}"\n', "stat.s4")["base"]
    assert (base, type(base)) == (expected, type(expected))


def test_a_float_is_pasted_without_loss(new_game):
    @given(st.lists(st.floats(allow_nan=False, allow_infinity=False, allow_subnormal=False), min_size=1, max_size=20))
    @settings(max_examples=15)
    def check(numbers):
        rows = ", ".join(f"{{ n = {at}, x = {number!r} }}" for at, number in enumerate(numbers))
        game = new_game(f'[stat."s${{r.n}}"]\nfor = {{ r = [{rows}] }}\nbase = "1 * ${{r.x}}"')
        assert [game.evaluate(f"s{at}") for at in range(len(numbers))] == numbers

    check()


def test_variables_nest_alphabetically_and_the_order_follows(new_game):
    game = new_game(
        TABLE
        + """
        [stat]
        "${z.id}_${a}" = { for = { z = "buildings", a = { from = 10, to = 8, step = -2 } }, base = 0 }
        written = { base = 0 }
        [resource."r${n}"]
        for = { n = [1, 2, 3] }
        name = "R"
        order = "${0 - n}"
        """
    )
    assert ids(game, "stat") == ["written", "mine_10", "farm_10", "mine_8", "farm_8"]
    assert ids(game, "resource") == ["r3", "r2", "r1", "gold"]


def test_nothing_is_made_of_an_empty_table_or_list(new_game):
    game = new_game(
        """
        table.none.rows = []
        stat."a${n}_${r.id}" = { for = { n = { from = 1, to = 1e15 }, r = "none" }, base = 0 }
        stat."b${n}" = { for = { n = [] }, base = 0 }
        """
    )
    assert ids(game, "stat") == []


def test_families_inherit_and_are_inherited_from(new_game):
    game = new_game(
        """
        [stat]
        late = { template = true, order = 50, base = "self.x" }
        s0 = { base = 7 }
        "s${n}" = { for = { n = [2, 1] }, extends = "s${n - 1}" }
        "t${n}" = { for = { n = [1] }, extends = "late", vars = { x = "${n}" } }
        "u${n}" = { for = { n = [1] }, template = true, base = "${n + 1}" }
        heir = { extends = "u1" }
        """
    )
    stats = [(it.local_id, it.order, game.evaluate(it.local_id)) for it in game.content.entries("stat")]
    assert stats == [("heir", 0, 2), ("s0", 0, 7), ("s2", 1, 7), ("s1", 2, 7), ("t1", 50, 1)]


def test_each_patch_of_a_family_applies_even_to_one_entry(made):
    content = """
        [tech."${b.id}"]
        for = { b = "buildings" }
        name = "${b.name}"
        cost = "${b.cost}"
        [patch.tech.mine]
        for = { n = [2, 5] }
        multiply = { "cost.gold" = "${n}" }
        append = { tags = ["t${n}"] }
        [patch.tech.demo."${b.id}"]
        for = { b = "buildings" }
        set = { desc = "A ${b.name}", "name.zh" = "大${b.name}" }
    """
    assert made(content, "tech.mine") == {
        "name": {"en": "Mine", "zh": "大矿井"},
        "desc": {"en": "A Mine", "zh": "A 矿井"},
        "cost": {"gold": 20},
        "tags": ["t2", "t5"],
        "order": 1,
    }


def test_a_table_is_patched_by_position_or_by_id(made):
    content = """
        [table.more]
        extends = "buildings"
        [patch.table.buildings]
        set = { "rows.farm.note" = "$old and wide", "rows.0.price" = "gold + 1" }
        [patch.table.more]
        multiply = { "rows.mine.price" = 2, "rows.mine.cost" = 3, "rows.1.price" = 2 }
        [tech."${b.id}"]
        for = { b = "more" }
        name = "${b.note}"
        cost = "${b.cost}"
        vars.price = "${b.price}"
        [patch.tech.mine]
        set.name = "Mine"
    """
    mine, farm = made(content, "tech.mine"), made(content, "tech.farm")
    assert (mine["vars"], mine["cost"]) == ({"price": "(gold + 1) * (2)"}, {"gold": 6})
    assert (farm["vars"], farm["name"]) == ({"price": 22}, "Green and wide")


def test_a_family_fills_a_table(new_game):
    game = new_game(
        TABLE
        + """
        [table.goods]
        rows = []
        [patch.table.goods]
        for = { b = "buildings", n = [1, 2] }
        append.rows = [{ id = "${b.id}_good_${n}" }]
        [stat."${g.id}"]
        for = { g = "goods" }
        base = 0
        """
    )
    assert ids(game, "stat") == ["mine_good_1", "mine_good_2", "farm_good_1", "farm_good_2"]


def test_a_family_that_waits_for_a_pack_may_name_its_table_and_its_kind(new_game):
    game = new_game(
        """
        stat."a${r.id}" = { for = { r = "theirs" }, needs_pack = "absent", base = 0 }
        crop."b${n}" = { for = { n = [1] }, needs_pack = "absent" }
        table.waiting = { needs_pack = "absent", rows = [{ id = "x" }] }
        stat."c${r.id}" = { for = { r = "waiting" }, base = 0 }
        stat."d${r.n}" = { for = { r = [{ n = 1, p = "absent" }, { n = 2 }] }, needs_pack = "${r.p}", base = 0 }
        """
    )
    assert ids(game, "stat") == ["d2"]


def test_progress_follows_a_renamed_row(new_game):
    family = """
        [tech."${b.id}_${n}"]
        for = { b = [ROW], n = [1] }
        name = "T"
        cost = {}
        renamed_from = "${b.was}_${n}"
    """
    before = new_game(family.replace("ROW", '{ id = "farm", was = "plot" }'))
    before.do("research farm_1")
    after = new_game(family.replace("ROW", '{ id = "ranch", was = "farm" }')).content
    assert starcore.Game(after, before.export()).evaluate("level(ranch_1)") == 1


def test_outside_a_family_a_placeholder_is_plain_text(new_game):
    game = new_game(
        """
        resource.gold = { name = "${gold} and $${gold}", start = 5 }
        table.notes.rows = [{ id = "a", text = "${gold}" }]
        stat."${r.id}" = { for = { r = "notes" }, name = "Has ${r.text}", base = 0 }
        """,
        files={"locale/zh.toml": 'resource.gold.name = "${gold}元"'},
    )
    said = [starcore.Voice(game, tag).say(game.entry("resource", "gold")) for tag in ("en", "zh")]
    assert (*said, starcore.Voice(game).say(game.entry("stat", "a"))) == ("$5 and $$5", "$5元", "Has $5")


def test_the_cache_holds_families_and_sees_a_row_change(home, make_pack):
    content = 'table.t.rows = [{ id = "a", n = NUMBER }]\n\n[stat."${r.id}"]\nfor = { r = "t" }\nbase = "6 / ${r.n}"'

    def game(number):
        loaded = starcore.load(make_pack(content.replace("NUMBER", number)), home=home, only=True, thorough=False)
        return starcore.Game(loaded.content), not loaded.built.nodes

    assert [(it.evaluate("a"), is_cached) for it, is_cached in map(game, "223")] == [(3, False), (3, True), (2, False)]
    for undefined, _ in map(game, "00"):
        undefined.evaluate("a")
        assert "content.toml:5:" in starcore.Voice(undefined).say(undefined.take_notices()[0])


def test_explain_shows_the_family_and_the_row(cli, make_pack):
    families = """
        [stat."${b.id}"]
        for = { b = "buildings" }
        base = "${b.price}"
        [stat."${b.id}_like"]
        for = { b = "buildings" }
        template = true
        [patch.table.buildings]
        set."rows.mine.price" = 7
    """
    options = ("--only", "--pack", make_pack(TABLE + families.replace("        ", "    ")))
    found = json.loads(cli("explain", "stat.farm", "--json", *options).stdout)
    base, order = found["fields"]["base"], found["fields"]["order"]
    assert (base["line"], base["how"], base["row"][-14:], order["how"]) == (14, "written", "content.toml:5", "default")
    assert "for b = row `farm` of `buildings`" in cli("explain", "stat.farm", *options).stdout
    assert "is a template" in cli("explain", "stat.farm_like", *options).output
    price = json.loads(cli("explain", "table.buildings", "--json", *options).stdout)["fields"]["rows.0.price"]
    assert (price["value"], price["how"], price["replaced"][0]["value"]) == (7, "set", 120)
