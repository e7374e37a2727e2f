"""The loaded packs as one frozen whole."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any

from starcore.core.binding import Binder
from starcore.core.entries import Asset, Entry, Modifier
from starcore.core.names import NameFault, Names, Scope
from starcore.core.registry import Registry
from starcore.errors import BadCommand
from starcore.formula import Formula
from starcore.formula.formula import Reading, Shape
from starcore.formula.shapes import shape_of
from starcore.formula.syntax import FormulaError, Term, parse
from starcore.text.parts import Text, Wording
from starcore.text.phrasebook import Phrasebook


@dataclass(frozen=True)
class PackInfo:
    id: str
    name: Text
    version: str
    desc: Text | None = None
    icon: str | Asset | None = None


@dataclass(frozen=True)
class Roster:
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


class Content:
    """Made by `starcore.load`. Any number of games may share it."""

    def __init__(
        self,
        packs: Sequence[PackInfo],
        registry: Registry,
        entries: Iterable[Entry],
        phrases: Phrasebook,
        languages: tuple[str, ...],
        fingerprint: str,
    ) -> None:
        self.packs = tuple(packs)
        """In load order."""
        self.phrases = phrases
        """Each interface string by key, and then by language."""
        self.languages = languages
        """Those of the interface, and any that a pack's `locale/` adds."""
        self._registry = registry
        self._by_kind: dict[str, tuple[Entry, ...]] = {}
        self._all = list(entries)
        self._by_id = {(entry.kind, entry.id): entry for entry in self._all}
        self._names = Names(self._all)
        self._binder = Binder(registry, self._names)
        self._scopes: dict[str, Scope] = {}
        self._modifiers: dict[Entry, list[Modifier]] = {}
        self._shapes: dict[object, Shape] = {}
        self._client_hooks: dict[str, Callable[[], Mapping[str, Callable[..., Any]]]] = {}
        self._fingerprint = fingerprint
        self._roster = Roster()
        self._without: Callable[[str], Content] | None = None
        self._formula = lru_cache(maxsize=1024)(self._compile)

    def entries(self, kind: str) -> tuple[Entry, ...]:
        """By `order`, then load order, then id."""
        return self._by_kind.get(kind, ())

    def find(self, kind: str, full_id: str) -> Entry | None:
        """The entry that has this full id, or was renamed from it."""
        return self._by_id.get((kind, full_id))

    def entry(self, kind: str, id: str) -> Entry:
        """The entry that a bare or full id means among all packs. Raises `BadCommand` with a suggestion."""
        return self._resolve(kind, id, None)

    def modifiers(self, stat: Entry) -> Sequence[Modifier]:
        """Every modifier of a stat, active or not, by stage."""
        return self._modifiers.get(stat, ())

    def is_read(self, function: str, *arguments: object) -> bool:
        """Whether any formula in any entry calls a function so."""
        return (function, arguments) in self._calls

    @cached_property
    def _calls(self) -> set[tuple[str, tuple[object, ...]]]:
        calls: set[tuple[str, tuple[object, ...]]] = set()
        pending: list[object] = [entry._fields for entry in self._all]
        while pending:
            match value := pending.pop():
                case Formula():
                    calls.update(value.calls())
                case Wording():
                    pending.append(value.languages)
                case Mapping():
                    pending += value.values()
                case tuple():
                    pending += value
        return calls

    def tab_with(self, section_type: str, **keys: Any) -> str | None:
        """The id of the first tab that has a section of this type with these values."""
        for tab in self.entries("tab"):
            for section in tab["sections"]:
                if section["type"] == section_type and all(section.get(key) == value for key, value in keys.items()):
                    return tab.id
        return None

    def _hooks(self, name: str) -> Iterator[tuple[str | None, Callable[..., Any]]]:
        """The loaded plugins' implementations of a hook, in load order: the pack, and a function of keywords."""
        return ((added.pack, added.what) for added in self._registry.hooks.get(name, ()))

    def client_hooks(self, name: str) -> Iterator[tuple[str, Callable[[], Any]]]:
        """For each pack with a `client` module, a function that imports it and calls this hook, if it has it.

        That function raises whatever the pack's code does, and returns the list of what the hook yields.
        """
        for pack, import_hooks in self._client_hooks.items():
            yield pack, partial(_call_hook, import_hooks, name)

    def _freeze(self) -> None:
        """Build the indexes, once the entries have their fields."""
        position = {pack.id: index for index, pack in enumerate(self.packs)}
        by_kind: dict[str, list[Entry]] = {}
        for entry in sorted(self._all, key=lambda it: (it.get("order", 0), position[it.pack], it.local_id)):
            by_kind.setdefault(entry.kind, []).append(entry)
            for former in entry._former_ids:
                self._by_id.setdefault((entry.kind, former), entry)
        self._by_kind = {kind: tuple(entries) for kind, entries in by_kind.items()}

    def _resolve(self, kind: str, id: str, pack: str | None) -> Entry:
        try:
            return self._names.resolve([kind], id, self._scopes[pack] if pack else None)
        except NameFault as fault:
            raise bad_command(fault) from None

    def _compile(self, text: str, pack: str | None, owner: Entry | None) -> Formula:
        def refuse(fault: NameFault, span: tuple[int, int]) -> None:
            raise FormulaError(fault.code, fault.message, span, fault.hint)

        formula = Formula(text, parse(text), owner)
        self._binder.bind(formula, self._scopes[pack] if pack else None, refuse)
        formula._shape = shape_of(formula._term, self._shape_of)
        return formula

    def _read_by(self, reading: Reading) -> list[Formula]:
        """The formulas that are evaluated when a name or function is."""
        reads = reading.function.what.reads
        return [formula for formula in reads(self, *reading.arguments) if formula] if reads else []

    def _behind(self, terms: Iterable[Term]) -> list[Reading]:
        """Each name and function that these terms read, however indirectly."""
        readings: dict[object, Reading] = {}
        seen: set[Formula] = set()
        pending = list(terms)
        while pending:
            term = pending.pop()
            pending += term.parts
            formulas = [term.value] if term.op == "formula" else []
            if term.op == "read" and term.value.key not in readings:
                readings[term.value.key] = term.value
                formulas = self._read_by(term.value)
            pending += [it._term for it in formulas if it not in seen]
            seen.update(formulas)
        return list(readings.values())

    def _shape_of(self, reading: Reading) -> Shape:
        function = reading.function.what
        if function.flows and function.flows(*reading.arguments):
            return Shape.LINEAR
        if not function.reads:
            return Shape.STILL
        if reading.key not in self._shapes:
            self._shapes[reading.key] = Shape.CURVED if any(it._shape for it in self._read_by(reading)) else Shape.STILL
        return self._shapes[reading.key]


def _call_hook(import_hooks: Callable[[], Mapping[str, Callable[..., Any]]], name: str) -> Any:
    hook = import_hooks().get(name)
    return [item for result in (hook() if hook else ()) for item in result]


def bad_command(fault: NameFault | FormulaError) -> BadCommand:
    return BadCommand(f"{fault.message}; {fault.hint}" if fault.hint else fault.message)
