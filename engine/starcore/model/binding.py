"""Binds the names in a formula to entries and functions."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from starcore.formula.formula import Formula
from starcore.formula.functions import Added, Function, Reading
from starcore.formula.terms import ZERO, Call, Constant, Math, Name, Read, Reference, Term, with_parts
from starcore.model.entries import Entry
from starcore.model.mechanic import Mechanic
from starcore.model.names import NameFault, Names, Scope, did_you_mean, listing
from starcore.model.registry import ENGINE, Registry, full_name, is_called
from starcore.model.reserved import RESERVED
from starcore.numbers.arithmetic import MATH

OnFault = Callable[[NameFault, tuple[int, int]], None]
ScopeAt = Callable[[tuple[int, int]], Scope | None]
"""The scope of the name at a range of characters, where several packs wrote one formula."""
_UNBOUND = (Name, Call)
_NOT_KINDS = ("number", "word")


class _Site(NamedTuple):
    """Where a formula stands."""

    owner: Entry | None
    scope: Scope | None
    on_fault: OnFault
    old: Formula | None = None
    scope_at: ScopeAt | None = None

    def at(self, span: tuple[int, int]) -> Scope | None:
        return self.scope_at(span) if self.scope_at else self.scope


class Binder:
    def __init__(self, registry: Registry, names: Names[Entry]) -> None:
        self._registry = registry
        self._names = names
        self._named_kinds = registry.named_kinds()
        self._kinds_seen = cache(self._named_kinds_seen)
        self._overloads = cache(self._find_overloads)
        self._value_of = cache(lambda entry: _reading(self._named_kinds[entry.kind], (entry,)))

    def bind(
        self,
        formula: Formula,
        scope: Scope | None,
        on_fault: OnFault,
        old: Formula | None = None,
        scope_at: ScopeAt | None = None,
    ) -> None:
        """Replace the formula's parsed term with a bound one. A faulty name becomes 0, so that the rest are checked."""
        formula.term = self._bound(_Site(formula.owner, scope, on_fault, old, scope_at), formula.term)

    def amount_of(self, resource: Entry) -> Reading:
        return Reading(self._named_kinds["resource"], (resource,))

    def _bound(self, site: _Site, term: Term) -> Term:
        if not isinstance(term, _UNBOUND):
            return with_parts(term, self._each_bound(site, term.parts)) if term.parts else term
        try:
            if isinstance(term, Name):
                return self._name(term.name, site.owner, site.at(term.span), site.old)
            return self._call(term, site)
        except NameFault as fault:
            site.on_fault(fault, term.span)
            return ZERO

    def _each_bound(self, site: _Site, terms: Sequence[Term]) -> tuple[Term, ...]:
        return tuple([it if type(it) is Constant else self._bound(site, it) for it in terms])

    def _name(self, name: str, owner: Entry | None, scope: Scope | None, old: Formula | None) -> Term:
        if name == "$old":
            if old is None:
                raise NameFault(
                    "bad-old", "`$old` has no value here", "it is the field as it was before a patch's `set`"
                )
            return Reference(old)
        if name.startswith("self."):
            return Reference(_variable(_own(owner), name.removeprefix("self.")))
        if owner and (local := self._local_name(owner, name)):
            return local
        try:
            entry = self._entry(self._kinds_seen(scope), name, owner, scope)
        except NameFault as fault:
            if (
                owner
                and fault.code != "ambiguous-id"
                and (value := self._system_of(owner).word(owner, name)) is not None
            ):
                return Constant(value)
            if name in self._registry.functions or name in MATH:
                fault.hint = f"`{name}` is a function: write `{name}(…)`"
            elif owner and name in owner.get("vars", ()):
                fault.hint = f"did you mean `self.{name}`?"
            elif name.lower() in ("true", "false"):
                fault.hint = f"did you mean `{name.lower()}`?"
            elif owner and fault.code == "unknown-id":
                fault.hint = did_you_mean(name, self._system_of(owner).local_names(owner)) or fault.hint
            raise
        return self._value_of(entry)

    def _named_kinds_seen(self, scope: Scope | None) -> list[str]:
        return [kind for kind, added in self._named_kinds.items() if not scope or scope.includes(added.pack)]

    def _system_of(self, owner: Entry) -> type[Mechanic]:
        return self._registry.systems[self._registry.kinds[owner.kind].system].what

    def _local_name(self, owner: Entry, name: str) -> Term | None:
        system = self._registry.kinds[owner.kind].system
        if meaning := self._registry.systems[system].what.local_name(owner, name):
            function, arguments = meaning
            return _reading(next(it for it in self._registry.functions[function] if it.system == system), arguments)
        return None

    def _entry(self, kinds: Sequence[str], text: str, owner: Entry | None, scope: Scope | None) -> Entry:
        if text != "self":
            return self._names.resolve(kinds, text, scope)
        if (entry := _own(owner)).kind not in kinds:
            raise NameFault("wrong-kind", f"`self` is of the kind `{entry.kind}`, but {listing(kinds)} is needed here")
        return entry

    def _call(self, term: Call, site: _Site) -> Term:
        name, given = term.name, term.parts
        claims = self._claims(name, scope := site.at(term.span))
        if not claims and self._registry.is_in_doubt("function", name, scope) and self._is_contested(name):
            raise NameFault("unknown-function", f"there is no function `{name}`")
        if claims and scope is None and not self._fits(term, claims, site.owner):
            claims = []
        if not claims and (math := MATH.get(math_name := name.removeprefix(f"{ENGINE}."))):
            check_count(name, len(given), math.fewest, math.most)
            return Math(math_name, self._each_bound(site, given))
        overloads = _told_apart(name, claims, scope) if claims else self._overloads(name, scope)
        if not (reading := self._reading_of(overloads, term, site)):
            return ZERO
        if None not in reading.arguments:
            return Read(reading)
        numbers = [part for part, argument in zip(given, reading.arguments, strict=True) if argument is None]
        return Read(reading, self._each_bound(site, numbers))

    def _claims(self, name: str, scope: Scope | None) -> list[Added[Function]]:
        """The plugins' functions that are meant in place of the engine's of that name."""
        if not self._registry.claimants or not self._is_contested(name):
            return []
        return [it for it in self._functions(name) if it.pack and (not scope or scope.prefers(it.pack))]

    def _is_contested(self, name: str) -> bool:
        is_engines = name in MATH or any(not it.pack for it in self._registry.functions.get(name, ()))
        return is_engines and name not in RESERVED["function"]

    def _fits(self, term: Call, overloads: list[Added[Function]], owner: Entry | None) -> bool:
        try:
            return bool(self._reading_of(overloads, term, _Site(owner, None, lambda fault, span: None)))
        except NameFault:
            return False

    def _reading_of(self, overloads: list[Added[Function]], term: Call, site: _Site) -> Reading | None:
        """None if an id among its arguments is faulty."""
        name, given = term.name, term.parts
        chosen = overloads[0]
        check_count(name, len(given), *_taken(chosen.what.parameters))
        arguments: list[Any] = []
        for position, part in enumerate(given):
            wanted = chosen.what.parameters[position].rstrip("?")
            if wanted == "number":
                arguments.append(None)
            elif not isinstance(part, Name):
                raise NameFault("bad-arguments", f"`{name}` takes the id of a {wanted} here, not a value")
            elif wanted == "word":
                arguments.append(part.name)
            else:
                by_kind = {it.what.parameters[position].rstrip("?"): it for it in ([chosen] if position else overloads)}
                try:
                    arguments.append(self._entry(list(by_kind), part.name, site.owner, site.at(part.span)))
                except NameFault as fault:
                    site.on_fault(fault, part.span)
                    return None
                chosen = by_kind[arguments[-1].kind]
        return Reading(chosen, tuple(arguments))

    def _functions(self, name: str) -> list[Added[Function]]:
        return [it for it in self._registry.functions.get(name.rpartition(".")[2], ()) if is_called(it, name)]

    def _find_overloads(self, name: str, scope: Scope | None) -> list[Added[Function]]:
        seen = [it for it in self._functions(name) if not scope or scope.includes(it.pack)]
        if not seen:
            raise NameFault("unknown-function", f"there is no function `{name}`", self._function_hint(name))
        return _told_apart(name, [it for it in seen if not (it.pack and self._is_contested(name))], scope)

    def _function_hint(self, name: str) -> str | None:
        if unseen := self._functions(name):
            return f"it comes from the pack `{unseen[0].pack}`: list that under `requires` in pack.toml"
        return did_you_mean(name, [*MATH, *self._registry.functions])


@cache
def _taken(parameters: tuple[str, ...]) -> tuple[int, int]:
    """The fewest and the most arguments."""
    return sum(not word.endswith("?") for word in parameters), len(parameters)


def _told_apart(name: str, seen: list[Added[Function]], scope: Scope | None) -> list[Added[Function]]:
    """Those that the kind of their first argument tells apart. Of others, a pack's own comes first."""
    for overloads in (seen, [it for it in seen if it.pack in (None, scope and scope.pack)]):
        kinds = {kind for it in overloads for kind in it.what.parameters[:1]} - set(_NOT_KINDS)
        if len(overloads) == 1 or 0 < len(kinds) == len(overloads):
            return overloads
    names = listing(dict.fromkeys(map(full_name, seen)))
    raise NameFault("ambiguous-id", f"`{name}` could be {names}", f"write {names}")


def _own(owner: Entry | None) -> Entry:
    if owner is None:
        raise NameFault("unknown-id", "`self` has no meaning outside an entry")
    return owner


def _variable(owner: Entry, name: str) -> Formula:
    variables = owner.get("vars", {})
    if name not in variables:
        hint = did_you_mean(name, variables) or f"add `vars.{name}` to it"
        raise NameFault("unknown-var", f"{owner.kind}.{owner.local_id} has no var `{name}`", hint)
    variable: Formula = variables[name]
    return variable


def check_count(name: str, given: int, fewest: int, most: int | None) -> None:
    if given < fewest or (most is not None and given > most):
        wanted = f"at least {fewest}" if most is None else str(most) if most == fewest else f"{fewest} or {most}"
        noun = "argument" if (most or fewest) == 1 else "arguments"
        raise NameFault("bad-arguments", f"`{name}` takes {wanted} {noun}, but is given {given}")


def _reading(function: Added[Function], arguments: tuple[Any, ...]) -> Term:
    return Read(Reading(function, arguments))
