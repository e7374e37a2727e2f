"""Where the pointer is, and what it is over."""

from ..frame import Attention, Frame, Target
from ..geometry import Point


def _first(targets: list[Target], *options: str) -> Target | None:
    return next((target for target in targets if any(map(target.widget.options.get, options))), None)


class Pointer:
    def __init__(self, attention: Attention) -> None:
        self._attention = attention
        self.point: Point | None = None
        """None while it is outside the window."""
        self.tip_key: str | None = None
        """The widget whose tooltip it calls up."""

    def move_to(self, point: Point | None) -> None:
        self.point = point

    def target(self, frame: Frame, *options: str) -> Target | None:
        """The topmost widget under it that has any of these options."""
        return _first(frame.under(self.point) if self.point else [], *options)

    def track(self, frame: Frame) -> bool:
        """Note what it hovers over, and say whether that has changed."""
        attention = self._attention
        before = attention.hovered, self.tip_key
        under = frame.under(self.point) if self.point else []
        hovered, tipped = _first(under, "on_click", "on_drag"), _first(under, "tip")
        attention.hovered, self.tip_key = hovered.key if hovered else None, tipped.key if tipped else None
        return before != (attention.hovered, self.tip_key)
