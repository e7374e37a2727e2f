from itertools import combinations
from random import Random

import pytest

import starcore
from starcore_arcade.sections.graphs.layout import NODE_HEIGHT, trees

COINS = """
clock.day = { name = "Day", mode = "capped", cap = "8h" }
resource.coin = { name = "Coin", start = 10 }
"""


def own_game(open_game, write_pack, content, **options):
    return open_game(write_pack(COINS + content, requires_base=False), language="en", **options)


def test_a_tech_is_selected_then_bought_and_the_keyboard_follows_the_tree(open_game):
    player = open_game(language="en")
    player.give(insights=29)
    player.click("tab:base.tech")
    player.click("tech:base.min_3")
    assert player.sees("Needs Deep Vein") and not player.game.holds("level(min_3)")
    player.enter("tech:base.min_1")
    player.press("enter")
    assert player.ui.attention.focused == "tech:base.min_2"
    player.press("enter", "enter", "down")
    assert player.game.holds("level(min_2)") and player.ui.attention.focused in (
        "tech:base.min_4",
        "tech:base.cold_bits",
    )


def test_a_narrow_window_has_a_signpost_to_each_branch(open_game):
    player = open_game(language="en", size=(1024, 640))
    player.give(insights=15)
    player.click("tab:base.tech")
    assert not player.ui.locate("tech:base.auto_decode")
    player.click("● Automation")
    assert player.ui.locate("tech:base.auto_decode") and player.has("research base.auto_decode")


@pytest.mark.parametrize("seed", range(4))
def test_any_techs_are_laid_out_apart_and_below_what_they_require(write_pack, seed):

    random, content = Random(seed), COINS
    for number in range(60):
        requires = [f"t{it}" for it in random.sample(range(number), min(number, random.randrange(3)))]
        content += f"tech.t{number} = {{ name = 'T', cost = {{}}, branch = 'B{number % 3}', requires = {requires} }}\n"
    techs = starcore.load(write_pack(content, requires_base=False), only=True).content.entries("tech")
    branches = [[it for it in techs if int(it.local_id[1:]) % 3 == branch] for branch in range(3)]
    plan = trees(branches, random.randrange(400, 1600))
    assert len(plan.nodes) == 60
    for (x1, y1), (x2, y2) in combinations(plan.nodes.values(), 2):
        assert abs(x1 - x2) >= plan.node_width - 0.01 or abs(y1 - y2) >= NODE_HEIGHT
    for before, after in plan.edges:
        assert plan.nodes[before][1] < plan.nodes[after][1] or not any(before in it and after in it for it in branches)


def test_a_chain_of_2000_techs_builds_only_what_is_in_view(open_game, write_pack):
    chain = "".join(
        f"tech.t{it} = {{ name = 'T{it}', cost = {{ coin = 1 }}, requires = {[f't{it - 1}'] if it else []} }}\n"
        for it in range(2000)
    )
    player = own_game(open_game, write_pack, chain)
    player.click("research mod.t0")
    assert player.has("research mod.t1") and not player.has("tech:mod.t30")


def test_an_expedition_shows_its_time_and_the_odds_of_each_outcome(open_game):
    player = open_game(language="en")
    player.give(insights=220)
    player.client.do("research shuttle_bay", "research ring_charts")
    player.click("tab:base.expedition")
    texts = player.texts()
    assert "Takes 6m · A gamble" in texts and "Takes 2m · No risk" in texts
    assert texts[texts.index("60%") + 1] == "+9 Contact · +40 Insights"
    assert texts[texts.index("40%") + 1] == "+2 Contact"


def test_achievements_keep_secrets_show_progress_and_pay_once(open_game, write_pack):
    content = """
    achievement.hush = { name = "Hush", desc = "Sixty.", unlock = "coin >= 60", secret = true }
    [achievement.rich]
    name = "Rich"
    unlock = "coin >= 50"
    rewards = [{ type = "resource", resource = "coin", amount = 10 }]
    """
    player = own_game(open_game, write_pack, content)
    assert player.sees("10/50") and player.sees("A secret") and not player.sees("Hush") and not player.sees("Sixty")
    player.give(coin=50)
    player.click("collect mod.rich")
    assert player.game.amount("coin") == 60 and player.sees("Sixty.") and not player.has("collect mod.rich")


def test_a_buff_counts_down_and_goes(open_game, write_pack):
    content = """
    stat.luck = { name = "Luck", base = 1 }
    buff.charm = { name = "Charm", duration = 40, clock = "day", modifiers = [{ stat = "luck", multiply = 2 }] }
    action.rub = { name = "Rub", rewards = [{ type = "buff", buff = "charm" }] }
    """
    player = own_game(open_game, write_pack, content)
    player.click("act mod.rub")
    player.wait(15)
    assert player.sees("25s left") and player.sees("Luck ×2")
    player.wait(25)
    assert not player.sees("Luck ×2")


def test_the_archive_turns_through_what_is_found_and_tells_what_a_layer_needs(open_game, write_pack):
    content = """
    fragment.cup = { name = "Cup", layers = [{ text = "Tin." }, { text = "Gold.", unlock = "coin >= 20" }] }
    fragment.lid = { name = "Lid", layers = [{ text = "Round." }] }
    action.dig = { name = "Dig", rewards = [{ type = "fragment" }, { type = "fragment" }] }
    """
    player = own_game(open_game, write_pack, content)
    for key in ("act mod.dig", "fragment:mod.lid", "later fragment"):
        player.click(key)
    assert player.sees("Tin.") and player.sees("Layer 2 · Needs 20 Coin") and not player.sees("Gold.")
    player.give(coin=20)
    assert player.sees("Gold.")


def test_statistics_read_the_past_off_the_chart_and_reopen_an_absence(open_game):
    player = open_game(language="en")
    player.give(insights=29)
    player.client.do("research min_1")
    player.leave(1200)
    player.client.do("research min_2")
    player.client.open_tab("base.stats")
    assert player.sees("2.6/s · now")
    player.tab_to("chart:base.output")
    player.press("left")
    assert player.sees("1/s · 60s ago")
    player.click("absence:0")
    assert player.sees("You were away for 20 minutes")


@pytest.mark.parametrize("value", ["0", "-coin", "1e300", "1e-300 * coin", "10 ** (coin * 30)", "5 - coin"])
def test_a_chart_draws_any_values(open_game, write_pack, value):
    content = f"""
    chart.line = {{ name = "Line", value = "{value}" }}
    action.spend = {{ name = "Spend", cost = {{ coin = 5 }}, rewards = [] }}
    """
    player = own_game(open_game, write_pack, content)
    for _ in range(2):
        player.click("act mod.spend")
        player.wait(5)
    assert player.has("chart:mod.line") and not player.ui.attention.faults


def test_f1_lists_the_keys(open_game):
    player = open_game(language="en")
    player.press("f1")
    assert {"Ctrl+Tab", "Claim all that is finished"} <= set(player.texts())


LAYERS = """
resource.ore = { name = "Ore", start = 5 }
resource.ingots.name = "Ingots"
prestige.smelt = { name = "Smelt", key = "s", unlock = true, confirm = false, rewards = [] }
hud.main.left = [{ type = "map", nodes = [{ prestige = "smelt", tab = "forge", label = "Hot", at = [0.5, 0.5] }] }]
tab.mine = { name = "Mine", sections = [] }
tab.forge = { name = "Forge", unlock = "ore >= 10", sections = [] }
setting.batch = { name = "Ingots at once", type = "number", default = 1 }
setting.loud = { name = "Ring the anvil", type = "bool", default = false }
setting.wet = { name = "Quench", type = "bool", default = false, visible = "ore >= 10" }
clock.day.mode = "paused"

[automation.smith]
name = "Smith"
unlock = "ore >= 10"
do = ["prestige smelt"]
default = false
clock = "day"
settings = ["batch"]
"""


def test_a_layer_s_key_waits_for_its_tab_and_f1_lists_only_keys_that_can_do_something(open_game, write_pack):
    player = open_game(write_pack(LAYERS, requires_base=False), language="en")
    player.press("s", "f1")
    assert player.game.holds("resets(smelt) == 0")
    assert player.sees("This list") and not player.sees("Smelt") and not player.sees("Claim all")
    player.press("escape")
    player.give(ore=10)
    player.press("s", "f1")
    assert player.game.holds("resets(smelt) == 1") and player.sees("Smelt")


@pytest.mark.parametrize(("key", "is_listed"), [("", True), (', key = "m"', False)])
def test_f1_offers_the_digits_only_if_some_tab_has_no_key_of_its_own(open_game, write_pack, key, is_listed):
    tabs = f'tab.mine = {{ name = "Mine"{key} }}\ntab.forge = {{ name = "Forge", key = "f" }}'
    player = open_game(write_pack(tabs, requires_base=False), language="en")
    player.press("f1")
    assert player.sees("Ctrl+Tab") and player.sees("1 – 9") == is_listed


def test_a_setting_waits_until_it_is_visible_and_its_automation_is_unlocked(open_game, write_pack):
    player = open_game(write_pack(LAYERS, requires_base=False), language="en")
    player.press("f10")
    assert player.sees("Ring the anvil") and not player.sees("Ingots at once")
    assert not player.sees("Quench")
    player.give(ore=10)
    assert player.sees("Ingots at once") and player.sees("Quench")
