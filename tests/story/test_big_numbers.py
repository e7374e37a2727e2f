"""Flags, gates and rewards beyond the range of floats."""

import pytest

import starcore
from starcore import Big
from story.test_player import settle
from story.test_reading import GOLD, do
from story.test_updates import saved
from story.writing import END, choice, fork, tale

BIG = pytest.mark.parametrize("size", ["1e400", "1e1000000", "1e-400"])


@BIG
def test_a_big_flag_is_saved_and_is_put_back_when_its_scene_is_removed(story_game, size):
    first, last = fork(choice("b", set={"debt": size})), fork(choice("c", set={"debt": "debt * debt"}))
    game = do(story_game(tale({"a": first, "b": last, "c": END}, flags={"debt": 0})), "read tale", "pick 1", "pick 1")
    game = starcore.Game(game.content, saved(do(game, "bookmark 1")))
    assert do(game, "read tale", "recall tale 1").evaluate("flag(tale, debt)") == Big(size) * Big(size)
    game = story_game(tale({"a": first, "b": END}, flags={"debt": 0}), saved(game))
    assert (game.holds("at(b)"), game.evaluate("flag(tale, debt)")) == (True, Big(size))


@BIG
def test_a_flag_may_start_big_and_the_checks_follow_it(story_pack, size):
    scenes = {"a": {"next": [{"scene": "z", "when": f"debt > {size}"}]}, "z": END}
    loaded = starcore.load(story_pack(tale(scenes, flags={"debt": size})), only=True)
    assert [it.message for it in loaded.errors] == [f"scene.a has no way on when debt = {Big(size):g}"]


def test_other_text_is_no_starting_value(story_pack):
    loaded = starcore.load(story_pack(tale({"a": END}, flags={"debt": "12"})), only=True)
    assert [(it.code, it.hint) for it in loaded.errors] == [("wrong-type", "write it without quotes")]


@pytest.mark.parametrize("size", ["1e400", "1e1000000"])
def test_a_huge_gate_shows_its_progress_and_opens(story_pack, read, size):
    pay = [{"type": "resource", "resource": "gold", "amount": size}]
    scenes = {"a": {"rewards": pay, "next": "z"}, "z": {"unlock": f"gold >= {size} * 2", **END}}
    player = read(story_pack(GOLD + tale(scenes)))
    player.click("story:new_game")
    settle(player)
    assert player.has("story:gate") and player.sees(starcore.Voice(player.game).number(Big(size) * 2))
    player.game.add("gold", Big(size))
    assert do(player.game, "turn").holds("at(z)")
