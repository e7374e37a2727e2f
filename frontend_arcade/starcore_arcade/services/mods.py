"""Change which packs are played, while the game runs."""

from pathlib import Path

from starcore import Loaded, PackManager, PackStatus, StarcoreError, phrase

from .notices import Notices
from .play import Play
from .storage import Storage


class Mods:
    """A method raises `StarcoreError` if the game cannot go on with the change, and then the old packs play on."""

    def __init__(self, play: Play, storage: Storage, notices: Notices) -> None:
        self._play, self._storage, self._notices = play, storage, notices
        self._manager = PackManager(storage.home)
        self._declined: set[str] = set()
        self.home, self.folder = storage.home, storage.home.mods

    @property
    def loaded(self) -> Loaded:
        return self._storage.loaded

    def has_stopped(self, pack: PackStatus) -> bool:
        """It loaded, but has since been put out of the running game."""
        running = self._play.session is None or any(it.id == pack.id for it in self._play.game.content.packs)
        return pack.state == "loaded" and not running

    def reload(self) -> None:
        """Play on with the packs as they now are on disk."""
        outdated, loaded = self.loaded.notices, self._storage.load()
        if not (loaded.content.packs and loaded.is_playable):
            raise StarcoreError(phrase("ui.mods.none_left"))
        if self._play.session:
            self._play.session.reload(loaded.content)
        self._storage.remember(loaded)
        self._notices.withdraw([it for it in outdated if it not in loaded.notices])

    def report_left_out(self) -> None:
        self._notices.add(*self.loaded.notices, lasting=True)

    def install(self, path: Path) -> str:
        """Gives the pack's id. It plays after the next `reload`."""
        return self._manager.install(path)

    def remove(self, id: str) -> None:
        self._manager.remove(id)
        self.reload()

    def switch(self, id: str, on: bool) -> None:
        with self._manager.tentatively():
            (self._manager.enable if on else self._manager.disable)(id)
            self.reload()
            if not on and any(pack.id == id for pack in self.loaded.content.packs):
                raise StarcoreError(phrase("ui.mods.asked_for", pack=id))

    # Consent

    def trust(self, pack: PackStatus) -> None:
        with self._manager.tentatively():
            self._manager.trust(pack.id, pack.path if pack.origin == "path" else None)
            self.reload()

    def untrust(self, pack: PackStatus) -> None:
        with self._manager.tentatively():
            self._manager.untrust(pack.id)
            self.reload()

    def decline(self, pack: PackStatus) -> None:
        """It is not asked about again in this run."""
        self._declined.add(pack.id)

    def next_to_ask_about(self, slot: int) -> PackStatus | None:
        return next((it for it in self._storage.awaiting_consent(slot) if it.id not in self._declined), None)
