"""Kinds of entry, and types of section."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import field
from functools import cached_property
from typing import Any, cast

from starcore.frozen import Frozen
from starcore.model.declaring.spec_schema import SpecSchema
from starcore.model.declaring.specs import Spec
from starcore.model.entries import Entry, Modifier


def listed_modifiers(entry: Entry) -> Iterable[Modifier]:
    return [Modifier(entry, **table) for table in entry.get("modifiers", ())]


class Kind(Frozen):
    """A kind of entry, written as `[name.ID]`, and the record that each entry keeps in the save.

    A subclass of `Spec` says the same with types.
    """

    name: str
    schema: Mapping[str, Any]
    """`properties` and `required` for its own keys. `common.json#/$defs/…` has the value types."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """The fields of an entry's record, with their defaults."""
    kept: Collection[str] = ()
    """The fields of the record that a reset leaves alone."""
    reset_by: Callable[[Any], Iterable[Entry | Mapping[str, Any]]] = lambda entry: entry.get("reset_by", ())
    """Each item is a prestige, or a table of a `prestige` and an `unless`."""
    clock: Callable[[Any], Entry | None] = lambda entry: entry.get("clock")
    """The clock that an entry's timer runs on."""
    recurs_with: str | None = None
    """The key that makes an entry recur by itself, which rules out a `full` clock."""
    modifiers: Callable[[Any], Iterable[Modifier]] = listed_modifiers
    tallies: Collection[str] = ()
    """The fields of the record that add up when a rename joins two records. Of other numbers, the higher stands."""
    spec: type[Entry] = Entry
    """The class of its entries."""

    @cached_property
    def record_class(self) -> Callable[[Mapping[str, Any]], Any]:
        return getattr(self.spec, "Record", dict)

    @cached_property
    def field_names(self) -> frozenset[str]:
        return frozenset(self.record)

    @cached_property
    def blank(self) -> Any:
        """The record of an entry to which nothing has happened."""
        return self.record_class(self.record)

    @cached_property
    def has_frozen_views(self) -> bool:
        return any("View" in vars(it) or "View" in inspect.get_annotations(it) for it in self.spec.__mro__[:-3])


class SectionType(Frozen):
    """A `type` of tab section and the schema of its own keys. A client hook draws it."""

    name: str
    schema: Mapping[str, Any]


def kind_of(declared: Kind | type[Spec]) -> Kind:
    if isinstance(declared, Kind):
        return declared
    if not (isinstance(declared, type) and issubclass(declared, Spec) and hasattr(declared, "kind_name")):
        raise TypeError(
            f'expected a `starcore.Kind`, or a subclass of `starcore.Spec` with `kind="…"`, not {declared!r}'
        )
    record = getattr(getattr(declared, "Record", None), "field_defaults", {})
    return Kind(declared.kind_name, SpecSchema(declared), record, spec=declared, **declared.kind_options)


def name_of(kind: str | type[Entry]) -> str:
    return kind if isinstance(kind, str) else cast(type[Spec], kind).kind_name
