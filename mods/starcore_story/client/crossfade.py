"""Fades from one drawing to the next."""

from collections.abc import Callable

from starcore_arcade.toolkit import Painter, Rect

Paint = Callable[[Painter, Rect], None]
_SECONDS = 0.4


class Crossfade:
    """It holds the last drawing, and so its pictures, only until that has faded."""

    def __init__(self) -> None:
        self._subject: object = None
        self._paint: Paint | None = None
        self._before: Paint | None = None
        self._since = 0.0
        self._solid_as: object = None
        self._solid = True

    def show(self, subject: object, paint: Paint, now: float, *, at_once: bool, solid_as: object = None) -> None:
        """The new drawing is solid from the start if its `solid_as` is that of the last, and else fades in."""
        if subject != self._subject:
            self._before, self._since = None if at_once else self._paint, now
            self._solid, self._solid_as = solid_as is self._solid_as, solid_as
        self._subject, self._paint = subject, paint

    def paint(self, painter: Painter, area: Rect, now: float) -> None:
        done = (now - self._since) / _SECONDS
        if done >= 1:
            self._before = None
        if self._paint:
            with painter.faded(done if self._before and not self._solid else 1):
                self._paint(painter, area)
        if self._before:
            with painter.faded(1 - done):
                self._before(painter, area)
