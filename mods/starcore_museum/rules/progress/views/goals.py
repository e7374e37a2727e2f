"""The goals that lead a new player."""

from starcore import Game, Text
from starcore.kit import Frozen

from ..progress import Progress
from ..specs import Goal


class GoalView(Frozen):
    """`panel` is where it is done: floor, staff, field, workshop, collection or album."""

    entry: Goal
    done: bool
    progress: float
    rewards: tuple[Text, ...]
    panel: str


def goals(game: Game) -> tuple[GoalView, ...]:
    return tuple(goal_view(game, it) for it in game.content.entries(Goal))


def goal_view(game: Game, goal: Goal) -> GoalView:
    done = game.system(Progress).reached(goal)
    progress = 1.0 if done else game.need(goal.done).progress
    return GoalView(goal, done, progress, game.describe(goal.rewards), goal.panel)
