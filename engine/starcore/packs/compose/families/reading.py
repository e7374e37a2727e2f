"""Takes the tables out of the packs' files, and gives each its final rows."""

from collections.abc import Callable, Mapping, Sequence

from starcore.model.names import Scope
from starcore.model.registry import ENGINE
from starcore.packs.compose.drafts import Drafts
from starcore.packs.compose.families.items import Table
from starcore.packs.compose.families.tables import Document, Tables
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report


def take_tables(
    documents: Sequence[Document], drafts: Drafts, scopes: Mapping[str, Scope], report: Report
) -> tuple[Tables, list[Document]]:
    """The tables, and the documents without them. Where a plugin's kind `table` is in sight, that is what is meant."""

    def is_plugins(node: Node) -> bool:
        return drafts.sees("table", node)

    parted = [(language, *_parted(node, is_plugins, has_patches=not language)) for language, node in documents]
    theirs = [(language, node) for language, node, _ in parted if node]
    return _read(theirs, scopes, report), [(language, node) for language, _, node in parted]


def _read(documents: Sequence[Document], scopes: Mapping[str, Scope], report: Report) -> Tables:
    """A family may fill a table from another. That other is taken from a first reading, which leaves such out."""
    wanted: list[tuple[Node, Node]] = []
    first_report = report.copy()
    first = Tables(documents, scopes, first_report, lambda name, family, _: wanted.append((name, family)))
    if not wanted:
        report.diagnostics.clear()
        report.absorb(first_report)
        return first
    tables = Tables(documents, scopes, report, first.find)
    for name, family in wanted:
        if _rows(first.find(name, family, Report())) != _rows(tables.find(name, family, Report())):
            message = f"`{name.value}` is filled from a table, so it cannot fill another"
            report.error(name, "circular", message, "read the table that it is filled from")
    return tables


def _rows(table: Table | None) -> list[object] | None:
    return [row.value for row in table.rows] if table else None


def _parted(document: Node, is_plugins: Callable[[Node], bool], *, has_patches: bool) -> tuple[Node | None, Node]:
    """The part that is about tables, if any, and the rest."""
    tables: dict[str, Node] = {}
    rest = dict(document.items())
    if (group := rest.get("table")) and not is_plugins(group):
        members = dict(group.items()) if isinstance(group.value, dict) else {}
        kept = {id: it for id, it in members.items() if is_plugins(it)}
        tables["table"] = rest.pop("table")
        if kept:
            tables["table"] = group.with_parts({id: it for id, it in members.items() if id not in kept})
            rest["table"] = group.with_parts(kept)
    if spelled_out := rest.pop(f"{ENGINE}.table", None):
        both = [it for it in (tables.get("table"), spelled_out) if it]
        are_tables = all(isinstance(it.value, dict) for it in both)
        members = {id: it for group in both for id, it in group.items()} if are_tables else {}
        tables["table"] = spelled_out.with_parts(members) if are_tables else spelled_out
    if has_patches and (patches := rest.get("patch")) and isinstance(patches.value, dict):
        of_tables, rest["patch"] = _parted(patches, is_plugins, has_patches=False)
        tables |= {"patch": of_tables} if of_tables else {}
    return (document.with_parts(tables), document.with_parts(rest)) if tables else (None, document)
