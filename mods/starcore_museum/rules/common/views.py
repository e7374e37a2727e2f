"""The small views that every subject uses: offers, checks and answers."""

from dataclasses import dataclass

from starcore import Game, Text
from starcore.kit import Cost
from starcore.views import Button, Price

from .books import Bill, Books

Prices = tuple[Price, ...]


@dataclass(frozen=True)
class Offer:
    prices: Prices
    button: Button


@dataclass(frozen=True)
class Check:
    text: Text
    met: bool


@dataclass(frozen=True)
class Answer:
    """To an incident or a card. `outcome` says what it would bring."""

    text: Text
    outcome: Text
    offer: Offer


def offer(game: Game, cost: Cost | Bill | None, command: str) -> Offer:
    return Offer(game.system(Books).prices(cost), game.button(command))
