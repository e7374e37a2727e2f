"""Goes down the wants: buys what it can, crafts toward the rest, and saves up for them in order."""

import math
from collections.abc import Sequence

from starcore.game.guiding.moves import Offer, Purchase, Use, Work
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import to_float, to_int
from starcore.numbers.big import Number
from starcore.numbers.operations import add, log, multiply
from starcore.tools.simulate.planning.appraisal import Appraiser
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.budget import Budget
from starcore.tools.simulate.planning.economy import Economy, Recipe, ratio
from starcore.tools.simulate.planning.turn import GLANCE, Turn
from starcore.tools.simulate.planning.wants import Want, Wants

# Free, unlimited tech must not hold a turn for ever.
_MOST_PURCHASES = 100
_MOST_AT_ONCE, _MOST_FOR_FREE = 10**12, 10
_LEVELS_TRIED = 31
_NEARLY_FULL = 0.99
_END_GAIN = 3.0
_WITHIN_A_VISIT = 1800.0
"""A shorter wait needs no night spent on it, so it counts for less."""


class Shopper:
    economy: Economy
    budget: Budget
    orders: dict[Entry, float]
    """The work that the wants call for, most wanted first, with the seconds of it that they need."""

    def __init__(self, board: Board, appraiser: Appraiser, wants: Wants) -> None:
        self._board, self._game, self._appraiser, self._wants = board, board.game, appraiser, wants
        self._passed: set[Entry] = set()

    def shop(self, turn: Turn, savings: Sequence[Want]) -> bool:
        """Returns whether it did anything."""
        self._passed, before = set(), self._board.tally.commands
        for _ in range(_MOST_PURCHASES):
            self.survey(turn, savings)
            wake = turn.wake
            if not any(self._pursue(want, turn) for want in self._wants.ranked):
                break
            turn.wake = wake
        return self._board.tally.commands > before

    def survey(self, turn: Turn, savings: Sequence[Want]) -> None:
        self.economy = self._appraiser.economy()
        self._wants.rank(turn, self.economy, savings)
        self.budget, self.orders = Budget(self._game, self.economy.flows), {}

    def headway(self, recipe: Recipe, seconds: float) -> float:
        """What so much of one work does for the wants: the gain of each, by the share of its wait that is taken off."""
        total = 0.0
        for want in self._wants.ranked:
            needed = sum(to_float(multiply(n, it.seconds)) for it, n in want.plan.steps if it.move is recipe.move)
            gain = _END_GAIN if want.is_end else min(want.gain, 1.0)
            total += gain * min(needed, seconds) / max(want.plan.wait, _WITHIN_A_VISIT)
        return total

    def _pursue(self, want: Want, turn: Turn) -> bool:
        """Returns whether the wants must be ranked anew."""
        move, plan = want.move, want.plan
        is_for_sale = want.is_open and isinstance(move, Purchase | Use) and move.entry not in self._passed
        if is_for_sale and not plan.wait:
            self._board.tally.affordable.add(repr(move.entry))
        is_allowed = self.budget.allows(plan.taken)
        if not plan.wait:
            if is_allowed and plan.steps and move.entry not in self._passed:
                return self._craft_all(want)
            if is_allowed and is_for_sale and isinstance(move, Offer):
                return self._buy(want, move)
            if want.is_end:
                self.budget.reserve(plan.taken, 0.0)
            return False
        for place, (recipe, rounds) in enumerate(plan.steps):
            if isinstance(recipe.move, Work):
                may_spend = want.is_end or self.budget.allows(recipe.bill, recipe.seconds)
                if may_spend and not all(map(self._is_full, recipe.gains)):
                    self.orders.setdefault(recipe.move.entry, to_float(multiply(rounds, recipe.seconds)))
            elif is_allowed and self._craft_early(recipe, to_int(rounds, _MOST_AT_ONCE), plan.steps[place + 1 :], turn):
                return True
        if want.is_open or want.is_end:
            # What flows in and is only spent on the way is shared with other work, or one bench would starve the rest.
            kept = {it: n for it, n in plan.taken.items() if it in want.lack.held or not self.budget.flow(it)}
            self.budget.reserve(kept, max(plan.wait, turn.absence / 2) if turn.is_last else plan.wait)
        if is_allowed:
            # One more of the same is not worth watching for to the second.
            is_routine = not want.is_end and not self._board.is_new(move.entry)
            turn.wake_in(max(plan.wait, min(turn.run / 100, GLANCE)) if is_routine else plan.wait)
        return False

    def _craft_all(self, want: Want) -> bool:
        steps = [(recipe.move, to_int(rounds, _MOST_AT_ONCE)) for recipe, rounds in want.plan.steps]
        if not all(self._board.repeat(move, rounds) for move, rounds in steps):
            self._passed.add(want.move.entry)
        return True

    def _craft_early(self, recipe: Recipe, rounds: int, later: Sequence[tuple[Recipe, object]], turn: Turn) -> bool:
        """Before all is in hand, if work waits for it or a store is about to overflow."""
        move = recipe.move
        if move.entry in self._passed or not self._game.can_pay(move.cost):
            return False
        feeds_work = any(isinstance(it.move, Work) and it.bill.keys() & recipe.gains for it, _ in later)
        if not (feeds_work or recipe.seconds or turn.is_last or any(map(self._is_full, recipe.bill))):
            return False
        self._passed.add(move.entry)
        return self._board.repeat(move, rounds)

    def _is_full(self, resource: Resource) -> bool:
        return resource.cap is not None and ratio(self._game.amount(resource), self._game.cap(resource)) >= _NEARLY_FULL

    def _buy(self, want: Want, move: Offer) -> bool:
        worth = self._wants.worth(move, self.economy)
        if (fresh := self._wants.worth(move, self.economy, afresh=True)) is not worth or not fresh:
            return bool(fresh or worth)
        is_new, count = self._board.is_new(move.entry), self._count(want, move, fresh.steepness)
        # The price is only guessed to go on as it began.
        while count > 1 and not self._board.do(move, f"{move.command} {count}"):
            count //= 2
        if count <= 1 and not self._board.do(move, move.command):
            self._passed.add(move.entry)
            return False
        if not any(want.plan.taken.values()):
            self._passed.add(move.entry)
        if is_new and isinstance(move, Purchase) and (fresh.gain > 0 or not self._wants.is_of_use(move)):
            self._board.tally.paybacks[repr(move.entry)] = ratio(want.seconds, fresh.gain)
        self._wants.forget(move.entry)
        return True

    def _count(self, want: Want, move: Offer, steepness: float) -> int:
        """How many to buy at once: what is spare is shared among the rivals for it, by what each would gain."""
        prices = {it: amount for it, amount in want.lack.held.items() if amount}
        if not move.bulk or steepness == math.inf or self._board.is_new(move.entry):
            return 1
        if not prices:
            return _MOST_FOR_FREE
        rivals = (it for it in self._wants.ranked if it.is_open and not it.plan.wait and it.plan.taken.keys() & prices)
        share = ratio(want.gain, sum(it.gain for it in rivals)) / 2
        purse = {it: multiply(self.budget.spare(it), min(share, 0.5)) for it in prices}
        if not any(multiply(price, 1 + steepness) > purse[it] for it, price in prices.items()):
            return self._levels_within(move, purse)
        return 1

    def _levels_within(self, move: Offer, purse: dict[Resource, Number]) -> int:
        """The first levels are tried out. Past those, the price is taken to rise as it has."""
        game, first = self._game, self._game.amounts(move.cost)
        with game.supposing():
            for count in range(_LEVELS_TRIED):
                bill = game.amounts(move.cost)
                if any(bill[it] > left for it, left in purse.items()) or not self._board.attempt(move, move.command):
                    return max(1, count)
                purse = {it: add(left, -bill[it]) for it, left in purse.items()}
        rise = max(log(bill[it] or first[it]) - log(first[it]) for it in purse) / (_LEVELS_TRIED - 1)
        more = min(ratio(left, bill[it]) for it, left in purse.items())
        if rise > 1e-9:
            more = math.log1p(min(more, 1e300) * -math.expm1(-rise)) / rise
        return _LEVELS_TRIED + int(min(more, _MOST_AT_ONCE))
