"""Draws a story's branches as Mermaid or DOT."""

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import NamedTuple

from starcore import Content, Voice

from ..rules.scenes import Way, scenes_by_story, ways
from ..rules.search import Search
from ..rules.spec import (
    Scene,
    Story,
)

_LONGEST_LABEL = 60


class Node(NamedTuple):
    id: str
    label: str
    ending: bool
    reached: bool


class Edge(NamedTuple):
    start: str
    end: str
    label: str
    on_route: bool


class Map(NamedTuple):
    nodes: list[Node]
    edges: list[Edge]
    notes: list[str]


def branch_map(content: Content, story: Story, style: str, voice: Voice) -> str:
    scenes = sorted(scenes_by_story(content)[story], key=lambda scene: scene is not story.start)
    search = Search(story, scenes)
    routes = {it: search.route_to(it) if it in search.taken else None for it in scenes if it.ending}
    marked = {(scene, way.path) for route in routes.values() for scene, way in route or ()}
    nodes = [Node(_id(it), _short(voice.say(it)), it.ending, it in search.taken) for it in scenes]
    edges = [
        Edge(_id(scene), _id(way.to), _label(way, voice), (scene, way.path) in marked)
        for scene in scenes
        for way in ways(scene)
    ]
    return "\n".join(FORMATS[style](Map(nodes, edges, [_route_note(*it) for it in routes.items()])))


def _id(scene: Scene) -> str:
    return scene.id.replace(".", "__")


def _short(text: str) -> str:
    line = " ".join("".join(it if it.isprintable() else " " for it in text).split())
    return line if len(line) <= _LONGEST_LABEL else f"{line[: _LONGEST_LABEL - 1]}…"


def _label(way: Way, voice: Voice) -> str:
    parts = voice.say(way.choice.text) if way.choice else "", *(f"[{it.text}]" for it in way.conditions)
    return " ".join(_short(part) for part in parts if part)


def _route_note(ending: Scene, route: list[tuple[Scene, Way]] | None) -> str:
    """It holds ids and numbers alone, so no writer's text can end up in a comment."""
    if route is None:
        return f"No route to {ending.local_id}"
    steps = [scene.local_id + (f" (choice {way.number})" if way.choice else "") for scene, way in route]
    return f"Shortest route to {ending.local_id}: {' > '.join([*steps, ending.local_id])}"


def _mermaid(chart: Map) -> Iterator[str]:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[\"#%&<>`|$:\\]", lambda it: f"#{ord(it[0])};", text or " ") + '"'

    yield "flowchart TD"
    for node in chart.nodes:
        shape = f"([{quoted(node.label)}])" if node.ending else f"[{quoted(node.label)}]"
        yield f"    {node.id}{shape}{'' if node.reached else ':::unreached'}"
    for edge in chart.edges:
        label = f"|{quoted(edge.label)}|" if edge.label else ""
        yield f"    {edge.start} -->{label} {edge.end}"
    if heavy := ",".join(str(index) for index, edge in enumerate(chart.edges) if edge.on_route):
        yield f"    linkStyle {heavy} stroke-width:3px"
    yield "    classDef unreached stroke-dasharray:4"
    yield from (f"    %% {note}" for note in chart.notes)


def _dot(chart: Map) -> Iterator[str]:
    def quoted(text: str) -> str:
        lines = textwrap.wrap(text, 30)
        return (
            '"' + "\\n".join(it.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for it in lines) + '"'
        )

    yield "digraph story {"
    for node in chart.nodes:
        shape = "doubleoctagon" if node.ending else "box"
        yield f"    {node.id} [label={quoted(node.label)}, shape={shape}{'' if node.reached else ', style=dashed'}];"
    for edge in chart.edges:
        yield f"    {edge.start} -> {edge.end} [label={quoted(edge.label)}{', penwidth=3' * edge.on_route}];"
    yield from (f"    // {note}" for note in chart.notes)
    yield "}"


FORMATS: dict[str, Callable[[Map], Iterator[str]]] = {"mermaid": _mermaid, "dot": _dot}
