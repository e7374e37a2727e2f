"""Skills: levels that follow experience."""

import json
import math

import pytest

import starcore
from core.brief_packs import do, reopened, say, values
from core.gears import GEARS, in_gear

# The marks are 10, 30, 60 and 100.
STUDY = """
skill.lore = { xp = "xp", xp_to_next = "10 * level(self)", max_level = 5 }
resource.notes = { rate = "level(lore)", clock = "always", reset_by = ["forget"] }
prestige.forget = { unlock = true }
"""
SAWMILL = """
resource.xp = {}
resource.logs = {}
stat.pace = { base = 1 }
skill.sawing = { xp = "xp", xp_to_next = "floor(level(self) + 300 * 2 ** (level(self) / 7)) / 4", max_level = 99,
  modifiers = [{ stat = "pace", add = "level(self) / 50" }] }
action.saw = { auto = true, cooldown = "2 / pace", clock = "night", rewards = [+10 xp,
  { type = "resource", resource = "logs", amount = "level(sawing)" }] }
"""


def with_xp(keys):
    return STUDY + f'resource.xp = {{ {keys}, clock = "always", reset_by = ["forget"] }}'


@pytest.mark.parametrize(("xp", "level"), [(0, 1), (82, 1), (83, 2), (1154, 10), (13034430, 98), (13034431, 99)])
def test_a_level_needs_the_whole_part_of_the_sum_below_it(game_of, xp, level):
    game = game_of(SAWMILL)
    game.set_amount("xp", 1e300)
    game.set_amount("xp", xp)
    assert values(game, "level(sawing)", "pace") == (level, 1 + level / 50)


def test_a_long_sum_of_tenths_reaches_its_whole_numbers(game_of):
    game = game_of('resource.xp = { start = 1999 }\nskill.lore = { xp = "xp", xp_to_next = 0.1 }')
    assert game.evaluate("level(lore)") == 20_000


@pytest.mark.parametrize("cuts", [[100], [2.5, 5, 92.5], [0.7] * 100 + [30]])
def test_it_rises_at_the_exact_moment_however_time_is_cut(game_of, cuts):
    game = game_of(with_xp("rate = 4"))
    for seconds in cuts:
        game.play(seconds)
        game = reopened(game)
    assert values(game, "level(lore)", "notes") == (5, 500 - 2.5 - 7.5 - 15 - 25)


def test_it_falls_as_its_experience_drains_away(game_of):
    game = game_of(with_xp("rate = -1, start = 70"))
    summary = game.away(100)
    assert game.evaluate("notes") == pytest.approx(100 + 10 + 40 + 60, abs=1e-5)
    assert [say(game, it.value) for it in summary.changes] == ["level 4 → level 1"]


def test_it_follows_a_curve(game_of):
    game = game_of("""
        clock.smooth = { mode = "full", continuous = true }
        resource.pace = { rate = 2, clock = "smooth" }
        resource.xp = { rate = "pace", clock = "smooth" }
    """ + STUDY)  # fmt: skip
    game.away(100)
    assert game.evaluate("notes") == pytest.approx(500 - sum(map(math.sqrt, (10, 30, 60, 100))), abs=1e-5)


def test_a_reset_takes_the_level_before_any_start_reads_it(game_of):
    game = game_of(with_xp("rate = 4") + '\nresource.a = { start = "level(lore)", reset_by = ["forget"] }')
    game.play(20)
    losses = game.view(game.entry("prestige", "forget")).losses
    assert "level 4 → level 1" in [say(game, it.value) for it in losses]
    game.do("prestige forget")
    assert values(game, "level(lore)", "a", "rate(notes)") == (1, 1, 1)


def test_each_level_bought_in_bulk_sees_the_skill_that_the_last_one_left(game_of):
    text = STUDY + """
        resource.xp = {}
        resource.gold = { start = 1000 }
        tech.book = { max_level = 50, cost = { gold = "level(lore)" }, rewards = [+7 xp] }
    """  # fmt: skip
    bulk, singly = game_of(text), game_of(text)
    bulk.do("research book 20")
    do(singly, *["research book"] * 20)
    assert bulk.evaluate("gold") == singly.evaluate("gold") == 1000 - (2 * 1 + 3 * 2 + 4 * 3 + 6 * 4 + 5 * 5)


def test_every_gear_gives_the_same_and_skips_between_levels(game_of):
    results = []
    for gear in GEARS:
        game = game_of(SAWMILL)
        with in_gear(gear) as events:
            game.away(3600)
        results.append(game.export())
        assert gear == "step" or events[gear] > 0.7 * game.evaluate("uses(saw)")
    assert game.evaluate("level(sawing)") > 30
    assert results[0] == results[1] == results[2]


def test_a_level_that_turns_its_own_experience_back_hovers_without_a_hang(game_of):
    whole, cut = (game_of(with_xp('rate = "0.25 - 0.1 * level(lore)"')) for _ in "12")
    whole.play(3000)
    for _ in range(40):
        cut.play(75)
        cut = reopened(cut)
    assert whole.export() == cut.export()
    assert 30 <= whole.evaluate("xp") < 31
    # Its rate is 0.05 at level 2 and -0.05 at level 3, so it has spent half the time at each.
    settled_at = 10 / 0.15 + 20 / 0.05
    assert whole.evaluate("notes") == pytest.approx(10 / 0.15 + 800 + 2.5 * (3000 - settled_at), abs=10)


def test_it_counts_past_a_float(game_of):
    game = game_of('resource.xp = { start = "2e500" }\nskill.lore = { xp = "xp", xp_to_next = "10 ** level(self)" }')
    view = reopened(game).view(game.entry("skill", "lore"))
    assert (view.level, view.max_level, round(view.progress, 3)) == (501, None, 0.089)


def test_it_stops_at_a_step_that_is_undefined(game_of):
    game = game_of("""
        resource.xp = { rate = 1000, clock = "always" }
        skill.lore = { xp = "xp", xp_to_next = "6 / (3 - level(self))" }
    """)
    game.away(100)
    assert game.evaluate("level(lore)") == 3
    assert game.view(game.entry("skill", "lore")).next_at is None


def test_it_tells_of_a_rise_and_not_of_a_fall(game_of):
    game, heard = game_of(with_xp("rate = 0")), []
    game.listen(lambda event: heard.append((event.name, say(game, event.text), event.data["level"])))
    game.set_amount("xp", 60)
    game.set_amount("xp", 10)
    assert heard == [("levelled_up", "lore is now level 4", 4)]


def test_it_wakes_at_the_level_of_what_was_earned_meanwhile(pack, content_of):
    base = pack('resource.xp = { rate = 1, clock = "always" }')
    mod = pack('skill.lore = { xp = "xp", xp_to_next = 10 }', id="mod", requires=["demo"])
    game = starcore.Game(content_of(base, mod), seed=1)
    game.play(15)
    game = reopened(game, content_of(base))
    game.play(30)
    game = reopened(game, content_of(base, mod))
    game.play(0)
    assert game.evaluate("level(lore)") == 5


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('xp_to_next = "xp"', "bad-value"),
        ('xp_to_next = "level(other)"', "bad-value"),
        ('xp_to_next = "nope"', "unknown-id"),
        ("xp_to_next = 1, max_level = 1_000_001", "bad-value"),
        ('xp_to_next = "level(self) - 1"', "skill-step"),
        ('xp_to_next = "1 / (5 - level(self))"', "skill-step"),
    ],
)
def test_faults(pack, keys, code):
    text = f'resource.xp = {{}}\nskill.other = {{ xp = "xp", xp_to_next = 1 }}\nskill.lore = {{ xp = "xp", {keys} }}'
    assert [it.code for it in starcore.load(pack(text), only=True).diagnostics] == [code]


def test_status_shows_it(pack, cli):
    options = "--only", "--pack", pack(with_xp("rate = 0, start = 35"))
    assert "level 3  35 / 60" in cli("status", *options).output
    skills = json.loads(cli("status", "--json", *options).stdout)["skills"]
    assert skills == {"demo.lore": {"level": 3, "xp": 35, "next_at": 60}}
