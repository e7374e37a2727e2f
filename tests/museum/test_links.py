"""What the museum takes from the other packs and gives back, with any of them switched off."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

import starcore
from museum.floors import wealthy
from starcore.saves.opening import open_file
from starcore.tools.simulate import PLAYERS, simulate
from starcore_museum.rules import views
from starcore_museum.rules.guide.blueprint import Blueprint

OTHERS = ("voyage", "garden", "echo_tale")
FINISHED = Path(__file__).with_name("finished.json")
FIRST_RELEASE = Path(__file__).parents[1] / "saves/kept/format-1-every-pack.json"


@pytest.fixture
def everything(content_of):
    return content_of("museum", *OTHERS)


@pytest.fixture
def collector(everything):
    """Has the 25 fragments and some plants of a first-release save, and has just opened the Builders' hall."""
    kept = json.loads(FIRST_RELEASE.read_bytes())
    del kept["format"]
    game = starcore.Game(everything, kept)
    for resource in ("credits", "kudos", "stars"):
        game.set_amount(f"museum_{resource}", 1e9)
    game.do("museum_open builders")
    return game


def held(game, cabinet):
    return {it.local_id for it, is_held in views.pieces_in(game, game.entry("museum_exhibit", cabinet)) if is_held}


def test_the_builders_hall_waits_for_fragments(content_of):
    assert not wealthy(content_of("museum")).button("museum_open builders").enabled


def test_a_cabinet_holds_just_what_the_player_has_found(collector):
    game = collector
    plants = {it.local_id for it in game.content.entries("plant") if game.holds(f"discovered({it.id})")}
    assert held(game, "living_cabinet") == plants != set()
    assert held(game, "orchard_cabinet") == {"pear_labels", "door_frame", "red_mitten", "crayon_drawing", "iron_stove"}
    assert held(game, "keepsake_cabinet") == set()
    assert game.holds("museum_stored(orchard_cabinet) == 1 and museum_stored(keepsake_cabinet) == 0")
    assert not any(game.button(f"museum_{it} orchard_cabinet").enabled for it in ("sell", "buy", "analyse"))


def test_a_later_find_arrives_within_ten_days(make_pack, content_of):
    cabinet = 'cabinet = { of = "tech", ids = "base.min_*", found = "level(ID) >= 1" }'
    game = wealthy(
        content_of(make_pack(f'[museum_exhibit.drills]\nname = "D"\nbuzz = 5\n{cabinet}', requires=["museum"]))
    )
    assert len(held(game, "drills")) == 4
    game.set_amount("insights", 1e6)
    game.do("research min_5")
    game.play(600)
    game.set_amount("contact", 100)
    game.do("prestige ascension")
    game.play(600)
    assert len(held(game, "drills")) == 5 and game.holds("museum_stored(drills) == 1")


def test_a_cabinet_with_a_faulty_condition_is_named_and_the_museum_plays_on(make_pack, content_of):
    text = '[museum_exhibit.drills]\nname = "D"\nbuzz = 5\ncabinet = { of = "tech", found = "levle(ID)" }'
    game = wealthy(content_of(make_pack(text, requires=["museum"])))
    (notice,) = map(starcore.Voice(game).say, game.take_notices())
    assert "demo.drills" in notice and "levle" in notice
    assert not game.away(1200).notices and game.holds("museum_day() == 20")


def test_a_set_of_the_builders_pays_back_for_good(collector):
    game = collector
    game.play(60)
    before = game.evaluate("decode_yield")
    game.do("museum_show builders city_cabinet 1 3")
    game.do("museum_show builders heart_cabinet 8 3")
    game.play(60)
    game.do("museum_remove builders 1 3")
    assert game.evaluate("decode_yield") == pytest.approx(before * 1.05)


def test_ruan_turns_crystals_into_a_find_and_asks_again_later(collector):
    game = collector
    game.set_amount("crystals", game.evaluate("cap(crystals)"))
    order = next(it for it in views.orders(game) if it.entry.host.local_id == "tale_ruan")

    def owned():
        return sum(len(it.stored) + sum(it.parts) for it in views.collection(game).holdings)

    crystals, before = game.amount("crystals"), owned()
    game.do(order.offer.button.command)
    assert game.amount("crystals") < crystals and owned() > before and game.holds("museum_orders() == 1")
    assert not game.button(order.offer.button.command).enabled
    assert views.overview(game).host is order.entry.host


@pytest.mark.parametrize("off", OTHERS)
def test_switching_one_pack_off_and_on_breaks_no_link_and_loses_nothing(content_of, everything, off):
    def museum_of(game):
        hall = game.entry("museum_hall", "builders")
        things = {
            it.entry.id: (it.x, it.y, [x.id for x, has in it.pieces if has]) for it in views.floor(game, hall).things
        }
        return things, game.evaluate("museum_sets(builders)"), game.evaluate("museum_orders()")

    whole = starcore.Game(everything, json.loads(FINISHED.read_bytes()))
    without = starcore.Game(content_of("museum", *(it for it in OTHERS if it != off)), whole.export())
    assert not without.away(660).notices
    assert len(museum_of(without)[0]) < len(museum_of(whole)[0])
    back = starcore.Game(everything, without.export())
    back.away(660)
    assert museum_of(back) == museum_of(whole) and back.evaluate("museum_day()") == whole.evaluate("museum_day()") + 22


def test_switching_the_museum_off_takes_its_bonuses_and_on_brings_all_back(content_of, everything):
    whole = starcore.Game(everything, json.loads(FINISHED.read_bytes()))
    without = starcore.Game(content_of(*OTHERS), whole.export())
    assert without.evaluate("decode_yield") < whole.evaluate("decode_yield")
    assert not without.away(600).notices
    back = starcore.Game(everything, without.export())
    for formula in ("museum_buzz()", "museum_credits", "museum_stars", "museum_sets()"):
        assert back.evaluate(formula) == whole.evaluate(formula) > 0


@pytest.mark.parametrize("off", ["museum", *OTHERS])
def test_a_first_release_museum_and_greenhouse_come_back_exactly_after_any_pack_was_off(content_of, everything, off):
    def mods_of(game):
        return {key: it for key, it in game.export()["systems"].items() if key.startswith(("museum.", "garden."))}

    whole = open_file(everything, FIRST_RELEASE).game
    without = starcore.Game(content_of(*(it for it in ("museum", *OTHERS) if it != off)), whole.export())
    back = starcore.Game(everything, without.export())
    assert mods_of(back) == mods_of(whole)
    assert all(back.amount(it) == whole.amount(it) for it in everything.entries("resource"))


def test_after_a_year_away_with_no_money_a_first_release_museum_can_dig_and_its_greenhouse_grows(everything):
    game = open_file(everything, FIRST_RELEASE).game
    game.set_amount("museum_credits", 0)
    assert not game.away(365 * 86400).notices
    for hall in ("prehistory", "marine"):
        if game.button(command := f"museum_empty {hall}").enabled:
            game.do(command)
    assert any(game.button(f"museum_dig shell_bank safe none {it.number}").enabled for it in views.staff(game).members)
    game.do("harvest_all")
    game.do("plant_all starmoss")
    game.play(600)
    assert game.holds("plots_ripe() >= 1")


def test_an_order_of_the_greenhouse_pays_over_an_hour_s_takings_early_and_late(everything):
    order = everything.entry("garden_order", "order_cafe_tarts")
    late = starcore.Game(everything, json.loads(FINISHED.read_bytes()))
    for game in (open_file(everything, FIRST_RELEASE).game, late):
        game.play(60)
        before = game.amount("museum_credits")
        game.give(order["rewards"])
        assert game.amount("museum_credits") - before > 60 * game.evaluate("museum_takings()") > 0


def test_no_other_pack_has_the_name_or_icon_of_a_museum_resource_hall_or_skiff(everything):
    say, owners = {it: starcore.Voice(language=it).say for it in ("en", "zh")}, defaultdict(set)
    ours = ("resource", "museum_hall", "museum_shuttle", "museum_season")
    for kind in (*ours, "plant", "season", "tab", "queue"):
        for entry in (it for it in everything.entries(kind) if it.get("name")):
            for mark in filter(None, (entry.emoji, say["en"](entry).lower(), say["zh"](entry))):
                owners[mark].add(entry.pack)
    assert [mark for mark, packs in owners.items() if "museum" in packs and len(packs) > 1] == []


def test_it_has_ten_feats_and_a_tune_for_each_hall(content_of):
    content = content_of("museum")
    assert sum(it.pack == "museum" for it in content.entries("achievement")) >= 10
    assert all(it.music.pack == "museum" for it in content.entries("museum_hall"))


def test_the_guide_has_a_place_for_every_exhibit(everything):
    for hall in everything.entries("museum_hall"):
        spots = Blueprint(everything, hall).spots
        own = [it for it in everything.entries("museum_exhibit") if it.hall is hall]
        assert {it: len(spots.get(it, ())) for it in own} == {it: it.shoal for it in own}


def test_the_bot_plays_the_museum_and_reports_its_entries(make_pack, content_of):
    content = content_of(make_pack("[patch.museum_hall.prehistory]\nset = { unlock = true }", requires=["museum"]))
    report = simulate(content, PLAYERS["active"], 600)
    assert {"museum_hall.museum.prehistory", "museum_site.museum.shell_bank"} <= set(report.reached)
    assert "museum_hall.museum.marine" in report.never
    assert not report.unmeasured and not report.notices
