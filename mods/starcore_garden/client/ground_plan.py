"""Where the plots and the stands are, in a scene of any size."""

from collections.abc import Sequence
from typing import NamedTuple

from starcore_arcade.toolkit import Point, Rect

from ..rules.ornaments import row_of
from ..rules.views import PlotView
from .art.brush import ROOT

FRONT = 28
"""The height of the face that carries the label."""
_COLUMNS = 5
_CLEARANCE = 4
"""Between the top of a plant's sheet and the label behind it."""
_LEAST_DEPTH, _DEPTH_GAIN, _ROOT_SHARE = 12, 17, 0.36


class Site(NamedTuple):
    """One plot: `place` takes input, and has the box along its bottom edge."""

    place: Rect
    zoom: float

    @property
    def front(self) -> Rect:
        return Rect(self.place.x, self.place.bottom - FRONT, self.place.width, FRONT)

    @property
    def mark(self) -> Rect:
        """The room for the mark of new growth, which hangs over the corner to keep clear of the plant."""
        height = 16 if self.place.width >= 108 else 13
        return Rect(self.place.x - 6, self.front.y - 1 - height, height * 2, height)

    @property
    def depth(self) -> float:
        return _LEAST_DEPTH + _DEPTH_GAIN * self.zoom

    @property
    def root(self) -> Point:
        return self.place.center[0], self.front.y - self.depth * _ROOT_SHARE


class GroundPlan:
    """Rows widen toward the front. Plants are as large as they can be without reaching the labels of the row behind."""

    def __init__(self, plots: Sequence[PlotView], area: Rect) -> None:
        self._area, self._rows = area, max((plot.entry.row for plot in plots), default=1)
        self._pitch = min(150, area.height * 0.9 / (self._rows + 0.42))
        self._margin = min(110, max(54, area.width * 0.085))
        self._front_step = min((area.width - 2 * (self._margin + 12)) / _COLUMNS, self._pitch * 1.9)
        room = self._pitch - FRONT - _CLEARANCE - _LEAST_DEPTH * _ROOT_SHARE
        self._zoom = max(0.1, room / (ROOT[1] + _DEPTH_GAIN * _ROOT_SHARE))

    @property
    def horizon(self) -> float:
        return self._foot(1) - FRONT - 30 * self._zoom - 8

    @property
    def headroom(self) -> float:
        """Nothing grows above this."""
        return self._foot(0)

    def site(self, plot: PlotView) -> Site:
        step = self._step(plot.entry.row)
        width = step * (0.96 if step < 125 else 0.91)
        x = self._area.width / 2 + (plot.entry.column - (_COLUMNS + 1) / 2) * step - width / 2
        height = self._pitch - _CLEARANCE if plot.stage else FRONT + (self._pitch - FRONT) * 0.46
        return Site(Rect(x, self._foot(plot.entry.row) - height, width, height), self._zoom)

    def stand(self, number: int) -> Rect:
        row, width = row_of(number), min(self._margin - 8, self._pitch * 0.6)
        reach = self._step(row) * _COLUMNS / 2 + width / 2 + 1
        height = width * 1.45
        x = self._area.width / 2 + (-reach if number % 2 else reach) - width / 2
        return Rect(x, self._foot(row) - 2 - height, width, height)

    def _step(self, row: int) -> float:
        return self._front_step * (1 - 0.13 * (self._rows - row) / max(1, self._rows - 1))

    def _foot(self, row: int) -> float:
        return self._area.height * 0.98 - (self._rows - row) * self._pitch
