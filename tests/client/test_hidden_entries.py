SHOP = """
resource.gold.name = "Gold"
tech.saw = { name = "Saw", cost = {}, visible = "gold < 5" }
tech.axe = { name = "Axe", cost = {}, visible = "gold >= 2", unlock = "gold > 9", unlock_text = "Ask the smith" }
action.beg = { name = "Beg", rewards = [{ type = "talent_choice" }], visible = "gold >= 2" }
talent.luck = { name = "Luck", modifiers = [], visible = false }
"""


def test_sections_follow_what_is_visible(open_game, write_pack):
    player = open_game(write_pack(SHOP, requires_base=False), language="en")
    assert player.has("tech:mod.saw") and not (player.has("tech:mod.axe") or player.has("action:mod.beg"))
    player.give(gold=5)
    assert player.has("tech:mod.axe") and player.has("action:mod.beg") and not player.has("tech:mod.saw")
    assert player.sees("Ask the smith") and not player.sees("Needs Ask") and not player.sees("Luck")
    player.click("act mod.beg")
    assert player.sees("Luck")
