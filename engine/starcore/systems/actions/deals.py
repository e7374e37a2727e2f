"""One use of an action by hand."""

from starcore import Event, Game, Receipt, Refused, Span, Text, joined, phrase
from starcore.kit import MOST_ROUNDS, Deal, Pattern, Recurrence, so_many
from starcore.systems.actions.spec import Action


class Use(Deal):
    entry: Action

    def __init__(self, game: Game, action: Action, recurrence: Recurrence) -> None:
        self.entry, self.cost, self.command = action, action.cost, f"act {action.id}"
        self._game, self._recurrence = game, recurrence

    def require(self) -> None:
        game, action = self._game, self.entry
        game.require(unlock=action.unlock)
        if left := game.timer(action):
            raise Refused(phrase("action.cooling", action=action, left=Span(left)))
        game.require(cost=action.cost)
        if game.is_for_nothing(self._recurrence):
            raise Refused(phrase("action.for_nothing", action=action))

    def require_an_end(self) -> None:
        if not any(self._game.amounts(self.cost).values()):
            raise Refused(phrase("action.free", action=self.entry))

    def do_one(self) -> Receipt:
        return self._game.recur(self._recurrence)

    def pattern(self) -> Pattern | None:
        action = self.entry
        room = MOST_ROUNDS - int(self._game.record(action).uses)
        return None if action.cooldown else Pattern(room, [("uses", (action,))], 1, [action.unlock], action.rewards)

    def count(self, rounds: int) -> None:
        self._game.update(self.entry, uses=self._game.record(self.entry).uses + rounds)

    def event(self, rounds: int, receipt: Receipt) -> Event:
        text: Text | None = None
        if receipt.gains or receipt.found:
            text = phrase("action.used", action=so_many(self.entry, rounds), gains=joined(receipt.texts))
        data = {"gains": receipt.gains, "found": receipt.found, "automatic": False, "count": rounds}
        return Event("acted", self.entry, text, data)
