"""The banners, pills and stretched backgrounds that a clicker's frame is made of."""

import pytest
from PIL import Image

STALL = """
clock.day.mode = "paused"
resource.gold = { name = "Gold", start = 10, rate = "pace", clock = "day" }
stat.pace = { name = "Pace", base = 2 }
tech.hut = { name = "Hut", cost = { gold = 5 } }
buff.rush = { name = "Rush", clock = "day", duration = 30, modifiers = [{ stat = "pace", multiply = 3 }] }
action.ring = { name = "Ring", rewards = [{ type = "buff", buff = "rush" }] }
tech.pen = { name = "Pen", cost = { gold = 1 }, max_level = 9 }
goal.house = { name = "Settle", done = "level(hut) >= 1", order = -1 }
goal.rich = { name = "Get rich", desc = "Keep at it", done = "gold >= 500" }
prestige.move = { name = "Move on", note = "For glory", unlock = "level(hut)", unlock_text = "Build", confirm = false }
tab.home = { name = "Home", sections = [{ type = "tech", layout = "list" }] }
theme.plain = { background = "#FFFFFF", colors = { ready = "#FFEE00" } }

[hud.main]
theme = "plain"
header = false
footer = false
tabs = "page"
click = "ring"
left.background = { color = "#FFFFFF", picture = "wall.png", fit = "stretch", keep_top = 20, keep_foot = 30 }
left.sections = [
  { type = "counter", resource = "gold", pill = true },
  { type = "click", align = "end" },
  { type = "buffs", layout = "banner", empty = "All quiet" },
  { type = "goal", layout = "banner" },
  { type = "prestige", layout = "banner", verb = "Go" },
]
"""
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def stall(open_game, write_pack):
    pack, wall = write_pack(STALL, requires_base=False), Image.new("RGB", (40, 100), GREEN)
    wall.paste(RED, (0, 0, 40, 20))
    wall.paste(BLUE, (0, 70, 40, 100))
    wall.save(pack / "wall.png")
    return lambda **options: open_game(pack, language="en", **options)


def test_banners_tell_of_the_buff_the_goal_and_the_prestige(stall):
    player = stall()
    assert {"All quiet", "+2/s", "Settle", "10/5", "Build"} <= set(player.texts())
    player.click("click:mod.ring")
    assert {"Rush", "Pace ×3", "30s left", "+6/s"} <= set(player.texts()) and not player.sees("All quiet")
    player.click("buy:mod.hut")
    assert {"For glory", "Keep at it", "5/500"} <= set(player.texts())
    player.click("Go")
    assert player.game.holds("resets(move) == 1")


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
def test_a_stretched_background_keeps_the_height_of_its_ends(stall, size):
    shot = stall(size=size).screenshot().convert("RGB")
    assert [shot.getpixel((4, y)) for y in (17, 40, size[1] - 50, size[1] - 27)] == [RED, GREEN, GREEN, BLUE]


def test_what_can_be_paid_for_takes_the_themes_ready_colour(stall):
    def is_lit():
        return (255, 238, 0) in {color for _, color in player.screenshot().convert("RGB").getcolors(1 << 20)}

    player = stall()
    assert is_lit()
    player.give(gold=0)
    assert not is_lit()


def test_a_row_that_counts_its_levels_raises_no_message(stall):
    player = stall()
    player.click("buy:mod.pen")
    assert player.game.holds("level(pen) == 1") and not player.sees("Researched")
    player.click("buy:mod.hut")
    assert player.sees("Researched Hut")
