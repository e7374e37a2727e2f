"""The whole games that the player can change between."""

from collections.abc import Callable
from functools import cached_property

from starcore import GameInfo, SavedGame, Slot

from .preferences import Settings
from .storage import Storage


class Games:
    """`find` lists them. `open` puts another in the window, or raises `StarcoreError`, and then this one plays on."""

    def __init__(
        self, storage: Storage, settings: Settings, find: Callable[[], list[GameInfo]], open: Callable[[str], object]
    ) -> None:
        self._storage, self._settings, self._find, self.open = storage, settings, find, open

    @property
    def current(self) -> str:
        return self._storage.game

    @cached_property
    def offered(self) -> list[tuple[GameInfo, SavedGame | None]]:
        """Each with the save that it would open on."""
        return [
            (it, Slot(self._storage.home, self._settings.slot_of(it.id), it.id).saved())
            for it in self._find()
            if not it.disabled or it.id == self.current
        ]

    def look_again(self) -> None:
        vars(self).pop("offered", None)
