"""The small views that every subject uses: offers, checks and answers."""

from starcore import Game, Span, Text, joined
from starcore.kit import Cost, Frozen, Rewards
from starcore.views import Button, Price

from .books import Bill, Books
from .words import say

Prices = tuple[Price, ...]


class Offer(Frozen):
    prices: Prices
    button: Button


class Check(Frozen):
    text: Text
    met: bool


class Answer(Frozen):
    """To an incident or a card. `outcome` says what it would bring."""

    text: Text
    outcome: Text
    offer: Offer
    hint: Text = ""


def offer(game: Game, cost: Cost | Bill | None, command: str) -> Offer:
    return Offer(game.system(Books).prices(cost), game.button(command))


def gains_of(game: Game, rewards: Rewards) -> tuple[Text, ...]:
    """A buff is described by its effects, since its name says little."""
    texts: list[Text] = []
    for reward in rewards:
        if reward["type"] == "buff" and (buff := game.view(reward["buff"])).effects:
            texts.append(say("buff_for", effects=joined(buff.effects), time=Span(buff.duration)))
        else:
            texts += game.describe([reward])
    return tuple(texts)
