"""Notes the second at which each entry is first reached."""

from starcore.game.game import Game
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.views import (
    Achievement,
    Action,
    Buff,
    Converter,
    Drone,
    Fragment,
    Goal,
    Prestige,
    Project,
    Resource,
    Tab,
    Talent,
    Tech,
    Tide,
)

# An entry of these kinds has no record until something happens to it, which spares looking at the rest.
_RECORDED: tuple[type[Entry], ...] = (Tech, Talent, Action, Prestige, Achievement, Fragment, Goal)
_WATCHED: tuple[type[Entry], ...] = (Resource, Drone, Converter, Buff, Tide, Tab)
# A project is reached when it is first started, which the bot reports itself.
KINDS: tuple[type[Entry], ...] = (Project, *_RECORDED, *_WATCHED)


def _is_reached(game: Game, entry: Entry) -> bool:
    match entry:
        case Tech():
            return game.view(entry).level > 0
        case Talent():
            return game.view(entry).level > 0
        case Action():
            return game.view(entry).uses > 0
        case Prestige():
            return game.view(entry).count > 0
        case Achievement():
            return game.view(entry).achieved
        case Fragment():
            return game.view(entry).found
        case Goal():
            return game.view(entry).done
        case Resource():
            return bool((resource := game.view(entry)).amount or resource.total_earned)
        case Drone():
            return game.view(entry).working
        case Converter():
            return bool((converter := game.view(entry)).count and converter.load)
        case Buff() | Tide():
            return game.view(entry).active
        case Tab():
            return game.view(entry).opened
    return False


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
        for kind in (*_RECORDED, *_WATCHED):
            for entry in game.records(kind) if kind in _RECORDED else game.content.entries(kind):
                if entry not in self and _is_reached(game, entry):
                    self.mark(entry)

    def unmeasured(self) -> list[str]:
        """The kinds that plugins add, which the bot neither plays nor counts."""
        content = self._game.content
        return sorted(
            kind for kind, added in catalog_of(content).registry.kinds.items() if added.pack and content.entries(kind)
        )

    def never(self) -> list[Entry]:
        return [entry for kind in KINDS for entry in self._game.content.entries(kind) if entry not in self]
