"""Buttons and the controls of a settings page. None holds its value: the screen passes it in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar, Unpack

from .. import theme
from ..frame import Frame
from ..geometry import Point, Rect, clamp
from ..paint.painter import Painter
from ..theme import Color
from .canvas import Canvas
from .labels import Label
from .layout import Flow, Row
from .widget import Options, TipContent, Widget, with_defaults

Value = TypeVar("Value")


def Button(
    text: str, action: Callable[[], object] | None, *, kind: Literal["normal", "main", "tinted", "bare"] = "normal",
    color: Color = theme.AMBER, why_not: TipContent = None, size: float = 14, **options: Unpack[Options],
) -> Widget:  # fmt: skip
    """With `why_not`, or no action, it is disabled: it can still be focused, and its tooltip gives the reason."""
    enabled = action is not None and not why_not
    look, ink = {
        "normal": (theme.BUTTON, theme.TEXT),
        "main": (theme.main_button(color), theme.ON_ACCENT),
        "tinted": (theme.tinted(color, 8), color),
        "bare": (None, theme.SECONDARY),
    }[kind]
    if not enabled:
        look, ink = theme.DISABLED, theme.MUTED
    options = with_defaults(
        options, look=look, height=32, pad=(14, 0), shrink=False, on_click=action if enabled else None
    )
    if why_not:
        options["tip"] = why_not
    return Row(Label(text, size=size, color=ink, bold=enabled), justify="center", **options)


def Toggle(
    on: bool, change: Callable[[bool], object], *, color: Color = theme.EMERALD, **options: Unpack[Options]
) -> Widget:
    def knob(painter: Painter, area: Rect) -> None:
        center = (area.width - 12 if on else 12, area.height / 2)
        painter.ellipse(center, 9, theme.ON_ACCENT if on else theme.MUTED)
        if on:
            painter.text("✓", center, 11, color)

    look = theme.Look(color if on else theme.TRACK, radius=12, border=None if on else theme.BUTTON.border)
    return Canvas(knob, **with_defaults(options, width=44, height=24, look=look, on_click=lambda: change(not on)))


def Choice(
    labels: Mapping[Value, str], chosen: Value, change: Callable[[Value], object], *,
    color: Color = theme.CYAN, **options: Unpack[Options],
) -> Widget:  # fmt: skip
    """One of a few values, each a button. The chosen one is filled and ticked."""
    buttons = (
        Button(f"✓ {label}", partial(change, value), kind="tinted", color=color, pad=(10, 0))
        if value == chosen
        else Button(label, partial(change, value), pad=(10, 0))
        for value, label in labels.items()
    )
    return Flow(*buttons, gap=6, **options)


class Slider(Widget):
    """A number between two others, in steps: dragged, or moved with the left and right keys."""

    def __init__(
        self, value: float, change: Callable[[float], object], *, low: float = 0, high: float = 1,
        step: float = 0.05, color: Color = theme.CYAN, **options: Unpack[Options],
    ) -> None:  # fmt: skip
        options = with_defaults(options, height=24, min_width=120, on_press=self._point, on_key=self._key)
        super().__init__(**with_defaults(options, on_drag=lambda point, _: self._point(point)))
        self._value, self._change, self._color = value, change, color
        self._low, self._high, self._step = low, high, step

    def _set(self, value: float) -> None:
        stepped = self._low + round((value - self._low) / self._step) * self._step
        value = clamp(round(stepped, 9), self._low, self._high)
        if value != self._value:
            self._change(value)

    def _point(self, point: Point) -> None:
        self._set(self._low + (self._high - self._low) * (point[0] - 8) / max(1, self.rect.width - 16))

    def _key(self, key: str) -> bool:
        if steps := {"left": -1, "right": 1}.get(key):
            self._set(self._value + steps * self._step)
        return bool(steps)

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        track = Rect.around(rect.center, rect.width - 16, 6)
        filled = track._replace(width=track.width * clamp((self._value - self._low) / (self._high - self._low or 1)))
        frame.painter.box(track, theme.TRACK, radius=3)
        frame.painter.box(filled, self._color, radius=3)
        frame.painter.ellipse((filled.right, rect.center[1]), 8, theme.TEXT, glow=theme.fade(self._color, 0.6))
