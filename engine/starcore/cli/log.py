"""The log that a player can send with a report."""

import logging
import sys
import threading
from contextlib import suppress
from pathlib import Path

from starcore.cli.terminal import harmless

_MOST_BYTES = 1 << 20
_log = logging.getLogger("starcore")


class LogFile(logging.Handler):
    """Writes nothing before the first error, or a record with `extra={"begin": True}`.

    Until then it holds the latest record of each kind, which say what was running.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self.path = path
        self.writable = True
        self._held: dict[str, str] | None = {}

    def emit(self, record: logging.LogRecord) -> None:
        if self._held is None:
            self._append(self.format(record))
        elif record.levelno >= logging.ERROR or hasattr(record, "begin"):
            held, self._held = self._held, None
            self._append("", *_about_this_run(), *held.values(), self.format(record))
        else:
            self._held[str(record.msg)] = self.format(record)

    def _append(self, *lines: str) -> None:
        # Never left open: several games share the file, and Windows renames none that is open.
        with suppress(OSError):
            if self.path.stat().st_size > _MOST_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
                lines = lines if lines[0] == "" else (*_about_this_run(), *lines)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(harmless("\n".join(lines)) + "\n")
        except OSError:
            self.writable = False
        else:
            self.writable = True


def keep_log(path: Path) -> LogFile:
    """Send this process's records there, with the exceptions that Python would otherwise print."""
    logging.getLogger().addHandler(file := LogFile(path))
    for name in ("starcore", "starcore_arcade"):
        logging.getLogger(name).setLevel(logging.INFO)
    threading.excepthook = lambda it: _log.error("a thread failed", exc_info=it.exc_value)
    sys.unraisablehook = lambda it: _log.error("an exception was ignored", exc_info=it.exc_value)
    return file


def _about_this_run() -> list[str]:
    import platform
    from importlib.metadata import version

    return [
        f"Echo Starcore {version('echo-starcore')}, Python {platform.python_version()}, {platform.platform()}",
        f"arguments: {sys.argv[1:]}",
    ]
