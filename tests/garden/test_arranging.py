"""Ornaments, layouts, and sowing in bulk."""

import pytest

import starcore
from garden.greenhouse import DAY, HOUR, build, do, open_every_plot, opened, plot, reloaded
from starcore_garden.rules.views import survey

FIVE = ("dome_fountain", "dome_postbox", "dome_parasol", "dome_beehive", "dome_prism")


def stands(game):
    return [it and it.local_id.removeprefix("dome_") for it in survey(game).stands.values()]


def sown(game):
    return {it.number: it.plant.local_id for it in survey(game).plots if it.plant}


def test_an_ornament_costs_crystals_and_works_only_while_it_is_out(game):
    build(game, "dome_fountain")
    assert game.amount("crystals") == 900
    do(game, "plant coilfern 2").play(100)
    do(game, "put_away dome_fountain").play(100)
    assert plot(game, 2).share == pytest.approx((100 * 1.15 + 100) * 1.2 / 900)


def test_there_are_more_ornaments_than_stands(game):
    build(game, *FIVE, "dome_bunting")
    assert stands(game) == ["fountain", "postbox", "parasol", "beehive"]
    for command, reason in [
        ("set_out dome_prism", "Every stand is taken"),
        ("set_out dome_prism 5", "There is no stand 5"),
        ("set_out dome_prism 0", "There is no stand 0"),
        ("set_out dome_bunting 1", "takes no stand"),
        ("build_ornament dome_prism", "You already have"),
    ]:
        assert reason in starcore.Voice(game).say(game.button(command).refusal)
    do(game, "set_out dome_prism 2", "set_out dome_fountain 4")
    assert stands(open_every_plot(game)) == ["beehive", "prism", "parasol", "fountain", None, None]
    assert game.evaluate("garden_order_slots") == 3


def test_an_ornament_whose_stand_was_taken_while_its_pack_was_off_is_kept(game, make_pack, content_of):
    both = content_of(make_pack('garden_ornament.gnome = { name = "Gnome", shape = "prism" }', requires=["garden"]))
    without = reloaded(build(reloaded(game, both), "gnome"), game.content)
    back = reloaded(build(without, "dome_fountain"), both)
    spare = {"gnome": "dome_fountain", "fountain": "gnome"}[stands(back)[0]]
    assert set(stands(do(back, f"set_out {spare}"))) == {"gnome", "fountain", None}


def test_one_command_sows_as_far_as_the_seeds_go_and_spares_a_cross(game):
    do(game, "plant starmoss 1", "plant coilfern 3").play(751)
    do(game, "plant_all rimereed", "plant_all starmoss")
    assert [number for number, it in sown(game).items() if it == "rimereed"] == [4, 5]
    assert (len(sown(game)), plot(game, 2).state) == (8, "crossing")


def test_a_layout_harvests_what_is_ripe_and_keeps_its_gaps_and_what_grows(rich):
    do(rich, "plant coilfern 1", "plant rimereed 2", "plant glowcap 9", "save_layout 3")
    do(rich, "uproot 1", "uproot 2", "uproot 9", "plant starmoss 1", "plant corebloom 2", "plant starmoss 7").play(300)
    game = do(reloaded(rich), "sow_layout 3")
    assert (sown(game), game.amount("starleaf")) == ({1: "coilfern", 2: "corebloom", 9: "glowcap"}, 4)
    assert not game.button("sow_layout 3").enabled


def test_a_layout_reuses_the_seeds_that_it_harvests_and_says_what_it_lacks(game):
    do(game, "plant coilfern 1", "plant coilfern 2", "save_layout 1", "transplant 1 9", "transplant 2 8").away(HOUR)
    assert sown(do(game, "sow_layout 1")) == {1: "coilfern", 2: "coilfern"}
    heard = []
    game.listen(lambda event: heard.append(starcore.Voice(game).say(event.text or "")))
    do(game, "uproot 1", "transplant 2 9", "sow_layout 1")
    assert "Too few seeds of Coilfern" in heard


def test_a_layout_spares_a_cross_toward_something_new(game):
    do(game, "plant_all starmoss", "save_layout 1", *(f"uproot {number}" for number in range(2, 10)))
    do(game, "plant coilfern 3").play(751)
    do(game, "sow_layout 1").play(120)
    assert sown(game)[2] == "glowcap"


def test_a_layout_keeps_a_plant_whose_pack_is_off(game, make_pack, content_of):
    kelp = 'plant.kelp = { name = "Kelp", ripens = "1h", seeds = 1, harvest = { starleaf = 1 } }'
    both = content_of(make_pack(kelp, requires=["garden"]))
    modded = do(opened(starcore.Game(both)), "plant kelp 1", "plant starmoss 2", "save_layout 1", "uproot 1")
    without = reloaded(modded, game.content)
    without.away(DAY)
    assert sown(do(without, "sow_layout 1")) == {2: "starmoss"}
    assert sown(do(reloaded(without, both), "sow_layout 1")) == {1: "kelp", 2: "starmoss"}
