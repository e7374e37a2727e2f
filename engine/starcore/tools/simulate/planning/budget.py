"""Keeps the bot from spending on one thing what it is saving up for another."""

from starcore.game.game import Game
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import at_least
from starcore.numbers.big import Number
from starcore.numbers.operations import add, multiply
from starcore.tools.simulate.planning.economy import Amounts

# While saving, this share of income may still be spent, so that cheap work goes on.
_POCKET_MONEY = 0.25
_SMALL_CHANGE = 0.01


class Budget:
    """What is reserved first has the first claim."""

    def __init__(self, game: Game, flows: Amounts) -> None:
        self._game, self._flows = game, flows
        self._spare: dict[Resource, Number] = {}

    def reserve(self, amounts: Amounts, wait: float) -> None:
        """Hold back enough to have these in `wait` seconds."""
        for resource, amount in amounts.items():
            by_then = add(self._game.amount(resource), multiply(self.flow(resource), wait))
            spare = max(add(by_then, -amount), multiply(min(amount, self._game.amount(resource)), _SMALL_CHANGE))
            self._spare[resource] = min(spare, self._spare.get(resource, spare))

    def spare(self, resource: Resource) -> Number:
        amount = self._game.amount(resource)
        return min(amount, self._spare.get(resource, amount))

    def allows(self, amounts: Amounts, lasting: float = 0.0) -> bool:
        """Whether paying for something that takes `lasting` seconds would leave every reservation about on time."""
        return all(
            at_least(max(self._spare[it], multiply(self.flow(it), _POCKET_MONEY * lasting)), amount)
            for it, amount in amounts.items()
            if it in self._spare
        )

    def flow(self, resource: Resource) -> Number:
        return max(0.0, self._flows.get(resource, 0.0))
