import json

import pytest

import starcore
from core.brief_packs import do, refusal, reopened, say, values

GAME = """
stat.flow = { base = 4 }
stat.well = { base = 10 }
resource.ink = { start = "well", rate = "flow", clock = "night", reset_by = ["bind"] }
resource.pages = { reset_by = ["shelve"] }
resource.seals = { reset_by = ["bind"] }
prestige.bind = { unlock = "ink >= 20", rewards = [{ type = "resource", resource = "pages", amount = "flow" }] }
prestige.shelve = { unlock = true, includes = ["bind"] }
prestige.move = { unlock = true }
challenge.dark = { reset = "move", goal = true, unlock = "pages >= 1", unlock_text = "Bind first" }
"""
FROST = """
[challenge.frost]
name = "frost"
reset = "bind"
rules = [{ stat = "flow", multiply = 0.5 }, { stat = "well", add = -4, when = "pages == 0" }]
goal = "ink >= 30 + 10 * level(self)"
max_level = 2
modifiers = [{ stat = "flow", add = "2 + level(self)" }]
rewards = [{ type = "resource", resource = "seals", amount = "10 * level(self) + flow" }]
reset_by = ["move"]
"""
STATE = "active(frost)", "level(frost)", "ink", "seals", "flow"


@pytest.fixture
def game(game_of):
    game = game_of(GAME + FROST)
    game.do("enter frost")
    return game


def view(game):
    return game.view(game.entry("challenge", "frost"))


def words(game, foreseen):
    return [say(game, it) for it in foreseen[0]], {say(game, it.text) for it in foreseen[1]}


def test_entering_needs_no_prestige_and_starts_under_the_rules(game):
    assert values(game, *STATE, "pages", "resets(bind)") == (1, 0, 6, 0, 2, 0, 0)
    game.set_amount("pages", 1)
    assert game.evaluate("well") == 10


def test_finishing_pays_after_the_reset_what_was_worked_out_under_the_rules(game):
    game.play(11.9)
    assert refusal(game, "finish") == "Needs 30 ink"
    game.play(0.1)
    assert words(game, view(game).foresee("finish")) == (["+13.5 seals"], {"ink"})
    game = reopened(game)
    game.do("finish")
    assert values(game, *STATE, "pages", "since(bind, night)") == (0, 1, 10, 13.5, 7, 0, 0)


def test_leaving_wins_nothing_even_at_the_goal(game):
    game.play(50)
    assert words(game, view(game).foresee("leave")) == ([], {"ink", "This try at frost"})
    game.do("leave")
    assert values(game, *STATE) == (0, 0, 10, 0, 4)


@pytest.mark.parametrize(("prestige", "pages"), [("bind", 2), ("shelve", 0)])
@pytest.mark.parametrize("won", [False, True])
def test_a_prestige_that_does_its_reset_ends_it(game, prestige, pages, won):
    game.set_amount("ink", 30 if won else 29)
    shown = game.view(game.entry("prestige", prestige))
    rewards, losses = words(game, (shown.rewards, shown.losses))
    assert ("+13.5 seals" in rewards, "This try at frost" in losses) == (won, not won)
    game.do(f"prestige {prestige}")
    assert values(game, *STATE, "pages") == ((0, 1, 10, 13.5, 7, pages) if won else (0, 0, 10, 0, 4, pages))


def test_reset_by_takes_its_levels_and_ends_it_unwon(game):
    game.play(99)
    do(game, "finish", "enter frost")
    game.play(99)
    game.do("prestige move")
    assert values(game, "active(frost)", "level(frost)", "seals", "flow") == (0, 0, 0, 4)


def test_refusals(game):
    assert refusal(game, "enter dark") == refusal(game, "enter frost") == "Finish or leave frost first"
    game.play(99)
    do(game, "finish", "enter frost")
    game.play(99)
    game.do("finish")
    assert refusal(game, "enter frost") == "frost has nothing more to win"
    assert refusal(game, "finish") == refusal(game, "leave") == "No challenge is under way"
    assert refusal(game, "enter dark") == "Bind first"


def test_an_unless_sees_the_challenge_begun_or_ended(game_of):
    game = game_of(
        GAME
        + FROST
        + '[tech.pen]\nname = "pen"\ncost = {}\nreset_by = [{ prestige = "bind", unless = "not active(frost)" }]'
    )
    game.do("research pen")
    assert words(game, view(game).foresee(view(game).enter.command))[1] == {"ink", "pen"}
    do(game, "enter frost", "research pen", "leave")
    assert game.holds("level(pen)")


def test_one_that_its_own_reset_resets_can_be_entered(game_of):
    game = game_of(GAME + 'challenge.loop = { reset = "bind", goal = true, rewards = [+1 pages], reset_by = ["bind"] }')
    do(game, "enter loop", "finish", "enter loop", "finish")
    assert values(game, "pages", "level(loop)") == (2, 0)


def test_the_view_tells_rules_from_what_is_won(game):
    game.play(99)
    game.do("finish")
    shown = view(game)
    assert [say(game, it[0]) for it in (shown.rules, shown.effects, shown.next_effects)] == [
        "flow ×0.5",
        "flow +3",
        "flow +4",
    ]


def test_the_summary_tells_of_a_goal_that_was_reached(game):
    assert [(it.value["en"], it.command) for it in game.away(100).waiting] == [("goal reached", "finish")]


def test_hooks_hear_each_way_in_and_out_once(game):
    heard = []
    game.listen(lambda event: heard.append(event.name))
    game.play(99)
    view(game).foresee("finish")
    do(game, "finish", "enter frost", "leave")
    assert heard == ["challenge_won", "challenge_entered", "challenge_left"]


@pytest.fixture
def load(pack, home):
    pack(GAME, at=home.mods / "demo")
    rime = 'resource.rime = { rate = "active(frost)", clock = "night" }\n'
    pack(rime + FROST.replace('["move"]', "[]"), id="mod", requires=["demo"], at=home.mods / "mod")
    pack(id="other", requires=["demo"], at=home.mods / "other")
    return lambda *packs, **options: starcore.load(*packs, home=home, only=True, **options).content


@pytest.mark.parametrize(
    ("command", "stays"), [("prestige move", True), ("prestige shelve", False), ("enter dark", False)]
)
def test_it_sleeps_with_its_pack(load, command, stays):
    game = starcore.Game(load("mod"))
    game.do("enter frost")
    game.set_amount("pages", 1)
    game = reopened(game, load("demo", without=["mod"]))
    game.play(99)
    game.do(command)
    game = reopened(reopened(game), load("mod"))
    assert values(game, "active(frost)", "level(frost)", "active(dark)") == (stays, 0, command == "enter dark")


def test_in_owed_time_it_ends_at_the_moment_of_the_reset(load):
    game = starcore.Game(load("mod"))
    game.do("enter frost")
    game = reopened(game, load("other"))
    game.play(100)
    game.do("prestige bind")
    game.play(50)
    game = reopened(game, load("mod"))
    game.play(0)
    assert values(game, "active(frost)", "rime") == (0, 100)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('reset = "bond", goal = true', "unknown-id"),
        ('reset = "bind"', "missing-key"),
        ('reset = "bind", goal = true, rules = [{ stat = "flow" }]', "missing-key"),
        ('reset = "bind", goal = true, rules = [{ stat = "flow", add = 1, when = "flow > 1" }]', "circular"),
        ('reset = "bind", goal = true, max_level = 0', "bad-value"),
        ('reset = "bind", goal = "level(self) > 1"', "unlock-never-holds"),
        (
            'reset = "shelve", goal = true, modifiers = [{ stat = "flow", add = 1 }], reset_by = ["bind"]',
            "level-never-kept",
        ),
    ],
)
def test_a_fault_gets_one_diagnostic(pack, cli, keys, code):
    folder = pack(GAME + f"challenge.odd = {{ {keys}, rewards = [+1 seals] }}")
    output = cli("validate", folder).output
    assert (output.count("error[") + output.count("warning["), f"[{code}]" in output) == (1, True), output


def test_status_and_a_start_from_the_cache(pack, cli):
    options = "--pack", pack(GAME + FROST), "--only", "--now", "2030-01-01T00:00:00Z"
    assert "starcore do enter demo.frost" in cli("status", *options).output
    assert "Challenge: frost. Goal: 30 ink" in cli("do", "enter", "frost", *options).output
    status = json.loads(cli("status", "--json", *options).output)
    assert status["challenges"]["demo.frost"] == {"level": 0, "active": True, "goal_reached": False}
    assert (status["stats"]["demo.flow"], status["resets"]["demo.bind"]) == (2, 0)


ROBOT = """
import starcore
@starcore.hookimpl
def starcore_event(game, event):
    if event.name == "event_taken":
        game.do(next(it for it in ("finish", "enter frost", "prestige bind") if game.button(it).enabled))
"""


def test_the_summary_tells_what_was_done_in_the_absence(game_of):
    game = game_of(GAME + 'event.bell = { clock = "night", every = 20, rewards = [+1 pages] }' + FROST, plugin=ROBOT)
    told = {say(game, it.text): say(game, it.value) for it in game.away(125).changes}
    assert told == {"bell": "happened 6 times", "frost": "won 2 times", "bind": "done 2 times"}
