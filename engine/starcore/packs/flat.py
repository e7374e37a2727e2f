"""Content as plain lists and whole numbers, from which nothing but content can be made.

Objects of one class are written together as a batch: the number of the class in `_forms`, how many objects there are,
and how many parts each has. A part is given by its place among what came before. A batch can only call that class's
`make`. It can name no function or attribute, and change nothing that exists.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from functools import cached_property, partial
from itertools import repeat
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.terms import Constant, Read, Shape, Term
from starcore.model.catalog import PackInfo
from starcore.model.entries import Asset, Modifier
from starcore.model.rewards import Reward
from starcore.numbers.big import Big
from starcore.packs.diagnostics.nodes import Node, Source
from starcore.packs.sources.assets import asset_of
from starcore.packs.sources.files import leaves_pack
from starcore.packs.sources.pack import Pack
from starcore.text.parts import Wording


class _Words(Wording):
    """A text that is one string in each language. Most of the content is such texts, and a start shows few of them."""

    def __init__(self, tags: tuple[str, ...], *texts: str) -> None:
        vars(self)["_parts"] = tags, texts

    @cached_property  # type: ignore[misc]
    def languages(self) -> dict[str, tuple[str]]:
        return {tag: (text,) for tag, text in zip(*vars(self)["_parts"], strict=True)}

    @staticmethod
    def fits(wording: Wording) -> bool:
        return all(len(pieces) == 1 and type(pieces[0]) is str for pieces in wording.languages.values())


_PLAIN = (str, int, float, bool, type(None))
_SHARED_IF_EQUAL = (tuple, MappingProxyType, Wording, _Words, Reading, Read, Constant)


class _Form(NamedTuple):
    parts: Callable[[Any], Iterable[Any]]
    make: Callable[..., Iterable[Any]]
    """Takes an iterator for each part, and draws from them in turn. Many objects in one call keep a start quick."""


def _each(parts: Callable[[Any], Iterable[Any]], make_one: Callable[..., Any]) -> _Form:
    return _Form(parts, partial(map, make_one))


def _forms(packs: Sequence[Pack]) -> dict[type, _Form]:
    """Every class that the cache can hold. A `make` must only store its arguments: it must not call or open them."""
    by_id = {pack.id: pack for pack in packs}
    return {
        tuple: _Form(iter, zip),
        list: _each(lambda items: [tuple(items)], list),
        dict: _Form(_keys_and_values, _tables),
        MappingProxyType: _Form(_keys_and_values, lambda *columns: map(MappingProxyType, _tables(*columns))),
        Big: _each(lambda number: [str(number)], Big),
        Asset: _each(attrgetter("pack", "path"), lambda pack, path: _asset(by_id[pack], path)),
        Formula: _each(attrgetter("text", "term", "owner", "origin", "shape", "wording"), Formula),
        Node: _each(lambda node: attrgetter("value", "source", "path")(node.written().node), Node),
        Reading: _each(attrgetter("function", "arguments"), Reading),
        Reward: _each(attrgetter("added", "owner", "table"), Reward),
        Shape: _each(lambda shape: [shape.value], Shape),
        Source: _each(attrgetter("pack", "file", "text", "line"), Source),
        _Words: _each(lambda it: (tuple(it.languages), *(text for (text,) in it.languages.values())), _Words),
        **{cls: _each(_field_values, cls) for cls in (Modifier, PackInfo, Wording, *get_args(Term))},
    }


def flatten(root: object, outside: Sequence[object], packs: Sequence[Pack]) -> tuple[list[Any], list[int]]:
    """An outline for JSON, and the places of all parts. Raises `TypeError` for a class that has no form.

    What is in `outside` is written as its place there.
    """
    forms = {cls: (number, form) for number, (cls, form) in enumerate(_forms(packs).items())}
    known = [(), *outside]
    # Each object first gets a ticket. Its place is settled once all are sorted into batches.
    by_identity = {id(item): ticket for ticket, item in enumerate(known)}
    by_value: dict[object, int] = {}
    depths = [0] * len(known)
    constants: dict[int, object] = {}
    batches: dict[tuple[int, int, int], dict[int, tuple[int, ...]]] = {}
    # An id stands for its object only while that lives.
    alive: list[object] = []

    def ticket_of(item: Any) -> int:
        if (ticket := by_identity.get(id(item))) is not None:
            return ticket
        cls = _Words if type(item) is Wording and _Words.fits(item) else type(item)
        if cls in _PLAIN:
            ticket = by_value.setdefault(repr(item), len(depths))
            if ticket == len(depths):
                depths.append(0)
                constants[ticket] = item
        elif cls in forms:
            number, form = forms[cls]
            parts = tuple(map(ticket_of, form.parts(item)))
            ticket = by_value.setdefault((number, parts), len(depths)) if cls in _SHARED_IF_EQUAL else len(depths)
            if ticket == len(depths):
                depths.append(1 + max(map(depths.__getitem__, parts)))
                batches.setdefault((depths[ticket], number, len(parts)), {})[ticket] = parts
        else:
            raise TypeError(f"the cache cannot hold a {cls.__name__}")
        by_identity[id(item)] = ticket
        alive.append(item)
        return ticket

    root_ticket, in_order = ticket_of(root), sorted(batches.items())
    tickets = [*range(len(known)), *constants, *(ticket for _, batch in in_order for ticket in batch)]
    place_of = {ticket: place for place, ticket in enumerate(tickets)}.__getitem__
    sizes = [(number, len(batch), width) for (_, number, width), batch in in_order]
    places = [place_of(part) for _, batch in in_order for parts in batch.values() for part in parts]
    return [place_of(root_ticket), sizes, list(constants.values())], places


def rebuild(outline: Sequence[Any], places: Sequence[int], outside: Sequence[object], packs: Sequence[Pack]) -> Any:
    """Lists that `flatten` did not write may raise any exception."""
    root, batches, constants = outline
    forms, made = list(_forms(packs).values()), [(), *outside, *constants]
    start = 0
    for number, count, width in batches:
        if not 0 < width <= count * width <= len(places) - start:
            raise ValueError("a batch has more parts than there are")
        parts = map(made.__getitem__, places[start : (start := start + count * width)])
        made += forms[number].make(*[parts] * width)
    return made[root]


def _keys_and_values(table: Any) -> Iterable[Any]:
    return tuple(table), *table.values()


def _tables(keys: Iterable[Any], *values: Iterable[Any]) -> Iterable[dict[Any, Any]]:
    return map(dict, map(zip, keys, zip(*values, strict=False) if values else repeat(())))


def _field_values(item: Any) -> list[Any]:
    return [getattr(item, field.name) for field in fields(item)]


def _asset(pack: Pack, path: str) -> Asset:
    if not (pack.files and path in pack.files.sizes) and leaves_pack(path):
        raise ValueError(f"{path} leads outside the pack")
    return asset_of(pack, path)
