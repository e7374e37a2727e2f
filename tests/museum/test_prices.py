import pytest

import starcore
from museum.floors import give, wealthy
from starcore_museum.rules import views

PRICE = '{ museum_credits = "10 / (1 - flag)" }'
FLAG = '[resource.flag]\nname = "Flag"\n'
FREE_OR_PAID = f'[{{ text = "Pay", cost = {PRICE} }}, {{ text = "Leave" }}]'
SIZES = f"[{{ width = 12, height = 9 }}, {{ width = 20, height = 20, cost = {PRICE} }}]"
HIRE, DIG = "hire fossil_expert", "dig here safe none 1"
SITE = '[museum_site.here]\nname = "Here"\nhall = "prehistory"\nat = [0, 0]\nduration = 100\n'


def patch(entry, key="cost", value=PRICE):
    return f"[patch.museum_{entry}]\nset = {{ {key} = {value} }}\n"


def new(entry, more=""):
    return f'[museum_{entry}]\nname = "New"\n{more}\n'


# Each has its content, what comes first (a number is seconds to play), and the command that pays the price.
PURCHASES = {
    "hall": (patch("hall.marine"), [], "open marine"),
    "size": (patch("hall.prehistory", "sizes", SIZES), [], "expand prehistory"),
    "fixture": (patch("fixture.potted_palm"), [], "build prehistory potted_palm 1 1"),
    "room": (patch("room.washroom"), [], "room prehistory washroom 0 0 2 2"),
    "finish": (patch("finish.red_carpet"), [], "finish prehistory red_carpet 1 1"),
    "role": (patch("role.fossil_expert"), [], HIRE),
    "skill": (
        new("skill.new", f"days = 1\ncost = {PRICE}"),
        [HIRE, "room prehistory training_room 0 3 3 3"],
        "train 1 new",
    ),
    "site": (f"{SITE}cost = {PRICE}", [HIRE], DIG),
    "site in a free mode": (f"{SITE}cost = {PRICE}\n" + patch("mode.safe", "price", 0), [HIRE], DIG),
    "card": (
        f'{SITE}cards = ["new"]\n'
        + new("card.new", f"chance = 1\ngood = true\nanswers = {FREE_OR_PAID}")
        + new("shuttle.new", "order = -1"),
        [HIRE, DIG, 600],
        "decide new 1",
    ),
    "incident": (
        new("incident.new", f"order = -1\nchance = 1\nanswers = {FREE_OR_PAID}"),
        ["show prehistory stone_egg 2 2", 60],
        "answer prehistory 1",
    ),
    "shuttle": (new("shuttle.new", f"cost = {PRICE}"), [], "charter new"),
    "upgrade": (new("shuttle.new", f"upgrade = {PRICE}"), [], "upgrade new speed"),
    "plan": (
        new("plan.new", f'kit = "aid_kit"\nduration = 5\nknown = true\ncost = {PRICE}'),
        ["room prehistory craft_room 0 3 3 4"],
        "craft new",
    ),
    "tier": (new("tier.new", f"order = 35\ncost = {PRICE}"), [], "promote"),
    "exchange": (new("exchange.new", f"rewards = []\ncooldown = 5\ncost = {PRICE}"), [], "exchange new"),
}


@pytest.fixture
def museum_with(make_pack, content_of):
    return lambda text: wealthy(content_of(make_pack(FLAG + text, requires=["museum"])))


@pytest.mark.parametrize(("text", "first", "command"), PURCHASES.values(), ids=PURCHASES)
def test_an_undefined_price_is_never_free(museum_with, text, first, command):
    game = museum_with(text)
    give(game, "stone_egg")
    for step in first:
        game.do(f"museum_{step}") if isinstance(step, str) else game.play(step)
    assert game.button(f"museum_{command}").enabled
    game.set_amount("flag", 1)
    with pytest.raises(starcore.Refused) as refused:
        game.do(f"museum_{command}")
    assert "no defined result" in str(refused.value)


def palm_price(game):
    (price,) = next(it for it in views.shop(game).decorations if it.entry.local_id == "potted_palm").prices
    return price


def test_a_thing_whose_price_has_become_undefined_can_be_moved_and_sells_for_nothing(museum_with):
    game = museum_with(patch("fixture.potted_palm"))
    game.do("museum_build prehistory potted_palm 1 1")
    game.set_amount("flag", 1)
    before = game.amount("museum_credits")
    assert not palm_price(game).met and palm_price(game).obstacle
    game.do("museum_move prehistory 1 1 2 2")
    game.do("museum_remove prehistory 2 2")
    assert game.amount("museum_credits") == before


@pytest.mark.parametrize(
    ("price", "have", "met"),
    [
        (1e20, 1e20 * (1 - 1e-12), True),
        (1e20, 1e20 * (1 - 1e-6), False),
        (1e12, 1e12 - 1, False),
        (0.1 + 0.2, 0.3, True),
    ],
)
def test_a_price_forgives_rounding_and_nothing_more(museum_with, price, have, met):
    game = museum_with(patch("fixture.potted_palm", value=f"{{ museum_credits = {price!r} }}"))
    game.set_amount("museum_credits", have)
    assert (palm_price(game).met, palm_price(game).obstacle) == (met, None)
    assert game.button("museum_build prehistory potted_palm 1 1").enabled == met
    if met:
        game.do("museum_build prehistory potted_palm 1 1")
        assert game.amount("museum_credits") == 0
