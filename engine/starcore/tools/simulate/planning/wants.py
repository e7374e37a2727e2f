"""Ranks all that the bot could save up or work for.

Of two purchases, the one to make first has the smaller `wait + cost in seconds / share by which income rises`. An end,
such as a prestige's unlock, ranks at its wait: only what pays for itself before then comes ahead of it.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from starcore.game.guiding.moves import Aim, Delegated, Move, Offer, Purchase, Reset, Trial, Use, Work
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.arithmetic import at_least, to_float
from starcore.numbers.big import Number
from starcore.tools.simulate.planning.appraisal import Appraiser, Worth
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.economy import Economy, Plan, ratio
from starcore.tools.simulate.planning.reading import Formulas, Lack
from starcore.tools.simulate.planning.turn import GLANCE, Turn

# The gains that stand in for those that cannot be measured.
_NEW_WORK, _NOVELTY, _KEY, _UNSEEN_EFFECT, _NEW_AIM, _OLD_AIM = 1.0, 0.2, 0.1, 0.03, 0.05, 0.002
_FRESH_FOR_PURCHASES = 12
_OUT_OF_SIGHT = 10


@dataclass
class Want:
    move: Move
    lack: Lack
    plan: Plan
    is_open: bool = False
    """Its command needs only its price."""
    is_end: bool = False
    seconds: float = 0.0
    """What it takes from nothing."""
    gain: float = 0.0
    rank: float = math.inf


class _Appraised(NamedTuple):
    worth: Worth | None
    purchases: int
    age: float


class Wants:
    def __init__(self, board: Board, formulas: Formulas, appraiser: Appraiser) -> None:
        self._board, self._game, self._formulas, self._appraiser = board, board.game, formulas, appraiser
        self._appraised: dict[Entry, _Appraised] = {}
        self._purchases = 0
        self.ranked: list[Want] = []
        """Best first."""
        self.blocked: list[Want] = []
        """Those that nothing known will bring."""

    def forget(self, bought: Entry | None = None) -> None:
        """After a purchase, or with None a reset."""
        self._purchases += 1
        self._appraised = {it: known for it, known in self._appraised.items() if bought and it is not bought}

    def worth(self, move: Offer, economy: Economy, *, afresh: bool = False) -> Worth | None:
        """Appraising is the dearest thing that the bot does, so one that is a little old will do for ranking."""
        known, age = self._appraised.get(move.entry), self._game.age
        oldest = self._purchases - (0 if afresh else _FRESH_FOR_PURCHASES)
        if not known or known.purchases < oldest or age - known.age > max(5 * GLANCE, age / 10):
            known = self._appraised[move.entry] = _Appraised(self._appraiser.worth(move, economy), self._purchases, age)
        return known.worth

    def rank(self, turn: Turn, economy: Economy, savings: Iterable[Want]) -> None:
        wants = list(self._gather(turn, economy))
        keys, ends = self._keys(wants)
        self.blocked = [it for it in wants if it.plan.wait == math.inf]
        reachable = sorted((it for it in wants if it.plan.wait < math.inf), key=lambda it: it.plan.wait)
        best: dict[Resource | None, float] = {}
        for want in reachable:
            want.is_end = want.is_end or (want.is_open and want.move.entry in ends)
            want.seconds = self._seconds(want, economy, turn)
            is_in_sight = want.plan.wait <= _OUT_OF_SIGHT * best.get(want.plan.slowest, math.inf)
            want.gain = self._gain(want, economy, keys, measure=is_in_sight)
            want.rank = self._rank(want, turn)
            best[want.plan.slowest] = min(want.rank, best.get(want.plan.slowest, math.inf))
        self.ranked = sorted((it for it in (*reachable, *savings) if it.rank < math.inf), key=lambda it: it.rank)
        self._tell_the_appraiser(turn, economy)

    def _gather(self, turn: Turn, economy: Economy) -> Iterator[Want]:
        board = self._board
        can_steer = bool(economy.recipes)
        trades = [it for it in board.of(Use) if it.cost and not it.automatic and not it.cooldown]
        untried = [it for it in board.of(Work) if board.is_new(it.entry)]
        delegated = {
            it.entry for it in board.of(Delegated) if (it.promptly or turn.absence) and not board.is_new(it.entry)
        }
        for offer in (*(it for it in board.of(Purchase) if it.entry not in delegated), *trades, *untried):
            is_open = board.is_open(offer)
            lack = Lack() if is_open else self._formulas.lack(offer.needs)
            lack.entries.update(dict.fromkeys(offer.after, 1.0))
            lack.hold(self._game.amounts(offer.cost))
            yield self._want(offer, lack, economy, is_open=is_open)
        for aim in (it for it in board.of(Aim) if it.advised or can_steer):
            lack = self._formulas.lack(aim.needs)
            lack.hold(aim.amounts)
            yield self._want(aim, lack, economy, is_end=aim.advised)
        for reset in (it for it in board.of(Reset) if not board.is_open(it) and self.is_of_use(it)):
            yield self._want(reset, self._formulas.lack(reset.needs), economy, is_end=True)
        for trial in (it for it in board.of(Trial) if it.entered):
            yield self._want(trial, self._formulas.lack([trial.goal]), economy, is_end=True)

    def is_of_use(self, move: Offer) -> bool:
        return bool(move.rewards) or self._board.is_new(move.entry) or self._formulas.matters(move.entry)

    @staticmethod
    def _want(move: Move, lack: Lack, economy: Economy, *, is_open: bool = False, is_end: bool = False) -> Want:
        plan = Plan(wait=math.inf) if lack.entries or lack.is_obscure else economy.plan(lack.held, lack.earned)
        return Want(move, lack, plan, is_open, is_end)

    @staticmethod
    def _keys(wants: list[Want]) -> tuple[dict[Entry, float], set[Entry]]:
        """What each entry is worth for what it would open, and the entries that an end waits for."""
        keys: dict[Entry, float] = {}
        lacks = {it.move.entry: it.lack.entries for it in wants if it.lack.entries}
        for entries in lacks.values():
            for entry, count in entries.items():
                keys[entry] = max(keys.get(entry, 0.0), _KEY / to_float(count))
        ends: set[Entry] = set()
        pending = [entry for it in wants if it.is_end for entry in it.lack.entries]
        while pending:
            if (entry := pending.pop()) not in ends:
                ends.add(entry)
                pending += lacks.get(entry, ())
        return keys, ends

    def _seconds(self, want: Want, economy: Economy, turn: Turn) -> float:
        """What has no known source is taken to have come in over the run."""
        held = want.lack.held
        if (seconds := economy.time_for(held)) == math.inf:
            share = max(min(1.0, ratio(amount, self._game.amount(it))) for it, amount in held.items() if amount)
            return share * max(turn.run, GLANCE)
        return max(seconds, want.plan.wait)

    def _gain(self, want: Want, economy: Economy, keys: dict[Entry, float], *, measure: bool) -> float:
        move, is_new = want.move, self._board.is_new(want.move.entry)
        if not isinstance(move, Offer):
            return _NEW_AIM if is_new else _OLD_AIM
        if isinstance(move, Work):
            return _NEW_WORK
        guess = max(_NOVELTY if is_new else 0.0, keys.get(move.entry, 0.0))
        if not want.is_open or not isinstance(move, Purchase | Use) or not measure:
            return guess or (_UNSEEN_EFFECT if isinstance(move, Purchase) else 0.0)
        worth = self.worth(move, economy)
        if worth is None or worth.gain < 0:
            if worth and isinstance(move, Use):
                self._appraiser.habits.shunned.add(move.entry)
            want.is_end = want.is_end and worth is not None and isinstance(move, Purchase)
            return 0.0
        if worth.gain:
            return max(worth.gain, guess / 4)
        return guess or (_UNSEEN_EFFECT if isinstance(move, Purchase) and self.is_of_use(move) else 0.0)

    def _rank(self, want: Want, turn: Turn) -> float:
        if want.is_end:
            return want.plan.wait
        rank = want.plan.wait + want.seconds / want.gain if want.gain else math.inf
        is_tempting = want.gain and self._board.is_new(want.move.entry) and want.seconds <= turn.patience
        return min(rank, want.seconds) if is_tempting else rank

    def _tell_the_appraiser(self, turn: Turn, economy: Economy) -> None:
        game = self._game

        def is_too_much(resource: Resource, amount: Number) -> bool:
            return resource.cap is not None and not at_least(game.cap(resource), amount)

        stuck = [(it.plan.slowest, it.lack.held) for it in self.blocked if it.plan.slowest]
        cramped = [it for it, held in stuck if is_too_much(it, held.get(it, 0.0))]
        spell = max(turn.absence, GLANCE)
        for resource, flow in economy.flows.items():
            if resource.cap and ratio(game.cap(resource), flow) < spell:
                cramped.append(resource)
        demand = {it: 0.5 for it, held in stuck if not is_too_much(it, held.get(it, 0.0))}
        for end in (it for it in self.blocked if it.is_end and it.lack.is_obscure):
            # Whatever else it waits for, it will take these too.
            demand |= {it: 1.0 for it, amount in end.lack.held.items() if game.amount(it) < amount}
        for place, want in enumerate(it for it in self.ranked if it.plan.slowest):
            # It lacks what it is paid in, as much as what that is made from.
            lacking = [it for it, amount in want.lack.held.items() if game.amount(it) < amount]
            for each in filter(None, (want.plan.slowest, *lacking, *want.lack.earned)):
                demand[each] = max(demand.get(each, 0.0), 1.0 if want.is_end else 2 / (2 + place))
        self._appraiser.heed(demand, cramped)
