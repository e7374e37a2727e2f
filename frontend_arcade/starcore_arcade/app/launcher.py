"""Opens one whole game after another in the same window, each as an `App` of its own."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from starcore import Loaded, PackWatcher, SaveError, StarcoreError, Text, find_games, phrase
from starcore.cli import PackOptions
from starcore.kit import first_game

from ..services.games import Games
from ..services.preferences import Settings
from ..services.storage import Storage
from .app import App
from .starting import start
from .watching import Watch


class Launcher:
    """`packs` is what the command line asked for. `storage` is that of the game which is open, or about to be."""

    app: App

    def __init__(
        self, packs: PackOptions, settings: Settings, clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self._asked, self._settings, self._clock = packs, settings, clock
        self._held = ExitStack()
        self.notices: list[Text] = []
        remembered = settings.current.game
        if remembered and not (packs.game or packs.paths):
            try:
                self.packs, self.storage = self._loading(replace(packs, game=remembered))
                return
            except StarcoreError as error:
                self.notices.append(phrase("ui.games.not_reopened", game=remembered, cause=error.reason))
        self.packs, self.storage = packs, self._storage(packs)

    def begin(
        self,
        slot: int | None,
        show: Callable[[App], object],
        refused: Callable[[SaveError], object],
        *,
        watch: bool = False,
        **options: Any,
    ) -> App:
        """Open the first game. `show` is given each app in its turn, and `options` are theirs."""
        self._show, self._refused, self._watch, self._options = show, refused, watch, options
        self._first = self.packs, self.storage.loaded.game
        self._open(self.packs, self.storage, slot)
        return self.app

    def close(self) -> None:
        self._held.close()

    def games(self) -> Games:
        find = partial(find_games, *self._asked.paths, home=self._asked.home)
        return Games(self.storage, self._settings, find, self._switch)

    def _storage(self, packs: PackOptions) -> Storage:
        loaded = packs.load(thorough=False)
        storage = Storage(packs.home, partial(packs.load, thorough=False), self._clock, loaded.game)
        storage.remember(loaded)
        return storage

    def _loading(self, packs: PackOptions) -> tuple[PackOptions, Storage]:
        """A game that waits for consent to its Python opens, so that the player can give it."""
        storage = self._storage(packs)
        if not (storage.loaded.is_playable or _lacks_only_consent(storage.loaded)):
            raise StarcoreError(next(iter(storage.loaded.notices), phrase("ui.mods.none_left")))
        return packs, storage

    def _switch(self, game: str) -> None:
        packs, first = self._first
        if game != first:
            packs = PackOptions(trust=packs.trust, home=packs.home, game=game)
        packs, storage = self._loading(packs)
        self.app.services.play.save_before_leaving()
        self.notices = []
        self._open(packs, storage, None)
        # One that was given by its path would not be found at the next start.
        if all(it.origin != "path" for it in storage.loaded.packs if it.id == game):
            self._settings.change(game="" if game == first_game() else game)

    def _open(self, packs: PackOptions, storage: Storage, slot: int | None) -> None:
        loaded, watching = storage.loaded, None
        with ExitStack() as held:
            if self._watch:
                watcher = held.enter_context(closing(PackWatcher(pack.path for pack in loaded.packs)))
                watching = Watch(watcher.changed, packs.load)
            self.packs, self.storage = packs, storage
            self.app = start(
                storage,
                loaded.content,
                [*self.notices, *loaded.notices],
                slot or self._settings.slot_of(loaded.game),
                self._refused,
                settings=self._settings,
                watch=watching,
                games=self.games(),
                **self._options,
            )
            held.callback(self.app.services.play.close)
            self._held.close()
            self._held = held.pop_all()
        self._show(self.app)


def _lacks_only_consent(loaded: Loaded) -> bool:
    return bool(loaded.errors) and all(it.code == "untrusted-code" for it in loaded.errors)
