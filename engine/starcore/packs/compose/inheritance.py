"""Works out each entry's final data: its parent's, then its own, then its patches."""

from dataclasses import dataclass
from itertools import groupby

from starcore.model.names import did_you_mean
from starcore.packs.compose import name_forms
from starcore.packs.compose.drafts import Draft, Drafts
from starcore.packs.compose.operations import Missing, Operator
from starcore.packs.compose.patches import OPERATORS, Operation, Patch, Patches
from starcore.packs.diagnostics.key_paths import dotted
from starcore.packs.diagnostics.nodes import Node, latest
from starcore.packs.diagnostics.report import Fault, Report
from starcore.packs.grammar.grammar import Grammar
from starcore.text.plurals import NAME_FORMS

DEEPEST = 32
_NOT_INHERITED = ("template", "extends", "renamed_from")
_ORDER = (*OPERATORS, "translate")


@dataclass(slots=True)
class Final:
    """`partial` means that its parent could not be found, so keys may be missing through no fault of its own."""

    node: Node
    depth: int = 0
    partial: bool = False
    patched_by: tuple[Node, ...] = ()


class Inheritance:
    def __init__(self, drafts: Drafts, patches: Patches, grammar: Grammar, operator: Operator, report: Report) -> None:
        self._drafts, self._patches, self._grammar = drafts, patches, grammar
        self._operator, self._report = operator, report
        self._finals: dict[Draft, Final] = {}

    def final(self, draft: Draft) -> Final:
        if draft not in self._patches.of and "extends" not in draft.written.value:
            return self._finals.setdefault(draft, Final(draft.written))
        line: dict[Draft, Node | None] = {}
        ancestor: Draft | None = draft
        while ancestor and ancestor not in self._finals and ancestor not in line:
            link = line[ancestor] = self._link(ancestor)
            ancestor = self._drafts.find(draft.kind, link, link.value, ancestor.written) if link else None
        if ancestor in line:
            loop = list(line)[list(line).index(ancestor) :]
            names = " → ".join(it.local_id for it in (*loop[:8], ancestor))
            blamed = latest(*(link for it in loop if (link := line[it])))
            self._report.error(blamed, "circular", f"these entries extend one another in a loop: {names}")
        parent = self._finals.get(ancestor) if ancestor else None
        for child, link in reversed(line.items()):
            parent = self._finals[child] = self._patched(child, self._inherited(child, parent, link))
        return self._finals[draft]

    def _link(self, draft: Draft) -> Node | None:
        link = None if self._drafts.is_skipped(draft.written) else draft.written.get("extends")
        for patch in self._patches.of.get(draft, ()):
            for operation in patch.operations:
                if operation.path == ("extends",) and not patch.wildcard:
                    link = operation.node if operation.operator == "set" else None
        return link if link and isinstance(link.value, str) else None

    def _inherited(self, draft: Draft, parent: Final | None, link: Node | None) -> Final:
        if parent is None or link is None:
            return Final(
                draft.written, partial=link is not None or not isinstance(draft.written.value.get("extends", ""), str)
            )
        if parent.depth == DEEPEST:
            self._report.error(
                link, "limit", f"{draft.kind}.{draft.local_id} inherits deeper than the limit of {DEEPEST}"
            )
        parts = {key: it for key, it in parent.node.items() if key not in _NOT_INHERITED and not it.is_default_order}
        own = draft.written
        if "order" in parts and own.source.gives_order:
            own = own.with_parts({key: it for key, it in own.items() if key != "order"})
        merged = _merged(name_forms.for_child(parent.node.with_parts(parts), own.get("name")), own)
        return Final(merged, parent.depth + 1, parent.partial, parent.patched_by)

    def _patched(self, draft: Draft, final: Final) -> Final:
        """Within a pack, wildcards go first and translations last, so that file names and key order are no matter."""

        def turn(patch: Patch) -> tuple[int, bool]:
            return patch.node.source.rank, not patch.wildcard

        for _, patches in groupby(sorted(self._patches.of.get(draft, ()), key=turn), key=turn):
            chosen = [it for it in patches if not isinstance(it.node.value, dict) or self._selects(it, draft, final)]
            steps = [(operation, patch) for patch in chosen for operation in patch.operations]
            steps.sort(
                key=lambda it: (_ORDER.index(it[0].operator), it[0].operator == "translate" and it[0].path[-1] != "en")
            )
            for operation, patch in steps:
                final.node = self._applied(operation, patch, draft, final)
        return final

    def _selects(self, patch: Patch, draft: Draft, final: Final) -> bool:
        if not self._patches.selects(patch, draft.kind, final.node):
            return False
        final.patched_by += (patch.node,)
        if patch.node.value.get("delete") is True:
            draft.deleted_by = draft.deleted_by or patch.node["delete"]
        return True

    def _applied(self, operation: Operation, patch: Patch, draft: Draft, final: Final) -> Node:
        subject, node = f"{draft.kind}.{draft.local_id}", final.node
        operation = self._operator.aimed(operation, node)
        if operation.operator == "translate":
            path = operation.path[:-1]
            is_text = self._grammar.field(draft.kind, node.value, path)[0] == "text"
            # A language may need forms of the name that the original does without.
            source = ("name",) if dotted(path) in NAME_FORMS.values() else path
            if not is_text or node.nearest(source[:-1]).get(source[-1]) is None:
                hint = did_you_mean(str(path[-1]), node.value.keys() - {path[-1]}) if path else None
                message = f"{subject} has no text `{dotted(path)}` to translate"
                self._report.warn(operation.node, "unknown-translation", message, hint, key=True)
                return node
        try:
            return name_forms.after(operation, self._operator.apply(operation, draft.kind, subject, node))
        except Fault as fault:
            # Another pack may have removed the field first; that is no fault of this one.
            excused = (
                patch.wildcard or final.partial or operation.operator == "translate" or _was_removed(node, operation)
            )
            if not (isinstance(fault, Missing) and excused):
                self._report.error(
                    operation.node, fault.code, fault.message, fault.hint, key=isinstance(fault, Missing)
                )
            return node


def _was_removed(node: Node, operation: Operation) -> bool:
    remover = node.nearest(operation.path)
    return operation.operator == "remove" and remover.path[-2:-1] == ("remove",)


def _merged(parent: Node, child: Node) -> Node:
    # A translation of the parent's text is no translation of the child's.
    parts = {key: part for key, part in parent.items() if part.operator != "translate"}
    for key, part in child.items():
        both_tables = key in parts and isinstance(part.value, dict) and isinstance(parts[key].value, dict)
        inherited = parts.pop(key, None)
        parts[key] = _merged(inherited, part) if inherited and both_tables else part
    return child.with_parts(parts, parent.removed)
