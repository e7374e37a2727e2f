"""The loaded packs as one frozen whole, with its indexes. `Content` is its public face."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, overload

from starcore.errors import BadCommand
from starcore.formula.formula import Formula, readings_in
from starcore.formula.functions import Reading
from starcore.formula.shapes import shape_of
from starcore.formula.syntax import FormulaError, parse
from starcore.formula.terms import Shape, Term
from starcore.frozen import Frozen
from starcore.home import DEFAULT_GAME
from starcore.model.binding import Binder
from starcore.model.entries import Asset, Entry, Modifier
from starcore.model.names import NameFault, Names, Scope
from starcore.model.registry import Registry
from starcore.text.parts import Text, Wording
from starcore.text.phrasebook import Phrasebook

E = TypeVar("E", bound=Entry)
Call = tuple[str, tuple[object, ...]]
"""The name of a game function, and its arguments."""


class PackInfo(Frozen):
    id: str
    name: Text
    version: str
    desc: Text | None = None
    icon: str | Asset | None = None
    game: bool = False
    """It is a whole game."""


class Roster(Frozen):
    """What the load knew of all packs, which tells why one is left out."""

    found: frozenset[str] = frozenset()
    switched_off: frozenset[str] = frozenset()
    """By the player, with the packs that require those."""
    only: frozenset[str] = frozenset()
    """The packs that were named, if no others were to load."""
    folders: Mapping[str, str] = field(default_factory=dict)
    """The id of the pack in each folder or zip, by its name. Those installed by pip are not among them."""
    unreadable: frozenset[str] = frozenset()
    """The names of the folders and zips whose id could not be read."""
    game: str = DEFAULT_GAME
    other_games: frozenset[str] = frozenset()
    """The ids of the whole games that are not part of this one."""


class Definitions(NamedTuple):
    """What the packs' files come to. It is what the cache keeps."""

    packs: tuple[PackInfo, ...]
    entries: Sequence[Entry]
    modifiers: Mapping[Entry, Sequence[Modifier]]
    phrases: Phrasebook
    languages: tuple[str, ...]
    fingerprint: str
    calls: Collection[Call] | None = None
    """`Catalog.calls`, if that is known already."""


class Environment(NamedTuple):
    """What belongs to one load, and not to the files."""

    registry: Registry
    scopes: Mapping[str, Scope]
    roster: Roster
    client_hooks: Mapping[str, Callable[[], Mapping[str, Callable[..., Any]]]]
    """For each pack with a `client` module, a function that imports it and gives its hooks."""
    without: Callable[[str], Any]
    """Loads the content again, less one pack and its dependants."""


class Catalog:
    def __init__(
        self, definitions: Definitions, environment: Environment, face: Callable[[str | None], object]
    ) -> None:
        self.packs, self.all, self._modifiers, self.phrases, self.languages, self.fingerprint, self._calls = definitions
        self.registry, self.scopes, self.roster, self.client_hooks, self.without = environment
        self._face = face
        """The `Content` as a pack sees it."""
        self.viewpoint = cache(self.registry.viewpoint)
        self._by_id = {(entry.kind, entry.id): entry for entry in self.all}
        position = {pack.id: index for index, pack in enumerate(self.packs)}
        by_kind: dict[str, list[Entry]] = {}
        for entry in sorted(self.all, key=lambda it: (it.order, position[it.pack], it.local_id)):
            by_kind.setdefault(entry.kind, []).append(entry)
            for former in entry.former_ids if "renamed_from" in entry.fields else ():
                self._by_id.setdefault((entry.kind, former), entry)
        self._by_kind: dict[object, tuple[Any, ...]] = {kind: tuple(entries) for kind, entries in by_kind.items()}
        self._by_kind |= {it[0].__class__: it for it in self._by_kind.values() if it[0].__class__ is not Entry}
        self.derived: dict[object, Any] = {}
        """What other modules have worked out from it, each under a key of its own."""
        self._shapes: dict[object, Shape] = {}
        self.formula = lru_cache(maxsize=1024)(self._compile)

    @cached_property
    def names(self) -> Names[Entry]:
        return Names(self.all)

    @cached_property
    def binder(self) -> Binder:
        return Binder(self.registry, self.names)

    @overload
    def entries(self, kind: type[E]) -> tuple[E, ...]: ...
    @overload
    def entries(self, kind: str) -> tuple[Entry, ...]: ...
    def entries(self, kind: str | type[Entry]) -> tuple[Entry, ...]:
        return self._by_kind.get(kind, ())

    def find(self, kind: str, full_id: str) -> Entry | None:
        return self._by_id.get((kind, full_id))

    def resolve(self, kind: str, id: str, pack: str | None) -> Entry:
        """Raises `BadCommand`."""
        try:
            return self.names.resolve([kind], id, self.scopes[pack] if pack else None)
        except NameFault as fault:
            raise bad_command(fault) from None

    def modifiers(self, stat: Entry) -> Sequence[Modifier]:
        return self._modifiers.get(stat, ())

    def hooks(self, name: str) -> Iterator[tuple[str | None, Callable[..., Any]]]:
        """The loaded plugins' implementations of a hook, in load order: the pack, and a function of keywords."""
        return ((added.pack, added.what) for added in self.registry.hooks.get(name, ()))

    def read_by(self, reading: Reading) -> list[Formula]:
        """The formulas that are evaluated when a name or function is."""
        reads = reading.function.what.reads
        formulas = reads(self._face(reading.function.pack), *reading.arguments) if reads else ()
        return [formula for formula in formulas if formula]

    def behind(self, terms: Iterable[Term]) -> list[Reading]:
        """Each name and function that these terms read, however indirectly."""
        readings: dict[object, Reading] = {}
        pending = list(terms)
        while pending:
            for reading in readings_in(pending.pop()):
                if reading.key not in readings:
                    readings[reading.key] = reading
                    pending += [formula.term for formula in self.read_by(reading)]
        return list(readings.values())

    def shape_of(self, reading: Reading) -> Shape:
        if reading.is_flowing:
            return Shape.CURVED if reading.function.what.bends else Shape.LINEAR
        if not reading.function.what.reads:
            return Shape.STILL
        if reading.key not in self._shapes:
            self._shapes[reading.key] = Shape.CURVED if any(it.shape for it in self.read_by(reading)) else Shape.STILL
        return self._shapes[reading.key]

    @cached_property
    def calls(self) -> set[Call]:
        """Each call of a game function in any entry."""
        if self._calls is not None:
            return set(self._calls)
        calls: set[Call] = set()
        pending: list[object] = [entry.fields for entry in self.all]
        while pending:
            match value := pending.pop():
                case str() | int() | float() | Entry():
                    pass
                case Formula():
                    calls.update(value.calls())
                case Wording():
                    pending += value.languages.values()
                case tuple():
                    pending += value
                case Mapping():
                    pending += value.values()
        return calls

    def _compile(self, text: str, pack: str | None, owner: Entry | None, viewpoint: Scope | None = None) -> Formula:
        def refuse(fault: NameFault, span: tuple[int, int]) -> None:
            raise FormulaError(fault.code, fault.message, span, fault.hint)

        formula = Formula(text, parse(text), owner)
        self.binder.bind(formula, self.scopes[pack] if pack else viewpoint, refuse)
        formula.shape = shape_of(formula.term, self.shape_of)
        return formula


def bad_command(fault: NameFault | FormulaError) -> BadCommand:
    return BadCommand(f"{fault.message}; {fault.hint}" if fault.hint else fault.message)
