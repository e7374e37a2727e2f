"""Where the player's saves and packs are kept."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from starcore import Content, Home, Loaded, PackStatus, Session, Slot


class Storage:
    """`load` loads the packs as this run was asked to. `clock` is the wall clock of the sessions opened from here."""

    def __init__(
        self, home: Home, load: Callable[[], Loaded], clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.home, self.load, self.clock = home, load, clock
        self._loaded: Loaded | None = None

    @property
    def loaded(self) -> Loaded:
        """The packs as they were last found."""
        self._loaded = self._loaded or self.load()
        return self._loaded

    def remember(self, loaded: Loaded) -> None:
        self._loaded = loaded

    def open_slot(self, number: int, content: Content) -> Session:
        return Session(content, Slot(self.home, number), clock=self.clock)

    def once_trusted(self) -> set[str]:
        """The packs of which the player has trusted some version."""
        return _ids_in(self.home.path / "packs.json", "trusted")

    def awaiting_consent(self, slot: int) -> list[PackStatus]:
        """The untrusted packs whose Python has changed, or that this slot was last played with."""
        untrusted = [it for it in self.loaded.packs if it.state == "untrusted"]
        if not untrusted:
            return []
        saved = Slot(self.home, slot).saved()
        missed = self.once_trusted() | (_ids_in(saved.path, "packs") if saved and not saved.fault else set())
        return [it for it in untrusted if it.id in missed]


def _ids_in(path: Path, table: str) -> set[str]:
    """The engine reports a file that cannot be read, when it comes to use it."""
    try:
        return set(json.loads(path.read_bytes())[table])
    except (OSError, ValueError, LookupError, TypeError):
        return set()
