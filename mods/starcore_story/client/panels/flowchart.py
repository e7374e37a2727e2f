"""The scenes that have been read, and the way back to any choice among them."""

from functools import partial

from starcore_arcade.toolkit import Column, Frame, Point, Rect, Row, Scroll, Widget, fade

from ...rules.spec import Story
from ..playback import Playback
from ..skins import Skin
from .chart import Node, chart_of
from .panel import Panel, open_panel

_ACROSS, _DOWN = 180, 72
_BOX = 168, 46
_CHAPTER_ROOM = 120
_CURVE_STEPS = 8
# Scrolled into view first, so that what lies just before and after the reader shows too.
_AROUND_HERE = "story:around_here"


def open_flowchart(playback: Playback, skin: Skin, story: Story) -> None:
    client, stories = playback.client, playback.stories
    scenes = stories.in_reading_order(story)
    rows = chart_of(scenes, stories.seen)
    note = client.phrase("story.flowchart_note", found=sum(map(stories.seen, scenes)), total=len(scenes))

    def build() -> Widget:
        chart = Scroll(_Chart(playback, skin, rows), sideways=True, key=f"story:chart:{story.id}", grow=1)
        body = Column(skin.label(note, size=13, color=skin.quiet, lines=3, pad=(12, 0)), chart, grow=1)
        return Panel(playback, skin, "flowchart", body, client.window.height - 48, 1100)

    open_panel(playback, build)
    if (here := stories.scene) and stories.seen(here):
        client.focus(_AROUND_HERE)
        client.focus(f"story:node:{here.id}")


class _Chart(Widget):
    """Builds only the rows in view, so a long book costs little more than a short one."""

    def __init__(self, playback: Playback, skin: Skin, rows: list[list[Node]]) -> None:
        super().__init__()
        self._playback, self._skin, self._rows = playback, skin, rows
        self._here = playback.stories.scene
        read = [node for row in rows[::-1] for node in row if node.role == "read"]
        self._chapters = {node.scene.chapter: node.row for node in read if node.scene.chapter}

    def content_size(self, frame: Frame, width: float) -> tuple[float, float]:
        widest, zoom = max(row[-1].x + 0.5 for row in self._rows) * 2 * _ACROSS, self._skin.zoom
        return (widest + 16 + _CHAPTER_ROOM * bool(self._chapters)) * zoom, (len(self._rows) * _DOWN + 8) * zoom

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        zoom = self._skin.zoom
        down, (wide, high) = _DOWN * zoom, (side * zoom for side in _BOX)
        middle = rect.center[0] + _CHAPTER_ROOM * zoom * bool(self._chapters) / 2

        def center(node: Node) -> Point:
            return middle + node.x * _ACROSS * zoom, rect.y + (node.row + 0.5) * down

        # A row beyond each edge is built too, so that the keyboard has somewhere to go.
        shown = range(int((frame.clip.y - rect.y) // down) - 1, int((frame.clip.bottom - rect.y) // down) + 2)
        nodes = [it for row in self._rows for it in row if it.row in shown or it.scene is self._here]
        for chapter, row in self._chapters.items():
            if row in shown:
                area = Rect(rect.x + 12, rect.y + row * down, rect.width - 36, down)
                self._heading(frame, area, self._playback.client.say(chapter.label or chapter))
        for node in nodes:
            color = fade(self._skin.accent, 0.8 if self._playback.stories.seen(node.scene) else 0.25)
            x, y = center(node)
            for px, py in map(center, node.parents):
                frame.painter.path(_curve((px, py + high / 2), (x, y - high / 2)), color, 2)
            if node.role == "lane":
                frame.painter.line((x, y - high / 2), (x, y + high / 2), color, 2)
        for node in nodes:
            if node.role != "lane":
                if node.scene is self._here:
                    Widget(key=_AROUND_HERE).draw(frame, Rect.around(center(node), wide, 5 * down))
                self._box(node).draw(frame, Rect.around(center(node), wide, high))

    def _heading(self, frame: Frame, area: Rect, words: str) -> None:
        skin = self._skin
        frame.painter.line((area.x, area.y), (area.right, area.y), fade(skin.quiet, 0.18))
        label = skin.label(words, size=13, color=skin.stress, bold=True, lines=2)
        Row(label).draw(frame, area._replace(width=(_CHAPTER_ROOM - 12) * skin.zoom))

    def _box(self, node: Node) -> Widget:
        client, skin, scene = self._playback.client, self._skin, node.scene
        if node.role != "read":
            label = skin.label(client.phrase("story.unknown"), size=13, color=skin.quiet)
            return Row(label, justify="center", look=skin.plain._replace(fill=None, to=None, dash=3), pad=(8, 0))
        here, fork = scene is self._here, bool(scene.choices)
        sign = "◆" if fork else "★" if scene.ending else ""
        ink = skin.lit_text if here else skin.text
        look = skin.lit if here else skin.plain._replace(border=skin.accent) if fork else skin.plain
        notes = [client.phrase(f"story.{it}") for it, said in (("you_are_here", here), ("revisit", fork)) if said]
        notes += [client.phrase("story.leads_back", scene=it) for it in node.leads_back_to]
        return Row(
            skin.label(sign, color=ink if here else skin.stress, shrink=False) if sign else None,
            skin.label(client.say(scene), size=13, color=ink, bold=fork, lines=2),
            skin.label("↑", color=ink, shrink=False) if node.leads_back_to else None,
            justify="center", look=look, pad=(10, 0), gap=6, key=f"story:node:{scene.id}",
            tip=" · ".join(notes) or None, on_click=partial(self._revisit, node) if fork else None,
        )  # fmt: skip

    def _revisit(self, node: Node) -> None:
        self._playback.client.close()
        self._playback.do(f"revisit {node.scene.id}")


def _curve(start: Point, end: Point) -> list[Point]:
    if abs(start[0] - end[0]) < 1:
        return [start, end]
    shares = [step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    return [(x + across * t * t * (3 - 2 * t), y + down * t * (1.5 - 1.5 * t + t * t)) for t in shares]
