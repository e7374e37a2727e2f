"""A `Big` in a save is a string. A plugin may keep strings too, so its block lists where its numbers are."""

import re
from functools import reduce
from operator import getitem
from typing import Any

from starcore.errors import DamagedSave
from starcore.game.blocks import Block
from starcore.numbers.big import Big
from starcore.numbers.plain import from_plain
from starcore.text.parts import phrase

_BIG = re.compile(r"-?[0-9.]+e[-+]?[0-9]+")
_NESTED = (dict, list, tuple)
Place = list[str | int]


def as_data(block: Block, *, listed: bool) -> Block:
    """A copy that JSON can hold."""
    places: list[Place] = []
    data: Block = _copied(block, [], places)
    return data | {"big": places} if places and listed else data


def revive(block: Block, *, listed: bool) -> None:
    """Raises `DamagedSave` for a number that is malformed."""
    try:
        if not listed:
            _revive_all(block["entries"])
        for *path, last in block.pop("big", ()):
            holder: Any = reduce(getitem, path, block)
            holder[last] = from_plain(holder[last])
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedSave(phrase("save.bad_number")) from error


def _copied(value: Any, path: Place, places: list[Place]) -> Any:
    is_table = isinstance(value, dict)
    copied: Any = dict(value) if is_table else list(value)
    for key, item in copied.items() if is_table else enumerate(copied):
        if isinstance(item, _NESTED):
            copied[key] = _copied(item, [*path, str(key) if is_table else key], places)
        elif type(item) is Big:
            copied[key] = str(item)
            places.append([*path, str(key) if is_table else key])
    return copied


def _revive_all(value: Any) -> None:
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, dict | list):
            _revive_all(item)
        elif isinstance(item, str) and _BIG.fullmatch(item):
            value[key] = from_plain(item)
