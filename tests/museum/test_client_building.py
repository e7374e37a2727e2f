import pytest

from client.conftest import gl_window, open_game  # noqa: F401
from museum import showroom
from museum.visiting import drag, floor_of, floor_rect, places, point_at, take, tap
from starcore_museum.rules import views


@pytest.fixture
def player(open_game):  # noqa: F811
    """Has just opened the first hall."""
    player = open_game("museum", language="en")
    assert not player.has("tab:museum.museum")
    showroom.unlock(player.game)
    player.wait(10)
    player.click("tab:museum.museum")
    player.click("museum_open museum.prehistory")
    yield player
    assert not player.ui.attention.faults


def test_the_goals_lead_to_a_first_donation_and_a_first_find(player):
    assert player.has("museum:dot:exhibits")
    player.click("museum:goal")
    tap(player, 5, 3)
    player.wait(1)
    assert not player.has("museum:dot:exhibits")
    player.click("museum:goal")
    player.press("right", "down", "down", "enter")
    assert places(player) == {"spiral_ammonite": (5, 3, 0), "donation_box": (7, 2, 0)}
    player.wait(125)
    assert player.game.holds("museum_donated() > 0")
    player.click("museum:goal")
    player.click("museum_hire museum.fossil_expert 1")
    player.wait(10)
    player.click("museum:goal")
    assert player.sees("Spiral Ammonite") and player.sees("%") and player.sees("A buried purse")
    player.click("museum:leave")
    player.wait(120)
    player.wait(10)
    assert player.sees("A new find") == bool(views.unveiling(player.game))
    ((find, _),) = views.shuttles(player.game).reports[0].finds
    player.click("museum:to_floor")
    player.click(f"museum:ware:{find.id}")
    tap(player, 8, 5)
    assert len(floor_of(player).things) == 3


def test_a_refused_placement_says_why_before_the_click_and_changes_nothing(player):
    take(player, "decorations", "potted_palm")
    tap(player, 2, 2)
    before = player.game.export()
    assert not player.sees("✕"), "what was just built is not yet said to be in the way"
    for x in (3, 2):
        player.input.pointer_moved(point_at(player, x, 2))
    assert any(text.startswith("✕") and "Potted palm" in text for text in player.texts())
    tap(player, 2, 2)
    assert player.game.export() == before
    player.input.pointer_moved(point_at(player, 3, 2))
    assert not any(text.startswith("✕") for text in player.texts())


def test_move_rotate_sell_and_undo_by_mouse(player):
    take(player, "facilities", "visitor_bench")
    tap(player, 2.2, 2)
    player.click("museum:put_down")
    drag(player, (2.4, 2), (2.6, 2))
    assert places(player) == {"visitor_bench": (2, 2, 0)}
    drag(player, (2, 2), (8.2, 5))
    player.click("Rotate")
    assert places(player) == {"visitor_bench": (8, 5, 1)}
    player.click("Sell")
    assert places(player) == {}
    player.click("museum:tool:undo")
    player.click("museum:tool:remove")
    tap(player, 3, 3)
    assert places(player) == {"visitor_bench": (8, 5, 1)}
    tap(player, 8, 6)
    assert places(player) == {}


def test_building_by_keyboard_alone(player):
    player.tab_to("museum:ware:museum.spiral_ammonite")
    player.press("enter", "left", "up", "r", "enter")
    assert places(player) == {"spiral_ammonite": (5, 5, 1)}
    player.press("m", "right", "right", "enter", "r")
    assert places(player) == {"spiral_ammonite": (7, 5, 2)}
    player.press("delete")
    assert places(player) == {}
    player.press("ctrl+z")
    assert "spiral_ammonite" in places(player)
    for key in ("museum:shelf:walls", "museum:ware:wall"):
        player.tab_to(key)
        player.press("enter")
    player.press("down", "down", "enter", "left", "left", "enter")
    assert {(wall.x, wall.y, wall.side) for wall in floor_of(player).walls} == {(x, 3, "south") for x in (5, 6, 7)}


def test_walls_cut_a_corner_off_until_a_door_opens_it(player):
    player.click("museum:ware:museum.spiral_ammonite")
    tap(player, 0, 7)
    take(player, "walls", "wall")
    drag(player, (1, 5.5), (-3, 5.5))
    drag(player, (1.5, 6), (1.5, 7))
    player.press("escape")
    assert floor_of(player).cut_off == {(0, 6), (1, 6), (1, 7)}
    assert player.sees("out of reach")
    take(player, "walls", "door")
    tap(player, 1, 5.55)
    player.press("escape")
    assert not floor_of(player).cut_off and not player.sees("out of reach")
    take(player, "walls", "unwall")
    drag(player, (1.5, 6), (1.5, 7))
    assert {wall.side for wall in floor_of(player).walls} == {"south"}


def test_rooms_finishes_and_growing_the_floor(player):
    showroom.enrich(player.game)
    take(player, "rooms", "washroom")
    tap(player, 0, 0)
    take(player, "rooms", "staff_lounge")
    drag(player, (11, 7), (9, 5))
    assert {(room.x, room.y, room.width, room.height) for room in floor_of(player).rooms} == {
        (0, 0, 2, 2),
        (9, 5, 3, 3),
    }
    player.click("Demolish")
    take(player, "finishes", "red_carpet")
    drag(player, (5, 1), (7, 2))
    player.press("escape")
    player.click("museum_expand museum.prehistory")
    floor = floor_of(player)
    assert (len(floor.rooms), len(floor.finishes), floor.width) == (1, 6, 15)


def test_the_picture_follows_the_floor_the_overlay_and_the_crowd(player):
    def picture():
        player.input.pointer_moved(None)
        rect = player.ui.locate("museum:floor")
        return player.screenshot().crop((rect.x, rect.y, rect.right - 80, rect.bottom)).tobytes()

    seen = [picture()]
    player.game.do("museum_show prehistory spiral_ammonite 5 3")
    player.game.do("museum_build prehistory wall_camera 2 1")
    player.wait(0)
    seen.append(picture())
    for overlay in ("buzz", "traffic", "cover"):
        player.click(f"museum:tool:{overlay}")
        seen.append(picture())
    player.ui.advance(0.3)
    seen.append(picture())
    assert len(set(seen)) == len(seen)


def test_escape_calls_off_a_drag(player):
    def called_off(start, end):
        player.input.pointer_pressed(point_at(player, *start))
        player.input.pointer_moved(point_at(player, *end))
        player.press("escape")
        player.input.pointer_released(point_at(player, *end))

    player.click("museum:ware:museum.spiral_ammonite")
    tap(player, 5, 3)
    before = player.game.export()
    called_off((5, 3), (8, 5))
    take(player, "rooms", "washroom")
    called_off((0, 7), (2, 5))
    assert player.game.export() == before
    tap(player, 0, 7)
    assert len(floor_of(player).rooms) == 1


def test_the_hammer_shows_where_the_arrows_have_taken_it(player):
    def picture():
        rect = player.ui.locate("museum:floor")
        return player.screenshot().crop((rect.x, rect.y, rect.right, rect.bottom)).tobytes()

    player.press("x", "left")
    before = picture()
    player.press("left")
    assert picture() != before


@pytest.mark.parametrize(
    ("shelf", "ware", "verb"), [("decorations", "potted_palm", "Sell"), ("rooms", "washroom", "Demolish")]
)
def test_the_panel_says_what_selling_brings(player, shelf, ware, verb):
    take(player, shelf, ware)
    tap(player, 0, 0)
    player.press("escape")
    tap(player, 0, 0)
    shown, before = player.texts(), player.game.amount("museum_credits")
    player.click(verb)
    assert f"{player.game.amount('museum_credits') - before:.0f} Credits" in shown


def test_a_missing_material_leads_to_a_site_that_yields_it(player):
    player.click("museum:hall:museum.marine")
    assert player.has("museum:museum.deep_amber:to:museum.blue_glacier")
    player.click("museum:hall:museum.prehistory")
    player.click("museum:page:workshop")
    player.click("museum:plan:museum.drill_plan")
    player.click("museum:museum.fossil_resin:to:museum.steam_springs")
    assert player.sees("Steam Springs") and player.has("museum:site:museum.steam_springs")


def test_the_floor_zooms_about_the_pointer_and_pans_and_still_builds_on_the_right_tile(player):
    whole, aimed = player.ui.locate("museum:floor"), point_at(player, 8, 4)
    player.input.wheel(aimed, 1)
    player.input.wheel(aimed, 1)
    assert floor_rect(player).width > 2 * whole.width
    assert point_at(player, 8, 4) == pytest.approx(aimed, abs=8)
    before = floor_rect(player)
    drag(player, (8, 4), (9, 4))
    assert floor_rect(player).x - before.x == pytest.approx(before.width / 13, abs=2)
    player.click("museum:ware:museum.spiral_ammonite")
    tap(player, 7, 4)
    assert places(player) == {"spiral_ammonite": (7, 4, 0)}
    player.press("minus", "minus")
    assert floor_rect(player) == whole


def test_zoomed_in_a_drag_pans_unless_its_thing_is_selected_and_a_refused_drop_goes_back(player):
    for command in ("show prehistory spiral_ammonite 6 4", "build prehistory donation_box 8 4"):
        player.client.do(f"museum_{command}")
    player.input.wheel(point_at(player, 6, 4), 1)
    before, left = places(player), floor_rect(player).x
    for _ in range(2):
        drag(player, (6, 4), (7, 4))
    assert places(player) == before and floor_rect(player).x > left
    tap(player, 6, 4)
    drag(player, (6, 4), (8, 4))
    tap(player, 5, 5)
    assert places(player) == before
    tap(player, 6, 4)
    drag(player, (6, 4), (7, 4))
    assert places(player)["spiral_ammonite"] == (7, 4, 0)


def test_a_new_find_is_unveiled_and_goes_straight_into_the_hand(player):
    for command in ("hire fossil_expert", "dig shell_bank camp none 1"):
        player.client.do(f"museum_{command}")
    player.leave(7 * 3600)
    player.click("resume")
    player.click("tab:museum.museum")
    player.click("museum:page:field")
    find = views.unveiling(player.game).entry
    assert player.has("museum:dot:field") and player.sees("A new find") and player.sees(player.client.say(find))
    player.click("museum:show_find")
    tap(player, 4, 4)
    assert find.local_id in places(player) and not player.game.record(find).veiled
