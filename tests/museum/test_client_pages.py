import re
from pathlib import Path

import pytest

import starcore
import starcore_museum
from client.conftest import gl_window, open_game  # noqa: F401
from museum import showroom
from museum.visiting import places, point_at, take, tap
from starcore_museum.client.art import things
from starcore_museum.client.common.looks import piece_of
from starcore_museum.rules import views

CALM = '[patch.museum_incident."*"]\nset = { chance = 0 }\n'
EVENTFUL = (
    '[patch.museum_incident.honoured_guest]\nset = { chance = 1, unlock = "true", order = 0 }\n'
    + "[patch.museum_card.sealed_chamber]\nset = { chance = 1 }\n"
    + '[patch.museum_site.shell_bank]\nset = { cards = ["sealed_chamber"] }\n'
)


@pytest.fixture(scope="module")
def content():
    return starcore.load("museum", only=True).content


@pytest.fixture
def visit(open_game, content, tmp_path):  # noqa: F811
    players = []

    def visit(more=CALM, halls=("prehistory",), language="en", **options):
        player = open_game(showroom.write_showroom(tmp_path / "showroom", content, more), language=language, **options)
        showroom.furnish(player.game, halls)
        player.wait(130)
        settle(player)
        player.click("tab:museum.museum")
        players.append(player)
        return player

    yield visit
    assert not any(player.ui.attention.faults for player in players)


def settle(player):
    """Lets the toasts go, which cover the foot of the side panel."""
    for _ in range(3):
        player.app.update(2)


def test_the_side_panel_shows_each_source_of_buzz(visit):
    player = visit()
    tap(player, 10, 9)
    detail = views.thing(player.game, player.game.entry("museum_hall", "prehistory"), 10, 9)
    assert {player.client.say(name) for name, amount in detail.buzz_parts if amount} <= set(player.texts())
    assert str(round(detail.thing.buzz)) in player.texts()
    player.click(f"museum:to:{detail.sites[0].id}")
    assert player.has(f"museum:site:{detail.sites[0].id}")


def test_staff_are_paid_trained_posted_and_dismissed(visit):
    player = visit()
    player.click("museum:page:staff")
    player.click("museum:member:2")
    player.click("museum_pay 2 high")
    player.click("museum:set_post")
    tap(player, 11, 6)
    player.press("e")
    player.click("museum_train 2 museum.work_routine")
    guard = views.staff(player.game).members[1]
    assert (guard.pay, guard.post, guard.duty) == ("high", (11, 6), "training")
    player.click("museum:member:3")
    player.click("museum_dismiss 3")
    assert len(views.staff(player.game).members) == len(showroom.ROLES)
    player.click("museum:confirm")
    assert len(views.staff(player.game).members) == len(showroom.ROLES) - 1


def test_a_dig_leaves_with_the_chosen_team_item_and_mode(visit):
    player = visit()
    player.click("museum:page:field")
    player.click("museum:site:museum.shell_bank")
    player.click("museum:team:1")
    player.click("museum:leave")
    assert views.shuttles(player.game).shuttles[0].state == "ready"
    for key in ("team:5", "team:3", "mode:museum.thorough", "kit:museum.route_chart", "trips:5"):
        player.click(f"museum:{key}")
    entry = player.game.entry
    choices = entry("museum_site", "shell_bank"), entry("museum_mode", "thorough"), entry("museum_kit", "route_chart")
    seconds = views.dig_preview(player.game, *choices, (5, 3)).seconds
    assert player.sees(player.client.voice.duration(seconds))
    player.click("museum:leave")
    assert views.shuttles(player.game).shuttles[0].left == pytest.approx(seconds)
    assert [each.number for each in views.staff(player.game).members if each.duty == "digging"] == [3, 5]
    player.click("museum:shuttle:museum.shuttle_lark")
    assert views.shuttles(player.game).shuttles[0].trips_left == 4
    player.click("museum_recall museum.shuttle_lark")
    assert not views.shuttles(player.game).shuttles[0].recall
    player.click("museum:shuttle:museum.shuttle_heron")
    player.click("museum_charter museum.shuttle_heron")
    player.click("museum_upgrade museum.shuttle_heron speed")
    assert views.shuttles(player.game).shuttles[1].speed == 1


def test_incidents_and_cards_wait_for_an_answer(visit):
    player = visit(EVENTFUL)
    player.game.do("museum_dig shell_bank fast none 1")
    player.leave(3600)
    player.click("resume")
    player.click("tab:museum.museum")
    assert player.has("dot:museum.museum") and player.has("museum:dot:floor") and player.has("museum:dot:field")
    player.click("museum_answer museum.prehistory 1")
    player.click("museum:page:field")
    player.click("museum_decide museum.shuttle_lark 1")
    assert not player.has("museum:dot:floor") and not player.has("museum:dot:field")


def test_crafting_analysing_fitting_and_selling(visit):
    player = visit()
    player.click("museum:page:workshop")
    player.click("museum:plan:museum.drill_plan")
    player.click("museum_craft museum.drill_plan")
    assert views.workshop(player.game).busy == 1
    player.click("museum:page:collection")
    player.click("museum:holding:museum.spiral_ammonite")
    player.click("museum_analyse museum.spiral_ammonite")
    player.click("museum_sell museum.spiral_ammonite")
    player.click("museum:put_on_show")
    tap(player, 12, 3)
    assert places(player)["spiral_ammonite"] == (12, 3, 0)
    player.click("museum_fit museum.prehistory 12 3 museum.holo_guide")
    hall = player.game.entry("museum_hall", "prehistory")
    assert views.thing(player.game, hall, 12, 3).perk.local_id == "holo_guide"
    assert player.game.evaluate("museum_stored(spiral_ammonite)") == 1


def test_the_ledger_explains_a_day_and_sets_the_tickets(visit):
    player = visit()
    player.click("museum:income")
    settle(player)
    day = views.ledger(player.game).days[-1]
    assert {"Tickets", "Wages", "Net"} <= set(player.hover(f"museum:day:{day.day}"))
    player.click("museum_tickets dear")
    assert views.overview(player.game).tickets == "dear"


def test_an_exhibit_without_a_drawing_shows_its_emoji_in_a_case(visit):
    moon = '[museum_exhibit.cheese]\nname = "Moon cheese"\nicon = "🧀"\nbuzz = 5\n[action.find]\nname = "Find"\n'
    player = visit(CALM + moon + 'rewards = [{ type = "museum_exhibit", exhibit = "cheese" }]\n')
    player.client.do("act find")
    player.click("museum:ware:showroom.cheese")
    tap(player, 12, 3)
    assert places(player)["cheese"] == (12, 3, 0) and player.sees("Moon cheese")


def test_every_shipped_exhibit_and_fixture_looks_different(content):
    entries = [*content.entries("museum_exhibit"), *content.entries("museum_fixture")]
    pieces = [piece_of(entry, 0) for entry in entries]
    assert len({things.standing(piece).tobytes() for piece in pieces}) == len(entries)
    for entry, piece in zip(entries, pieces, strict=True):
        assert len(things.DRAWINGS[piece.style.shape].strokes) == max(
            not entry.get("cabinet"), len(entry.get("parts", ()))
        )


def test_every_phrase_that_the_screens_name_exists_in_both_languages(content):
    source = "".join(path.read_text("utf-8") for path in Path(starcore_museum.__file__).parent.glob("client/**/*.py"))
    keys = set(re.findall(r'words\(["\'](\w+)["\']', source))
    assert len(keys) > 50
    assert [key for key in keys if not {"en", "zh"} <= content.phrases.get(f"museum.screen_{key}", {}).keys()] == []


STOPS = """
    shelf:decorations shelf:facilities ware:museum.donation_box shelf:rooms ware:museum.washroom shelf:walls ware:wall
    shelf:finishes put_down page:staff role:museum.floor_guard member:2 page:field site:museum.shell_bank
    site:museum.the_rockfall shuttle:museum.shuttle_heron page:workshop plan:museum.sun_plan page:collection
    holding:museum.crystal_rex page:album sticker:museum.stone_egg leaf:visitors page:ledger all_goals
"""


def tour(player):
    """Opens each page, and on it each kind of panel."""

    def press(key):
        player.ui.frame().targets[f"museum:{key}"].widget.options["on_click"]()
        player.ui.refresh()

    for hall in ("lodge", "cosmos", "prehistory"):
        press(f"hall:museum.{hall}")
        yield hall
    player.client.do("museum_answer prehistory 1")
    for tile in ((10, 9), (5, 6), (10, 6), (1, 1)):
        tap(player, *tile)
        yield tile
    for key in STOPS.split():
        press(key)
        yield key


@pytest.mark.parametrize("language", ["en", "zh"])
def test_nothing_is_clipped_or_untranslated(visit, language):
    player = visit(EVENTFUL, showroom.HALLS[:4], language)
    player.game.do("museum_dig shell_bank fast none 1")
    player.wait(60)
    settle(player)
    for place in tour(player):
        for size in ((1920, 1080), (1024, 640), (1280, 800)):
            player.app.fit(size)
            assert not player.clipped(), (place, size)
        assert not [text for text in player.texts() if "museum." in text], place


def test_an_answer_gives_its_odds_in_words_and_an_exchange_what_its_buff_does(visit):
    player = visit(EVENTFUL)
    assert player.sees("She has read your reviews") and player.sees("If it goes well") and not player.sees("≥")
    player.click("museum:page:ledger")
    assert player.sees("Decode yield ×1.5 for 20m")


def test_a_guard_starts_in_the_hall_in_view_and_an_expert_in_that_of_the_field(visit):
    player = visit(halls=("prehistory", "marine"))
    player.click("museum:hall:museum.marine")
    player.click("museum:page:staff")
    for role in ("floor_guard", "fossil_expert"):
        player.click(f"museum:role:museum.{role}")
        player.click(f"museum_hire museum.{role} 1")
    assert [each.hall.local_id for each in views.staff(player.game).members[-2:]] == ["marine", "prehistory"]
    assert player.sees("Guard · Marine")


@pytest.mark.parametrize(("size", "language"), [("1e307", "en"), ("1e400", "en"), ("1e1000000", "zh")])
def test_every_page_draws_numbers_of_any_size(visit, size, language):
    crowd = f'[patch.stat.museum_crowd]\nset = {{ base = "{size}" }}\n'
    carpet = f'[museum_finish.gold]\nname = "Gold"\norder = -1\ncost = {{ museum_credits = "{size}" }}\n'
    player = visit(CALM + crowd + carpet, language=language)
    player.game.do("museum_finish prehistory gold 1 1")
    player.wait(60)
    settle(player)
    assert player.ui.frame().animations
    tap(player, 10, 6)
    take(player, "finishes", "gold", pack="showroom")
    player.input.pointer_moved(point_at(player, 6, 5))
    player.ui.frame()
    for page in ("staff", "field", "workshop", "collection", "album", "ledger"):
        player.click(f"museum:page:{page}")
    day = views.ledger(player.game).days[-1]
    visitors = day.visitors
    assert visitors > starcore.Big(size)
    assert player.client.voice.formatted(visitors, "integer") in player.hover(f"museum:day:{day.day}")
