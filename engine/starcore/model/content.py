"""The loaded packs, as programs, clients and systems see them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from typing import Any, TypeVar, overload

from starcore.model.catalog import Catalog, Definitions, Environment, bad_command
from starcore.model.entries import Entry, Modifier
from starcore.model.names import NameFault, Scope
from starcore.model.registry import command_meant, key_in
from starcore.model.roles import Command
from starcore.model.shortcuts import Shortcut, shortcuts_in

E = TypeVar("E", bound=Entry)


class Content:
    """Made by `starcore.load`. Any number of games may share it. A kind is given as its name, or as its `Spec`."""

    def __init__(self, definitions: Definitions, environment: Environment) -> None:
        self._catalog = Catalog(definitions, environment, self.as_seen_by)
        self._viewpoint: Scope | None = None
        self._faces: dict[str | None, Content] = {}
        self.packs = definitions.packs
        """In load order."""
        self.phrases = definitions.phrases
        """Each interface string by key, and then by language."""
        self.languages = definitions.languages
        """Those of the interface, and any that a pack's `locale/` adds."""

    def as_seen_by(self, pack: str | None) -> "Content":
        """The same content, with a name that both a plugin and the engine have meaning what it does in this pack.

        None stands for the engine. Plugins and sections are handed theirs; to any other code the name is the plugin's.
        """
        if not self._catalog.registry.claimants:
            return self
        if pack not in self._faces:
            face = self._faces[pack] = copy(self)
            face._viewpoint = self._catalog.viewpoint(pack)  # noqa: SLF001
        return self._faces[pack]

    def _key(self, kind: str | type[Entry]) -> str:
        return self._catalog.registry.kind_key(kind, self._viewpoint)

    @overload
    def entries(self, kind: type[E]) -> tuple[E, ...]: ...
    @overload
    def entries(self, kind: str) -> tuple[Entry, ...]: ...
    def entries(self, kind: Any) -> tuple[Entry, ...]:
        """By `order`, then load order, then id."""
        return self._catalog.entries(self._key(kind) if isinstance(kind, str) else kind)

    @overload
    def find(self, kind: type[E], full_id: str) -> E | None: ...
    @overload
    def find(self, kind: str, full_id: str) -> Entry | None: ...
    def find(self, kind: str | type[Entry], full_id: str) -> Entry | None:
        """The entry that has this full id, or was renamed from it."""
        return self._catalog.find(self._key(kind), full_id)

    @overload
    def entry(self, kind: type[E], id: str) -> E: ...
    @overload
    def entry(self, kind: str, id: str) -> Entry: ...
    def entry(self, kind: str | type[Entry], id: str) -> Entry:
        """The entry that a bare or full id means among all packs. Raises `BadCommand` with a suggestion."""
        return self._catalog.resolve(self._key(kind), id, None)

    def command(self, word: str, pack: str) -> Command:
        """The command that a pack means by a word. Its `name` reaches it from anywhere, and its `parameters` are kinds.

        Raises `BadCommand` with a suggestion.
        """
        try:
            return command_meant(self._catalog.registry, word, self._catalog.scopes[pack])[0]
        except NameFault as fault:
            raise bad_command(fault) from None

    def shortcuts(self) -> tuple[Shortcut, ...]:
        """The keys that packs ask for. One that has a `clash` does not count."""
        catalog = self._catalog
        if Shortcut not in catalog.derived:
            whole = self.as_seen_by(None)
            catalog.derived[Shortcut] = shortcuts_in(catalog, {it: whole.entries(it) for it in catalog.registry.kinds})
        found: tuple[Shortcut, ...] = catalog.derived[Shortcut]
        return found

    def section_type(self, name: str) -> str:
        """The `type` that its sections have once loaded: `starcore.NAME` for the engine's, if a plugin has it too."""
        return key_in(self._catalog.registry.section_types, name, self._viewpoint)

    def modifiers(self, stat: Entry) -> Sequence[Modifier]:
        """Every modifier of a stat, active or not, by stage."""
        return self._catalog.modifiers(stat)

    def is_called(self, function: str, *arguments: object) -> bool:
        """Whether any formula of any entry calls this function with these arguments."""
        return (function, arguments) in self._catalog.calls

    def tab_with(self, section_type: str, **keys: Any) -> str | None:
        """The id of the first tab that has a section of this type with these values."""
        for tab, section in self._sections_by_type.get(self.section_type(section_type), ()):
            if all(section.get(key) == value for key, value in keys.items()):
                return tab
        return None

    @cached_property
    def _sections_by_type(self) -> dict[str, list[tuple[str, Any]]]:
        """Each with the id of its tab."""
        found: dict[str, list[tuple[str, Any]]] = {}
        for tab in self.entries("tab"):
            for section in (it for part in (tab, *tab.get("columns", ())) for it in part.get("sections", ())):
                found.setdefault(section["type"], []).append((tab.id, section))
        return found

    def client_hooks(self, name: str) -> Iterator[tuple[str, Callable[[], Any]]]:
        """For each pack with a `client` module, a function that imports it and calls this hook, if it has it.

        That function raises whatever the pack's code does, and returns the list of what the hook yields.
        """
        for pack, import_hooks in self._catalog.client_hooks.items():
            yield pack, partial(_call_hook, import_hooks, name)


def catalog_of(content: Content) -> Catalog:
    """The engine's way in. The import contracts keep it from systems and mods."""
    return content._catalog  # noqa: SLF001


def _call_hook(import_hooks: Callable[[], Mapping[str, Callable[..., Any]]], name: str) -> Any:
    hook = import_hooks().get(name)
    return [item for result in (hook() if hook else ()) for item in result]
