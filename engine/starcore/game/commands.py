"""Reads a command's words, and runs its checks."""

from functools import lru_cache, partial
from typing import Any, cast

from starcore.errors import BadCommand, PluginError, Refused
from starcore.formula.functions import Added
from starcore.model.catalog import Catalog
from starcore.model.names import Scope, did_you_mean, listing
from starcore.model.registry import full_name, meant, some_commands
from starcore.model.roles import Command, Order, Steps
from starcore.model.views import Button
from starcore.numbers import plain
from starcore.numbers.big import Number
from starcore.state.state import State

_LINES_KEPT = 2048
_Parsed = tuple[Added[Command], tuple[Any, ...]]


def checked(state: State, line: str, *, outermost: bool) -> tuple[str | None, Steps]:
    """Run a command up to its `yield`. Returns its pack, and the rest of it."""
    added, arguments = _parsed(state, line)
    return added.pack, _checked(state, added, arguments, outermost)


def order_of(state: State, line: str) -> Order:
    added, arguments = _parsed(state, line)
    return Order(added.what, arguments, added.system, added.pack, partial(_checked, state, added, arguments, False))


def _parsed(state: State, line: str) -> _Parsed:
    """Each button of a screen is checked at every layout."""
    catalog = state.catalog
    if _parse not in catalog.derived:
        catalog.derived[_parse] = lru_cache(_LINES_KEPT)(partial(_parse, catalog))
    return cast(_Parsed, catalog.derived[_parse](line))


def _parse(catalog: Catalog, line: str) -> _Parsed:
    name, *words = line.split() or [""]
    added = _command(catalog, name, words)
    return added, tuple(_arguments(catalog, added.what, words))


def _checked(state: State, added: Added[Command], arguments: tuple[Any, ...], outermost: bool) -> Steps:
    name = added.what.name

    def run_checks() -> Steps:
        steps = added.what.run(state.systems[added.system], *arguments)
        if steps is None or next(steps, steps) is steps:
            raise PluginError(str(added.pack), TypeError(f"the command `{name}` must `yield` after its checks"))
        return steps

    outer, state.is_outermost = state.is_outermost, outermost
    try:
        return state.as_pack(added.pack, run_checks, may_refuse=True)
    finally:
        state.is_outermost = outer


def button(state: State, line: str) -> Button:
    try:
        checked(state, line, outermost=not state.changing)
    except (Refused, PluginError) as refusal:
        return Button(line, refusal.reason)
    return Button(line, None)


def spelled_out(state: State, line: str, viewpoint: Scope | None = None) -> str:
    """A pack means its own command, where another pack or the engine has one of that name too."""
    name, space, rest = line.partition(" ")
    scope = viewpoint or state.catalog.scopes.get(state.acting_pack or "")
    if scope and name in (registry := state.catalog.registry).shared_commands:
        keys = meant(registry.commands, name, scope)
        return full_name(registry.commands[keys[0]]) + space + rest if len(keys) == 1 else line
    return line


def _command(catalog: Catalog, name: str, words: list[str]) -> Added[Command]:
    """Of commands that share a name, the one that the words fit; of several such, an installed pack's.

    The engine's comes last, so that a line that a plugin has always answered stays its own.
    """
    registry = catalog.registry
    commands = registry.commands
    if name in commands and name not in registry.shared_commands:
        return commands[name]
    named = [commands[key] for key in meant(commands, name, None)]
    if not named:
        hint = did_you_mean(name, commands) or some_commands({key: it.pack for key, it in commands.items()})
        raise BadCommand(f"there is no command `{name}`; {hint}")
    fitting, faults = [], []
    for added in named:
        try:
            _arguments(catalog, added.what, words)
            fitting.append(added)
        except BadCommand as fault:
            faults.append(f"as `{full_name(added)}`, {fault}")
    if not fitting and len(named) > 1 and not all(it.pack for it in named):
        raise BadCommand(". Or ".join(faults))
    of_packs = [it for it in fitting if it.pack]
    candidates = [it for it in fitting if it.pack in registry.installed] or of_packs or fitting or named
    if len(candidates) > 1:
        usages = listing(f"{added.pack}.{added.what.usage}" for added in candidates)
        raise BadCommand(f"several packs have a command `{name}`; write {usages}")
    return candidates[0]


def _arguments(catalog: Catalog, command: Command, words: list[str]) -> list[Any]:
    parameters = command.parameters
    if not sum(not word.endswith("?") for word in parameters) <= len(words) <= len(parameters):
        raise BadCommand(f"write it as `{command.usage}`")
    return [_argument(catalog, wanted.rstrip("?"), word) for wanted, word in zip(parameters, words, strict=False)]


def _argument(catalog: Catalog, wanted: str, word: str) -> Any:
    if wanted == "word":
        return word
    if wanted == "integer":
        return whole_number(word)
    return finite_number(word) if wanted == "number" else catalog.resolve(wanted, word, None)


def whole_number(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise BadCommand(f"`{word[:40]}` is not a whole number") from None


def finite_number(word: str) -> Number:
    try:
        return plain.parse(word.replace("_", ""))
    except ValueError as error:
        cause = "past the limit of numbers" if isinstance(error, plain.PastLimitError) else "not a number"
        raise BadCommand(f"`{word[:40]}` is {cause}") from None
