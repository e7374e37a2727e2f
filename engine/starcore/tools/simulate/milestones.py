"""Notes the second at which each entry is first reached."""

from collections.abc import Callable
from typing import Any

from starcore.game.game import Game
from starcore.model.content import catalog_of
from starcore.model.entries import Entry

# An entry of these kinds has no record until something happens to it, which spares looking at the rest.
_RECORDED: dict[str, Callable[[Any], object]] = {
    "tech": lambda view: view.level,
    "talent": lambda view: view.level,
    "action": lambda view: view.uses,
    "prestige": lambda view: view.count,
    "achievement": lambda view: view.achieved,
    "fragment": lambda view: view.found,
    "goal": lambda view: view.done,
}
_WATCHED: dict[str, Callable[[Any], object]] = {
    "resource": lambda view: view.amount or view.total_earned,
    "drone": lambda view: view.working,
    "converter": lambda view: view.count and view.load,
    "buff": lambda view: view.active,
    "tide": lambda view: view.active,
    "tab": lambda view: view.opened,
}
# A project is reached when it is first started, which the bot reports itself.
KINDS = ("project", *_RECORDED, *_WATCHED)


class Milestones:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.reached: dict[str, float] = {}
        """By `KIND.PACK.ID`, in the order reached."""

    def __contains__(self, entry: Entry) -> bool:
        return repr(entry) in self.reached

    def mark(self, entry: Entry) -> None:
        self.reached.setdefault(repr(entry), self._game.age)

    def look(self) -> None:
        game = self._game
        for kind, is_reached in (_RECORDED | _WATCHED).items():
            for entry in game.records(kind) if kind in _RECORDED else game.content.entries(kind):
                if entry not in self and is_reached(game.view(entry)):
                    self.mark(entry)

    def unmeasured(self) -> list[str]:
        """The kinds that plugins add, which the bot neither plays nor counts."""
        content = self._game.content
        return sorted(
            kind for kind, added in catalog_of(content).registry.kinds.items() if added.pack and content.entries(kind)
        )

    def never(self) -> list[Entry]:
        return [entry for kind in KINDS for entry in self._game.content.entries(kind) if entry not in self]
