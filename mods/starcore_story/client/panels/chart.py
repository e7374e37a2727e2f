"""Lays out in rows, top down, the part of a story that has been read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from ...rules.scenes import ways
from ...rules.spec import Scene

_LANE = 0.15


@dataclass(eq=False)
class Node:
    """`unread` is where a way leads on, and a `lane` carries a line through a row."""

    scene: Scene
    role: Literal["read", "unread", "lane"]
    parents: list["Node"] = field(default_factory=list)
    leads_back_to: list[Scene] = field(default_factory=list)
    row: int = 0
    x: float = 0
    """Its middle, in the widths of a box."""

    @property
    def width(self) -> float:
        return _LANE if self.role == "lane" else 1


def chart_of(scenes: Sequence[Scene], seen: Callable[[Scene], bool]) -> list[list[Node]]:
    """`scenes` begin with the start. The rows are centred on x = 0."""
    rows: list[list[Node]] = []
    for node in _linked(scenes, seen):
        node.row = max((it.row + 1 for it in node.parents), default=0)
        rows += [[] for _ in range(node.row + 1 - len(rows))]
        for index, parent in enumerate(node.parents):
            for row in range(parent.row + 1, node.row):
                node.parents[index] = Node(node.scene, "lane", [node.parents[index]], row=row)
                rows[row].append(node.parents[index])
        rows[node.row].append(node)
    for nodes in rows:
        nodes.sort(key=lambda it: fmean([parent.x for parent in it.parents] or [0]))
        left = -sum(it.width for it in nodes) / 2
        for node in nodes:
            node.x, left = left + node.width / 2, left + node.width
    return rows


def _linked(scenes: Sequence[Scene], seen: Callable[[Scene], bool]) -> list[Node]:
    """Each node after all its parents. A way that closes a loop gets no line."""
    nodes: dict[Scene, Node] = {}
    finished: list[Node] = []

    def visit(scene: Scene) -> Iterator[Scene]:
        nodes[scene] = Node(scene, "read" if seen(scene) else "unread")
        return reversed(dict.fromkeys(way.to for way in ways(scene) if seen(scene)))

    for root in (it for it in scenes if it not in nodes and (it is scenes[0] or seen(it))):
        path = {root: visit(root)}
        while path:
            here = next(reversed(path))
            onward = next(path[here], None)
            if onward is None:
                del path[here]
                finished.append(nodes[here])
            elif onward in path:
                nodes[here].leads_back_to.append(onward)
            else:
                if onward not in nodes:
                    path[onward] = visit(onward)
                nodes[onward].parents.append(nodes[here])
    return finished[::-1]
