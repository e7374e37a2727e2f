"""Follows what formulas read: finds circles, and the rates that belong on the grid."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import filterfalse, repeat
from typing import Any, cast

from starcore.formula.formula import Formula
from starcore.formula.functions import Reading
from starcore.formula.shapes import shape_of
from starcore.formula.terms import Constant, Read, Reference, Shape, Term
from starcore.model.catalog import Catalog
from starcore.model.entries import Entry
from starcore.model.flows import flows_of
from starcore.model.resources import Resource
from starcore.packs.diagnostics.nodes import Node, latest
from starcore.packs.diagnostics.report import Report

# Evaluation recurses, so a chain of definitions has to fit Python's stack with room left for its caller.
_MOST_FRAMES = 700
_FRAMES_A_READING = 4

Vertex = Formula | Reading
_Inputs = dict[Any, Vertex]
"""By their keys."""
_Path = dict[Any, tuple[Vertex, _Inputs, Iterator[Any]]]


class Analysis:
    def __init__(self, catalog: Catalog, report: Report) -> None:
        self._catalog, self._report = catalog, report
        self._frames: dict[Any, int] = {}
        self._depths: dict[Formula, int] = {}

    def walk(self, formulas: Iterable[Formula]) -> None:
        """Depth first, without recursion. Gives each formula its shape once all that it reads have theirs."""
        is_done = self._frames.__contains__
        path: _Path = {}
        for formula in filterfalse(is_done, formulas):
            self._enter(formula, formula, path)
            while path:
                key = next(reversed(path))
                vertex, inputs, unvisited = path[key]
                following = next(filterfalse(is_done, unvisited), None)
                if following is None:
                    self._leave(key, vertex, inputs)
                    del path[key]
                elif following in path:
                    self._circle([it for it, _, _ in path.values()][list(path).index(following) :])
                else:
                    self._enter(following, inputs[following], path)

    def check_clocks(self, nodes: Mapping[Entry, Node]) -> None:
        """What recurs by itself on a `full` clock would make catching up unbounded."""
        for name, added in self._catalog.registry.kinds.items():
            for entry in self._catalog.entries(name) if added.what.recurs_with or name == "resource" else ():
                clock = entry.get("clock")
                if clock is None or clock.get("mode") != "full":
                    continue
                causes, reason = self._recurrence(entry, added.what.recurs_with, nodes)
                if causes:
                    message = (
                        f"{name}.{entry.local_id} {reason}, so it cannot be on the `full` clock `{clock.local_id}`"
                    )
                    blamed = latest(*causes, nodes[entry]["clock"], nodes[clock]["mode"])
                    self._report.error(
                        blamed, "full-clock", message, "use a `capped` clock, whose cap may be up to 7 days"
                    )

    def _recurrence(self, entry: Entry, key: str | None, nodes: Mapping[Entry, Node]) -> tuple[list[Node], str]:
        if key:
            recurs = key in entry and getattr(entry[key], "constant", None) != 0
            # A tide or a converter cannot help recurring, so there the clock is what to change.
            is_required = key in self._catalog.registry.kinds[entry.kind].what.schema.get("required", ())
            return [nodes[entry]["clock" if is_required else key]] if recurs else [], "recurs by itself"
        is_on_the_grid = "rate" in entry and flows_of(self._catalog)[cast(Resource, entry)].manner == "grid"
        for field in ("rate", "cap") if is_on_the_grid else ():
            if field in entry and entry[field].shape:
                return list(
                    self._route_to_flow(entry[field], nodes)
                ), f"has a {field} that reads a flowing amount on the grid"
        return [], ""

    def _route_to_flow(self, formula: Formula, nodes: Mapping[Entry, Node]) -> Iterator[Node]:
        vertex: Vertex | None = formula
        seen = set()
        while vertex and _key(vertex) not in seen:
            seen.add(_key(vertex))
            if isinstance(vertex, Formula):
                yield vertex.origin
            elif vertex.arguments and vertex.arguments[0] in nodes and self._shape(vertex) == Shape.LINEAR:
                yield nodes[vertex.arguments[0]].nearest(("rate",))
            vertex = next((it for it in self._inputs(vertex) if self._shape(it)), None)

    def _shape(self, vertex: Vertex) -> Shape:
        return vertex.shape if isinstance(vertex, Formula) else self._catalog.shape_of(vertex)

    def _inputs(self, vertex: Vertex) -> list[Vertex]:
        if isinstance(vertex, Reading):
            return cast("list[Vertex]", self._catalog.read_by(vertex))
        found: list[Vertex] = []
        self._depths[vertex] = _gather_inputs(vertex.term, found)
        return found

    def _enter(self, key: object, vertex: Vertex, path: _Path) -> None:
        # Only those count that may read others in their turn.
        inputs: _Inputs = {}
        for it in self._inputs(vertex):
            if isinstance(it, Formula):
                inputs[it] = it
            elif it.function.what.reads:
                inputs[it.key] = it
        if inputs.keys() <= self._frames.keys():
            self._leave(key, vertex, inputs)
        else:
            path[key] = vertex, inputs, iter(inputs)

    def _leave(self, key: object, vertex: Vertex, inputs: _Inputs) -> None:
        below = max(map(self._frames.get, inputs, repeat(0))) if inputs else 0
        if isinstance(vertex, Reading):
            self._frames[key] = below + _FRAMES_A_READING
            return
        vertex.shape = shape_of(vertex.term, self._catalog.shape_of)
        self._frames[vertex] = frames = below + self._depths[vertex] + 1
        if frames > _MOST_FRAMES:
            message = "this formula is at the end of a chain of definitions that is past the limit of about 80 links"
            self._report.error(vertex.origin, "limit", message)
            self._frames[vertex] = -(10**9)

    def _circle(self, circle: list[Vertex]) -> None:
        formulas = [it for it in circle if isinstance(it, Formula)]
        blamed = latest(*(formula.origin for formula in formulas))
        start = next(index for index, it in enumerate(formulas) if it.origin is blamed)
        names = [f"{it.owner.kind}.{it.owner.local_id}" for it in (*formulas[start:], *formulas[:start])]
        route = " → ".join([*(names if len(names) < 9 else [*names[:8], "…"]), names[0]])
        self._report.error(blamed, "circular", f"this formula depends on its own result: {route}")


def _key(vertex: Vertex) -> Any:
    return vertex if isinstance(vertex, Formula) else vertex.key


def _gather_inputs(term: Term, found: list[Vertex]) -> int:
    """Returns the term's depth."""
    if type(term) is Read:
        found.append(term.reading)
    elif type(term) is Reference:
        found.append(cast(Formula, term.formula))
    below = 0
    for part in term.parts:
        depth = 1 if type(part) is Constant else _gather_inputs(part, found)
        below = depth if depth > below else below
    return below + 1
