"""Orders, and the rare variants that they teach."""

import json
from pathlib import Path

import pytest

import starcore
from garden.gardener import play_days
from garden.greenhouse import DAY, HOUR, board, build, do, opened, plot, reloaded, saved_garden
from starcore.kit import grant
from starcore_garden.rules.views import survey

GAP = 16 * HOUR
FIRST_RELEASE = Path(__file__).parents[1] / "saves/kept/format-1-every-pack.json"


def harvest_moss(game, count):
    do(game, *(f"plant starmoss {number}" for number in range(1, count + 1))).play(300)
    return do(game, "harvest_all")


def gathered(game):
    return [[want.gathered for want in order.wants] for order in survey(game).orders]


def test_no_order_comes_before_the_greenhouse_opens(content_of):
    game = starcore.Game(content_of("garden"))
    game.away(3 * DAY)
    assert board(game) == []
    assert board(opened(game)) == ["order_something_green"]


def test_orders_come_one_at_a_time_and_wait_for_ever(game):
    game.away(GAP - 1)
    assert len(board(game)) == 1
    game.play(1)
    assert len(board(game)) == 2
    for _ in range(3):
        game.away(30 * DAY)
    assert board(game) == ["order_something_green", "order_salad", "order_air_filters"]
    do(harvest_moss(game, 3), "deliver order_something_green")
    assert board(game) == ["order_salad", "order_air_filters", "order_pressed_ferns"]
    assert (game.amount("garden_ribbons"), game.evaluate("orders_filled()")) == (2, 1)


def test_a_harvest_counts_once_for_the_oldest_order_and_only_after_it_came(game):
    harvest_moss(game, 2).away(DAY)
    assert gathered(game) == [[2], [0, 0]]
    assert gathered(harvest_moss(game, 3)) == [[3], [2, 0]]
    assert game.amount("starleaf") == 10
    assert [starcore.Voice(game).say(it.value) for it in game.waiting() if it.icon == "📬"] == ["Something Green"]


def test_a_letter_box_makes_room_and_putting_it_away_drops_no_order(make_pack, content_of):
    game = opened(
        starcore.Game(content_of(make_pack("patch.stat.garden_order_slots.set.base = 2", requires=["garden"])))
    )
    build(game, "dome_postbox").away(3 * DAY)
    assert len(board(do(game, "put_away dome_postbox"))) == 3


def test_a_variant_needs_its_recipe_its_soil_and_its_weather(game):
    game.set_amount("starleaf", 45)
    do(game, "plant coilfern 1", "plant coilfern 3", "resoil black_peat 2").play(HOUR)
    assert plot(game, 2).state == "empty"
    assert not next(it for it in survey(game).species if it.entry.local_id == "silver_fern").crosses
    grant(game, game.entry("garden_order", "order_jam").rewards)
    assert (plot(game, 2).state, plot(game, 2).sprouts_in) == ("crossing", None)
    assert plot(do(reloaded(game), "resoil dome_loam 2"), 2).state == "empty"
    game.play(10 * HOUR - 1)  # the first mist comes at 9 hours, and the cross takes 2
    assert plot(game, 2).state == "crossing"
    game.play(1)
    assert plot(game, 2).plant.local_id == "silver_fern"
    assert (game.evaluate("species_discovered()"), game.evaluate("variants_discovered()")) == (3, 1)


def test_the_greenhouse_alone_teaches_every_variant(game):
    rewards = (it for order in game.content.entries("garden_order") for it in order.rewards)
    taught = {it["cross"].child for it in rewards if it["type"] == "recipe"}
    assert taught == {it for it in game.content.entries("plant") if it.variant_of}
    assert len([it for it in game.content.entries("achievement") if it.pack == "garden"]) >= 10


def test_the_guide_breeds_delivers_and_builds(game):
    firsts = {it.local_id for it in play_days(game, 5)}
    assert {"comet_vine", "to_void_coral", "order_night_lights", "dome_fountain", "bed_15"} <= firsts


def test_simulate_plays_the_greenhouse_and_reports_its_entries(cli):
    report = json.loads(cli("simulate", "--only", "--pack", "garden", "--for", "50m", "--json").stdout)
    assert {"plant.garden.coilfern", "cross.garden.to_glowcap", "garden_order.garden.order_something_green"} <= set(
        report["reached"]
    )
    assert "garden_ornament.garden.dome_orrery" in report["never"]
    assert not report["unmeasured"] and not report["notices"]


def test_the_tales_people_play_the_patrons(content_of):
    def players(*packs):
        return [it.played_by and it.played_by.local_id for it in content_of(*packs).entries("garden_patron")]

    assert players("garden", "echo_tale") == ["tale_du", "tale_ruan", "tale_abacus", "tale_lam"]
    assert players("garden") == [None] * 4


@pytest.mark.parametrize(("pack", "order"), [("museum", "order_cafe_opening"), ("echo_tale", "order_window_boxes")])
def test_a_linked_order_sleeps_with_its_pack_and_loses_nothing(make_pack, content_of, pack, order):
    early = f"""
    [patch.garden_order.{order}]
    needs_pack = "{pack}"
    set = {{ unlock = true, order = -1, wants = [{{ plant = "starmoss", count = 3 }}] }}
    """
    folder = make_pack(early, requires=["garden"])
    both = content_of(folder, pack)
    game = harvest_moss(opened(starcore.Game(both)), 2)
    assert (board(game), gathered(game)) == ([order], [[2]])
    without = reloaded(game, content_of(folder))
    without.away(DAY)
    assert board(without) == ["order_something_green"]
    back = reloaded(without, both)
    assert (board(back), gathered(back)) == ([order, "order_something_green"], [[2], [0]])
    do(harvest_moss(back, 1), f"deliver {order}")
    assert reloaded(back, content_of(folder)).evaluate("orders_filled()") == 1


def test_a_first_release_greenhouse_gets_the_same_orders_however_time_is_cut(content_of):
    whole, pieces = (starcore.Game(content_of("garden"), json.loads(FIRST_RELEASE.read_bytes())) for _ in range(2))
    whole.away(DAY)
    for _ in range(3):
        pieces.play(1)
        pieces = reloaded(pieces)
        pieces.away(8 * HOUR - 1)
    assert saved_garden(whole) == saved_garden(pieces)
    assert (len(board(whole)), whole.evaluate("plots_ripe()"), whole.holds("achieved(dome_first_basket)")) == (
        2,
        5,
        True,
    )
    assert do(whole, "replant_all", "deliver order_something_green").evaluate("orders_filled()") == 1
