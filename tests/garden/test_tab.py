from typing import get_args

import numpy as np
import pytest

from garden.greenhouse import DAY, HOUR, do, filled, open_every_plot, opened, plot
from starcore_arcade.toolkit import Rect
from starcore_garden.client.art import plants
from starcore_garden.client.art.brush import sheet_at
from starcore_garden.client.art.forms import FORMS
from starcore_garden.client.art.ornaments import SHAPES
from starcore_garden.client.art.seasons import LOOKS
from starcore_garden.client.ground_plan import GroundPlan
from starcore_garden.client.visit import Page
from starcore_garden.rules.growth import STAGES
from starcore_garden.rules.spec import Form, Scenery, StandingShape
from starcore_garden.rules.views import survey


@pytest.fixture
def enter(open_game):
    def enter(pack="garden", **options):
        player = open_game(pack, **options)
        opened(player.game)
        player.wait(10)
        player.click("tab:garden.garden")
        return player

    return enter


def come_back(player, seconds):
    player.leave(seconds)
    player.click("resume")
    player.click("tab:garden.garden")


def test_plant_leave_return_and_harvest_by_mouse(enter):
    player = enter()
    assert player.sees("最多生长 3 天")
    for name in ("plot:1", "seed:garden.coilfern", "plot:3"):
        player.click(name)
    player.leave(4 * DAY)
    assert player.sees("3 株可收获")
    assert player.sees("没有植物枯死")
    player.click("resume")
    player.click("tab:garden.garden")
    assert player.sees("杂交长出了荧光菇")
    assert player.texts().count("新") == 3
    player.click("plot:2")
    assert (player.texts().count("新"), plot(player.game, 2).state) == (2, "ripe")
    player.click("plot:2")
    assert player.game.evaluate("seeds(glowcap)") == 1
    player.click("harvest_all")
    assert player.game.evaluate("plots_ripe()") == 0


def test_sow_tend_move_and_harvest_by_keyboard(enter):
    player = enter(language="en")
    player.tab_to("plot:1")
    player.press("enter", "t", "m", "right", "enter")
    assert (plot(player.game, 1).condition, plot(player.game, 1).plant, plot(player.game, 2).state) == (
        1,
        None,
        "growing",
    )
    player.press("m", "escape", "down", "enter")
    player.wait(300)
    player.press("h")
    assert [plot(player.game, number).state for number in (2, 5)] == ["ripe", "empty"]
    player.press("shift+r")
    assert (plot(player.game, 2).state, player.game.amount("starleaf")) == ("growing", 4)


def test_the_store_plots_and_soils_are_bought_on_the_tab(enter):
    player = enter(language="en")
    player.give(starleaf=90)
    for name in ("plot:10", "open_plot 10", "resoil garden.black_peat 10", "garden:store", "act garden.press_leaves"):
        player.click(name)
    assert (plot(player.game, 10).soil.local_id, player.game.amount("starleaf")) == ("black_peat", 0)
    player.click("tab:base.idle")
    assert not player.has("act garden.press_leaves")


def test_the_rule_on_the_tab_is_made_from_the_clock(enter, make_pack):
    player = enter(make_pack('[patch.clock.dome_time]\nset = { cap = "5d" }', requires=["garden"]), language="en")
    assert player.sees("plants grow for up to 5 days")
    player.click("garden:pause")
    assert player.sees("the greenhouse is paused")


def test_an_empty_plot_tells_how_the_seed_in_hand_would_fare(enter):
    player = enter(language="en")
    player.click("seed:garden.coilfern")
    assert {"Peat", "+30% speed", "9m 37s"} <= set(player.hover("plot:1"))


def test_the_main_button_replants_and_fills_an_order(enter):
    player = enter(language="en")
    player.click("garden:plant_all")
    player.wait(300)
    player.click("replant_all")
    assert player.game.evaluate("plots_growing()") == 9
    for name in ("garden:orders", "deliver garden.order_something_green"):
        player.click(name)
    assert (player.game.amount("garden_ribbons"), player.game.evaluate("seeds(coilfern)")) == (2, 4)
    assert player.client.music.local_id == "dome_seedlings"
    player.click("tab:base.idle")
    player.texts()
    assert player.client.music is None


def test_a_harvest_is_spent_in_one_click_but_no_buff_is_bought_twice(enter):
    player = enter(language="en")
    player.give(starleaf=2 * 40 + 41 * 20)
    for name in ("garden:store", "Max", "act garden.brew_moss_tea", "act garden.press_leaves"):
        player.click(name)
    assert (player.game.amount("starleaf"), player.game.amount("insights")) == (0, 43 * 8)


def test_ornaments_and_layouts_are_handled_by_mouse(enter):
    player = enter(language="en")
    player.give(starleaf=80, garden_ribbons=4, crystals=100)
    for name in ("garden:decor", "build_ornament garden.dome_fountain", "stand:4", "set_out garden.dome_fountain 4"):
        player.click(name)
    assert "Dew Fountain" in player.hover("stand:4")
    for name in ("plot:1", "garden:layouts", "save_layout 1", "plot:2", "save_layout 1", "garden:replace"):
        player.click(name)
    do(player.game, "uproot 1", "uproot 2")
    player.wait(0)
    player.click("sow_layout 1")
    assert player.game.evaluate("plots_growing()") == 2


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800), (1920, 1080)])
def test_a_full_greenhouse_is_whole_in_both_languages(enter, stocked, size):
    player = enter(stocked, size=size)
    do(filled(player.game), "save_layout 1")
    come_back(player, 20 * HOUR)
    for language in ("zh", "en"):
        player.prefer(language=language)
        for name in (*(f"garden:{page}" for page in get_args(Page)), "plot:1", "plot:20"):
            player.click(name)
            assert not player.clipped()
            assert not player.ui.attention.faults
            assert not [text for text in player.texts() if "garden." in text]
    targets = player.ui.frame().targets
    keys = [*(f"plot:{n}" for n in range(1, 21)), *(f"seed:{it.id}" for it in player.game.content.entries("plant"))]
    for key in (*keys, *(f"stand:{n}" for n in range(1, 7))):
        assert tuple(targets[key].visible) == pytest.approx(tuple(targets[key].rect)), key


@pytest.mark.parametrize("scene", [(686, 365), (894, 497), (1038, 497), (1500, 900)])
def test_at_twenty_plots_no_plant_touches_a_label(game, scene):
    plots = survey(open_every_plot(game)).plots
    sites = list(map(GroundPlan(plots, Rect(0, 0, *scene)).site, plots))
    pictures = (plants.picture_of(it, STAGES) for it in game.content.entries("plant"))
    alphas = [np.frombuffer(it.pixels, np.uint8).reshape(it.height, it.width, 4)[..., 3] for it in pictures]
    down, across = np.nonzero(np.max(alphas, axis=0))
    for site in sites:
        sheet, (high, wide) = sheet_at(site.root, site.zoom), alphas[0].shape
        x, y = sheet.x + across / wide * sheet.width, sheet.y + down / high * sheet.height
        for label in (it for other in sites for it in (other.front, other.mark)):
            assert not ((label.x < x) & (x < label.right) & (label.y < y) & (y < label.bottom)).any(), (site, label)


def test_each_season_has_its_own_scenery_and_tune(game):
    seasons = game.content.entries("season")
    assert len({it.scenery for it in seasons}) == len({it.music.melody for it in seasons}) == 4
    assert set(LOOKS) == set(get_args(Scenery))
    assert set(SHAPES) == set(get_args(StandingShape))


def test_each_species_looks_different_at_each_of_its_five_stages(game):
    assert tuple(FORMS) == get_args(Form)
    species = game.content.entries("plant")
    pictures = {plants.picture_of(it, stage).pixels for it in species for stage in range(5)}
    assert len(pictures) == 5 * len(species)
    assert len({it["form"] for it in species}) == len([it for it in species if not it.variant_of]) >= 12


def test_the_smallest_window_can_sow_every_plot_by_mouse(enter):
    player = enter(size=(1024, 640))
    player.click("garden:plant_all")
    assert player.game.holds("plots_growing() == 9") and not player.clipped()
