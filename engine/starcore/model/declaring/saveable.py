"""What state may hold: JSON data and `Big`s, with each field of the type of its default."""

import copy
import json
import math
from collections.abc import Mapping
from typing import Any

from starcore.numbers.big import Big

_PLAIN = (str, int, bool, type(None))


def check_saveable(fields: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    for name, value in fields.items():
        if not (type(value) in _PLAIN or (type(value) is float and math.isfinite(value))):
            try:
                json.dumps(value, allow_nan=False, default=_big_as_text)
            except ValueError as error:
                cause = "holds NaN or infinity" if "Out of range" in str(error) else f"cannot be saved: {error}"
                raise ValueError(f"`{name}` {cause}") from None
    if key := misfit(fields, defaults):
        raise TypeError(f"`{key}` is a {type(fields[key]).__name__}, but its default is {defaults[key]!r}")


def deep_copy(value: Any) -> Any:
    """As `copy.deepcopy`, at several times its speed on JSON data. No two parts of the copy are one object."""
    kind = type(value)
    if kind is dict:
        return {key: it if type(it) in _PLAIN else deep_copy(it) for key, it in value.items()}
    if kind is list:
        return [it if type(it) in _PLAIN else deep_copy(it) for it in value]
    return value if kind is float else copy.deepcopy(value)


def misfit(fields: Mapping[str, Any], defaults: Mapping[str, Any], *, strict: bool = False) -> str | None:
    """The first field of another type than its default. Unless `strict`, None and all numbers are interchangeable."""
    for key, default in defaults.items():
        if default is None or key not in fields or (fields[key] is None and not strict):
            continue
        value = fields[key]
        if _json_type(value) != _json_type(default) or (strict and type(default) is int and type(value) is not int):
            return key
    return None


def _json_type(value: Any) -> type:
    return float if isinstance(value, int | float | Big) else list if isinstance(value, tuple) else type(value)


def _big_as_text(value: object) -> str:
    if not isinstance(value, Big):
        raise TypeError(f"a {type(value).__name__} cannot be saved")
    return str(value)
