"""What takes no planning: chores, choices, buttons that have cooled down, and clicking."""

from collections import Counter

from starcore.game.guiding.moves import Chore, Due, Offer, Pick, Use
from starcore.numbers.operations import add, multiply
from starcore.tools.simulate.planning.appraisal import Appraiser, scores
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.budget import Budget
from starcore.tools.simulate.planning.economy import Economy, ratio, recipe_of, seconds_of
from starcore.tools.simulate.planning.turn import Turn

# Endless choices must not hold a turn for ever.
_MOST_CHORES = 50
# A free button that cools down sooner than this is clicked, between turns.
_QUICK = 10.0


class Presser:
    def __init__(self, board: Board, appraiser: Appraiser) -> None:
        self._board, self._game, self._appraiser, self._habits = board, board.game, appraiser, appraiser.habits
        self._picked: Counter[tuple[object, ...]] = Counter()
        self._click: Use | None = None
        self._quick: list[tuple[Use, float]] = []
        self._owed = 0.0

    def do_chores(self, turn: Turn) -> None:
        board = self._board
        for _ in range(_MOST_CHORES):
            chores = {it.command: it for it in board.of(Chore) if turn.absence or not it.resets}
            did_chores = [it for it in chores.values() if board.do(it, it.command)]
            if not did_chores and not any(self._pick(it, turn) for it in board.of(Pick)):
                return

    def choose_clicks(self) -> None:
        """The one button to click, and those to press whenever they have cooled down."""
        board, game = self._board, self._game
        free = [recipe_of(game, it, it.cooldown) for it in board.of(Use) if not it.automatic and board.is_open(it)]
        free = [it for it in free if not it.bill and (it.gains or it.extras or self._appraiser.counts(it.move.entry))]
        plain = [it for it in free if not it.seconds and self._is_harmless(it.move)]
        points = scores([(it, 1.0) for it in plain], self._appraiser.weight)
        best = plain[points.index(max(points))].move if plain and self._habits.clicks else None
        self._click, self._habits.click = (best, best.entry) if isinstance(best, Use) else (None, None)
        pause = 1 / self._habits.clicks if self._habits.clicks else _QUICK
        quick = (it for it in free if 0 < it.seconds < _QUICK)
        self._quick = [(it.move, max(it.seconds, min(pause, _QUICK))) for it in quick if isinstance(it.move, Use)]

    def press(self, turn: Turn, economy: Economy, budget: Budget) -> None:
        """Those with a cooldown, as the budget allows; and any free one once, to see what it does."""
        board, game, quick = self._board, self._game, {it.entry for it, _ in self._quick}
        for use in [it for it in board.of(Use) if not it.automatic and it.entry not in quick and board.is_open(it)]:
            bill, cooldown = game.amounts(use.cost), seconds_of(game, use.cooldown)
            is_new = board.is_new(use.entry)
            if not cooldown and (any(bill.values()) or not is_new):
                continue
            if use.ready_in:
                turn.wake_in(use.ready_in)
            elif not game.can_pay(use.cost):
                turn.wake_in(max(ratio(add(n, -game.amount(it)), budget.flow(it)) for it, n in bill.items()))
            elif (is_new or budget.allows(bill)) and self._is_harmless(use, economy) and board.do(use, use.command):
                turn.wake_in(cooldown)
        for due in board.of(Due):
            turn.wake_in(due.seconds)

    def play(self, seconds: float) -> None:
        """Let time pass. Plain clicks are made in one go, half-way, which earns what clicking all along does."""
        game, content = self._game, self._game.content
        step = min([seconds, *(pause for _, pause in self._quick)])
        parts = max(1, int(seconds / step + 1e-9))
        for part in range(parts):
            for use, _ in self._quick if game.content is content else ():
                self._board.tally.clicks += self._board.attempt(use, use.command)
            span = step if part < parts - 1 else seconds - step * part
            if self._click and game.content is content:
                game.play(span / 2)
                self._click_for(self._click, span)
                span /= 2
            game.play(span)

    def _click_for(self, use: Use, seconds: float) -> None:
        board = self._board
        count, self._owed = divmod(self._owed + seconds * self._habits.clicks + 1e-9, 1)
        if use.bulk and count > 1 and board.attempt(use, f"{use.command} {int(count)}"):
            board.tally.clicks += int(count)
            return
        while count and self._game.content is board.content and board.attempt(use, use.command):
            board.tally.clicks, count = board.tally.clicks + 1, count - 1

    def _is_harmless(self, move: Offer, economy: Economy | None = None) -> bool:
        """Plain gains always are. Any other reward may take away what was bought."""
        if not move.cost and all(it["type"] == "resource" and "amount" in it for it in move.rewards):
            return not recipe_of(self._game, move).bill
        worth = self._appraiser.worth(move, economy or self._appraiser.economy())
        return worth is not None and worth.gain >= 0

    def _pick(self, pick: Pick, turn: Turn) -> bool:
        board, game = self._board, self._game
        options = [it for it in pick.options if board.is_open(it) and game.can_pay(it.cost)]
        options = [it for it in options if it.entry not in board.left_alone]
        appeal = dict.fromkeys(options, (True, 0.0))
        if len(options) > 1:
            economy = self._appraiser.economy()
            appeal = {it: self._appeal(it, economy, turn) for it in options}
        for option in sorted((it for it in options if len(it.cost) == 1), key=appeal.__getitem__):
            self._habits.choices |= dict.fromkeys(option.cost, option)
        options.sort(key=lambda it: (appeal[it][0], not self._picked[_name_of(it)], appeal[it][1]), reverse=True)
        for option in options:
            if board.do(option, option.command):
                self._picked[_name_of(option)] += 1
                return True
        return False

    def _appeal(self, option: Offer, economy: Economy, turn: Turn) -> tuple[bool, float]:
        """Whether it does no harm, and its gain. What is taken often palls, so that the unmeasured has its turn."""
        worth, times = self._appraiser.worth(option, economy), self._picked[_name_of(option)]
        gain, windfall = worth.gain if worth else -1.0, 0.0
        for resource, amount in recipe_of(self._game, option).gains.items():
            if (coming := multiply(economy.flows.get(resource, 0.0), turn.outlook)) > 0:
                windfall += self._appraiser.weight(resource) * ratio(amount, add(amount, coming))
        return gain >= 0, gain + windfall + 0.1 / (1 + times)


def _name_of(option: Offer) -> tuple[object, ...]:
    """An offer's command may be just its place in the list."""
    return option.entry, *map(id, option.rewards)
