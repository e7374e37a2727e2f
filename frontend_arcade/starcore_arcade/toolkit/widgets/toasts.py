"""Passing news, put where it hides no button."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import theme
from ..frame import Frame
from ..geometry import Point, Rect
from ..theme import Color
from .labels import Caption, Icon, IconSource, Label
from .layout import Column, Row
from .widget import Widget

_WIDTH, _SLIM_HEIGHT, _CLEARANCE, _GAP, _STEP = 300, 20, 24, 4, 40
# What takes clicks over more of the window than this is a stage or a map, not a button.
_LARGEST_BUTTON = 1 / 8


class Toast(NamedTuple):
    """It takes the place of one with the same `subject`, or else the same words. `times` counts equal ones."""

    title: str
    detail: str = ""
    icon: IconSource = None
    color: Color = theme.EMERALD
    subject: Hashable = None
    times: int = 1

    def is_like(self, other: "Toast") -> bool:
        return self[:2] == other[:2] or (self.subject is not None and self.subject == other.subject)

    def after(self, other: "Toast") -> "Toast":
        return self._replace(times=other.times + 1) if self[:2] == other[:2] else self


def draw_toasts(frame: Frame, toasts: Sequence[Toast], pointer: Point | None) -> None:
    """Each as near the bottom right as there is room. On a crowded screen it is one line, and failing that unseen."""
    if not toasts:
        return
    taken = [it.inset(-_GAP / 2) for it in _buttons(frame)]
    taken += [Rect.around(pointer, 2 * _CLEARANCE, 2 * _CLEARANCE)] if pointer else []
    for toast in toasts:
        for card, room in ((_card, frame.window.inset((24, 36))), (_line, frame.window)):
            widget = card(toast)
            if place := min(_free(room, widget.measure(frame, _WIDTH)[1], taken), key=_far, default=None):
                widget.draw(frame, place)
                taken.append(place.inset(-_GAP))
                break


def _buttons(frame: Frame) -> Iterator[Rect]:
    """A disabled one has `on_click` too, as None."""
    largest = frame.window.width * frame.window.height * _LARGEST_BUTTON
    for target in frame.targets.values():
        area, options = target.visible, target.widget.options
        if ("on_click" in options or "on_press" in options) and not area.empty and area.width * area.height < largest:
            yield area


def _free(room: Rect, height: float, taken: Iterable[Rect]) -> Iterator[Rect]:
    """The lowest free place at each step from the right."""
    lowest_first = sorted(taken, key=lambda it: -it.bottom)
    for x in range(int(room.right - _WIDTH), int(room.x) - 1, -_STEP):
        bottom = room.bottom
        for it in lowest_first:
            if it.x < x + _WIDTH and it.right > x and it.bottom > bottom - height:
                bottom = min(bottom, it.y)
        if bottom - height >= room.y:
            yield Rect(x, bottom - height, _WIDTH, height)


def _far(place: Rect) -> float:
    return -(place.x + place.bottom)


def _times(toast: Toast) -> Widget | None:
    return Label(f"×{toast.times}", size=13, bold=True, color=toast.color, shrink=False) if toast.times > 1 else None


def _card(toast: Toast) -> Widget:
    title, detail, icon, color = toast[:4]
    return Row(
        Icon(icon, title, size=20, color=color) if icon else None,
        Column(Label(title, bold=True, lines=3), Caption(detail, lines=3) if detail else None, gap=0, grow=1),
        _times(toast),
        gap=10,
        pad=(14, 10),
        width=_WIDTH,
        look=theme.accent_card(color)._replace(border=color, glow=theme.shade("#000000C0", "#00000050"), glow_size=20),
    )


def _line(toast: Toast) -> Widget:
    look = theme.accent_card(toast.color)._replace(border=toast.color, radius=6)
    words = Label(toast.title, size=13, bold=True, grow=1)
    return Row(words, _times(toast), pad=(8, 0), width=_WIDTH, height=_SLIM_HEIGHT, look=look)
