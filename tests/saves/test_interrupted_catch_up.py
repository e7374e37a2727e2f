"""A catch-up that is interrupted keeps the part that is done, and goes on as the same absence."""

import json
import random
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import starcore
from core.brief_packs import notices, reopened, say, toml, values
from saves.test_damage import places
from starcore.cli.reports import as_data
from starcore.saves import format
from starcore.saves import session as session_module
from worlds.making import make_script, make_world
from worlds.playing import play
from worlds.writing import load_world

HOUR = 3600
GAME = """
clock.shift = { mode = "capped", cap = "3600 + 10 * completed(dig)", efficiency = "0.5 + min(0.5, completed(dig))" }
resource.ore = { rate = 1, clock = "shift" }
resource.silo = { rate = 1, cap = 100, clock = "night" }
resource.coal = { rate = 1, clock = "open" }
resource.taps = {}
action.tap = { rewards = [+1 taps] }
queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
project.dig = { queue = "yard", duration = 60, rewards = [+0 taps] }
"""
MOD = 'resource.ice = { rate = 1, clock = "night" }\nresource.snow = { rate = 1, clock = "always" }'
BELL = """
import starcore

class Bell(starcore.System):
    name = "bell"
    initial_state = {"rung": False}

    @starcore.step(starcore.Phase.LATE)
    def ring(self):
        if self.game.age >= AGE and not self.state["rung"]:
            with self.edit() as state:
                state["rung"] = True
                DEED

@starcore.hookimpl
def starcore_systems():
    yield Bell
"""


@pytest.fixture
def content(pack, content_of):
    return content_of(pack(GAME))


@pytest.fixture
def interrupted(opened, slot, in_pieces):
    """Closes the game once so many seconds of the absence are done."""
    in_pieces(lambda: 600)

    def interrupted(seconds, **options):
        start = slot.saved().saved_at
        with opened(**options) as session:
            while slot.saved().saved_at < start + timedelta(seconds=seconds):
                session.tick(1e-9)
                assert session.catching_up is not None
                session.save()

    return interrupted


def on_disk(slot):
    return json.loads(slot.path.read_bytes())


def after_interruptions(content, state, slot, clock, seconds, rng=None):
    """The save at the end of an absence, and how often it was opened in the middle."""
    slot.path.parent.mkdir(parents=True, exist_ok=True)
    slot.path.write_bytes(format.encode(state, clock() - timedelta(seconds=seconds), []))
    for resumed in range(1000):
        with starcore.Session(content, slot, clock=clock) as session:
            for _ in range(rng.randint(1, 6) if rng else 1):
                session.tick(1e-9 if rng else None)
                if session.catching_up is None:
                    return on_disk(slot), resumed
        assert "absence" in on_disk(slot)
    raise AssertionError("it never ends")


@pytest.mark.parametrize("seed", range(30))
def test_a_random_world_ends_to_the_bit_as_if_it_had_not_been_interrupted(seed, tmp_path, slot, clock, in_pieces):
    rng = random.Random(seed)
    world = make_world(rng)
    content = load_world(world, tmp_path)
    state, seconds = play(content, make_script(rng, world), seed)[0].export(), rng.uniform(61, 120)
    whole, _ = after_interruptions(content, state, slot, clock, seconds)
    in_pieces(lambda: rng.choice([1, 5, rng.uniform(0.001, 9)]))
    cut, resumed = after_interruptions(content, state, slot, clock, seconds, rng)
    assert resumed and cut == whole


def test_so_does_a_game_of_every_first_party_pack(content_of, slot, clock, in_pieces):
    content = content_of("base", "garden", "museum", "story", "echo_tale")
    kept = format.decode((Path(__file__).with_name("kept") / "format-1-every-pack.json").read_bytes())
    state, rng = starcore.Game(content, kept).export(), random.Random(1)
    whole, _ = after_interruptions(content, state, slot, clock, 9 * HOUR)
    in_pieces(lambda: rng.uniform(1, HOUR / 2))
    cut, resumed = after_interruptions(content, state, slot, clock, 9 * HOUR, rng)
    assert resumed and whole["journal"][0]["changes"] and cut == whole


def test_the_time_until_the_next_start_is_the_same_absence_by_the_same_rules(visit, interrupted, clock, slot):
    visit(0, "start dig", "repeat dig on")
    clock.advance(2 * HOUR)
    interrupted(HOUR / 2)
    assert on_disk(slot)["absence"]["done"] == HOUR / 2 * 1e6
    game = visit(10 * HOUR)
    assert values(game, "ore", "coal", "completed(dig)") == (HOUR / 2, 0, 480)
    (summary,) = game.journal
    assert summary.away == 12 * HOUR
    assert [say(game, it.value) for it in summary.changes if "480" in say(game, it.value)]
    assert [(it.amount, it.turned_away) for it in summary.gains if it.id == "demo.silo"] == [(100, 8 * HOUR - 100)]
    assert "absence" not in on_disk(slot)


@pytest.mark.parametrize(
    ("going_on", "coal", "away"),
    [(lambda it: it.play(5), 5, 600), (lambda it: it.away(5), 0, 605), (lambda it: it.do("act tap"), 0, 600)],
    ids=["play", "away", "do"],
)
def test_a_bare_game_ends_the_absence_before_anything_else(
    visit, interrupted, clock, slot, content, going_on, coal, away
):
    visit()
    clock.advance(HOUR)
    interrupted(600)
    game = reopened(starcore.Game(content, on_disk(slot)))
    going_on(game)
    assert (game.amount("coal"), game.amount("ore"), [it.away for it in game.journal]) == (
        coal,
        away / 2 + coal,
        [away],
    )
    assert "absence" not in game.export()


def test_a_clock_set_back_ends_the_absence_where_it_was(visit, interrupted, clock):
    visit()
    clock.advance(HOUR)
    interrupted(600)
    assert [it.away for it in visit(-5 * HOUR).journal] == [600]


def test_an_exception_keeps_the_last_checkpoint(opened, visit, clock, slot, in_pieces, monkeypatch):
    visit()
    start = clock()
    clock.advance(HOUR)
    pieces = iter([600, 600])
    in_pieces(lambda: next(pieces, None) or signal.default_int_handler(signal.SIGINT, None))
    monkeypatch.setattr(session_module, "BETWEEN_CHECKPOINTS", 0)
    with pytest.raises(KeyboardInterrupt), opened() as session:
        session.tick()
    assert slot.saved().saved_at == start + timedelta(seconds=1200)
    in_pieces(lambda: HOUR)
    assert [(it.away, it.gains[0].amount) for it in visit().journal] == [(HOUR, HOUR / 2)]


def test_content_may_change_in_between(visit, interrupted, clock, pack, content_of):
    visit()
    clock.advance(4 * HOUR)
    interrupted(1800)
    changed = GAME.replace("clock.shift = {", 'clock.watch = { renamed_from = ["shift"],').replace(
        '"shift" }', '"watch" }'
    )
    changed = changed.replace("resource.ore = { rate = 1", 'resource.iron = { renamed_from = ["ore"], rate = 3')
    changed = changed.replace("3600 +", "99999 +").replace("resource.silo", "resource.barn")
    changed += 'clock.late = { mode = "capped", cap = 700 }\nresource.dust = { rate = 1, clock = "late" }'
    game = visit(content=content_of(pack(changed)))
    assert values(game, "iron", "dust") == (900 + 2700, 700)
    (summary,) = game.journal
    assert {it.id: it.amount for it in summary.gains} == {"demo.iron": 3600, "demo.barn": 100, "demo.dust": 700}


@pytest.mark.parametrize("out", [(True, False), (False, True), (True, True)], ids=["first", "second", "both"])
@pytest.mark.parametrize("hours", [(1, 2), (7, 2), (9, 1)])
def test_a_pack_that_is_out_for_part_of_it_is_paid_once(visit, interrupted, clock, pack, home, out, hours):
    pack(GAME, at=home.mods / "demo")
    pack(MOD, id="mod", requires=["demo"], at=home.mods / "mod")
    with_it, without = (starcore.load(it, home=home, only=True).content for it in ("mod", "demo"))
    visit(content=with_it)
    clock.advance(12 * HOUR)
    for is_out, length in zip(out, hours, strict=True):
        interrupted(length * HOUR, content=without if is_out else with_it)
    game = visit(content=with_it)
    assert values(game, "ice", "snow", "time(night)", "ore") == (8 * HOUR, 12 * HOUR, 8 * HOUR, HOUR / 2)
    assert ([it.away for it in game.journal], game.age) == ([12 * HOUR], 12 * HOUR)


def test_a_notice_from_the_first_part_is_still_told(visit, interrupted, clock, pack, content_of):
    content = content_of(pack(GAME, plugin=BELL.replace("AGE", "60").replace("DEED", "self.game.notify('Dong')")))
    visit(0, "start dig", content=content)
    clock.advance(HOUR)
    for _ in range(2):
        interrupted(600, content=content)
    assert notices(visit(content=content)) == ["Dong"]


@pytest.mark.parametrize("deed", ["1 / 0", "state['rung'] = float('nan')"])
def test_a_pack_that_fails_in_the_rest_sleeps_and_is_owed_it(
    visit, interrupted, clock, pack, content_of, slot, deed, monkeypatch
):
    plugin = BELL.replace("AGE", "1800").replace("DEED", deed)
    content = content_of(pack(GAME), pack(MOD, id="mod", requires=["demo"], plugin=plugin))
    visit(0, "start dig", "repeat dig on", content=content)
    clock.advance(2 * HOUR)
    interrupted(600, content=content)
    monkeypatch.setattr(session_module, "BETWEEN_CHECKPOINTS", 0)
    game = visit(content=content)
    assert values(game, "ore", "completed(dig)") == (HOUR / 2, 120)
    (summary,) = game.journal
    assert "mod" in say(game, summary.notices[0])
    assert on_disk(slot)["left_out"]["mod"]["owed"] == (2 * HOUR - 600) * 1e6


def test_any_wrong_value_in_the_saved_absence_is_either_damage_or_harmless(visit, interrupted, clock, slot, content):
    visit(0, "start dig")
    clock.advance(HOUR)
    interrupted(600)
    document, damaged, opened = on_disk(slot), 0, 0
    for table, key in [(document, "absence"), *places(document["absence"])]:
        right = table[key]
        for table[key] in (None, "x", "1e400", -1, 2.0, True, [], {}, 10**30, 1e308):
            try:
                game = starcore.Game(content, format.decode(json.dumps(document).encode()))
            except starcore.SaveError:
                damaged += 1
                continue
            as_data(game, starcore.Voice(game), game.away(61))
            opened += bool(format.decode(format.encode(game.export(), clock(), [])))
        table[key] = right
    assert damaged > opened > 0


SLOW = """
import time
import starcore

@starcore.hookimpl
def starcore_event(game, event):
    time.sleep(0.001)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_real_status_that_is_ended_keeps_what_it_has_done(make_pack, content_of, slot, clock, how):
    game = toml("""
        clock.night = { mode = "capped", cap = "8h" }
        queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
        project.dig = { queue = "yard", duration = 1, rewards = [] }
    """)
    folder = make_pack(game, plugin=SLOW)
    clock.time = start = datetime.now(UTC) - timedelta(hours=9)
    with starcore.Session(content_of(folder), slot, clock=clock) as session:
        session.do("start dig")
        session.do("repeat dig on")
    command = [sys.executable, "-m", "starcore", "status", "--pack", folder, "--only", "--trust"]
    # A suite that is run in the background would pass on its deafness to Ctrl-C.
    listen = None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=listen) as process:
        while (first := slot.saved().saved_at) == start:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
        time.sleep(0.3)
        process.send_signal(getattr(signal, how))
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode
    assert how == "SIGKILL" or slot.saved().saved_at > first
    assert on_disk(slot)["absence"]["done"] < 8 * HOUR * 1e6
    clock.advance(10 * HOUR)
    with starcore.Session(content_of(make_pack(game)), slot, clock=clock) as session:
        assert session.game.evaluate("completed(dig)") == (slot.saved().saved_at - start) // timedelta(seconds=1)
        session.tick()
        assert (session.game.evaluate("completed(dig)"), session.take_summary().away) == (8 * HOUR, 10 * HOUR)
