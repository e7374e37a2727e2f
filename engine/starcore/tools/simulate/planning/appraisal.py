"""What a command is worth: the bot gives it in a game that is then rolled back, and sees what has grown."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from starcore.game.guiding.moves import Offer, Post, Reset, Trial, Use, Work
from starcore.model.entries import Entry
from starcore.model.resources import Resource, Stat
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, log, multiply, power
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.economy import Amounts, Economy, Habits, Recipe, ratio, recipe_of
from starcore.tools.simulate.planning.reading import Formulas

Gauges = dict[tuple[Literal["rate", "stock", "cap", "pool", "reset"], Entry], Number]

# Growth is counted in natural logarithms. This much is what it is to get some of what there was none of.
_FROM_NOTHING = 2.0
_MOST_GROWTH = 50.0
_NOISE = 1e-9
_ANY, _DOOMED, _FEEDING, _ROOMY_CAP, _RESET = 0.2, 0.02, 0.7, 0.05, 0.5


class Worth(NamedTuple):
    gain: float
    """The share by which the bot's income would rise, or below 0 fall."""
    steepness: float = 1.0
    """How many times dearer the level after would be."""


class Appraiser:
    def __init__(self, board: Board, formulas: Formulas, habits: Habits) -> None:
        self._board, self._game, self._formulas, self.habits = board, board.game, formulas, habits
        self._demand: dict[Entry, float] = {}
        self._cramped: set[Resource] = set()
        self._doomed: set[Resource] = set()
        """What the end of the present trial takes, and so matters only on the way to its goal."""
        self._heeded = [it for it in board.content.entries(Resource) if it not in board.left_alone]
        self._capped = [it for it in self._heeded if it.cap]
        self._pools: set[Resource | Stat] = set()
        self._worked: set[Resource] = set()
        self._present: tuple[Economy, Gauges] | None = None

    def economy(self) -> Economy:
        return Economy(self._board, self.habits, self._board.of(Use), self._board.of(Work))

    def flows(self) -> Amounts:
        return Economy(self._board, self.habits, self._board.of(Use), ()).flows

    def heed(self, demand: Mapping[Resource, float], cramped: Iterable[Resource]) -> None:
        """Take in how much each resource is wanted, up to 1, and which need more room."""
        self._demand = dict(demand.items())
        self._pools = {it.pool for it in self._board.of(Post)}
        self._cramped = set(cramped)
        ending = [it.reset for it in self._board.of(Trial) if it.entered]
        self._doomed = {it for it in self._heeded if ending and self._game.is_reset_by(it, ending)}

    def weight(self, entry: Entry) -> float:
        feeds = entry in self._pools or entry in self._formulas.feeding
        return max(self._demand.get(entry, 0.0), _FEEDING if feeds else _DOOMED if entry in self._doomed else _ANY)

    def is_wanted(self, entry: Entry) -> bool:
        return self.weight(entry) > _ANY

    def counts(self, entry: Entry) -> bool:
        return self._formulas.matters(entry)

    def size_of(self, pool: Resource | Stat) -> Number:
        return self._game.amount(pool) if isinstance(pool, Resource) else self._game.stat(pool)

    def worth(self, move: Offer, economy: Economy) -> Worth | None:
        """None if it would be refused, even with its price in hand."""
        game = self._game
        if not self._present or self._present[0] is not economy:
            # A locked reset's gain may be undefined so far, of which no player would be told.
            with game.supposing():
                self._present = economy, self._gauges(economy)
        bill = game.amounts(move.cost)
        if math.inf in bill.values():
            return None
        with game.supposing():
            # What flows in again is not missed. What does not may be worth more held than spent.
            restored = {it: game.amount(it) for it, n in bill.items() if game.amount(it) < n or _flows(it, economy)}
            for resource, amount in bill.items():
                if game.amount(resource) < amount:
                    game.set_amount(resource, amount)
            if not self._board.attempt(move, move.command):
                return None
            for resource, amount in restored.items():
                if resource not in self._pools or game.amount(resource) < amount:
                    game.set_amount(resource, max(amount, game.amount(resource)))
            after, dearer = self._gauges(self.economy()), game.amounts(move.cost)
        growth = self.growth(self._present[1], after)
        steepness = max((ratio(dearer[it], amount) for it, amount in bill.items() if amount), default=1.0)
        return Worth(math.expm1(min(growth, _MOST_GROWTH)) if abs(growth) > _NOISE else 0.0, steepness)

    def outlook(self, seconds: float) -> Gauges:
        """With the stocks that there would be after a time, in place of rates. What overflows counts little."""
        game, economy = self._game, self.economy()
        gauges = self._gauges(economy)
        for resource in self._heeded:
            if resource not in self._pools:
                gauges.pop(("cap", resource), None)
            # What a trade could bring is counted once, as the stock that would pay for it.
            is_traded = resource in economy.routes and not economy.routes[resource].seconds
            rate = (economy.flows if is_traded else economy.rates).get(resource, 0.0)
            stock = add(game.amount(resource), multiply(rate, seconds)) if rate else game.amount(resource)
            if resource.cap and stock > (cap := game.cap(resource)):
                stock = multiply(cap, power(ratio(stock, cap), 0.1)) if cap else 0.0
            gauges.pop(("rate", resource), None)
            gauges["rate" if resource in economy.routes and not is_traded else "stock", resource] = stock
        return gauges

    def growth(self, before: Gauges, after: Gauges) -> float:
        """What is got by work or crafting takes turns, so of that only the largest rise and fall count."""
        total, by_turns = 0.0, [0.0]
        for key in before | after:
            if (old := before.get(key, 0.0)) != (new := after.get(key, 0.0)):
                if key[0] == "rate" and key[1] in self._worked:
                    by_turns.append(self._change(*key, old, new))
                else:
                    total += self._change(*key, old, new)
        return total + max(by_turns) + min(by_turns)

    def _change(self, sort: str, entry: Entry, old: Number, new: Number) -> float:
        if min(old, new) < 0:
            # A store that runs dry starves whatever lives on it.
            return _FROM_NOTHING * (
                ratio(add(new, -old), max(abs(old), abs(new))) if sort in ("rate", "stock") else 0.0
            )
        change = log(new) - log(old) if old and new else math.copysign(_FROM_NOTHING, 1 if new else -1)
        if sort == "cap":
            return change * (1.0 if entry in self._cramped or entry in self._pools else _ROOMY_CAP)
        if sort == "reset":
            return change * _RESET if old and new else 0.0
        return change * self.weight(entry)

    def _gauges(self, economy: Economy) -> Gauges:
        game = self._game
        self._worked.update(economy.routes)
        gauges: Gauges = {("rate", it): rate for it, rate in economy.rates.items()}
        gauges.update((("cap", it), game.cap(it)) for it in self._capped)
        pools = dict.fromkeys(it.pool for it in self._board.of(Post))
        gauges.update((("pool", it), self.size_of(it)) for it in pools)
        for reset in self._board.of(Reset):
            gauges.update((("reset", it), amount) for it, amount in recipe_of(game, reset).gains.items())
        return gauges


def _flows(resource: Resource, economy: Economy) -> bool:
    return economy.rates.get(resource, 0.0) > economy.from_resets.get(resource, 0.0)


def scores(rounds: list[tuple[Recipe, float]], weight: Callable[[Resource], float]) -> list[float]:
    """Gains a second, where a round of each takes so many seconds.

    Unlike resources have no exchange rate, so each gain counts as its share of the best on offer.
    """
    paces = [{it: divide(n, time) for it, n in (*each.gains.items(), *each.extras.items())} for each, time in rounds]
    best: dict[object, Number] = {}
    for pace in paces:
        best.update({it: max(best.get(it, 0.0), rate) for it, rate in pace.items()})
    return [
        sum(ratio(n, best[it]) * (weight(it) if isinstance(it, Resource) else _ANY) for it, n in pace.items() if n)
        for pace in paces
    ]
