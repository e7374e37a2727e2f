"""Applies one operation of a patch to an entry."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from starcore.formula.syntax import FormulaError, parse
from starcore.formula.terms import Constant
from starcore.model.names import Scope, did_you_mean
from starcore.numbers.arithmetic import OPERATORS
from starcore.numbers.plain import to_plain
from starcore.packs.compose.patches import Operation
from starcore.packs.diagnostics.key_paths import KeyPath, dotted
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Fault, Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.validation import type_word
from starcore.text.languages import UNSTATED

_FORMULAS = ("formula", "condition", "duration")


class Missing(Fault):
    """The field is not there. A wildcard passes over such an entry."""


class Operator:
    def __init__(self, grammar: Grammar, scopes: Mapping[str, Scope], report: Report) -> None:
        self.grammar, self._scopes, self._report = grammar, scopes, report

    def aimed(self, operation: Operation, entry: Node) -> Operation:
        """The same operation, with a path that this entry's data has."""
        return operation

    def apply(self, operation: Operation, kind: str, subject: str, entry: Node) -> Node:
        """Raises `Fault`."""
        if not operation.path:
            raise Fault("bad-patch", "this path is empty")
        path = _real_path(entry, operation.path)
        return _Application(self, operation, kind, subject, entry, path).edit(entry, 0)

    def check_conflict(self, new: Node, old: Node | None, what: str) -> None:
        for earlier in old.history() if old else ():
            mine, theirs = new.source.pack, earlier.source.pack
            if earlier.operator == "set" and not _reads_old(earlier):
                if (
                    not self._scopes[mine].includes(theirs)
                    and _meaning(earlier.value) != _meaning(new.value)
                    and earlier.source.rank < new.source.rank
                ):
                    message = f"`{theirs}` and `{mine}` both set {what}; `{mine}` loads later, and wins"
                    hint = (
                        f"build on the other value ({earlier.place()}) with `$old`, or list `{theirs}` under `optional`"
                    )
                    self._report.warn(new, "patch-conflict", message, hint)
                return


class _Application:
    def __init__(
        self, operator: Operator, operation: Operation, kind: str, subject: str, entry: Node, path: KeyPath
    ) -> None:
        self._operator, self._subject, self._path = operator, subject, path
        self._name, self._given = operation.operator, operation.node
        self._field: Callable[[KeyPath], tuple[str | None, Mapping[str, object]]]
        self._field = lambda at: operator.grammar.field(kind, entry.value, at)

    def edit(self, parent: Node, depth: int) -> Node:
        key, last = self._path[depth], depth == len(self._path) - 1
        if isinstance(parent.value, str) and last and self._field(self._path[:depth])[0] == "text":
            parent = parent.with_parts({UNSTATED if key == "en" and self._name == "translate" else "en": parent})
        if isinstance(parent.value, dict):
            key = str(key)
        child = parent.get(key)
        if child is None and not isinstance(parent.value, dict):
            raise self._missing(parent, depth)
        if last:
            new = self._change(child, parent)
        elif child is None:
            creates = self._name in ("set", "add", "append", "translate") and not _reads_old(self._given)
            if not creates or isinstance(self._path[depth + 1], int):
                raise self._missing(parent, depth)
            new = self.edit(Node({}, self._given.source, self._given.path), depth + 1)
        else:
            new = self.edit(child, depth + 1)
        parts = {**dict(parent.items()), key: new}
        kept = {name: part for name, part in parts.items() if part is not None}
        removed = {key: self._given} if new is None else None
        return parent.with_parts(kept if isinstance(parent.value, dict) else list(kept.values()), removed)

    def _change(self, old: Node | None, parent: Node) -> Node | None:
        if old and any(self._is_given(node) for node in self._marks(old)):
            return old  # a wildcard has already reached this value through the entry's parent
        if self._name == "remove":
            if old is None:
                raise self._missing(parent, len(self._path) - 1)
            return None
        if self._name == "append":
            return self._append(old)
        if self._name in ("add", "multiply"):
            return self._calculate(old or self._default(parent), self._path)
        if _reads_old(self._given):
            return self._made(self._given.value, old or self._default(parent))
        new = self._made(self._given.value, old)
        if self._name == "set":
            self._operator.check_conflict(new, old, f"`{dotted(self._path)}` of {self._subject}")
        return new

    def _marks(self, old: Node) -> list[Node]:
        children = [child for _, child in old.items()] if isinstance(old.value, list) else []
        return [*old.history(), *children]

    def _is_given(self, node: Node) -> bool:
        given = self._given
        return node.source is given.source and node.path[: len(given.path)] == given.path

    def _made(self, value: object, old: Node | None) -> Node:
        return Node(value, self._given.source, self._given.path, old, self._name)

    def _default(self, parent: Node) -> Node:
        type_name, schema = self._field(self._path)
        is_absent_price = type_name == "formula" and "$ref" not in schema
        default = schema.get("default", True if type_name == "condition" and "$ref" in schema else None)
        if default is None or (is_absent_price and self._name != "add") or self._path[0] == "vars":
            raise self._missing(parent, len(self._path) - 1)
        return self._made(default, None)

    def _append(self, old: Node | None) -> Node:
        if not isinstance(self._given.value, list):
            raise Fault(
                "bad-patch", f"`append` takes a list, not {type_word(self._given.value)}", "put it in square brackets"
            )
        if old and not isinstance(old.value, list):
            raise Fault("bad-patch", f"`{dotted(self._path)}` of {self._subject} is {type_word(old.value)}, not a list")
        items = [item for part in (old, self._given) if part for _, item in part.items()]
        return (old or self._given).with_parts(items)

    def _calculate(self, old: Node, path: KeyPath) -> Node:
        operand, value, sign = self._given.value, old.value, "+" if self._name == "add" else "*"
        type_name = self._field(path)[0]
        if isinstance(operand, bool) or not isinstance(operand, int | float | str):
            raise Fault("bad-patch", f"`{self._name}` takes a number or a formula, not {type_word(operand)}")
        if any(map(self._is_given, old.history())) and old.old:
            return old
        if isinstance(value, dict) and type_name == "cost":
            return old.with_parts({key: self._calculate(part, (*path, key)) for key, part in old.items()})
        if type(value) in (int, float) and not isinstance(operand, str):
            result = OPERATORS[sign](value, operand)
            return self._made(result if type(result) is int and abs(result) < 2**63 else to_plain(result + 0.0), old)
        if type_name not in _FORMULAS:
            wanted = "takes only a plain number" if type(value) in (int, float) else "is not a number or a formula"
            raise Fault("bad-patch", f"`{dotted(path)}` of {self._subject} {wanted}")
        return self._made(f"$old {sign} ({operand})", old)

    def _missing(self, parent: Node, depth: int) -> Missing:
        hint = None
        if isinstance(parent.value, list):
            hint = f"that list has {len(parent.value)} of them, counted from 0"
        elif isinstance(parent.value, dict):
            hint = did_you_mean(str(self._path[depth]), parent.value)
        return Missing("bad-patch", f"{self._subject} has no `{dotted(self._path[: depth + 1])}`", hint)


def _meaning(value: object) -> object:
    """`60` and `"1m"` are one value."""
    with suppress(FormulaError):
        if isinstance(value, str) and isinstance(term := parse(value), Constant):
            return term.value
    return value


def _reads_old(node: Node) -> bool:
    return isinstance(node.value, str) and "$old" in node.value


def _real_path(entry: Node, path: KeyPath) -> KeyPath:
    """In a cost, `crystals` and `base.crystals` may be one key, and the second has a dot of its own."""
    if len(path) < 2 or not isinstance(table := entry.value.get(path[0]), dict) or path[1] in table:
        return path
    wanted = dotted(path[1:])
    same = [key for key in table if wanted in (key, key.partition(".")[2], f"{entry[path[0]][key].source.pack}.{key}")]
    return (path[0], same[0]) if len(same) == 1 else path
