from collections import Counter
from pathlib import Path

import starcore

PACK = Path(__file__).parents[2] / "mods" / "starcore_echo_tale"
GATES = (
    ({"insights": 149}, ["research min_1", "research min_2", "research min_3"]),
    ({"insights": 1600}, ["research min_4", "research min_5"]),
    ({"contact": 100}, ["prestige ascension"]),
)


def find_the_cup(game):
    for _ in range(3):
        game.set_amount("crystals", 20)
        game.do("start decode_0")
        game.play(20)


def pass_gate(game, amounts, commands):
    for resource, amount in amounts.items():
        game.set_amount(resource, amount)
    for command in commands:
        game.do(command)


def click_through(player, picks, gates=()):
    """Reads on until the picks run out at a choice, or to the end. It plays the idle game at each gate."""
    picks, gates = list(picks), list(gates)
    for _ in range(600):
        player.wait(2)
        assert not player.clipped()
        if player.has("story:ending") or (player.has("pick 1") and not picks):
            assert not picks and not gates
            return
        if player.has("story:gate"):
            pass_gate(player.game, *gates.pop(0))
            player.wait(2)
            while player.services.navigation.open_screens:
                player.press("escape")
        elif player.has("pick 1"):
            player.wait(2)
            player.click(f"pick {picks.pop(0)}")
        else:
            player.input.pointer_pressed((20, 300))
            player.input.pointer_released((20, 300))
    raise AssertionError(player.texts())


def test_clicking_through_to_two_endings(read):
    player = read("echo_tale")
    player.press("escape")
    assert not player.has("tab:story.story")
    find_the_cup(player.game)
    player.wait(2)
    player.click("tab:story.story")
    player.click("story:new_game")
    click_through(player, [1, 1, 1, 1, 1], GATES)
    assert player.sees("Ruan's record was never finished")
    player.client.do("bookmark 1")
    click_through(player, [2])
    assert player.sees("✓ Back on Thursday") and player.sees("1 of 4")
    player.prefer(language="zh")
    player.client.do("recall back_soon 1")
    click_through(player, [3])
    assert player.sees("✓ 星期四归还") and player.sees("✓ 炉巷的灯")


def test_it_validates_and_its_scenarios_pass(cli):
    for command in (("validate", "--strict"), ("test",)):
        result = cli(*command, PACK)
        assert result.exit_code == 0, result.output


def test_left_unread_it_changes_no_number(content_of):
    def amounts(pack):
        game = starcore.Game(content_of(pack), seed=1)
        find_the_cup(game)
        history = []
        for gate in GATES:
            pass_gate(game, *gate)
            game.do("start idle_archive")
            game.play(600)
            game.do("claim idle_archive")
            history.append({it.id: game.amount(it) for it in game.content.entries("resource")})
        return history, {it.id: record for it, record in game.records("fragment").items()}

    assert amounts("echo_tale") == amounts("base")


def test_its_ids_are_its_own(content_of):
    content = content_of("echo_tale", "voyage", "garden", "museum")
    for kind in ("story", "scene", "chapter", "character", "archive", "asset", "score"):
        assert max(Counter(it.local_id for it in content.entries(kind)).values()) == 1


def test_every_line_is_in_both_languages(content_of):
    for scene in content_of("echo_tale", "voyage").entries("scene"):
        for line in (*scene["texts"], *scene.get("choices", ())):
            assert set(line["text"].languages) == {"en", "zh"}, scene.id
