"""Kinds written as classes: one source for an entry's attributes, their docs and its schema."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from types import MappingProxyType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Never, Union, get_args, get_origin, get_type_hints

from starcore.model.entries import Entry

_REQUIRED: Any = object()
_CONTAINERS = (tuple, list, dict, MappingProxyType)


class Keywords:
    """JSON Schema keywords for a type, as in `Annotated[int, Keywords(minimum=1)]`.

    With `value_type`, it is one of the engine's value types; with `instead`, that schema stands for the type. With
    `first_if`, a union's value is read as its first type if it fits that schema, and else as the others.
    """

    def __init__(
        self,
        value_type: str | None = None,
        instead: Mapping[str, Any] | None = None,
        *,
        first_if: Mapping[str, Any] | None = None,
        **more: Any,
    ) -> None:
        self.instead = {"$ref": f"common.json#/$defs/{value_type}"} if value_type else instead
        self.first_if, self.more = first_if, more


class Key:
    """Reads a key of a `Spec` or a `Table` on first use, and leaves the value on the instance."""

    def __init__(self, description: str, default: Any, optional: bool, keywords: Mapping[str, Any]) -> None:
        self.description, self.optional = description, optional
        self.keywords = {**keywords, **({} if default is _REQUIRED else {"default": default})}

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._owner, self.attribute, self.name = owner, attribute, attribute.removesuffix("_")

    @cached_property
    def hint(self) -> Any:
        """Resolved late, so that a kind may name itself or one that comes after it."""
        holder = type("Holder", (), {"__annotations__": {"it": inspect.get_annotations(self._owner)[self.attribute]}})
        return get_type_hints(holder, vars(sys.modules[self._owner.__module__]), {}, include_extras=True)["it"]

    @cached_property
    def _typed(self) -> Callable[[Any], Any] | None:
        return _table_maker(self.hint)

    @cached_property
    def _absent(self) -> Any:
        if not self.optional:
            return None
        return () if get_origin(bare(self.hint)) is tuple else MappingProxyType({})

    def __get__(self, instance: Any, owner: type) -> Any:
        if instance is None:
            return self
        value = instance.fields.get(self.name)
        if value is None:
            value = self._absent
        elif isinstance(value, _CONTAINERS) and self._typed:
            value = self._typed(value)
        instance.__dict__[self.attribute] = value
        return value


def key(description: str, *, default: Any = _REQUIRED, optional: bool = False, **keywords: Any) -> Any:
    """Declare a key of a `Spec` or a `Table`. `keywords` are JSON Schema's; `kind` names the kind of an `Entry`.

    It is required unless it has a `default`, written as in TOML, or may be None, or is an `optional` list or table,
    which is empty when left out. A key named as a Python keyword, or as a member of `Entry`, takes a `_` after it.
    """
    return Key(description, default, optional, keywords)


class Table:
    """A table within an entry or a reward, with its keys declared as a `Spec`'s are."""

    schema_keywords: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(cls, schema: Mapping[str, Any] | None = None) -> None:
        cls.schema_keywords = {**cls.schema_keywords, **(schema or {})}

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.fields = fields

    if not TYPE_CHECKING:

        def __getitem__(self, key):  # noqa: ANN001, ANN204
            return self.fields[key]


class Spec(Entry):
    """A kind of entry, as a class: `class Well(Spec, kind="well")`, with a `key(…)` for each key.

    Its docstring describes the kind. Set `Record` to a subclass of `starcore.Record`, and `View` to the frozen class
    that its system's `view` returns. `required` lists shared keys such as `name`, `schema` has more keywords for the
    whole, and the other options are those of `Kind`. A subclass with no `kind` only lends its keys.
    """

    kind_name: ClassVar[str]
    kind_options: ClassVar[Mapping[str, Any]] = {}
    schema_keywords: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(
        cls,
        kind: str | None = None,
        required: Sequence[str] = (),
        schema: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        for attribute, member in vars(cls).items():
            if isinstance(member, Key) and attribute in ("kind", "pack", "id", "local_id", "fields", "get", "tagged"):
                raise TypeError(f"an entry already has `{attribute}`: name this key `{attribute}_` in {cls.__name__}")
        if kind:
            cls.kind_name = kind
        cls.kind_options = {**cls.kind_options, **options}
        shared = [*cls.schema_keywords.get("required", ()), *required]
        cls.schema_keywords = {**cls.schema_keywords, **(schema or {}), "required": shared}

    if TYPE_CHECKING:
        # A key in quotes would go unchecked, so typed code must use the attribute.
        def __getitem__(self, key: Never) -> Any: ...  # type: ignore[override]

        def get(self, key: Never, default: Any = None) -> Any: ...  # type: ignore[override]


def keys_of(cls: type) -> list[Key]:
    members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
    return [member for member in members.values() if isinstance(member, Key)]


def bare(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def alternatives(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _innermost(hint: Any) -> list[Any]:
    """The types of a union, looking through `Annotated`, which may hold another."""
    options = alternatives(bare(hint))
    return [it for option in options for it in _innermost(option)] if len(options) > 1 else list(options)


def _table_maker(hint: Any) -> Callable[[Any], Any] | None:
    """Turns the plain tables in a value into the `Table`s that its type names. None if it names none."""
    for option in _innermost(hint):
        origin, arguments = get_origin(option), get_args(option)
        if isinstance(option, type) and issubclass(option, Table):
            return partial(_as_table, option)
        if origin is tuple and (item := _table_maker(arguments[0])):
            return partial(_each_item, item)
        if origin is Mapping and (item := _table_maker(arguments[1])):
            return partial(_each_value, item)
    return None


def _as_table(cls: type[Table], value: Any) -> Any:
    return cls(value) if isinstance(value, Mapping) else value


def _each_item(make: Callable[[Any], Any], value: Any) -> Any:
    return tuple(map(make, value)) if isinstance(value, tuple | list) else value


def _each_value(make: Callable[[Any], Any], value: Any) -> Any:
    return MappingProxyType({key: make(it) for key, it in value.items()}) if isinstance(value, Mapping) else value
