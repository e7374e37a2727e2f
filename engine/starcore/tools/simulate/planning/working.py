"""Fills the slots of each bench: with what is untried, then what the wants call for, then what gains most a second."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from starcore.game.guiding.moves import Work
from starcore.model.entries import Entry
from starcore.numbers.operations import add, divide
from starcore.tools.simulate.planning.appraisal import Appraiser, scores
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.budget import Budget
from starcore.tools.simulate.planning.economy import Recipe, ratio
from starcore.tools.simulate.planning.shopping import Shopper
from starcore.tools.simulate.planning.turn import GLANCE, Turn
from starcore.tools.simulate.planning.yields import Yields

_PATIENCE = 900.0
_HORIZON = 600.0
_NOTHING_TO_LOSE = 5.0


class _Option(NamedTuple):
    """Work that could be started now, or after `wait` seconds of saving up."""

    work: Work
    recipe: Recipe
    wait: float


def _takes_the_night(work: Work, turn: Turn) -> bool:
    """Work that always repeats holds its slot for the whole absence, even once its materials have run out."""
    return turn.is_last and turn.absence > 0 and work.repeat is not None and not work.stop


class Foreman:
    def __init__(self, board: Board, appraiser: Appraiser, shopper: Shopper) -> None:
        self._board, self._game, self._appraiser, self._shopper = board, board.game, appraiser, shopper
        self._yields = Yields(board, appraiser)
        self._first_tries: set[Entry] = set()
        self._promised = Budget(self._game, {})
        """What one bench is saving up for, which binds the next even in work that a want calls for."""

    def awaits_a_first_try(self) -> bool:
        """Whether something untried will soon be done, which a reset would throw away."""
        self._first_tries &= {it.entry for it in self._board.of(Work) if it.state != "idle" and not it.completed}
        return bool(self._first_tries)

    def staff(self, turn: Turn) -> None:
        benches: dict[Entry, list[Work]] = {}
        for work in self._board.of(Work):
            benches.setdefault(work.bench, []).append(work)
        recipes = {move.entry: recipe for move, recipe in self._shopper.economy.recipes.items()}
        self._promised = Budget(self._game, self._shopper.economy.flows)
        # A repeat spends whatever comes in, so other benches have the first claim on the budget.
        for works in sorted(benches.values(), key=lambda works: any(it.repeat is not None for it in works)):
            self._fill(works, recipes, turn)

    def _fill(self, works: list[Work], recipes: Mapping[Entry, Recipe], turn: Turn) -> None:
        fixed = [it for it in works if it.state == "once" or (it.entry in self._first_tries and not it.completed)]
        fixed = [it for it in fixed if it.state != "idle" and not _takes_the_night(it, turn)]
        for work in fixed:
            turn.wake_in(work.remaining)
        places = works[0].slots - len(fixed)
        free = [(it, recipes[it.entry]) for it in works if it not in fixed and it.entry in recipes]
        chosen = self._choose(free, turn)[:places] if places > 0 else []
        kept = {it.work for it in chosen}
        fresh = [it for it in chosen if it.work.state == "idle"]
        for work in (it for it in works if it.state == "repeating" and it not in fixed):
            is_in_the_way = work not in kept and (len(fresh) > places - 1 or not work.remaining or work.stop)
            places -= not (is_in_the_way and self._end(work, recipes.get(work.entry), turn))
            if seconds := self._shopper.orders.get(work.entry):
                turn.wake_in(max(work.remaining, seconds - recipes[work.entry].seconds + work.remaining))
        for option in fresh[: max(0, places)]:
            self._start(option, turn)

    def _end(self, work: Work, recipe: Recipe | None, turn: Turn) -> bool:
        """Returns whether its slot is free now. A round that is well under way is seen to its end."""
        has_little_to_lose = not work.stop and recipe and recipe.seconds - work.remaining <= _NOTHING_TO_LOSE
        if work.cancel and (not work.remaining or has_little_to_lose or turn.is_last):
            return self._board.do(work, work.cancel)
        if work.stop:
            self._board.do(work, work.stop)
        turn.wake_in(work.remaining)
        return False

    def _start(self, option: _Option, turn: Turn) -> None:
        work, recipe, is_new = option.work, option.recipe, self._board.is_new(option.work.entry)
        if option.wait or not self._board.do(work, work.command):
            for budget in (self._shopper.budget, self._promised):
                budget.reserve(recipe.bill, option.wait)
            turn.wake_in(option.wait)
            return
        if is_new and recipe.seconds <= _PATIENCE:
            self._first_tries.add(work.entry)
        # A first round is watched to its end, since what it pays or opens may change the choice.
        is_settled = (work.completed and not is_new) or turn.staying < recipe.seconds
        if is_settled and work.repeat is not None and (not work.repeat or self._board.do(work, work.repeat)):
            turn.wake_in(self._shopper.orders.get(work.entry, math.inf))
        else:
            turn.wake_in(recipe.seconds)

    def _choose(self, works: Iterable[tuple[Work, Recipe]], turn: Turn) -> list[_Option]:
        """Best first."""
        orders, budget, is_new = list(self._shopper.orders), self._shopper.budget, self._board.is_new
        # A new player will not save up long for something untried.
        gamble = min(_PATIENCE, max(2 * GLANCE, self._game.age / 10))
        options = [
            option
            for work, recipe in works
            if (option := _Option(work, recipe, self._wait_for(work, recipe))).wait
            <= min(turn.staying, gamble if is_new(work.entry) else _HORIZON)
            and self._promised.allows(recipe.bill, recipe.seconds)
            and (work.entry in orders or is_new(work.entry) or budget.allows(recipe.bill, recipe.seconds))
        ]
        flows = self._shopper.economy.flows
        rounds = [(self._yields.of(it.recipe, turn, flows), self._time_taken(it, turn)) for it in options]
        points = scores(rounds, self._appraiser.weight)

        has_no_short_work = turn.staying < 2 * GLANCE or all(it.recipe.seconds >= turn.staying for it in options)

        def appeal(option: _Option, score: float) -> tuple[bool, float, float]:
            if _takes_the_night(option.work, turn):
                busy = option.recipe.seconds / self._time_taken(option, turn)
                return False, self._shopper.headway(option.recipe, busy * turn.absence), score * busy
            entry, is_seen_through = option.work.entry, option.wait + option.recipe.seconds < turn.staying
            urgency = len(orders) - orders.index(entry) if entry in orders and is_seen_through else 0
            return (
                self._is_tempting(option, turn, has_no_short_work),
                urgency,
                score * (1.05 if option.work.state != "idle" else 1),
            )

        return [it for it, _ in sorted(zip(options, points, strict=True), key=lambda it: appeal(*it), reverse=True)]

    def _wait_for(self, work: Work, recipe: Recipe) -> float:
        game, flow = self._game, self._shopper.budget.flow
        if work.remaining or game.can_pay(work.cost):
            return 0.0
        short = ((it, price) for it, price in recipe.bill.items() if game.amount(it) < price)
        waits = (math.inf if n > game.cap(it) else ratio(add(n, -game.amount(it)), flow(it)) for it, n in short)
        return max(waits, default=0.0)

    def _time_taken(self, option: _Option, turn: Turn) -> float:
        """Work holds its slot until the player is there to see it end, and cannot outrun its cost."""
        back, seconds = turn.staying + turn.absence, option.recipe.seconds
        goes_on = option.work.repeat is not None
        ends_unseen = turn.staying < option.wait + seconds < back
        horizon = back if goes_on and ends_unseen else max(GLANCE, min(turn.staying, _HORIZON))
        flow, amount = self._shopper.budget.flow, self._game.amount
        to_earn = (ratio(n, add(flow(it), divide(amount(it), horizon))) for it, n in option.recipe.bill.items())
        return min(1e300, max(back if ends_unseen and not goes_on else seconds, *to_earn, 0.0))

    def _is_tempting(self, option: _Option, turn: Turn, has_no_short_work: bool) -> bool:
        """Not done yet, in this run at least, and not long to save for. Long work waits until no short work is left."""
        seconds = option.recipe.seconds
        if self._board.is_new(option.work.entry):
            return seconds < turn.staying or (has_no_short_work and option.work.repeat is None)
        return not option.work.completed and seconds <= min(GLANCE, turn.staying) and option.wait <= 2 * GLANCE
