"""What one entry keeps in the save."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import Field, field
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, ParamSpec, Protocol, TypeVar, dataclass_transform

P = ParamSpec("P")
R = TypeVar("R", covariant=True)

if TYPE_CHECKING:
    _Fields = object
else:
    # To a type checker a record has attributes alone, so that a misspelt one is caught.
    _Fields = dict


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Record(_Fields):
    """Subclass it, and give each field a type and a default. They hold JSON data.

    Read one with `game.record(entry)`, and change it with `game.update(entry, field=…)`. A field named as a Python
    keyword takes a `_` after it, which the save leaves out.
    """

    __slots__ = ()
    field_defaults: ClassVar[Mapping[str, Any]] = {}
    field_names: ClassVar[Mapping[str, str]] = {}
    """The saved name of each field that has a `_` after it."""

    def __init_subclass__(cls) -> None:
        defaults, names = dict(cls.field_defaults), dict(cls.field_names)
        for attribute in inspect.get_annotations(cls):
            if attribute not in vars(cls):
                raise TypeError(f"the field `{attribute}` of {cls.__qualname__} needs a default")
            name, default = attribute.removesuffix("_"), vars(cls)[attribute]
            if isinstance(default, Field):
                default = default.default_factory() if callable(default.default_factory) else default.default
            defaults[name] = list(default) if isinstance(default, tuple) else default
            names |= {attribute: name} if attribute != name else {}
            setattr(cls, attribute, property(itemgetter(name)))
        cls.field_defaults, cls.field_names = defaults, names


class HasRecord(Protocol[P, R]):
    """An entry, seen as the fields of its record."""

    @property
    def Record(self) -> Callable[P, R]: ...


class HasView(Protocol[R]):
    @property
    def View(self) -> Callable[..., R]: ...


class SavedEntry(NamedTuple):
    """An entry's state as a save has it: its record, with the defaults filled in, and its timer in microseconds."""

    record: Any
    timer: int | None
