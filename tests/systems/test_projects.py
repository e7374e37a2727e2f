import pytest

from core.brief_packs import do, refusal, reopened, values

YARD = """
resource.ore = { start = 30 }
resource.gold = {}
setting.size = { type = "number", default = 2 }
setting.allowed = { type = "bool", default = true }
queue.yard = { slots = "size", clock = "always", reset_by = ["rebirth"] }
prestige.rebirth = { unlock = true }
project.a = { queue = "yard", duration = "ore", cost = { ore = "ore / 3" }, rewards = [
  { type = "resource", resource = "gold", amount = "ore" }] }
project.b = { queue = "yard", duration = "size - 2", rewards = [+1 gold], unlock = "allowed" }
project.c = { queue = "yard", duration = 10, cost = { ore = 25 }, rewards = [+1 gold] }
"""
OVEN = """
resource.flour = { start = 10, rate = 1, clock = "always" }
resource.bread = {}
setting.allowed = { type = "bool", default = true }
queue.oven = { slots = 1, clock = "open", claim = "auto", repeat = "allowed" }
project.bake = { queue = "oven", duration = 4, cost = { flour = 10 }, rewards = [+1 bread] }
project.rest = { queue = "oven", duration = 4, rewards = [+0 bread] }
"""


def test_cost_and_duration_are_fixed_at_the_start_and_rewards_at_the_claim(game_of):
    game = game_of(YARD)
    game.do("start a")
    game.play(29)
    assert values(game, "ore", "running(a)", "ready(a)", "remaining(a)", "busy(yard)") == (20, 1, 0, 1, 1)
    refusal(game, "claim a")
    game.play(1)
    assert values(game, "running(a)", "ready(a)", "finished(yard)", "busy(yard)", "gold") == (0, 1, 1, 1, 0)
    game.add("ore", 5)
    game.do("claim a")
    assert values(game, "gold", "completed(a)", "claims(yard)", "total_earned(gold, yard)") == (25, 1, 1, 25)


@pytest.mark.parametrize(
    "command",
    [
        *("start a", "start c", "start b 1", "start b 3", "start b 0", "start b x", "start", "start z"),
        *("cancel b", "claim b", "claim_all", "repeat a on", "repeat a maybe", "", "dance"),
    ],
)
def test_a_refusal_has_a_reason_and_changes_nothing(game_of, command):
    game = game_of(YARD)
    game.do("start a")
    assert refusal(game, command)


def test_cancelling_frees_the_slot_with_no_refund(game_of):
    game = game_of(YARD)
    do(game, "start c", "cancel c")
    game.play(20)
    assert values(game, "ore", "busy(yard)", "ready(c)") == (5, 0, 0)


def test_a_project_runs_on_when_it_is_locked_again_or_its_queue_shrinks(game_of):
    game = game_of(YARD)
    do(game, "start c", "start b", "option allowed off", "option size 1")
    assert values(game, "unlocked(b)", "remaining(b)") == (0, 0.05)
    game.play(1)
    game.do("claim b")
    refusal(game, "start a")
    game.play(9)
    do(game, "claim_all", "start a")
    assert game.amount("gold") == 2


def test_a_reset_empties_the_queue_but_keeps_its_totals(game_of):
    game = game_of(YARD)
    game.do("start b")
    game.play(1)
    do(game, "claim b", "start c", "prestige rebirth")
    game.play(20)
    formulas = "busy(yard)", "completed(b)", "claims(yard)", "total_claims(yard)", "total_earned(gold, yard)"
    assert values(game, *formulas) == (0, 0, 0, 1, 1)


def test_repeat_starts_nothing_by_itself_and_cancel_turns_it_off(game_of):
    game = game_of(OVEN)
    game.do("repeat bake on")
    game.play(50)
    assert game.evaluate("busy(oven)") == 0
    do(game, "start bake", "cancel bake", "start bake")
    game.play(50)
    assert values(game, "bread", "busy(oven)") == (1, 0)


def test_a_repeat_that_cannot_be_paid_keeps_its_slot_until_it_can(game_of):
    game = game_of(OVEN)
    do(game, "start bake", "repeat bake on")
    game.play(9)
    assert values(game, "bread", "running(bake)", "busy(oven)") == (1, 0, 1)
    refusal(game, "start rest")
    game = reopened(game)
    game.play(2)
    assert values(game, "remaining(bake)", "flour") == (3, 1)
    game.play(4)
    do(game, "repeat bake off", "start rest")


def test_a_waiting_repeat_starts_only_while_its_clock_runs(game_of):
    game = game_of(OVEN.replace("start = 10,", "start = 10, cap = 50,"))
    do(game, "start bake", "repeat bake on")
    game.play(5)
    game.away(1000)
    assert values(game, "bread", "remaining(bake)", "flour") == (1, 4, 40)


def test_repeating_needs_the_queues_condition(game_of):
    game = game_of(OVEN)
    do(game, "start rest", "repeat rest on", "option allowed off")
    refusal(game, "repeat bake on")
    game.play(20)
    assert game.evaluate("completed(rest)") == 1
