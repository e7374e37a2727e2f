"""Resources, settings, words, pictures, maps and logs, and the other layouts of the older sections."""

import pytest
from PIL import Image

import starcore
from starcore import Big
from starcore.tools.lints import with_lints

VALE = """
clock.day.mode = "paused"
resource.gold = { name = "Gold", start = 10, cap = 130, rate = 1, clock = "day" }
resource.log = { name = "Logs", icon = "🪵", start = 12, tags = ["wood"] }
resource.gem = { name = "Gems", tags = ["rare"] }
setting.keep = { name = "Keep", type = "number", default = 5, min = 0 }
tech.hut = { name = "Hut", cost = { gold = 5 }, max_level = 3 }
tech.moon = { name = "%s", cost = { gold = "1e1000000", log = 1, gem = 2 }, max_level = "unlimited" }
action.sell = { name = "Sell", cost.log = 1, rewards = [{ type = "resource", resource = "gold", amount = 2 }] }
achievement.home = { name = "Home", unlock = "level(hut) >= 1" }
prestige.rest = { name = "Rest", unlock = true, confirm = false }
challenge.dry = { name = "Drought", reset = "rest", goal = "level(hut) >= 1" }
automation.buyer = { name = "Buyer", clock = "day", do = ["research hut"], default = false, settings = ["keep"] }
job.cook = { name = "Cook", pool = "log" }
skill.lore = { name = "Lore", xp = "gold", xp_to_next = 10 }
event.cart = { name = "Cart", clock = "day", every = 50, choices = [{ text = "Help", cost.log = 2, rewards = [] }] }
queue.hands = { slots = 1, clock = "day", claim = "auto", repeat = "always" }
project.oak = { name = "Oak", queue = "hands", duration = 2.5, rewards = [] }
project.elm = { name = "Elm", queue = "hands", duration = 4, rewards = [] }
tab.home = { name = "Vale", sections = [SECTIONS] }
tab.town = { name = "Town", order = 1, unlock = "level(hut) >= 1" }
""" % ("A very long name " * 9)


@pytest.fixture
def vale(open_game, write_pack):
    def open_with(sections, more="", language="en", **options):
        pack = write_pack(VALE.replace("SECTIONS", sections) + more, requires_base=False)
        for color in ("red", "blue"):
            Image.new("RGB", (200, 60), color).save(pack / f"{color}.png")
        return open_game(pack, language=language, **options)

    return open_with


def type_in(player, key, text):
    player.click(key)
    for sign in text:
        player.input.key(sign)
        player.window.on_text(sign)


def test_a_table_has_rates_and_time_to_full_and_builds_only_what_shows(vale):
    many = "".join(f'resource.r{n} = {{ name = "R{n}", order = 1 }}\n' for n in range(300))
    player = vale('{ type = "resources", groups = [{ title = "Yard", tags = ["wood"] }] }', many)
    assert {"Yard", "10/130", "+1", "2m"} <= set(player.texts())
    assert player.has("store:mod.r0") and not player.has("store:mod.r99")


def test_an_inventory_filters_and_sells_what_is_picked(vale):
    groups = 'groups = [{ title = "Timber", tags = ["wood"] }]'
    player = vale(f'{{ type = "resources", layout = "grid", details = true, bulk = [1, "max"], {groups} }}')
    assert player.has("store:mod.gold") and not player.has("store:mod.gem")
    for key in ("Timber", "store:mod.log", "Max", "Sell ×12 · +24 Gold"):
        player.click(key)
    assert player.game.holds("log == 0 and gold == 34") and not player.has("store:mod.gold")


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1e400", Big("1e400")), ("1,250", 1250), ("２５", 25), ("1,5", 5), ("-3", 5), ("nan", 5), ("7 v2", 5)],
)
def test_a_number_is_typed_and_a_bad_one_changes_nothing(vale, typed, value):
    player = vale('{ type = "settings" }')
    type_in(player, "page:setting:mod.keep:typed", typed)
    player.press("enter")
    assert player.game.evaluate("keep") == value and player.has("page:setting:mod.keep:typed")


def test_leaving_a_box_keeps_what_was_typed_and_escape_drops_it(vale):
    player, key = vale('{ type = "automations", compact = true }'), "mod.buyer:setting:mod.keep:typed"
    for typed, last, value in (("8", ["tab"], 8), ("9", ["escape", "enter"], 8)):
        type_in(player, key, typed)
        player.press(*last)
        assert player.game.evaluate("keep") == value
    type_in(player, key, "7")
    player.click("Vale")
    assert player.game.evaluate("keep") == 7


def test_layers_and_lines_appear_by_condition(vale):
    built = 'visible = "level(hut) > 0"'
    player = vale(
        f'{{ type = "picture", picture = "red.png", layers = [{{ picture = "blue.png", {built} }}] }}, '
        f'{{ type = "text", text = "Huts: {{level(hut)}}", lines = [{{ text = "At last", {built} }}] }}'
    )
    assert player.screenshot().getpixel((800, 200))[:3] == (255, 0, 0) and not player.sees("At last")
    player.client.do("research hut")
    assert player.screenshot().getpixel((800, 200))[:3] == (0, 0, 255)
    assert player.sees("Huts: 1") and player.sees("At last")


def test_a_counter_has_a_picture_beside_it_and_the_notation_of_its_game(vale):
    layer = '{ picture = "blue.png", visible = "level(hut) > 0" }'
    player = vale(
        f'{{ type = "counter", picture = "red.png", layers = [{layer}], note = "Up to {{2e9}}" }}',
        'hud.main.notation = "scientific"',
    )
    assert player.screenshot().getpixel((1200, 160))[:3] == (255, 0, 0) and player.sees("Up to 2e9")
    player.client.do("research hut")
    assert player.screenshot().getpixel((1200, 160))[:3] == (0, 0, 255)


def test_thin_rows_name_what_they_wait_for(vale):
    player = vale(
        '{ type = "prestige", compact = true }, { type = "automations", compact = true }',
        'prestige.move = { name = "Move", unlock = "log >= 50" }\n'
        'automation.x = { name = "X", clock = "day", do = ["research hut"], unlock = false, unlock_text = "Soon" }',
    )
    assert player.sees("12/50 Logs") and player.sees("Soon")


def test_a_map_buys_and_opens_a_tab_once_that_is_open(vale):
    nodes = '{ tech = "hut", at = [0, 0] }, { tab = "town", at = [1, 1], after = ["hut"] }'
    player = vale(f'{{ type = "map", nodes = [{nodes}] }}')
    player.click("node:town")
    assert player.client.tab == "mod.home"
    player.click("node:hut")
    player.enter("node:town")
    assert player.client.tab == "mod.town"


@pytest.mark.parametrize(("keys", "fills"), [("", False), ('fill = true, line_color = "rose",', True)])
def test_a_map_that_fills_reaches_the_foot_of_its_column(vale, keys, fills):
    player = vale(f'{{ type = "map", {keys} nodes = [{{ tech = "hut", at = [0.5, 1] }}] }}')
    assert (player.ui.locate("node:hut").bottom > 600) == fills


def test_validate_names_a_missing_node_and_picture(write_pack):
    def faults(section):
        pack = write_pack(VALE.replace("SECTIONS", section), requires_base=False)
        return " ".join(it.message for it in with_lints(starcore.load(pack, only=True)).diagnostics)

    assert "no node `hat`" in faults('{ type = "map", nodes = [{ tech = "hut", at = [0, 0], after = ["hat"] }] }')
    assert "gone.png" in faults('{ type = "picture", picture = "gone.png" }')


def test_a_log_tells_news_with_the_stamp_of_its_time(vale):
    player = vale('{ type = "log", stamp = "H{level(hut)}", lines = [{ text = "Rich", when = "gold >= 20" }] }')
    player.client.do("research hut", "research hut")
    assert not player.sees("Rich")
    player.wait(30)
    texts = player.texts()
    assert texts[texts.index("Rich") - 1] == "H2" and "H1" in texts[texts.index("Rich") :]


def test_a_tile_starts_and_switches_in_one_click_and_stays_in_place(vale):
    player = vale(
        '{ type = "slots", queue = "hands", layout = "banner" }, '
        '{ type = "projects", queue = "hands", layout = "tiles" }'
    )
    place = player.ui.locate("start mod.elm")
    player.click("start mod.oak")
    player.wait(6)
    assert player.sees("2 so far") and player.sees("2.5s") and player.ui.locate("start mod.elm") == place
    player.enter("start mod.elm")
    assert player.game.holds("running(elm) and not running(oak)")


SAWING = """
[project.saw]
name = "Saw"
queue = "hands"
duration = 10
cost.log = 2
rewards = [
  { type = "resource", resource = "gem", amount = 1 },
  { type = "random", table = [
    { weight = 1, rewards = [{ type = "resource", resource = "log", amount = 3 }] }, { weight = 39, rewards = [] },
  ] },
]
"""


def test_a_repeat_tells_its_odds_and_how_long_its_materials_last(vale):
    player = vale(
        '{ type = "slots", queue = "hands", layout = "banner", compact = true }, '
        '{ type = "slots", queue = "hands", layout = "yields" }',
        SAWING,
    )
    assert not player.sees("YIELDS")
    player.client.do("start saw")
    assert player.sees("materials for 60s") and player.sees("+3 · 1 in 40") and not player.sees("+1 Gems")


def test_a_tile_s_tip_names_its_materials_even_while_it_is_locked(vale):
    locked = SAWING.replace("duration = 10", 'duration = 10\nunlock = "level(hut) >= 1"')
    player = vale('{ type = "projects", queue = "hands", layout = "tiles" }', locked)
    player.hover("start mod.saw")
    assert player.sees("Cost in Logs")


@pytest.mark.parametrize(("language", "words"), [("en", "2.5s / 2.5s"), ("zh", "2.5秒 / 2.5秒")])
def test_a_short_round_counts_down_in_tenths(vale, language, words):
    player = vale('{ type = "slots", queue = "hands", layout = "banner" }', language=language)
    player.client.do("start oak")
    assert player.sees(words)


def test_a_goal_s_banner_names_the_price_that_holds_it_up(vale):
    more = 'tech.well = { name = "Well", cost = { gold = 1, gem = 7 } }\n'
    more += 'goal.dig = { name = "Dig", done = "level(well) >= 1" }'
    assert vale('{ type = "goal", layout = "banner" }', more).sees("Gems 0/7")


def test_a_side_tab_is_marked_while_it_is_busy(vale):
    player = vale("", 'hud.main.tabs = "side"\ntab.wood = { name = "Wood", busy = "running(oak)", sections = [] }')
    assert not player.sees("▸")
    player.client.do("start oak")
    assert player.sees("▸")


def test_a_tech_s_banner_shows_each_price_and_buys(vale):
    player = vale('{ type = "tech", layout = "banner" }')
    assert player.sees("10 / 5") and player.sees("0 / 2")
    player.click("buy:mod.hut")
    assert player.game.holds("level(hut) == 1")


def test_an_inventory_shows_its_purse_and_the_techs_that_need_an_item(vale):
    player = vale('{ type = "resources", layout = "grid", tags = ["wood"], purse = "gold", details = true }')
    assert player.has("purse:mod.gold") and player.sees("Used in") and player.sees("A very long name")


def test_a_challenge_is_entered_from_its_tile_and_won_from_its_banner(vale):
    player = vale('{ type = "challenges", layout = "banner" }, { type = "challenges", layout = "grid" }')
    player.click("challenge:mod.dry")
    player.client.do("research hut")
    player.click("banner:finish")
    assert player.game.holds("level(dry) == 1") and not player.has("banner:finish")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_layout_stays_inside_a_narrow_column(vale, language):
    sections = [
        *(f'type = "{it}", compact = true' for it in ("jobs", "automations", "prestige", "events")),
        *(f'type = "{it}"' for it in ("jobs", "automations", "prestige", "settings", "resources", "log")),
        *(f'type = "tech", bulk = [1, 10, "max"], layout = {it}' for it in ('"list"', '"grid"', '"list", batch = 5')),
        *(f'type = "skills", layout = "{it}"' for it in ("list", "banner")),
        'type = "resources", layout = "grid", details = true',
        'type = "projects", queue = "hands", layout = "tiles"',
        'type = "tech", layout = "banner"',
        'type = "map", nodes = [{ tech = "moon", at = [1, 0] }]',
    ]
    column = ", ".join(f"{{ {it} }}" for it in sections)
    player = vale("", f"hud.main.left = {{ width = 260, sections = [{column}] }}", language)
    player.wait(51)
    player.ui.resize((1280, 5000), 1)
    frame = player.ui.frame()
    edge = frame.targets["left"].rect.right
    inside = [it for it in frame.targets.values() if it.owner.endswith("the left column")]
    assert not player.ui.attention.faults and player.has("answer mod.cart 1") and player.has("node:moon")
    assert not {"Buyer", "Hut", "Keep"} & set(player.clipped())
    assert [it.key for it in inside if it.rect.right > edge] == []
