"""Holds some packs still while the clocks run for the others."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from starcore.core.entries import Entry
from starcore.core.registry import Added
from starcore.core.resets import is_reset_by
from starcore.core.store import Record, Timer
from starcore.core.system import Step

if TYPE_CHECKING:
    from starcore.core.world import World


def still_timer(left: int) -> Timer:
    """It is on no clock, whose reading is always 0."""
    return Timer(cast(Entry, None), left)


class Standstill:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.packs: frozenset[str] = frozenset()
        """Those that stand still. There are none unless owed time is being paid."""
        self.readings: dict[Entry | None, int] = {}
        """The clocks as the standstill began, which is how the code of those packs goes on seeing them."""
        self.lived = 0
        self._records: dict[Entry, Record] = {}
        self._timers: dict[Entry, Timer] = {}

    def moves(self, entry: Entry) -> bool:
        return entry.pack not in self.packs

    def skips(self, step: Added[Step]) -> bool:
        """Whether a plugin's step must wait. One that stands still only sees to the timers of entries that move."""
        world = self._world
        if step.pack not in self.packs:
            # Until it is paid it must not see the present, since the clocks will be wound back for it.
            return step.pack in world.store.left_out
        kinds = world.content._registry.systems[step.system].what.kinds
        return not any(self.moves(entry) for kind in kinds for entry in world.game.expired(kind.name))

    @contextmanager
    def of_all(self) -> Iterator[None]:
        """Every pack stands still until it is released, or the block ends. Use it inside a change."""
        world, store = self._world, self._world.store
        for resource in world.ledger.flowing:
            world.ledger.rewrite(resource)
        for entry, (clock, due) in store.timers.items():
            store.timers[entry] = still_timer(due - store.now[clock])
        self.readings, self.lived, self._timers = store.now.copy(), store.lived, store.timers.copy()
        self._records = {entry: record for table in store.records.values() for entry, record in table.items()}
        self.packs = frozenset(pack.id for pack in world.content.packs)
        try:
            yield
            self.release(self.packs)
        finally:
            self.packs = frozenset()

    def release(self, packs: Collection[str]) -> None:
        """They go on from where they stood, whatever their clocks show by now."""
        world, store = self._world, self._world.store
        for entry, (_, left) in store.timers.items():
            if entry.pack in packs and (clock := world.kinds[entry.kind].clock(entry)):
                store.timers[entry] = Timer(clock, store.now[clock] + left)
        for resource, record in list(store.records["resource"].items()):
            if resource.pack in packs:
                clock, worked = resource.get("clock"), record["worked"]
                if worked is not None:
                    worked += store.now[clock] - self.readings[clock]
                store.put(resource, {**record, "since": store.now[clock], "worked": worked})
        self.packs = self.packs.difference(packs)
        store.changed()

    def undo_before(self, prestiges: Collection[Entry]) -> None:
        """What stands still has had this reset already: what was paid to it or taken from it belongs to the old run."""
        world, store = self._world, self._world.store
        for entry in [*store.timers, *(entry for table in store.records.values() for entry in table)]:
            if self.moves(entry) or not is_reset_by(world, entry, prestiges):
                continue
            kind = world.kinds[entry.kind]
            before = self._records.get(entry, kind.record)
            store.set_timer(entry, self._timers.get(entry))
            if entry.kind == "resource":
                world.ledger.rewrite(entry, amount=before["amount"], earned=before["earned"])
            elif record := store.records[entry.kind].get(entry):
                store.put(entry, {**before, **{key: record[key] for key in kind.kept}})
