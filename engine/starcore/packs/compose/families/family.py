"""One entry, patch or translation with `for`."""

import itertools
import math
from collections.abc import Iterator

from starcore.model.names import Scope, did_you_mean
from starcore.packs.compose.families.items import Combination, Item, Table
from starcore.packs.compose.families.made import Body, MadeSource
from starcore.packs.compose.families.moulds import MouldReader, TypeAt
from starcore.packs.compose.families.patterns import Misfit, is_translated
from starcore.packs.compose.families.placeholders import Field, MissingField
from starcore.packs.compose.families.variables import Variable
from starcore.packs.diagnostics.nodes import Node
from starcore.packs.diagnostics.report import Fault


class Family:
    """It can make nothing if it has `misfits`."""

    def __init__(
        self, id: str, node: Node, variables: list[Variable], type_at: TypeAt, language: str | None = None
    ) -> None:
        self.node, self.variables = node, variables
        self.names = [it.name for it in variables]
        reader = MouldReader(self.names, type_at, language)
        body = Node({key: value for key, value in node.value.items() if key != "for"}, node.source, node.path)
        self._body = Body(self.names, reader.pattern(id, node, key=True), reader.mould(body))
        self._fields = [field for it in reader.patterns for holder in it.placeholders for field in holder.fields]
        self._whole_values = [it for it in reader.patterns if it.is_one_placeholder and it.fields]
        self._values = {text: self._values_of(it) for text, it in {it.text: it for it in self._fields}.items()}
        translated = {text for text, values in self._values.items() if any(map(is_translated, values))}
        for pattern in reader.patterns:
            pattern.translated = [it for it in pattern.fields if it.text in translated]
        self.misfits = reader.misfits
        self.count = math.prod(len(it.values) for it in variables)

    def size(self) -> int:
        """About how many characters it would take to write out."""
        mean = {text: len(repr(values)) // len(values) for text, values in self._values.items() if values}
        return self.count * (len(repr(self._body.mould.node.value)) + sum(mean.get(it.text, 0) for it in self._fields))

    def combinations(self) -> Iterator[Combination]:
        # `product` would list a huge range even where an empty table leaves nothing to make.
        return itertools.product(*(it.items() for it in self.variables)) if self.count else iter(())

    def foreign_rows(self, own: Scope) -> set[Item]:
        """Those that may mean other things by their names than the family does."""
        return {row for it in self.variables if it.table for row in it.table.rows if row.scopes - {own}}

    def columns(self) -> set[tuple[Table | None, object]]:
        """The fields of tables that it reads."""
        return {(self.variables[it.slot].table, it.path[0]) for it in self._fields if it.path}

    def misspellings(self, read: set[tuple[Table | None, object]]) -> Iterator[Misfit]:
        """Keys that are always left out, while the rows have a like field that no family has `read`."""
        for pattern in self._whole_values:
            table, path = self.variables[pattern.fields[0].slot].table, pattern.fields[0].path
            if table and path and not any(str(path[0]) in row.value for row in table.rows):
                unread = {key for row in table.rows for key in row.value if (table, key) not in read}
                if hint := did_you_mean(str(path[0]), unread):
                    message = f"no row of `{table.name}` has a field `{path[0]}`"
                    yield Misfit(Fault("missing-field", message, hint), pattern.node)

    def id(self, items: Combination) -> str:
        """Raises `Misfit`."""
        return self._body.id.paste(items)

    def make(self, id: str, items: Combination, *, borrows: bool, order: int | None = None) -> Node:
        """Raises `Misfit`. It gets this `order` if it states none."""
        value, source = self._body.mould.make(items, ""), MadeSource(self._body, items, borrows=borrows)
        if order is not None and "order" not in value:
            value, source.gives_order = {**value, "order": order}, True
        return Node(value, source, (*self.node.path[:-1], id))

    def _values_of(self, field: Field) -> list[object]:
        """In each row or item, with None where it is missing. A range's are not listed."""
        items, values = self.variables[field.slot].values, list[object]()
        for item in () if isinstance(items, range) else items:
            try:
                values.append(field.value((item,) * len(self.variables)))
            except MissingField:
                values.append(None)
        return values
