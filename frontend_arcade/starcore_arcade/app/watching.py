"""Reload the packs when their files change."""

from collections.abc import Callable
from typing import NamedTuple

from starcore import Loaded, StarcoreError, Text, phrase

from ..client import Client
from ..services import Services
from ..services.storage import Storage

_FAULTS_SHOWN = 3


class Watch(NamedTuple):
    """`changed` says whether any pack's files have changed since it was last asked. `load` loads them again."""

    changed: Callable[[], bool]
    load: Callable[[], Loaded]


class Reloader:
    """If a pack breaks, the old content plays on."""

    def __init__(self, client: Client, services: Services, storage: Storage, watch: Watch) -> None:
        self._client, self._storage, self._watch = client, storage, watch
        self._play, self._notices = services.play, services.notices
        self._faults: list[Text] = []

    def reload_if_changed(self) -> None:
        """Call it between ticks."""
        session = self._play.session
        if session is None or not self._watch.changed():
            return
        self._notices.withdraw(self._faults)
        try:
            loaded = self._watch.load()
            playing = {pack.id for pack in session.game.content.packs}
            self._faults = loaded.notices
            self._storage.remember(loaded)
            if playing <= {pack.id for pack in loaded.content.packs}:
                session.reload(loaded.content)
                self._client.toast(phrase("ui.reloaded"), icon="✓")
            elif loaded.errors:
                self._faults = [phrase("ui.not_reloaded", fault=str(it)) for it in loaded.errors[:_FAULTS_SHOWN]]
        except StarcoreError as error:
            self._faults = [error.reason]
        self._notices.add(*self._faults)
