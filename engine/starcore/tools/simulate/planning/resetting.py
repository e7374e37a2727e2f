"""When to start over: once the gain a minute of a reset has peaked. Trials are entered and left here too."""

import math
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass

from starcore.game.guiding.moves import Offer, Reset, Trial
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Resource
from starcore.numbers.big import Number
from starcore.numbers.operations import add, divide, log, multiply, power
from starcore.tools.simulate.planning.appraisal import Appraiser
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.economy import Amounts, Economy, Plan, Recipe, ratio, recipe_of
from starcore.tools.simulate.planning.reading import Formulas, Lack, resources_in
from starcore.tools.simulate.planning.turn import GLANCE, Turn
from starcore.tools.simulate.planning.wants import Want, Wants
from starcore.tools.simulate.tally import Run

_SHORTEST_RUN, _SHORTEST_GRIND = 5.0, 30.0
# While nothing new comes the player tires, and a run lasts at least this share of that time.
_TIRING = 0.05
_TIME_TO_REBUILD = 120.0
_LOOKS_AHEAD = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0)
_CLEARLY_BETTER = 1.01
_TOO_GOOD_TO_WAIT = 5.0
_STEEPEST = 1000.0
_HOPELESS = 100
_SHORTEST_TRIAL = 300.0


@dataclass
class _Attempts:
    began: float = 0.0
    not_before: float = 0.0
    failures: int = 0


class Resetter:
    def __init__(self, board: Board, formulas: Formulas, appraiser: Appraiser, wants: Wants) -> None:
        self._board, self._game, self._formulas = board, board.game, formulas
        self._appraiser, self._wants, self._tally = appraiser, wants, board.tally
        self._counts = {it.entry: it.count for it in board.of(Reset)}
        clocks = board.content.entries(Clock)
        self._began = {
            it: self._tally.now - max((self._game.since(it, clock) for clock in clocks), default=self._tally.now)
            for it in self._counts
        }
        """When anything last did each prestige's reset."""
        self._done: dict[Entry, float] = {}
        self._lengths: dict[Entry, float] = {}
        self._attempts: dict[Entry, _Attempts] = {}
        self._read: dict[Entry, dict[Resource, bool]] = {}
        self._ages: list[float] = []
        self._earned: list[dict[Resource, Number]] = []
        self.savings: list[Want] = []
        """The amounts that it is letting grow, since a reset's gain reads them."""

    @property
    def run(self) -> float:
        return self._tally.now - max(self._began.values(), default=0.0)

    def notice(self) -> None:
        """Take note of what has been earned, and of resets that the game has done by itself."""
        for reset in self._board.of(Reset):
            if (times := reset.count - self._counts.get(reset.entry, 0)) > 0:
                self._note(reset, "reset", reset.resets, times=times)
        read = {it for reset in self._board.of(Reset) for it in self._read_by(reset)}
        if read and (not self._ages or self._tally.now > self._ages[-1]):
            self._ages.append(self._tally.now)
            self._earned.append({it: self._game.earned(it, ever=True) for it in read})

    def consider(self, turn: Turn, *, is_held: bool) -> bool:
        """Returns whether it started over."""
        board, self.savings = self._board, []
        trial = next((it for it in board.of(Trial) if it.entered), None)
        if trial and self._end(trial, turn):
            self._enter(turn)
            return True
        if is_held or turn.staying < _TIME_TO_REBUILD:
            return False
        resets = [it for it in board.of(Reset) if board.is_open(it) and not (trial and trial.reset in it.resets)]
        ripening: list[Reset] = []
        for reset in sorted(resets, key=lambda it: (-len(it.resets), self._done.get(it.entry, -1.0))):
            recipe = recipe_of(self._game, reset)
            if not self._wants.is_of_use(reset) or any(self._would_spoil(recipe, reset, it) for it in ripening):
                continue
            if not self._is_ripe(reset, recipe, turn):
                ripening.append(reset)
            elif not self._holds_out(reset, turn) and self._reset(reset, recipe):
                turn.wake_in(_SHORTEST_RUN)
                self._enter(turn)
                return True
        return self._enter(turn)

    def _elapsed(self, prestige: Entry) -> float:
        return self._tally.now - self._began.get(prestige, 0.0)

    def _read_by(self, reset: Reset) -> dict[Resource, bool]:
        """The resources behind its rewards, and whether it is the amount in hand that counts."""
        if reset.entry not in self._read:
            readings = self._formulas.behind(reset.rewards)
            held = set(resources_in(it for it in readings if not it.name))
            self._read[reset.entry] = {it: it in held for it in resources_in(readings)}
        return self._read[reset.entry]

    def _would_spoil(self, recipe: Recipe, reset: Reset, other: Reset) -> bool:
        """Whether it takes what another's gain is growing on, and gives it nothing."""
        read = self._read_by(other)
        return not read.keys() & recipe.gains and any(self._game.is_reset_by(it, reset.resets) for it in read)

    def _is_ripe(self, reset: Reset, recipe: Recipe, turn: Turn) -> bool:
        elapsed, wants = self._elapsed(reset.entry), (*self._wants.ranked, *self._wants.blocked)
        shortest = max(_SHORTEST_RUN, turn.lull * _TIRING)
        if not recipe.gains or any(it.plan.slowest in recipe.gains for it in wants):
            shortest = min(shortest, _SHORTEST_GRIND)
        if elapsed < shortest:
            turn.wake_in(shortest - elapsed)
            return False
        if reset.rewards and not (recipe.gains or recipe.extras or self._formulas.matters(reset.entry)):
            turn.wake_in(elapsed / 16)
            return False
        if not self._read_by(reset) or self._opens_the_way(reset):
            return True
        spans = [it * elapsed for it in _LOOKS_AHEAD if it * elapsed <= turn.staying - _TIME_TO_REBUILD]
        economy = self._appraiser.economy()
        if turn.absence and elapsed > turn.absence:
            lift = self._lift(reset, recipe, economy)
            if (lift if lift > 1 else self._windfall(recipe)) >= _TOO_GOOD_TO_WAIT:
                return True
            spans.append(turn.staying + turn.absence)
        ahead = [(self._pace(reset, recipe, economy, span), span) for span in spans]
        pace, span = max(ahead, key=lambda it: it[0], default=(0.0, 0.0))
        if pace < _CLEARLY_BETTER:
            return True
        turn.wake_in(elapsed / 16)
        if held := {it: self._game.amount(it) for it, is_held in self._read_by(reset).items() if is_held}:
            taken = {it: add(n, multiply(max(0.0, economy.flows.get(it, 0.0)), span)) for it, n in held.items()}
            plan = Plan(taken=taken, wait=span, slowest=next(iter(held)))
            self.savings.append(Want(reset, Lack(held), plan, is_end=True, rank=span))
        return False

    def _windfall(self, recipe: Recipe) -> float:
        """Its gain as a multiple of all that has come of it before, for a gain that lifts nothing at once."""
        earned = {it: self._game.earned(it) for it in recipe.gains}
        return max((ratio(recipe.gains[it], n) if n > 0 else math.inf for it, n in earned.items()), default=0.0)

    def _opens_the_way(self, reset: Reset) -> bool:
        """Whether it is untried, and locked things wait for a gain of it that no waiting would make larger."""
        amounts = ((it["resource"], it.get("amount")) for it in reset.rewards if it["type"] == "resource")
        fixed = {resource for resource, amount in amounts if amount and amount.constant}
        wants = (*self._wants.ranked, *self._wants.blocked)
        return self._board.is_new(reset.entry) and any(it.plan.slowest in fixed for it in wants)

    def _lift(self, reset: Reset, recipe: Recipe, economy: Economy) -> float:
        """How many times faster its gain would make what it reads come in, all else being kept."""
        with self._game.supposing():
            for resource, amount in recipe.gains.items():
                self._game.add(resource, amount)
            after = self._appraiser.economy().flows
        before = {it: flow for it in self._read_by(reset) if (flow := economy.flows.get(it, 0.0)) > 0}
        return max((ratio(after.get(it, 0.0), flow) for it, flow in before.items()), default=1.0)

    def _pace(self, reset: Reset, now: Recipe, economy: Economy, span: float) -> float:
        """Its gain a minute after so much longer, as a multiple of what that is now."""
        game, elapsed = self._game, self._elapsed(reset.entry)
        coming = {it: self._coming(it, economy, elapsed, span) for it in self._read_by(reset)}
        with game.supposing():
            for resource, amount in coming.items():
                game.add(resource, amount)
            later = recipe_of(game, reset)
        growth = [min(1e9, ratio(n, now.gains.get(it, 0.0))) for it, n in later.gains.items()] + [1.0] * len(now.extras)
        return sum(growth) / max(1, len(growth)) * elapsed / (elapsed + span)

    def _coming(self, resource: Resource, economy: Economy, elapsed: float, span: float) -> Number:
        """What will be earned of it, if the run's total goes on growing as the same power of its time."""
        steady = multiply(max(0.0, economy.flows.get(resource, 0.0)), span)
        start = self._tally.now - elapsed
        first, late = (max(0, bisect_right(self._ages, start + it * elapsed + 1e-6) - 1) for it in (0, 0.75))
        outset = self._earned[first].get(resource, 0.0)
        total = add(self._game.earned(resource, ever=True), -outset)
        earlier, then = add(self._earned[late].get(resource, 0.0), -outset), self._ages[late] - start
        if not (total > 0 and earlier > 0 and 0 < then < elapsed):
            return steady
        exponent = min(_STEEPEST, (log(total) - log(earlier)) / math.log(elapsed / then))
        return max(steady, multiply(total, add(power(1 + span / elapsed, exponent), -1.0)))

    def _holds_out(self, reset: Reset, turn: Turn) -> bool:
        """Whether something new, or another reset, is nearly paid for with what this one would take."""
        for want in self._wants.ranked:
            entry, plan = want.move.entry, want.plan
            if entry is reset.entry or not isinstance(want.move, Offer):
                continue
            if self._board.is_new(entry):
                is_near = max(plan.wait, 0 if want.is_end else want.seconds) <= turn.patience
            else:
                is_near = entry in self._done and plan.wait <= (self._tally.now - self._done[entry]) / 4
            if is_near and plan.wait and any(self._game.is_reset_by(it, reset.resets) for it in plan.taken):
                return True
        return False

    def _reset(self, reset: Reset, recipe: Recipe) -> bool:
        self._board.look()
        elapsed, habits = self._elapsed(reset.entry), self._appraiser.habits
        if not self._board.do(reset, reset.command):
            return False
        # A head start in what the next reset takes again is no income.
        lasting = {it: amount for it, amount in recipe.gains.items() if not self._game.is_reset_by(it, reset.resets)}
        habits.from_resets |= {it: divide(amount, elapsed) for it, amount in lasting.items()}
        self._note(reset, "reset", reset.resets, gains=recipe.gains)
        return True

    def _note(
        self, move: Offer, outcome: str, resets: Collection[Entry], *, times: int = 1, gains: Amounts | None = None
    ) -> None:
        age, entry = self._tally.now, move.entry
        length = self._elapsed(move.reset if isinstance(move, Trial) else entry)
        if outcome:
            given = {repr(it): amount for it, amount in (gains or {}).items()}
            self._tally.runs.append(Run(repr(entry), outcome, age, round(length, 6), times, given))
        if isinstance(move, Reset):
            self._counts[entry] = self._counts.get(entry, 0) + times
            self._done[entry], self._lengths[entry] = age, length / times
        self._began.update(dict.fromkeys(resets, age))
        self._wants.forget()
        self._wants.ranked, self.savings = [], []

    def _resets_of(self, trial: Trial) -> Collection[Entry]:
        return next((it.resets for it in self._board.of(Reset) if it.entry is trial.reset), [trial.reset])

    def _allowance(self, trial: Trial, turn: Turn) -> float:
        """How long an attempt may take: longer with each failure, and one absence at least."""
        failures = self._attempts.setdefault(trial.entry, _Attempts()).failures
        usual = max(_SHORTEST_TRIAL, 2 * self._lengths.get(trial.reset, 0.0))
        return max(turn.absence + 5 * GLANCE, usual * (1 + failures / 2))

    def _enter(self, turn: Turn) -> bool:
        """Just after its reset, when there is nothing to lose; or when a run has gone on too long for that to come."""
        board, age = self._board, self._tally.now
        if any(it.entered for it in board.of(Trial)) or turn.staying < _TIME_TO_REBUILD:
            return False
        if any(board.is_open(it) and self._opens_the_way(it) for it in board.of(Reset)):
            return False
        trials = {it: self._attempts.setdefault(it.entry, _Attempts()) for it in board.of(Trial) if board.is_open(it)}
        for trial, attempts in sorted(trials.items(), key=lambda it: it[1].began):
            elapsed = self._elapsed(trial.reset)
            is_stuck = min(elapsed, turn.lull) > 2 * self._allowance(trial, turn)
            if age >= attempts.not_before and (elapsed < _SHORTEST_RUN or is_stuck) and board.do(trial, trial.command):
                attempts.began = age
                self._note(trial, "", self._resets_of(trial))
                return True
        return False

    def _end(self, trial: Trial, turn: Turn) -> bool:
        board, age = self._board, self._tally.now
        allowance, attempts = self._allowance(trial, turn), self._attempts[trial.entry]
        if self._game.holds(trial.goal) and board.do(trial, trial.finish):
            attempts.failures, attempts.not_before = 0, age + 1
            self._note(trial, "won", self._resets_of(trial))
            return True
        spent = age - attempts.began
        wait = next((it.plan.wait for it in self._wants.ranked if it.move.entry is trial.entry), math.inf)
        is_hopeless = spent > allowance / 4 and _HOPELESS * allowance < wait < math.inf
        is_late = spent >= allowance and spent + wait >= 2 * allowance
        if not (is_hopeless or is_late) or not board.do(trial, trial.leave):
            return False
        attempts.failures += 1
        attempts.not_before = age + spent * (1 + attempts.failures) * max(1, sum(map(board.is_open, board.of(Trial))))
        self._note(trial, "left", self._resets_of(trial))
        return True
