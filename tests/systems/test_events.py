import json
import random

import pytest

import starcore
from core.brief_packs import do, refusal, reopened, say, values
from core.gears import GEARS, in_gear

GAME = """
resource.gold = { rate = 1, clock = "night" }
resource.gems = {}
resource.key = {}
prestige.again = { unlock = true }
"""
COIN = """event.coin = { clock = "night", every = 10, lasts = 3, reset_by = ["again"], rewards = [
  { type = "resource", resource = "gems", amount = "gold" }] }"""
PEDLAR = """event.pedlar = { clock = "night", every = 10, choices = [
  { text = "Buy", cost = { gold = 50 }, rewards = [{ type = "resource", resource = "gems", amount = "gold" }] },
  { text = "Open", unlock = "key", unlock_text = "It is locked" }] }"""
LOOT = '{ type = "random", table = [{ rewards = [+1 gems] }, { rewards = [+1000 gems] }] }'


def view(game, id):
    return game.view(game.entry("event", id))


def test_one_that_lasts_is_paid_at_the_answer_or_lost(game_of):
    game = game_of(GAME + COIN)
    game.play(9.999)
    assert refusal(game, "answer coin") == "Nothing to answer now: coin"
    game.play(2.001)
    assert "without a number" in refusal(game, "answer coin 1")
    game.do("answer coin")
    seen = []
    for seconds in (9.999, 0.001, 2.999, 0.001, 9.999, 0.001):
        game.play(seconds)
        seen.append((game := reopened(game)).evaluate("active(coin)"))
    assert (seen, game.amount("gems")) == ([0, 1, 1, 0, 0, 1], 12)


def test_one_with_choices_waits(game_of):
    game = game_of(GAME + PEDLAR)
    game.play(20)
    assert {refusal(game, f"answer pedlar {it}") for it in ("", 0, 3, -1)} == {"pedlar needs a choice from 1 to 2"}
    assert "gold" in refusal(game, "answer pedlar 1")
    assert refusal(game, "answer pedlar 2") == "It is locked"
    assert [it.value["en"] for it in game.away(980).waiting] == ["waits for an answer"]
    game.do("answer pedlar 1")
    assert values(game, "gold", "gems", "active(pedlar)") == (950, 1000, 0)
    assert view(game, "pedlar").comes_in == 10


def test_the_wait_runs_only_while_unlocked_and_every_is_read_as_it_begins(game_of):
    game = game_of(
        GAME + 'event.gift = { clock = "night", unlock = "gold % 10 >= 6", every = "gold", rewards = [+1 gems] }'
    )
    game.play(12)
    assert view(game, "gift").comes_in == pytest.approx(2)
    game = reopened(game)
    game.play(6.5)
    assert (game.amount("gems"), view(game, "gift").comes_in) == (1, pytest.approx(17.5))


def test_of_two_at_one_instant_the_second_waits_if_the_first_locks_it(game_of):
    event = '= { clock = "night", unlock = "gems < 1", every = 5, rewards = [+1 gems] }\n'
    game = game_of(f"{GAME}event.a {event}event.b {event}")
    game.play(50)
    game.set_amount("gems", 0)
    assert (game.amount("gems"), view(game, "b").taken) == (1, 1)


def test_a_reset_ends_it_and_begins_a_new_wait(game_of):
    game = game_of(GAME + COIN)
    game.play(11)
    assert [say(game, it.text) for it in game.losses([game.entry("prestige", "again")])] == ["coin"]
    game.do("prestige again")
    game.play(4)
    assert not game.losses([game.entry("prestige", "again")])
    game.do("prestige again")
    assert (view(game, "coin").active, view(game, "coin").comes_in) == (False, 10)


def test_the_summary_counts_and_a_paused_clock_loses_nothing(game_of):
    game = game_of(
        GAME
        + COIN
        + """
        event.gift = { clock = "night", every = 30, rewards = [+1 gems] }
        event.secret = { clock = "night", every = 30, rewards = [+1 gems], visible = false }
        event.moth = { clock = "open", every = 1, lasts = 5 }
        """
    )
    game.play(2)
    summary = game.away(130)
    told = {say(game, it.text): say(game, it.value) for it in summary.changes}
    assert told == {"coin": "missed 10 times", "gift": "happened 4 times"}
    assert ([it.command for it in summary.waiting], view(game, "moth").remaining) == (["answer demo.moth"], 4)


def test_waits_fill_their_range(game_of):
    game, waits = game_of(GAME + 'event.x = { clock = "night", every = { min = 5, max = 9 }, rewards = [+1 gems] }'), []
    for _ in range(100):
        waits.append(view(game, "x").comes_in)
        game.play(waits[-1])
    assert (5 <= min(waits) < 5.5, 8.5 < max(waits) <= 9, game.amount("gems")) == (True, True, 100)


def test_each_draws_from_a_stream_of_its_own(game_of):
    first = f'event.a = {{ clock = "night", every = {{ min = 5, max = 9 }}, rewards = [{LOOT}] }}\n'
    dig = f"action.dig = {{ rewards = [{LOOT}] }}\n"
    gems = []
    for text in (first + first.replace("event.a", "event.b"), first, first.replace("event.a", "event.b"), ""):
        game = game_of(GAME + dig + text)
        for _ in range(20):
            game.play(20)
            game.do("act dig")
        gems.append(game.amount("gems"))
    assert gems[0] + gems[3] == gems[1] + gems[2]
    assert gems[1] != gems[2]


@pytest.mark.parametrize("gear", GEARS)
def test_one_result_however_time_is_cut(game_of, gear):
    text = f"""{GAME}{COIN}
        resource.dust = {{ rate = "1 + active(coin) + active(moth)", clock = "night" }}
        action.drip = {{ auto = true, cooldown = 0.7, clock = "night", rewards = [+1 key] }}
        event.moth = {{ clock = "night", every = {{ min = 20, max = "key" }}, lasts = 7, unlock = "key % 50 < 30" }}
        event.gift = {{ clock = "night", every = {{ min = 5, max = 50 }}, unlock = "gold % 70 > 20", rewards = [
          {LOOT}] }}
        event.drop = {{ clock = "night", every = 1.3, rewards = [+2 gems] }}
    """
    whole, cut, chance = game_of(text), game_of(text), random.Random(1)
    with in_gear("step"):
        whole.play(900)
    moments = sorted(chance.sample(range(900_000), 12))
    with in_gear(gear):
        for start, end in zip([0, *moments], [*moments, 900_000], strict=True):
            chance.choice([cut.play, cut.away])((end - start) / 1000)
            cut = reopened(cut)
    assert cut.export()["systems"]["events"] == whole.export()["systems"]["events"]
    assert values(cut, "gems", "dust", "key") == tuple(map(whole.amount, ("gems", "dust", "key")))
    assert view(whole, "moth").missed > 1 < view(whole, "gift").taken


@pytest.mark.parametrize(("out", "gems"), [({"without": ["mod"]}, 0), ({}, 10)])
def test_it_is_frozen_or_paid_with_its_pack(pack, home, out, gems):
    pack(GAME, at=home.mods / "demo")
    gift = 'event.gift = { clock = "night", every = 10, rewards = [+1 gems] }'
    pack(gift, id="mod", requires=["demo"], at=home.mods / "mod")
    game = starcore.Game(content := starcore.load("mod", home=home, only=True).content)
    game.play(4)
    game = reopened(game, starcore.load("demo", home=home, only=True, **out).content)
    game.play(100)
    game = reopened(game, content)
    game.play(0)
    assert (game.amount("gems"), view(game, "gift").comes_in) == (gems, 6)


@pytest.mark.parametrize(
    ("keys", "active", "remaining", "gems"),
    [("lasts = 4", True, 4, 0), ("rewards = [+1 gems]", False, None, 1)],
)
def test_an_update_changes_one_that_is_here(game_of, keys, active, remaining, gems):
    game = game_of(GAME + PEDLAR)
    game.play(10)
    game = reopened(game, game_of(GAME + f'event.pedlar = {{ clock = "night", every = 10, {keys} }}').content)
    assert (view(game, "pedlar").active, view(game, "pedlar").remaining, game.amount("gems")) == (
        active,
        remaining,
        gems,
    )


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('clock = "always", every = 5, lasts = 1', "full-clock"),
        ('clock = "always", every = { min = 5, max = 6 }, lasts = 1', "full-clock"),
        ('clock = "night", every = { min = "1m", max = 6 }, lasts = 1', "bad-value"),
        ('clock = "night", every = { min = 5 }, lasts = 1', "missing-key"),
        ('clock = "night", every = 0, lasts = 1', "bad-value"),
        ('clock = "night", every = 5, rewards = [+1 gems], choices = [{ text = "a" }]', "bad-value"),
        ('clock = "night", every = 5, choices = [{ cost = { gold = 1 } }]', "missing-key"),
        ('clock = "night", every = 5, choices = [{ text = "a", cost = { jar = 4 } }]', "price-above-cap"),
        ('clock = "night", every = 5', "empty-event"),
    ],
)
def test_a_fault_gets_one_diagnostic(pack, cli, keys, code):
    stores = "resource.gold = { start = 1 }\nresource.gems = { start = 1 }\nresource.jar = { start = 1, cap = 3 }\n"
    output = cli("validate", pack(stores + f"event.odd = {{ {keys} }}")).output
    assert (output.count("error[") + output.count("warning["), f"[{code}]" in output) == (1, True), output


def test_status_lists_the_answers(pack, cli):
    options = "--pack", pack(f"{GAME}{COIN}\n{PEDLAR}"), "--only", "--now"
    cli("status", *options, "2030-01-01T00:00:00Z")
    text = " ".join(cli("status", *options, "2030-01-01T00:01:03Z").output.split())
    assert "coin waits for an answer starcore do answer demo.coin" in text
    assert "50 gold, +63 gems starcore do answer demo.pedlar 1 Open It is locked" in text
    status = json.loads(cli("status", "--json", *options, "2030-01-01T00:01:03Z").output)
    assert status["timed_events"]["demo.coin"] == {"active": True, "remaining": 2, "taken": 0, "missed": 4}


def test_listeners_hear_it_come_and_go(game_of):
    game, heard = game_of(GAME + COIN), []
    game.listen(lambda event: heard.append(event.name))
    game.play(23)
    do(game, "answer coin")
    assert heard == ["event_came", "event_missed", "event_came", "event_taken"]


def test_a_week_of_a_steady_one_is_not_stepped_and_stops_where_it_locks(game_of):
    game = game_of("""
        clock.week = { mode = "capped", cap = "7d" }
        resource.gems = {}
        event.drop = { clock = "week", every = 1, unlock = "gems < 500000", rewards = [+1 gems] }
    """)
    with in_gear() as events:
        game.away(7 * 86400)
    assert (game.amount("gems"), view(game, "drop").taken) == (500000, 500000)
    assert events.total() > 499000


def test_the_wait_after_a_miss_reads_workers_as_they_are_without_the_event(game_of):
    game = game_of("""
        resource.folk = { start = 5 }
        job.guide = { pool = "folk", max = "1 + active(fair)" }
        event.fair = { clock = "night", every = "2 + workers(guide)", lasts = 8, rewards = [] }
    """)
    game.play(2)
    game.do("assign guide 2")
    game.play(8)
    assert game.timer(game.entry("event", "fair")) == 3
