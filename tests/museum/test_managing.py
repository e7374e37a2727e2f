"""What makes the museum need managing: stars, crowds, wages, prices, repeated digs and gambles."""

from collections import Counter

import pytest

import starcore
from museum.curator import begun
from museum.floors import give, wealthy
from starcore_museum.rules import views
from starcore_museum.rules.common.books import Books


@pytest.fixture
def content(content_of):
    return content_of("museum")


def do(game, *commands):
    for command in commands:
        game.do(f"museum_{command}")


def first_floor(game):
    return views.floor(game, game.entry("museum_hall", "prehistory"))


def test_buzz_alone_earns_no_star_and_comforts_do(content):
    game = begun(content)
    for resource in ("museum_credits", "museum_kudos", "deep_amber"):
        game.set_amount(resource, 1e9)
    for id, at in (("crystal_rex", "1 4"), ("frost_mammoth", "9 4"), ("dawn_raptor", "9 0"), ("stone_egg", "5 7")):
        give(game, id)
        do(game, f"show prehistory {id} {at}")
    do(game, "show prehistory spiral_ammonite 1 1", "hire floor_janitor")
    game.play(300)
    assert {it.name for it in first_floor(game).star_needs if not it.met} >= {"happiness"}
    assert game.holds("museum_buzz() >= 150 and museum_stars == 0") and not game.button("museum_open marine").enabled
    do(game, "room prehistory washroom 3 0 2 2", "room prehistory staff_lounge 11 6 2 2")
    do(
        game,
        "build prehistory visitor_bench 7 2",
        "build prehistory drinks_machine 5 2",
        "build prehistory info_screen 7 4",
    )
    game.play(60)
    assert game.holds("museum_stars == 1 and museum_rating(prehistory) == 1")
    do(game, "demolish prehistory 3 0")
    game.play(120)
    assert game.holds("museum_stars == 1")


def test_a_crowd_costs_happiness_and_dear_tickets_or_more_floor_ease_it(content):
    game = wealthy(content)
    do(game, "show prehistory spiral_ammonite 5 1")
    assert first_floor(game).crush == 0
    do(game, "wall prehistory 0 2 south 13", "wall prehistory 8 0 west 2", "tickets free")
    crushed, unhappy = first_floor(game).crush, game.evaluate("museum_happiness(day_tripper)")
    assert unhappy == pytest.approx(0.5 - crushed) and crushed > 0.15
    do(game, "tickets dear")
    assert first_floor(game).crush < crushed / 2


def test_a_hall_grows_on_both_sides_and_keeps_its_door_in_the_middle(content):
    game = wealthy(content)
    do(game, "show prehistory spiral_ammonite 5 1", "room prehistory washroom 0 0 2 2", "wall prehistory 2 5 south 3")
    do(game, "finish prehistory red_carpet 6 0", "hire floor_guard", "post 1 prehistory 4 4")

    def from_the_door():
        floor = first_floor(game)
        xs = [it.x for it in (*floor.things, *floor.rooms)] + [x for x, _ in floor.finishes]
        xs += [it.x for it in floor.walls if it.y == 5] + [views.staff(game).members[0].post[0]]
        assert 2 * floor.entrance[0] + 1 == floor.width
        return [it - floor.entrance[0] for it in xs]

    before = from_the_door()
    while first_floor(game).expand:
        do(game, "expand prehistory")
        assert from_the_door() == before
    assert not game.button("museum_undo").enabled
    rock = first_floor(game).landmarks[0]
    assert not game.button(f"museum_build prehistory potted_palm {rock.x} {rock.y}").enabled


def test_each_hall_is_a_different_building(content):
    shapes = [frozenset(it.shape for it in hall.landmarks) for hall in content.entries("museum_hall")]
    assert len(shapes) == 6 and all(shapes) and sum(map(len, shapes)) == len(frozenset().union(*shapes))


def test_each_copy_costs_more_and_sells_for_half_of_what_it_cost(content):
    game = wealthy(content)

    def spent(*commands):
        before = game.amount("museum_credits")
        do(game, *commands)
        return before - game.amount("museum_credits")

    assert [spent(f"build prehistory visitor_bench 0 {y}") for y in range(3)] == [80, 320, 720]
    assert spent("remove prehistory 0 0") == -40
    assert spent("move prehistory 0 2 4 4", "remove prehistory 4 4") == -360


def test_undo_ends_when_the_day_settles(content):
    game = begun(content)
    do(game, "build prehistory visitor_bench 0 0")
    game.play(59)
    assert game.button("museum_undo").enabled
    game.play(1)
    assert not game.button("museum_undo").enabled


def test_a_goal_pays_while_an_earlier_one_waits(content):
    game = begun(content)
    do(game, "hire floor_janitor")
    assert game.holds("museum_reached(hire_janitor) and not museum_reached(show_first) and museum_credits == 1300")


@pytest.mark.parametrize("tickets", ["free", "fair", "dear"])
@pytest.mark.parametrize("staff", [3, 5, 8])
def test_too_many_staff_still_leave_enough_to_dig_by_morning(content, tickets, staff):
    game = begun(content)
    game.set_amount("museum_credits", 5000)
    do(game, "show prehistory spiral_ammonite 6 2", "build prehistory donation_box 5 1", f"tickets {tickets}")
    do(game, "hire fossil_expert", *["hire floor_guard"] * (staff - 1))
    game.set_amount("museum_credits", 0)
    game.away(3600)
    assert game.button("museum_dig shell_bank safe none 1").enabled


def test_one_command_sets_the_pay_of_a_whole_hall(content):
    game = wealthy(content, halls=2)
    assert not game.button("museum_wages prehistory high").enabled
    do(game, *["hire floor_guard"] * 3, "post 3 marine", "wages prehistory high")
    assert [it.pay for it in views.staff(game).members] == ["high", "high", "fair"]
    do(game, "pay 1 low")
    assert list(views.ledger(game).pay.values()) == [None, "fair"]


def test_the_calendar_counts_years_and_seasons(content):
    game = begun(content)
    dates = [game.system(Books).date(it) for it in (0, 149, 150, 19696)]
    assert [(it.year, it.season.local_id, it.day) for it in dates] == [
        (1, "thaw_season", 1), (1, "thaw_season", 150), (1, "blaze_season", 1), (33, "dark_season", 47),
    ]  # fmt: skip


def test_a_full_staff_of_one_role_has_sixty_names_and_no_numbers(content):
    game = wealthy(content)
    do(game, *["hire fossil_expert"] * 60)
    for language in ("en", "zh"):
        names = {starcore.Voice(game, language).say(it.name) for it in views.staff(game).members}
        assert len(names) == 60 and not any(letter.isdigit() for it in names for letter in it)


def test_a_dig_repeats_as_often_as_it_is_told_and_keeps_only_the_best_copies(content):
    game = wealthy(content)
    do(game, "hire fossil_expert", "dig shell_bank safe none 1 3")
    game.away(600)
    assert game.holds("museum_visits(shell_bank) == 3 and museum_shuttles() == 1")
    do(game, "dig shell_bank safe none 1 0")
    game.away(45 * 60)
    assert game.holds("museum_visits(shell_bank) == 63 and museum_stored(glass_trilobite) == 8")
    do(game, "recall shuttle_lark")
    game.away(600)
    assert game.holds("museum_visits(shell_bank) == 64 and museum_working(fossil_expert) == 1")


def test_the_summary_has_one_line_for_a_site_that_was_dug_again_and_again(content):
    game = wealthy(content)
    do(game, "hire fossil_expert", "dig shell_bank safe none 1 3")
    lines = [starcore.Voice(game).say(it.text) for it in game.away(600).changes]
    assert lines.count("Shell Bank") == 1 and game.holds("museum_visits(shell_bank) == 3")


def test_a_repeating_dig_leaves_the_reserve_alone_and_goes_on_when_there_is_money(content):
    game = begun(content)
    do(game, "hire fossil_expert", "show prehistory spiral_ammonite 6 2", "dig shell_bank safe none 1 0")
    game.set_amount("museum_credits", 0)
    game.away(120)
    assert views.shuttles(game).shuttles[0].state == "held"
    game.set_amount("museum_credits", 1000)
    game.away(60)
    assert views.shuttles(game).shuttles[0].state == "flying"


def test_a_repeating_dig_answers_its_own_cards_and_ends_without_its_team(make_pack, content_of):
    asks = "[patch.museum_card.sealed_chamber]\nset = { chance = 1 }\n"
    game = wealthy(
        content_of(
            make_pack(
                asks + '[patch.museum_site.shell_bank]\nset = { cards = ["sealed_chamber"] }', requires=["museum"]
            )
        )
    )
    do(game, "hire fossil_expert", "dig shell_bank safe none 1 3")
    game.away(600)
    assert game.holds("museum_visits(shell_bank) == 2 and museum_asking() == 1")
    do(game, "decide shuttle_lark 1")
    game.away(60)
    do(game, "dig shell_bank safe none 1 2")
    game.set_amount("museum_credits", 0)
    game.away(120)
    do(game, "dismiss 1")
    game.away(60)
    assert views.shuttles(game).shuttles[0].state == "ready"


def test_a_camp_takes_the_night_and_brings_five_finds_to_unveil(content):
    game = begun(content)
    do(game, "hire fossil_expert", "dig shell_bank camp none 1")
    assert views.shuttles(game).shuttles[0].left == 6 * 3600
    summary = game.away(6 * 3600)
    assert len(views.shuttles(game).reports[0].finds) == 5
    assert any("unveiled" in starcore.Voice(game).say(it.text) for it in summary.waiting)
    while find := views.unveiling(game):
        assert find.entry.local_id != "spiral_ammonite"
        game.do(find.done.command)


def test_there_are_twelve_incidents_and_each_has_a_gamble_that_can_go_either_way(content):
    incidents = content.entries("museum_incident")
    assert len(incidents) >= 12
    for game in (begun(content), wealthy(content)):
        for incident in incidents:
            gamble = incident.answers[0]
            assert 0 < game.evaluate(gamble.odds) <= 0.9 and gamble.hint and gamble.success.text and gamble.failure.text


def test_a_gamble_wins_as_often_as_its_odds_say(make_pack, content_of):
    always = "[patch.museum_incident.rival_curator]\nset = { chance = 1, unlock = true, order = 0 }"
    game, ends = wealthy(content_of(make_pack(always, requires=["museum"]))), Counter()
    do(game, "show prehistory spiral_ammonite 6 2")
    for _ in range(200):
        game.play(60)
        before = game.amount("museum_kudos")
        do(game, "answer prehistory 1")
        ends[game.amount("museum_kudos") - before] += 1
    assert ends.keys() == {10, -10} and ends[10] == pytest.approx(60, abs=20)


def test_an_incident_s_card_puts_its_odds_in_words_that_follow_the_museum(make_pack, content_of):
    always = "[patch.museum_incident.hygiene_inspector]\nset = { chance = 1, unlock = true, order = 0 }"
    game = wealthy(content_of(make_pack(always, requires=["museum"])))
    do(game, "show prehistory spiral_ammonite 6 2")
    for minutes, words in ((1, "It will probably work"), (40, "It is a long shot")):
        game.play(60 * minutes)
        assert words in starcore.Voice(game).say(views.overview(game).incidents[0].answers[0].outcome)
