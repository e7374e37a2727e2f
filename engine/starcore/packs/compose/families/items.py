"""The values that a family's variables take: the rows of a table, the items of a list, the numbers of a range."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from starcore.formula.syntax import FormulaError, parse
from starcore.model.names import Scope
from starcore.packs.diagnostics.nodes import Node

_OLD = re.compile(r"\$old\b")
_ONE_OPERAND = re.compile(r"[\w.]+")


@dataclass(eq=False)
class Table:
    name: str
    scope_of: Callable[[Node], Scope]
    """What a value in one of its rows may name."""
    patches: tuple[Node, ...]
    rows: list["Item"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Item:
    """A number of a range has no `node`, and only a row has a `table`. `position` counts from 1."""

    value: Any
    node: Node | None = None
    table: Table | None = None
    position: int = 0
    scopes: frozenset[Scope] = frozenset()
    """Those of all who wrote in a row."""

    def __str__(self) -> str:
        if not isinstance(self.value, dict) or self.node is None:
            return json.dumps(self.value, ensure_ascii=False)[:60]
        id = self.value.get("id")
        name = f"`{id}`" if isinstance(id, str | int) else str(self.position)
        of = f" of `{self.table.name}`" if self.table else ""
        return f"row {name}{of} at {self.node.source.file}:{self.node.locate().line}"


Combination = tuple[Item, ...]
"""An item for each variable, in alphabetical order."""


def settled(cell: Node) -> Any:
    """A row's value, with each `$old` replaced by what it stands for."""
    if isinstance(cell.value, str):
        return "".join(text for text, _ in authored(cell)) if cell.old else cell.value
    if cell.is_as_written:
        return cell.value
    parts = {key: settled(part) for key, part in cell.items()}
    return parts if isinstance(cell.value, dict) else list(parts.values())


def authored(cell: Node) -> Iterator[tuple[str, Node]]:
    """The stretches of a string, each with the node that wrote it: a patch's own, and those of its `$old`."""
    if not cell.old or isinstance(cell.old.value, dict | list) or not isinstance(cell.value, str):
        yield as_text(cell.value), cell
        return
    old = list(authored(cell.old))
    whole = "".join(text for text, _ in old)
    if not _ONE_OPERAND.fullmatch(whole) and _is_formula(whole) and _is_formula(cell.value):
        old = [("(", cell), *old, (")", cell)]
    first, *rest = _OLD.split(cell.value)
    yield first, cell
    for text in rest:
        yield from (*old, (text, cell))


def as_text(value: str | float) -> str:
    """A float has just the digits that give the same float back."""
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0").replace("e+", "e") if isinstance(value, float) else str(value)


def _is_formula(text: str) -> bool:
    try:
        parse(text)
    except FormulaError:
        return False
    return True
