"""Saving how jobs are staffed, and going back to it."""

import pytest

import starcore

HATS = """
resource.heads = { name = "Heads", start = 2 }
job.cook = { name = "Cook", pool = "heads" }
job.straw = { name = "Straw", pool = "heads", max = 1, tags = ["hat"] }
job.felt = { name = "Felt", pool = "heads", max = 1, tags = ["hat"] }
loadout.summer = { name = "Summer", jobs = ["hat"] }
"""


@pytest.fixture
def game(make_pack, content_of):
    return starcore.Game(content_of(make_pack(HATS)))


def test_wearing_restores_its_own_jobs_and_leaves_the_others(game):
    for command in ("assign straw 1", "store summer", "assign straw 0", "assign felt 1", "assign cook 1"):
        game.do(command)
    game = starcore.Game(game.content, game.export())
    summer = game.entry("loadout", "summer")
    assert not game.view(summer).worn
    game.do("wear summer")
    assert game.holds("workers(straw) == 1 and workers(felt) == 0 and workers(cook) == 1") and game.view(summer).worn


def test_a_smaller_pool_leaves_a_job_short(game):
    for command in ("assign straw 1", "assign felt 1", "store summer", "assign felt 0"):
        game.do(command)
    game.set_amount("heads", 1)
    game.do("wear summer")
    assert game.holds("workers(straw) + workers(felt) == 1")


def test_an_empty_one_is_neither_saved_nor_worn(game):
    assert not game.button("store summer").enabled and not game.button("wear summer").enabled
