"""Reads what a schema describes in JSON's own types: tables, lists and single values."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from starcore.packs.compile.values import FAULTY, Values
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.grammar.schemas import Schema, child_schema

_JSON_TYPES = {bool: "boolean", str: "string", list: "array", dict: "object"}
_SINGLE = ("string", "number", "integer", "boolean")

Reader = Callable[[Node], Any]


def plain_reader(schema: Schema, reader_of: Callable[[Schema], Reader], values: Values) -> Reader:
    wanted = schema.get("type")
    if wanted in _SINGLE:
        return partial(_single, wanted)
    nested = _Nested(schema, reader_of, values)
    return nested.table if wanted == "object" else nested.read


def _single(wanted: Any, node: Node) -> Any:
    """`wanted` is the schema's `type`, if it has one."""
    value = node.value
    name = _JSON_TYPES.get(type(value))
    if wanted and not (name in wanted if name else "number" in wanted or "integer" in wanted):
        return FAULTY
    return int(value) if type(value) is float and wanted and "number" not in wanted else value


class _Nested:
    def __init__(self, schema: Schema, reader_of: Callable[[Schema], Reader], values: Values) -> None:
        self._schema, self._reader_of, self._values = schema, reader_of, values
        self._wanted = schema.get("type")
        properties = schema.get("properties", {}).items()
        self._defaults = {key: it["default"] for key, it in properties if isinstance(it, Mapping) and "default" in it}
        self._readers: dict[str | int, Reader] = {}
        self._constants: dict[str, Any] = {}

    def read(self, node: Node) -> Any:
        value = _single(self._wanted, node)
        if type(value) is list:
            read = self._readers.get(0) or self._child(0)
            return tuple([item for _, part in node.items() if (item := read(part)) is not FAULTY])
        return self.table(node) if type(value) is dict else value

    def table(self, node: Node) -> Any:
        if type(node.value) is not dict:
            return FAULTY
        readers, constants, fields = self._readers, self._constants, {}
        for key, part in node.items():
            if (field := (readers.get(key) or self._child(key))(part)) is not FAULTY:
                fields[key] = field
        for key in self._defaults:
            if key not in fields:
                fields[key] = constants[key] if key in constants else self._default(key, node)
        if "unlock_text" in fields and "unlock" in fields:
            fields["unlock"] = self._values.worded(fields["unlock"], fields["unlock_text"])
        return MappingProxyType(fields)

    def _default(self, key: str, table: Node) -> Any:
        default = self._defaults[key]
        field = (self._readers.get(key) or self._child(key))(Node(default, table.source, (*table.path, key)))
        # A string may name the entry's own things. These are the same for every entry.
        if isinstance(default, int | float) or default == []:
            self._constants[key] = field
        return field

    def _child(self, key: str | int) -> Reader:
        self._readers[key] = self._reader_of(child_schema(self._schema, key))
        return self._readers[key]
