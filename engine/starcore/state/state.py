"""One game's state, and the way in which packs' code is called on it. Formulas read from here."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from starcore.errors import PluginError, Refused
from starcore.formula.terms import Expression
from starcore.model.catalog import Catalog
from starcore.model.declaring.kinds import Kind
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.state.chance import Stream
from starcore.state.events import Events, Listener
from starcore.state.inputs import InputFinder
from starcore.state.notices import Notices
from starcore.state.store import Store
from starcore.state.wishes import Wishes
from starcore.text.parts import Text

T = TypeVar("T")
_log = logging.getLogger("starcore")


class State:
    def __init__(self, catalog: Catalog, game: Any, seed: int, notices: Notices, listeners: list[Listener]) -> None:
        registry = catalog.registry
        self.catalog, self.seed, self.notices = catalog, seed, notices
        self.game = game
        """The public face, which is only ever handed on to packs' code."""
        self.kinds: dict[str, Kind] = {name: added.what for name, added in registry.kinds.items()}
        self.store = Store(registry)
        self.inputs: InputFinder = catalog.derived.setdefault(InputFinder, InputFinder(catalog))
        self.events = Events(catalog, listeners)
        self.systems: dict[str, Mechanic] = {}
        self.busy_systems = [
            key
            for key, added in registry.systems.items()
            if added.pack or not added.what.kinds or any(catalog.entries(it.name) for it in registry.kinds_of(key))
        ]
        self.acting_pack: str | None = None
        self.acting_owner: Entry | None = None
        self.drawing_from: str | None = None
        self.commanding = False
        self.is_outermost = False
        """While a command is checked: whether it was given from outside, and not by a step or another command."""
        self.wishes: Wishes | None = None
        self.changing = False
        self.is_viewing_lazily = False
        self.standing_still: frozenset[str] = frozenset()
        """The packs that wait while others are paid the time that they are owed."""
        self.decided: dict[Any, bool] = {}
        """During a reset, what each `unless` came to as it began."""
        self._overriding: dict[str, list[str]] = {}
        self.is_followed = bool(self.overriding("follow"))

    def as_pack(
        self,
        pack: str | None,
        run: Callable[..., T],
        *arguments: Any,
        owner: Entry | None = None,
        may_refuse: bool = False,
    ) -> T:
        """Call a pack's code: bare ids and `game.random` are that pack's, and so is any exception."""
        outer_pack, outer_owner = self.acting_pack, self.acting_owner
        self.acting_pack, self.acting_owner = pack, owner
        try:
            return run(*arguments)
        except (Exception, SystemExit) as error:
            self._blame(pack, error, may_refuse=may_refuse)
            raise
        finally:
            self.acting_pack, self.acting_owner = outer_pack, outer_owner

    def bound_to(self, pack: str | None, run: Callable[..., T]) -> Callable[..., T]:
        """`run`, always called as that pack's code."""
        return partial(self.as_pack, pack, run) if pack else run

    def _blame(self, pack: str | None, error: BaseException, *, may_refuse: bool = False) -> None:
        """Raises `PluginError` in its place, if it is the pack's fault."""
        if isinstance(error, Refused):
            error.speaker = error.speaker or self.game
        refusal = isinstance(error, Refused) and (may_refuse or self.commanding)
        if pack is None or isinstance(error, PluginError) or (refusal and (may_refuse or type(error) is Refused)):
            return
        _log.error("the pack %s failed", pack, exc_info=error)
        raise PluginError(pack, error) from error

    def ask(self, method: str, call: Callable[[Mechanic], T]) -> Iterator[T]:
        """Call on each system at work that overrides `method`, in load order."""
        added = self.catalog.registry.systems
        for key in self.overriding(method):
            yield self.as_pack(added[key].pack, call, self.systems[key])

    def overriding(self, method: str) -> list[str]:
        if method not in self._overriding:
            added, inherited = self.catalog.registry.systems, getattr(Mechanic, method)
            self._overriding[method] = [it for it in self.busy_systems if getattr(added[it].what, method) != inherited]
        return self._overriding[method]

    def follow(self) -> None:
        """Amounts have jumped. While the systems are still being made there is nobody to tell."""
        if self.is_followed and len(self.systems) == len(self.catalog.registry.systems):
            # What is looked at here depends on what is stale, and is no part of any check that is being traced.
            self.untraced(lambda: list(self.ask("follow", lambda system: system.follow())))

    def untraced(self, work: Callable[[], T]) -> T:
        """What it reads is kept from `reads_of`."""
        store = self.store
        if store.reads is None:
            return work()
        reads, store.reads = store.reads, None
        try:
            return work()
        finally:
            store.reads = reads
            store.memo.clear()

    def is_active(self, entry: Entry) -> bool:
        added = self.catalog.registry.kinds[entry.kind]
        is_active = self.systems[added.system].is_active
        return self.as_pack(added.pack, is_active, entry) if added.pack else is_active(entry)

    def moves(self, entry: Entry) -> bool:
        return entry.pack not in self.standing_still

    def record(self, entry: Entry) -> Any:
        store = self.store
        if store.reads is not None:
            store.reads.add(entry)
        return store.records[entry.kind].get(entry) or self.kinds[entry.kind].blank

    def reads_of(self, read: Callable[["State"], object]) -> set[object]:
        """The entries whose state this looks at just now."""
        store, reads = self.store, set[object]()
        outer, store.reads = store.reads, reads
        store.memo.clear()
        try:
            read(self)
        finally:
            store.reads = outer
        return reads

    def expired(self, kind: str) -> list[Entry]:
        now, timers = self.store.now, self.store.timers
        expired = [it for it, (clock, due) in timers.items() if it.kind == kind and due <= now[clock]]
        return sorted(expired, key=lambda it: it.id) if len(expired) > 1 else expired

    def undefined(self, formula: Expression | None) -> float:
        """Take note of a result such as a division by zero, and give the 0 that stands for it."""
        self.store.undefined += 1
        if formula:
            self.notices.undefined(formula)
        return 0.0

    def stream(self, pack: str) -> Stream:
        return Stream(self.store.draws, self.seed, pack)

    def emit(self, name: str, entry: Entry | None, text: Text | None, /, **data: Any) -> None:
        self.events.emit(name, entry, text, data)

    def deliver_events(self) -> str | None:
        """To the plugins' hooks. Returns the last pack that answered with a change or an event of its own."""
        events, store, answered = self.events, self.store, None
        waiting, events.undelivered = events.undelivered, []
        outer_pack, outer_owner, mark = self.acting_pack, self.acting_owner, store.revision
        self.acting_owner = None
        try:
            for event in waiting:
                for self.acting_pack, hook in events.hooks_for(event.name):
                    hook(self.game, event)
                    if mark != store.revision + len(events.undelivered):
                        answered, mark = self.acting_pack, store.revision + len(events.undelivered)
        except (Exception, SystemExit) as error:
            self._blame(self.acting_pack, error)
            raise
        finally:
            self.acting_pack, self.acting_owner = outer_pack, outer_owner
        return answered

    @contextmanager
    def undone(self, *, only_on_failure: bool = False) -> Iterator[None]:
        snapshot, events = self.store.snapshot(), self.events
        held = len(events.undelivered), len(events.unannounced), self.notices.count
        outer, self.changing = self.changing, True
        keep = False
        try:
            yield
            keep = only_on_failure
        finally:
            self.changing = outer
            if keep:
                self.store.edited |= snapshot.edited
            else:
                self.store.roll_back(snapshot)
                self.notices.roll_back(held[2])
                del events.undelivered[held[0] :], events.unannounced[held[1] :]
