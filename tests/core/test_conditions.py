"""A condition that holds for a whole second is never missed, and its moment does not depend on how time is cut."""

import random

import pytest

import starcore
from core.brief_packs import do, notices, reopened, values

TWO_WAYS = """
resource.ore = { rate = 0.01, clock = "night" }
resource.coal = { start = 280, rate = -0.01, clock = "night" }
resource.mark = { rate = "marking", clock = "always" }
stat.marking = {}
stat.gap = { base = "ore - 100" }
"""
MARKS = 'modifiers = [{ stat = "marking", add = 1 }]'


@pytest.mark.parametrize(
    ("condition", "moment"),
    [
        ("min(ore, coal) >= 50", 5000),
        ("ore * coal >= 19200", 12000),
        ("gap ** 2 <= 100", 9000),
        ("gap * gap <= 0.000025", 9999.5),
        ("abs(ore - coal) <= 0.01", 13999.5),
        ("ore % 100 >= 99.99", 9999),
        ("1 / gap >= 50", 10000.000001),
        ("max(ore, coal) <= 150", 13000),
        ("clamp(gap, 0, 1) - clamp(gap - 1, 0, 1) >= 0.5", 10050),
        ("(ore if ore < 60 else 0) >= 59.99", 5999),
        ("ore == 77", 7700),
    ],
)
def test_a_passing_condition_is_met_at_its_moment_however_time_is_cut(game_of, condition, moment):
    whole = game_of(TWO_WAYS + f'achievement.feat = {{ unlock = "{condition}", {MARKS} }}')
    cut, rng = reopened(whole), random.Random(1)
    whole.play(28000)
    ends = sorted([round(moment + rng.uniform(-1, 1), 6) for _ in range(9)] + [28000])
    for start, end in zip([0, *ends], ends, strict=False):
        cut = reopened(cut)
        cut.play(end - start)
    assert whole.amount("mark") == pytest.approx(28000 - moment, abs=2e-6)
    assert cut.export() == whole.export()


def test_goals_tabs_repeats_and_actions_see_it_too_while_away(game_of):
    when = '"gap ** 2 < 0.0001"'
    game = game_of(
        TWO_WAYS
        + f"""
        goal.near = {{ done = {when} }}
        tab.near = {{ unlock = {when}, sections = [] }}
        action.near = {{ auto = {when}, cooldown = "8h", clock = "night", rewards = [] }}
        queue.yard = {{ slots = 1, clock = "night", claim = "auto", repeat = true }}
        project.dig = {{ queue = "yard", duration = 9, rewards = [], unlock = "gap ** 2 < 0.0001 or ore == 0" }}
        """
    )
    do(game, "repeat dig on", "start dig")
    game.away(28800)
    assert values(game, "achieved(near)", "opened(near)", "uses(near)", "completed(dig)") == (1, 1, 1, 2)


PLUGIN = """
import starcore

@starcore.function("balance")
def balance(game):
    return min(game.amount("ore"), game.amount("coal"))

class Bells(starcore.System):
    name = "bells"
    kinds = (starcore.Kind("bell", {"properties": {"when": {"$ref": "common.json#/$defs/condition"}}}, {"at": 0}),)

    def watches(self):
        return [starcore.Watch(bell["when"]) for bell in self.game.content.entries("bell")]

    @starcore.step(starcore.Phase.LATE)
    def ring(self):
        for bell in self.game.content.entries("bell"):
            if self.game.holds(bell["when"]) and not self.game.record(bell)["at"]:
                self.game.update(bell, at=self.game.age)

@starcore.hookimpl
def starcore_functions():
    yield balance

@starcore.hookimpl
def starcore_systems():
    yield Bells
"""


def test_a_plugins_watch_and_a_function_that_does_not_say_that_it_moves(game_of):
    game = game_of(
        TWO_WAYS + f'bell.b = {{ when = "gap ** 2 <= 1" }}\nachievement.a = {{ unlock = "balance() >= 139", {MARKS} }}',
        plugin=PLUGIN,
    )
    game.play(20000)
    assert (game.record(game.entry("bell", "b"))["at"], game.amount("mark")) == (9900, 20000 - 13900)


@pytest.mark.parametrize("condition", ["a - b >= 1", "a * a - b * b > a", "min(a, 2 * b) > b + 1", "a % 7 > 9"])
def test_what_can_never_hold_is_proved_so_and_not_looked_at_each_second(game_of, condition):
    game = game_of(
        'resource.a = { rate = 3, clock = "always" }\nresource.b = { start = 1e-3, rate = 3, clock = "always" }\n'
        + f'achievement.never = {{ unlock = "{condition}" }}'
    )
    game.away(3e5 if "* a" in condition or "min" in condition else 1e8)
    assert not game.holds("achieved(never)")


def test_looking_ahead_tells_of_no_undefined_result_that_never_came(game_of):
    game = game_of(TWO_WAYS + 'achievement.a = { unlock = "sqrt(0.005 - ore) > 9" }')
    game.play(0.25)
    assert notices(game) == []


def test_a_cut_inside_the_tolerance_does_not_bring_a_feat_forward(game_of):
    whole = game_of(TWO_WAYS + f'achievement.a = {{ unlock = "time(night) >= 10000.5", {MARKS} }}')
    cut = starcore.Game(whole.content, whole.export())
    whole.play(10001)
    cut.play(10000.499995)
    cut.play(0.500005)
    assert cut.amount("mark") == whole.amount("mark") == 0.5


@pytest.mark.parametrize(
    "waits",
    [
        'auto = "(ore - 0.055) ** 2 <= 0.000004"',
        'auto = "(ore - 0.075) ** 2 <= 0.000004", cost = { coal = 279.97, ore = 0.075 }',
    ],
    ids=["for a brief condition", "for a price that it has lost"],
)
def test_a_cut_gives_an_action_that_waits_no_other_chance(game_of, waits):
    whole = game_of(
        TWO_WAYS
        + f'action.a = {{ {waits}, cooldown = 99, clock = "night", rewards = [] }}\n'
        + 'achievement.brief = { unlock = "(ore - 0.075) ** 2 <= 0.000004" }'
    )
    cut = reopened(whole)
    whole.play(9)
    cut.play(5.5)
    cut.play(3.5)
    assert cut.export() == whole.export()
