from datetime import timedelta

import pytest


def with_two_drones(player):
    player.give(insights=29)
    for name in ("tab:base.tech", "research base.min_1", "research base.min_2", "badge"):
        player.click(name)
    player.wait(10)
    return player


def test_the_first_project_by_mouse(open_game):
    player = open_game()
    assert player.client.tab == "base.idle"
    assert {"放置", "放置收益概览", "放置中 +0.4/s", "谐振钻头（休眠中）"} <= set(player.texts())

    with_two_drones(player)
    assert "放置中 +2.6/s" in player.texts()
    assert player.texts().count("派遣至槽位 1") == 2

    player.click("派遣至槽位 1")
    assert {"槽位 1 · 剩余 60秒", "取消"} <= set(player.texts())
    assert player.has("pill:base.idle_scan")
    card = player.ui.locate("slot:base.idle_scan")
    quarter_way = (card.x + card.width / 4, card.bottom - 17)
    empty = player.screenshot().getpixel(quarter_way)
    player.wait(30)
    assert player.screenshot().getpixel(quarter_way)[1] > empty[1] + 60

    player.wait(30)
    assert player.sees("深空勘探扫描已完成") and player.has("dot:base.idle")
    player.click("领取")
    assert player.game.amount("insights") == 8
    assert player.texts()[player.texts().index("完成工程") + 1] == "1"
    assert "槽位 1 · 空闲" in player.texts()
    assert not player.has("pill:base.idle_scan")


def test_from_a_new_game_to_a_claim_with_only_tab_and_enter(open_game):
    player = open_game(language="en")

    def use(key):
        player.tab_to(key)
        player.press("enter")

    for _ in range(3):
        use("quick")
        player.wait(20)
    for key in ("wake drone", "research base.min_1", "tab:base.idle", "start base.idle_scan"):
        use(key)
    player.wait(60)
    use("again base.idle_scan")
    assert player.game.evaluate("total_claims(idle)") == 1
    assert player.game.holds("running(idle_scan)")


def test_the_badge_explains_itself_and_knows_a_full_store(open_game):
    player = open_game()
    assert player.hover("badge")[1:] == ["基础产能", "0.4/s", "永久加成", "+0/s", "离线效率", "50%", "完成工程", "0"]
    player.give(crystals=1000)
    assert player.hover("badge")[0] == "仓库已满"


def test_a_rate_explains_itself_source_by_source(open_game):
    lines = with_two_drones(open_game()).hover("resource:base.crystals")
    assert lines[lines.index("· 深层矿脉") + 1] == "+1.6/s"


def test_a_disabled_button_gives_a_countdown_only_when_waiting_helps(open_game):
    player = open_game(language="en")
    player.give(crystals=2, insights=1)
    assert "Affordable in 20s" in player.hover("quick")
    player.click("tab:base.tech")
    lines = player.hover("research base.min_1")
    assert not any("Affordable" in line for line in lines)
    assert player.client.say(player.game.view(player.game.entry("tech", "min_1")).price[0].obstacle) in lines


def test_the_summary_credits_the_core_with_what_a_repeat_has_spent(open_game):
    player = with_two_drones(open_game())
    player.give(insights=15, crystals=10)
    for command in ("research auto_decode", "start decode_0", "repeat decode_0 on"):
        player.game.do(command)
    player.leave(10 * 60)
    assert {"星核为你产出 780 颗晶体", "产出 780，用掉 150", "+630"} <= set(player.texts())
    player.press("enter")
    assert player.sees("放置中 +2.6/s")


def test_coming_back_shows_one_summary_and_no_toasts(open_game):
    player = with_two_drones(open_game())
    player.click("start base.idle_scan")
    player.give(crystals=0)
    player.leave(10 * 60)
    assert {"你离开了 10 分", "星核为你产出 780 颗晶体", "产能 2.6/s · 效率 50% · 未达 8小时上限"} <= set(
        player.texts()
    )
    assert not player.sees("深空勘探扫描已完成")
    player.press("enter")
    player.click("全部领取")
    assert player.game.amount("insights") == 8


def test_a_long_catch_up_shows_progress_and_is_paid_once(open_game, write_pack, monkeypatch):
    monkeypatch.setattr("starcore_arcade.app.app._PATIENCE", 1e-9)
    chain = """
    clock.day = { name = "Day", mode = "capped", cap = "8h" }
    resource.seed = { name = "Seed", rate = 1, clock = "day" }
    resource.tree = { name = "Tree", rate = "seed", clock = "day" }
    """
    player = open_game(write_pack(chain, requires_base=False), language="en")
    player.now += timedelta(hours=1)
    player.app.update(1)
    assert player.sees("Working out your time away")
    player.lose_focus()
    while player.app.busy:
        player.app.update(0)
    assert player.sees("The machine slept for 1 hour")
    player.leave(0)
    assert player.game.amount("seed") == pytest.approx(3600)


def test_losing_focus_saves(open_game):
    player = open_game()
    player.now += timedelta(seconds=5)
    player.lose_focus()
    assert player.session.slot.saved().saved_at == player.now


def test_ascending_lists_the_losses_first_then_offers_talents(open_game):
    player = with_two_drones(open_game())
    player.click("start base.idle_scan")
    player.wait(60)
    player.give(contact=100)
    player.click("tab:base.starmap")
    player.click("prestige base.ascension")
    assert player.sees("你将失去") and player.sees("深空勘探扫描")
    player.press("enter")
    assert player.game.amount("ascensions") == 0
    player.click("prestige base.ascension")
    player.click("confirm")
    assert player.game.amount("ascensions") == 1
    player.leave(1)
    assert player.client.tab == "base.starmap"
    player.click("choose 1")
    assert player.game.evaluate("choices()") == 0


def test_settings_apply_at_once_and_are_kept(open_game):
    player = open_game()
    for name in ("settings", "English", "reduced motion", "setting:base.softcap"):
        player.click(name)
    assert player.sees("Interface scale")
    player.leave(1)
    assert player.sees("Idling +0.4/s") and player.ui.reduced_motion and player.game.holds("softcap")


def test_cruise_shows_the_timers_alone(open_game):
    player = with_two_drones(open_game())
    player.click("start base.idle_scan")
    player.click("cruise")
    assert player.has("pill:base.idle_scan") and not player.has("badge")
    player.press("escape")
    assert player.has("badge")


def test_starting_over_leaves_nothing_of_the_old_game_on_screen(open_game):
    player = with_two_drones(open_game())
    player.click("tab:base.tech")
    player.session.start_over()
    player.wait(0)
    assert player.sees("放置中 +0.4/s") and not player.has("tab:base.tech")


def test_a_replaced_save_is_put_to_the_player(open_game):
    player = open_game()
    old = player.session.slot.path.read_bytes()
    with_two_drones(player)
    player.session.slot.path.write_bytes(old)
    player.lose_focus()
    player.click("keep theirs")
    assert player.sees("放置中 +0.4/s")


def test_with_hands_off_a_countdown_still_shows_every_second(open_game):
    player = open_game(language="en")
    player.give(insights=5)
    player.client.do("research min_1", "start idle_scan")
    player.wait(15)
    shown = set()
    for _ in range(30 * 12):
        player.now += timedelta(seconds=1 / 12)
        player.app.update(1 / 12)
        shown.update(player.texts())
    assert [left for left in range(17, 45) if f"{left}s" not in shown] == []
