"""A pack that is left out against the player's will is paid that time when it wakes, and no other is."""

import json
import shutil

import pytest

import starcore
from core.brief_packs import notices, reopened, say, values
from worlds import owed

HOUR = 3600
GAME = """
resource.ore = { rate = 1, clock = "night", reset_by = ["rebirth"] }
resource.gold = { reset_by = ["rebirth"] }
stat.speed = { base = 1 }
buff.rush = { duration = 100, clock = "open", modifiers = [{ stat = "speed", multiply = 9 }] }
action.hurry = { rewards = [{ type = "buff", buff = "rush" }] }
queue.yard = { slots = 2, clock = "always" }
project.dig = { queue = "yard", duration = "9d", rewards = [] }
prestige.rebirth = { unlock = true }
"""
MOD = """
resource.ice = { rate = "speed", clock = "always" }
resource.snow = { rate = 1, clock = "night" }
resource.frost = { start = 7, rate = "1 + level(fan)", clock = "always", reset_by = ["rebirth"] }
tech.fan = { cost = {}, reset_by = ["rebirth"] }
action.sell = { auto = true, cooldown = "1h", clock = "night", rewards = [+1 gold] }
project.haul = { queue = "yard", duration = "1h", rewards = [] }
"""
PLUGIN = """
import starcore
class Meter(starcore.System):
    name = "meter"
    initial_state = {"read": 0.0, "total": 0.0}
    def due(self):
        yield self.game.entry("clock", "always"), self.state["read"] + 600
    @starcore.step(starcore.Phase.TIMED)
    def read(self):
        now = self.game.time(self.game.entry("clock", "always"))
        if FAILS:
            raise RuntimeError("stuck")
        if now != self.state["read"]:
            with self.edit() as state:
                state.update(read=now, total=state["total"] + abs(now - state["read"]))
    @starcore.function("metered")
    def metered(self):
        return self.state["total"]
@starcore.hookimpl
def starcore_systems():
    yield Meter
"""


@pytest.fixture
def install(pack, home):
    """Writes the mod, in a folder that is not named after it."""
    pack(GAME, at=home.mods / "demo")

    def install(text=MOD, *, folder="mod-1.0", fails=None, **options):
        plugin = None if fails is None else PLUGIN.replace("FAILS", fails)
        return pack(text, id="mod", **{"requires": ["demo"]} | options, at=home.mods / folder, plugin=plugin)

    install()
    return install


@pytest.fixture
def load(home, install):
    def load(*packs, without=(), trust=True, **options):
        return starcore.load(*packs, home=home, trust=trust, without=[*installed, *without], **options).content

    installed = [it.id for it in starcore.load().packs]
    return load


@pytest.fixture
def visit(load, slot, clock):
    """Starts the game after some hours, and closes it again."""

    def visit(hours, *commands, content=None, **options):
        clock.advance(hours * HOUR)
        with starcore.Session(content or load(**options), slot, clock=clock) as session:
            session.tick()
            for command in commands:
                session.do(command)
        return session.game

    return visit


@pytest.mark.parametrize(
    "cause", ["typo", "manifest", "new zip", "dependency", "untrusted", "failing", "failing at load", "only"]
)
def test_a_pack_is_paid_once_as_one_absence(visit, install, load, home, cause):
    visit(0, "start dig", "start haul")
    folder, content = home.mods / "mod-1.0", None
    match cause:
        case "typo":
            install(MOD + "[")
        case "manifest":
            (folder / "pack.toml").write_text("[pack")
        case "new zip":
            shutil.rmtree(folder)
            (home.mods / "download.zip").write_bytes(b"half a zip")
        case "dependency":
            install(requires=["demo", "missing"])
        case "untrusted":
            install(fails="False")
        case "failing" | "failing at load":
            install(fails="now > 1000" if cause == "failing" else "True")
        case "only":
            content = load("demo", only=True)
    for _ in range(2):
        assert not visit(5, content=content, trust=cause != "untrusted").content.find("resource", "mod.ice")
    install()
    for game in (visit(2), visit(0)):
        assert values(game, "ice", "snow", "ore", "gold") == (12 * HOUR, 8 * HOUR, 12 * HOUR, 9)
        assert values(game, "ready(haul)", "remaining(dig)", "time(always)") == (1, 204 * HOUR, 12 * HOUR)
    (notice,) = game.journal[0].notices
    assert "`mod` was left out for 10" in say(game, notice) and game.age == 12 * HOUR
    assert {it.id: it.amount for it in game.journal[0].gains}["mod.snow"] == 8 * HOUR


@pytest.mark.parametrize("how", ["mod", "demo", "removed", "removed beside junk"])
def test_what_the_player_leaves_out_is_frozen_but_keeps_what_it_was_owed(visit, install, home, how):
    if how == "removed beside junk":
        (home.mods / "junk").mkdir()
    visit(0)
    install(MOD + "[")
    visit(1)
    if how.startswith("removed"):
        shutil.rmtree(home.mods / "mod-1.0")
    visit(5, without=[how])
    install()
    assert visit(2).amount("ice") == 3 * HOUR


def test_a_pack_that_the_game_never_had_is_owed_nothing(visit, install):
    install(MOD + "[")
    visit(0)
    visit(5)
    install()
    assert visit(0).amount("ice") == 0


def test_games_given_by_path_take_turns_on_one_slot(cli, pack):
    games = {id: pack(f'resource.{id} = {{ rate = 1, clock = "night" }}', id=id) for id in ("one", "two")}
    for hour, id in enumerate(["one", "two", "two", "one"]):
        shown = cli("status", "--only", "--pack", games[id], "--now", f"2030-01-01T0{hour}:00:00Z", "--json")
    report = json.loads(shown.stdout)
    assert [(it["id"], it["amount"]) for it in report["summary"]["gains"]] == [("one.one", 3 * HOUR)]
    assert "`one` was left out for 2" in report["notices"][0]


def test_a_reload_pays_at_the_next_tick_and_a_restored_backup_is_owed_its_own(visit, load, slot, clock):
    visit(0, "act hurry")
    clock.advance(10 * HOUR)
    with starcore.Session(load("demo", only=True), slot, clock=clock) as session:
        session.reload(load())
        session.tick()
        assert values(session.game, "ice", "snow", "ore", "speed") == (10 * HOUR, 8 * HOUR, 8 * HOUR, 9)
        assert session.take_summary().away == 10 * HOUR
        session.restore(slot.backups()[0].backup)
        session.tick()
        assert values(session.game, "ice", "snow", "ore") == (10 * HOUR, 8 * HOUR, 8 * HOUR)


def test_an_interrupted_payment_is_made_whole_the_next_time(visit, install, load, slot, clock):
    install(MOD.replace('cooldown = "1h"', "cooldown = 40"))
    visit(0)
    visit(5, content=load("demo", only=True))
    with starcore.Session(load(), slot, clock=clock) as session:
        session.tick(1e-9)
        assert 0 < session.catching_up < 1
    assert values(visit(0), "ice", "gold", "ore", "time(night)") == (5 * HOUR, 451, 5 * HOUR, 5 * HOUR)


def test_a_plugin_that_reads_a_shared_clock_meets_no_second_twice(visit, install, load):
    install(fails="False")
    visit(0)
    visit(5, content=load("demo", only=True))
    assert visit(1).evaluate("metered()") == 6 * HOUR


def test_a_plugin_that_stands_still_sees_no_clock_move(visit, load, pack, home):
    pack(id="meter", requires=["demo"], plugin=PLUGIN.replace("FAILS", "False"), at=home.mods / "meter")
    visit(0)
    visit(5, content=load("meter", only=True))
    assert values(visit(1), "metered()", "ice") == (6 * HOUR, 6 * HOUR)


def test_a_plugin_that_fails_as_it_is_paid_is_still_owed(visit, install, load):
    install(fails="False")
    visit(0)
    visit(5, content=load("demo", only=True))
    install(fails="now > 4000")
    game = visit(1)
    assert values(game, "gold", "ore") == (1, 6 * HOUR) and "stuck" in say(game, game.journal[0].notices[0])
    install(fails="False")
    assert values(visit(1), "metered()", "ice", "gold") == (7 * HOUR, 7 * HOUR, 8)


def test_a_prestige_falls_at_its_place_in_the_owed_time(visit, load):
    visit(0, "research fan")
    visit(2.5, "prestige rebirth", content=load("demo", only=True))
    visit(1, content=load("demo", only=True))
    game = visit(1)
    assert values(game, "frost", "total_earned(frost)", "level(fan)") == (7 + 2 * HOUR, 7 * HOUR, 0)
    assert values(game, "ice", "gold", "total_earned(gold)", "ore") == (4.5 * HOUR, 2, 5, 2 * HOUR)


def test_a_plain_game_is_paid_before_its_first_command(load):
    game = reopened(starcore.Game(load()), load("demo", only=True))
    game.play(HOUR)
    game = reopened(game, load())
    game.do("research fan")
    assert game.amount("frost") == 7 + HOUR and "left out" in notices(game)[0]


@pytest.mark.parametrize("seed", range(25))
def test_random_packs_left_out_and_brought_back(seed):
    owed.check(seed)
