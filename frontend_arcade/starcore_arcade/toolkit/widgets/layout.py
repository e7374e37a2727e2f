"""Widgets that arrange other widgets."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, Unpack

from ..frame import Frame
from ..geometry import Point, Rect, Size
from .widget import Child, Options, Traits, Widget

Align = Literal["start", "center", "end", "stretch"]
SHARES = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.0}


def Spacer(grow: float = 1) -> Widget:
    """Takes up the room left over."""
    return Widget(grow=grow)


class _Line(Widget):
    def __init__(self, children: Sequence[Child], gap: float, align: Align, justify: Align, options: Options) -> None:
        super().__init__(**options)
        self.children = [child for child in children if child is not None]
        self._gap, self._align, self._justify = gap, align, justify
        self._gaps = gap * max(0, len(self.children) - 1)
        self._growth = sum([child.grow for child in self.children])

    def _traits(self, frame: Frame) -> Traits:
        return (self._gap, self._gaps, self._growth, self._align, self._justify), self.children


class Row(_Line):
    """Children side by side. Those that `grow` share what the others leave; when short of room, the widest give way."""

    def __init__(
        self, *children: Child, gap: float = 8, align: Align = "center", justify: Align = "start",
        **options: Unpack[Options],
    ) -> None:  # fmt: skip
        super().__init__(children, gap, align, justify, options)

    _traits = _Line._traits  # noqa: SLF001

    def _widths(self, frame: Frame, width: float) -> list[float]:
        widths = self._recognise(frame).shares.get(width)
        if widths is None:
            widths = self._confirmed().shares[width] = self._share_out(frame, width)
        return widths

    def _share_out(self, frame: Frame, width: float) -> list[float]:
        children = self.children
        widths = [
            child.options.get("min_width", 0) if child.grow else child.measure(frame, width)[0] for child in children
        ]
        spare = width - self._gaps - sum(widths)
        if spare >= 0:
            if not self._growth:
                return widths
            share = spare / self._growth
            return [wide + share * child.grow for child, wide in zip(children, widths, strict=True)]
        soft = [i for i, child in enumerate(children) if child.width is None and child.options.get("shrink", True)]
        room = max(0, sum(widths[i] for i in soft) + spare)
        for done, i in enumerate(sorted(soft, key=widths.__getitem__)):
            widths[i] = min(widths[i], room / (len(soft) - done))
            room -= widths[i]
        return widths

    def content_size(self, frame: Frame, width: float) -> Size:
        wanted = tallest = 0.0
        for child, wide in zip(self.children, self._widths(frame, width), strict=True):
            wanted += child.measure(frame, width)[0]
            if (high := child.measure(frame, wide)[1]) > tallest:
                tallest = high
        return min(wanted + self._gaps, width), tallest

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        widths = self._widths(frame, rect.width)
        x = rect.x + (rect.width - self._gaps - sum(widths)) * SHARES[self._justify]
        for child, width in zip(self.children, widths, strict=True):
            stretched = self._align == "stretch" and child.height is None
            height = rect.height if stretched else child.measure(frame, width)[1]
            child.draw(frame, Rect(x, rect.y + (rect.height - height) * SHARES[self._align], width, height))
            x += width + self._gap


class Column(_Line):
    """Children one under another. Those that `grow` share the height that the others leave."""

    def __init__(
        self, *children: Child, gap: float = 8, align: Align = "stretch", justify: Align = "start",
        **options: Unpack[Options],
    ) -> None:  # fmt: skip
        super().__init__(children, gap, align, justify, options)

    _traits = _Line._traits  # noqa: SLF001

    def content_size(self, frame: Frame, width: float) -> Size:
        widest = height = 0.0
        for child in self.children:
            wide, high = child.measure(frame, width)
            widest, height = wide if wide > widest else widest, height + high
        return widest, height + self._gaps

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        children = self.children
        heights = [
            child.options.get("min_height", 0) if child.grow else child.measure(frame, rect.width)[1]
            for child in children
        ]
        spare = max(0, rect.height - self._gaps - sum(heights))
        y = rect.y + (0 if self._growth else spare * SHARES[self._justify])
        for child, height in zip(children, heights, strict=True):
            height += spare * child.grow / (self._growth or 1)
            stretched = self._align == "stretch" and child.width is None
            width = rect.width if stretched else min(rect.width, child.measure(frame, rect.width)[0])
            child.draw(frame, Rect(rect.x + (rect.width - width) * SHARES[self._align], y, width, height))
            y += height + self._gap


class Stack(Widget):
    """Children on top of one another, the last in front. Each fills the stack, unless it says where it is `at`."""

    def __init__(self, *children: Child, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self.children = [child for child in children if child is not None]

    def _traits(self, frame: Frame) -> Traits:
        return None, self.children

    def content_size(self, frame: Frame, width: float) -> Size:
        sizes = [(0.0, 0.0), *(child.measure(frame, width) for child in self.children)]
        return max(size[0] for size in sizes), max(size[1] for size in sizes)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        for child in self.children:
            place = rect
            if at := child.options.get("at"):
                width, height = map(min, child.measure(frame, rect.width), rect[2:])
                place = Rect(
                    rect.x + (rect.width - width) * at[0], rect.y + (rect.height - height) * at[1], width, height
                )
            child.draw(frame, place)


class Place(Widget):
    """In a `Stack`, puts a child so that its `anchor` lands on a point: the nodes of a graph, labels on a scene."""

    def __init__(self, child: Widget, point: Point, anchor: Point = (0, 0)) -> None:
        super().__init__()
        self._child, self._point, self._anchor = child, point, anchor

    def _traits(self, frame: Frame) -> Traits:
        return (self._point, self._anchor), (self._child,)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        width, height = self._child.measure(frame, rect.width)
        x, y = self._point[0] - width * self._anchor[0], self._point[1] - height * self._anchor[1]
        self._child.draw(frame, Rect(rect.x + x, rect.y + y, width, height))


class Sized(Widget):
    """Builds its child once the width is known, for layouts that depend on it."""

    def __init__(self, build: Callable[[float], Widget], **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._build = build
        self._built: dict[float, Widget] = {}

    def _child(self, width: float) -> Widget:
        if width not in self._built:
            self._built[width] = self._build(width)
        return self._built[width]

    def content_size(self, frame: Frame, width: float) -> Size:
        return self._child(width).measure(frame, width)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        self._child(rect.width).draw(frame, rect)


def columns_in(width: float, cell_width: float, gap: float) -> int:
    return max(1, math.floor((width + gap) / (cell_width + gap)))


def Grid(
    *children: Child, cell_width: float = 200, gap: float = 8, fill: bool = False, **options: Unpack[Options]
) -> Widget:
    """Equal columns, as many as are at least `cell_width` wide. With `fill`, the rows are evened out to span it."""
    cells = [child for child in children if child is not None]

    def build(width: float) -> Widget:
        count = columns_in(width, cell_width, gap)
        if fill and cells:
            count = math.ceil(len(cells) / math.ceil(len(cells) / count))
        each = (width - gap * (count - 1)) / count
        rows = (cells[start : start + count] for start in range(0, len(cells), count))
        return Column(
            *(Row(*(Stack(cell, width=each) for cell in row), gap=gap, align="stretch") for row in rows), gap=gap
        )

    return Sized(build, **options)


def Flow(*children: Child, gap: float = 8, **options: Unpack[Options]) -> Widget:
    """Children at their own widths, running on into further rows as words do."""
    return _Flow([child for child in children if child is not None], gap, options)


class _Flow(Widget):
    def __init__(self, children: list[Widget], gap: float, options: Options) -> None:
        super().__init__(**options)
        self._children, self._gap = children, gap

    def _traits(self, frame: Frame) -> Traits:
        return self._gap, self._children

    def _rows(self, frame: Frame, width: float) -> Widget:
        rows: list[list[Widget]] = []
        used = math.inf
        for child in self._children:
            wide = child.measure(frame, width)[0]
            if used + wide > width + 0.01:
                rows.append([])
                used = 0
            rows[-1].append(child)
            used += wide + self._gap
        return Column(*(Row(*row, gap=self._gap) for row in rows), gap=min(self._gap, 8))

    def content_size(self, frame: Frame, width: float) -> Size:
        return self._rows(frame, width).measure(frame, width)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        self._rows(frame, rect.width).draw(frame, rect)
