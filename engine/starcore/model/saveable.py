"""What state may hold: JSON data, with each field of the type of its default."""

import json
from collections.abc import Mapping
from typing import Any


def check_saveable(fields: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    json.dumps(fields, allow_nan=False)
    if key := misfit(fields, defaults):
        raise TypeError(f"`{key}` is a {type(fields[key]).__name__}, but its default is {defaults[key]!r}")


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
    return float if isinstance(value, int | float) else list if isinstance(value, tuple) else type(value)
