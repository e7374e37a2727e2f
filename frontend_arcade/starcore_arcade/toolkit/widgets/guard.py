"""Keep a fault in one part of a screen from taking the rest with it."""

from collections.abc import Callable
from typing import Unpack

from ..frame import Frame
from ..geometry import Rect, Size
from .widget import Child, Options, Widget


class Guard(Widget):
    """Shows what `build` returns. Once anything in it raises, even a handler or a tooltip, it shows `fallback`."""

    def __init__(
        self, name: str, build: Callable[[], Child], fallback: Callable[[Exception], Widget], **options: Unpack[Options]
    ) -> None:
        super().__init__(**options)
        self._name, self._fallback = name, fallback
        self._error: Exception | None = None
        try:
            self.child = build()
            self.grow = self.grow or (self.child.grow if self.child else 0)
        except Exception as error:
            self.child, self._error = None, error

    @property
    def empty(self) -> bool:
        return self.child is None and self._error is None

    def _current(self, frame: Frame) -> Widget:
        if self._error:
            frame.attention.faults.setdefault(self._name, self._error)
        fault = frame.attention.faults.get(self._name)
        return self._fallback(fault) if fault else self.child or Widget()

    def content_size(self, frame: Frame, width: float) -> Size:
        try:
            return self._current(frame).measure(frame, width)
        except Exception as error:
            self._error = error
            return self._current(frame).measure(frame, width)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        outer = frame.owner, frame.scope, frame.viewport
        frame.owner = self._name
        try:
            self._current(frame).draw(frame, rect)
        except Exception as error:
            frame.attention.faults.setdefault(self._name, error)
        frame.owner, frame.scope, frame.viewport = outer
