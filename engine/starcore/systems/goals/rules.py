"""The rules of goals."""

from starcore import Formula, function
from starcore.kit import Latches
from starcore.systems.goals.spec import Goal, GoalView


class Goals(Latches[Goal]):
    name = "goals"
    kinds = (Goal,)
    self_contained = True

    @function("achieved", Goal, label="fn.achieved", yes_or_no=True)
    def done(self, goal: Goal) -> bool:
        return self.reached(goal)

    def condition_of(self, entry: Goal) -> Formula:
        return entry.done

    def on_reached(self, entry: Goal) -> None:
        self.game.emit("goal_done", entry)

    def view(self, entry: Goal) -> GoalView:
        return GoalView(entry, self.reached(entry), self.game.holds(entry.unlock), self.game.need(entry.done))
