"""One content and its state, with all the parts that work on it."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from typing import Any, cast

from starcore.economy.ledger import Ledger
from starcore.errors import BadCommand
from starcore.formula.formula import Formula
from starcore.formula.syntax import FormulaError
from starcore.model.catalog import bad_command
from starcore.model.content import Content
from starcore.model.declaring.saveable import check_saveable
from starcore.model.entries import Entry
from starcore.model.lazy_views import made_lazy
from starcore.model.mechanic import Mechanic
from starcore.model.names import Scope, did_you_mean
from starcore.model.resources import Clock
from starcore.numbers.arithmetic import to_float
from starcore.numbers.big import Number
from starcore.numbers.plain import given_number
from starcore.state.state import State
from starcore.state.store import Timer, still_timer
from starcore.time.absences.accounts import Accounts
from starcore.time.clocks import Clocks, microseconds
from starcore.time.standstill import Standstill
from starcore.time.timeline import Timeline

_PART_OF_ANOTHER = nullcontext()


class World:
    def __init__(self, content: Content, state: State) -> None:
        self.content, self.state = content, state
        self.catalog, self.store = state.catalog, state.store
        self.ledger = Ledger(state)
        self.clocks = Clocks(state.store, state.catalog.entries(Clock))
        self.accounts = Accounts(state)
        self.standstill = Standstill(self.ledger)
        self.sleeping: dict[str, Any] = {}
        """The saved state of what is not loaded, by system."""
        self._keys = {added.what: key for key, added in self.catalog.registry.systems.items()}

    @cached_property
    def timeline(self) -> Timeline:
        """It asks the systems what recurs, so it is made after them."""
        return Timeline(self.ledger, self.clocks, self.standstill)

    def start_systems(self) -> Timeline:
        for key, added in self.catalog.registry.systems.items():
            game = self.state.game if added.pack else self.state.game.as_seen_by(None)
            self.state.systems[key] = self.state.as_pack(added.pack, cast(Any, added.what), game)
        return self.timeline

    def key_of(self, system: type[Mechanic]) -> str:
        if system not in self._keys:
            raise BadCommand(f"the system {system.__name__} is not loaded")
        return self._keys[system]

    @contextmanager
    def edit(self, system: type[Mechanic]) -> Iterator[dict[str, Any]]:
        with self.change():
            yield self.store.own_state(self._keys[system])
            self.store.changed(self._keys[system])

    def update(self, entry: Entry, fields: Mapping[str, Any]) -> None:
        kind = self.state.kinds[entry.kind]
        if not kind.field_names.issuperset(fields):
            names = getattr(kind.record_class, "field_names", {})
            fields = {names.get(name, name): value for name, value in fields.items()}
            for name in fields.keys() - kind.field_names:
                hint = did_you_mean(name, kind.record) or "declare it in the kind's `record`"
                raise TypeError(f"the record of a {kind.name} has no field `{name}`; {hint}")
        if self.state.acting_pack:
            check_saveable(fields, kind.record)
        with self.change():
            self.store.put(entry, {**self.state.record(entry), **fields})

    def set_timer(self, entry: Entry, seconds: Number | None) -> None:
        store, clock = self.store, self.state.kinds[entry.kind].clock(entry)
        with self.change():
            if seconds is None:
                store.set_timer(entry, None)
            elif clock is None:
                raise ValueError(f"{entry!r} has no clock for a timer")
            elif self.state.moves(entry):
                store.set_timer(
                    entry, Timer(clock, store.now[clock] + microseconds(to_float(given_number(seconds, "the time"))))
                )
            else:
                store.set_timer(entry, still_timer(microseconds(to_float(given_number(seconds, "the time")))))

    def view(self, entry: Entry, *, lazy: bool = False) -> Any:
        """The views inside a lazy one are lazy too, but no plugin ever gives or gets one unasked."""
        state, added = self.state, self.catalog.registry.kinds[entry.kind]
        make, outer = state.systems[added.system].view, state.is_viewing_lazily
        lazy = (lazy or (outer and not state.acting_pack)) and not (added.pack or state.changing)
        # A screen asks for one view in several places.
        is_kept = not state.changing and added.what.has_frozen_views
        if is_kept and (view := self.store.memo.get((make, entry, lazy))) is not None:
            return view
        state.is_viewing_lazily = lazy
        try:
            view = state.as_pack(added.pack, make, entry)
        finally:
            state.is_viewing_lazily = outer
        view = made_lazy(view) if lazy else view
        if is_kept:
            self.store.memo[make, entry, lazy] = view
        return view

    def formula(self, text: str, viewpoint: Scope | None = None) -> Formula:
        """As the pack whose code is running would mean it."""
        try:
            return self.catalog.formula(text, self.state.acting_pack, self.state.acting_owner, viewpoint)
        except FormulaError as fault:
            raise bad_command(fault) from None

    def change(self, *, settle: bool = True, announce: bool = True) -> AbstractContextManager[None]:
        """All or nothing. Inside another change it is part of that one."""
        return _PART_OF_ANOTHER if self.state.changing else self._whole_change(settle, announce)

    @contextmanager
    def _whole_change(self, settle: bool, announce: bool) -> Iterator[None]:
        with self.state.undone(only_on_failure=True):
            yield
            if settle:
                self.timeline.settle()
            self._check_states()
        if announce:
            self.state.events.announce()

    def _check_states(self) -> None:
        """State that cannot be saved and loaded again is refused at once, while its pack can be named."""
        for key in self.store.edited:
            if (added := self.catalog.registry.systems[key]).pack:
                self.state.as_pack(added.pack, check_saveable, self.store.states[key], added.what.initial_state)
        self.store.edited = set()
