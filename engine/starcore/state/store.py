"""All of a game's state, with cheap snapshots to roll back to."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, cast

from starcore.formula.keeping import Inputs
from starcore.model.declaring.saveable import deep_copy
from starcore.model.entries import Entry
from starcore.model.registry import Registry
from starcore.model.resources import Resource
from starcore.numbers.big import Number

SECOND = 1_000_000
"""All times in the state are whole microseconds."""


class Touched(Enum):
    """Keys for what has changed, besides resources and the keys of systems."""

    TIME = 1
    EVERYTHING = 2
    ANYTHING = 3
    """Only as an input: any change at all counts."""

    __hash__ = object.__hash__


class Timer(NamedTuple):
    clock: Entry
    due: int


timer_of = partial(tuple.__new__, Timer)
"""Takes the pair as one tuple, and half the time of `Timer` itself."""


def still_timer(left: int) -> Timer:
    """It is on no clock, whose reading is always 0."""
    return Timer(cast(Entry, None), left)


Kept = dict[Inputs, dict[object, Any]]


class Snapshot(NamedTuple):
    tables: list[tuple[dict[Any, Any], dict[Any, Any]]]
    journal: tuple[Any, ...]
    lived: int
    settled: int
    revision: int
    edited: set[str]
    kept: tuple[Kept, Kept]
    """The table itself, and a copy."""


class _Dropper:
    """Stands among the followers of one key, and drops the kept values that have it as an input."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self.groups: list[Inputs] = []

    def add(self, key: object) -> None:
        if kept := self._store.kept:
            for inputs in self.groups:
                kept.pop(inputs, None)


class Store:
    """Records are replaced, never changed, so a snapshot is a shallow copy of each table.

    A system's state is changed in place, and so is copied on its first write after a snapshot.
    """

    def __init__(self, registry: Registry) -> None:
        self._kinds = registry.kinds
        self.records: dict[str, dict[Entry, Any]] = {kind: {} for kind in registry.kinds}
        self._tables = {
            name: (self.records[name], added.what.record_class, added.what.blank, added.system)
            for name, added in registry.kinds.items()
        }
        self.timers: dict[Entry, Timer] = {}
        self.states: dict[str, dict[str, Any]] = {
            key: deep_copy(dict(added.what.initial_state)) for key, added in registry.systems.items()
        }
        self.now: dict[Entry | None, int] = {None: 0}
        """Each clock's reading in microseconds. `None` stands in for no clock."""
        self.carry: dict[Entry, int] = {}
        self.draws: dict[str, int] = defaultdict(int)
        self.resets: dict[str, int] = defaultdict(int)
        self.reset_at: dict[str, dict[str, int]] = {}
        """By the ids of a prestige and a clock, its reading at the last reset. With none, that is the game's start."""
        self.left_out: dict[str, Any] = {}
        """The account of each pack that sleeps or is still owed time."""
        self.journal: tuple[Any, ...] = ()
        self.lived = 0
        """Microseconds since the game began, open or away."""
        self.settled = 0
        """The game's age at its last event, or at the last bend in a flow."""
        self.revision = 0
        self.undefined = 0
        """How many undefined results formulas have met."""
        self.memo: dict[Any, Any] = {}
        """Values derived from the state as it is; emptied by any change."""
        self.kept: Kept = {}
        """Derived values, grouped by their inputs. A group is dropped, never emptied, when one of those changes."""
        self._droppers: dict[object, _Dropper] = {}
        self._groups: set[Inputs] = set()
        self.edited: set[str] = set()
        self.turned_away: dict[Resource, Number] = {}
        """What full stores have refused since this was last emptied. It is not saved."""
        self.reads: set[object] | None = None
        """While it is a set, each entry whose state is read is added, and `Touched.TIME` for a timer or the age."""
        self._followers_of_all: list[set[object] | _Dropper] = []
        self._followers: dict[object, list[set[object] | _Dropper]] = {Touched.EVERYTHING: []}

    def follow(self, keys: Collection[object]) -> set[object]:
        """A set that is given each of these keys as it changes, and `EVERYTHING`. The caller empties it."""
        touched: set[object] = {Touched.EVERYTHING}
        if Touched.ANYTHING in keys:
            lists = [self._followers_of_all, *self._followers.values()]
        else:
            lists = [self._followers.setdefault(it, self._followers_of_all.copy()) for it in {*keys, *touched}]
        for followers in lists:
            followers.append(touched)
        return touched

    def start_keeping(self, inputs: Inputs) -> dict[object, Any]:
        if inputs not in self._groups:
            self._groups.add(inputs)
            for key in inputs:
                if key not in self._droppers:
                    self._droppers[key] = _Dropper(self)
                    self._followers.setdefault(key, self._followers_of_all.copy()).append(self._droppers[key])
                self._droppers[key].groups.append(inputs)
        return self.kept.setdefault(inputs, {})

    def changed_everything(self) -> None:
        """For a change that no one key tells of. What is kept is not brought back by a later `roll_back` either."""
        self.kept = {}
        self.changed(Touched.EVERYTHING)

    def changed(self, key: object, steps: int = 1) -> None:
        """With no `steps`, formulas may read otherwise now, though no step has done anything."""
        self.revision += steps
        if self.memo:
            self.memo.clear()
        for touched in self._followers.get(key, self._followers_of_all):
            touched.add(key)

    def set_timer(self, entry: Entry, timer: Timer | None) -> None:
        if timer is None:
            self.timers.pop(entry, None)
        else:
            self.timers[entry] = timer
        self.changed(self._kinds[entry.kind].system)

    def seconds_left(self, entry: Entry) -> float | None:
        """What is left of an entry's timer, if it has one."""
        timer = self.timers.get(entry)
        if self.reads is not None:
            self.reads.update((entry, Touched.TIME) if timer else (entry,))
        if timer is None:
            return None
        left = timer.due - self.now[timer.clock]
        return left / SECOND if left > 0 else 0.0

    def put(self, entry: Entry, record: Any) -> None:
        added = self._kinds[entry.kind]
        record_class = added.what.record_class
        self.records[entry.kind][entry] = record if type(record) is record_class else record_class(record)
        self.changed(entry if entry.kind == "resource" else added.system)

    def note_reset(self, prestiges: Iterable[Entry], clocks: Iterable[Entry]) -> None:
        readings = {clock.id: self.now[clock] for clock in clocks}
        for prestige in prestiges:
            self.reset_at[prestige.id] = self.reset_at.get(prestige.id, {}) | readings

    def last_reset(self, prestige: Entry, clock: Entry) -> int:
        readings = self.reset_at.get(prestige.id)
        return readings.get(clock.id, 0) if readings else 0

    def amend(self, entry: Entry) -> dict[str, Any]:
        """Replaces a record by a copy, which the caller changes at once."""
        records, record_class, blank, system = self._tables[entry.kind]
        record: dict[str, Any] = record_class(records.get(entry, blank))
        records[entry] = record
        self.changed(entry if entry.kind == "resource" else system)
        return record

    def own_state(self, system: str) -> dict[str, Any]:
        if system not in self.edited:
            self.edited.add(system)
            self.states[system] = deep_copy(self.states[system])
        return self.states[system]

    def snapshot(self) -> Snapshot:
        tables: list[dict[Any, Any]] = [self.timers, self.states, self.now, self.carry, self.draws, self.resets]
        tables += [self.reset_at, self.left_out, self.turned_away, *self.records.values()]
        copies = [(table, table.copy()) for table in tables]
        snapshot = Snapshot(
            copies, self.journal, self.lived, self.settled, self.revision, self.edited, (self.kept, self.kept.copy())
        )
        self.edited = set()
        return snapshot

    def roll_back(self, snapshot: Snapshot) -> None:
        for table, saved in snapshot.tables:
            table.clear()
            table.update(saved)
        self.journal, self.lived, self.revision = snapshot.journal, snapshot.lived, snapshot.revision
        self.settled, self.edited = snapshot.settled, snapshot.edited
        kept, saved_groups = snapshot.kept
        if self.kept is kept:
            kept.clear()
            kept.update(saved_groups)
        else:
            self.kept = {}
        self.changed(Touched.EVERYTHING, 0)
