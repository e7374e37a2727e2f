"""Where each field of an entry came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from starcore.errors import StarcoreError
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.model.flows import Flow, flows_of
from starcore.model.names import did_you_mean, listing
from starcore.model.registry import ENGINE
from starcore.packs.compose.locales import language_of
from starcore.packs.compose.patches import OPERATORS
from starcore.packs.diagnostics.nodes import Node, dotted
from starcore.packs.diagnostics.positions import KeyPath
from starcore.packs.loader import Loaded
from starcore.views import Resource


@dataclass(frozen=True)
class Written:
    """`how` is `written`, `inherited`, `translate`, or a patch's operator. `via` is the ancestor that it came by."""

    value: Any
    pack: str
    file: str
    line: int
    how: str
    via: str | None


@dataclass(frozen=True)
class Field:
    """`now` has no value if a patch removed the field. `replaced` goes from the latest value to the first."""

    path: str
    now: Written
    replaced: tuple[Written, ...] = ()


@dataclass(frozen=True)
class Explanation:
    entry: Entry
    value: dict[str, Any]
    fields: tuple[Field, ...]
    defaults: dict[str, Any]
    flow: Flow | None
    """For a resource with a rate."""


def explain(loaded: Loaded, name: str) -> Explanation:
    """`name` is `KIND.ID` or `KIND.PACK.ID`."""
    catalog = catalog_of(loaded.content)
    kinds = catalog.registry.kinds
    kind, _, id = name.removeprefix(f"{ENGINE}.").partition(".")
    if name.startswith(f"{ENGINE}.") or not catalog.names.matches([kind], id):
        kind = engines if catalog.names.matches([engines := catalog.registry.kind_for(kind, None)], id) else kind
    if kind not in kinds or not id:
        hint = did_you_mean(kind, kinds.keys() - {kind}) if id else None
        if of_that_id := catalog_of(loaded.content).names.matches(kinds, name):
            hint = f"did you mean {listing(sorted({f'{it.kind}.{name}' for it in of_that_id}))}?"
        hint = hint or f"the kinds are {listing(sorted(kinds), 'and')}"
        raise StarcoreError(f"`{name}` is not a KIND.ID such as `project.idle_scan`; {hint}")
    entry = _find(loaded, kind, id)
    node, keys = loaded.built.nodes[entry], loaded.built.grammar.kind(kind).schema["properties"]
    unset = (key for key in keys if key not in node.value and key != "template" and isinstance(keys[key], dict))
    defaults = {key: keys[key]["default"] for key in unset if "default" in keys[key]}
    flow = flows_of(catalog_of(loaded.content)).get(entry) if isinstance(entry, Resource) else None
    return Explanation(entry, node.value, tuple(_fields(entry, node, ())), defaults, flow)


def _find(loaded: Loaded, kind: str, id: str) -> Entry:
    if not catalog_of(loaded.content).names.matches([kind], id):
        owner, _, local_id = id.rpartition(".")
        packs = (loaded.found[it.id] for it in loaded.content.packs if owner in ("", it.id))
        for document in (it for pack in packs for name, it in pack.documents.items() if not language_of(name)):
            if written := (group := document.get(kind)) and group.get(local_id):
                is_template = written.value.get("template") is True
                why = "is a template" if is_template else "is deleted by a patch, or skipped by `needs_pack`"
                raise StarcoreError(f"{kind}.{id}, written at {written.place()}, {why}, so it is not in the game")
    return loaded.content.entry(kind, id)


def _fields(entry: Entry, node: Node, path: KeyPath) -> Iterator[Field]:
    has_parts = isinstance(node.value, dict | list) and bool(node.value)
    if node.old or not has_parts:
        now, *replaced = (_written(entry, it, it.value) for it in node.history())
        yield Field(dotted(path), now, tuple(replaced))
    for key, part in node.items() if has_parts else ():
        yield from _fields(entry, part, (*path, key))
    for key, remover in (node.removed or {}).items():
        if isinstance(node.value, list) or key not in node.value:
            yield Field(dotted((*path, key)), _written(entry, remover, None))


def _written(entry: Entry, node: Node, value: Any) -> Written:
    source, path = node.source, node.path
    operator = node.operator
    if path[0] == "patch":
        operator = operator or next((str(key) for key in path[3:] if key in OPERATORS), "set")
    is_own = source.pack == entry.pack and path[1] == entry.local_id
    via = None if operator or is_own else f"{entry.kind}.{source.pack}.{path[1]}"
    return Written(
        value, source.pack, source.file, node.locate().line, operator or ("inherited" if via else "written"), via
    )
