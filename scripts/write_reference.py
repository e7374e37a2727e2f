"""Writes docs/reference.md and docs/reference/ from the schemas, the registry and the hook specs.

Run it after changing any of them.
"""

import inspect
import re
from collections.abc import Iterable, Iterator, Mapping
from json import dumps
from pathlib import Path
from typing import Any

import starcore
from starcore import hookspecs
from starcore.formula.functions import Function
from starcore.model.content import catalog_of
from starcore.model.registry import Registry
from starcore.model.rewards import schema_of
from starcore.numbers.arithmetic import MATH
from starcore.packs.grammar.schemas import Schema, common_types, schema_file

DOCS = Path(__file__).parents[1] / "docs"
MODS = {"garden": "the greenhouse", "story": "stories", "museum": "the museum"}
EXAMPLES = {
    "garden": "garden_plant/blue_lantern.toml",
    "story": "short_story/story.toml",
    "museum": "museum_site/tar_pits.toml",
}
INTRODUCTION = """\
# Reference

To see what `[tech.lens]` may hold, look under [`tech`](#tech), and under [Kinds](#kinds) for the keys of every entry:

```toml
[tech.lens]
name = "Dust lens"                            # text
max_level = 5                                 # integer from 1
cost = { ore = "10 * 1.5 ** level(self)" }    # cost
```

Bold keys are required. [The pack format](packs.md) and [Formulas](formulas.md) tell how the parts work together.
`python scripts/write_reference.py` writes this page.

[pack.toml](#packtoml) · [Value types](#value-types) · [Kinds](#kinds) · [Rewards](#rewards) · [Sections](#sections) ·
[Patches](#patches) · [Tables](#tables) · [Scenarios](#scenarios) · [Commands](#commands) ·
[Functions](#functions) · [Hooks](#hooks)

The mods' kinds: [greenhouse](reference/garden.md) · [story](reference/story.md) · [museum](reference/museum.md)
"""
MOD_INTRODUCTION = """\
# Reference for {what}

A pack with `requires = {{ {pack} = "*" }}` may write entries like this one, from
[an example](../../mods/examples/{file}):

```toml
{example}
```

[The pack's page](../{page}.md) says what each command and function does. Bold keys are required, and every entry
takes the [common keys](../reference.md#kinds) too. The [value types](../reference.md#value-types) are the engine's.
`python scripts/write_reference.py` writes this page.
"""
JSON_TYPES = {"object": "table", "array": "list"}
BOUNDS = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to", "exclusiveMaximum": "below"}
_COLOR = {"#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?": "#rrggbb|#rrggbbaa", "#[0-9a-fA-F]{6}": "#rrggbb"}


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(head), ["---" for _ in head], *rows]
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def quoted(words: Iterable[Any]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def forms(schema: Schema) -> list[Schema]:
    """The ways in which a value may be written."""
    ways = [schema["then"], schema["else"]] if "else" in schema else schema.get("anyOf") or schema.get("oneOf") or ()
    return [it for way in ways for it in forms(way) if {"type", "$ref", "enum"} & it.keys()] or [schema]


def type_of(schema: Schema) -> str:
    return " or ".join(dict.fromkeys(map(_type_of_form, forms(schema))))


def _each_of(schema: Schema) -> str:
    return f"({words})" if " or " in (words := type_of(schema)) else words


def _bounded(name: str, schema: Schema) -> str:
    return " ".join([name, *(f"{word} {schema[key]:,}" for key, word in BOUNDS.items() if key in schema)])


def _type_of_form(schema: Schema) -> str:
    if "$ref" in schema:
        name = str(schema["$ref"].rpartition("/")[2])
        return f"id of {schema['x-kind']}" if name == "reference" and "x-kind" in schema else _bounded(name, schema)
    if "enum" in schema:
        return quoted(schema["enum"])
    names = schema.get("type", "any")
    return " or ".join(_json_type(name, schema) for name in ([names] if isinstance(names, str) else names))


def _json_type(name: str, schema: Schema) -> str:
    if name == "array" and "items" in schema:
        least, most = schema.get("minItems"), schema.get("maxItems")
        count = most if least == most else f"{least or 0} to {most:,}" if most else f"{least} or more"
        return f"list of {f'{count} × ' if count else ''}{_each_of(schema['items'])}"
    if name == "object" and isinstance(values := schema.get("additionalProperties"), Mapping):
        return f"table of {_each_of(values)}"
    if name in ("integer", "number"):
        return _bounded(name, schema)
    if name == "string" and (words := _words_in(schema.get("pattern", ""))):
        return quoted(words)
    return JSON_TYPES.get(name, name)


def _words_in(pattern: str) -> list[str]:
    """Those that a pattern such as `^(none|#[0-9a-fA-F]{6})$` chooses among."""
    for written, meant in _COLOR.items():
        pattern = pattern.replace(written, meant)
    match = re.fullmatch(r"\^\(?([#\w|]+)\)?\$", pattern)
    return match[1].split("|") if match else []


def key_rows(schema: Schema, prefix: str = "", seen: dict[str, str] | None = None) -> Iterator[list[str]]:
    """A table that a kind takes in several places has its keys listed at the first."""
    seen = {} if seen is None else seen
    for key, part in schema.get("properties", {}).items():
        name = f"**`{prefix}{key}`**" if key in schema.get("required", ()) else f"`{prefix}{key}`"
        default = f" Default: `{dumps(part['default'])}`." if "default" in part else ""
        needs = "".join(f" Needs `{other}`." for other in schema.get("dependentRequired", {}).get(key, ()))
        inner, alike = [], ""
        for path, inside in tables_in(part, prefix + key):
            if (first := seen.setdefault(dumps(inside["properties"]), path)) == path:
                inner += key_rows(inside, f"{path}.", seen)
            else:
                alike = f" Its keys are those of `{first}`."
        yield [name, type_of(part), part.get("description", "") + default + needs + alike]
        yield from inner


def tables_in(schema: Schema, path: str) -> Iterator[tuple[str, Schema]]:
    for form in forms(schema):
        if "properties" in form:
            yield path, form
        for key, step in (("items", "[]"), ("additionalProperties", ".NAME")):
            if isinstance(form.get(key), Mapping):
                yield from tables_in(form[key], path + step)


def keys(heading: str, schema: Schema) -> Iterator[str]:
    needs_name = "name" in schema.get("required", ()) and "name" not in schema.get("properties", {})
    yield f"{heading}\n\n{schema['description']}{' It needs a **`name`**.' * needs_name}\n"
    if rows := list(key_rows(schema)):
        yield table(("Key", "Takes", "Meaning"), rows)


def each(things: Mapping[str, Any], pack: str | None, prefix: str = "") -> Iterator[str]:
    for name in sorted(name for name, it in things.items() if it.pack == pack):
        yield from keys(f"### {prefix}`{name}`", schema_of(things[name].what))


def signature(name: str, overloads: list[Function]) -> str:
    words = [[word.rstrip("?").upper() + "?" * word.endswith("?") for word in it.parameters] for it in overloads]
    return ", ".join(f"`{name}({', '.join(parameters)})`" for parameters in words)


def commands(registry: Registry, pack: str | None) -> str:
    return "".join(f"- `{it.what.usage}`\n" for _, it in sorted(registry.commands.items()) if it.pack == pack)


def functions(registry: Registry, pack: str | None) -> str:
    own = {name: [it.what for it in all_ if it.pack == pack] for name, all_ in sorted(registry.functions.items())}
    return "".join(f"- {signature(name, overloads)}\n" for name, overloads in own.items() if name and overloads)


def hook_rows() -> Iterator[list[str]]:
    for name, spec in vars(hookspecs).items():
        if name.startswith("starcore_"):
            yield [f"`{name}({', '.join(inspect.signature(spec).parameters)})`", " ".join(spec.__doc__.split())]


def meaning_of(value_type: Schema) -> str:
    return str(value_type["description"]) + (f" One of {quoted(value_type['enum'])}." if "enum" in value_type else "")


def engine_parts(registry: Registry) -> Iterator[str]:
    types, family = common_types(), schema_file("for")
    variable = family["additionalProperties"]
    yield INTRODUCTION
    yield from keys("## pack.toml", schema_file("pack"))
    yield "## Value types\n"
    yield table(("Type", "Meaning"), ([name, meaning_of(it)] for name, it in types.items()))
    yield from keys("### A modifier", types["modifier"])
    yield from keys("### A layer", types["layers"]["items"])
    yield from keys("### A reset", types["reset"] | types["reset"]["then"])
    yield from keys("## Kinds", schema_file("entry"))
    yield from each(registry.kinds, None)
    yield from keys("## Rewards", types["reward"])
    yield from each(registry.reward_types, None, "Reward ")
    yield from keys("## Sections", types["section"])
    yield "[Plugins](plugins.md#events) lists the events that a `log` can name.\n"
    yield from each(registry.section_types, None, "Section ")
    yield from keys("## Patches", schema_file("patch"))
    yield from keys("## Tables", schema_file("table"))
    yield from keys("### `for`", variable | {"description": f"{family['description']} {variable['description']}"})
    yield from keys("## Scenarios", schema_file("scenario"))
    yield "## Commands\n\nFor `starcore do`, scenarios and `Game.do`. Slots and choices count from 1.\n"
    yield commands(registry, None)
    yield "## Functions\n\n[Formulas](formulas.md#functions) says what each gives. `?` marks an optional argument.\n"
    yield f"- {quoted(MATH)}"
    yield functions(registry, None)
    yield "## Hooks\n\n[Plugins](plugins.md) has an example of each.\n"
    yield table(("Hook", "What to do"), hook_rows())


def mod_parts(content: starcore.Content, pack: str) -> Iterator[str]:
    registry = catalog_of(content).registry
    entries = (DOCS.parent / "mods/examples" / EXAMPLES[pack]).read_text("utf-8").split("\n\n")
    example = next(it for it in entries if it.startswith("["))
    page = "museum-modding" if pack == "museum" else pack
    yield MOD_INTRODUCTION.format(pack=pack, page=page, what=MODS[pack], file=EXAMPLES[pack], example=example)
    yield "## Kinds\n"
    yield from each(registry.kinds, pack)
    if pack == "museum":
        yield "## Drawings\n\nWhat a `shape` may name. Exhibits and fixtures can use each other's.\n"
        yield table(("Of", "Shapes"), drawing_rows(content))
    yield "## Rewards and sections\n"
    yield from each(registry.reward_types, pack, "Reward ")
    yield from each(registry.section_types, pack, "Section ")
    yield f"## Commands\n\n{commands(registry, pack)}"
    yield f"## Functions\n\n`?` marks an optional argument.\n\n{functions(registry, pack)}"


def drawing_rows(content: starcore.Content) -> Iterator[list[str]]:
    """The schema leaves a shape open, since the rules do not know the client. The museum's own entries use them all."""
    for kind in sorted(name for name, it in catalog_of(content).registry.kinds.items() if it.pack == "museum"):
        if shapes := {it["look"]["shape"] for it in content.entries(kind) if it.get("look")}:
            yield [f"`{kind}`", quoted(sorted(shapes))]
    landmarks = {it["shape"] for hall in content.entries("museum_hall") for it in hall["landmarks"]}
    yield ["A hall's `landmarks`", quoted(sorted(landmarks))]


def pages() -> dict[Path, str]:
    content = starcore.load(*MODS, only=True).content
    parts = {DOCS / "reference.md": engine_parts(catalog_of(content).registry)}
    parts |= {DOCS / f"reference/{pack}.md": mod_parts(content, pack) for pack in MODS}
    return {path: "\n".join(it) for path, it in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
