from typing import get_args

import pytest

from garden.greenhouse import DAY, HOUR, do, open_every_plot, opened, plot
from starcore_garden.client.art import plants
from starcore_garden.client.art.forms import FORMS
from starcore_garden.rules.spec import Form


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


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800), (1920, 1080)])
def test_every_page_is_whole_in_both_languages(enter, stocked, size):
    player = enter(stocked, size=size)
    game = open_every_plot(player.game)
    do(game, *(f"plant {it.id} {number}" for number, it in enumerate(game.content.entries("plant"), 1)))
    come_back(player, 20 * HOUR)
    for name in ("garden:store", "garden:book", "garden:journal", "plot:1", "plot:10", "plot:20"):
        player.click(name)
        for language in ("zh", "en"):
            player.prefer(language=language)
            assert not player.clipped()
            assert not player.ui.attention.faults
            assert not [text for text in player.texts() if "garden." in text]
    assert all(player.ui.locate(f"plot:{number}") for number in range(1, 21))


def test_each_species_looks_different_at_each_of_its_five_stages(game):
    assert tuple(FORMS) == get_args(Form)
    species = game.content.entries("plant")
    pictures = {plants.picture_of(it, stage).pixels for it in species for stage in range(5)}
    assert len(pictures) == 5 * len(species)
    assert len({it["form"] for it in species}) == len(species) >= 12
