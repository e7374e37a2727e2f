import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import starcore
from starcore.model.content import catalog_of
from starcore.tools.lints.ranges import Ranges

ORE = 'resource.ore = { name = "Ore", start = 1, cap = "store" }\nstat.store = { base = 50 }\n'
SHED = 'tech.shed = {{ name = "Shed", cost = {{}}, max_level = 3, modifiers = [{{ stat = "store", {} }}] }}\n'
GIVER = "import starcore\n@starcore.hookimpl\ndef starcore_event(game): game.add('gem', 1)"
GEM = 'resource.gem = { name = "Gem" }\n'


@pytest.fixture
def warnings(cli):
    def run(*packs):
        found = json.loads(cli("validate", *packs, "--json", "--trust").stdout)["diagnostics"]
        assert all(it["severity"] == "warning" for it in found), found
        return found

    return run


@pytest.fixture
def codes(warnings, make_pack):
    return lambda content, **options: [it["code"] for it in warnings(make_pack(content, **options))]


def drill(**keys):
    table = ", ".join(f"{key} = {value}" for key, value in ({"cost": "{}"} | keys).items())
    return f'tech.drill = {{ name = "Drill", {table} }}\n'


def test_the_base_pack_is_clean(warnings):
    assert warnings("base") == []


def test_lints_do_not_run_at_a_load_and_fail_only_strict(make_pack, cli):
    pack = make_pack(GEM)
    assert starcore.load(pack, only=True).diagnostics == ()
    assert (cli("validate", pack).exit_code, cli("validate", pack, "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("price", "more", "flagged"),
    [
        (50, "", False),
        (51, "", True),
        ('"60 * 1.5 ** level(self)"', "", True),
        ('"40 * 1.5 ** level(self)"', "", False),
        ('"cap(ore)"', "", False),
        (80, SHED.format('add = "10 * level(self)"'), False),
        (81, SHED.format('add = "10 * level(self)"'), True),
        (400, SHED.format('multiply = "2 ** level(self)"'), False),
        (401, SHED.format('multiply = "2 ** level(self)"'), True),
        (1e9, SHED.format('add = "total_earned(ore)"'), False),
        (90, 'drone.cart = { name = "Cart", output = 40, feeds = "store" }', False),
        (90, 'action.gift = { name = "Gift", rewards = [{ type = "level", tech = "drill" }] }', False),
        (90, 'patch.stat.store = { needs_pack = "absent", add = { base = 40 } }', False),
    ],
)
def test_a_price_above_any_cap(codes, price, more, flagged):
    assert codes(ORE + drill(cost=f"{{ ore = {price} }}") + more) == ["price-above-cap"] * flagged


def test_a_lowered_cap_is_laid_at_the_patch(warnings, make_pack):
    game = make_pack(ORE + drill(cost="{ ore = 40 }"))
    (found,) = warnings(game, make_pack("\npatch.stat.store.set.base = 30", id="mod", requires=["demo"]))
    assert (found["pack"], found["line"]) == ("mod", 2)
    assert found["message"] == "tech.drill costs at least 40 `ore`, but its cap is never above 30"


@pytest.mark.parametrize(
    ("unlock", "hint"),
    [
        ("ore >= 50", None),
        ("false", None),
        ("ore > 60 or level(shed) == 3", None),
        ("not level(self)", None),
        ("level(self) >= 1 or ore > 5", None),
        ("ore >= 5 and ore <= 5", None),
        ("ore > 50", "`ore` is never above 50"),
        ("ore > 1 and level(shed) >= 4", "`level(shed)` is never above 3"),
        ("fragments() >= 1", "`fragments()` is never above 0"),
        ("total_earned(ore) < 0", "`total_earned(ore)` is never below 0"),
        ("ore > 20 and 10 > ore", "`ore` would have to be at least 20 and at most 10"),
        ("level(self) >= 1", "each of these waits for the next: tech.drill → tech.drill"),
        ("ore > 1 and level(bit)", "each of these waits for the next: tech.drill → tech.bit → tech.drill"),
    ],
)
def test_an_unlock_that_can_never_hold(warnings, make_pack, unlock, hint):
    bit = 'tech.bit = { name = "Bit", cost = {}, requires = ["drill"] }'
    found = warnings(make_pack(ORE + SHED.format("add = 0") + drill(unlock=f'"{unlock}"') + bit))
    assert [(it["code"], it["hint"]) for it in found] == ([("unlock-never-holds", hint)] if hint else [])


@pytest.mark.parametrize(
    ("content", "flagged"),
    [
        (GEM, True),
        (GEM + drill(rewards='[{ type = "resource", resource = "gem", amount = -1 }]'), True),
        (GEM + drill(rewards='[{ type = "resource", resource = "gem", amount = "level(self)" }]'), False),
        (
            GEM
            + drill(
                rewards='[{ type = "fragment", otherwise = [{ type = "resource", resource = "gem", amount = 1 }] }]'
            ),
            False,
        ),
        (GEM + 'clock.c.mode = "paused"\nconverter.mill = { inputs = {}, outputs = { gem = 1 }, clock = "c" }', False),
        (GEM + 'crop.vine = { needs_pack = "garden", yields = "gem" }', False),
        ('stat.s = {}\nresource.gem = { name = "Gem", modifiers = [{ stat = "s", add = 1 }] }', False),
        ('stat.s = {}\nresource.gem = { name = "Gem", modifiers = [{ stat = "s", add = "gem" }] }', True),
    ],
)
def test_a_resource_that_nothing_gives(codes, content, flagged):
    assert codes(content) == ["resource-never-given"] * flagged


def test_a_plugin_may_give_anything_to_the_packs_that_it_works_with(warnings, make_pack):
    giver = make_pack(GEM, id="giver", plugin=GIVER)
    assert warnings(giver, make_pack(GEM, requires=["giver"])) == []
    assert [it["pack"] for it in warnings(giver, make_pack(GEM))] == ["demo"]


@pytest.mark.parametrize(
    ("second", "locale", "lacking"),
    [
        ('"Plain"', "", []),
        ('{ en = "B", zh = "乙" }', "", []),
        ('{ en = "B", zh = "乙", zh_TW = "乙", en-GB = "B" }', "", []),
        ('{ en = "B" }', "", ["`stat.b.name` has no `zh` text"]),
        ('{ zh = "乙" }', "", ["`stat.b.name` has no `en` text"]),
        ('{ en = "B" }', 'stat.b.name = "乙"', []),
        ('"Plain"', 'stat.b.name = "乙"', []),
        ('"Plain"', 'stat.a.name = "甲"', ["`stat.b.name` has no `zh` text"]),
    ],
)
def test_a_missing_translation(warnings, make_pack, second, locale, lacking):
    content = f'stat.a = {{ name = {{ en = "A", zh = "甲" }}, unit = "/s" }}\nstat.b.name = {second}'
    assert [it["message"] for it in warnings(make_pack(content, files={"locale/zh.toml": locale}))] == lacking


def test_interface_strings_are_translated_too(codes):
    assert codes('[ui]\nyes = { en = "Yes", zh = "是" }\nno = { en = "No" }') == ["missing-translation"]


def test_a_partial_translation_of_another_pack_is_no_fault(warnings, make_pack):
    game = make_pack('stat.a.name.en = "One"\nstat.b.name = "Two"\nstat.c.name.en = "Three"')
    files = {"locale/ja.toml": 'stat.a.name = "一"\nstat.b.name = "二"'}
    assert warnings(game, make_pack(id="ja", requires=["demo"], files=files)) == []


def test_a_long_chain_of_caps_needs_no_deep_stack(codes):
    chain = "".join(f'resource.r{n} = {{ name = "R", start = 1, cap = "r{n + 1}" }}\n' for n in range(2000))
    assert codes(chain + 'resource.r2000 = { name = "R", start = 1 }\n' + drill(cost="{ r0 = 5 }")) == []


def _compound(inner):
    operators = st.sampled_from(["+", "-", "*", "/", "%", "**", "<", "<=", ">", ">=", "==", "!=", "and", "or"])
    functions = st.sampled_from(["abs", "sqrt", "floor", "ceil", "round", "log", "-", "not "])
    return st.one_of(
        st.builds("({} {} {})".format, inner, operators, inner),
        st.builds("({}({}))".format, functions, inner),
        st.builds("{}({}, {}, {})".format, st.sampled_from(["min", "max", "clamp"]), inner, inner, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
    )


def test_no_value_is_ever_outside_its_range(new_game):
    game = new_game(
        ORE
        + SHED.format('multiply = "2 - level(self)"')
        + 'setting.dial = { name = "D", type = "number", default = 0, min = -2, max = 3 }'
    )
    leaves = st.sampled_from(["0", "1", "2", "0.5", "(-3)", "1e200", "ore", "store", "level(shed)", "dial"])

    @given(st.recursive(leaves, _compound, max_leaves=6), st.integers(0, 50), st.integers(0, 3), st.floats(-2, 3))
    def check(text, ore, level, dial):
        game.update(game.entry("tech", "shed"), level=level)
        game.update(game.entry("setting", "dial"), value=dial)
        game.set_amount("ore", ore)
        low, high, _ = Ranges(game.content, ()).of(catalog_of(game.content).formula(text, None, None))
        value = game.evaluate(text)
        assert low <= value <= high or math.isclose(value, low) or math.isclose(value, high)

    check()


@pytest.mark.parametrize(
    ("formula", "flagged"),
    [
        ("1 / 0", True),
        ("ore % nothing", True),
        ("2 + sqrt(ore - 51)", True),
        ("log(nothing)", True),
        ("log(ore, 1)", True),
        ("(ore - 60) ** 0.5", True),
        ("1 / nothing if ore > 5 else 1", True),
        ("self.broken", True),
        ("1 / ore", False),
        ("sqrt(ore - 50)", False),
        ("self.broken if nothing > 0 else 1", False),
        ("1 if nothing == 0 else 1 / nothing", False),
        ("nothing > 0 and 1 / nothing > 2", False),
        ("nothing == 0 or 1 / nothing > 2", False),
        ("1 / 1e-400 + log(1e-400)", False),
    ],
)
def test_a_formula_that_is_always_undefined(codes, formula, flagged):
    stats = f'stat.nothing = {{}}\nstat.it = {{ base = "{formula}", vars = {{ broken = "1 / nothing" }} }}\n'
    assert codes(ORE + stats) == ["always-undefined"] * flagged


@pytest.mark.parametrize(("when", "flagged"), [("nothing > 0", False), ("ore > 1", True)])
def test_an_undefined_formula_is_passed_over_if_its_when_never_holds(codes, when, flagged):
    shed = SHED.format(f'add = "1 / nothing", when = "{when}"')
    assert codes(ORE + "stat.nothing = {}\n" + shed) == ["always-undefined"] * flagged


def test_ranges_and_messages_go_past_floats(warnings, make_pack):
    content = """
    setting.store = { name = "Store", type = "number", default = 1, max = "1e400" }
    resource.ore = { name = "Ore", start = 1, cap = "store" }
    tech.fair = { name = "Fair", cost = { ore = "1e400" } }
    tech.dear = { name = "Dear", cost = { ore = "1.5e400" }, unlock = "ore > 1e1000000" }
    """
    price, unlock = warnings(make_pack(content))
    assert price["message"] == "tech.dear costs at least 1.5e400 `ore`, but its cap is never above 1e400"
    assert unlock["hint"] == "`ore` is never above 1e400"
