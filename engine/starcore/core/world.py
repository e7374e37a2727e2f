"""The inside of a game: one content, its state, and the systems at work on it. Formulas read from here."""

import copy
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, TypeVar

from starcore.core.accounts import Accounts
from starcore.core.chance import Stream
from starcore.core.clocks import Clocks
from starcore.core.content import Content
from starcore.core.entries import Entry
from starcore.core.events import Events
from starcore.core.inputs import InputFinder
from starcore.core.ledger import Ledger
from starcore.core.saveable import check_saveable
from starcore.core.standstill import Standstill
from starcore.core.store import Store
from starcore.core.system import Event, Kind, System
from starcore.core.timeline import Timeline
from starcore.errors import BadCommand, PluginError, Refused
from starcore.formula import Formula
from starcore.text.parts import Text, is_text

if TYPE_CHECKING:
    from starcore.core.game import Game

T = TypeVar("T")
_PART_OF_ANOTHER = nullcontext()
_log = logging.getLogger("starcore")


class World:
    def __init__(self, game: "Game", content: Content, seed: int) -> None:
        registry = content._registry
        self.game = game
        self.content = content
        self.seed = seed
        self.notices = game._notices
        self.kinds: dict[str, Kind] = {name: added.what for name, added in registry.kinds.items()}
        self.store = Store({name: added.system for name, added in registry.kinds.items()})
        self.inputs = InputFinder(content)
        self.store.states.update(
            {key: copy.deepcopy(dict(added.what.initial_state)) for key, added in registry.systems.items()}
        )
        self.sleeping: dict[str, Any] = {}
        """The saved state of what is not loaded, by system."""
        self.systems: dict[str, System] = {}
        self.busy_systems = [
            key
            for key, added in registry.systems.items()
            if added.pack or not added.what.kinds or any(content.entries(kind.name) for kind in added.what.kinds)
        ]
        self.clocks = Clocks(self.store, content.entries("clock"))
        self.accounts = Accounts(self)
        self.standstill = Standstill(self)
        self.ledger = Ledger(self)
        self.events = Events(self)
        self.timeline = Timeline(self)
        self.acting_pack: str | None = None
        self.acting_owner: Entry | None = None
        self.commanding = False
        self.changing = False
        self._keys = {added.what: key for key, added in registry.systems.items()}
        self._overriding: dict[str, list[str]] = {}

    def start_systems(self) -> None:
        for key, added in self.content._registry.systems.items():
            self.systems[key] = self.as_pack(added.pack, added.what, self.game)

    def as_pack(
        self,
        pack: str | None,
        run: Callable[..., T],
        *arguments: Any,
        owner: Entry | None = None,
        may_refuse: bool = False,
    ) -> T:
        """Call a pack's code: bare ids and `game.random` are that pack's, and so is any exception."""
        outer = self.acting_pack, self.acting_owner
        self.acting_pack, self.acting_owner = pack, owner
        try:
            return run(*arguments)
        except (Exception, SystemExit) as error:
            if isinstance(error, Refused):
                error._game = error._game or self.game
            refusal = isinstance(error, Refused) and (may_refuse or self.commanding)
            if pack is None or isinstance(error, PluginError) or (refusal and (may_refuse or type(error) is Refused)):
                raise
            _log.error("the pack %s failed", pack, exc_info=error)
            raise PluginError(pack, error) from error
        finally:
            self.acting_pack, self.acting_owner = outer

    def describe_as(self, pack: str | None, describe: Callable[..., Text], what: Any, owner: Entry) -> Text:
        """A description that fails is not worth losing the screen for."""

        def described() -> Text:
            text = describe(self.game, what)
            if not is_text(text):
                raise TypeError(f"`describe` returned {type(text).__name__}, not text")
            return text

        try:
            return self.as_pack(pack, described, owner=owner)
        except PluginError as error:
            self.notices.add(error.reason, once=(error.pack, "describe"), lasting=True)
            return "?"

    def ask(self, method: str, call: Callable[[System], T]) -> Iterator[T]:
        """Call on each system at work that overrides `method`, in load order."""
        added = self.content._registry.systems
        if method not in self._overriding:
            inherited = getattr(System, method)
            self._overriding[method] = [it for it in self.busy_systems if getattr(added[it].what, method) != inherited]
        for key in self._overriding[method]:
            yield self.as_pack(added[key].pack, call, self.systems[key])

    def is_active(self, entry: Entry) -> bool:
        added = self.content._registry.kinds[entry.kind]
        is_active = self.systems[added.system].is_active
        return self.as_pack(added.pack, is_active, entry) if added.pack else is_active(entry)

    def system(self, system: type[System]) -> System:
        if system not in self._keys:
            raise BadCommand(f"the system {system.__name__} is not loaded")
        return self.systems[self._keys[system]]

    def state_of(self, system: System) -> Mapping[str, Any]:
        return self.store.states[self._keys[type(system)]]

    @contextmanager
    def edit(self, system: System) -> Iterator[dict[str, Any]]:
        with self.change():
            yield self.store.own_state(self._keys[type(system)])
            self.store.changed(self._keys[type(system)])

    def emit(self, name: str, entry: Entry | None, text: Text | None, **data: Any) -> None:
        if self.events.heard:
            self.events.emit(Event(name, entry, text, data))

    def undefined(self, formula: Formula | None) -> float:
        """Take note of a result such as a division by zero, and give the 0 that stands for it."""
        self.store.undefined += 1
        if formula:
            self.notices.undefined(formula)
        return 0.0

    def stream(self, pack: str) -> Stream:
        return Stream(self.store, self.seed, pack)

    def change(self, *, settle: bool = True, announce: bool = True) -> AbstractContextManager[None]:
        """All or nothing. Inside another change it is part of that one."""
        return _PART_OF_ANOTHER if self.changing else self._whole_change(settle, announce)

    @contextmanager
    def _whole_change(self, settle: bool, announce: bool) -> Iterator[None]:
        with self.undone(only_on_failure=True):
            yield
            if settle:
                self.timeline.settle()
            self._check_states()
        if announce:
            self.events.announce()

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

    def _check_states(self) -> None:
        """State that cannot be saved and loaded again is refused at once, while its pack can be named."""
        for key in self.store.edited:
            if (added := self.content._registry.systems[key]).pack:
                self.as_pack(added.pack, check_saveable, self.store.states[key], added.what.initial_state)
        self.store.edited = set()
