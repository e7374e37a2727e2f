"""Puts the JSON Schemas together, and finds which part of one governs a value."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import jsonschema_rs

from starcore.model.declaring.schema_files import load_schema

Schema = Mapping[str, Any]
TYPED_TABLES = ("reward", "section")
"""The value types whose other keys depend on their `type`."""


@cache
def schema_file(name: str) -> Schema:
    """One of the engine's schemas, such as `pack` or `entry`."""
    return load_schema("starcore_schemas", f"{name}.json")


def local_refs(schema: Any) -> Any:
    """Point each `$ref` at `#/$defs/…`. Any other target is refused, so that no validator goes to fetch it."""
    if isinstance(schema, str):
        return schema
    if isinstance(schema, list | tuple):
        return [local_refs(item) for item in schema]
    if not isinstance(schema, Mapping):
        return schema
    copy = {key: local_refs(value) for key, value in schema.items() if key not in ("$schema", "$id")}
    if isinstance(target := copy.get("$ref"), str):
        file, found, name = target.partition("#/$defs/")
        if not found or file.rpartition("/")[2] not in ("", "common.json"):
            raise ValueError(f"`$ref` may point to `common.json#/$defs/…` or `#/$defs/…`, not to `{target}`")
        copy["$ref"] = found + name
    return copy


@cache
def common_types() -> Schema:
    types: Schema = local_refs(schema_file("common")["$defs"])
    return types


def with_shared_keys(own: Schema, shared: Schema) -> dict[str, Any]:
    """A closed table with the keys of both."""
    own, shared = local_refs(own), local_refs(shared)
    return {
        "type": "object",
        "additionalProperties": False,
        **own,
        "properties": {**shared.get("properties", {}), **own.get("properties", {})},
        "required": list(dict.fromkeys([*shared.get("required", ()), *own.get("required", ())])),
    }


class Checker:
    """One schema, ready to validate against and to walk."""

    def __init__(self, schema: Schema) -> None:
        # Typed tables are checked apart, each against its own type, which keeps errors plain and recursion short.
        shallow = dict.fromkeys(TYPED_TABLES, {"type": "object"})  # noqa: RUF024
        self.types: Schema = {**common_types(), **shallow, **schema.get("$defs", {})}
        self.schema: Schema = {**schema, "$defs": self.types}
        self._validators: dict[int, Any] = {}

    def accepts(self, value: Any, part: Schema | None = None) -> bool:
        part = self.schema if part is None else part
        if id(part) not in self._validators:
            self._validators[id(part)] = jsonschema_rs.Draft202012Validator(_trimmed(part, self.types))
        return bool(self._validators[id(part)].is_valid(value))

    def narrow(self, schema: Schema, value: Any) -> tuple[str | None, Schema]:
        """The name of the value type that governs a value, if one does, and the branch of the schema that does."""
        while True:
            if "$ref" in schema:
                return schema["$ref"].rpartition("/")[2], schema
            if not has_branches(schema):
                return None, schema
            if branches := schema.get("anyOf") or schema.get("oneOf"):
                schema = next((branch for branch in branches if self.accepts(value, branch)), {})
            else:
                schema = schema.get("then" if self.accepts(value, schema["if"]) else "else", {})


def has_branches(schema: Schema) -> bool:
    """Whether the value decides what it is read as. Beside `properties`, branches only add conditions."""
    return (
        "$ref" not in schema and "properties" not in schema and any(key in schema for key in ("anyOf", "oneOf", "if"))
    )


def _trimmed(schema: Schema, types: Schema) -> dict[str, Any]:
    """With only the types that it uses, since each one is checked against the metaschema at every start."""
    used: dict[str, Any] = {}
    pending: list[Any] = [{key: value for key, value in schema.items() if key != "$defs"}]
    while pending:
        for name in re.findall(r'"#/\$defs/([^"]+)"', json.dumps(pending.pop())):
            if name in types and name not in used:
                used[name] = types[name]
                pending.append(types[name])
    return {**schema, "$defs": used}


@cache
def file_checker(name: str) -> Checker:
    return Checker(local_refs(schema_file(name)))


def child_schema(schema: Schema, key: str | int) -> Schema:
    child = schema.get("items") if isinstance(key, int) else schema.get("properties", {}).get(key)
    child = schema.get("additionalProperties") if child is None else child
    return child if isinstance(child, Mapping) else {}
