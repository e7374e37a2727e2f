"""Other packs add rows to a table, read it, and translate what is made of it."""

import struct

import pytest

import starcore

GAME = """
    clock.day = { mode = "paused" }
    resource.gold = { name = { en = "Gold", zh = "金" }, start = 1000, rate = "income", clock = "day" }
    stat.income.base = 0
    stat.toll.base = 1
    table.buildings.rows = [{ id = "farm", name = { en = "Farm", zh = "农场" }, pay = "gold", price = 10, yields = 1 }]

    [stat."${b.id}_yield"]
    for = { b = "buildings" }
    base = "${b.yields}"

    [tech."${b.id}"]
    for = { b = "buildings" }
    name = "${b.name}"
    icon = "${b.icon}"
    max_level = 10
    cost = { "${b.pay}" = "toll * (${b.price})" }
    modifiers = [{ stat = "income", add = "level(${b.id}) * ${b.id}_yield" }]

    [tech."${b.id}_${n}"]
    for = { b = "buildings", n = { from = 1, to = 2 } }
    name = { en = "${b.name} Mk ${n}", zh = "${b.name} ${n} 型" }
    unlock = "level(${b.id}) >= ${n}"
    cost = { gold = "${n}" }
    modifiers = [{ stat = "${b.id}_yield", multiply = 2 }]

    [achievement."own_${b.id}"]
    for = { b = "buildings" }
    name = "Own: ${b.name}"
    unlock = "level(${b.id}) >= 1"
"""
ROW = 'patch.table.buildings.append.rows = [{{ id = "mill", name = "Mill", {} }}]'
PLAIN = 'pay = "gold", price = 100, yields = 5'
KINDS = """
    import starcore

    class Hall(starcore.System):
        name = "hall"
        text, number = ({"$ref": f"common.json#/$defs/{it}"} for it in ("text", "formula"))
        kinds = (
            starcore.Kind("table", {"properties": {"legs": number, "motto": text}}),
            starcore.Kind("gift", {"properties": {"for": {"type": "object"}}}),
        )

    @starcore.hookimpl
    def starcore_systems():
        yield Hall
"""


@pytest.fixture
def game(make_pack):
    return make_pack(GAME, id="game")


@pytest.fixture
def mod(make_pack):
    return lambda content="", id="mod", **options: make_pack(content, id=id, requires=["game"], **options)


def test_one_row_adds_a_building_with_all_its_upgrades_and_feats(game, mod, content_of):
    modded = content_of(game, mod(ROW.format(PLAIN)))
    played = starcore.Game(modded)
    for command in ("research mill", "research mill", "research mill_1", "research mill_2"):
        played.do(command)
    assert (played.amount("gold"), played.rate("gold"), played.evaluate("achieved(own_mill)")) == (797, 40, 1)
    assert starcore.Voice(played, "zh").say(played.entry("tech", "game.mill_2")) == "Mill 2 型"

    without = starcore.Game(content_of(game), played.export())
    assert without.rate("gold") == 0
    assert starcore.Game(modded, without.export()).rate("gold") == 40


def test_a_row_s_names_are_its_pack_s_and_the_family_s_are_its_own(game, mod, content_of):
    own = """
resource.gold = { name = "Fool's gold", start = 500 }
stat.toll.base = 30
"""
    played = starcore.Game(content_of(game, mod(ROW.format('pay = "gold", price = "toll + 1", yields = "toll"') + own)))
    played.do("research mill")
    played.do("research mill_1")
    assert (played.amount("mod.gold"), played.amount("game.gold"), played.rate("game.gold")) == (469, 999, 60)


def test_a_patched_field_keeps_each_pack_s_names(make_pack, mod, content_of):
    game = make_pack(GAME.replace("price = 10", 'price = "toll + 1"'), id="game")
    dearer = mod('stat.toll.base = 30\npatch.table.buildings.multiply."rows.farm.price" = "toll"')
    played = starcore.Game(content_of(game, dearer))
    played.do("research farm")
    assert played.amount("gold") == 940


def test_a_third_pack_s_family_covers_rows_of_packs_that_it_does_not_know(game, mod, content_of):
    family = """
        [stat]
        "${b.id}_yield" = { for = { b = "buildings" }, base = 1000 }
        "${b.id}_worth" = { for = { b = "buildings" }, base = "${b.id}_yield + ${b.pay} + level(${b.id})" }
    """
    row = ROW.format('pay = "flour", price = 1, yields = 1') + '\nresource.flour = { name = "Flour", start = 7 }'
    played = starcore.Game(content_of(game, mod(family, id="appraiser"), mod(row)))
    assert (played.evaluate("appraiser.farm_worth"), played.evaluate("appraiser.mill_worth")) == (2000, 1007)


def test_a_row_sees_the_pack_that_its_patch_needs(game, mod, make_pack, content_of):
    sea = make_pack('resource.fish = { name = "Fish", start = 3 }', id="sea")
    row = mod(ROW.format('pay = "fish", price = 2, yields = 1') + '\npatch.table.buildings.needs_pack = "sea"')
    assert content_of(game, row).find("tech", "game.mill") is None
    played = starcore.Game(content_of(game, row, sea))
    played.do("research mill")
    assert played.amount("fish") == 1


def test_a_row_s_picture_is_in_the_row_s_pack(game, mod, content_of):
    png = b"\x89PNG\r\n\x1a\n" + bytes(8) + struct.pack(">II", 1, 1)
    content = content_of(game, mod(ROW.format(PLAIN + ', icon = "mill.png"'), files={"mill.png": png}))
    assert content.entry("tech", "mill")["icon"].pack == "mod"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (ROW.format('pay = "gold", yields = 5'), "missing-field"),
        (ROW.format('pay = "gold", price = 5, yields = []'), "wrong-type"),
        (ROW.format(PLAIN.replace("gold", "glod")), "unknown-id"),
        (ROW.format(PLAIN).replace('"mill"', '"farm"'), "duplicate-id"),
        ('patch.table.buildings.remove = ["rows.farm.price"]', "missing-field"),
    ],
)
def test_a_faulty_row_costs_its_own_pack_and_not_the_family_s(game, mod, content, code):
    loaded = starcore.load(game, mod("\n" + content), only=True)
    (error,) = loaded.diagnostics
    assert (error.code, error.pack, error.line) == (code, "mod", 2)
    assert "of `buildings`" in error.message
    assert f"(at {game}" in error.message
    assert [(it.id, it.state) for it in loaded.packs] == [("game", "loaded"), ("mod", "broken")]


def test_what_is_made_is_patched_like_any_entry(game, mod, content_of):
    patches = 'patch.tech."*_2".delete = true\npatch.tech.mill_1.set."cost.gold" = "$old + 6"\n'
    content = content_of(game, mod(patches + ROW.format(PLAIN)))
    assert [it.local_id for it in content.entries("tech")] == ["farm", "farm_1", "mill", "mill_1"]
    assert list(starcore.Game(content).amounts(content.entry("tech", "mill_1")["cost"]).values()) == [7]


def test_a_locale_file_translates_a_row_a_family_or_one_entry(game, mod, cli):
    locale = """
        table.buildings.rows.farm.name = "Ferme"
        tech."${b.id}_${n}".name = "${b.name} n° ${n}"
        achievement.own_farm.name = "Fermier"
        resource.gold.name = "Or"
    """
    french = mod(id="french", files={"locale/fr.toml": locale})
    loaded = starcore.load(game, french, mod(ROW.format(PLAIN)), only=True)
    played = starcore.Game(loaded.content)
    entries = [*loaded.content.entries("tech"), *loaded.content.entries("achievement")]
    names = {starcore.Voice(played, "fr").say(it) for it in entries}
    assert names >= {"Ferme", "Ferme n° 1", "Ferme n° 2", "Mill n° 2", "Fermier", "Own: Mill"}
    assert not loaded.diagnostics
    assert "0 errors, 0 warnings" in cli("validate", game, french).output


def test_a_stale_translation_is_one_warning(game, mod, check_marks):
    locale = """
        table.buildings.rows.barn.name = "Grange" # ! unknown-translation
        tech."${b.id}_${n}".name = "Un ${b.nom}" # ! missing-field
        tech."${b.id}".name = "${b.nom}"
        tech."${b.id}".dsec = "Un ${b.name}" # ! unknown-translation
        tech."${x}".name = "Rien" # ! unknown-translation
    """
    check_marks(game, mod(files={"locale/fr.toml": locale}))


def test_a_pack_answers_for_the_languages_of_its_own_rows_alone(game, mod, cli):
    row = ROW.format(PLAIN).replace('"Mill"', '{ en = "Mill", ja = "水車" }')
    assert "0 warnings" in cli("validate", game, mod(row)).output
    output = cli(
        "validate", game, mod(row + '\nstat.wind = { name = { ja = "風", de = "Wind", en = "Wind" }, base = 1 }')
    ).output
    assert "1 warning" in output
    assert "rows.0.name` has no `de` text" in output


def test_a_plugin_keeps_its_kind_table_and_its_key_for(game, make_pack, content_of):
    hall = """
        table.oak = { legs = 4, motto = "Sit" }
        table."pine_${n}" = { for = { n = [3] }, legs = "${n}" }
        gift.vase = { name = "${1}", for = { aunt = [1, 2] } }
        stat.for.base = 1
    """
    guest = "table.elm.legs = 1\npatch.table.oak.set.legs = 6\npatch.stat.hall.for.set.base = 2"
    content = content_of(
        game,
        make_pack(hall, id="hall", plugin=KINDS),
        make_pack(guest, id="guest", requires=["hall"], files={"locale/zh.toml": 'table.oak.motto = "坐"'}),
    )
    played = starcore.Game(content)
    assert {it.local_id: played.evaluate(it["legs"]) for it in content.entries("table")} == {
        "oak": 6,
        "elm": 1,
        "pine_3": 3,
    }
    assert starcore.Voice(played, "zh").say(content.entry("table", "oak")["motto"]) == "坐"
    assert (content.entry("gift", "vase")["for"], played.evaluate("hall.for")) == ({"aunt": (1, 2)}, 2)
    assert content.find("tech", "game.farm_2")


def test_a_plugin_that_awaits_consent_has_no_other_fault(make_pack):
    hall = make_pack("table.oak.legs = 4\npatch.table.oak.set.legs = 6", id="hall", plugin=KINDS)
    assert [it.code for it in starcore.load(hall, only=True).diagnostics] == ["untrusted-code"]


def test_a_plugin_s_content_may_hold_families(make_pack, content_of):
    plugin = """
        import starcore

        @starcore.hookimpl
        def starcore_content():
            return {"table": {"t": {"rows": [{"n": 4}]}}, "stat": {"s${r.n}": {"for": {"r": "t"}, "base": "${r.n}"}}}
    """
    assert starcore.Game(content_of(make_pack(plugin=plugin))).evaluate("s4") == 4
