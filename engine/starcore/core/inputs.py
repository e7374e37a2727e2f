"""What a formula reads, so that it is worked out again only when one of those has changed."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from starcore.core.entries import Entry
from starcore.core.store import Store, Touched
from starcore.formula import Formula
from starcore.formula.formula import Reader, Reading
from starcore.formula.syntax import Term

if TYPE_CHECKING:
    from starcore.core.content import Content

Inputs = frozenset[object]
"""Resources and clocks, the keys of systems, and `Touched.TIME`; for a plugin's code, an `Opaque` and `ANYTHING`."""


class Opaque(NamedTuple):
    """A call of a plugin's code that only a run can see into. `read` is None if it takes a number."""

    read: Reader | None


class InputFinder:
    def __init__(self, content: "Content") -> None:
        self._content = content
        self._found: dict[object, Inputs] = {}

    def of(self, *formulas: Formula | None) -> Inputs:
        found: set[object] = set()
        for formula in filter(None, formulas):
            if formula not in self._found:
                self._found[formula] = self.of_term(formula._term)
            found |= self._found[formula]
        return frozenset(found)

    def of_term(self, term: Term) -> Inputs:
        found: set[object] = set()
        pending = [term]
        while pending:
            term = pending.pop()
            pending += term.parts
            if term.op == "formula":
                found |= self.of(term.value)
            elif term.op == "read":
                found |= self._of_reading(term.value)
        return frozenset(found)

    def may_move(self, reading: Reading, changing: Collection[object]) -> bool:
        inputs = self._of_reading(reading)
        return Touched.TIME in inputs or Touched.ANYTHING in inputs or not inputs.isdisjoint(changing)

    def _of_reading(self, reading: Reading) -> Inputs:
        content, function = self._content, reading.function
        key = (function.system, reading.key)
        if key not in self._found:
            found = {Touched.ANYTHING if function.pack else function.system, *self.of(*content._read_by(reading))}
            if content._shape_of(reading):
                found.add(Touched.TIME)
            if function.pack:
                found.add(Opaque(None if None in reading.arguments else reading.make_reader(reading, ())))
            for entry in (it for it in reading.arguments if isinstance(it, Entry)):
                owners = dict.fromkeys(modifier.owner for modifier in content.modifiers(entry))
                found.update(map(self._key, (entry, *owners)))
                found.update(Opaque(activity_of(it)) for it in owners if self._key(it) is Touched.ANYTHING)
            self._found[key] = frozenset(found)
        return self._found[key]

    def _key(self, entry: Entry) -> object:
        added = self._content._registry.kinds[entry.kind]
        return entry if entry.kind in ("resource", "clock") else Touched.ANYTHING if added.pack else added.system


def activity_of(owner: Entry) -> Reader:
    return lambda world: float(bool(world.is_active(owner)))


class Stale:
    """Tells which of some entries have had an input change since it was last asked."""

    def __init__(self, store: Store, inputs: Mapping[Entry, Inputs]) -> None:
        self.touched: set[object] = {Touched.EVERYTHING}
        store.followers.append(self.touched)
        self._entries = list(inputs)
        self._readers: dict[object, list[int]] = {Touched.ANYTHING: []}
        for position, keys in enumerate(inputs.values()):
            for key in keys:
                self._readers.setdefault(key, []).append(position)

    def take(self) -> Iterable[Entry]:
        """In the order in which they were given."""
        touched, readers = self.touched, self._readers
        if not touched:
            return ()
        if Touched.EVERYTHING in touched:
            touched.clear()
            return self._entries
        positions = set(readers[Touched.ANYTHING])
        for key in touched:
            if key in readers:
                positions.update(readers[key])
        touched.clear()
        return [self._entries[position] for position in sorted(positions)] if positions else ()
