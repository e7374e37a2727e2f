CAMP = """
clock.day.mode = "paused"
resource.folk = { name = "Folk", start = 3 }
resource.xp = { name = "XP" }
stat.heads = { name = "Heads", base = 1 }
job.cook = { name = "Cook", pool = "folk" }
job.guard = { name = "Guard", pool = "folk", unlock = "level(lore) >= 2", unlock_text = "Learn more first" }
job.spy = { name = "Spy", pool = "folk", visible = false }
job.hat = { name = "Hat", pool = "heads", max = 1 }
skill.lore = { name = "Lore", xp = "xp", xp_to_next = 10, max_level = 9 }
setting.aim = { name = "Aim", type = "choice", options = ["Ore", "Gems"], default = 1 }
queue.hands = { slots = 1, clock = "day", claim = "auto", repeat = "always" }
project.read = { name = "Read", queue = "hands", duration = 1, rewards = [] }
project.nap = { name = "Nap", queue = "hands", duration = 1, rewards = [] }
"""


def test_workers_are_moved_by_buttons_and_a_loadout_by_a_switch(open_game, write_pack):
    player = open_game(write_pack(CAMP, requires_base=False), language="en")
    assert player.sees("Learn more first")
    assert not player.sees("Spy")
    for key in ("most:mod.cook", "fewer:mod.cook", "switch:mod.hat"):
        player.click(key)
    assert player.game.holds("workers(cook) == 2 and workers(hat) == 1")
    assert player.sees("Folk: 1 of 3 idle")
    player.give(folk=1)
    assert player.sees("1 short")


def test_a_skill_shows_the_way_to_its_next_level(open_game, write_pack):
    player = open_game(write_pack(CAMP, requires_base=False), language="en")
    player.give(xp=25)
    assert player.sees("XP 25 / 30")
    assert player.sees("3 / 9")


def test_a_choice_is_picked_in_the_settings(open_game, write_pack):
    player = open_game(write_pack(CAMP, requires_base=False), language="en")
    player.client.open("settings")
    player.wait(1)
    player.click("Gems")
    assert player.game.evaluate("aim") == 2


def test_a_full_queue_that_always_repeats_offers_to_switch(open_game, write_pack):
    player = open_game(write_pack(CAMP, requires_base=False), language="en", size=(1280, 1400))
    player.click("start mod.read")
    assert "in place of Read" in player.hover("start mod.nap")[0]
    player.click("start mod.nap")
    assert player.game.holds("running(nap) and not running(read)")
