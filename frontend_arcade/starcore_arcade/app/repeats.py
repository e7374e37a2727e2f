"""Tells what repeats by itself, which would toast all day, from what is news."""

from starcore import Entry, Event, Game
from starcore.views import Project

_ONLY_NEWS_BY_HAND = ("turned_away", "tide_started")


class Repeats:
    def __init__(self) -> None:
        self._started_for_the_player: set[str] = set()
        self._achieved: set[str] = set()

    def is_routine(self, game: Game, event: Event, *, by_hand: bool) -> bool:
        """Call it for every event. `by_hand` is whether the player is giving a command."""
        entry, automatic = event.entry, bool(event.data.get("automatic"))
        if isinstance(entry, Project):
            return self._is_routine_project(game, event, entry, by_hand=by_hand and not automatic)
        if event.name == "achieved" and entry:
            # A milestone comes again after each reset.
            again = entry.id in self._achieved
            self._achieved.add(entry.id)
            return again and not by_hand
        if event.name in ("tab_opened", "fragment_found"):
            return False
        return automatic or (event.name in _ONLY_NEWS_BY_HAND and not by_hand)

    def _is_routine_project(self, game: Game, event: Event, project: Entry, *, by_hand: bool) -> bool:
        """One that the player started is news when it ends, even if it claims itself."""
        if event.name == "project_started":
            started = self._started_for_the_player
            (started.discard if by_hand else started.add)(project.id)
        repeats = game.view(game.entry(Project, project)).repeats if event.text and not by_hand else False
        return not by_hand and (repeats or project.id in self._started_for_the_player)
