"""Reads a family's `for`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from starcore.model.names import did_you_mean
from starcore.numbers.plain import from_plain
from starcore.packs.compose.drafts import MOST_ENTRIES
from starcore.packs.compose.families.items import Item, Table
from starcore.packs.compose.families.patterns import Misfit
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Fault
from starcore.packs.grammar.validation import bad_id, type_word
from starcore.packs.sources.pack import ID

_RANGE_KEYS = ("from", "to", "step")
_EXAMPLE = 'write `for = { b = "my_table", n = { from = 1, to = 3 }, c = ["red", "blue"] }`'
_EXACT_UP_TO = 2**53


class Variable(NamedTuple):
    """A range keeps its numbers unlisted until they are known to be few enough."""

    name: str
    values: list[Item] | range
    table: Table | None = None

    def items(self) -> Iterable[Item]:
        return map(Item, self.values) if isinstance(self.values, range) else self.values


def read_variables(node: Node, find_table: Callable[[Node], Table | None]) -> list[Variable] | None:
    """In alphabetical order. Raises `Misfit`; None if a table cannot be had, which `find_table` has reported."""
    if not isinstance(node.value, dict):
        raise Misfit(Fault("wrong-type", f"`for` must be a table, not {type_word(node.value)}", _EXAMPLE), node)
    if not node.value:
        raise Misfit(Fault("bad-value", "`for` cannot be empty", _EXAMPLE), node)
    variables = [_variable(name, node[name], find_table) for name in sorted(node.value)]
    found = [it for it in variables if it]
    return found if len(found) == len(variables) else None


def _variable(name: str, node: Node, find_table: Callable[[Node], Table | None]) -> Variable | None:
    if not ID.fullmatch(name):
        raise Misfit(Fault("bad-id", *bad_id(name)), node, key=True)
    if isinstance(node.value, list):
        return Variable(name, [Item(it.value, it, None, at + 1) for at, it in node.items()])
    if isinstance(node.value, dict):
        return Variable(name, _range(node))
    if not isinstance(node.value, str):
        message = f"`{name}` must be a table's id, a range or a list, not {type_word(node.value)}"
        raise Misfit(Fault("wrong-type", message, _EXAMPLE), node)
    _refuse_placeholder(node)
    table = find_table(node)
    return Variable(name, table.rows, table) if table else None


def _range(node: Node) -> range:
    for key in (key for key in node.value if key not in _RANGE_KEYS):
        hint = did_you_mean(key, _RANGE_KEYS) or "its keys are `from`, `to` and `step`"
        raise Misfit(Fault("unknown-key", f"a range has no key `{key}`", hint), node[key], key=True)
    for key in (key for key in ("from", "to") if key not in node.value):
        raise Misfit(Fault("missing-key", f"a range needs the key `{key}`", "write `{ from = 1, to = 3 }`"), node)
    first, last = _whole(node["from"]), _whole(node["to"])
    step = _whole(node["step"]) if "step" in node.value else 1
    if step == 0:
        raise Misfit(Fault("bad-value", "the `step` of a range cannot be 0"), node["step"])
    if (last - first) * step < 0:
        hint = "swap `from` and `to`" + (", or count down with `step = -1`" if step > 0 else "")
        raise Misfit(Fault("bad-value", f"this range never gets from {first} to {last}", hint), node)
    return range(first, last + (1 if step > 0 else -1), step)


def _whole(node: Node) -> int:
    _refuse_placeholder(node)
    value: Any = node.value
    number = None
    with suppress(ValueError):
        number = from_plain(value)
    if number is not None and abs(number) > _EXACT_UP_TO:
        message = f"a range stays within ±2 ** 53, and the packs within the limit of {MOST_ENTRIES:,} entries"
        raise Misfit(Fault("limit", message), node)
    if number is None or isinstance(value, str) or value % 1:
        what = value if isinstance(value, float) else type_word(value)
        hint = "write it without quotes" if isinstance(value, str) and number is not None else None
        hint = "divide in the placeholder, as in `${n / 2}`" if isinstance(value, float) else hint
        raise Misfit(Fault("wrong-type", f"`{node.path[-1]}` must be a whole number, not {what}", hint), node)
    return int(value)


def _refuse_placeholder(node: Node) -> None:
    if isinstance(node.value, str) and "${" in node.value:
        raise Misfit(Fault("bad-placeholder", "`for` itself cannot hold a placeholder"), node)
