"""`renamed_from` that comes a version late merges the state under both ids, once."""

import json

import pytest

import starcore
from core.brief_packs import do, reopened, values

GAME = """
clock.time# = { @time mode = "full" }
resource.ore# = { @ore start = 2, rate = 1, clock = "time#", reset_by = ["rebirth#"] }
resource.gems = {}
tech.saw# = { @saw cost = {}, max_level = 9, reset_by = ["rebirth#"] }
action.tap# = { @tap rewards = [{ type = "buff", buff = "glow#" }] }
buff.glow# = { @glow duration = 100, clock = "always", modifiers = [{ stat = "shine", add = 1 }] }
stat.shine = { base = 0 }
queue.yard# = { @yard slots = 1, clock = "always" }
project.dig# = { @dig queue = "yard#", duration = 10, rewards = [+1 gems] }
achievement.rich# = { @rich unlock = "ore# >= 50", rewards = [+100 gems] }
setting.pace# = { @pace type = "number", default = 1 }
prestige.rebirth# = { @rebirth unlock = true }
"""
IDS = ("time", "ore", "saw", "tap", "glow", "yard", "dig", "rich", "pace", "rebirth")


@pytest.fixture
def version(pack, content_of):
    def content(number, *formers):
        text = GAME.replace("#", str(number))
        for id in IDS:
            text = text.replace(f"@{id}", f"renamed_from = {[f'{id}{it}' for it in formers]}," if formers else "")
        return content_of(pack(text))

    return content


def test_tallies_add_up_and_the_higher_level_stands(version):
    game = starcore.Game(version(1))
    do(game, "prestige rebirth1", "research saw1 3", "start dig1", "option pace1 4")
    game.play(50)
    do(game, "claim dig1", "collect rich1", "act tap1", "start dig1")
    game.play(8)
    game = reopened(game, version(2))
    do(game, "research saw2 2", "act tap2", "start dig2")
    game.play(10)
    do(game, "claim dig2", "start dig2")
    game = reopened(game, version(2, 1))
    assert reopened(game).export() == game.export() and "demo.ore1" not in json.dumps(game.export())
    assert values(game, "ore2", "earned(ore2)", "time(time2)", "level(saw2)", "uses(tap2)") == (72, 68, 68, 3, 2)
    assert values(game, "completed(dig2)", "remaining(dig2)", "busy(yard2)", "claims(yard2)") == (2, 2, 1, 2)
    assert values(game, "pace2", "achieved(rich2)", "total_earned(gems, yard2)") == (4, 1, 2)
    assert game.button("collect rich2").refusal and game.timer(game.entry("buff", "glow2")) == 92
    assert game.view(game.entry("prestige", "rebirth2")).count == 1


def test_a_reset_takes_only_what_slept_through_it(version):
    game = starcore.Game(version(1))
    do(game, "prestige rebirth1", "research saw1 3")
    game.play(30)
    game = reopened(game, version(2))
    do(game, "prestige rebirth2", "research saw2")
    game.play(5)
    game = reopened(reopened(game, version(2, 1)))
    assert values(game, "ore2", "earned(ore2)", "total_earned(ore2)", "level(saw2)") == (7, 5, 35, 1)
    assert game.view(game.entry("prestige", "rebirth2")).count == 2


def test_several_former_ids_are_all_taken_in(version):
    game = starcore.Game(version(1))
    game.play(10)
    game = reopened(game, version(2))
    game.play(20)
    game = reopened(game, version(3, 1, 2, 1))
    game.play(1)
    assert reopened(game).amount("ore3") == 35
