import pytest

import starcore

SHOP = """
clock.day = { name = "Day", mode = "paused" }
resource.gold = { name = "Gold", start = 5 }
queue.yard = { slots = 1, clock = "day" }
tech.saw = { name = "Saw", cost = {}, visible = "gold >= 10" }
tech.axe = { name = "Axe", cost = {}, requires = ["saw"], unlock = "gold >= 20", unlock_text = "Save {20 - gold} more" }
action.beg = { name = "Beg", rewards = [], unlock = false, unlock_text = { en = "Not yet", zh = "还不行" } }
action.pray = { name = "Pray", rewards = [], unlock = false }
project.hut = { name = "Hut", queue = "yard", duration = 5, rewards = [], visible = "gold >= 10" }
prestige.move = { name = "Move", unlock = true, visible = "gold >= 10" }
fragment.note = { name = "Note", layers = [{ text = "Hello", unlock = "gold > 99", unlock_text = "Smudged" }] }
"""


def refusal(game, command, language="en"):
    return starcore.Voice(game, language).say(game.button(command).refusal)


def test_hidden_is_not_locked(new_game):
    game = new_game(SHOP)
    saw, yard = game.entry("tech", "saw"), game.entry("queue", "yard")
    assert not game.shows(saw) and game.shows(game.entry("tech", "axe"))
    assert game.view(yard).projects == game.view(yard).locked == ()
    game.do("research saw")
    game.do("start hut")
    assert [it.local_id for it in game.view(yard).projects] == ["hut"]
    game.set_amount("gold", 10)
    assert game.shows(saw)


def test_status_offers_nothing_hidden(make_pack, cli):
    for gold, offered in ((5, False), (10, True)):
        pack = make_pack(SHOP.replace("start = 5", f"start = {gold}"))
        output = cli("status", "--pack", pack, "--only", "--slot", gold // 5).output
        assert [it in output for it in ("research demo.saw", "start demo.hut", "prestige demo.move")] == [offered] * 3


@pytest.mark.parametrize("loads", [1, 2])
def test_unlock_text_stands_in_for_the_formula(make_pack, loads):
    pack = make_pack(SHOP)
    game = starcore.Game([starcore.load(pack, only=True, thorough=False) for _ in range(loads)][-1].content)
    assert refusal(game, "research axe") == "Needs Saw; Save 15 more"
    assert (refusal(game, "act beg"), refusal(game, "act beg", "zh")) == ("Not yet", "还不行")
    assert refusal(game, "act pray") == "Needs something not in this game"
    assert starcore.Voice(game).say(game.need(game.entry("fragment", "note").layers[0].unlock).text) == "Smudged"
    game.do("research saw")
    need = game.view(game.entry("tech", "axe")).need
    assert (refusal(game, "research axe"), need.have, need.target) == ("Save 15 more", 5, 20)


def test_pick_works_out_only_what_it_picks(new_game):
    game = new_game('resource.gold = {name="G", start=9}\ntech.saw = {name="S", cost.gold="pick(gold, 1 / 0, 4)"}')
    game.do("research saw")
    assert game.amount("gold") == 5
    assert [game.evaluate(f"pick({it}, 7, 8, 9)") for it in ("-1e400", 0, 1.9, "0.1 * 3 / 0.15", "1e400")] == [
        7,
        7,
        7,
        8,
        9,
    ]


def test_a_reset_does_not_list_a_resource_that_is_never_shown(new_game):
    game = new_game("""
    resource.tally = { name = "Tally", start = 1, visible = false, reset_by = ["move"] }
    resource.late = { name = "Late", start = 1, visible = "late >= 100", reset_by = ["move"] }
    prestige.move = { name = "Move", unlock = true }
    """)
    for resource in ("tally", "late"):
        game.set_amount(resource, 5)
    assert [it.text.local_id for it in game.losses([game.entry("prestige", "move")])] == ["late"]
