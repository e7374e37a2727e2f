"""Free drawing, and the small moving marks made with it."""

import math
from typing import Unpack

from .. import theme
from ..frame import Frame, Paint
from ..geometry import Rect, clamp
from ..paint.painter import Painter
from ..theme import Color
from .widget import Options, Traits, Widget, with_defaults


class Canvas(Widget):
    """An area to draw in with a `Painter`. It has no size of its own.

    `paint` runs when the screen is rebuilt. `animate` runs over it on every frame, so keep there only what moves.
    """

    def __init__(self, paint: Paint | None = None, animate: Paint | None = None, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._paint, self._animate = paint, animate

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        if self._paint and not rect.intersect(frame.clip).empty:
            with frame.painter.clipped(rect), frame.painter.moved(rect.x, rect.y):
                self._paint(frame.painter, Rect(0, 0, rect.width, rect.height))
        if self._animate:
            frame.animate(self._animate, rect)


class Bar(Widget):
    """Progress from 0 to 1. With `speed`, in bars a second, it glides on between rebuilds."""

    def __init__(
        self, share: float, color: Color = theme.CYAN, *, speed: float = 0, **options: Unpack[Options]
    ) -> None:
        super().__init__(**with_defaults(options, height=8))
        self._share, self._color, self._speed = share, color, speed

    def _traits(self, frame: Frame) -> Traits | None:
        return None if self._speed else ((self._share, self._color), ())

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.painter.box(rect, theme.TRACK, radius=4)
        since = frame.painter.time

        def fill(painter: Painter, area: Rect) -> None:
            share = clamp(self._share + self._speed * min(1, painter.time - since))
            if share > 0:
                filled = area._replace(width=max(area.height, area.width * share))
                start = theme.shade(theme.mix("#222A55", self._color, 0.6), theme.mix(theme.TRACK, self._color, 0.8))
                painter.box(filled, start, self._color, True, 4)

        # Slower than a few pixels a second, the rebuilds alone look smooth.
        if self._speed * rect.width > 4:
            frame.animate(fill, rect)
        else:
            fill(frame.painter, rect)


class Dot(Widget):
    """A light: steady, pulsing, or an unlit ring."""

    def __init__(
        self, color: Color = theme.AMBER, *, pulse: bool = False, hollow: bool = False, **options: Unpack[Options]
    ) -> None:
        super().__init__(**with_defaults(options, width=8, height=8))
        self._color, self._pulse, self._hollow = color, pulse, hollow

    def _traits(self, frame: Frame) -> Traits | None:
        return None if self._pulse else ((self._color, self._hollow), ())

    def _shine(self, painter: Painter, area: Rect) -> None:
        strength = 0.6 + 0.4 * math.sin(painter.time * 3.5) if self._pulse else 0.6
        painter.ellipse(area.center, 4, self._color, glow=theme.fade(self._color, strength), glow_size=8)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        if self._hollow:
            frame.painter.ellipse(rect.center, 4, border=self._color, border_width=1.5)
        elif self._pulse:
            frame.animate(self._shine, rect.inset(-8))
        else:
            self._shine(frame.painter, rect)
