"""The schemas of the loaded kinds, reward types and section types."""

from collections.abc import Mapping
from typing import Any

from starcore.formula.functions import Added
from starcore.model.registry import Registry, meant
from starcore.model.rewards import schema_of
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.grammar.schemas import (
    TYPED_TABLES,
    Checker,
    Schema,
    child_schema,
    common_types,
    schema_file,
    with_shared_keys,
)

_LEAVES = ("formula", "condition", "duration", "text", "reference", "command")


class Grammar:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self._checkers: dict[tuple[str, str], Checker] = {}

    def kind(self, name: str, *, template: bool = False) -> Checker:
        key = ("template" if template else "kind", name)
        if key not in self._checkers:
            schema = with_shared_keys(self._own_schema(self.registry.kinds[name]), schema_file("entry"))
            self._checkers[key] = Checker(schema | {"required": [], "dependentRequired": {}} if template else schema)
        return self._checkers[key]

    def types(self, family: str) -> Mapping[str, Added[Any]]:
        return self.registry.reward_types if family == "reward" else self.registry.section_types

    def typed(self, family: str, name: str) -> Checker:
        if (family, name) not in self._checkers:
            schema = with_shared_keys(self._own_schema(self.types(family)[name]), common_types()[family])
            self._checkers[family, name] = Checker(schema)
        return self._checkers[family, name]

    def _own_schema(self, added: Added[Any]) -> Schema:
        """Each reference in it is to the kind that its author meant."""

        def keyed(part: Any, key: str = "") -> Any:
            if isinstance(part, Mapping):
                return {key: keyed(value, key) for key, value in part.items()}
            if isinstance(part, list | tuple):
                return [keyed(item) for item in part]
            return self.registry.kind_for(part, added.pack) if key == "x-kind" and isinstance(part, str) else part

        schema: Schema = keyed(schema_of(added.what))
        return schema

    def field(self, kind: str, value: Any, path: KeyPath) -> tuple[str | None, Schema]:
        """The value type and the schema of a field in an entry's data, which need not hold it yet."""
        checker = self.kind(kind)
        name, schema = None, checker.schema
        for key in path:
            while name and name not in _LEAVES:
                type_name = value.get("type") if isinstance(value, dict) else None
                if name in TYPED_TABLES and (keys := meant(self.types(name), str(type_name), None)):
                    # Of types that share a name, the one that has this key.
                    checkers = [self.typed(name, it) for it in keys]
                    checker = next((it for it in checkers if key in it.schema["properties"]), checkers[0])
                    name, schema = None, checker.schema
                elif name == "cost":
                    return "formula", {"default": 0}
                else:
                    name, schema = checker.narrow(checker.types.get(name, {}), value)
            if name:
                return ("language" if name == "text" else None), {}
            value = _child(value, key)
            name, schema = checker.narrow(child_schema(schema, key), value)
        return name, schema


def _child(value: Any, key: str | int) -> Any:
    if isinstance(value, list):
        return value[key] if isinstance(key, int) and key < len(value) else None
    return value.get(key) if isinstance(value, dict) else None
