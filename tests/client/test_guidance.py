"""A newcomer who does what the screen suggests gets what it promised."""

import pytest


def at_goal(player, goal):
    """As if every goal before this one were done."""
    game, wanted = player.game, player.game.entry("goal", goal)
    for entry in game.content.entries("goal"):
        game.update(entry, reached=entry["order"] < wanted["order"])
    player.wait(0)
    return player


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_a_goal_shows_the_price_of_its_tech_and_selects_it(open_game, size):
    player = open_game(language="en", size=size)
    player.give(insights=50)
    player.click("tab:base.tech")
    player.click("tech:base.min_2")
    at_goal(player, "open_bay")
    assert player.texts()[player.texts().index("Next  Research the Shuttle Bay") + 1] == "✦ 40"
    player.click("goal")
    assert player.ui.locate("tech:base.shuttle_bay")
    player.click("research base.shuttle_bay")
    assert player.game.holds("level(shuttle_bay)")


def test_buying_the_tech_of_a_goal_selects_that_of_the_next(open_game):
    player = at_goal(open_game(language="en"), "bigger_store")
    player.give(insights=40, crystals=100)
    for key in ("goal", "research base.storage", "research base.shuttle_bay"):
        player.click(key)
    assert player.game.holds("level(storage) == 1 and level(shuttle_bay)")


def test_the_next_drone_leads_to_its_tech(open_game):
    player = open_game(language="en")
    player.give(insights=29)
    for key in ("wake drone", "research base.min_1", "tech:base.storage", "badge", "drone:base.min_2"):
        player.click(key)
    assert player.has("research base.min_2")


def test_every_goal_fits_under_the_core(open_game):
    player = open_game(language="en", size=(1024, 640))
    for goal in player.game.content.entries("goal"):
        assert at_goal(player, goal.id).sees(player.client.say(goal)) and not player.clipped()


@pytest.fixture
def repeating(open_game):
    """The second depth is on repeat, turned on from under the core."""
    player = open_game(language="en")
    player.give(insights=15, crystals=100)
    player.client.do("research auto_decode")
    for _ in range(4):
        player.client.do("start decode_0")
        player.wait(20)
    player.click("quick")
    player.click("quick repeat")
    player.give(crystals=100)
    player.wait(30)
    assert player.game.holds("running(decode_1) and completed(decode_1) == 1")
    player.click("tab:base.decode")
    return player


def test_another_depth_takes_the_place_of_a_repeat(repeating):
    repeating.click("start base.decode_0")
    repeating.wait(50)
    assert repeating.game.holds("running(decode_0) and completed(decode_0) == 6 and completed(decode_1) == 1")


def test_a_price_out_of_reach_names_the_repeat_that_eats_the_savings(repeating):
    assert "Carrier Wave is on repeat and spends Crystals too. Stop it to save up." in repeating.hover(
        "start base.decode_2"
    )
    repeating.click("start base.decode_2")
    assert repeating.game.holds("running(decode_1)")


def test_a_project_says_its_time_once(open_game):
    player = open_game(language="en")
    player.click("quick")
    assert player.hover("quick").count("20s") == 1


def test_the_fleet_total_explains_the_output(open_game):
    player = open_game(language="en")
    player.give(insights=5, echoes=20)
    player.client.do("research min_1")
    assert player.hover("fleet total")[-4:] == ["Echoes", "×2", "Output", "2/s"]


def test_a_new_fragment_marks_its_tab_until_seen_and_its_card_until_read(open_game):
    player = open_game(language="en")
    first, second, *_ = player.game.content.entries("fragment")
    player.game.update(first, found=True)
    player.wait(490)
    for key in ("tab:base.archive", f"fragment:{first.id}"):
        player.click(key)
    assert not player.has("later fragment")
    player.press("escape", "1")
    player.game.update(second, found=True)
    player.wait(1)
    assert player.has("dot:base.archive")
    player.click("tab:base.archive")
    player.wait(1)
    assert not player.has("dot:base.archive") and player.texts().count("New") == 1
    player.click(f"fragment:{second.id}")
    player.press("escape")
    assert "New" not in player.texts()


def test_the_ascension_dialog_shows_the_gains_and_offers_to_claim_first(open_game):
    player = open_game(language="en", size=(1024, 640))
    player.give(insights=2000, contact=100)
    player.client.do(*(f"research min_{number}" for number in range(1, 6)))
    player.client.do("start idle_refine", "start idle_archive", "start idle_drones")
    player.wait(180)
    for key in ("tab:base.starmap", "prestige base.ascension"):
        player.click(key)
    assert player.sees("a choice of 1 in 3 talents") and player.sees("finished, not claimed")
    player.click("Claim what is finished")
    assert not player.sees("finished, not claimed")
    player.click("confirm")
    assert player.game.holds("ascensions == 1 and permanent_bonus == 0.3")


def test_a_goal_with_several_prices_names_the_one_that_is_short(open_game, write_pack):
    pack = """
    resource.ale = { name = "Ale", start = 9 }
    resource.stone = { name = "Stone" }
    tech.arch = { name = "Arch", cost = { ale = 5, stone = 70 } }
    goal.span = { name = "Span it", done = "level(arch)" }
    """
    assert open_game(write_pack(pack, requires_base=False), language="en").sees("70 Stone")
