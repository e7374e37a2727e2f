"""Where each field of an entry came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from starcore.errors import StarcoreError
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.model.flows import Flow, flows_of
from starcore.model.names import NameFault, Names, did_you_mean, listing
from starcore.model.registry import ENGINE
from starcore.packs.compose.patches import OPERATORS
from starcore.packs.diagnostics.key_paths import KeyPath, dotted
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.loader import Loaded
from starcore.views import Resource


@dataclass(frozen=True)
class Written:
    """`how` is `written`, `inherited`, `translate`, `default` for a family's `order`, or a patch's operator.

    `via` is the ancestor that it came by, and `row` the file and line of the row from which a family took it whole.
    """

    value: Any
    pack: str
    file: str
    line: int
    how: str
    via: str | None
    row: str | None = None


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
    made: str | None = None
    """The family that made it, and for which rows."""


def explain(loaded: Loaded, name: str) -> Explanation:
    """`name` is `KIND.ID` or `KIND.PACK.ID`."""
    catalog = catalog_of(loaded.content)
    kinds = catalog.registry.kinds
    kind, _, id = name.removeprefix(f"{ENGINE}.").partition(".")
    if name.startswith(f"{ENGINE}.") or not catalog.names.matches([kind], id):
        kind = engines if catalog.names.matches([engines := catalog.registry.kind_for(kind, None)], id) else kind
    if kind == "table" and id and (found := _table(loaded, id, must_exist=kind not in kinds)):
        return found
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
    made = f"the family at {node.place()}, for {node.source.made_for}" if node.source.family else None
    return Explanation(entry, node.value, tuple(_fields(entry, node, ())), defaults, flow, made)


def _table(loaded: Loaded, id: str, *, must_exist: bool) -> Explanation | None:
    """A plugin may have a kind `table` too."""
    names = Names(loaded.built.tables)
    if not must_exist and not names.matches(["table"], id):
        return None
    try:
        draft = names.resolve(["table"], id)
    except NameFault as fault:
        raise StarcoreError("; ".join(filter(None, (fault.message, fault.hint)))) from None
    entry, node = Entry("table", draft.pack, draft.local_id, {}), loaded.built.tables[draft]
    return Explanation(entry, node.value, tuple(_fields(entry, node, ())), {}, None)


def _find(loaded: Loaded, kind: str, id: str) -> Entry:
    if not catalog_of(loaded.content).names.matches([kind], id):
        for written in (it.written for it in Names(loaded.built.left_out).matches([kind], id)):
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
    how = operator or ("default" if node.is_default_order else "inherited" if via else "written")
    cell = node.written().cell
    row = f"{cell.source.file}:{cell.locate().line}" if cell else None
    return Written(value, source.pack, source.file, node.locate().line, how, via, row)
