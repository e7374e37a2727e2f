"""What a game's maker may do to the running game under `play --watch`."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime

from starcore import Content, Entry, Loaded, Number, StarcoreError, phrase
from starcore.views import Resource

from .play import Play

_FULL_ID = re.compile(r"[a-z][a-z0-9_]*\.[a-z0-9_]+")
_LONGEST_TICK = 2.0


class Workbench:
    """`load` loads the packs with their places, which content from the cache does not have."""

    def __init__(self, play: Play, load: Callable[[], Loaded]) -> None:
        self._play, self._load = play, load
        self.is_open = False
        self.speed = 1
        self.pointed: list[tuple[Entry, str]] = []
        """The entries under the pointer, innermost first, each with its file and line."""
        self._hurried_at: datetime | None = None
        self._known: tuple[Content, Loaded] | None = None

    def toggle(self) -> None:
        """Time never runs fast unseen."""
        self.is_open, self.speed = not self.is_open, 1

    def hurry(self, now: datetime) -> None:
        """Call it after each tick. An absence is not sped up."""
        before, self._hurried_at = self._hurried_at, now
        if before and self.speed > 1 and 0 < (seconds := (now - before).total_seconds()) <= _LONGEST_TICK:
            self._play.game.play(seconds * (self.speed - 1))

    def set_amount(self, assignment: str) -> tuple[Resource, Number]:
        """Takes `RESOURCE = FORMULA`."""
        game, (name, sign, formula) = self._play.game, assignment.partition("=")
        if not sign:
            raise StarcoreError(phrase("ui.bench.set_form"))
        resource = game.entry(Resource, name.strip())
        game.set_amount(resource, game.evaluate(formula.strip()))
        game.play(0)
        return resource, game.amount(resource)

    def point_at(self, keys: Iterable[str], is_named: Callable[[Entry], bool]) -> None:
        """A widget's key holds the id of its entry, as in `research base.min_1`. A bare label is known by its words."""
        content = self._play.game.content
        if self._known is None or self._known[0] is not content:
            self._known = content, self._load()
        loaded = self._known[1]
        keyed: list[Entry] = []
        for key in keys:
            ids = _FULL_ID.findall(key)
            entries = [it for it in loaded.written if it.id in ids] if ids else []
            keyed += [it for it in entries if it.kind in key] or entries
        named = [entry for entry in loaded.written if is_named(entry)]
        first = [it for it in named if it in keyed] or named
        self.pointed = [(it, loaded.place_of(it)) for it in dict.fromkeys([*first[:2], *keyed])]
