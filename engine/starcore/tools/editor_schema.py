"""Self-contained JSON Schemas of a pack's files, for editors."""

import re
from collections.abc import Mapping
from typing import Any

from starcore.model.content import catalog_of
from starcore.model.registry import ENGINE, full_name, meant
from starcore.model.rewards import schema_of
from starcore.packs.grammar.schemas import TYPED_TABLES, Schema, common_types, local_refs, schema_file, with_shared_keys
from starcore.packs.loader import Loaded

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_FOR_ANY_PART = ("type", "title", "description", "properties", "additionalProperties", "patternProperties")
_SCHEMAS_BY_NAME = ("$defs", "properties", "patternProperties", "dependentSchemas")
_SUBSCHEMAS = (
    "additionalProperties",
    "items",
    "prefixItems",
    "contains",
    "allOf",
    "anyOf",
    "oneOf",
    "not",
    "if",
    "then",
    "else",
)
_ABOUT_TABLES = {"properties", "patternProperties", "propertyNames", "required", "dependentRequired", "minProperties"}
_MAY_LACK_KEYS = {
    "anyOf": [{"required": ["extends"]}, {"required": ["template"], "properties": {"template": {"const": True}}}]
}
_CONDITIONAL = {"type": "object", "required": ["needs_pack"]}
_PLACEHOLDER = r"\$\{"
_ITSELF = {"$ref": "#/$defs/placeholder"}
_HOLDS_A_PLACEHOLDER = {
    "anyOf": [
        {"type": "string", "pattern": _PLACEHOLDER},
        {"type": "array", "contains": _ITSELF},
        {"type": "object", "not": {"propertyNames": {"not": _ITSELF}, "additionalProperties": {"not": _ITSELF}}},
    ]
}


def manifest_schema() -> Schema:
    table = {"properties": {"pack": local_refs(schema_file("pack"))}, "required": ["pack"]}
    closed = {"type": "object", **table, "additionalProperties": False}
    return _spelt_out({"$schema": _DRAFT, **closed, "$defs": dict(common_types())})


def scenario_schema() -> Schema:
    return _spelt_out({"$schema": _DRAFT, **local_refs(schema_file("scenario")), "$defs": dict(common_types())})


def content_schema(loaded: Loaded) -> Schema:
    """It accepts what these packs' kinds and types allow, and under `needs_pack` those of packs that are not loaded."""
    return _spelt_out(_ContentSchema(loaded).whole())


def _spelt_out(schema: Schema) -> Schema:
    """The same rules, for editors that read them in their own way.

    Tombi takes a table to be closed unless it is said to be open, and Taplo knows `dependentRequired` by its old name.
    """

    def part(it: Any) -> Any:
        return (
            list(map(part, it)) if isinstance(it, list | tuple) else _spelt_out(it) if isinstance(it, Mapping) else it
        )

    made = dict(schema)
    for key, value in schema.items():
        if key in _SCHEMAS_BY_NAME:
            made[key] = {name: part(it) for name, it in value.items()}
        elif key in _SUBSCHEMAS:
            made[key] = part(value)
    if "object" in schema.get("type", ()) or not _ABOUT_TABLES.isdisjoint(schema):
        made.setdefault("additionalProperties", True)
    if "dependentRequired" in schema:
        made.setdefault("dependencies", schema["dependentRequired"])
    return made


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _table_of(values: Schema, **more: Any) -> Schema:
    return {"type": "object", "additionalProperties": values, **more}


class _ContentSchema:
    def __init__(self, loaded: Loaded) -> None:
        self._grammar, self._kinds = loaded.built.grammar, catalog_of(loaded.content).registry.kinds
        self._types = {**common_types(), "for": local_refs(schema_file("for")), "placeholder": _HOLDS_A_PLACEHOLDER}
        self._types["modifier"] = {
            **self._types["modifier"],
            "oneOf": [{"required": [it]} for it in ("add", "multiply", "power")],
        }
        self._with_known_types: dict[str, Schema] = {}

    def whole(self) -> Schema:
        for family in TYPED_TABLES:
            self._add_family(family)
        entries, patches = {}, {}
        kinds = {"table": schema_file("table")} | {name: added.what.schema for name, added in self._kinds.items()}
        for name, own in kinds.items():
            entry = self._adopt(f"kind.{name}", with_shared_keys(own, schema_file("entry")))
            self._types[f"kind.{name}"] = self._entry(_with_for(entry))
            self._types[f"patch.{name}"] = _with_for(patch := _patch(list(entry["properties"])))
            about = {"description": entry["description"]} if "description" in entry else {}
            ids = {"anyOf": [_ref("id"), {"pattern": _PLACEHOLDER}]}
            entries[name] = _table_of(_ref(f"kind.{name}"), propertyNames=ids, **_families(entry), **about)
            # `[patch.project.base.idle_scan]` nests the id under its pack.
            nested = {**_ref(f"patch.{name}"), "minProperties": 1}
            target = {**self._types[f"patch.{name}"], "additionalProperties": nested}
            patches[name] = _table_of(target, **_families(patch))
        # One schema serves every pack, so a name that both a plugin and the engine have may be either's.
        for name in (it for it in self._kinds if f"{ENGINE}.{it}" in self._kinds):
            for table in (entries, patches):
                table[name] = {"anyOf": [table[name], table[f"{ENGINE}.{name}"]]}
        of_absent_kind = _table_of({"anyOf": [_CONDITIONAL, _table_of(_CONDITIONAL, minProperties=1)]}, minProperties=1)
        return {
            "$schema": _DRAFT,
            "title": "Echo Starcore content",
            **_table_of(_table_of(_CONDITIONAL, minProperties=1)),
            "properties": {
                **entries,
                "patch": _table_of(of_absent_kind, properties=patches, description="Changes to other packs' entries."),
                "ui": _table_of(_ref("text"), description="The pack's own interface strings."),
            },
            "$defs": self._types | {f"known.{name}": it for name, it in self._with_known_types.items()},
        }

    def _add_family(self, family: str) -> None:
        """Any `type` passes here, so that an entry with `needs_pack` may use one from that pack."""
        shared, types = common_types()[family], self._grammar.types(family)
        schemas = {
            key: self._adopt(f"{family}.{key}", with_shared_keys(schema_of(added.what), shared))
            for key, added in types.items()
        }
        cases = []
        for name in self._type_names(family):
            first, *others = (schemas[key] for key in meant(types, name, None))
            condition = {"properties": {"type": {"const": name}}, "required": ["type"]}
            cases.append({"if": condition, "then": {"anyOf": [first, *others]} if others else first})
        suggested = {**shared["properties"]["type"], "anyOf": [{"enum": list(types)}, {"type": "string"}]}
        self._types[family] = {**shared, "properties": {**shared["properties"], "type": suggested}, "allOf": cases}

    def _type_names(self, family: str) -> list[str]:
        types = self._grammar.types(family)
        return list(dict.fromkeys([*types, *(full_name(it) for it in types.values() if it.pack)]))

    def _adopt(self, owner: str, schema: dict[str, Any]) -> dict[str, Any]:
        """Move a schema's own `$defs` among the shared ones, under names that cannot clash."""
        own = schema.pop("$defs", {})
        targets = {f"#/$defs/{name}": f"#/$defs/{owner}.{name}" for name in own}

        def renamed(part: Any) -> Any:
            if not isinstance(part, Mapping):
                return list(map(renamed, part)) if isinstance(part, list) else part
            return {
                key: targets.get(it, it) if key == "$ref" and isinstance(it, str) else renamed(it)
                for key, it in part.items()
            }

        self._types |= {f"{owner}.{name}": renamed(part) for name, part in own.items()}
        return dict(renamed(schema))

    def _entry(self, schema: Schema) -> Schema:
        """Keys stand outside any condition, since that is where editors look for completions."""
        partial, demands = _split(schema)
        demands |= {key: partial.pop(key) for key in list(partial) if key not in _FOR_ANY_PART}
        rules = [{"if": _MAY_LACK_KEYS, "else": demands}, {"if": _CONDITIONAL, "else": self._known_types(schema)}]
        rules = [rule for rule in rules if rule["else"]]
        return {**partial, "allOf": rules} if rules else partial

    def _known_types(self, schema: Any) -> dict[str, Any]:
        """The same shape, asking only that each reward and section in it be of a loaded type."""
        if not isinstance(schema, Mapping):
            return {}
        kept: dict[str, Any] = {
            key: self._known_types(schema.get(key)) for key in ("items", "additionalProperties", "then", "else")
        }
        kept["properties"] = {
            key: part for key, it in schema.get("properties", {}).items() if (part := self._known_types(it))
        }
        kept["allOf"] = list(filter(None, map(self._known_types, schema.get("allOf", ()))))
        kept["if"] = (kept["then"] or kept["else"]) and schema.get("if")
        name = str(schema.get("$ref", "")).rpartition("/")[2]
        if name in (*TYPED_TABLES, "rewards") or (name in self._types and name not in common_types()):
            kept |= self._known_type_ref(name)
        return {key: part for key, part in kept.items() if part}

    def _known_type_ref(self, name: str) -> Schema:
        if name not in self._with_known_types:
            self._with_known_types[name] = {}  # a definition may refer to itself
            self._with_known_types[name] = known = self._known_types(self._types[name])
            if name in TYPED_TABLES:
                known.setdefault("properties", {})["type"] = {"enum": self._type_names(name)}
        return _ref(f"known.{name}")


def _split(schema: Schema) -> tuple[dict[str, Any], dict[str, Any]]:
    """A table's schema without its required keys, and those alone. Tables within it are inherited key by key too."""
    partial = dict(schema)
    demands = {key: wanted for key in ("required", "dependentRequired") if (wanted := partial.pop(key, None))}
    inner = {key: _split(part) for key, part in schema.get("properties", {}).items() if isinstance(part, Mapping)}
    if inner:
        partial["properties"] = {**schema["properties"], **{key: part for key, (part, _) in inner.items()}}
    if nested := {key: wanted for key, (_, wanted) in inner.items() if wanted}:
        demands["properties"] = nested
    return partial, demands


def _with_for(schema: Schema) -> Schema:
    """A kind may have a `for` of its own."""
    return {**schema, "properties": {"for": _ref("for"), **schema["properties"]}}


def _families(schema: Schema) -> Schema:
    """Under an id with a placeholder, keys are checked as ever, and so is each value that holds no placeholder."""
    keys = {key: {"anyOf": [part, _ref("placeholder")]} for key, part in schema["properties"].items()}
    others = {"additionalProperties": schema["additionalProperties"], "patternProperties": {_PLACEHOLDER: {}}}
    family = {"type": "object", "properties": {**keys, "for": _ref("for")}, "required": ["for"], **others}
    return {"patternProperties": {_PLACEHOLDER: family}}


def _patch(keys: list[str]) -> Schema:
    """Each path starts with a key of the kind."""
    schema = local_refs(schema_file("patch"))
    path = {
        "type": "string",
        "pattern": rf"^({'|'.join(map(re.escape, keys))})(\.|$)|{_PLACEHOLDER}".replace(r"\-", "-"),
    }
    for operator in ("set", "add", "multiply", "append", "where"):
        schema["properties"][operator]["propertyNames"] = path
    schema["properties"]["remove"]["items"] = path
    return dict(schema)
