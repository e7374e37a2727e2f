"""Panels, cards and pills."""

from collections.abc import Callable, Sequence
from typing import Unpack

from .. import theme
from ..colors import DEFAULT_PALETTE, Palette, named
from ..frame import Frame
from ..geometry import Rect, Size
from ..theme import Color, Look
from .labels import Label
from .layout import Align, Column, Row, Spacer
from .widget import Child, Options, Traits, Widget, with_defaults

_SHADOW, _SHADOW_DROP = named("shadow", "#00000000"), 4


class _Styled(Widget):
    """Builds its child once the theme is known."""

    def __init__(self, build: Callable[[Palette], Widget]) -> None:
        super().__init__()
        self._build = build
        self._built: Widget | None = None

    def _child(self, frame: Frame) -> Widget:
        self._built = self._built or self._build(frame.painter.palette)
        return self._built

    def _traits(self, frame: Frame) -> Traits:
        return None, (self._child(frame),)

    def measure(self, frame: Frame, width: float) -> Size:
        return self._child(frame).measure(frame, width)

    def draw(self, frame: Frame, rect: Rect) -> None:
        self.rect = rect
        self._child(frame).draw(frame, rect)


class _Spaced(Column):
    """A column with the theme's density. A `panel` has no padding at its sides where it has no surface."""

    def __init__(self, children: Sequence[Child], gap: float, justify: Align, options: Options, *, panel: bool) -> None:
        super().__init__(*children, gap=gap, justify=justify, **options)
        self._panel, self._fitted = panel, False

    def _fit(self, palette: Palette) -> None:
        self._fitted = True
        (left, top, right, bottom), share = self._pad, palette.spacing
        across, down = (0, 0) if self._panel and palette.ruled else (share, share)
        self._pad = left * across, top * down, right * across, bottom * down
        self._gap, self._gaps = self._gap * share, self._gaps * share

    def _traits(self, frame: Frame) -> Traits:
        # This is asked before it is measured or drawn.
        if not self._fitted:
            self._fit(frame.painter.palette)
        return (self._panel, self._gap, self._gaps, self._growth, self._justify), self.children

    def draw(self, frame: Frame, rect: Rect) -> None:
        if self._panel and "shadow" in frame.painter.palette.colors:
            frame.painter.box(rect._replace(y=rect.y + _SHADOW_DROP), _SHADOW, radius=theme.PANEL.radius)
        super().draw(frame, rect)


class OnDark(Widget):
    """Draws a child that was made for a dark ground in the default theme, if the game's theme is light."""

    def __init__(self, child: Widget) -> None:
        super().__init__(grow=child.grow)
        self._child = child

    def measure(self, frame: Frame, width: float) -> Size:
        with frame.painter.themed(DEFAULT_PALETTE if frame.painter.palette.light else frame.painter.palette):
            return self._child.measure(frame, width)

    def draw(self, frame: Frame, rect: Rect) -> None:
        painter = frame.painter
        light = painter.palette.light
        with painter.themed(DEFAULT_PALETTE if light else painter.palette):
            if light:
                painter.box(rect, theme.SPACE, radius=12)
            self._child.draw(frame, rect)


def Heading(title: str, *beside: Child, color: Color = theme.CYAN, end: Child = None) -> Widget:
    """A title, set off as the theme says, with more right `beside` it, or at the far `end`."""

    def build(palette: Palette) -> Widget:
        style = palette.heading
        look = Look(color, radius=2, glow=theme.fade(color, 0.55), glow_size=8)
        mark = Widget(width=4, height=16, look=look) if style == "mark" else None
        size = 18 if style in ("plain", "underline") else 16
        name = Label(title, size=size, bold=True, color=theme.TITLE, font="titles")
        row = Row(mark, name, *beside, Spacer(), end, min_height=24)
        if style == "underline":
            return Column(row, Rule(look=Look(theme.TEXT, radius=0)), Rule(look=Look(theme.EDGE, radius=0)), gap=1)
        if style == "overline":
            return Column(Rule(look=Look(theme.TEXT, radius=0), height=2), row, Rule(), gap=2)
        return row

    return _Styled(build)


def Panel(*children: Child, gap: float = 8, **options: Unpack[Options]) -> Widget:
    """A section of a screen. Its first child is usually a `Heading`."""
    return _Spaced(children, gap, "start", with_defaults(options, look=theme.PANEL, pad=(16, 8, 16, 15)), panel=True)


def Card(
    *children: Child, color: Color | None = None, lit: bool = False, gap: float = 8, **options: Unpack[Options]
) -> Widget:
    """One thing in a panel: plain, washed with a `color`, or `lit` to ask for attention."""
    look = theme.accent_card(color, lit) if color else theme.CARD
    return _Spaced(children, gap, "center", with_defaults(options, look=look, pad=(14, 12)), panel=False)


def Pill(*children: Child, color: Color = theme.EMERALD, **options: Unpack[Options]) -> Widget:
    return Row(*children, **with_defaults(options, look=theme.tinted(color), pad=(14, 0), height=32))


def Rule(**options: Unpack[Options]) -> Widget:
    """A thin line across."""
    return Widget(**with_defaults(options, look=Look(theme.LINE, radius=0), height=1))
