"""What the engine and the loaded plugins add to the language of packs, each with the pack that added it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from starcore.formula.functions import Added, Function
from starcore.model.kinds import Kind, SectionType
from starcore.model.mechanic import Mechanic
from starcore.model.names import Scope
from starcore.model.rewards import RewardType
from starcore.model.roles import Command, Step


def full_name(added: Added[Any]) -> str:
    return f"{added.pack}.{added.what.name}" if added.pack else added.what.name


def is_called(added: Added[Any], written: str) -> bool:
    return written in (added.what.name, full_name(added))


def meant(table: Mapping[str, Added[Any]], written: str, scope: Scope | None) -> list[str]:
    """The keys of what a name may mean, by the rule for ids: the pack's own, else those that it sees."""
    keys = [key for key, added in table.items() if is_called(added, written)]
    if scope is None:
        return keys
    own = [key for key in keys if table[key].pack == scope.pack]
    return own or [key for key in keys if scope.includes(table[key].pack)]


@dataclass
class Registry:
    """Packs may share the name of a command or a reward type. The later one's key is then `pack.name`."""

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

    def copy(self) -> "Registry":
        return Registry(**{it.name: getattr(self, it.name).copy() for it in fields(self)})

    @cached_property
    def shared_commands(self) -> frozenset[str]:
        """The names that several packs have given to a command. Ask only once all are registered."""
        return frozenset(added.what.name for key, added in self.commands.items() if key != added.what.name)

    def kinds_of(self, system: str) -> list[Kind]:
        return [added.what for added in self.kinds.values() if added.system == system]

    def named_kinds(self) -> dict[str, Added[Function]]:
        """The kinds whose bare names are values in a formula."""
        return {added.what.parameters[0]: added for added in self.functions.get("", ())}
