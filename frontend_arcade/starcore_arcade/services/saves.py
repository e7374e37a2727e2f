"""Change which save is played."""

from itertools import count
from pathlib import Path

from starcore import Content, Session, Slot
from starcore.kit import DEFAULT_GAME

from .play import Play
from .preferences import Settings
from .storage import Storage


class Saves:
    """A method raises `StarcoreError` if it cannot do its work, and then nothing has changed."""

    def __init__(self, play: Play, storage: Storage, settings: Settings) -> None:
        self._play, self._storage, self._settings = play, storage, settings
        self.exports = storage.home.path / "exports"

    @property
    def session(self) -> Session | None:
        return self._play.session

    @property
    def current_slot(self) -> Slot:
        """The one that is played, or that could not be opened."""
        if self.session:
            return self.session.slot
        return self.slot(self._play.unopened.slot if self._play.unopened else 1)

    def slot(self, number: int) -> Slot:
        return self._storage.slot(number)

    def play_slot(self, number: int) -> None:
        left = self.session
        self._play.save_before_leaving()
        self._play.switch_to(self._storage.open_slot(number, self._content()))
        self._settings.choose_slot(self._storage.game, number)
        if left:
            left.close()

    def replace_game(self, source: Path | int | None) -> None:
        """Go on from a file, from the backup of this number, or with None from the beginning."""
        if (session := self.session) is None:
            content = self._storage.playable(self._content())
            opened = Session.replacing(content, self.current_slot, source, clock=self._storage.clock)
            self._play.switch_to(opened)
        elif source is None:
            session.start_over()
        elif isinstance(source, int):
            session.restore(source)
        else:
            session.import_file(source)

    def export(self, session: Session) -> Path:
        game = self._storage.game
        stem = "" if game == DEFAULT_GAME else f"{game}-"
        stem += f"slot-{session.slot.number}-{session.now().astimezone():%Y%m%d-%H%M%S}"
        paths = (self.exports / f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        path = next(path for path in paths if not path.exists())
        session.export_file(path)
        return path

    def _content(self) -> Content:
        """With no game open, packs may have been switched since the one on show was made."""
        return self._play.game.content if self.session else self._storage.loaded.content
