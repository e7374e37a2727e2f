"""The rules of actions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from starcore import (
    Game,
    Phase,
    Steps,
    System,
    Watch,
    command,
    function,
    phrase,
    step,
)
from starcore.kit import Count, Line, Recurrence, in_bulk, its_unlock, offer
from starcore.systems.actions.deals import Use
from starcore.systems.actions.spec import Action, ActionView


class Actions(System):
    name = "actions"
    kinds = (Action,)
    self_contained = True
    gains_at_end = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.automatic = sorted((it for it in game.content.entries(Action) if it.auto), key=lambda it: it.id)
        self._recurrence_of = cache(_recurrence_of)
        self._use_of = cache(lambda action: Use(game, action, self._recurrence_of(action)))
        self._in_force = tuple(self._recurrence_of(it) for it in self.automatic if it.auto and it.auto.constant != 0)

    @function("uses", Action, label="fn.uses")
    def uses(self, action: Action) -> int:
        return int(self.game.record(action).uses)

    @function("unlocked", Action, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, action: Action) -> bool:
        return self.game.holds(action.unlock)

    @command("act", Action, "word?", usage="ACTION [N|max]")
    def act(self, action: Action, count: str = "1") -> Steps:
        return in_bulk(self.game, self._use_of(action), count)

    @step(Phase.AUTOMATIC)
    def end_cooldowns(self) -> None:
        for action in self.game.expired(Action):
            self.game.set_timer(action, None)

    def needs_steps(self) -> bool:
        return sum(bool(it.cooldown) for it in self.game.content.entries(Action)) > len(self._in_force)

    def recurrences(self) -> tuple[Recurrence, ...]:
        return self._in_force

    def round_of(self, command: str, *arguments: Any) -> Recurrence | None:
        if arguments[1:] not in ((), ("1",), ("max",)):
            return None
        action: Action = arguments[0]
        conditions = [action.unlock] if action.unlock else []
        return replace(self._recurrence_of(action), conditions=conditions, is_whole="max" not in arguments)

    def idle_until(self) -> Iterable[Watch]:
        return ()

    def before_absence(self) -> dict[Action, int]:
        return {action: self.uses(action) for action in self.automatic}

    def changes(self, before: dict[Action, int]) -> Iterator[Line]:
        for action, uses in before.items():
            if (times := self.uses(action) - uses) > 0:
                yield Line(action, phrase("summary.used", count=times), action.emoji)

    def loss(self, entry: Action, after: Any) -> Line | None:
        uses = self.uses(entry)
        return Line(entry, phrase("summary.used", count=uses), entry.emoji) if uses else None

    def view(self, entry: Action) -> ActionView:
        game = self.game
        return ActionView(
            entry,
            game.need(entry.unlock) if entry.unlock and not self.unlocked(entry) else None,
            self.uses(entry),
            game.duration(entry.cooldown) if entry.cooldown else 0.0,
            game.timer(entry) or 0.0,
            entry.auto is not None and game.holds(entry.auto),
            game.later(lambda: game.prices(entry.cost)),
            game.later(lambda: game.describe(entry.rewards)),
            game.later(lambda: game.button(f"act {entry.id}")),
            partial(offer, game, self._use_of(entry)),
        )


def _recurrence_of(action: Action) -> Recurrence:
    """A use by hand is one round of it too."""
    conditions = [condition for condition in (action.auto, action.unlock) if condition]
    uses = Count(action, "uses", "uses")
    return Recurrence(
        action, action.cooldown, conditions, action.cost, action.rewards, [uses], event="acted", refuses_waste=True
    )
