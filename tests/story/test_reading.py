import json
import re
from pathlib import Path

import pytest

import starcore
from story.writing import END, choice, entry, fork, tale

GOLD = entry("resource", "gold", name="Gold")
PAY = [{"type": "resource", "resource": "gold", "amount": 5}]
SCENES = {
    "door": {
        "texts": ["One", {"text": "Hidden", "when": "nerve > 0"}, "Two"],
        "choices": [
            choice("cellar", when="nerve > 0"),
            choice("hall", set={"nerve": "nerve + 1", "before": "nerve"}, archive="note"),
            choice("garden"),
        ],
    },
    "hall": {"rewards": PAY, "next": [{"scene": "cellar", "when": "gold > 99"}, {"scene": "vault"}]},
    "vault": {"unlock": "gold >= 10", **END},
    "cellar": END,
    "garden": END,
}
FLAGS = {"nerve": 0, "before": 7}
HOUSE = GOLD + entry("archive", "note", name="Note") + tale(SCENES, flags=FLAGS)


def do(game, *commands):
    for command in commands:
        game.do(command)
    return game


def refusal(game, command):
    before = game.export()
    with pytest.raises(starcore.Refused) as raised:
        game.do(command)
    assert game.export() == before
    return starcore.Voice(game).say(raised.value.reason)


def test_a_scene_is_read_to_its_end_before_a_choice(story_game):
    game = story_game(HOUSE)
    assert "No story" in refusal(game, "turn")
    game.do("read tale")
    assert game.holds("at(door) and seen(door) and not seen(hall)")
    assert "Read to the end" in refusal(game, "pick 1")
    game.do("turn")
    assert "Make a choice" in refusal(game, "turn")
    assert all("from 1 to 2" in refusal(game, f"pick {number}") for number in (0, 3, -1))
    game.do("pick 2")
    assert game.holds("at(garden) and not at(door)")
    assert "ended" in refusal(game, "turn")
    assert "nothing to choose" in refusal(game, "pick 1")


def test_flags_are_all_worked_out_first_and_start_afresh(story_game):
    game = do(story_game(HOUSE), "read tale", "turn", "pick 1")
    assert game.holds("flag(tale, nerve) == 1 and flag(tale, before) == 0")
    game.do("read tale")
    assert game.holds("flag(tale, nerve) == 0 and flag(tale, before) == 7 and seen(hall)")


def test_a_flag_hides_a_resource_of_its_name_only_inside_the_story(story_game):
    scenes = {"a": {"next": [{"scene": "b", "when": "gold == 3"}, {"scene": "c"}]}, "b": END, "c": END}
    game = do(story_game(GOLD + tale(scenes, flags={"gold": 3})), "read tale", "turn")
    assert game.holds("at(b) and gold == 0")


def test_the_story_waits_for_the_idle_game_and_says_when_it_can_go_on(story_game):
    game = do(story_game(HOUSE), "read tale", "turn", "pick 1")
    assert "Gold" in refusal(game, "turn")
    assert not game.waiting()
    game.set_amount("gold", 10)
    assert [line.tab for line in game.waiting()] == ["story.story"]
    game.do("turn")
    assert game.holds("at(vault)") and not game.waiting()


def test_replaying_and_loading_never_pay_twice(story_game):
    game = do(story_game(HOUSE), "read tale", "turn", "bookmark 1", "pick 1")
    assert game.amount("gold") == 5
    game = story_game(HOUSE, json.loads(json.dumps(game.export())))
    do(game, "recall tale 1", "pick 1", "recall tale auto", "read tale", "turn", "pick 1")
    assert game.holds("at(hall) and gold == 5")


def test_a_slot_rewinds_the_story_alone(story_game):
    game = do(story_game(HOUSE), "read tale", "turn", "bookmark 3", "pick 1", "recall tale 3")
    assert game.holds("at(door) and flag(tale, nerve) == 0 and seen(hall) and gold == 5")
    assert game.record(game.entry("archive", "note"))["found"]
    assert "Nothing is saved" in refusal(game, "recall tale 2")
    assert "1 to 3" in refusal(game, "bookmark 4")


def test_there_is_an_autosave_only_after_a_choice_or_on_leaving(story_game):
    game = do(story_game(HOUSE), "read tale", "turn")
    assert not game.button("recall tale auto").enabled
    do(game, "shelve")
    assert not game.holds("at(door)")
    do(game, "recall tale auto", "pick 1", "read tale", "shelve", "recall tale auto")
    assert game.holds("at(hall)")


def test_a_preview_passes_locks_earns_nothing_and_keeps_the_readers_place(story_game):
    game = do(story_game(HOUSE), "read tale", "turn", "preview hall", "turn")
    assert game.holds("at(vault) and gold == 0 and not seen(hall)")
    do(game, "recall tale auto", "pick 1")
    assert game.amount("gold") == 5


def test_skipping_stops_at_the_first_thing_unread(story_game):
    game = do(story_game(tale({"a": {"texts": ["1", "2"], "next": "b"}, "b": "c", "c": "d", "d": END})), "read tale")
    assert "not been read" in refusal(game, "skip")
    do(game, "turn", "turn", "read tale", "skip")
    assert game.holds("at(c)")


def test_skipping_a_loop_comes_to_an_end(story_game):
    game = do(story_game(tale({"a": "b", "b": "a"})), "read tale", "turn", "skip")
    assert len(json.dumps(game.export())) < 10_000


def test_a_scene_whose_texts_are_all_hidden_is_passed_through(story_game):
    game = story_game(tale({"a": {"texts": [{"text": "No", "when": False}], **fork("b")}, "b": END}))
    assert do(game, "read tale", "pick 1").holds("at(b)")


def test_two_stories_keep_their_own_flags_and_places(story_game):
    game = do(story_game(HOUSE + tale({"x": END}, id="other")), "read tale", "turn", "pick 1", "read other")
    assert game.holds("at(x) and not at(hall) and flag(tale, nerve) == 1")
    assert do(game, "recall tale auto").holds("at(hall)")


def test_a_removed_scene_opens_at_one_that_exists_and_says_so(story_game):
    saved = do(story_game(tale({"a": "b", "b": "c", "c": END})), "read tale", "turn", "turn", "bookmark 1").export()
    game = story_game(tale({"a": "b", "b": "d", "d": END}), saved)
    assert game.holds("at(b)")
    assert "is gone" in starcore.Voice(game).say(*game.take_notices())
    assert do(game, "turn", "recall tale 1").holds("at(b)")
    assert story_game(tale({"z": END}), saved).holds("at(z)")


def test_a_renamed_scene_keeps_its_place_and_is_not_paid_again(story_game):
    saved = do(story_game(GOLD + tale({"a": {"rewards": PAY, **END}})), "read tale").export()
    game = story_game(GOLD + tale({"b": {"rewards": PAY, "renamed_from": "a", **END}}), saved)
    assert game.holds("at(b)") and not game.take_notices()
    assert do(game, "read tale").amount("gold") == 5


def test_the_tab_shows_once_a_story_is_open(story_game):
    game = story_game(GOLD + tale({"a": END}, unlock="gold >= 1"))
    assert "Gold" in refusal(game, "read tale")
    assert not game.holds("opened(story)") and not game.waiting()
    game.set_amount("gold", 1)
    assert game.holds("opened(story)")


def test_the_base_game_is_unchanged_without_a_story(content_of):
    games = [starcore.Game(content_of("base", *more), seed=1) for more in ((), ("story",))]
    summaries = [game.away(3600) for game in games]
    alone, beside = (game.export()["systems"] for game in games)
    assert alone == {key: beside[key] for key in alone}
    assert summaries[0] == summaries[1]
    assert not games[1].holds("opened(story)")


def test_the_example_is_clean_and_reaches_every_ending(cli, example):
    assert cli("validate", "--strict", example).exit_code == 0
    assert cli("test", example).exit_code == 0


def test_the_manuals_story_is_clean(story_pack):
    manual = (Path(__file__).parents[2] / "docs" / "story.md").read_text("utf-8")
    assert not starcore.load(
        story_pack(re.search(r"```toml\n(\[story\..*?)```", manual, re.DOTALL)[1]), only=True
    ).diagnostics
