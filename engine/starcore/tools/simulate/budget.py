"""Keeps the bot from spending on one thing what it is saving up for another."""

from collections.abc import Iterable

from starcore.game.game import Game
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, multiply
from starcore.views import Price, Resource

# While saving, this share of income may still be spent, so that cheap work goes on.
_POCKET_MONEY = 0.25


class Budget:
    """Lasts one turn. What is reserved first has the first claim."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._reserved: list[tuple[Price, float]] = []
        self._rates: dict[Resource, Number] = {}

    def rate(self, resource: Resource) -> Number:
        if resource not in self._rates:
            self._rates[resource] = max(0.0, self._game.view(resource).rate)
        return self._rates[resource]

    def reserve(self, prices: Iterable[Price], wait: float) -> None:
        """Hold back enough to pay these prices in `wait` seconds."""
        self._reserved += [(price, wait) for price in prices]

    def allows(self, prices: Iterable[Price], lasting: float = 0.0) -> bool:
        """Whether paying for something that takes `lasting` seconds would leave every reservation about on time."""
        for price in prices:
            for reserved, wait in self._reserved:
                if reserved.resource is price.resource:
                    rate = self.rate(price.resource)
                    spare = add(price.have, multiply(rate, wait)) - reserved.amount
                    if price.amount > max(spare, multiply(_POCKET_MONEY * rate, lasting)):
                        return False
        return True

    def time_to_earn(self, prices: Iterable[Price], horizon: float) -> float:
        """How often these prices could be paid, spreading what is in hand over `horizon` seconds."""
        incomes = ((it.amount, add(self.rate(it.resource), divide(it.have, horizon))) for it in prices if it.amount > 0)
        return max((to_float(divide(amount, income)) for amount, income in incomes), default=0.0)
