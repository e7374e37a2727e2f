import pytest

from starcore_arcade.app.watching import Watch

MILL = """
clock.day = { name = "Day", mode = "capped", cap = "8h" }
resource.grain = { name = "Grain", icon = "🌾", start = 10, rate = 1, clock = "day" }
resource.flour = { name = "Flour" }
queue.mill = { name = "Mill", slots = 1, clock = "day" }
[project.grind]
name = "Grind"
queue = "mill"
duration = 5
cost = { grain = 10 }
rewards = [{ type = "resource", resource = "flour", amount = 1 }]
"""
OWN_TAB = 'tab.own = { name = "Own", wide = true, sections = [{ type = "actions" }, { type = "drones" }] }'
CLIENT = """
import starcore
from starcore_arcade import Screen, Section, section_panel
from starcore_arcade.toolkit import Button, Dialog, Label

def actions(client, table):
    {body}
    return section_panel(client, table, "Mine", Button("More", lambda: client.open("more")))

@starcore.hookimpl
def starcore_client_sections():
    yield Section("actions", actions)

@starcore.hookimpl
def starcore_client_screens():
    yield Screen("more", lambda client: Dialog("Extra", Label("Inside"), close=client.close))
"""


def test_a_pack_with_no_hud_and_no_tabs_can_be_played(open_game, write_pack):
    player = open_game(write_pack(MILL, requires_base=False), language="en")
    assert {"Mod", "Idling +1/s", "Grain", "Flour"} <= set(player.texts())
    player.click("start mod.grind")
    player.wait(5)
    player.click("Claim")
    assert player.game.amount("flour") == 1
    player.click("cruise")
    assert player.sees("+1/s")


def test_the_badge_is_dormant_when_nothing_flows(open_game, write_pack):
    assert open_game(write_pack(MILL.replace("rate = 1", "rate = 0"), requires_base=False)).sees("休眠中")


def test_a_mod_draws_a_section_on_a_wide_tab_and_opens_a_screen(open_game, write_pack):
    player = open_game(write_pack(OWN_TAB, client=CLIENT.format(body="pass")))
    player.click("Own")
    assert not player.has("yield")
    player.click("More")
    assert player.sees("Inside")


def test_a_section_that_raises_is_named_and_the_rest_goes_on(open_game, write_pack):
    player = open_game(write_pack(OWN_TAB, client=CLIENT.format(body="1 / 0")), language="en")
    player.click("Own")
    assert player.sees("“actions”, drawn by mod") and player.sees("ZeroDivisionError")
    assert player.sees("Resonant Drill")


def test_client_code_that_cannot_be_imported_gives_a_notice(open_game, write_pack):
    player = open_game(write_pack("", client="import nothing_like_it"), language="en")
    assert player.sees("The client code of mod has failed: ModuleNotFoundError")
    player.click("dismiss:0")
    assert not player.sees("has failed")


def test_long_names_huge_values_and_a_missing_picture_leave_the_client_usable(open_game, write_pack):
    content = MILL.replace("start = 10", "start = 1e300").replace('icon = "🌾"', 'icon = "gone.png"')
    content = content.replace('"Grind"', f'"{"Grind " * 200}"').replace('"Flour"', f'"{"F" * 500}"')
    player = open_game(write_pack(content, requires_base=False), language="en")
    player.screenshot()
    player.wait(0)
    assert player.sees("1e300") and player.sees("gone.png in mod cannot be used")
    player.click("start mod.grind")
    player.click("Cancel")
    player.click("settings")
    assert player.sees("Interface scale")


def test_only_the_projects_in_view_are_looked_at(open_game, write_pack, monkeypatch):
    many = "".join(f'[project.p{number}]\nextends = "grind"\n' for number in range(2000))
    player = open_game(write_pack(MILL + many, requires_base=False))
    viewed, view = [], player.game.view
    monkeypatch.setattr(player.game, "view", lambda entry: viewed.append(entry.kind) or view(entry))
    player.wait(1)
    player.texts()
    assert 0 < viewed.count("project") < 30


def test_without_fonts_the_game_is_in_english_and_says_what_to_install(open_game):
    player = open_game(language="zh", system_fonts=False)
    assert player.sees("Idling +0.4/s") and player.sees("fonts-noto-cjk")


def test_watching_plays_on_through_a_broken_file(open_game, write_pack):
    saved = []
    watch = Watch(lambda: bool(saved and saved.pop()), lambda: player.load())
    player = open_game(write_pack(MILL, requires_base=False), language="en", watch=watch)
    player.click("start mod.grind")
    for content, faulty, name in ((MILL + "oops", True, "Grind"), (MILL.replace("Grind", "Crush"), False, "Crush")):
        write_pack(content, requires_base=False)
        saved.append(True)
        player.wait(20)
        assert player.sees("content.toml") == player.sees("The last good version plays on") == faulty
        assert name in player.texts() and player.game.holds("ready(grind)")


def test_watching_shows_a_new_row_and_keeps_what_was_bought(open_game, write_pack):
    def content(*names):
        rows = ", ".join(f'{{ id = "{name.lower()}", name = "{name}" }}' for name in names)
        return f'table.t.rows = [{rows}]\ntech."${{b.id}}" = {{ for.b = "t", name = "${{b.name}}", cost = {{}} }}'

    saved = []
    watch = Watch(lambda: bool(saved and saved.pop()), lambda: player.load())
    player = open_game(write_pack(content("Farm"), requires_base=False), language="en", watch=watch)
    player.client.do("research farm")
    write_pack(content("Mill", "Farm"), requires_base=False)
    saved.append(True)
    player.wait(20)
    assert player.sees("Mill") and player.game.holds("level(farm) == 1 and level(mill) == 0")


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("size", [(1024, 640), (1280, 800), (1920, 1080)])
def test_nothing_of_the_base_game_is_clipped(open_game, language, size):
    player = open_game(language=language, size=size)
    clipped = set(player.clipped())
    player.give(insights=9000, crystals=1000, contact=100)
    player.client.do(*(f"research min_{number}" for number in range(1, 6)), "start idle_scan", "start idle_refine")
    for fragment in player.game.content.entries("fragment"):
        player.game.update(fragment, found=True)
    player.wait(70)
    for tab in player.game.content.entries("tab"):
        player.client.open_tab(tab.id)
        for _ in range(5):
            clipped.update(player.clipped())
            player.press("pagedown")
    for screen in player.services.navigation.screens:
        player.client.open(screen)
        clipped.update(player.clipped())
    player.leave(9 * 3600)
    clipped.update(player.clipped())
    assert not clipped
    assert not player.ui.attention.faults


def test_an_action_that_a_section_picks_by_tag_is_left_out_of_the_general_one(open_game, write_pack):
    content = """
    action.sweep = { name = "Sweep", rewards = [] }
    action.brew = { name = "Brew", tags = ["kitchen"], rewards = [] }
    tab.hall = { name = "Hall", order = 1, sections = [{ type = "actions" }] }
    tab.kitchen = { name = "Kitchen", order = 2, sections = [{ type = "actions", tags = ["kitchen"] }] }
    """
    player = open_game(write_pack(content, requires_base=False))
    assert (player.has("act mod.sweep"), player.has("act mod.brew")) == (True, False)
    player.click("tab:mod.kitchen")
    assert (player.has("act mod.sweep"), player.has("act mod.brew")) == (False, True)


def test_a_fifth_resource_fits_in_the_header(open_game, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("new", "ring")
    player = open_game(tmp_path / "ring", language="en")
    player.screenshot()
    chips = player.ui.attention.viewports["resources"]
    assert chips.content[0] <= chips.rect.width
