"""What can be bought for a floor, and what selling it brings."""

from starcore import Game, Quantity, Text, joined
from starcore.kit import Frozen

from ...common.books import Books
from ...common.views import Prices
from ..placing import RESALE
from ..specs import Buildable


class Ware(Frozen):
    """A fixture, a room or a finish. The prices of the last two are for one tile."""

    entry: Buildable
    prices: Prices
    lock: Text | None
    stock: int | None = None
    """Of a fixture that the workshop makes and no shop sells."""


def resale(game: Game, ware: Buildable, count: float = 1) -> Text:
    """What selling a fixture, or the tiles of a room, brings."""
    bill = game.system(Books).proceeds(ware.cost, RESALE * count)
    return joined([Quantity(amount, resource, named=True) for resource, amount in bill.items()])
