"""What a formula reads, so that it is worked out again only when one of those has changed."""

from collections.abc import Iterable, Mapping, Set
from typing import Generic, TypeVar

from starcore.formula.formula import readings_in
from starcore.formula.functions import Reading
from starcore.formula.keeping import Inputs
from starcore.formula.terms import Expression, Reader, Term
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.resources import Clock, Resource
from starcore.state.store import Store, Touched

E = TypeVar("E")


class InputFinder:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._found: dict[object, Inputs] = {}

    def of(self, *formulas: Expression | None) -> Inputs:
        found: set[object] = set()
        for formula in filter(None, formulas):
            if formula not in self._found:
                self._found[formula] = self.of_term(formula.term)
            found |= self._found[formula]
        return frozenset(found)

    def of_term(self, term: Term) -> Inputs:
        found: set[object] = set()
        for reading in readings_in(term):
            found |= self._of_reading(reading)
        return frozenset(found)

    def to_keep(self, *terms: Term, owner: Entry | None = None) -> Inputs | None:
        """Those of the terms and of whether `owner` is active. None if time or a plugin's code may change them."""
        inputs = frozenset([self._key(owner)] if owner else []).union(*map(self.of_term, terms))
        systems = self._catalog.registry.systems
        is_unsure = (isinstance(it, Clock) or (isinstance(it, str) and systems[it].pack) for it in inputs)
        return None if may_move(inputs) or any(is_unsure) else self._found.setdefault(inputs, inputs)

    def _of_reading(self, reading: Reading) -> Inputs:
        catalog, function = self._catalog, reading.function
        key = (function.system, reading.key)
        if key not in self._found:
            found: set[object] = {*self.of(*catalog.read_by(reading))}
            if catalog.shape_of(reading):
                found.add(Touched.TIME)
            if function.what.is_opaque:
                found.add(Touched.ANYTHING)
            else:
                found.add(function.system)
            for entry in (it for it in reading.arguments if isinstance(it, Entry)):
                # A resource's modifiers always count, and its cap and a still rate are only their formulas.
                owners = {it.owner for it in catalog.modifiers(entry) if not isinstance(it.owner, Resource)}
                is_formula = isinstance(entry, Resource) and function.what.reads and not may_move(found)
                found.update(map(self._key, owners if is_formula and not function.pack else (entry, *owners)))
            self._found[key] = frozenset(found)
        return self._found[key]

    def _key(self, entry: Entry) -> object:
        if isinstance(entry, Resource | Clock):
            return entry
        registry = self._catalog.registry
        system = registry.kinds[entry.kind].system
        return system if registry.systems[system].what.self_contained else Touched.ANYTHING


def may_move(inputs: Set[object]) -> bool:
    """Whether time alone may change what has these inputs."""
    return Touched.TIME in inputs or Touched.ANYTHING in inputs


def activity_of(owner: Entry) -> Reader:
    return lambda state: float(bool(state.is_active(owner)))


class Follower(Generic[E]):
    """Tells which of some entries have had an input change since it was last asked."""

    def __init__(self, store: Store, inputs: Mapping[E, Inputs]) -> None:
        self.touched = store.follow(frozenset().union(*inputs.values()))
        """While it is empty there is nothing to take."""
        self._entries = list(inputs)
        self.moving = [entry for entry, keys in inputs.items() if may_move(keys)]
        """Those that time alone may change."""
        self._readers: dict[object, list[int]] = {Touched.ANYTHING: []}
        for position, keys in enumerate(inputs.values()):
            for key in keys:
                self._readers.setdefault(key, []).append(position)

    def take(self) -> Iterable[E]:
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
