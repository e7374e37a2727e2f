"""Places for the nodes of a graph. It knows nothing of drawing."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Generic, TypeVar

from starcore import Entry
from starcore.views import Tech

from ...toolkit import Point, Rect

NODE_HEIGHT = 80
_ROW, _HEADING, _GAP, _MARGIN = 92, 34, 6, 3
_CELL, _WIDEST_CELL = 70, 132
_STARS_IN_A_GROUP, _STAR_STEP, _STAR_WIDTH = 6, 48, 92
Node = TypeVar("Node", bound=Entry)


@dataclass(eq=False)
class Plan(Generic[Node]):
    """`nodes` holds the middle of each node's top edge."""

    node_width: float
    nodes: dict[Node, Point] = field(default_factory=dict)
    edges: list[tuple[Node, Node]] = field(default_factory=list)
    groups: list[tuple[Sequence[Node], Rect]] = field(default_factory=list)

    @property
    def size(self) -> Point:
        return max(rect.right for _, rect in self.groups), max(rect.bottom for _, rect in self.groups)


def trees(branches: Sequence[Sequence[Tech]], width: float) -> Plan[Tech]:
    """A lane for each branch, in which each entry stands below all that it `requires` there."""
    room = max(1, int((width - 2 * _MARGIN) // _CELL))
    lanes = [_lane(branch, room) for branch in branches]
    # A lane of one column would have no room for its heading.
    spans = [max(2.0, max(x for x, _ in lane.values()) + 0.5) for lane in lanes]
    rows = list(_rows([span * _CELL + 2 * _MARGIN for span in spans], width))
    fits = [(width - len(row) * (2 * _MARGIN + _GAP) + _GAP) / sum(spans[it] for it in row) for row in rows]
    plan, top = Plan[Tech](max(_CELL, min(_WIDEST_CELL, *fits))), 0.0
    for row, fit in zip(rows, fits, strict=True):
        left, cell = 0.0, max(_CELL, min(_WIDEST_CELL, fit))
        height = _HEADING + _ROW * (1 + max(y for it in row for _, y in lanes[it].values()))
        for number in row:
            lane, area = lanes[number], Rect(left, top, spans[number] * max(_CELL, fit) + 2 * _MARGIN, height)
            middle = (min(x for x, _ in lane.values()) + max(x for x, _ in lane.values())) / 2
            for entry in branches[number]:
                x, y = lane[entry]
                plan.nodes[entry] = area.center[0] + (x - middle) * cell, top + _HEADING + y * _ROW
            plan.groups.append((branches[number], area))
            left = area.right + _GAP
        top += height + _GAP
    plan.edges = [(before, it) for it in plan.nodes for before in it.requires if before in plan.nodes]
    return plan


def _lane(entries: Sequence[Tech], room: int) -> dict[Tech, Point]:
    """Columns and rows. Each entry hangs under its deepest requirement; trees that do not fit go on below."""
    members = set(entries)
    needs: Mapping[Tech, list[Tech]] = {it: [n for n in it.requires if n in members] for it in entries}
    order = list(TopologicalSorter(needs).static_order())
    depth: dict[Tech, int] = {}
    for entry in order:
        depth[entry] = max((depth[it] + 1 for it in needs[entry]), default=0)
    children: dict[Tech, list[Tech]] = {entry: [] for entry in entries}
    for entry in filter(needs.get, entries):
        children[max(needs[entry], key=depth.__getitem__)].append(entry)
    span: dict[Tech, int] = {}
    reach: dict[Tech, int] = {}
    for entry in reversed(order):
        span[entry] = sum(span[it] for it in children[entry]) or 1
        reach[entry] = 1 + max((reach[it] for it in children[entry]), default=0)
    corners: dict[Tech, tuple[int, int]] = {}
    left = top = bottom = 0
    for roots in _joined_roots(needs):
        if left and left + sum(span[it] for it in roots) > room:
            left, top = 0, bottom
        for root in roots:
            corners[root], left, bottom = (left, top), left + span[root], max(bottom, top + reach[root])
    for entry in order:
        left, top = corners[entry]
        for child in children[entry]:
            corners[child], left = (left, top + 1), left + span[child]
    return {entry: (left + span[entry] / 2, top) for entry, (left, top) in corners.items()}


def _joined_roots(needs: Mapping[Tech, list[Tech]]) -> Iterator[list[Tech]]:
    """The entries that require nothing, grouped where their trees meet further down."""
    linked = {entry: list(required) for entry, required in needs.items()}
    for entry, required in needs.items():
        for other in required:
            linked[other].append(entry)
    for entry in needs:
        family, waiting = [], [entry]
        while waiting:
            if (member := waiting.pop()) in linked:
                family.append(member)
                waiting += linked.pop(member)
        yield [it for it in family if not needs[it]]


def constellations(groups: Sequence[Sequence[Node]], width: float) -> Plan[Node]:
    """Each group as a zigzag of stars, joined in their order. A star's id sets it a little off the line."""
    most = _STARS_IN_A_GROUP
    figures = [group[start : start + most] for group in groups for start in range(0, len(group), most)]
    widths = [(len(figure) - 1) * _STAR_STEP + _STAR_WIDTH for figure in figures]
    plan, top, height = Plan[Node](_STAR_WIDTH), 0.0, 2 * NODE_HEIGHT + 56
    for row in _rows(widths, width):
        left, stretch = 0.0, (width - _GAP * (len(row) - 1)) / sum(widths[it] for it in row)
        for number in row:
            figure, area = figures[number], Rect(left, top, widths[number] * stretch, height)
            step = min(2 * _STAR_STEP, (area.width - _STAR_WIDTH) / max(1, len(figure) - 1))
            for index, entry in enumerate(figure):
                drift = math.sin(zlib.crc32(entry.id.encode())) * 12
                x = area.center[0] + (index - (len(figure) - 1) / 2) * step
                plan.nodes[entry] = x, top + 26 + (index + number) % 2 * (NODE_HEIGHT + 20) + drift
            plan.edges += pairwise(figure)
            plan.groups.append((figure, area))
            left = area.right + _GAP
        top += height
    return plan


def _rows(widths: Sequence[float], room: float) -> Iterator[list[int]]:
    """The indices that go in each row."""
    row: list[int] = []
    used = 0.0
    for number, width in enumerate(widths):
        if row and used + width > room:
            yield row
            row, used = [], 0.0
        row.append(number)
        used += width + _GAP
    yield row
