"""The JSON Schema of a `Spec` or a `Table`."""

import inspect
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from starcore.formula.formula import Formula
from starcore.model.declaring.specs import Key, Keywords, Spec, Table, alternatives, keys_of
from starcore.model.entries import Entry
from starcore.text.parts import Text

_PLAIN_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_UNLOCK_TEXT = {"$ref": "common.json#/$defs/text", "description": "Words in place of those made from `unlock`."}


class SpecSchema(Mapping[str, Any]):
    """It is worked out on first use, which a start from the cache is spared."""

    def __init__(self, cls: type[Spec] | type[Table]) -> None:
        self._cls = cls

    @cached_property
    def _schema(self) -> dict[str, Any]:
        first_paragraph = inspect.cleandoc(vars(self._cls).get("__doc__") or "").partition("\n\n")[0]
        description = {"description": " ".join(first_paragraph.split())} if first_paragraph else {}
        return description | _table(self._cls)

    def __getitem__(self, key: str) -> Any:
        return self._schema[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._schema)

    def __len__(self) -> int:
        return len(self._schema)


def _table(cls: type[Spec] | type[Table]) -> dict[str, Any]:
    keys = keys_of(cls)
    own = [it.name for it in keys if not (it.optional or "default" in it.keywords or NoneType in alternatives(it.hint))]
    more = dict(cls.schema_keywords)
    required = [*more.pop("required", ()), *own]
    properties = {it.name: _property(cls, it) for it in keys}
    if "unlock" in properties:
        properties.setdefault("unlock_text", _UNLOCK_TEXT)
    return {"type": "object", "properties": properties, **({"required": required} if required else {}), **more}


def _property(cls: type, key: Key) -> dict[str, Any]:
    keywords = dict(key.keywords)
    try:
        schema = _of(key.hint, keywords.pop("kind", None)) | keywords
    except TypeError as error:
        raise ValueError(f"`{key.attribute}` of {cls.__name__}: {error}") from None
    # The key's own words replace those that tell how its pattern is written, which a diagnostic needs.
    form = {"$comment": schema["description"]} if schema.keys() >= {"pattern", "description"} else {}
    return schema | form | {"description": key.description}


def _of(hint: Any, kind: str | None) -> dict[str, Any]:
    options = [it for it in alternatives(hint) if it is not NoneType]
    if len(options) > 1:
        return _union(options, kind)
    hint = options[0]
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        marks = [it for it in arguments[1:] if isinstance(it, Keywords)]
        instead = next((it.instead for it in reversed(marks) if it.instead is not None), None)
        if instead is not None:
            schema = dict(instead)
        elif test := next((it.first_if for it in marks if it.first_if), None):
            schema = _branches(test, alternatives(arguments[0]), kind)
        else:
            schema = _of(arguments[0], kind)
        return schema | {name: value for it in marks for name, value in it.more.items()}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": _of(arguments[0], kind)}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _of(arguments[1], kind)}
    return _of_class(hint, kind)


def _of_class(hint: Any, kind: str | None) -> dict[str, Any]:
    if hint in _PLAIN_TYPES:
        return {"type": _PLAIN_TYPES[hint]}
    if hint is Formula:
        return _value_type("formula")
    if isinstance(hint, type) and issubclass(hint, Table):
        return _table(hint) | {"additionalProperties": False}
    if isinstance(hint, type) and issubclass(hint, Entry) and (kind := kind or getattr(hint, "kind_name", None)):
        return _value_type("reference") | {"x-kind": kind}
    raise TypeError('an `Entry` needs `kind="…"`' if hint is Entry else f"TOML has no value of the type {hint}")


def _union(options: list[Any], kind: str | None) -> dict[str, Any]:
    if set(options) == set(get_args(Text)):
        return _value_type("text")
    if all(it in _PLAIN_TYPES for it in options):
        return {"type": [_PLAIN_TYPES[it] for it in options]}
    return {"anyOf": [_of(it, kind) for it in options]}


def _branches(test: Mapping[str, Any], options: tuple[Any, ...], kind: str | None) -> dict[str, Any]:
    if len(given := [it for it in options if it is not NoneType]) < 2:
        raise TypeError("`first_if` needs a union of types")
    first, *others = given
    otherwise = _union(others, kind) if len(others) > 1 else _of(others[0], kind)
    return {"if": dict(test), "then": _of(first, kind), "else": otherwise}


def _value_type(name: str) -> dict[str, Any]:
    return {"$ref": f"common.json#/$defs/{name}"}
