"""Scrolling, and a grid that builds only what scrolling shows."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar, Unpack

from ..frame import Frame, Viewport
from ..geometry import Point, Rect, Size, clamp
from ..theme import FAINT, Look, fade
from .layout import columns_in
from .pieces import draw_cell
from .widget import Options, Widget

Item = TypeVar("Item")
_THUMB = Look(fade(FAINT, 0.69), radius=3)
_GRIP = 12
_ENDLESS = 100_000


class Scroll(Widget):
    """Shows part of a child that is too tall, or, if it scrolls `sideways`, too wide. Give it a `key` of its own.

    A child that is smaller is stretched to fill it. The bar lies in the last 12 pixels: pad the child to clear it.
    """

    def __init__(self, child: Widget, *, sideways: bool = False, **options: Unpack[Options]) -> None:
        options.setdefault("key", "scroll")
        super().__init__(**options)
        self._child, self._sideways = child, sideways

    def content_size(self, frame: Frame, width: float) -> Size:
        wide, high = self._child.measure(frame, _ENDLESS if self._sideways else width)
        return min(wide, width), high

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        view = frame.attention.viewports.setdefault(frame.scope, Viewport())
        width = max(rect.width, self._child.measure(frame, _ENDLESS)[0] if self._sideways else 0)
        height = max(rect.height, self._child.measure(frame, width)[1])
        view.rect, view.content = rect, (width, height)
        view.move(0, 0)
        frame.viewports.append(view)
        if width > rect.width:
            Widget(on_drag=lambda _, moved: view.move(-moved[0], -moved[1])).draw(frame, rect)
        outer, frame.viewport = frame.viewport, view
        with frame.clipped(rect):
            self._child.draw(frame, Rect(rect.x - view.x, rect.y - view.y, width, height))
        frame.viewport = outer
        for axis in (0, 1):
            if view.content[axis] > rect[2 + axis] + 0.5:
                _draw_thumb(frame, view, axis)


def _draw_thumb(frame: Frame, view: Viewport, axis: int) -> None:
    rect = view.rect
    room, hidden = rect[2 + axis], view.content[axis] - rect[2 + axis]
    length = max(min(32, room / 2), room * room / view.content[axis])
    travel = max(1, room - length)
    start = rect[axis] + travel * (view.y if axis else view.x) / hidden

    def drag(_: Point, moved: Point) -> None:
        step = moved[axis] * hidden / travel
        view.move(0 if axis else step, step if axis else 0)

    grip = Rect(rect.right - _GRIP, start, _GRIP, length) if axis else Rect(start, rect.bottom - _GRIP, length, _GRIP)
    Widget(key=f"{frame.scope}/thumb{axis}", on_drag=drag).draw(frame, grip)
    frame.painter.box(grip.inset(4 if axis else (4, 8, 4, 1)), *_THUMB)


class VirtualGrid(Widget, Generic[Item]):
    """Equal cells, of which only those in view are built: 2,000 cost no more than 20. Give each cell a `key`."""

    def __init__(
        self, items: Sequence[Item], build: Callable[[Item], Widget], *,
        cell_height: float, cell_width: float = 260, gap: float = 8, **options: Unpack[Options],
    ) -> None:  # fmt: skip
        super().__init__(**options)
        self._items, self._build = items, build
        self._cell_width, self._cell_height, self._gap = cell_width, cell_height, gap

    def _shape(self, width: float) -> tuple[int, int]:
        columns = columns_in(width, self._cell_width, self._gap)
        return columns, math.ceil(len(self._items) / columns)

    def content_size(self, frame: Frame, width: float) -> Size:
        return width, max(0, self._shape(width)[1] * (self._cell_height + self._gap) - self._gap)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        columns, rows = self._shape(rect.width)
        across, down = (rect.width + self._gap) / columns, self._cell_height + self._gap
        # One row beyond each edge is built too, so that the keyboard has somewhere to go.
        first = int(clamp((frame.clip.y - rect.y) // down - 1, 0, rows - 1))
        last = int(clamp((frame.clip.bottom - rect.y) // down + 1, 0, rows - 1))
        for index in range(first * columns, min(len(self._items), (last + 1) * columns)):
            row, column = divmod(index, columns)
            cell = Rect(rect.x + column * across, rect.y + row * down, across - self._gap, self._cell_height)
            draw_cell(frame, cell, partial(self._build, self._items[index]))
