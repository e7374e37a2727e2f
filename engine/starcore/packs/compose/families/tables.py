"""Reads `[table.ID]`. Tables are inherited, patched and translated as entries are, but apart from them and first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from starcore.formula.functions import Added
from starcore.model.declaring.kinds import Kind
from starcore.model.names import NameFault, Scope
from starcore.model.registry import Registry
from starcore.packs.compose.drafts import Draft, Drafts
from starcore.packs.compose.families.families import Families, FindTable
from starcore.packs.compose.families.items import Item, Table, settled
from starcore.packs.compose.inheritance import Final, Inheritance
from starcore.packs.compose.locales import Locales
from starcore.packs.compose.operations import Operator
from starcore.packs.compose.patches import Operation, Patches, value_at
from starcore.packs.diagnostics.key_paths import KeyPath
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.schemas import Schema, schema_file
from starcore.packs.grammar.validation import validate

Document = tuple[str | None, Node]
"""A file, with its language if it is a locale file."""


class _RowGrammar(Grammar):
    """A row's fields have no schema, so a patch may take one for whatever it needs."""

    def __init__(self, field_type: str) -> None:
        super().__init__(Registry(kinds={"table": Added(Kind("table", schema_file("table")), None)}))
        self._field_type = field_type

    def field(self, kind: str, value: Any, path: KeyPath) -> tuple[str | None, Schema]:
        if len(path) < 3 or path[0] != "rows":
            return super().field(kind, value, path)
        is_cost = self._field_type == "formula" and isinstance(value_at(value, path), dict)
        return "cost" if is_cost else self._field_type, {}


class _RowOperator(Operator):
    def __init__(self, scopes: Mapping[str, Scope], report: Report) -> None:
        super().__init__(_RowGrammar("text"), scopes, report)
        self._on_numbers = Operator(_RowGrammar("formula"), scopes, report)

    def aimed(self, operation: Operation, entry: Node) -> Operation:
        """`rows.farm.price` is in the row whose `id` is `farm`."""
        path, rows = operation.path, entry.value.get("rows")
        if len(path) > 1 and path[0] == "rows" and isinstance(path[1], str) and isinstance(rows, list):
            for position, row in enumerate(rows):
                if isinstance(row, dict) and row.get("id") == path[1]:
                    return replace(operation, path=("rows", position, *path[2:]))
        return operation

    def apply(self, operation: Operation, kind: str, subject: str, entry: Node) -> Node:
        if operation.operator in ("add", "multiply"):
            return self._on_numbers.apply(operation, kind, subject, entry)
        return super().apply(operation, kind, subject, entry)


class Tables:
    def __init__(
        self, documents: Sequence[Document], scopes: Mapping[str, Scope], report: Report, earlier: FindTable
    ) -> None:
        """`documents` hold only tables. A family among them looks for the tables that it reads with `earlier`."""
        grammar, self._incomplete = _RowGrammar("text"), set(report.incomplete_packs)
        self._drafts = drafts = Drafts(grammar.registry, scopes, report)
        families, patches = Families(drafts, grammar, earlier, report), Patches(drafts, grammar, report)
        locales = Locales(drafts, patches, scopes, report)
        families.add_entries(node for language, node in documents if not language)
        drafts.finish()
        for language, node in documents:
            if language:
                locales.translate(node, language)
            else:
                patches.add(node, families.patches)
        inheritance = Inheritance(drafts, patches, grammar, _RowOperator(scopes, report), report)
        self.nodes: dict[Draft, Node] = {}
        self._tables = {it: self._table(it, inheritance.final(it), grammar, report) for it in drafts.all.values()}
        patches.warn_of_unused()

    def find(self, name: Node, family: Node, report: Report) -> Table | None:
        scope = self._drafts.scope(name, family)
        try:
            return self._tables[self._drafts.names.resolve(["table"], name.value, scope)]
        except NameFault as fault:
            fault.hint = fault.hint or f"define it with `[table.{name.value}]` and `rows`, or write a list here"
            report.name_fault(name, scope, fault)
            return None

    def _table(self, draft: Draft, final: Final, grammar: Grammar, report: Report) -> Table | None:
        """None if it is faulty. One that is deleted or skipped has no rows."""
        node = final.node
        table = Table(draft.local_id, partial(self._drafts.scope, within=node), final.patched_by)
        if draft.deleted_by or self._drafts.is_skipped(node):
            return table
        checker = grammar.kind("table", template=node.value.get("template") is True)
        # The plugin that could not be loaded may be the one that owns the kind `table`.
        if not any(map(self._drafts.scope(node, node).includes, self._incomplete)):
            report.suspects = [node, *final.patched_by]
            validate(node, checker, f"table.{draft.local_id}", report, partial=final.partial)
            report.suspects = ()
        if not checker.accepts(node.value):
            return None
        self.nodes[draft] = node
        for position, row in node["rows"].items() if "rows" in node.value else ():
            scopes = frozenset(map(table.scope_of, _writers(row)))
            table.rows.append(Item(settled(row), row, table, position + 1, scopes))
        return table


def _writers(node: Node) -> Iterator[Node]:
    yield from node.history()
    for _, part in () if node.is_as_written else node.items():
        yield from _writers(part)
