"""The source of an entry or patch that a family made: it knows the line, and the row, behind each value."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from starcore.model.names import Scope
from starcore.packs.compose.families.items import Combination
from starcore.packs.compose.families.moulds import Mould, Trace
from starcore.packs.compose.families.patterns import Pattern, Piece
from starcore.packs.diagnostics.nodes import Node, Source, Span, Written


class Body(NamedTuple):
    """What all that one family makes have in common."""

    variables: Sequence[str]
    id: Pattern
    mould: Mould


def describe(variables: Sequence[str], items: Combination) -> str:
    return ", ".join(f"{name} = {item}" for name, item in zip(variables, items, strict=True))


def suspects(items: Combination) -> list[Node]:
    """The rows, and the patches that may have changed them."""
    patches = [patch for item in items if item.table for patch in item.table.patches]
    return [*patches, *(item.node for item in items if item.node and item.table)]


class MadeSource(Source):
    """Making an entry notes nothing else. What made a value is worked out again when someone asks."""

    def __init__(self, body: Body, items: Combination, *, borrows: bool) -> None:
        file = body.mould.node.source
        super().__init__(file.pack, file.file, file.text, file.line)
        self.rank, self.family, self.borrows = file.rank, body.mould.node, borrows
        self._body, self._items = body, items

    @property
    def made_for(self) -> str:
        return describe(self._body.variables, self._items)

    def suspects(self) -> list[Node]:
        return suspects(self._items)

    def written(self, node: Node, *, key: bool = False, within: Span | None = None) -> Written:
        trace = self._trace(node)
        is_id = len(node.path) == len(self._body.mould.node.path)
        touched = list(_touched(node, trace, key=key, within=within))
        cells = [piece.cell for piece, _ in touched if piece.cell or not (key and is_id)]
        is_one_cell = cells and (is_id or len(cells) == 1)
        span = (touched[0][1][0], touched[-1][1][1]) if within and touched else None
        return Written(trace.node, span if trace.value else within, cells[0] if is_one_cell else None)

    def scope(self, node: Node, own: Scope, *, key: bool = False, within: Span | None = None) -> Scope:
        """A name from a row means what it means to the row's pack, and failing that, to the family's."""
        touched = [piece for piece, _ in _touched(node, self._trace(node), key=key, within=within)]
        scopes = [it.item.table.scope_of(it.cell) for it in touched if it.item and it.item.table and it.cell]
        theirs = next((it for it in scopes if it != own), None)
        if theirs is None:
            return own
        if len(scopes) == len(touched):
            return theirs._replace(otherwise=own)
        # Both wrote a name such as `${b.id}_yield`. It is first looked for in the pack that builds on the other.
        joint = own._replace(otherwise=theirs)
        return joint if own.includes(theirs.pack) else Scope(theirs.pack, frozenset(), joint)

    def _trace(self, node: Node) -> Trace:
        body = self._body
        path = node.path[len(body.mould.node.path) :]
        if not path:
            return Trace(body.mould.node, list(body.id.pieces(self._items)))
        return body.mould.trace(self._items, "", path)


def _touched(node: Node, trace: Trace, *, key: bool, within: Span | None) -> Iterator[tuple[Piece, Span]]:
    """The pieces in a range of the made key or string, each with the range that wrote that much of it."""
    pieces = trace.key if key else trace.value
    text = "".join(piece.text for piece in pieces)
    if key or not within:
        # Of a patch's key such as `cost.gold`, the last part is the name.
        start, end = (text.rfind(".") + 1 if key else 0), len(text)
    else:
        # A patch's `multiply` puts its own words around the made string.
        shift = max(0, node.value.find(text)) if isinstance(node.value, str) else 0
        start, end = min(within[0] - shift, len(text) - 1), within[1] - shift
    at = 0
    for piece in pieces:
        first, last = max(start - at, 0), min(end - at, len(piece.text))
        if first < last or not text:
            yield piece, (piece.written[0] + first, piece.written[0] + last) if piece.is_literal else piece.written
        at += len(piece.text)
