"""Techs and actions in lists and grids, bought in bulk, and by their own keys."""

import arcade
import pytest

import starcore
from starcore.tools.lints import with_lints

TOWN = """
clock.day.mode = "paused"
resource.gold = { name = "Gold", start = 1000 }
resource.wood = { name = "Wood", start = 25 }
stat.income = { name = "Income", base = 0, unit = "/s" }
tech.map = { name = "Map", cost = { gold = 1 } }
tech.key = { name = "Key", cost = { gold = 2 } }
tech.wall = { name = "Wall", cost = { gold = 3 }, max_level = 4 }
tech.moon = { name = "Moon", cost = { gold = "1e1000000" }, max_level = 9 }
prestige.rest = { name = "Rest", unlock = true, key = "R" }
action.sell = { name = "Sell wood", cost.wood = 1, rewards = [{ type = "resource", resource = "gold", amount = 2 }] }
tab.town = { name = "Town", sections = [%s] }

[tech.farm]
name = "Farm"
key = "f"
cost = { gold = 10 }
max_level = "unlimited"
refund = 0.5
figures = ["{level(self) * 7} sheep"]
modifiers = [{ stat = "income", add = "2 * level(self)" }]
"""
BULK = 'bulk = [1, 10, "max"]'


@pytest.fixture
def town(open_game, write_pack):
    return lambda section, **options: open_game(
        write_pack(TOWN % section, requires_base=False), language="en", **options
    )


@pytest.mark.parametrize("layout", ['"list"', '"grid"', '"list", compact = true', '"grid", compact = true'])
def test_one_click_buys_and_sells_the_count_that_is_picked(town, layout):
    player = town(f'{{ type = "tech", layout = {layout}, {BULK} }}')
    player.click("buy:mod.farm")
    player.click("shop tech:count:10")
    player.click("buy:mod.farm")
    player.click("buy:mod.wall")
    assert player.game.holds("level(farm) == 11 and level(wall) == 4 and gold == 878")
    player.click("shop tech:mode:sell")
    player.enter("buy:mod.farm")
    assert player.game.holds("level(farm) == 1 and gold == 928")
    for key in ("shop tech:mode:buy", "shop tech:count:max", "buy:mod.farm", "buy:mod.moon"):
        player.click(key)
    assert player.game.holds("level(farm) == 93 and level(moon) == 0")


def test_a_row_shows_each_and_total_and_its_tip_now_and_next(town):
    player = town('{ type = "tech", layout = "list" }')
    assert player.sees("2/s each · none yet")
    player.client.do("research farm 3")
    assert player.sees("2/s each · 6/s total") and player.sees("×3")
    assert any("+6/s → +8/s" in line for line in player.hover("buy:mod.farm"))


def test_what_is_bought_out_folds_away_and_the_keyboard_moves_on(town):
    player = town('{ type = "tech", layout = "list" }')
    player.enter("buy:mod.key")
    assert not player.has("buy:mod.key") and player.ui.attention.focused == "buy:mod.map"
    player.click("▶ 1 bought")
    assert player.has("buy:mod.key")


def test_holding_repeats_until_the_button_is_let_go(town):
    player = town('{ type = "tech", layout = "list" }')
    point = player.ui.locate("buy:mod.farm").center
    player.input.pointer_pressed(point)
    for _ in range(3):
        player.wait(0)
    player.input.pointer_released(point)
    player.wait(1)
    assert player.game.evaluate("level(farm)") == 3
    player.window.on_key_press(arcade.key.F, 0)
    for _ in range(3):
        player.window.on_text("f")
        player.wait(0)
    assert player.game.evaluate("level(farm)") == 6


def test_a_table_buys_toward_its_batch_and_all_at_once(town):
    player = town('{ type = "tech", layout = "list", headings = ["Flock"], batch = 10, max_all = "m" }')
    player.client.do("research farm 3")
    player.press("f")
    assert player.sees("70 sheep")
    player.give(gold=45)
    player.click("buy:mod.farm")
    assert player.game.evaluate("level(farm)") == 14
    player.give(gold=35)
    player.press("m")
    assert player.game.holds("level(wall) == 4 and level(farm) == 16")


@pytest.mark.parametrize("key", ["f", "m"])
def test_a_key_that_buys_counted_rows_raises_no_toast_for_them(town, key):
    player = town('{ type = "tech", layout = "list", max_all = "m" }')
    player.press(key)
    assert player.game.holds("level(farm)") and not any("Researched Farm" in it for it in player.texts())


def test_a_batch_shows_its_count_in_place_of_a_far_off_time(open_game, write_pack):
    content = TOWN.replace("start = 1000", 'start = 5, rate = 1, clock = "day"')
    content %= '{ type = "tech", layout = "list", batch = 10 }'
    player = open_game(write_pack(content, requires_base=False), language="en")
    assert player.sees("in 5s") and player.sees("0/10") and not player.sees("never")


@pytest.mark.parametrize(
    ("price", "gold", "level", "left"),
    [("10 + 5 * level(self)", 100, 5, 0), ("20 - 2 * min(9, level(self))", 150, 10, 40), ("10", 19, 1, 9)],
)
def test_a_batch_goes_as_far_as_can_be_paid_whichever_way_its_price_moves(
    open_game, write_pack, price, gold, level, left
):
    content = TOWN.replace("cost = { gold = 10 }", f'cost = {{ gold = "{price}" }}')
    player = open_game(write_pack(content % '{ type = "tech", layout = "list", batch = 10 }', requires_base=False))
    player.give(gold=gold)
    player.click("buy:mod.farm")
    assert player.game.holds(f"level(farm) == {level} and gold == {left}")


def test_a_pinned_tech_is_bought_from_the_heading_and_with_all_the_rest(town):
    player = town(
        '{ type = "tech", layout = "list", headings = ["Flock"], batch_text = "By {2 * 5}s", pinned = "farm", '
        'max_all = "m" }'
    )
    player.click("buy:mod.farm")
    assert player.game.holds("level(farm) == 1") and player.sees("By 10s") and not player.sees("7 sheep")
    player.press("m")
    assert player.game.holds("level(farm) > 90")


def test_building_the_screen_again_runs_no_new_trial(town, monkeypatch):
    trials, offer = [], starcore.kit.offer
    monkeypatch.setattr("starcore.systems.tech.rules.offer", lambda *args: trials.append(args) or offer(*args))
    player = town('{ type = "tech", layout = "list", bulk = ["max"] }')
    player.texts()
    before = len(trials)
    for _ in range(5):
        player.hover("buy:mod.farm")
    assert 0 < before == len(trials)


def test_the_tree_buys_the_most(town):
    player = town('{ type = "tech" }')
    player.click("tech:mod.farm")
    player.click("max:mod.farm")
    assert player.game.evaluate("level(farm)") == 100 and player.sees("+200/s → +202/s")


@pytest.mark.parametrize("layout", ["list", "grid", "buttons", "cards"])
def test_an_action_is_done_in_bulk(town, layout):
    player = town(f'{{ type = "actions", layout = "{layout}", {BULK} }}')
    player.click("shop actions:count:10")
    player.click("act mod.sell" if layout == "cards" else "buy:mod.sell")
    assert player.game.holds("wood == 15 and gold == 1020")


def test_a_key_works_off_its_tab_shows_in_the_list_and_asks_before_a_reset(town):
    player = town("")
    player.press("f", "r")
    assert player.game.holds("level(farm) == 1 and resets(rest) == 0") and player.has("confirm")
    player.press("escape", "f1")
    assert player.texts()[2:6] == ["Farm", "F", "Rest", "R"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('tech.a = { name = "A", cost = {}, key = "V" }', "the key `v` already opens Cruise"),
        ('tech.a = { name = "A", cost = {}, key = "r" }', "the key `r` already belongs to"),
        ('tab.a = { name = "A", key = "2" }', "the key `2` already opens tab.town"),
        ('stat.a = { name = "A", base = 0, key = "q" }', "has nothing for a key to press"),
        ('tab.a = { name = "A", sections = [{ type = "tech", batch = 5 }] }', "`batch` does nothing in a tree"),
        ('tab.a = { name = "A", key = "1" }\nscore.a = { melody = ["1"], key = "C" }', None),
    ],
)
def test_validate_reports_a_key_that_cannot_work(write_pack, content, said):
    loaded = with_lints(starcore.load(write_pack(content + TOWN % "", requires_base=False), only=True))
    found = [it.message for it in loaded.diagnostics if it.code in ("key-clash", "idle-key", "bad-section")]
    assert not loaded.errors and [said in it for it in found] == [True] * bool(said)


def test_enter_that_is_still_held_does_not_buy_the_neighbour(town):
    player = town('{ type = "tech", layout = "list" }')
    player.client.do("research map", "research key")
    player.client.do("research wall 3")
    player.enter("buy:mod.wall")
    assert player.ui.attention.focused == "buy:mod.moon"
    player.give(gold=starcore.Big("1e1000001"))
    for _ in range(3):
        player.window.on_text("\r")
        player.wait(0)
    assert player.game.holds("level(wall) == 4 and level(moon) == 0")


def test_a_key_on_what_has_no_view_or_a_broken_one_harms_nothing(open_game, make_pack):
    content = 'coin.a = { key = "a" }\ntheme.plain = { key = "b" }\nresource.r = { name = "R", key = "d" }'
    plugin = """
import starcore

class Coins(starcore.System):
    name = "coins"
    kinds = (starcore.Kind("coin", {}),)

    def view(self, coin):
        raise ValueError("no view")

@starcore.hookimpl
def starcore_systems():
    yield Coins
"""
    player = open_game(make_pack(content, id="mine", plugin=plugin), language="en")
    player.press("a", "b", "d")
    assert player.sees("no view")


def test_a_theme_colours_the_button_of_a_card(open_game, write_pack):
    look = 'theme.t = { background = "#FFFFFF", colors.buy = "#DFC88E" }\nhud.main.theme = "t"\n'
    player = open_game(write_pack(look + TOWN % '{ type = "tech", layout = "grid" }', requires_base=False))
    card = player.ui.locate("buy:mod.farm")
    assert player.screenshot().getpixel((card.x + 20, card.bottom - 19))[:3] == (0xDF, 0xC8, 0x8E)


def test_a_card_with_a_switch_keeps_its_button_readable(open_game, write_pack):
    mill = """
    stat.mills.base = "level(mill)"
    job.grinding = { name = "Grinding", pool = "mills" }
    tech.mill = { name = "Mill", tags = ["works"], cost.wood = 20, max_level = 9, job = "grinding" }
    """
    pack = write_pack(mill + TOWN % '{ type = "tech", layout = "grid", tags = ["works"] }', requires_base=False)
    player = open_game(pack, language="en")
    player.click("buy:mod.mill")
    assert player.has("more:mod.grinding") and not player.sees("Needs") and not player.clipped()


@pytest.mark.parametrize("layout", ["grid", "list", "tree"])
def test_a_price_of_thirty_resources_stays_in_the_window_and_shows_what_is_short(open_game, write_pack, layout):
    content = "".join(f'resource.r{n} = {{ name = "Ore {n}", start = {9 * (n < 29)} }}\n' for n in range(30))
    cost = ", ".join(f"r{n} = {7 if n < 29 else 1234}" for n in range(30))
    content += f'tech.all = {{ name = "All", cost = {{ {cost} }} }}\nhud.main.resources = []\n'
    content += f'tab.town = {{ name = "Town", sections = [{{ type = "tech", layout = "{layout}" }}] }}'
    player = open_game(write_pack(content, requires_base=False), language="en", size=(1024, 640))
    assert layout != "grid" or {"1,234 Ore 29", "+28"} <= set(player.texts())
    assert {"0 / 1,234", "… +22"} <= set(player.hover("research mod.all" if layout == "tree" else "buy:mod.all"))
    assert all(it.rect.bottom <= 640 for it in player.ui.texts())


def test_a_long_figure_keeps_its_end_in_a_narrow_table(open_game, write_pack):
    content = f"""
    theme.plain.fonts.body = "mono"
    hud.main = {{ theme = "plain", left = {{ width = 380, sections = [{{ type = "logo" }}] }} }}
    tech.farm = {{ name = "Farm", cost = {{}}, figures = {["×1.29e3961"] * 2} }}
    tab.town = {{ name = "Town", sections = [{{ type = "tech", layout = "list", headings = ["A", "B"] }}] }}
    """
    player = open_game(write_pack(content, requires_base=False), language="en", size=(1024, 640))
    assert player.texts().count("×1.29e3961") == 2 and not player.clipped()
