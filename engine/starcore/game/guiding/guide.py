"""What the bot asks of a mechanic."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from starcore.game.game import Game
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.big import Number

if TYPE_CHECKING:
    from starcore.game.guiding.moves import Move


class Guide:
    """Shows the bot of `starcore simulate` round one mechanic. It only reads the game, and only the bot makes one."""

    kinds: ClassVar[Sequence[type[Entry] | str]] = ()
    """The report tells when each entry of these kinds is first reached."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def moves_now(self) -> Iterable["Move"]:
        """What a player could do or work toward now, locked and unaffordable things too. The bot weighs them."""
        return ()

    def is_reached(self, entry: Any) -> bool:
        """Whether the player has met one of its entries. It is asked at each turn, until it has been true once."""
        return False

    def amounts_for(self, entry: Any, level: Number) -> Mapping[Resource, Number] | None:
        """What must be held for one of its entries to be at this `level`, if that follows amounts."""
        return None
