"""A `Big` in a save is a string. A plugin may keep strings too, so its block lists where its numbers are."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import reduce
from typing import Any

from starcore.errors import DamagedSave
from starcore.game.blocks import Block
from starcore.numbers.big import Big, from_exact
from starcore.numbers.plain import from_plain
from starcore.text.parts import phrase

_BIG = re.compile(r"-?[0-9.]+e[-+]?[0-9]+")
_NESTED = (dict, list, tuple)
Place = list[str | int]


def as_data(block: Block, *, listed: bool) -> Block:
    """A copy that JSON can hold. A whole number that is too large for a float becomes a `Big`."""
    places: list[Place] = []
    data: Block = _copied(block, [], places)
    return data | {"big": places} if places and listed else data


def revive(block: Block, *, listed: bool) -> None:
    """Raises `DamagedSave` for a number that is malformed."""
    with well_formed():
        if not listed:
            _revive_all(block["entries"])
        for *path, last in block.pop("big", ()):
            holder: Any = reduce(_step, path, block)
            holder[_key(holder, last)] = from_plain(_step(holder, last))


def check(block: Block) -> None:
    """A block that sleeps stays as it is, but must be found damaged while there is still a good backup."""
    with well_formed():
        for path in block.get("big", ()):
            from_plain(reduce(_step, path, block))


@contextmanager
def well_formed() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedSave(phrase("save.bad_number")) from error


def _step(holder: Any, key: str | int) -> Any:
    return holder[_key(holder, key)]


def _key(holder: Any, key: str | int) -> Any:
    """A table that has not been through a file may still have keys that are no strings."""
    if isinstance(holder, dict) and key not in holder:
        return {_as_in_json(it): it for it in holder}[str(key)]
    return key


def _as_in_json(key: object) -> str:
    return key if isinstance(key, str) else json.dumps(key)


def _copied(value: Any, path: Place, places: list[Place]) -> Any:
    is_table = isinstance(value, dict)
    copied: Any = dict(value) if is_table else list(value)
    for key, item in copied.items() if is_table else enumerate(copied):
        if isinstance(item, _NESTED):
            copied[key] = _copied(item, [*path, _as_in_json(key) if is_table else key], places)
        elif type(item) is Big or (type(item) is int and abs(item) > sys.float_info.max):
            copied[key] = str(item if isinstance(item, Big) else from_exact(Decimal(item)))
            places.append([*path, _as_in_json(key) if is_table else key])
    return copied


def _revive_all(value: Any) -> None:
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, dict | list):
            _revive_all(item)
        elif isinstance(item, str) and _BIG.fullmatch(item):
            value[key] = from_plain(item)
