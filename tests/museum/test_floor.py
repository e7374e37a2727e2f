import random
from functools import cache
from itertools import pairwise

import pytest

import starcore
from museum.curator import Careful, begun, unlocked
from museum.floors import busy, give, wealthy
from starcore_museum.rules import views


@cache
def museum():
    return starcore.load("museum", only=True).content


def takings(game):
    """A day's, once the reviews have settled."""
    game.play(20 * 60)
    return game.evaluate("museum_takings()")


def test_the_goals_lead_to_a_donation_within_five_minutes():
    game = begun(museum())
    for goal, command in (
        ("show_first", "show prehistory spiral_ammonite 4 3"),
        ("place_box", "build prehistory donation_box 5 3"),
    ):
        assert views.overview(game).goal.entry.local_id == goal
        game.play(90)
        game.do(f"museum_{command}")
    game.play(60)
    assert game.age <= 300
    assert game.holds("museum_donated() > 0 and museum_reached(first_donation)")


PLAN = [
    *[("show", "spiral_ammonite", 4, 1), ("show", "glass_trilobite", 3, 1), ("show", "stone_egg", 8, 3)],
    *[("show", "crystal_rex", 5, 4), ("show", "frost_mammoth", 1, 4), ("show", "dawn_raptor", 9, 0)],
    *[("show", "ember_cycad", 2, 3), ("build", "heat_lamp", 1, 3), ("build", "spot_lamp", 4, 0)],
    *[("build", "spot_lamp", 9, 4), ("build", "potted_palm", 2, 1), ("build", "potted_palm", 11, 1)],
    *[("build", "stone_column", 4, 4), ("build", "info_screen", 4, 5), ("build", "visitor_bench", 7, 0)],
    *[("build", "donation_vault", 8, 2), ("build", "donation_vault", 4, 2)],
]


def furnished(place):
    game = wealthy(museum())
    for verb, id, x, y in PLAN:
        if verb == "show" and id != "spiral_ammonite":
            give(game, id)
        game.do(place(game, f"museum_{verb} prehistory {id}", x, y))
    for role in ("floor_guard", "floor_janitor"):
        game.do(f"museum_hire {role}")
    game.do("museum_tickets free")
    return game


def test_a_planned_floor_earns_twice_what_the_same_things_earn_scattered():
    chance = random.Random(1)

    def anywhere(game, command, x, y):
        spots = [f"{command} {x} {y}" for x in range(12) for y in range(8)]
        return chance.choice([it for it in spots if game.button(it).enabled])

    planned = takings(furnished(lambda game, command, x, y: f"{command} {x} {y}"))
    scattered = [takings(furnished(anywhere)) for _ in range(12)]
    assert planned >= 2 * sum(scattered) / len(scattered) > 0
    assert planned > max(scattered)


def museum_state(game):
    saved = game.export()
    systems = {key: it for key, it in saved["systems"].items() if key.startswith("museum.")}
    assert systems
    return systems, saved["draws"].get("museum"), game.amount("museum_credits"), game.amount("museum_kudos")


@pytest.mark.parametrize("seed", range(4))
def test_open_and_away_agree(seed):
    chance = random.Random(seed)
    game = busy(museum(), 8, 6, seed) if seed % 2 else begun(museum(), seed)
    Careful(game).visit(chance.randrange(4, 12), 120)
    game.play(chance.randrange(60_000) / 1000)
    cuts = [chance.choice([0.25, 7.5, 59.75, 60, 61, 600, 1800.5]) for _ in range(14)]
    away, played, mixed = (starcore.Game(museum(), game.export()) for _ in range(3))
    away.away(sum(cuts))
    for cut in cuts:
        played.play(cut)
        mixed = starcore.Game(museum(), mixed.export())
        chance.choice([mixed.play, mixed.away])(cut)
    assert museum_state(away) == museum_state(played) == museum_state(mixed) != museum_state(game)


def test_ignoring_the_museum_gives_the_base_games_exact_numbers(content_of):
    games = [unlocked(starcore.Game(it, seed=5)) for it in (content_of("base"), museum())]
    events = []
    games[1].listen(events.append)
    for game in games:
        game.do("start idle_archive")
        game.play(1234.5)
        game.do("claim_all")
        game.away(30 * 3600)
    alone, beside = (game.export() for game in games)
    entries = [(it.kind, it.id) for kind in ("resource", "stat") for it in games[0].content.entries(kind)]
    assert [games[0].evaluate(id) for _, id in entries] == [games[1].evaluate(id) for _, id in entries]
    assert alone["draws"] == beside["draws"]
    assert not [it for it in events if it.name.startswith("museum")]
    assert games[1].holds("museum_unlocked() and museum_day() == 0")


@pytest.mark.parametrize("opened", [False, True])
def test_the_museum_outlives_ascension(opened):
    game = begun(museum()) if opened else unlocked(starcore.Game(museum(), seed=1))
    before = museum_state(game)
    game.set_amount("contact", 100)
    game.do("prestige ascension")
    assert game.holds("level(min_4) == 0 and museum_unlocked()")
    assert museum_state(game) == before
    assert game.button("museum_open prehistory").enabled != opened


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("build prehistory potted_palm 3 3", "In the way: Spiral Ammonite"),
        ("build prehistory visitor_bench 12 1", "off the floor"),
        ("build prehistory potted_palm -1 0", "off the floor"),
        ("build prehistory potted_palm 6 0", "entrance"),
        ("build prehistory potted_palm 1 1 7", "not one of"),
        ("build prehistory stone_column 1 1", "Kudos tier"),
        ("build marine potted_palm 1 1", "not open"),
        ("room prehistory craft_room 0 4 12 4", "1,300 of 4,800"),
        ("room prehistory washroom 0 0 1 1", "at least 4"),
        ("room prehistory washroom 0 0 99999999999 99999999999", "off the floor"),
        ("wall prehistory 1 1 north", "south, west"),
        ("door prehistory 1 1 south", "needs a wall"),
        ("show prehistory stone_egg 1 1", "No Stone Egg"),
        ("dig shell_bank safe none 1", "no member"),
        ("dig shell_bank safe none 1,,", "Choose a team"),
        ("sell spiral_ammonite", "No Spiral Ammonite"),
        ("craft drill_plan", "workshop"),
        ("answer prehistory 1", "Nothing waits"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(command, reason):
    game = begun(museum())
    game.do("museum_show prehistory spiral_ammonite 3 3")
    before = game.export()
    with pytest.raises(starcore.Refused) as refusal:
        game.do(f"museum_{command}")
    assert reason in starcore.Voice(game).say(refusal.value.reason)
    assert game.export() == before


def random_building(chance):
    x, y, size = chance.randrange(12), chance.randrange(8), f"{chance.randrange(1, 4)} {chance.randrange(1, 4)}"
    side, fixture = chance.choice(["south", "west"]), chance.choice(museum().entries("museum_fixture"))
    verb, rest = chance.choice(
        [
            ("build", f"{fixture.id} {x} {y} {chance.randrange(4)}"),
            ("show", f"{chance.choice(['stone_egg', 'dawn_raptor'])} {x} {y}"),
            ("move", f"{x} {y} {chance.randrange(12)} {chance.randrange(8)}"),
            ("room", f"{chance.choice(museum().entries('museum_room')).id} {x} {y} {size}"),
            ("finish", f"red_carpet {x} {y} {size}"),
            *[(verb, f"{x} {y}") for verb in ("rotate", "remove", "demolish")],
            *[(verb, f"{x} {y} {side}") for verb in ("wall", "door", "unwall")],
        ]
    )
    return f"museum_{verb} prehistory {rest}"


@pytest.mark.parametrize("seed", range(4))
def test_any_building_can_be_undone_and_visitors_never_cross_a_wall(seed):
    chance, game = random.Random(seed), wealthy(museum(), halls=5)
    hall = game.entry("museum_hall", "prehistory")
    for goal in game.content.entries("museum_goal"):
        game.update(goal, done=True)  # or one would pay on the way
    give(game, "stone_egg", 4), give(game, "dawn_raptor", 2)
    for command in ("show prehistory spiral_ammonite 5 1", "build prehistory donation_box 7 1"):
        game.do(f"museum_{command}")

    def standing():
        floor = views.floor(game, hall)
        held = [it.stored for it in views.collection(game).holdings]
        things = {it.number: it for it in floor.things}
        return things, set(floor.walls), floor.rooms, floor.finishes, held, game.amount("museum_credits")

    for _ in range(150):
        before, command = standing(), random_building(chance)
        if not game.button(command).enabled:
            continue
        game.do(command)
        game.do("museum_undo")
        assert standing() == before, command
        game.do(command)
        floor = views.floor(game, hall)
        walls = {(it.x, it.y, it.side) for it in floor.walls if not it.door}
        taken = [(it.x + x, it.y + y) for it in floor.things for x in range(it.width) for y in range(it.height)]
        assert len(taken) == len(set(taken))
        for route in (it.route for it in floor.groups):
            assert route[0] == route[-1] == floor.entrance
            assert not set(route) & set(taken)
            for one, other in pairwise(route):
                assert abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
                assert (*max(one, other), "south" if one[0] == other[0] else "west") not in walls


def test_what_nobody_can_reach_is_marked():
    game = begun(museum())
    game.do("museum_show prehistory spiral_ammonite 3 6")
    game.do("museum_wall prehistory 0 5 south 13")
    floor = views.floor(game, game.entry("museum_hall", "prehistory"))
    assert (floor.things[0].reachable, len(floor.cut_off)) == (False, 13 * 3 - 1)
    assert starcore.Voice(game).say(floor.things[0].problem) == "Nobody can get there"


def test_the_ledger_accounts_for_every_credit():
    game = busy(museum(), 12, 4)
    game.play(60)

    def balance():
        total = views.ledger(game).total
        return game.amount("museum_credits") - sum(total.income.values()) + sum(total.costs.values())

    before, held = balance(), game.amount("museum_credits")
    for command in ("museum_hire floor_guard", "museum_remove prehistory 0 2", "museum_charter shuttle_heron"):
        game.do(command)
        game.play(300)
    assert balance() == pytest.approx(before, abs=1e-3)
    assert game.amount("museum_credits") != held


def test_the_return_summary_tells_what_happened_and_what_waits():
    game = begun(museum())
    for command in (
        "show prehistory spiral_ammonite 6 2",
        "build prehistory donation_box 5 1",
        "hire fossil_expert",
        "dig shell_bank safe none 1",
    ):
        game.do(f"museum_{command}")
    summary, say = game.away(4 * 3600), starcore.Voice(game).say
    assert {"The museum was open for 240 days", "Shell Bank"} <= {say(it.text) for it in summary.changes}
    assert "museum_empty museum.prehistory" in [it.command for it in summary.waiting]


def test_the_last_exhibit_cannot_be_sold():
    game = begun(museum())
    assert not game.button("museum_sell spiral_ammonite").enabled
    give(game, "stone_egg")
    assert game.button("museum_sell spiral_ammonite").enabled


@pytest.mark.parametrize(
    ("incident", "cover", "prevented"),
    [
        ("exhibit_thief", "build prehistory wall_camera 3 2 0", True),
        ("exhibit_thief", "build prehistory wall_camera 3 2 2", False),
        ("exhibit_thief", "build prehistory pole_camera 6 7", True),
        ("exhibit_thief", "post 1 prehistory 3 4", True),
        ("exhibit_thief", "build prehistory fire_post 3 4", False),
        ("exhibit_fire", "build prehistory fire_post 3 4", True),
        ("exhibit_fire", "post 1 prehistory 3 4", False),
    ],
)
def test_only_the_right_cover_prevents_an_incident(make_pack, content_of, incident, cover, prevented):
    certain = f"[patch.museum_incident.{incident}]\nset = {{ chance = 1, unlock = true, order = 0 }}"
    game = wealthy(content_of(make_pack(certain, requires=["museum"])))
    for command in ("show prehistory spiral_ammonite 2 6", "hire floor_guard", cover):
        game.do(f"museum_{command}")
    game.play(600)
    assert game.holds(f"museum_incident({incident})") != prevented


def test_applicants_wait_their_turn_and_no_two_share_a_name():
    game = wealthy(museum())
    say = starcore.Voice(game, "en").say

    def applicants():
        guards = (it for it in views.staff(game).candidates if it.role.local_id == "floor_guard")
        return [(say(it.name), it.trait) for it in guards]

    for place in (1, 3, 3, 2, 1, 2, 3, 1):
        others = applicants()
        hired = others.pop(place - 1)
        game.do(f"museum_hire floor_guard {place}")
        member = views.staff(game).members[-1]
        assert (say(member.name), member.trait) == hired
        assert set(others) < set(applicants())
    assert len({say(it.name) for it in views.staff(game).members}) == 8


def test_the_return_summary_counts_the_museums_time_only_once_a_hall_is_open():
    def counted():
        return "museum.museum_time" in {it.id for it in game.away(3600).clocks}

    game = unlocked(starcore.Game(museum(), seed=1))
    assert not counted()
    game.do("museum_open prehistory")
    assert counted()
