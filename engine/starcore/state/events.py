"""Holds events back: from plugins until the instant's steps are done, and from listeners until all is through."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.reserved import RESERVED
from starcore.text.parts import Text

Wording = Text | Callable[[], Text] | None


class Event:
    """Something that happened. `text`, if set, is worth telling the player."""

    __slots__ = ("_text", "data", "entry", "name")

    def __init__(self, name: str, entry: Entry | None, text: Wording, data: Mapping[str, Any]) -> None:
        self.name = name
        self.entry = entry
        self.data = data
        self._text = text

    @property
    def text(self) -> Text | None:
        return self._text() if callable(self._text) else self._text

    def __repr__(self) -> str:
        return f"Event({self.name!r}, {self.entry!r}, {dict(self.data)!r})"


class PluginsEvent(Event):
    """One that a pack's code gave."""

    __slots__ = ()


Hearer = TypeVar("Hearer", bound=Callable[..., Any])
Listener = Callable[[Event], None]


def hears(*names: str) -> Callable[[Hearer], Hearer]:
    """Put it below `@starcore.hookimpl`, or on a listener: that then hears only these events, and slows no others."""

    def mark(function: Hearer) -> Hearer:
        function.__dict__["starcore_events"] = frozenset(names)
        return function

    return mark


def events_of(hook: Any) -> frozenset[str] | None:
    """Those that a pack's `starcore_event` hook names. None if it hears all."""
    return getattr(hook.get_hookimpls()[0].function, "starcore_events", None)


class Events:
    def __init__(self, catalog: Catalog, listeners: list[Listener]) -> None:
        self._hooks = [(pack, hook, events_of(hook)) for pack, hook in catalog.hooks("starcore_event")]
        self.hooks_for = cache(self._hooks_for)
        self.has_hooks = bool(self._hooks)
        self._registry, self._listeners = catalog.registry, listeners
        self.undelivered: list[Event] = []
        self.unannounced: list[Event] = []
        self._is_quiet = False

    def deafen(self, packs: Collection[str]) -> None:
        """Leave out the hooks of these packs, to measure what they cost. Call it before any time has passed."""
        self._hooks = [it for it in self._hooks if it[0] not in packs]
        self.hooks_for.cache_clear()

    def is_heard(self, name: str) -> bool:
        return bool(self.hooks_for(name)) or self._is_listened_for(name)

    def emit(
        self, name: str, entry: Entry | None, text: Wording, data: Mapping[str, Any], make: type[Event] = Event
    ) -> None:
        if self.hooks_for(name):
            self.undelivered.append(make(name, entry, text, data))
        if self._listeners and self._is_listened_for(name):
            self.unannounced.append(Event(name, entry, text, data))

    def tell_hooks(self, event: Event) -> None:
        if self.hooks_for(event.name):
            self.undelivered.append(event)

    def tell_listeners(self, event: Event) -> None:
        if self._is_listened_for(event.name):
            self.unannounced.append(event)

    def _hooks_for(self, name: str) -> list[tuple[str | None, Callable[..., Any]]]:
        """A plugin with its own `sell` may well have its own `sold`, so it hears the engine's only by asking."""
        unaware = () if name in RESERVED["event"] else self._registry.claimants
        return [
            (pack, self._of_plugins_only(_called(hook)) if names is None and pack in unaware else _called(hook))
            for pack, hook, names in self._hooks
            if names is None or name in names
        ]

    def _of_plugins_only(self, hook: Callable[[Any, Event], object]) -> Callable[[Any, Event], None]:
        def filtered(game: Any, event: Event) -> None:
            if isinstance(event, PluginsEvent) or (event.entry and self._registry.kinds[event.entry.kind].pack):
                hook(game, event)

        return filtered

    def _is_listened_for(self, name: str) -> bool:
        return bool(self._listeners) and not self._is_quiet and any(_hears(it, name) for it in self._listeners)

    def announce(self) -> None:
        events, self.unannounced = self.unannounced, []
        for event in events:
            for listener in list(self._listeners):
                if _hears(listener, event.name):
                    listener(event)

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """In an absence listeners hear nothing: the summary tells it all."""
        outer, self._is_quiet = self._is_quiet, True
        try:
            yield
        finally:
            self._is_quiet = outer


def _hears(listener: Listener, name: str) -> bool:
    return name in getattr(listener, "starcore_events", (name,))


def _called(hook: Any) -> Callable[[Any, Event], object]:
    """A pack has one such hook, so going through pluggy for each event would only cost time."""
    (only,) = hook.get_hookimpls()
    if only.argnames == ("game", "event") and not (only.wrapper or only.hookwrapper):
        return cast(Callable[[Any, Event], object], only.function)
    return lambda game, event: hook(game=game, event=event)
