"""Finds the families among what the packs wrote, and puts what they make in their place."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from starcore.model.findings import Severity
from starcore.packs.compose.drafts import MOST_ENTRIES, Drafts
from starcore.packs.compose.families.family import Family
from starcore.packs.compose.families.items import Combination, Table
from starcore.packs.compose.families.made import describe, suspects
from starcore.packs.compose.families.moulds import TypeAt
from starcore.packs.compose.families.patterns import Misfit
from starcore.packs.compose.families.placeholders import RowFault
from starcore.packs.compose.families.variables import Variable, read_variables
from starcore.packs.diagnostics.key_paths import KeyPath, split_path
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.schemas import Schema

MOST_MADE_CHARACTERS = 128 << 20

FindTable = Callable[[Node, Node, Report], Table | None]
"""Takes a table's id, the family that names it, and where to report that there is none."""


class Families:
    def __init__(self, drafts: Drafts, grammar: Grammar, find_table: FindTable, report: Report) -> None:
        self._drafts, self._grammar, self._find_table, self._report = drafts, grammar, find_table, report
        self._of_entries: dict[tuple[str, str], list[Family]] = {}
        self._counts = {"entries": 0, "patches and translations": 0}
        self._size = 0
        self._over_limit: set[str] = set()

    def add_entries(self, documents: Iterable[Node]) -> None:
        """All families are counted before any is made, so that too many are refused at once."""
        found: list[tuple[str, str, Node]] = []
        for kind, id, node in (it for document in documents for it in self._drafts.entries(document)):
            if "for" in node.value and ("${" in id or not self._has_own_for(kind)):
                found.append((kind, id, node))
            else:
                self._drafts.add(kind, id, node)
        self._counts["entries"] = len(self._drafts.all)
        read = [(kind, id, self._read(id, node, self._entry_types(kind, node), "entries")) for kind, id, node in found]
        for kind, id, family in read:
            if family:
                self._of_entries.setdefault((kind, id), []).append(family)
                order = self._grammar.kind(kind).schema["properties"]["order"]
                is_ordered = isinstance(order, dict) and order.get("type") in ("number", "integer")
                for made_id, node in self._made(family, is_ordered=is_ordered):
                    if not self._drafts.add(kind, made_id, node) and self._gives_up(family, self._report):
                        break
        columns = {column for _, _, family in read if family for column in family.columns()}
        for misfit in (it for _, _, family in read if family for it in family.misspellings(columns)):
            if not self._report.errors:
                _tell(self._report, misfit, misfit.fault.message, "warning")

    def patches(self, kind: str, target: str, node: Node) -> Iterable[tuple[str, Node]]:
        """The patch itself, or those that it makes, each with its target."""
        if "for" not in node.value or (not isinstance(node.value["for"], dict) and self._has_own_for(kind)):
            return [(target, node)]
        family = self._read(target, node, partial(self._type_in_patch, kind, node.value), "patches and translations")
        return self._made(family) if family else ()

    def translations(self, document: Node, language: str) -> Iterator[Node]:
        """A locale file, as documents with no family. One that has a family's id takes that family's `for`."""
        if "${" not in document.source.text:
            yield document
            return
        for kind, group in document.items():
            for id, node in group.items() if isinstance(group.value, dict) else ():
                made = self._translated(kind, id, node, language)
                for made_id, it in [(id, node)] if made is None else made:
                    yield document.with_parts({kind: group.with_parts({made_id: it})})
            if not isinstance(group.value, dict) or not group.value:
                yield document.with_parts({kind: group})

    def _translated(self, kind: str, id: str, node: Node, language: str) -> Iterable[tuple[str, Node]] | None:
        if "${" not in id or not isinstance(node.value, dict):
            return None
        key = self._drafts.kind_key(kind, scope := self._drafts.scope(node, node))
        seen = [it for it in self._of_entries.get((key, id), ()) if scope.includes(it.node.source.pack)]
        if "for" not in node.value and not seen:
            return None
        seen = [it for it in seen if it.node.source.pack == scope.pack] or seen
        variables = None if "for" in node.value else seen[0].variables
        family = self._read(id, node, lambda path: (None, {}), "patches and translations", variables, language)
        return self._made(family, severity="warning") if family else ()

    def _has_own_for(self, kind: str) -> bool:
        schema = self._grammar.kind(kind).schema
        is_open = schema["additionalProperties"] is not False or "patternProperties" in schema
        return is_open or "for" in schema["properties"]

    def _entry_types(self, kind: str, node: Node) -> TypeAt:
        return partial(self._grammar.field, kind, node.value)

    def _type_in_patch(self, kind: str, patch: Any, path: KeyPath) -> tuple[str | None, Schema]:
        if len(path) < 2 or path[0] in ("remove", "tags"):
            return "patch", {}
        in_entry = tuple(part for key in path[1:] for part in (split_path(key) if isinstance(key, str) else (key,)))
        return self._grammar.field(kind, patch[path[0]], in_entry)

    def _read(
        self,
        id: str,
        node: Node,
        type_at: TypeAt,
        makes: str,
        variables: list[Variable] | None = None,
        language: str | None = None,
    ) -> Family | None:
        report, severity = self._report_for(node), _severity(language)
        try:
            variables = variables or read_variables(node["for"], lambda name: self._find_table(name, node, report))
            family = Family(id, node, variables, type_at, language) if variables else None
            misfits = family.misfits if family else []
        except Misfit as misfit:
            family, misfits = None, [misfit]
        for it in misfits:
            _tell(report, it, it.fault.message, severity)
        if family and not misfits and self._fits(family, makes, report):
            return family
        if makes == "entries":
            report.incomplete_packs.add(node.source.pack)
        return None

    def _report_for(self, node: Node) -> Report:
        """A family that `needs_pack` skips may well name a table which is not there."""
        return Report() if self._drafts.is_skipped(node) and "${" not in node.value["needs_pack"] else self._report

    def _fits(self, family: Family, makes: str, report: Report) -> bool:
        if family.node.source.pack in self._over_limit:
            return False
        count = self._counts[makes] + family.count
        if count > MOST_ENTRIES:
            many = f"{family.count:,}" if family.count < 10**15 else "far too many"
            message = f"this family makes {many}, with which the packs pass the limit of {MOST_ENTRIES:,} {makes}"
        elif (size := self._size + family.size()) > MOST_MADE_CHARACTERS:
            message = f"with this family, what families make passes the limit of {MOST_MADE_CHARACTERS >> 20} MiB"
        else:
            self._counts[makes], self._size = count, size
            return True
        report.suspects = [patch for it in family.variables if it.table for patch in it.table.patches]
        report.error(family.node.get("for") or family.node, "limit", message, key=True)
        report.suspects = ()
        if report is self._report:
            self._over_limit.add(family.node.source.pack)
        return False

    def _made(
        self, family: Family, *, is_ordered: bool = False, severity: Severity = "error"
    ) -> Iterator[tuple[str, Node]]:
        if family.node.source.pack in self._over_limit:
            return
        report = self._report_for(family.node)
        foreign = family.foreign_rows(self._drafts.scope(family.node, family.node))
        for order, items in enumerate(family.combinations(), 1):
            id = None
            try:
                id = family.id(items)
                node = family.make(
                    id, items, borrows=not foreign.isdisjoint(items), order=order if is_ordered else None
                )
            except Misfit as misfit:
                _tell_of_row(report, misfit, family, items, severity)
                if severity == "warning":
                    continue
                if id:
                    report.note_unreadable_ids(family.node.source.pack, [id])
                else:
                    report.incomplete_packs.add(family.node.source.pack)
                if self._gives_up(family, report):
                    return
            else:
                yield id, node

    def _gives_up(self, family: Family, report: Report) -> bool:
        if is_enough := report.has_heard_enough(family):
            report.incomplete_packs.add(family.node.source.pack)
        return is_enough


def _severity(language: str | None) -> Severity:
    """A translation that is out of date is no reason to leave its pack out."""
    return "warning" if language else "error"


def _tell(report: Report, misfit: Misfit, message: str, severity: Severity, cause: object = None) -> None:
    code, hint = misfit.fault.code, misfit.fault.hint
    report.error(misfit.node, code, message, hint, key=misfit.key, within=misfit.within, severity=severity, cause=cause)


def _tell_of_row(report: Report, misfit: Misfit, family: Family, items: Combination, severity: Severity) -> None:
    """What is wrong with one field of one row is told once, however many families read it."""
    fault = misfit.fault
    cause = (items[fault.field.slot], fault.field.path, severity) if isinstance(fault, RowFault) else None
    report.suspects = suspects(items)
    _tell(report, misfit, f"{fault.message} (for {describe(family.names, items)})", severity, cause)
    report.suspects = ()
