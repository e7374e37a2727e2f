"""Writes a slot's file, and sees to it that nothing is written over before it is kept."""

from datetime import datetime

from starcore.errors import DamagedSave, SaveError
from starcore.saves import format
from starcore.saves.backups import ROLLING
from starcore.saves.files import SlotFiles
from starcore.saves.format import NewerSave
from starcore.saves.slot import SavedGame, saved_game


class Keeper:
    def __init__(self, files: SlotFiles) -> None:
        self._files = files
        self._known: tuple[bytes, datetime] | None = None
        self.reason: str | None = None
        """Why the file must be backed up before it is written over. None once it has been."""

    def know(self, data: bytes | None, written: datetime, reason: str | None = ROLLING) -> None:
        """Take note of what the file holds."""
        self._known, self.reason = None if data is None else (data, written), reason

    def write(self, data: bytes, time: datetime) -> bool:
        """Returns False if the file that it replaced could not be backed up."""
        backed_up = self._back_up()
        self._files.write(data)
        self.know(data, time)
        return backed_up

    def external_save(self) -> SavedGame | None:
        """What another program has put in the file's place. Raises `DamagedSave` if that is no save at all."""
        found = self._files.read()
        if found is None or (self._known and found == self._known[0]):
            return None
        try:
            return saved_game(self._files.path, format.decode(found))
        except NewerSave as error:
            return SavedGame(self._files.path, fault=error.reason)

    def keep(self, reason: str, now: datetime) -> None:
        """Whatever the file holds becomes a backup or is set aside, and may then be written over."""
        try:
            if (data := self._files.read()) is not None:
                self._files.back_up(data, reason, format.saved_at(format.decode(data)))
        except (DamagedSave, NewerSave):
            self._files.set_aside()
            data = None
        self.know(data, now, None)

    def _back_up(self) -> bool:
        """Only once, however often the write that follows fails. To lack a rolling one is no reason not to save."""
        if self._known and self.reason:
            try:
                self._files.back_up(self._known[0], self.reason, self._known[1])
            except SaveError:
                if self.reason != ROLLING:
                    raise
                return False
            self.reason = None
        return True
