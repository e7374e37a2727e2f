"""Content as plain lists, which JSON can hold and from which nothing but content can be made.

Each object is a row: the number of its class in `_forms`, then the places of its parts among what came before.
A row can only call that class's `make`. It can name no function or attribute, and change nothing that exists.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from itertools import chain
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple

from starcore.core.binding import _make_reader
from starcore.core.content import PackInfo
from starcore.core.entries import Asset, Modifier
from starcore.core.rewards import Reward
from starcore.formula.formula import Formula, Reading, Shape
from starcore.formula.syntax import Term
from starcore.packs.assets import asset_of
from starcore.packs.files import leaves_pack
from starcore.packs.nodes import Node, Source
from starcore.packs.pack import Pack
from starcore.text.parts import Wording

_PLAIN = (str, int, float, bool, type(None))


class _Form(NamedTuple):
    parts: Callable[[Any], Iterable[Any]]
    make: Callable[..., Any]


def _forms(packs: Sequence[Pack]) -> dict[type, _Form]:
    """Every class that the cache can hold. A `make` must only store its arguments: it must not call or open them."""
    by_id = {pack.id: pack for pack in packs}
    return {
        tuple: _Form(iter, lambda *items: items),
        list: _Form(iter, lambda *items: list(items)),
        dict: _Form(_keys_and_values, _table),
        MappingProxyType: _Form(_keys_and_values, lambda *parts: MappingProxyType(_table(*parts))),
        Asset: _Form(attrgetter("pack", "path"), lambda pack, path: _asset(by_id[pack], path)),
        Formula: _Form(attrgetter("text", "_term", "owner", "_origin", "_shape"), _formula),
        Node: _Form(attrgetter("value", "source", "path"), Node),
        Reading: _Form(attrgetter("name", "function", "arguments"), _reading),
        Reward: _Form(attrgetter("_type", "owner", "_table"), Reward),
        Shape: _Form(lambda shape: [shape.value], Shape),
        Source: _Form(attrgetter("pack", "file", "text", "line"), Source),
        **{cls: _Form(_field_values, cls) for cls in (Modifier, PackInfo, Term, Wording)},
    }


def flatten(root: object, outside: Sequence[object], packs: Sequence[Pack]) -> list[Any]:
    """What is in `outside` is written as its place there. Raises `TypeError` for a class that has no form."""
    forms = {cls: (number, form) for number, (cls, form) in enumerate(_forms(packs).items())}
    places = {id(item): place for place, item in enumerate(outside)}
    constants: list[object] = []
    rows: list[tuple[int, ...]] = []
    shared: dict[object, int] = {}
    # An id stands for its object only while that lives.
    alive: list[object] = []

    def place_of(item: Any) -> int:
        """Constants are counted back from the end of the list, so their number need not be known yet."""
        cls = type(item)
        if cls in _PLAIN:
            key = item if cls is str else (repr(item),)
            if key not in shared:
                constants.append(item)
                shared[key] = -len(constants)
            return shared[key]
        if id(item) not in places:
            if cls not in forms:
                raise TypeError(f"the cache cannot hold a {cls.__name__}")
            number, form = forms[cls]
            row, place = (number, *map(place_of, form.parts(item))), len(outside) + len(rows)
            places[id(item)] = shared.setdefault(row, place) if cls in (tuple, Wording) else place
            alive.append(item)
            if places[id(item)] == place:
                rows.append(row)
        return places[id(item)]

    return [place_of(root), rows, constants[::-1]]


def rebuild(flat: Sequence[Any], outside: Sequence[object], packs: Sequence[Pack]) -> Any:
    """Lists that `flatten` did not write may raise any exception."""
    root, rows, constants = flat
    makers = [form.make for form in _forms(packs).values()]
    made = [*outside, *[None] * len(rows), *constants]
    at = made.__getitem__
    for place, row in enumerate(rows, len(outside)):
        made[place] = makers[row.pop(0)](*map(at, row))
    return made[root]


def _keys_and_values(table: Any) -> Iterable[Any]:
    return chain([tuple(table)], table.values())


def _table(keys: tuple[Any, ...], *values: Any) -> dict[Any, Any]:
    return dict(zip(keys, values, strict=True))


def _field_values(item: Any) -> list[Any]:
    return [getattr(item, field.name) for field in fields(item)]


def _asset(pack: Pack, path: str) -> Asset:
    if leaves_pack(path):
        raise ValueError(f"{path} leads outside the pack")
    return asset_of(pack, path)


def _formula(text: str, term: Term, owner: Any, origin: Node | None, shape: Shape) -> Formula:
    formula = Formula(text, term, owner, origin)
    formula._shape = shape
    return formula


def _reading(name: str, function: Any, arguments: tuple[Any, ...]) -> Reading:
    return Reading(name, function, arguments, _make_reader)
