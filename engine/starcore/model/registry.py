"""What the engine and the loaded plugins add to the language of packs, each with the pack that added it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from starcore.formula.functions import Added, Function
from starcore.model.declaring.kinds import Kind, SectionType, name_of
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.names import NameFault, Scope, did_you_mean, listing
from starcore.model.reserved import RESERVED
from starcore.model.rewards import RewardType
from starcore.model.roles import Command, Step

ENGINE = "starcore"
"""Stands where a pack's id would, to name what is the engine's: `starcore.sell`."""
_MOST_LISTED = 32


def bare_name(name: str) -> str:
    return name.removeprefix(f"{ENGINE}.")


def full_name(added: Added[Any]) -> str:
    return f"{added.pack or ENGINE}.{bare_name(added.what.name)}"


def is_called(added: Added[Any], written: str) -> bool:
    return written in (bare_name(added.what.name), full_name(added))


def meant(table: Mapping[str, Added[Any]], written: str, scope: Scope | None) -> list[str]:
    """The keys of what a name may mean, by the rule for ids: the pack's own, else those that it sees.

    The engine's is meant only if no such pack has the name.
    """
    keys = [key for key, added in table.items() if is_called(added, written)]
    if scope is None:
        return keys
    own = [key for key in keys if table[key].pack == scope.pack]
    if engines := [key for key in keys if table[key].pack is None]:
        return own or [key for key in keys if scope.prefers(table[key].pack)] or engines
    return own or [key for key in keys if scope.includes(table[key].pack)]


def key_in(table: Mapping[str, Added[Any]], written: str, scope: Scope | None) -> str:
    """For kinds and section types, which one plugin at most may have. With no scope it is the plugin's."""
    if "." not in written and (scope is None or f"{ENGINE}.{written}" not in table):
        return written
    return next(iter(meant(table, written, scope)), written)


def command_meant(registry: "Registry", word: str, scope: Scope) -> tuple[Command, str | None]:
    """With its pack. Its `name` reaches it from anywhere. Raises `NameFault`."""
    commands = registry.commands
    found = [commands[key] for key in meant(commands, word, scope)]
    if len(found) == 1:
        command = found[0].what
        is_shared = command.name in registry.shared_commands
        return replace(command, name=full_name(found[0])) if is_shared else command, found[0].pack
    if found:
        names = listing(map(full_name, found))
        raise NameFault("ambiguous-id", f"`{word}` could be {names}", f"write {names}")
    if unseen := meant(commands, word, None):
        hint = f"it comes from the pack `{commands[unseen[0]].pack}`: list that under `requires` in pack.toml"
    else:
        seen = {it.what.name: it.pack for it in commands.values() if scope.includes(it.pack)}
        hint = did_you_mean(word, seen) or some_commands(seen)
    raise NameFault("unknown-id", f"there is no command `{word}`", hint)


def some_commands(owners: Mapping[str, str | None]) -> str:
    """A hint of those to try, given each one's pack. Of too many to read, it names the engine's."""
    if len(owners) <= _MOST_LISTED:
        return f"try {listing(sorted(owners))}"
    engines = sorted(name for name, pack in owners.items() if pack is None)
    return f"try {listing(engines)}; there are more from {listing(sorted(set(filter(None, owners.values()))), 'and')}"


@dataclass(eq=False, repr=False)
class Registry:
    """Packs may share the name of a command or a reward type. The later one's key is then `pack.name`.

    Where a plugin has a name of the engine's, it keeps the bare key, and the engine's becomes `starcore.name`.
    """

    systems: dict[str, Added[type[Mechanic]]] = field(default_factory=dict)
    kinds: dict[str, Added[Kind]] = field(default_factory=dict)
    commands: dict[str, Added[Command]] = field(default_factory=dict)
    functions: dict[str, list[Added[Function]]] = field(default_factory=dict)
    steps: list[Added[Step]] = field(default_factory=list)
    reward_types: dict[str, Added[RewardType]] = field(default_factory=dict)
    section_types: dict[str, Added[SectionType]] = field(default_factory=dict)
    hooks: dict[str, list[Added[Callable[..., Any]]]] = field(default_factory=dict)
    """Each hook's implementations in load order: each takes keywords, and gives a list of its results."""

    installed: set[str] = field(default_factory=set)
    """The plugins that pip installed. A name that another pack has too stays theirs."""
    absent: set[str] = field(default_factory=set)
    """The packs whose plugins could not be registered, so that it is not known what names they have."""
    claimants: set[str] = field(default_factory=set)
    """The packs whose plugins have a name of the engine's."""
    scopes: dict[str, Scope] = field(default_factory=dict)

    def copy(self) -> "Registry":
        return Registry(**{it.name: getattr(self, it.name).copy() for it in fields(self)})

    def make_room(self, table: dict[str, Added[Any]], name: str, pack: str) -> None:
        """Move the engine's `name` aside, keeping its place in the order."""
        self.claimants.add(pack)
        moved, items = table[name], list(table.items())
        key = full_name(moved)
        if isinstance(moved.what, Kind | SectionType):
            moved = replace(moved, what=replace(moved.what, name=key))
        table.clear()
        table.update((key, moved) if old == name else (old, added) for old, added in items)

    def close(self, scopes: Mapping[str, Scope]) -> None:
        """Once all are registered, each parameter is given the kind that its author meant."""
        self.scopes.update(scopes)
        self.commands = {key: self._with_kind_keys(added) for key, added in self.commands.items()}
        self.functions = {name: list(map(self._with_kind_keys, all_)) for name, all_ in self.functions.items()}

    def _with_kind_keys(self, added: Added[Any]) -> Added[Any]:
        written = added.what.parameters
        keys = tuple(self.kind_for(it.rstrip("?"), added.pack) + "?" * it.endswith("?") for it in written)
        return added if keys == written else replace(added, what=replace(added.what, parameters=keys))

    def is_in_doubt(self, what: str, written: str, scope: Scope | None) -> bool:
        """Whether it may be the name of a plugin that did not load. The engine's rules for it would only mislead."""
        return bool(self.absent and scope and written not in RESERVED[what] and any(map(scope.includes, self.absent)))

    def viewpoint(self, pack: str | None) -> Scope:
        """Sees every pack, as a player does, but reads a contested name as this pack does, or the engine."""
        scope = self.scopes.get(pack or "")
        return Scope("", frozenset(self.scopes), follows=scope.sees | {scope.pack} if scope else frozenset())

    def kind_for(self, written: str, pack: str | None) -> str:
        """The key of the kind that a pack's code, or the engine's, means."""
        return self.kind_key(written, self.viewpoint(pack) if self.claimants else None)

    def kind_key(self, kind: str | type[Entry], scope: Scope | None) -> str:
        if isinstance(kind, str):
            return key_in(self.kinds, kind, scope)
        return self._keys_of_specs.get(kind) or name_of(kind)

    @cached_property
    def _keys_of_specs(self) -> dict[type[Entry], str]:
        return {added.what.spec: key for key, added in self.kinds.items()}

    @cached_property
    def shared_commands(self) -> frozenset[str]:
        """The names that several packs have given to a command. Ask only once all are registered."""
        return frozenset(added.what.name for key, added in self.commands.items() if key != added.what.name)

    def kinds_of(self, system: str) -> list[Kind]:
        return [added.what for added in self.kinds.values() if added.system == system]

    def named_kinds(self) -> dict[str, Added[Function]]:
        """The kinds whose bare names are values in a formula."""
        return {added.what.parameters[0]: added for added in self.functions.get("", ())}
