"""What is no longer loaded sleeps in the save, and wakes when it returns."""

import pytest

import starcore
from core.brief_packs import do, reopened, say, values

GAME = """
stat.store = { base = 100 }
resource.ore = { rate = 1, cap = "store", clock = "always" }
queue.yard = { slots = 1, clock = "always", reset_by = ["rebirth"] }
project.dig = { queue = "yard", duration = 50, rewards = [+1 ore] }
prestige.rebirth = { unlock = true }
prestige.greater = { unlock = true, includes = ["rebirth"] }
"""
MOD = """
resource.ice = { start = 7, rate = 2, clock = "always", reset_by = ["rebirth"] }
resource.relics = { rate = 1, clock = "always" }
tech.silo = { cost = {}, modifiers = [{ stat = "store", add = 900 }], reset_by = ["rebirth"] }
project.haul = { queue = "yard", duration = 30, rewards = [+1 ice] }
"""


@pytest.fixture
def contents(pack, content_of):
    """With the mod, and without it."""
    game, mod = pack(GAME), pack(MOD, id="mod", requires=["demo"])
    return content_of(game, mod), content_of(game)


def test_a_removed_pack_is_frozen_and_gets_no_back_pay(contents):
    game = starcore.Game(contents[0])
    do(game, "research silo", "start haul")
    game.play(10.5)
    game = reopened(game, contents[1])
    game.play(20)
    game = reopened(reopened(game), contents[0])
    assert values(game, "ore", "ice", "level(silo)", "remaining(haul)") == (30.5, 28, 1, 19.5)


def test_a_sleeping_resource_does_not_make_the_others_pay_again_on_each_load(contents):
    game = reopened(starcore.Game(contents[0]), contents[1])
    game.play(20)
    assert reopened(reopened(game)).amount("ore") == 20


def test_removing_a_pack_that_raised_a_cap_keeps_the_balance_and_stops_gains(contents):
    game = starcore.Game(contents[0])
    game.do("research silo")
    game.away(400)
    game = reopened(game, contents[1])
    game.away(400)
    assert (game.add("ore", 5), game.amount("ore")) == (0, 400)
    game.add("ore", -310)
    game.away(400)
    assert game.amount("ore") == 100


def test_a_sleeping_project_frees_its_slot_and_gets_the_next_free_one(contents):
    game = starcore.Game(contents[0])
    game.do("start haul")
    game.play(10)
    game = reopened(game, contents[1])
    game.do("start dig")
    game = reopened(game, contents[0])
    game.play(55)
    assert values(reopened(game), "ready(dig)", "running(haul)", "remaining(haul)", "busy(yard)") == (1, 0, 20, 1)
    game.do("claim dig")
    game.play(19)
    assert values(game, "running(haul)", "remaining(haul)") == (1, 1)


@pytest.mark.parametrize("prestige", ["rebirth", "greater"])
def test_a_missed_prestige_resets_on_waking_and_only_once(contents, prestige):
    game = starcore.Game(contents[0])
    do(game, "research silo", "start haul")
    game.play(10)
    game = reopened(game, contents[1])
    game.do(f"prestige {prestige}")
    game = reopened(reopened(game), contents[0])
    assert values(game, "ice", "level(silo)", "busy(yard)", "relics") == (7, 0, 0, 10)
    game.do("research silo")
    assert reopened(reopened(game, contents[1]), contents[0]).evaluate("level(silo)") == 1


def test_one_dropped_entry_sleeps_too(pack, content_of):
    whole = content_of(pack(GAME + "resource.gems = {}"))
    game = starcore.Game(whole)
    game.add("gems", 3)
    game = reopened(game, content_of(pack(GAME)))
    game.play(5)
    assert values(reopened(reopened(game), whole), "gems", "ore") == (3, 5)


def test_renamed_from_carries_state_across(pack, content_of):
    game = starcore.Game(content_of(pack(GAME)))
    game.do("start dig")
    game.play(50)
    do(game, "claim dig", "start dig")
    game.play(10)
    renamed = GAME.replace("dig = {", 'delve = { renamed_from = "dig",').replace("1 ore", "1 rock")
    renamed = renamed.replace(".ore = {", '.rock = { renamed_from = "ore",')
    game = reopened(reopened(game, content_of(pack(renamed))))
    assert values(game, "rock", "remaining(delve)", "completed(delve)", "total_earned(rock, yard)") == (61, 40, 1, 1)


def test_an_update_may_drop_an_offered_talent_and_a_project_in_the_history(pack, content_of):
    talents = {id: f'talent.{id} = {{ modifiers = [{{ stat = "store", add = 1 }}] }}\n' for id in "abc"}
    quest = 'project.quest = { queue = "yard", duration = 1, rewards = [{ type = "talent_choice", offer = 1 }] }\n'
    game = starcore.Game(content_of(pack(GAME + quest + "".join(talents.values()))))
    game.do("start quest")
    game.play(1)
    game.do("claim quest")
    (offered,) = (it.local_id for it in game.content.entries("talent") if game.view(it).choose)
    del talents[offered]
    game = reopened(game, content_of(pack(GAME + "".join(talents.values()))))
    assert [say(game, it.name) for it in game.view(game.entry("queue", "yard")).history] == ["demo.quest"]
    game.do("choose 1")
    assert values(game, "choices()", "store") == (0, 101)
