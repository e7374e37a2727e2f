"""The flowchart, the gallery and auto-play, and how the bot reads."""

import json
from pathlib import Path

import pytest

import starcore
from story.test_player import BLUE, GREEN, RED, color_at, png, settle
from story.test_stage import FILES, PEOPLE, says
from story.writing import END, choice, entry, fork, tale

KEPT = Path(__file__).parents[1] / "saves" / "kept" / "format-1-every-pack.json"
GOLD = entry("resource", "gold", name="Gold")
PAY = [{"type": "resource", "resource": "gold", "amount": 5}]
COUNT = {"set": {"n": "n + 1"}}
FORKS = tale(
    {
        "a": fork(choice("b", **COUNT), "home"),
        "b": {"texts": ["One", "Two"], "rewards": PAY, **fork(choice("good", **COUNT), "bad")},
        "good": END,
        "bad": END,
        "home": END,
    },
    flags={"n": 0},
)


def play(game, *commands):
    for command in commands:
        game.do(command)
    return game


@pytest.mark.parametrize("flags_kept", [True, False])
def test_returning_to_a_choice_brings_back_its_flags_and_pays_nothing_again(story_game, flags_kept):
    saved = play(story_game(GOLD + FORKS), "read tale", "pick 1", "turn", "pick 1", "read tale", "pick 2").export()
    for record in () if flags_kept else saved["systems"]["story.stories"]["entries"]["scene"].values():
        record.pop("arrival", None)
    game = play(story_game(GOLD + FORKS, saved), "revisit b")
    assert game.holds("at(b) and flag(tale, n) == 1 and gold == 5")
    assert play(game, "pick 2").holds("at(bad) and endings_found(tale) == 3")


def test_only_a_choice_that_was_reached_can_be_returned_to_and_no_new_line_is_passed(story_game):
    game = play(story_game(GOLD + FORKS), "read tale", "pick 2")
    assert not game.button("revisit b").enabled and not game.button("revisit home").enabled
    longer = story_game(GOLD + FORKS.replace('["One", "Two"]', '["One", "Two", "Three"]'))
    assert not play(longer, "read tale", "pick 1", "revisit b").button("pick 1").enabled


def test_a_save_of_the_first_release_can_return_to_its_choices(content_of):
    saved = json.loads(KEPT.read_bytes())
    del saved["format"]
    game = starcore.Game(content_of("base", "story", "echo_tale"), saved)
    forks = [it for it in game.content.entries("scene") if it.get("choices") and game.holds(f"seen({it.id})")]
    assert forks and game.holds("at(tale_supper) and flag(back_soon, honest)")
    for scene in forks:
        assert play(game, f"revisit {scene.id}").holds(f"at({scene.id})")


def test_the_flowchart_names_only_what_was_read_and_leads_back(read, story_pack):
    player = read(story_pack(GOLD + FORKS))
    play(player.game, "read tale", "pick 1", "turn", "pick 1")
    player.press("f")
    assert {"a", "b", "good"} <= set(player.texts()) and player.texts().count("? ? ?") == 2
    player.click("story:node:demo.b")
    player.press("space")
    assert player.sees("Two") and player.has("pick 2") and not player.has("story:close")


def test_the_flowchart_draws_loops(read, story_pack):
    player = read(story_pack(tale({"hub": fork("shop", "hub", "e"), "shop": "hub", "e": END})))
    play(player.game, "read tale", "pick 1", "turn")
    player.press("f")
    assert player.ui.locate("shop").y > player.ui.locate("hub").y
    assert player.hover("story:node:demo.shop") == ["Leads back to “hub”"]


def test_the_gallery_shows_what_was_met(read, story_pack):
    scenes = {
        "a": {"background": "sky.png", "texts": [says("ann"), says("ann", expression="cross")], "next": "e"},
        "e": {"picture": "end.png", **END},
    }
    player = read(story_pack(PEOPLE + tale(scenes), files=FILES | {"sky.png": png(BLUE), "end.png": png(GREEN)}))
    player.press("enter", "i")
    assert [it for it in player.texts() if " / " in it] == ["0 / 1", "1 / 1", "1 / 2"]
    player.click("story:picture:0")
    colors = []
    for _ in range(3):
        colors.append(color_at(player, 0.5, 0.4))
        player.press("right")
    assert colors == [BLUE, RED, BLUE]


def test_auto_play_reads_on_waits_behind_a_panel_and_stops_at_a_choice(read, story_pack):
    player = read(story_pack(tale({"a": {"texts": ["One", "Two", "Three"], **fork("e")}, "e": END})))

    def watch(seconds):
        for _ in range(seconds):
            settle(player, 1)

    player.press("enter", "p")
    watch(2)
    assert player.sees("Two")
    player.press("l")
    watch(5)
    player.press("escape")
    assert player.sees("Two")
    watch(9)
    assert player.has("pick 1") and player.game.holds("at(a)")


def test_the_text_speed_is_kept_in_the_save(read, story_pack):
    player = read(story_pack(tale({"a": {"texts": ["x" * 100] * 2, **END}})))
    player.press("enter", "r")
    player.leave(1)
    player.texts()
    settle(player, 1.5)
    assert player.sees("Text: fast") and not player.sees("Click or Space")
    settle(player, 0.6)
    assert player.sees("Click or Space")


def simulated(cli, pack):
    result = cli("simulate", "--only", "--pack", pack, "--for", "2h", "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_bot_solves_the_puzzle(cli, example):
    report = simulated(cli, example.with_name("seed_corn"))
    assert "scene.seed_corn.mice" in report["reached"] and not report["never"] and not report["unmeasured"]


def test_the_bot_waits_at_a_gate_and_gives_up_on_what_cannot_be_reached(cli, story_pack):
    scenes = {
        "a": {"next": [{"scene": "never", "when": "n + gold < 0"}, {"scene": "b"}]},
        "b": "late",
        "late": {"unlock": "gold >= 600", "archive": "map", **END},
        "never": END,
    }
    gold = entry("clock", "day", mode="full") + entry("resource", "gold", name="Gold", rate=1, clock="day")
    report = simulated(cli, story_pack(gold + entry("archive", "map", name="Map") + tale(scenes, flags={"n": 0})))
    assert report["never"] == ["scene.demo.never"] and report["commands"] < 100
    assert 600 <= report["reached"]["archive.demo.map"] < 700
