"""Has the bot look up when each tide first comes in."""

from collections.abc import Iterator

from starcore import Game, Guide
from starcore.kit import moves
from starcore.systems.tides.spec import Tide


class TideGuide(Guide):
    kinds = (Tide,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._unseen = dict.fromkeys(game.content.entries(Tide))

    def moves_now(self) -> Iterator[moves.Move]:
        return (moves.Due(tide, self.game.timer(tide) or 0.0) for tide in self._unseen)

    def is_reached(self, entry: Tide) -> bool:
        if self.game.is_active(entry):
            self._unseen.pop(entry, None)
        return entry not in self._unseen
