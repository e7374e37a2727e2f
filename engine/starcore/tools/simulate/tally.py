"""What is noted down as the bot plays. Entries are named `KIND.PACK.ID`, which outlasts a change of content."""

from collections.abc import Mapping
from dataclasses import dataclass

from starcore.game.game import Game
from starcore.model.entries import Entry
from starcore.numbers.big import Number


@dataclass(frozen=True)
class Run:
    """A prestige or a challenge that ended a run of so many `seconds`, `at` a second of the simulation."""

    entry: str
    outcome: str
    """`reset`, or for a challenge `won` or `left`."""
    at: float
    seconds: float
    times: int
    """Above 1 if the game did it by itself several times between two of the bot's turns."""
    gains: Mapping[str, Number]


class Tally:
    def __init__(self, game: Game) -> None:
        self._game, self._began = game, game.age
        self.commands = 0
        self.clicks = 0
        self.reached: dict[str, float] = {}
        """In the order reached."""
        self.last_first = 0.0
        self.runs: list[Run] = []
        self.affordable: set[str] = set()
        self.paybacks: dict[str, float] = {}
        """The seconds in which a first level paid for itself. Infinite for one that does nothing at all."""

    @property
    def now(self) -> float:
        """Seconds since the bot took the game over."""
        return round(self._game.age - self._began, 6)

    def reach(self, entry: Entry) -> None:
        self.reached[repr(entry)] = self.last_first = self.now
