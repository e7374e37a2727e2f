"""Offers the bot each action."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.actions.spec import Action


class ActionGuide(Guide):
    kinds = (Action,)

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        for action in game.content.entries(Action):
            yield moves.Use(
                action,
                f"act {action.id}",
                cost=action.cost,
                rewards=action.rewards,
                needs=[action.unlock],
                bulk=action.cooldown is None,
                cooldown=action.cooldown,
                ready_in=game.timer(action) or 0.0,
                automatic=action.auto is not None and game.holds(action.auto),
            )

    def is_reached(self, entry: Action) -> bool:
        return self.game.record(entry).uses > 0
