"""Points the bot to the goal that the player is shown."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.goals.spec import Goal


class GoalGuide(Guide):
    kinds = (Goal,)

    def moves_now(self) -> Iterator[moves.Move]:
        for goal in self.game.content.entries(Goal):
            if not self.is_reached(goal) and self.game.holds(goal.unlock):
                yield moves.Aim(goal, needs=[goal.done], advised=True)
                return

    def is_reached(self, entry: Goal) -> bool:
        return self.game.record(entry).reached
