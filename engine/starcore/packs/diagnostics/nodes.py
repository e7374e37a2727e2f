"""Values that remember which pack, file and line wrote them, through inheritance and patches."""

import bisect
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from starcore.model.names import Scope
from starcore.packs.diagnostics.key_paths import KeyPath

if TYPE_CHECKING:
    from starcore.packs.diagnostics.positions import Place

Span = tuple[int, int]


class Location(NamedTuple):
    """Lines and columns count characters from 1."""

    line: int
    column: int
    length: int = 1
    excerpt: str = ""


class Written(NamedTuple):
    """The place in a file that a value, or a range of it, comes from. `cell` is the row's field that was put there."""

    node: "Node"
    within: Span | None = None
    cell: "Node | None" = None

    @property
    def place(self) -> tuple[str, KeyPath]:
        return self.node.source.file, self.node.path


class Source:
    """A file of a pack. Without `text` it is Python, and all that it gave is placed at `line`.

    Whatever a family makes has a source of its own, of a subclass.
    """

    family: "Node | None" = None
    """The family that made it, as written."""
    borrows = False
    """It may hold values from the rows of another pack."""
    gives_order = False
    """Its entry's `order` is the family's default."""

    def __init__(self, pack: str, file: str, text: str = "", line: int = 1) -> None:
        self.pack, self.file, self.text, self.line = pack, file, text, line
        self.rank = 0
        """Its pack's place in the load order."""

    @property
    def made_for(self) -> str:
        """The rows and numbers for which a family made it, in words."""
        return ""

    def suspects(self) -> list["Node"]:
        return []

    def written(self, node: "Node", *, key: bool = False, within: Span | None = None) -> Written:
        return Written(node, within)

    def scope(self, node: "Node", own: Scope, *, key: bool = False, within: Span | None = None) -> Scope:
        """What a value, its key or a range of it may name, given what its pack may."""
        return own

    @cached_property
    def _places(self) -> "dict[KeyPath, Place]":
        from starcore.packs.diagnostics.positions import scan

        try:
            return scan(self.text)
        except RecursionError:
            return {}

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text)), len(self.text) + 2]

    def span_of(self, path: KeyPath, *, key: bool) -> tuple[int, int] | None:
        """A path that the file does not hold, such as a default's, is placed at the nearest table that it does."""
        for length in range(len(path), 0, -1):
            if place := self._places.get(path[:length]):
                return place.key if key or length < len(path) else place.value
        return None

    def locate(self, span: tuple[int, int] | None) -> Location:
        if span is None:
            return Location(self.line, 1, 1, self.text.partition("\n")[0].rstrip("\r"))
        line = bisect.bisect_right(self._line_starts, span[0])
        start, end = self._line_starts[line - 1 : line + 1]
        excerpt = self.text[start:end].rstrip("\r\n")
        return Location(line, span[0] - start + 1, max(1, min(span[1], start + len(excerpt)) - span[0]), excerpt)


class Node:
    """`value` is plain data. A child has the same source, unless a merge or a patch gave it another."""

    __slots__ = ("_parts", "old", "operator", "path", "removed", "source", "value")

    def __init__(
        self, value: Any, source: Source, path: KeyPath = (), old: "Node | None" = None, operator: str | None = None
    ) -> None:
        self.value, self.source, self.path = value, source, path
        self.old = old
        """What a patch replaced."""
        self.operator = operator
        self.removed: Mapping[str | int, Node] | None = None
        """For each key that a patch took away, that patch."""
        self._parts: dict[str | int, Node] | None = None

    @property
    def is_as_written(self) -> bool:
        """No merge or patch has put anything into it."""
        return self._parts is None

    def __getitem__(self, key: str | int) -> "Node":
        return self._parts[key] if self._parts else Node(self.value[key], self.source, (*self.path, key))

    def get(self, key: str | int) -> "Node | None":
        if isinstance(self.value, list):
            return self[key] if isinstance(key, int) and 0 <= key < len(self.value) else None
        return self[key] if isinstance(self.value, dict) and key in self.value else None

    def items(self) -> list[tuple[Any, "Node"]]:
        if self._parts:
            return list(self._parts.items())
        source, path = self.source, self.path
        pairs = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
        return [(key, Node(value, source, (*path, key))) for key, value in pairs]

    def nearest(self, path: KeyPath) -> "Node":
        """The node at `path`, or else the patch that removed it, or else its nearest ancestor."""
        node = self
        for key in path:
            if (child := node.get(key)) is None:
                return (node.removed or {}).get(key, node)
            node = child
        return node

    def with_parts(self, parts: "dict[Any, Node] | list[Node]", removed: "Mapping[Any, Node] | None" = None) -> "Node":
        """This table or list with other children."""
        if isinstance(parts, list):
            node = Node([part.value for part in parts], self.source, self.path)
            node._parts = dict(enumerate(parts))
        else:
            node = Node({key: part.value for key, part in parts.items()}, self.source, self.path)
            node._parts = parts
        node.old, node.operator = self.old, self.operator
        node.removed = {**(self.removed or {}), **(removed or {})}
        return node

    def history(self) -> Iterator["Node"]:
        """This node, then each that it replaced."""
        node: Node | None = self
        while node:
            yield node
            node = node.old

    def written(self, *, key: bool = False, within: Span | None = None) -> Written:
        return self.source.written(self, key=key, within=within)

    @property
    def is_default_order(self) -> bool:
        return self.source.gives_order and self.path[2:] == ("order",)

    def locate(self, *, key: bool = False, within: tuple[int, int] | None = None) -> Location:
        """`within` is a range of characters in a string value."""
        written = self.written(key=key, within=within)
        if written.node is not self:
            return written.node.locate(key=key, within=written.within)
        span = self.source.span_of(self.path, key=key or isinstance(self.value, dict))
        if span and within and isinstance(self.value, str):
            start = self.source.text.find(self.value, span[0] + 1, span[1])
            span = span if start < 0 else (start + within[0], start + within[1])
        return self.source.locate(span)

    def place(self) -> str:
        location = self.locate()
        return f"{self.source.file}:{location.line}:{location.column}"


def latest(*nodes: Node) -> Node:
    """Of values that are only wrong together, the one to blame: the last pack's, and of those the first given."""
    return max(nodes, key=lambda node: node.source.rank)
