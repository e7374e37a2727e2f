import platform
from importlib.metadata import version

import pytest

BREAK_STATUS = "import starcore.cli.visit as it; it.game_lines = lambda *arguments, **options: 1 / 0"
FAILING_REWARD = """
import starcore

def grant(game, reward):
    raise KeyError("the lost key")

@starcore.hookimpl
def starcore_reward_types():
    yield starcore.RewardType("odd", {}, grant, lambda game, reward: "Odd")
"""


def test_a_command_that_goes_well_or_is_refused_writes_no_log(run, log):
    assert run("do", "research nothing", "--only", "--pack", "base")[0] == 1
    assert run("--version")[1] == f"Echo Starcore, version {version('echo-starcore')}\n"
    assert not log.exists()


def test_an_unexpected_exception_ends_in_a_sentence_that_names_the_log(run, log):
    status, _, errors = run("status", "--only", "--pack", "base", first=BREAK_STATUS)
    assert status == 1 and len(errors.splitlines()) == 1 and str(log) in errors
    wanted = (version("echo-starcore"), platform.platform(), "packs: base", "Traceback", "ZeroDivisionError")
    assert [it for it in wanted if it not in log.read_text("utf-8")] == []


def test_a_log_that_cannot_be_written_is_not_asked_for(run, log):
    log.mkdir(parents=True)
    status, _, errors = run("status", "--only", "--pack", "base", first=BREAK_STATUS)
    assert status == 1 and "cannot be written" in errors and "Traceback" not in errors


def test_a_full_log_is_moved_aside(run, log):
    log.parent.mkdir()
    log.write_bytes(b"old\n" * 300_000)
    run("status", "--only", "--pack", "base", first=BREAK_STATUS)
    assert log.stat().st_size < 20_000 and log.with_name("starcore.old.log").stat().st_size == 1_200_000


@pytest.mark.parametrize("plugin", [FAILING_REWARD, 'raise KeyError("the lost key")'], ids=["playing", "loading"])
def test_a_plugins_traceback_goes_to_the_log_alone(run, log, make_pack, plugin):
    pack = make_pack('action.go = { name = "Go", rewards = [{ type = "odd" }] }', plugin=plugin)
    status, _, errors = run("do", "act go", "--only", "--trust", "--pack", pack)
    assert status == 1 and "Traceback" not in errors
    assert [it for it in ("demo 1.0.0", 'plugin.py", line', "the lost key") if it not in log.read_text("utf-8")] == []
