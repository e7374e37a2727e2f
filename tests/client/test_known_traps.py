"""Situations that have gone wrong in other idle games."""

import pytest

SHOP = """
clock.day = { name = "Day", mode = "capped", cap = "8h" }
resource.coin = { name = "Coin", start = START, rate = RATE, cap = CAP, clock = "day" }
action.buy = { name = "Buy", cost = { coin = 1240000 }, rewards = [] }
"""
BUY = "act mod.buy"


def shop(open_game, write_pack, start=0, rate=0, cap=9e9):
    content = SHOP.replace("START", str(start)).replace("RATE", str(rate)).replace("CAP", str(cap))
    return open_game(write_pack(content, requires_base=False), language="en")


def test_a_balance_just_short_never_looks_like_the_price(open_game, write_pack):
    player = shop(open_game, write_pack, start=1239999)
    assert "1.23M / 1.24M" in player.hover(BUY) and player.sees("1.23M / 9B")
    player.give(coin=1240000)
    assert "✓ 1.24M" in player.hover(BUY)


@pytest.mark.parametrize(("rate", "cap"), [(1, 1000), (0, 9e9)])
def test_a_price_that_waiting_will_not_meet_has_a_reason_and_no_countdown(open_game, write_pack, rate, cap):
    player = shop(open_game, write_pack, rate=rate, cap=cap)
    obstacle = player.client.say(player.game.view(player.game.entry("action", "buy")).price[0].obstacle)
    lines = player.hover(BUY)
    assert obstacle in lines and "Coin" in obstacle and ("1,000" in obstacle) == bool(rate)
    assert "Use  1.24M Coin" in player.texts() and not any("Affordable" in line for line in lines)


def test_the_losses_follow_a_mod_that_changes_what_an_ascension_resets(open_game, write_pack):
    patches = """
    patch.tech.auto_decode.set.reset_by = ["ascension"]
    patch.tech.min_1.set.reset_by = []
    """
    player = open_game(write_pack(patches), language="en")
    player.give(insights=20, contact=100)
    player.client.do("research min_1", "research auto_decode")
    player.wait(10)
    player.click("tab:base.starmap")
    player.click("prestige base.ascension")
    assert player.sees("Auto-decode") and not player.sees("Resonant Drill")
    player.click("confirm")
    assert (player.game.evaluate("level(auto_decode)"), player.game.evaluate("level(min_1)")) == (0, 1)


@pytest.mark.parametrize(
    ("language", "shown"),
    [("zh_TW.UTF-8", {"繁", "简", "Both", "あ", "▶ 巡航"}), ("de_DE", {"简", "Both", "あ", "▶ Cruise"})],
)
def test_a_text_falls_back_by_region_language_english_and_name(open_game, write_pack, language, shown):
    content = """
    resource.a.name = { zh = "甲", zh_TW = "繁" }
    resource.b.name = { zh = "简" }
    resource.c.name = { ja = "い", en = "Both" }
    resource.d.name = { ko = "가", ja = "あ" }
    """
    assert shown <= set(open_game(write_pack(content, requires_base=False), language=language).texts())


def test_tab_enter_and_escape_reach_every_screen_without_a_letter(open_game):
    player = open_game()
    for keys in (["cruise"], ["keys"], ["settings", "open:saves"], ["settings", "open:mods"]):
        for key in keys:
            player.enter(key)
        assert len(player.services.navigation.open_screens) == len(keys)
        player.press(*["escape"] * len(keys))
        assert player.has("badge")


def test_an_update_that_drops_an_offered_talent_and_a_past_project_leaves_the_screens_whole(open_game, write_pack):
    kept = """
    clock.day = { name = "Day", mode = "full" }
    queue.yard = { name = "Yard", slots = 1, clock = "day" }
    talent.calm = { name = "Calm", modifiers = [] }
    tab.all = { name = "All", sections = [{ type = "talents" }, { type = "history", queue = "yard" }] }
    """
    dropped = """
    talent.bold = { name = "Bold", modifiers = [] }
    project.dig = { name = "Dig", queue = "yard", duration = 1, rewards = [{ type = "talent_choice", offer = 2 }] }
    """
    player = open_game(write_pack(kept + dropped, requires_base=False), language="en")
    player.client.do("start dig")
    player.wait(1)
    player.client.do("claim dig")
    assert player.has("choose 2")
    write_pack(kept, requires_base=False)
    player.leave(1)
    player.click("choose 1")
    assert player.game.holds("level(calm)") and player.sees("mod.dig") and not player.ui.attention.faults


def test_long_names_and_huge_values_leave_every_section_usable(open_game, write_pack):
    name = f'name = "{"Endless " * 80}", desc = "{"长" * 900}"'
    content = f"""
    clock.day = {{ {name}, mode = "capped", cap = "8h" }}
    resource.coin = {{ {name}, start = 1e300, rate = 1e300, clock = "day" }}
    tech.big = {{ {name}, branch = "{"B" * 300}", cost = {{ coin = 1e299 }}, max_level = "unlimited" }}
    talent.knack = {{ {name}, modifiers = [] }}
    achievement.rich = {{ {name}, unlock = "coin > 0", rewards = [{{ type = "talent_choice", offer = 1 }}] }}
    chart.line = {{ {name}, value = "coin" }}
    """
    player = open_game(write_pack(content, requires_base=False), size=(1024, 640))
    for key in ("research mod.big", "collect mod.rich", "choose 1"):
        player.enter(key)
    assert player.game.holds("level(big) and level(knack)")
    player.client.open("saves")
    assert player.has("slot 2") and not player.ui.attention.faults
