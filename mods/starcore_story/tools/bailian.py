"""Runs `bl`, Alibaba Cloud's command line for Model Studio. Nothing else here or in the game calls out."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from starcore import StarcoreError

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10
_MOST_TRIES = 5
# The statuses with which `bl` ends for a wrong call and for a refused key. Trying again mends neither.
_HOPELESS = (2, 3)
_LOST = {"FAILED": "failed", "CANCELED": "was cancelled", "UNKNOWN": "is not known, and may have expired"}
T = TypeVar("T")


class JobFailed(Exception):
    pass


class TaskLost(JobFailed):
    """The service has said that it will never give this video."""


class _Hiccup(JobFailed):
    """One call went wrong, which says nothing of the task."""


class Bailian:
    """A `deadline` is a reading of `time.monotonic`. Setting `stopped` ends whatever is under way."""

    def __init__(self) -> None:
        # On Windows, npm puts a `bl.cmd` on PATH, and the installer a `bl.exe`.
        program = shutil.which("bl.exe" if sys.platform == "win32" else "bl") or shutil.which("bl")
        if program is None:
            raise StarcoreError("`bl` is not on PATH: install Alibaba Cloud's Model Studio CLI, or pass --dry-run")
        if Path(program).suffix.lower() in (".cmd", ".bat"):
            advice = "install `bl.exe` with the CLI's own installer for Windows, in place of npm's"
            raise StarcoreError(f"{program} is a batch file, whose shell would run parts of a prompt: {advice}")
        self._program = program
        self.stopped = threading.Event()

    def run(self, arguments: Sequence[str], deadline: float, *, stoppable: bool = True) -> str:
        # Files, since a pipe stays open for as long as any child of a hung program lives.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            process = subprocess.Popen(
                [self._program, *arguments], stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
            )
            try:
                while process.poll() is None:
                    self._pause(0.02, deadline, stoppable=stoppable)
            except JobFailed:
                _kill(process)
                raise
            out.seek(0)
            err.seek(0)
            printed, complaint = (file.read().decode(errors="replace") for file in (out, err))
        if process.returncode:
            fault = JobFailed if process.returncode in _HOPELESS else _Hiccup
            raise fault(f"`bl` ended with status {process.returncode}: {_cause(complaint or printed)}")
        return printed

    def start_video(self, request: Sequence[str], deadline: float) -> str:
        """This is the call that is paid for. It is never repeated, nor stopped before it has told the task's id."""
        self._pause(0, deadline)
        return str(_answer(self.run(request, deadline, stoppable=False), "task_id")["task_id"])

    def fetch_video(self, task: str, out: Path, deadline: float) -> None:
        asking, pause = ["video", "task", "get", "--task-id", task, "--output", "json"], _FIRST_PAUSE
        while True:
            answer = self._persist(lambda: _answer(self.run(asking, deadline), "task_status"), deadline)
            if (status := str(answer["task_status"])) in _LOST:
                raise TaskLost(f"task {gist(task)} {_LOST[status]}{_reason(answer, task)}")
            if status == "SUCCEEDED":
                break
            self._pause(pause, deadline)
            pause = min(pause * 2, _LONGEST_PAUSE)
        fetching = ["video", "download", "--task-id", task, "--out", str(out), "--output", "json"]
        self._persist(lambda: self.run(fetching, deadline), deadline)

    def _persist(self, call: Callable[[], T], deadline: float) -> T:
        for tries in range(_MOST_TRIES - 1):
            with suppress(_Hiccup):
                return call()
            self._pause(_FIRST_PAUSE * 2**tries, deadline)
        return call()

    def _pause(self, seconds: float, deadline: float, *, stoppable: bool = True) -> None:
        seconds = max(0, min(seconds, deadline - time.monotonic()))
        if not stoppable:
            time.sleep(seconds)
        elif self.stopped.wait(seconds):
            raise JobFailed("stopped")
        if time.monotonic() >= deadline:
            raise JobFailed("timed out; allow longer with --timeout")


def _answer(printed: str, key: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(answer := json.loads(printed), dict) and answer.get(key):
            return answer
    raise _Hiccup(f"`bl` gave no `{key}`: {gist(printed)}")


def _reason(answer: dict[str, Any], task: str) -> str:
    """Only later versions of `bl` pass on the service's `code` and `message`."""
    if said := [str(answer[it]) for it in ("code", "message") if answer.get(it)]:
        return f": {gist(': '.join(said))}"
    asking = f"bl video task get --task-id {gist(task)}"
    return (
        f". This `bl` prints no reason: run `bl update`, then `{asking}`" if answer["task_status"] == "FAILED" else ""
    )


def _cause(complaint: str) -> str:
    """After its notes, `bl` prints an error as JSON, or else on a line that begins `Error:`."""
    with suppress(ValueError, LookupError, TypeError):
        return gist(str(json.loads(complaint[f"\n{complaint}".rindex("\n{") :])["error"]["message"]))
    line = re.search(r"^Error:(.*)", complaint, re.M)
    return gist(line[1] if line else complaint)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def gist(printed: str) -> str:
    return " ".join("".join(it if it.isprintable() else " " for it in printed[-300:]).split())
