"""Where the player's saves and packs are kept."""

from collections.abc import Callable
from datetime import UTC, datetime

from starcore import Content, Home, Loaded, PackStatus, SaveError, Session, Slot, phrase
from starcore.kit import DEFAULT_GAME


class Storage:
    """`load` loads the packs as this run was asked to. `clock` is the wall clock of the sessions opened from here."""

    def __init__(
        self,
        home: Home,
        load: Callable[[], Loaded],
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        game: str = DEFAULT_GAME,
    ) -> None:
        self.home, self.load, self.clock, self.game = home, load, clock, game
        self._loaded: Loaded | None = None

    @property
    def loaded(self) -> Loaded:
        """The packs as they were last found."""
        self._loaded = self._loaded or self.load()
        return self._loaded

    def remember(self, loaded: Loaded) -> None:
        self._loaded = loaded

    def slot(self, number: int) -> Slot:
        return Slot(self.home, number, self.game)

    def open_slot(self, number: int, content: Content) -> Session:
        return Session(self.playable(content), self.slot(number), clock=self.clock)

    def playable(self, content: Content) -> Content:
        """A save is left alone while its game, or every pack, is left out."""
        is_there = any(self.game in (it.id, DEFAULT_GAME) for it in content.packs)
        if not is_there and not self.loaded.is_playable:
            raise SaveError(phrase("ui.mods.nothing_to_play"))
        return content

    def awaiting_consent(self, slot: int) -> list[PackStatus]:
        """The untrusted packs whose Python has changed, that are the game, or that this slot was last played with."""
        untrusted = [it for it in self.loaded.packs if it.state == "untrusted"]
        if not untrusted:
            return []
        saved = self.slot(slot).saved()
        return [it for it in untrusted if it.was_trusted or it.id == self.game or (saved and it.id in saved.packs)]
