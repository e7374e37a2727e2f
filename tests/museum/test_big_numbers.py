import json

import pytest

import starcore
from museum.floors import give, wealthy
from museum.test_content import every_view
from starcore import Big, kit
from starcore_museum.rules import views

HUGE = ["1e308", "1e400", "1e1000000"]
CALM = '[patch.museum_incident."*"]\nset = { chance = 0 }\n'
SITE = '[museum_site.here]\nname = "Here"\nhall = "prehistory"\nat = [0, 0]\nduration = 100\n'


def stat(name, value):
    return f'[patch.stat.museum_{name}]\nset = {{ base = "{value}", min = 0 }}\n'


def reloaded(game):
    return starcore.Game(game.content, json.loads(json.dumps(game.export(), allow_nan=False)))


@pytest.fixture
def museum_with(make_pack, content_of):
    return lambda text: wealthy(content_of(make_pack(CALM + text, requires=["museum"])))


@pytest.mark.parametrize("size", HUGE)
def test_a_huge_price_is_asked_paid_entered_and_refunded(museum_with, size):
    game = museum_with(f'[patch.museum_room.training_room]\nset = {{ cost = {{ museum_credits = "{size}" }} }}')
    build, price = "museum_room prehistory training_room 0 0 2 2", kit.multiply(Big(size), 4)
    game.set_amount("museum_credits", price * (1 - 1e-6))
    assert not game.button(build).enabled
    game.set_amount("museum_credits", price * (1 - 1e-12))
    game.do(build)
    assert game.amount("museum_credits") == 0
    game = reloaded(game)
    assert kit.equal(views.ledger(game).total.costs["building"], price)
    game.do("museum_demolish prehistory 0 0")
    assert kit.equal(game.amount("museum_credits"), price / 2)
    game.do("museum_undo")
    game.do("museum_undo")
    assert kit.equal(game.amount("museum_credits"), price)


@pytest.mark.parametrize("size", [*HUGE, "1e-400"])
def test_takings_follow_a_crowd_of_any_size(museum_with, size):
    def after_a_day(crowd):
        game = museum_with(stat("crowd", crowd))
        give(game, "stone_egg")
        game.do("museum_show prehistory stone_egg 5 2")
        game.do("museum_build prehistory donation_box 5 1")
        game.play(60)
        return reloaded(game)

    usual, game = after_a_day(1), after_a_day(size)
    for formula in ("museum_visitors()", "museum_takings(tickets)", "museum_giving()"):
        assert usual.evaluate(formula) > 0
        assert kit.equal(game.evaluate(formula), kit.multiply(usual.evaluate(formula), Big(size)))
    assert game.evaluate("museum_reviews()") == usual.evaluate("museum_reviews()")
    capacity = game.entry("museum_fixture", "donation_box").capacity
    offered = kit.multiply(usual.evaluate("museum_donated()"), Big(size))
    assert kit.equal(game.evaluate("museum_donated()"), min(offered, capacity))
    summary = game.away(600)
    assert not summary.notices
    assert all(starcore.Voice(game).say(line.text) for line in summary.changes)
    assert all(view is not None for view in every_view(game))
    assert kit.equal(views.ledger(reloaded(game)).total.visitors, kit.multiply(Big(size), visitors_after(usual, 600)))


def visitors_after(game, seconds):
    game.away(seconds)
    return views.ledger(game).total.visitors


@pytest.mark.parametrize("size", HUGE)
def test_a_dig_brings_home_a_huge_load(museum_with, size):
    game = museum_with(f'[resource.ore]\nname = "Ore"\n{SITE}materials = {{ ore = "{size}" }}')
    game.do("museum_hire fossil_expert")
    game.do("museum_dig here safe none 1")
    game = reloaded(game)
    game.play(600)
    assert kit.equal(game.amount("ore"), kit.multiply(Big(size), game.entry("museum_mode", "safe").materials))


@pytest.mark.parametrize(("speed", "seconds"), [("1e400", 2), ("1e-400", 1e12), (0, 1e12)])
def test_a_dig_keeps_to_its_limits_at_any_speed(museum_with, speed, seconds):
    game = museum_with(SITE + stat("dig_speed", speed))
    game.do("museum_hire fossil_expert")
    site, mode = game.entry("museum_site", "here"), game.entry("museum_mode", "safe")
    assert views.dig_preview(game, site, mode, None, [1]).seconds == seconds
    game.do("museum_dig here safe none 1")
    assert not game.away(600).notices
    assert game.evaluate("museum_visits(here)") == (seconds == 2)
