"""Writes docs/reference.md from the schemas, the registry and the hook specs. Run it after changing any of them."""

import inspect
from collections.abc import Iterable, Iterator, Mapping
from json import dumps
from pathlib import Path
from typing import Any

from starcore import hookspecs
from starcore.formula.functions import Function
from starcore.model.registry import Registry
from starcore.model.rewards import schema_of
from starcore.numbers.arithmetic import MATH
from starcore.packs.compile.plugins import built_in_registry
from starcore.packs.grammar.schemas import Schema, common_types, schema_file

PAGE = Path(__file__).parents[1] / "docs/reference.md"
INTRODUCTION = """\
# Reference

Made by `python scripts/write_reference.py`; do not edit it. Bold keys are required.
[The pack format](packs.md) and [Formulas](formulas.md) tell how the parts work together.

[pack.toml](#packtoml) · [Value types](#value-types) · [Kinds](#kinds) · [Rewards](#rewards) · [Sections](#sections) ·
[Patches](#patches) · [Tables](#tables) · [Scenarios](#scenarios) · [Commands](#commands) ·
[Functions](#functions) · [Hooks](#hooks)
"""
JSON_TYPES = {"object": "table", "array": "list"}


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(head), ["---" for _ in head], *rows]
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        name = str(schema["$ref"].rpartition("/")[2])
        return f"id of {schema['x-kind']}" if name == "reference" and "x-kind" in schema else name
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    if schema.get("type") == "array":
        return f"list of {type_of(schema.get('items', {}))}"
    names = schema.get("type", "any")
    return " or ".join(JSON_TYPES.get(name, name) for name in ([names] if isinstance(names, str) else names))


def key_rows(schema: Schema, prefix: str = "") -> Iterator[list[str]]:
    for key, part in schema.get("properties", {}).items():
        name = f"**`{prefix}{key}`**" if key in schema.get("required", ()) else f"`{prefix}{key}`"
        default = f" Default: `{dumps(part['default'])}`." if "default" in part else ""
        needs = "".join(f" Needs `{other}`." for other in schema.get("dependentRequired", {}).get(key, ()))
        yield [name, type_of(part), part.get("description", "") + default + needs]
        yield from key_rows(part, f"{prefix}{key}.")
        yield from key_rows(part.get("items", {}), f"{prefix}{key}[].")


def keys(heading: str, schema: Schema) -> Iterator[str]:
    needs_name = "name" in schema.get("required", ()) and "name" not in schema.get("properties", {})
    yield f"{heading}\n\n{schema['description']}{' It needs a **`name`**.' * needs_name}\n"
    if rows := list(key_rows(schema)):
        yield table(("Key", "Type", "Meaning"), rows)


def each(things: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for name in sorted(things):
        yield from keys(f"### {prefix}`{name}`", schema_of(things[name].what))


def signature(name: str, overloads: list[Function]) -> str:
    words = [[word.rstrip("?").upper() + "?" * word.endswith("?") for word in it.parameters] for it in overloads]
    return ", ".join(f"`{name}({', '.join(parameters)})`" for parameters in words)


def hook_rows() -> Iterator[list[str]]:
    for name, spec in vars(hookspecs).items():
        if name.startswith("starcore_"):
            yield [f"`{name}({', '.join(inspect.signature(spec).parameters)})`", " ".join(spec.__doc__.split())]


def parts(registry: Registry) -> Iterator[str]:
    types = common_types()
    yield INTRODUCTION
    yield from keys("## pack.toml", schema_file("pack"))
    yield "## Value types\n"
    yield table(("Type", "Meaning"), ([name, it["description"]] for name, it in types.items()))
    yield from keys("### A modifier", types["modifier"])
    yield from keys("### A layer", types["layers"]["items"])
    yield from keys("## Kinds", schema_file("entry"))
    yield from each(registry.kinds)
    yield from keys("## Rewards", types["reward"])
    yield from each(registry.reward_types, "Reward ")
    yield from keys("## Sections", types["section"])
    yield from each(registry.section_types, "Section ")
    yield from keys("## Patches", schema_file("patch"))
    yield from keys("## Tables", schema_file("table"))
    yield from keys("## Scenarios", schema_file("scenario"))
    yield "## Commands\n\nFor `starcore do`, scenarios and `Game.do`. Slots and choices count from 1.\n"
    yield "".join(f"- `{registry.commands[name].what.usage}`\n" for name in sorted(registry.commands))
    yield "## Functions\n\n[Formulas](formulas.md#functions) says what each gives. `?` marks an optional argument.\n"
    yield "- " + ", ".join(f"`{name}`" for name in MATH)
    named = sorted(name for name in registry.functions if name)
    yield "".join(f"- {signature(name, [it.what for it in registry.functions[name]])}\n" for name in named)
    yield "## Hooks\n\n[Plugins](plugins.md) has an example of each.\n"
    yield table(("Hook", "What to do"), hook_rows())


def reference() -> str:
    return "\n".join(parts(built_in_registry()))


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
