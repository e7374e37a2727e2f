"""Views whose dear fields are worked out only if they are read."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple


class Later(NamedTuple):
    """Stands for a field while its view is being made."""

    work_out: Callable[[], object]


class _PutOff:
    """It is reached only while the view itself has no value of this name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, view: object, owner: type) -> object:
        known = vars(view)
        return known.setdefault(self._name, known["_put_off"][self._name]())


def made_lazy(view: object) -> Any:
    """The same view, but each field that was a `Later` gives its value."""
    given = vars(view)
    if not (put_off := {name: it.work_out for name, it in given.items() if type(it) is Later}):
        return view
    kind: type = type(view)
    lazy: object = object.__new__(_lazy_class(kind))
    vars(lazy).update({name: it for name, it in given.items() if name not in put_off}, _put_off=put_off)
    return lazy


@cache
def _lazy_class(view: type) -> type:
    """It passes for the class itself, so it compares equal to the view that is not lazy."""
    return type(view.__name__, (view,), {it.name: _PutOff() for it in fields(view)} | {"__class__": view})
