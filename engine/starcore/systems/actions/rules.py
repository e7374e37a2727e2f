"""The rules of actions."""

from collections.abc import Iterable, Iterator
from typing import Any

from starcore import (
    Formula,
    Game,
    Phase,
    Refused,
    Reward,
    Span,
    Steps,
    System,
    Watch,
    command,
    function,
    joined,
    phrase,
    step,
)
from starcore.kit import Clock, Line, Recurrence, its_unlock
from starcore.systems.actions.spec import Action, ActionView


class Actions(System):
    name = "actions"
    kinds = (Action,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.automatic = sorted((it for it in game.content.entries(Action) if it.auto), key=lambda it: it.id)
        self._room_watches = {it: list(_room_for(it.rewards, it.clock)) if it.cost else [] for it in self.automatic}

    @function("uses", Action, label="fn.uses")
    def uses(self, action: Action) -> int:
        return int(self.game.record(action).uses)

    @function("unlocked", Action, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, action: Action) -> bool:
        return self.game.holds(action.unlock)

    @command("act", Action)
    def act(self, action: Action) -> Steps:
        self.game.require(unlock=action.unlock)
        if left := self.game.timer(action):
            raise Refused(phrase("action.cooling", action=action, left=Span(left)))
        self.game.require(cost=action.cost)
        if self._is_for_nothing(action):
            raise Refused(phrase("action.for_nothing", action=action))
        yield
        self._use(action, automatic=False)

    @step(Phase.AUTOMATIC)
    def act_by_themselves(self) -> None:
        game = self.game
        for action in game.expired(Action):
            game.set_timer(action, None)
        for action in self._off_cooldown():
            allowed = action.clock and game.running(action.clock) and game.holds(action.auto) and self.unlocked(action)
            if allowed and game.can_pay(action.cost) and not self._is_for_nothing(action):
                self._use(action, automatic=True)

    def watches(self) -> Iterator[Watch]:
        for action in self._off_cooldown():
            yield Watch(action.auto, action.cost, action.clock)
            yield Watch(action.unlock, None, action.clock)
            yield from self._room_watches[action]

    def recurrences(self) -> Iterator[Recurrence]:
        for it in self.automatic:
            assert it.clock and it.cooldown
            conditions = [condition for condition in (it.auto, it.unlock) if condition]
            yield Recurrence(it, it.clock, it.cooldown, conditions, it.cost, it.rewards, "uses", "uses")

    def idle_until(self) -> Iterable[Watch]:
        return self.watches()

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
            game.prices(entry.cost),
            game.describe(entry.rewards),
            game.button(f"act {entry.id}"),
        )

    def _is_for_nothing(self, action: Action) -> bool:
        """Whether it would take its price and give nothing, not even a use that some formula counts."""
        game, cost = self.game, action.cost
        if not cost or not game.is_wasted(action.rewards, cost) or game.content.is_read("uses", action):
            return False
        return any(price.amount for price in game.prices(cost))

    def _off_cooldown(self) -> list[Action]:
        return [action for action in self.automatic if self.game.timer(action) is None and self.game.moves(action)]

    def _use(self, action: Action, *, automatic: bool) -> None:
        """All is worked out as the button showed it: before the cost is paid and the use is counted."""
        game = self.game
        rewards = game.work_out(action.rewards)
        cooldown = game.duration(action.cooldown) if action.cooldown else None
        game.pay(action.cost)
        game.set_timer(action, cooldown)
        game.update(action, uses=self.uses(action) + 1)
        receipt = game.give(rewards)
        given = () if automatic else receipt.texts
        text = phrase("action.used", action=action, gains=joined(given)) if given else None
        game.emit("acted", action, text, gains=receipt.gains, found=receipt.found, automatic=automatic)


def _room_for(rewards: Iterable[Reward], clock: Clock | None) -> Iterator[Watch]:
    """What may make rewards worth having again as time passes."""
    for reward in rewards:
        yield from (Watch(it, None, clock) for it in reward.values() if isinstance(it, Formula) and it.constant is None)
        yield from _room_for(reward.get("otherwise", ()), clock)
        if reward["type"] == "random":
            for row in reward["table"]:
                yield Watch(row["weight"], None, clock)
                yield from _room_for(row["rewards"], clock)
        elif reward["type"] == "resource" and (cap := reward["resource"].cap):
            yield Watch(None, {reward["resource"]: cap}, clock)
