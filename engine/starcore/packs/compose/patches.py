"""Reads `[patch.KIND.ID]` tables into operations, and finds the entries that each is for."""

import fnmatch
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from starcore.frozen import Frozen
from starcore.model.names import NameFault, did_you_mean
from starcore.packs.compose.drafts import Draft, Drafts
from starcore.packs.diagnostics.key_paths import KeyPath, dotted, split_path
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.schemas import file_checker
from starcore.packs.grammar.validation import validate

OPERATORS = ("remove", "set", "add", "multiply", "append")
Expand = Callable[[str, str, Node], Iterable[tuple[str, Node]]]
"""Takes a patch with its kind and target, and gives the targets and patches that it stands for."""


class Operation(Frozen):
    """`node` holds its value, and is where a fault that it causes is reported."""

    operator: str
    path: KeyPath
    node: Node


class Patch(Frozen, eq=False):
    node: Node
    operations: tuple[Operation, ...]
    wildcard: bool = False


def leaves(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Node]]:
    """A dotted key and a nested table are both paths."""
    for key, child in node.items():
        here = (*path, *split_path(key))
        if isinstance(child.value, dict) and child.value:
            yield from leaves(child, here)
        else:
            yield here, child


class Patches:
    def __init__(self, drafts: Drafts, grammar: Grammar, report: Report) -> None:
        self._drafts, self._grammar, self._report = drafts, grammar, report
        self.of: dict[Draft, list[Patch]] = {}
        self._unmatched: dict[Patch, str] = {}
        """Wildcard patches, and their kinds, until an entry matches."""

    def add(self, document: Node, expand: Expand) -> None:
        patches = document.get("patch")
        if patches is None:
            return
        if not isinstance(patches.value, dict):
            self._report.error(patches, "wrong-type", "a patch is a table", "write `[patch.KIND.ID]`", key=True)
            return
        for kind, target, node in self._drafts.tables(patches):
            for full_target, table in self._targets(target, node):
                for made_target, made in expand(kind, full_target, table):
                    if not self._drafts.is_skipped(made):
                        self._add(kind, made_target, made)

    def warn_of_unused(self) -> None:
        """Call it once every entry has been patched."""
        for patch, kind in self._unmatched.items():
            if patch.node.value.get("if_exists") is not True and not self._report.errors:
                hint = "a wildcard reaches only the packs that this one depends on"
                self._report.warn(patch.node, "patch-unused", f"this patch matches no {kind}", hint)

    def attach(self, draft: Draft, patch: Patch) -> None:
        self.of.setdefault(draft, []).append(patch)

    def _targets(self, target: str, node: Node) -> Iterator[tuple[str, Node]]:
        """`[patch.project.base.idle_scan]`, without quotes, nests the id under the pack."""
        keys = file_checker("patch").schema["properties"]
        nested = node.value and all(key not in keys and isinstance(it, dict) for key, it in node.value.items())
        nested = nested and ("for" not in node.value or self._has_operator(node["for"]))
        if nested and not any(did_you_mean(key, OPERATORS) and not self._has_operator(it) for key, it in node.items()):
            yield from ((f"{target}.{id}", table) for id, table in node.items())
        else:
            yield target, node

    @staticmethod
    def _has_operator(node: Node) -> bool:
        return any(key in node.value for key in (*OPERATORS, "delete"))

    def _add(self, kind: str, target: str, node: Node) -> None:
        own_keys = (
            self._grammar.kind(kind).schema["properties"].keys() - file_checker("patch").schema["properties"].keys()
        )
        for key in own_keys & node.value.keys():
            hint = f"write `set = {{ {key} = … }}`"
            self._report.error(node[key], "unknown-key", f"a patch has no key `{key}`", hint, key=True)
        validate(node, file_checker("patch"), f"the patch of {kind}.{target}", self._report)
        self._drafts.note_patch(node)
        patch = Patch(node, tuple(self._operations(node)), "*" in target)
        scope = self._drafts.scope(node, node, key=not patch.wildcard)
        if patch.wildcard:
            self._check_filter(kind, node)
            self._unmatched[patch] = kind
            for draft in self._drafts.all.values():
                name = draft.id if "." in target else draft.local_id
                if draft.kind == kind and draft.pack in scope.sees and fnmatch.fnmatchcase(name, target):
                    self.attach(draft, patch)
            return
        try:
            self.attach(self._drafts.names.resolve([kind], target, scope), patch)
        except NameFault as fault:
            if fault.code != "unknown-id" or node.value.get("if_exists") is not True:
                self._report.name_fault(node, scope, fault, key=True)

    def _operations(self, node: Node) -> Iterator[Operation]:
        if isinstance(node.value.get("remove"), list):
            removals = [(split_path(it.value), it) for _, it in node["remove"].items() if isinstance(it.value, str)]
            # From the end of a list backwards, so that each index means what it did when it was written.
            for path, item in sorted(removals, key=lambda it: [str(key).zfill(10) for key in it[0]], reverse=True):
                yield Operation("remove", path, item)
        for operator in OPERATORS[1:]:
            if isinstance(node.value.get(operator), dict):
                for path, value in sorted(leaves(node[operator]), key=lambda it: [str(key).zfill(10) for key in it[0]]):
                    yield Operation(operator, path, value)

    def _check_filter(self, kind: str, node: Node) -> None:
        keys = self._grammar.kind(kind).schema["properties"]
        for path, wanted in _conditions(node):
            if not path or path[0] not in keys:
                hint = did_you_mean(dotted(path), keys)
                self._report.error(wanted, "unknown-key", f"a {kind} has no key `{dotted(path)}`", hint, key=True)
            elif (target := keys[path[0]].get("x-kind")) and isinstance(wanted.value, str):
                self._drafts.find(target, wanted, wanted.value, node)

    def selects(self, patch: Patch, kind: str, entry: Node) -> bool:
        """Whether an entry, as it stands, passes the patch's `where` and `tags`."""
        if patch.wildcard and entry.value.get("template") is True:
            return False
        for path, wanted in _conditions(patch.node):
            schema = self._grammar.field(kind, entry.value, path)[1]
            target = schema.get("x-kind") or schema.get("items", {}).get("x-kind")
            actual = entry.nearest(path)
            if value_at(entry.value, path) is None:
                actual = Node(schema.get("default"), entry.source)
            if not self._meanings(wanted, target, patch.node) & self._meanings(actual, target, entry):
                return False
        self._unmatched.pop(patch, None)
        return True

    def _meanings(self, node: Node, kind: str | None, within: Node) -> set[Any]:
        """A list matches if one of its items does, and an id or a `{ prestige = ID }` by the entry meant."""
        meanings: set[Any] = set()
        for item in [it for _, it in node.items()] if isinstance(node.value, list) else [node]:
            if kind and isinstance(item.value, dict) and kind in item.value:
                meanings |= self._meanings(item[kind], kind, within)
            elif kind and isinstance(item.value, str):
                meanings.add(self._drafts.find(kind, item, item.value, within) or item)
            elif isinstance(item.value, dict):
                meanings.update(text for text in item.value.values() if isinstance(text, str))
            elif not isinstance(item.value, list):
                meanings.add(item.value)
        return meanings


def _conditions(patch: Node) -> Iterator[tuple[KeyPath, Node]]:
    if isinstance(patch.value.get("where"), dict):
        yield from leaves(patch["where"])
    if "tags" in patch.value:
        yield ("tags",), patch["tags"]


def value_at(value: Any, path: KeyPath) -> Any:
    try:
        for key in path:
            value = value[key]
    except (LookupError, TypeError):
        return None
    return value
