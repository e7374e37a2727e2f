"""What is being played."""

from typing import NamedTuple

from starcore import Game, SaveError, Session, Text, phrase


class Unopened(NamedTuple):
    """A slot that is not open yet. It has no `reason` while a question to the player comes first."""

    slot: int
    reason: Text | None = None


class Play:
    """A session, or a bare game: one that is only shown, or that stands in for an `unopened` slot."""

    def __init__(self, playing: Session | Game, unopened: Unopened | None = None) -> None:
        self._playing = playing
        self.session = playing if isinstance(playing, Session) else None
        self.unopened = unopened
        self.acting = False
        """What happens now is the player's own doing."""

    @property
    def game(self) -> Game:
        return self._playing.game if isinstance(self._playing, Session) else self._playing

    @property
    def busy(self) -> bool:
        """An absence is still being worked out, and the game must be left alone."""
        return bool(self.session and self.session.catching_up is not None)

    @property
    def awaits_answer(self) -> bool:
        return self.unopened is not None and self.unopened.reason is None

    def do(self, command: str) -> None:
        if self.session:
            self.session.tick()
        self.acting = True
        try:
            self._playing.do(command)
        finally:
            self.acting = False

    def switch_to(self, opened: Session | Unopened) -> None:
        """Go on with what came of opening a slot."""
        if isinstance(opened, Unopened):
            self.unopened = opened
        else:
            self._playing = self.session = opened
            self.unopened = None

    def save_before_leaving(self) -> None:
        """Raises `SaveError` if progress would be lost."""
        if session := self.session:
            session.tick()
            if not session.save():
                raise SaveError(session.save_fault or phrase("ui.conflict"))

    def close(self) -> None:
        if self.session:
            self.session.close()
