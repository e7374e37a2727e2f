"""Calls the hooks of the built-in systems and of the packs, and registers what they add."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from types import FunctionType, MethodType, ModuleType
from typing import Any, TypeVar

import pluggy

from starcore import hookspecs
from starcore.formula.functions import Added, Function
from starcore.game.basic_rewards import BASIC_REWARDS
from starcore.game.system import System
from starcore.model.declaring.kinds import SectionType, kind_of
from starcore.model.declaring.saveable import check_saveable
from starcore.model.mechanic import Mechanic
from starcore.model.names import did_you_mean
from starcore.model.registry import Registry, full_name
from starcore.model.reserved import RESERVED
from starcore.model.rewards import RewardType, schema_of
from starcore.model.roles import Command
from starcore.numbers.arithmetic import MATH
from starcore.packs.diagnostics.nodes import Node, Source
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.schemas import Checker, local_refs
from starcore.packs.sources.code import import_code, report_exception
from starcore.packs.sources.documents import plain_node
from starcore.packs.sources.pack import ID, Pack

T = TypeVar("T")
Hooks = Mapping[str, Callable[..., Any]]

_RESERVED_KINDS = ("pack", "patch", "ui")
_ROUTINES = (FunctionType, MethodType)


class _Manager(pluggy.PluginManager):
    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        """Most names of a module are no functions, and pluggy is slow to find that out."""
        is_routine = isinstance(vars(plugin).get(name), _ROUTINES)
        return super().parse_hookimpl_opts(plugin, name) if is_routine else None


def hooks_of(*modules: ModuleType) -> Hooks:
    """The modules' hook implementations, checked against their specs, as functions of keyword arguments."""
    manager = _Manager("starcore")
    manager.add_hookspecs(hookspecs)
    for module in modules:
        manager.register(module)
    known = [name for name in vars(hookspecs) if name.startswith("starcore_")]
    hooks = {}
    for caller in (it for module in modules for it in manager.get_hookcallers(module) or ()):
        if caller.name not in known:
            raise TypeError(
                f"there is no hook `{caller.name}`; {did_you_mean(caller.name, known) or 'see the list of hooks'}"
            )
        hooks[caller.name] = caller
    for name in known:
        if name not in hooks and any(callable(getattr(module, name, None)) for module in modules):
            raise TypeError(f"`{name}` needs `@starcore.hookimpl` above it")
    return hooks


def built_in_registry() -> Registry:
    registry = Registry()
    registry.reward_types.update((it.name, Added(it, None)) for it in BASIC_REWARDS)
    folder = str(Path(hookspecs.__file__).with_name("systems"))
    modules = [importlib.import_module(f"starcore.systems.{it.name}") for it in pkgutil.iter_modules([folder])]
    # `ORDER` is a system's place at one instant and phase, and in a summary. pluggy calls the last registered first.
    _register(registry, None, hooks_of(*sorted(modules, key=lambda module: -module.ORDER)))
    return registry


class _NameTakenError(ValueError):
    def __init__(self, owner: str | None, what: str) -> None:
        super().__init__(f"{f'the pack `{owner}`' if owner else 'the engine'} already has {what}")
        self.owner, self.what = owner, what


def add_plugin(
    registry: Registry, pack: Pack, packs: Mapping[str, Pack], report: Report, *, check_schemas: bool
) -> Node | None:
    """Register a pack's plugin, whole or not at all. Returns the content that it gives."""
    doing = "to import"
    try:
        hooks = hooks_of(import_code(pack, "plugin"))
        doing = "to register"
        _register(trial := registry.copy(), pack.id, hooks)
        if check_schemas:
            _check_schemas(trial, pack.id)
        doing = "in `starcore_content`"
        content = _content(pack, hooks, report)
    except _NameTakenError as taken:
        # What came with the game stays, whichever of the two loads first.
        first = packs.get(taken.owner or "")
        loser = first if first and pack.origin == "installed" != first.origin else pack
        message = str(taken if loser is pack else _NameTakenError(pack.id, taken.what))
        report.error(loser.manifest["plugin"], "plugin-error", message, "give this one another name")
        report.incomplete_packs |= {pack.id, loser.id}
        return None
    except (Exception, SystemExit) as error:
        report_exception(pack, doing, error, report)
        return None
    vars(registry).update(vars(trial))
    if pack.origin == "installed":
        registry.installed.add(pack.id)
    return content


def _content(pack: Pack, hooks: Hooks, report: Report) -> Node | None:
    hook: Any = hooks.get("starcore_content")
    for table in hook() if hook else ():
        if not isinstance(table, Mapping):
            raise TypeError(f"it must return a dict, not {type(table).__name__}")
        code = inspect.unwrap(hook.get_hookimpls()[0].function).__code__
        assert pack.files
        name = next(
            (it for it in pack.code if str(pack.files.absolute(it)) == code.co_filename), pack.value("plugin", str)
        )
        return plain_node(table, Source(pack.id, pack.files.shown(name), line=code.co_firstlineno), report)
    return None


def _yielded(hooks: Hooks, name: str) -> Iterator[Any]:
    for result in hooks[name]() if name in hooks else ():
        yield from result


def _register(registry: Registry, pack: str | None, hooks: Hooks) -> None:
    for name, hook in hooks.items():
        registry.hooks[name] = [*registry.hooks.get(name, ()), Added(hook, pack)]
    for system in _yielded(hooks, "starcore_systems"):
        _add_system(registry, pack, system)
    for run in _yielded(hooks, "starcore_functions"):
        for role in _expect(getattr(run, "starcore_roles", None), list, "a function marked with `@starcore.function`"):
            _add_function(registry, Added(replace(role, run=_given_the_game(run, pack)), pack, "resources"))
    for reward in _yielded(hooks, "starcore_reward_types"):
        _expect(reward, RewardType, "a `starcore.RewardType`")
        _share(registry, registry.reward_types, "reward type", reward.name, Added(reward, pack))
    for section in _yielded(hooks, "starcore_section_types"):
        _expect(section, SectionType, "a `starcore.SectionType`")
        _add(registry, registry.section_types, "section type", section.name, Added(section, pack))


def _given_the_game(run: Callable[..., float], pack: str | None) -> Callable[..., float]:
    return lambda system, *arguments: run(system.game.as_seen_by(pack), *arguments)


def _add_system(registry: Registry, pack: str | None, system: type[System]) -> None:
    if not (isinstance(system, type) and issubclass(system, System) and hasattr(system, "name")):
        raise TypeError(f"expected a subclass of `starcore.System` with a `name`, not {system!r}")
    key = f"{pack}.{system.name}" if pack else system.name
    _add(registry, registry.systems, "system", key, Added[type[Mechanic]](system, pack, key))
    check_saveable(dict(system.initial_state), {})
    for kind in map(kind_of, system.kinds):
        if kind.name in _RESERVED_KINDS:
            raise ValueError(f"`{kind.name}` cannot name a kind")
        if pack:
            check_saveable(kind.record, {})
        _add(registry, registry.kinds, "kind", kind.name, Added(kind, pack, key))
    members: dict[str, Any] = {}
    for base in reversed(system.__mro__[:-1]):
        members |= vars(base)
    for role in [role for member in members.values() for role in getattr(member, "starcore_roles", ())]:
        if isinstance(role, Command):
            _share(registry, registry.commands, "command", role.name, Added(role, pack, key))
        elif isinstance(role, Function):
            _add_function(registry, Added(replace(role, is_opaque=not system.self_contained), pack, key))
        else:
            registry.steps.append(Added(role, pack, key))


def _add_function(registry: Registry, added: Added[Function]) -> None:
    name, overloads = added.what.name, registry.functions.get(added.what.name, [])
    is_reserved = not added.pack or not name or name in RESERVED["function"]
    engines = [it for it in overloads if not it.pack]
    rivals = [it for it in overloads if it.pack and (it.pack == added.pack or not name)]
    if is_reserved:
        # The engine's function of a later kind is no rival of one for a plugin's kind of that name.
        rivals += [it for it in engines if not (added.pack and _takes_later_kind(it.what))]
    elif added.pack and (engines or name in MATH):
        registry.claimants.add(added.pack)
    firsts = [(it.what.parameters or ("number",))[0] for it in (*rivals, added)]
    if (is_reserved and name in MATH) or (
        rivals and (len(set(firsts)) < len(firsts) or {"number", "word"} & set(firsts))
    ):
        raise ValueError(f"there is already a function `{name}`")
    registry.functions[name] = [*overloads, added]


def _takes_later_kind(function: Function) -> bool:
    return any(it.rstrip("?") not in (*RESERVED["kind"], "number", "word") for it in function.parameters[:1])


def _add(registry: Registry, table: dict[str, Added[T]], what: str, name: str, added: Added[T]) -> None:
    if not ID.fullmatch(name.rpartition(".")[2]):
        raise ValueError(f"`{name}` cannot name a {what}: use lower-case letters, digits and `_`")
    if added.pack and name in table and not table[name].pack and name not in RESERVED[what]:
        registry.make_room(table, name, added.pack)
    if name in table:
        raise _NameTakenError(table[name].pack, f"a {what} `{name}`")
    table[name] = added


def _share(registry: Registry, table: dict[str, Added[T]], what: str, name: str, added: Added[T]) -> None:
    """Packs that know nothing of each other may well pick the same word."""
    is_anothers = name in table and table[name].pack not in (None, added.pack)
    _add(registry, table, what, full_name(added) if is_anothers else name, added)


def _check_schemas(registry: Registry, pack: str) -> None:
    every: list[Added[Any]] = [
        *registry.kinds.values(),
        *registry.reward_types.values(),
        *registry.section_types.values(),
    ]
    for what in (added.what for added in every if added.pack == pack):
        try:
            Checker(local_refs(schema_of(what))).accepts({})
        except ValueError as error:
            raise ValueError(f"the schema of `{what.name}` is not valid: {str(error).splitlines()[0]}") from None


def _expect(value: Any, of_type: type, wanted: str) -> Any:
    if not isinstance(value, of_type):
        raise TypeError(f"expected {wanted}, not {type(value).__name__}")
    return value
