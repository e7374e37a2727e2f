"""Notes what each piece of a kept screen reads of the game, and tells later whether it would read the same.

A piece is given stand-ins for the game and for its views, which note each call and each field. So a card that shows
only a project's name is left alone while that project's timer runs.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields
from functools import cache, partial
from inspect import getmembers_static
from operator import attrgetter
from typing import Any, TypeVar, cast

from starcore import Content, Entry, Game, views

from .toolkit.widgets.pieces import Reader, Source, current_reader, reads_the_unknown, unnoted

T = TypeVar("T")
_VIEWS = frozenset(getattr(views, it) for it in views.__all__ if it.endswith("View"))
_OPENED = _VIEWS | {views.Button, views.Completion, views.Need, views.Offer, views.Price}
"""These are followed field by field. Anything else is compared whole."""
_QUESTIONS = (
    "amount", "amounts", "button", "can_pay", "describe", "evaluate", "holds", "need", "prices", "rate", "record",
    "shows", "sources", "timer", "work_out",
)  # fmt: skip
"""What they return is never changed afterwards."""
_class_of = attrgetter("__class__")


def follow(read: Callable[[], T], key: Hashable = None) -> T:
    """What `read` returns, which may read anything. The piece is stale once that is not equal to what it is now.

    Those with the same `key` are read only once.
    """
    if (reader := current_reader()) is None:
        return read()
    key = key or read
    if (question := reader.sources.get(key)) is None:
        try:
            question = reader.sources[key] = _Question(read)
        except Exception:
            reads_the_unknown()
            raise
    return cast(T, cast(_Question, question).given_to(reader))


def follow_state(state: dict[str, Any]) -> None:
    """A value that can be changed in place cannot be compared with its old self."""
    if current_reader():
        follow(lambda: dict(state) if _is_hashable(tuple(state.values())) else object())


def followed(game: Game) -> Game:
    """The game, or while a piece is made a stand-in for it."""
    return cast(Game, _FollowedGame(game)) if current_reader() else game


class _Value(Source):
    __slots__ = ("_inside", "_shape", "value")

    def __init__(self, value: Any) -> None:
        super().__init__()
        self.value, self._shape = value, _shape_of(value)
        self._inside: dict[str | int, _Value] = {}

    def given_to(self, reader: Reader) -> Any:
        reader.note(self)
        if (shape := self._shape) is None:
            return self.value
        if shape is Callable:
            return self._call
        if isinstance(shape, int):
            return tuple([self.part(place).given_to(reader) for place in range(shape)])
        return _stand_in_for(shape)(self)

    def part(self, name: str | int) -> "_Value":
        if name not in self._inside:
            self._inside[name] = _Value(_part_of(self.value, name))
        return self._inside[name]

    def renew(self, value: Any) -> None:
        if value is self.value:
            return
        shape = _shape_of(value)
        if shape != self._shape or (shape is None and value != self.value):
            self.changed()
            self._inside = {}
        self.value, self._shape = value, shape
        for name, part in list(self._inside.items()):
            if part.readers:
                part.renew(_part_of(value, name))
            else:
                del self._inside[name]

    def _call(self, *arguments: Hashable) -> Any:
        return follow(lambda: self.value(*arguments), (self, arguments))


class _Question(_Value):
    __slots__ = ("_read",)

    def __init__(self, read: Callable[[], object]) -> None:
        super().__init__(unnoted(read))
        self._read = read

    def check(self) -> None:
        try:
            self.renew(self._read())
        except Exception:
            # Its readers will meet the fault again, inside their guards.
            self.renew(object())


def _shape_of(value: object) -> Any:
    """All that is learnt of it without looking inside. None for what is compared whole."""
    if (kind := value.__class__) in _OPENED:
        return kind
    if kind is tuple:
        items = cast(tuple[object, ...], value)
        return None if _OPENED.isdisjoint(map(_class_of, items)) else len(items)
    return Callable if callable(value) else None


def _part_of(value: Any, name: str | int) -> Any:
    return getattr(value, name) if isinstance(name, str) else value[name]


@cache
def _stand_in_for(view: type) -> Callable[[_Value], object]:
    """It passes for the view itself in comparisons, and in the functions of `dataclasses`."""

    def take(stand_in: Any, whole: _Value) -> None:
        object.__setattr__(stand_in, "_whole", whole)

    def read(name: str, stand_in: Any) -> object:
        whole, reader = stand_in._whole, current_reader()  # noqa: SLF001
        return whole.part(name).given_to(reader) if reader else getattr(whole.value, name)

    names = [it.name for it in fields(view)]
    derived = [name for name, it in getmembers_static(view) if isinstance(it, property)]
    members: dict[str, object] = {name: property(partial(read, name)) for name in names + derived}
    members["__dict__"] = property(lambda stand_in: {name: getattr(stand_in, name) for name in names})
    members |= {"__slots__": ("_whole",), "__init__": take, "__class__": view}
    return type(view.__name__, (view,), members)


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


class _FollowedGame:
    """What it does not know how to follow makes the piece stale each time."""

    def __init__(self, game: Game) -> None:
        self._game, self.entry = game, game.entry

    def __getattr__(self, name: str) -> Any:
        if name in _QUESTIONS:
            return partial(self._ask, getattr(self._game, name))
        reads_the_unknown()
        return getattr(self._game, name)

    @property
    def content(self) -> Content:
        return self._game.content

    def view(self, entry: Entry) -> Any:
        view = follow(partial(self._game.view, entry, lazy=True), entry)
        if view.__class__ not in _VIEWS:
            reads_the_unknown()
        return view

    def records(self, kind: type[Entry]) -> dict[Entry, Any]:
        game = self._game
        return follow(lambda: dict(game.records(kind)))

    def _ask(self, method: Callable[..., T], *arguments: object, **keywords: object) -> T:
        key = method, arguments, *keywords.items()
        return follow(partial(method, *arguments, **keywords), key if _is_hashable(key) else None)
