"""A player that knows no pack and no kind: only the sorts of move that guides tell it of."""

import math

from starcore.game.game import Game
from starcore.model.resources import Resource
from starcore.tools.simulate.planning.appraisal import Appraiser
from starcore.tools.simulate.planning.assigning import Assigner
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.economy import Habits
from starcore.tools.simulate.planning.pressing import Presser
from starcore.tools.simulate.planning.reading import Formulas
from starcore.tools.simulate.planning.resetting import Resetter
from starcore.tools.simulate.planning.shopping import Shopper
from starcore.tools.simulate.planning.turn import Turn
from starcore.tools.simulate.planning.wants import Want, Wants
from starcore.tools.simulate.planning.working import Foreman
from starcore.tools.simulate.tally import Tally

_QUICKEST_TURN = 1.0


class Bot:
    """It lasts as long as the game's content does."""

    def __init__(self, game: Game, tally: Tally, clicks: float) -> None:
        self._tally = tally
        board = self.board = Board(game, tally)
        formulas = self.formulas = Formulas(board)
        appraiser = self.appraiser = Appraiser(board, formulas, Habits(clicks))
        self.wants = Wants(board, formulas, appraiser)
        self._shopper = Shopper(board, appraiser, self.wants)
        self._foreman = Foreman(board, appraiser, self._shopper)
        self._assigner = Assigner(board, appraiser)
        self._presser = Presser(board, appraiser)
        self._resetter = Resetter(board, formulas, appraiser, self.wants)
        self._speeds_up = any(it.rate and it.rate.shape for it in game.content.entries(Resource))

    @property
    def awaited(self) -> Want | None:
        """The best of what it cannot have yet."""
        return next((it for it in self.wants.ranked if it.plan.wait), None)

    def take_turn(self, staying: float, absence: float) -> float:
        """Act, knowing that it leaves in `staying` seconds for `absence`. Returns how soon to look again."""
        board, presser, resetter, shopper = self.board, self._presser, self._resetter, self._shopper
        board.look()
        resetter.notice()
        turn = Turn(staying, absence, self._tally.now - self._tally.last_first)
        commands = self._tally.commands
        presser.do_chores(turn)
        if resetter.consider(turn, is_held=self._foreman.awaits_a_first_try()):
            presser.do_chores(turn)
        turn.run = resetter.run
        presser.choose_clicks()
        shopper.shop(turn, resetter.savings)
        if self._assigner.assign(turn, self.awaited.plan.wait if self.awaited else math.inf):
            shopper.shop(turn, resetter.savings)
        self._foreman.staff(turn)
        presser.press(turn, shopper.economy, shopper.budget)
        if self._tally.commands > commands:
            presser.do_chores(turn)
            presser.choose_clicks()
            board.look()
        if self._speeds_up:
            # A wait that was reckoned at today's rate is too long where rates rise by themselves.
            turn.wake_in(turn.run / 20 or _QUICKEST_TURN)
        return max(_QUICKEST_TURN, turn.wake)

    def play(self, seconds: float) -> None:
        self._presser.play(seconds)
