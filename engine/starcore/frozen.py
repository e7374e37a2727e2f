"""Frozen dataclasses that cost a start nothing until they are used."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from reprlib import recursive_repr
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

_making = RLock()


class _MadeOnUse:
    """Stands for one thing that `_make` adds to a class. Once that is there, it hides this."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        # `inspect.signature` gives the class itself as the instance.
        lineage = (instance if isinstance(instance, type) else owner).__mro__
        declared = next((it for it in lineage if Frozen in it.__bases__), None)
        if declared is None:
            return getattr(object, self._name)
        with _making:
            if "_compared" not in vars(declared):
                _make(declared)
        made = vars(declared)[self._name]
        return made.__get__(instance, owner) if self._name == "__init__" else made


def _make(cls: Any) -> None:
    # For a class with no docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    # Each method that `dataclass` writes is compiled apart, so those that all classes can share are in `Frozen`.
    dataclass(frozen=True, eq=False, repr=False, kw_only=cls._kw_only)(cls)
    cls._compared = attrgetter("__class__", *(it.name for it in fields(cls) if it.compare))


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """`class Price(Frozen)` makes a frozen dataclass, as `@dataclass(frozen=True)` does, but on first use.

    It takes `eq` and `kw_only` as keywords of the class. To add fields in a further subclass, decorate that as usual.
    """

    __slots__ = ()
    _kw_only: ClassVar[bool]

    def __init_subclass__(cls, *, eq: bool = True, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls._kw_only = kw_only
        for name in () if eq else {"__eq__", "__hash__"} - vars(cls).keys():
            setattr(cls, name, getattr(object, name))

    if not TYPE_CHECKING:
        __init__, _compared = _MadeOnUse(), _MadeOnUse()
        __dataclass_fields__, __dataclass_params__, __match_args__ = _MadeOnUse(), _MadeOnUse(), _MadeOnUse()

        def __eq__(self, other: object) -> bool:
            if other.__class__ is not self.__class__:
                return NotImplemented
            return self._compared(self) == self._compared(other)

        def __hash__(self) -> int:
            return hash(self._compared(self))

        @recursive_repr()
        def __repr__(self) -> str:
            shown = ", ".join(f"{it.name}={getattr(self, it.name)!r}" for it in fields(self) if it.repr)
            return f"{type(self).__qualname__}({shown})"
