"""A failure, or the death of the process, at each step of writing a save."""

import contextlib
import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import starcore
from core.brief_packs import notices, values

# A backup and then the save: each makes its folder, opens, writes, syncs, renames, and syncs the folder.
SYNCS_FOLDERS = sys.platform != "win32"
STEPS = 12 if SYNCS_FOLDERS else 10


class Death(BaseException):
    """Nothing catches it, as nothing runs in a process that was killed."""


@contextlib.contextmanager
def failing(error, fails):
    """Raises at each step for whose number `fails` holds. A write that fails leaves half of its bytes."""
    steps = []

    def guarded(real, before=lambda *arguments: None):
        def step(*arguments, **options):
            steps.append(real)
            if fails(len(steps)):
                before(*arguments)
                raise error
            return real(*arguments, **options)

        return step

    def open_file(path, mode="r", *arguments, **options):
        if mode != "wb":
            return real_open(path, mode, *arguments, **options)
        file = guarded(real_open)(path, mode)
        write = file.write
        file.write = guarded(write, lambda data: write(data[: len(data) // 2]))
        return file

    real_open = Path.open
    with (
        mock.patch.multiple(Path, open=open_file, mkdir=guarded(Path.mkdir), replace=guarded(Path.replace)),
        mock.patch.object(os, "fsync", guarded(os.fsync)),
    ):
        yield steps


def test_every_step_of_a_save_is_among_those_tried(opened):
    with opened() as session:
        session.do("act tap")
        with failing(None, lambda step: False) as steps:
            session.save()
    assert len(steps) == STEPS


@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), Death()], ids=["fault", "death"])
@pytest.mark.parametrize("step", range(1, STEPS + 1))
def test_a_failure_at_any_step_loses_nothing_and_pays_nothing_twice(content, slot, visit, clock, step, error):
    visit(0, "act tap")
    clock.advance(1000)
    with starcore.Session(content, slot, clock=clock, autosave=False) as session:
        session.do("act tap")
        saved = None
        with failing(error, lambda number: number == step), contextlib.suppress(Death):
            saved = session.save()
    game = visit(500)
    in_place = (step == STEPS and SYNCS_FOLDERS) or saved is True
    assert values(game, "ore", "taps") == (1500, 2 if in_place else 1)
    assert not notices(game)
    assert not any(backup.fault for backup in slot.backups())
    assert not list(slot.path.parent.rglob("*.tmp"))


@pytest.mark.parametrize(("code", "advice"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_the_player_is_told_once_and_the_game_is_saved_when_it_can_be(opened, visit, slot, code, advice):
    visit()
    before = slot.path.read_bytes()
    with opened() as session:
        with failing(OSError(code, os.strerror(code)), lambda step: True):
            for _ in range(3):
                session.do("act tap")
        assert [advice in it for it in notices(session.game)] == [True]
        assert slot.path.read_bytes() == before
    assert (session.save_fault, visit().amount("taps")) == (None, 3)


def test_a_folder_that_cannot_be_made_gets_a_sentence(opened, home):
    home.path.mkdir()
    home.saves.write_text("in the way")
    with pytest.raises(starcore.SaveError, match=r"cannot be written.*STARCORE_HOME"):
        opened()


def test_a_read_only_folder_gets_a_sentence(visit, slot, content, clock):
    visit(0, "act tap")
    before = slot.path.read_bytes()
    with starcore.Session(content, slot, clock=clock) as session:
        slot.path.parent.chmod(0o555)
        try:
            if os.access(slot.path.parent, os.W_OK):
                pytest.skip("permissions do not hold for this user")
            session.do("act tap")
            assert "read-only" in notices(session.game)[0]
            assert slot.path.read_bytes() == before
        finally:
            slot.path.parent.chmod(0o755)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the script forks")
def test_a_real_process_may_be_killed_around_a_save():
    result = subprocess.run([sys.executable, Path(__file__).with_name("kill_around_saves.py"), "10"], check=False)
    assert result.returncode == 0
