"""Holds events back: from plugins until the instant's steps are done, and from listeners until all is through."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.text.parts import Text


@dataclass(frozen=True)
class Event:
    """Something that happened. `text`, if set, is worth telling the player."""

    name: str
    entry: Entry | None
    text: Text | None
    data: Mapping[str, Any]


Listener = Callable[[Event], None]


class Events:
    def __init__(self, catalog: Catalog, listeners: list[Listener]) -> None:
        self.hooks = list(catalog.hooks("starcore_event"))
        self._listeners = listeners
        self.undelivered: list[Event] = []
        self.unannounced: list[Event] = []
        self._is_quiet = False

    @property
    def heard(self) -> bool:
        return bool(self.hooks or (self._listeners and not self._is_quiet))

    def emit(self, event: Event) -> None:
        if self.hooks:
            self.undelivered.append(event)
        if self._listeners and not self._is_quiet:
            self.unannounced.append(event)

    def announce(self) -> None:
        events, self.unannounced = self.unannounced, []
        for event in events:
            for listener in list(self._listeners):
                listener(event)

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """In an absence listeners hear nothing: the summary tells it all."""
        outer, self._is_quiet = self._is_quiet, True
        try:
            yield
        finally:
            self._is_quiet = outer
