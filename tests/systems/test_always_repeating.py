"""A queue with `repeat = "always"`."""

import pytest

import starcore
from core.brief_packs import do, refusal, reopened, values
from core.gears import GEARS, in_gear

SHOP = """
resource.gold = {}
resource.benches = { start = 2 }
queue.shop = { slots = "benches", clock = "night", claim = "auto", repeat = "always" }
project.a = { queue = "shop", duration = 1, rewards = [+1 gold] }
project.b = { queue = "shop", duration = 7, rewards = [+1 gold] }
project.c = { queue = "shop", duration = 3, rewards = [+1 gold] }
project.dear = { queue = "shop", duration = 1, cost = { gold = "1000 - 100 * busy(shop)" }, rewards = [+0 gold] }
"""


def slots(game):
    return [it and it.entry.local_id for it in game.view(game.entry("queue", "shop")).slots]


def test_the_one_started_longest_ago_makes_room_however_lately_it_has_repeated(game_of):
    game = game_of(SHOP)
    do(game, "start a 2", "start b")
    game.play(4.5)
    game = reopened(game)
    game.do("start c")
    assert slots(game) == ["b", "c"]
    game.away(100)
    game.do("start a")
    assert slots(game) == ["a", "c"]
    assert values(game, "completed(a)", "completed(b)", "completed(c)") == (4, 14, 33)


def test_a_start_that_is_refused_cancels_nothing(game_of):
    game = game_of(SHOP)
    do(game, "start a", "start b")
    game.set_amount("gold", 850)
    for command in ("start dear", "start b", "start c 3"):
        refusal(game, command)
    game.set_amount("gold", 900)
    game.do("start dear")
    assert (slots(game), game.evaluate("gold")) == (["dear", "b"], 0)


def test_a_named_slot_is_taken_only_in_a_full_queue(game_of):
    game = game_of(SHOP)
    game.do("start a")
    refusal(game, "start b 1")
    do(game, "start b", "start c 2")
    assert slots(game) == ["a", "c"]


def test_a_queue_that_has_shrunk_makes_room_and_one_with_no_slots_cannot(game_of):
    game = game_of(SHOP)
    do(game, "start a", "start b")
    game.set_amount("benches", 0)
    refusal(game, "start c")
    game.set_amount("benches", 1)
    game.do("start c")
    assert slots(game) == ["c"]


def test_a_value_named_always_keeps_its_meaning(game_of):
    game = game_of(SHOP + "stat.always = { base = 1 }")
    do(game, "start a", "start b")
    refusal(game, "start c")
    game.do("repeat b on")
    game.play(21)
    assert values(game, "completed(a)", "completed(b)") == (1, 3)


def test_a_later_pack_s_value_does_not_change_it(pack, content_of):
    mod = pack("stat.always = { base = 0 }", id="mod", requires=["demo"])
    game = starcore.Game(content_of(pack(SHOP), mod), seed=1)
    game.do("start a")
    game.play(5)
    assert game.evaluate("completed(a)") == 5


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [('"auto"', '"manual"', "bad-value"), ('"night"', '"always"', "full-clock"), ('"always"', '"alwys"', "unknown-id")],
)
def test_faults(pack, old, new, code):
    assert [it.code for it in starcore.load(pack(SHOP.replace(old, new)), only=True).errors] == [code]


def test_every_gear_gives_the_same(game_of):
    results = []
    for gear in GEARS:
        game = game_of(SHOP + 'skill.craft = { xp = "gold", xp_to_next = "50 * level(self)" }')
        do(game, "start a", "start c")
        with in_gear(gear) as events:
            game.away(900)
        results.append(game.export())
        assert gear == "step" or events[gear] > 500
    assert values(game, "gold", "level(craft)") == (1200, 7)
    assert results[0] == results[1] == results[2]
