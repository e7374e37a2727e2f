"""One save slot on disk: its file, its backups and its lock."""

import os
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from starcore.errors import SaveError
from starcore.frozen import Frozen
from starcore.home import DEFAULT_GAME, Home
from starcore.numbers.big import Number
from starcore.numbers.plain import from_plain
from starcore.saves import format
from starcore.saves.files import SlotFiles, explained
from starcore.text.parts import Text, phrase

SLOTS = range(1, 10)


class SavedGame(Frozen):
    """What a save or a backup holds, at a glance. One that cannot be read has a `fault` and no time."""

    path: Path
    saved_at: datetime | None = None
    age: float = 0.0
    """Seconds since its game began."""
    progress: tuple[tuple[Text, Number], ...] = ()
    fault: Text | None = None
    backup: int | None = None
    """Its number, if it is a backup."""
    reason: Text = ""
    packs: tuple[str, ...] = ()
    """The ids of those that it was last played with."""

    @staticmethod
    def read(path: str | os.PathLike[str]) -> "SavedGame":
        """A look at any file, such as one that is about to be imported."""
        return _glance(Path(path))


def saved_game(path: Path, document: Mapping[str, Any], **more: Any) -> SavedGame:
    progress = tuple((it["name"], from_plain(it["amount"])) for it in document.get("progress", ()))
    return SavedGame(
        path,
        format.saved_at(document),
        document.get("lived", 0) / 1e6,
        progress,
        packs=tuple(document.get("packs", ())),
        **more,
    )


class Slot:
    """Each game has slots from 1 to 9. Looking at one needs no lock; a `Session` changes it."""

    def __init__(self, home: Home, number: int = 1, game: str = DEFAULT_GAME) -> None:
        if number not in SLOTS:
            raise SaveError(phrase("save.no_slot", slot=number, count=len(SLOTS)))
        self.number = number
        self.path = home.saves_of(game) / f"slot-{number}.json"

    def saved(self) -> SavedGame | None:
        return _glance(self.path) if os.path.lexists(self.path) else None

    def backups(self) -> list[SavedGame]:
        """Last written first."""
        backups = SlotFiles(self.path, self.number).backups.newest_first()
        return [_glance(it.path, backup=it.number, reason=phrase(f"backup.{it.reason}")) for it in backups]


def _glance(path: Path, **more: Any) -> SavedGame:
    try:
        with explained("read", path):
            return saved_game(path, format.decode(format.read_bytes(path)), **more)
    except SaveError as error:
        return SavedGame(path, fault=error.reason, **more)
