"""What work comes to in the end: a boost as the flow that it adds, and a token as the choice that it pays for."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from starcore.errors import PluginError, Refused
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, multiply
from starcore.tools.simulate.planning.appraisal import Appraiser
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.economy import Amounts, Recipe, gather, recipe_of
from starcore.tools.simulate.planning.turn import GLANCE, Turn

_FRESH_FOR = 5 * GLANCE


class _Measured(NamedTuple):
    age: float
    gains: dict[Resource, Number]


class Yields:
    def __init__(self, board: Board, appraiser: Appraiser) -> None:
        self._game, self._appraiser = board.game, appraiser
        self._measured: dict[Entry, _Measured] = {}

    def of(self, recipe: Recipe, turn: Turn, flows: Amounts) -> Recipe:
        gains = dict(self._boost(recipe, turn.outlook)) if recipe.extras else {}
        extras = {} if gains else recipe.extras
        for resource, amount in recipe.gains.items():
            for each, worth in self._spent(resource, amount).items():
                gather(gains, each, worth)
        if recipe.seconds > turn.staying:
            gains = {it: amount for it, amount in gains.items() if not self._fills_up(it, flows, turn.absence)}
        return replace(recipe, gains=gains, extras=extras)

    def _fills_up(self, resource: Resource, flows: Amounts, seconds: float) -> bool:
        """By itself, so that more of it would be turned away."""
        coming = multiply(flows.get(resource, 0.0), seconds)
        return bool(resource.cap) and coming >= self._game.cap(resource)

    def _spent(self, resource: Resource, amount: Number) -> dict[Resource, Number]:
        """Only what nothing else calls for is a token."""
        choice = self._appraiser.habits.choices.get(resource)
        if choice and not self._appraiser.is_wanted(resource):
            recipe = recipe_of(self._game, choice)
            if recipe.gains and (price := recipe.bill.get(resource)):
                return {it: multiply(gain, divide(amount, price)) for it, gain in recipe.gains.items()}
        return {resource: amount}

    def _boost(self, recipe: Recipe, horizon: float) -> dict[Resource, Number]:
        """One with no timer is taken to last for `horizon` seconds."""
        known = self._measured.get(recipe.move.entry)
        if not known or self._game.age - known.age > _FRESH_FOR:
            known = self._measured[recipe.move.entry] = _Measured(self._game.age, self._measure(recipe, horizon))
        return known.gains

    def _measure(self, recipe: Recipe, horizon: float) -> dict[Resource, Number]:
        game = self._game
        rewards = [it for it in game.work_out(recipe.move.rewards) if it["type"] not in ("resource", "random")]
        named = [value for it in rewards for value in it.values() if isinstance(value, Entry)]
        if not named:
            return {}
        with suppress(PluginError, Refused), game.supposing():
            # A boost that is running from the last round will be over when this one is given.
            for entry in filter(game.timer, named):
                game.set_timer(entry, None)
            before = self._appraiser.flows()
            game.give(rewards)
            seconds = min(filter(None, map(game.timer, named)), default=horizon)
            rises = {it: add(flow, -before.get(it, 0.0)) for it, flow in self._appraiser.flows().items()}
            return {it: multiply(rise, seconds) for it, rise in rises.items() if rise > 0}
        return {}
