"""Holds some packs still while the clocks run for the others."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from starcore.economy.ledger import Ledger
from starcore.economy.reset_plans import is_reset_by
from starcore.formula.functions import Added
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.model.roles import Step
from starcore.state.store import Timer, Touched, still_timer


class Standstill:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._state = ledger, ledger.state
        self._readings: dict[Entry | None, int] = {}
        self._lived = 0
        self._records: dict[Entry, Any] = {}
        self._timers: dict[Entry, Timer] = {}

    def reading(self, clock: Entry) -> int:
        """The code of a pack that stands still goes on seeing the clocks as they were when that began."""
        state, store = self._state, self._state.store
        if store.reads is not None:
            store.reads.add(clock)
        return (self._readings if state.acting_pack in state.standing_still else store.now)[clock]

    def age(self) -> int:
        state, store = self._state, self._state.store
        if store.reads is not None:
            store.reads.add(Touched.TIME)
        return self._lived if state.acting_pack in state.standing_still else store.lived

    def skips(self, step: Added[Step]) -> bool:
        """Whether a plugin's step must wait. One that stands still only sees to the timers of entries that move."""
        state = self._state
        if step.pack not in state.standing_still:
            # Until it is paid it must not see the present, since the clocks will be wound back for it.
            return step.pack in state.store.left_out
        kinds = state.catalog.registry.kinds_of(step.system)
        return not any(state.moves(entry) for kind in kinds for entry in state.expired(kind.name))

    @contextmanager
    def of_all(self) -> Iterator[None]:
        """Every pack stands still until it is released, or the block ends. Use it inside a change."""
        state, store = self._state, self._state.store
        for resource in self._ledger.flowing:
            self._ledger.rewrite(resource)
        for entry, (clock, due) in store.timers.items():
            store.timers[entry] = still_timer(due - store.now[clock])
        self._readings, self._lived, self._timers = store.now.copy(), store.lived, store.timers.copy()
        self._records = {entry: record for table in store.records.values() for entry, record in table.items()}
        state.standing_still = frozenset(pack.id for pack in state.catalog.packs)
        store.kept = {}
        try:
            yield
            self.release(state.standing_still)
        finally:
            state.standing_still = frozenset()

    def release(self, packs: Collection[str]) -> None:
        """They go on from where they stood, whatever their clocks show by now."""
        state, store = self._state, self._state.store
        for entry, (_, left) in store.timers.items():
            if entry.pack in packs and (clock := state.kinds[entry.kind].clock(entry)):
                store.timers[entry] = Timer(clock, store.now[clock] + left)
        for resource, record in list(store.records["resource"].items()):
            if resource.pack in packs:
                clock, worked = resource.get("clock"), record["worked"]
                if worked is not None:
                    worked += store.now[clock] - self._readings[clock]
                store.put(resource, {**record, "since": store.now[clock], "worked": worked})
        state.standing_still = state.standing_still.difference(packs)
        store.changed_everything()

    def undo_before(self, prestiges: Collection[Entry]) -> None:
        """What stands still has had this reset already: what was paid to it or taken from it belongs to the old run."""
        state, store = self._state, self._state.store
        for entry in [*store.timers, *(entry for table in store.records.values() for entry in table)]:
            if state.moves(entry) or not is_reset_by(state, entry, prestiges):
                continue
            kind = state.kinds[entry.kind]
            before = self._records.get(entry, kind.record)
            store.set_timer(entry, self._timers.get(entry))
            if isinstance(entry, Resource):
                self._ledger.rewrite(entry, amount=before["amount"], earned=before["earned"], best=before["best"])
            elif record := store.records[entry.kind].get(entry):
                store.put(entry, {**before, **{key: record[key] for key in kind.kept}})
