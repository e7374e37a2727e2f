"""A slot's files: reading, writing, backing up, setting aside, and the lock."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from starcore.atomic import write_atomically
from starcore.errors import DamagedSave, SaveError
from starcore.saves import format
from starcore.saves.backups import Backups
from starcore.text.parts import phrase

_CAUSES = {errno.ENOSPC: "full", errno.EDQUOT: "full", errno.EFBIG: "full"}
_CAUSES |= dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "denied")


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turn a failure to `read`, `write` or `export` into a sentence that says what to do."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        advice = phrase(f"save.{_CAUSES.get(error.errno or 0, 'other')}", cause=cause)
        raise SaveError(phrase(f"save.cannot_{doing}", file=str(path), cause=cause, advice=advice)) from error


class SlotFiles:
    def __init__(self, path: Path, number: int) -> None:
        self.path, self.number = path, number
        self.backups = Backups(path.parent / "backups" / path.stem)
        self._lock: Any = None

    @property
    def is_locked(self) -> bool:
        return self._lock is not None

    def lock(self) -> None:
        """The system holds the lock for the process, so it ends with it, however that ends."""
        from filelock import FileLock, Timeout

        with explained("write", self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path.with_suffix(".lock"), thread_local=False)
            try:
                lock.acquire(timeout=0)
            except Timeout:
                raise SaveError(phrase("save.in_use", slot=self.number)) from None
        self._lock = lock

    def unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def read(self) -> bytes | None:
        with explained("read", self.path):
            try:
                return format.read_bytes(self.path)
            except FileNotFoundError:
                return None

    def write(self, data: bytes) -> None:
        with explained("write", self.path):
            write_atomically(self.path.resolve(), data)
        self.backups.prune()

    def back_up(self, data: bytes, reason: str, saved_at: datetime) -> None:
        with explained("write", self.backups.folder):
            self.backups.add(data, reason, saved_at)

    def set_aside(self) -> Path:
        """Move a file that cannot be used to a name that nothing writes to."""
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        with explained("write", aside):
            self.path.rename(aside)
        return aside


def read_save(path: Path) -> tuple[bytes, dict[str, Any]]:
    """Raises `SaveError`, naming the file."""
    try:
        with explained("read", path):
            data = format.read_bytes(path)
        return data, format.decode(data)
    except DamagedSave as error:
        raise DamagedSave(phrase("save.unusable", file=str(path), cause=error.reason)) from error
