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
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from starcore import StarcoreError

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10
_MOST_TRIES = 5
_LONGEST_GIST = 300
# The statuses with which `bl` ends for a wrong call and for a refused key. Trying again mends neither.
_HOPELESS = (2, 3)
_LOST = {"FAILED": "failed", "CANCELED": "was cancelled", "UNKNOWN": "is not known, and may have expired"}
_NO_TASK = "00000000-0000-0000-0000-000000000000"
T = TypeVar("T")


class JobFailed(Exception):
    pass


class TaskLost(JobFailed):
    """The service has said that it will never give this video."""


class _Hiccup(JobFailed):
    """One call went wrong, which says nothing of the task."""


class Task(NamedTuple):
    id: str
    failure: str = ""
    """The service's reason, if the task is known to have failed."""


class _Ended(NamedTuple):
    status: int
    printed: str
    notes: str

    def printed_if_done(self) -> str:
        if self.status:
            fault = JobFailed if self.status in _HOPELESS else _Hiccup
            raise fault(f"`bl` ended with status {self.status}: {_cause(self.notes or self.printed)}")
        return self.printed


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

    def run(self, arguments: Sequence[str], deadline: float) -> str:
        return self._call(arguments, deadline).printed_if_done()

    def start_video(self, request: Sequence[str], out: Path, keep: Callable[[str], None], deadline: float) -> Task:
        """This is the call that is paid for. It is never repeated, nor stopped before it has told the task's id."""
        must_wait = self._tells_reasons_only_while_waiting(deadline)
        self._pause(0, deadline)
        if must_wait:
            waiting = [it for it in request if it != "--async"]
            return self._wait_for_video([*waiting, "--verbose", "--download", str(out)], out, keep, deadline)
        printed = self._call(request, deadline, may_stop=lambda notes: False).printed_if_done()
        return Task(str(_answer(printed, "task_id")["task_id"]))

    def fetch_video(self, task: Task, out: Path, deadline: float) -> None:
        if task.failure:
            raise TaskLost(f"task {gist(task.id)} failed: {task.failure}")
        pause = _FIRST_PAUSE
        while not out.is_file():
            answer = self._persist(lambda: _answer(self.run(_asking(task.id), deadline), "task_status"), deadline)
            if (status := str(answer["task_status"])) in _LOST:
                raise TaskLost(f"task {gist(task.id)} {_LOST[status]}{_reason(answer, task.id)}")
            if status == "SUCCEEDED":
                fetching = ["video", "download", "--task-id", task.id, "--out", str(out), "--output", "json"]
                self._persist(partial(self.run, fetching, deadline), deadline)
                return
            self._pause(pause, deadline)
            pause = min(pause * 2, _LONGEST_PAUSE)

    def _tells_reasons_only_while_waiting(self, deadline: float) -> bool:
        """Asking after no task is free. It shows the earlier `bl` by the lack of a `request_id`.

        It also proves that `--verbose` names the task that is polled, without which waiting could lose a paid one.
        """
        ended = self._call([*_asking(_NO_TASK), "--verbose"], deadline)
        with suppress(JobFailed):
            answer = _answer(ended.printed_if_done(), "task_status")
            return "request_id" not in answer and _polled(ended.notes) == _NO_TASK
        return False

    def _wait_for_video(self, request: Sequence[str], out: Path, keep: Callable[[str], None], deadline: float) -> Task:
        """Once the id is known, whatever goes wrong is left to `fetch_video`."""
        id = None

        def has_id(notes: str) -> bool:
            nonlocal id
            if not id and (id := _polled(notes)):
                with suppress(OSError):  # the caller tries again, and reports it
                    keep(id)
            return bool(id)

        try:
            printed = self._call(request, deadline, may_stop=has_id).printed_if_done()
        except JobFailed as fault:
            if not id:
                raise
            out.unlink(missing_ok=True)
            return Task(id, str(fault).partition("Task failed: ")[2])
        return Task(id or str(_answer(printed, "task_id")["task_id"]))

    def _call(
        self, arguments: Sequence[str], deadline: float, may_stop: Callable[[str], bool] = lambda notes: True
    ) -> _Ended:
        """`may_stop` is shown all of stderr so far, the last time after the end."""
        # Files, since a pipe stays open for as long as any child of a hung program lives.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            out, err = Path(folder, "out"), Path(folder, "err")
            with out.open("wb") as to_out, err.open("wb") as to_err:
                command = [self._program, *arguments]
                process = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=to_out, stderr=to_err, start_new_session=True
                )
            try:
                while process.poll() is None:
                    self._pause(0.02, deadline, stoppable=may_stop(err.read_text("utf-8", "replace")))
            except JobFailed:
                _kill(process)
                raise
            finally:
                may_stop(notes := err.read_text("utf-8", "replace"))
            return _Ended(process.returncode, out.read_text("utf-8", "replace"), notes)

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


def _asking(task: str) -> list[str]:
    return ["video", "task", "get", "--task-id", task, "--output", "json"]


def _polled(notes: str) -> str | None:
    line = re.search(r"^> GET \S+/tasks/(\S+)\n", notes, re.M)
    return line and unquote(line[1])


def _answer(printed: str, key: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(answer := json.loads(printed), dict) and answer.get(key):
            return answer
    raise _Hiccup(f"`bl` gave no `{key}`: {gist(printed)}")


def _reason(answer: dict[str, Any], task: str) -> str:
    """Only later versions of `bl` pass on the service's `code` and `message` when they are asked after a task."""
    if said := [str(answer[it]) for it in ("code", "message") if answer.get(it)]:
        return f": {gist(': '.join(said))}"
    asking = f"bl video task get --task-id {gist(task)}"
    return (
        f". This `bl` prints no reason: run `bl update`, then `{asking}`" if answer["task_status"] == "FAILED" else ""
    )


def _cause(complaint: str) -> str:
    """After its notes, `bl` prints an error as JSON, or else on a line that begins `Error:`."""
    with suppress(ValueError, LookupError, TypeError):
        return gist(str(json.loads(complaint[f"\n{complaint}".rindex("\n{") :])["error"]["message"])[:_LONGEST_GIST])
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
    return " ".join("".join(it if it.isprintable() else " " for it in printed[-_LONGEST_GIST:]).split())
