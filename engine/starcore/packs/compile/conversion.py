"""Turns an entry's data into its frozen fields, led by the value types that its schema names."""

from collections.abc import Mapping
from functools import cache, partial
from types import MappingProxyType
from typing import Any

from starcore.model.entries import Entry
from starcore.model.names import closest, did_you_mean, listing
from starcore.model.registry import full_name, meant
from starcore.model.rewards import Reward
from starcore.packs.compile.commands import read_command
from starcore.packs.compile.plain import Reader, plain_reader
from starcore.packs.compile.values import FAULTY, Unbound, Values
from starcore.packs.diagnostics.nodes import Node, latest
from starcore.packs.diagnostics.report import Report
from starcore.packs.grammar.grammar import Grammar
from starcore.packs.grammar.schemas import TYPED_TABLES, Checker, Schema, has_branches
from starcore.packs.grammar.validation import validate
from starcore.packs.sources import assets
from starcore.packs.sources.pack import Pack

DEEPEST_REWARD = 32
_ANYTHING: Schema = {}


class Converter:
    """Each part of a schema is turned into a reader once, however many entries there are."""

    def __init__(self, grammar: Grammar, values: Values, packs: Mapping[str, Pack], report: Report) -> None:
        self._grammar, self._values, self._packs, self._report = grammar, values, packs, report
        self._readers: dict[tuple[int, Checker], Reader] = {}
        self._meant = cache(lambda family, name, scope: meant(grammar.types(family), name, scope))
        self._depth = 0

    def convert(self, entry: Entry, node: Node, checker: Checker) -> tuple[MappingProxyType[str, Any], list[Unbound]]:
        self._values.begin(entry, node)
        return self._reader(checker.schema, checker)(node), self._values.unbound

    def close(self) -> None:
        """The readers refer back to this, and would keep all that it knows until the collector came."""
        self._readers.clear()

    def _reader(self, schema: Schema, checker: Checker) -> Reader:
        schema = schema or _ANYTHING
        reader = self._readers.get((id(schema), checker))
        if reader is None:
            reader = self._readers[id(schema), checker] = self._make_reader(schema, checker)
        return reader

    def _make_reader(self, schema: Schema, checker: Checker) -> Reader:
        if has_branches(schema):
            return lambda node: self._reader(checker.narrow(schema, node.value)[1], checker)(node)
        values, name = self._values, checker.narrow(schema, None)[0]
        match name:
            case None:
                return plain_reader(schema, partial(self._reader, checker=checker), values)
            case "formula" | "condition":
                return values.formula
            case "duration":
                return values.duration
            case "command":
                return partial(read_command, self._grammar.registry, values, self._report)
            case "text":
                return values.text
            case "cost":
                return lambda node: MappingProxyType(values.cost(node)) if isinstance(node.value, dict) else FAULTY
            case "reference":
                return partial(self._reference, schema.get("x-kind"))
            case "icon" | "picture" | "file":
                return partial(self._asset, name)
            case "modifier":
                return partial(self._modifier, self._reader(checker.types[name], checker))
        return partial(self._typed, name) if name in TYPED_TABLES else self._reader(checker.types[name], checker)

    def _reference(self, kind: str | None, node: Node) -> Any:
        values = self._values
        return values.reference(kind or values.entry.kind, node.value, node) if isinstance(node.value, str) else FAULTY

    def _asset(self, name: str, node: Node) -> Any:
        if not node.value or not isinstance(node.value, str):
            return FAULTY
        pack = self._packs[node.source.pack]
        if node.source.borrows:
            # A path from another pack's row is a file of that pack, or else of the family's.
            authors = [self._packs[it.pack] for it in self._values.scope(node).chain()]
            pack = next((it for it in authors if it.files and node.value in it.files.sizes), authors[0])
        if name == "icon":
            return assets.icon(node, pack, self._report)
        return assets.asset(node, pack, self._report, picture=name == "picture")

    def _modifier(self, read: Reader, node: Node) -> Any:
        if isinstance(node.value, dict):
            self._check_one_of(node, ("add", "multiply", "power"), "modifier")
        return read(node)

    def _check_one_of(self, node: Node, keys: tuple[str, ...], noun: str) -> None:
        given = list(filter(node.value.__contains__, keys))
        if len(given) > 1:
            blamed, message = latest(*(node[key] for key in given)), f"a {noun} has {listing(given[:2])}, not both"
            self._report.error(blamed, "bad-value", message, f"write two {noun}s", key=True)
        elif not given and not any(closest(key, keys) for key in node.value):
            self._report.error(node, "missing-key", f"a {noun} needs {listing(keys)}")

    def _typed(self, family: str, node: Node) -> Any:
        key = self._type_of(node, family) if isinstance(node.value, dict) else None
        if key is None:
            return FAULTY
        added = self._grammar.types(family)[key]
        if self._depth == DEEPEST_REWARD:
            self._report.error(node, "limit", f"rewards nest deeper than the limit of {DEEPEST_REWARD}")
            return FAULTY
        checker = self._grammar.typed(family, key)
        validate(node, checker, f"the `{added.what.name}` {family}", self._report)
        if (family, added.what.name) == ("reward", "resource"):
            self._check_one_of(node, ("amount", "set"), "`resource` reward")
        self._depth += 1
        table = self._reader(checker.schema, checker)(node)
        self._depth -= 1
        if table["type"] != added.what.name:
            table = MappingProxyType({**table, "type": added.what.name})
        return Reward(added, self._values.entry, table) if family == "reward" else table

    def _type_of(self, node: Node, family: str) -> Any:
        types, written = self._grammar.types(family), node.get("type")
        if written is None or not isinstance(written.value, str):
            hint = f"the types are {listing(types, 'and')}"
            return self._report.error(node.nearest(("type",)), "missing-key", f"a {family} needs a `type`", hint)
        scope = self._values.scope(written)
        keys = self._meant(family, written.value, scope)
        if len(keys) == 1:
            is_in_doubt = self._grammar.registry.is_in_doubt(f"{family} type", written.value, scope)
            return None if is_in_doubt and not types[keys[0]].pack else keys[0]
        if keys:
            names = listing(full_name(types[key]) for key in keys)
            return self._report.error(written, "ambiguous-id", f"`{written.value}` could be {names}", f"write {names}")
        if unseen := meant(types, written.value, None):
            hint = f"it comes from the pack `{types[unseen[0]].pack}`: list that under `requires` in pack.toml"
        else:
            hint = did_you_mean(written.value, types) or f"the types are {listing(types, 'and')}"
        if not any(map(scope.includes, self._report.incomplete_packs)):
            self._report.error(written, "unknown-type", f"there is no {family} type `{written.value}`", hint)
        return None
