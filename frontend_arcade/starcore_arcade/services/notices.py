"""What the player is told until they dismiss it."""

import logging
from collections.abc import Callable, Collection

from starcore import Text, Voice

from .play import Play

_log = logging.getLogger(__name__)


class Notices:
    def __init__(self, play: Play, on_change: Callable[[], object]) -> None:
        self._play, self._on_change = play, on_change
        self.shown: list[Text] = []
        self._lasting: list[Text] = []

    def add(self, *texts: Text, lasting: bool = False) -> None:
        """A `lasting` one is not about this game, and so stays when another is opened."""
        for text in texts:
            if lasting and text not in self._lasting:
                self._lasting.append(text)
            if text not in self.shown:
                _log.warning("%s", Voice(self._play.game).say(text))
                self.shown.append(text)
                self._on_change()

    def withdraw(self, texts: Collection[Text]) -> None:
        self.shown = [it for it in self.shown if it not in texts]
        self._on_change()

    def forget_game(self) -> None:
        self.withdraw([it for it in self.shown if it not in self._lasting])
