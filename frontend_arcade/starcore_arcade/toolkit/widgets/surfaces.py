"""Panels, cards and pills."""

from typing import Unpack

from .. import theme
from ..theme import Color, Look
from .labels import Label
from .layout import Column, Row, Spacer
from .widget import Child, Options, Widget, with_defaults


def Heading(title: str, *beside: Child, color: Color = theme.CYAN, end: Child = None) -> Widget:
    """A title after a coloured mark, with more right `beside` it, or at the far `end`."""
    mark = Widget(width=4, height=16, look=Look(color, radius=2, glow=theme.fade(color, 0.55), glow_size=8))
    return Row(mark, Label(title, size=16, bold=True), *beside, Spacer(), end, min_height=24)


def Panel(*children: Child, gap: float = 8, **options: Unpack[Options]) -> Widget:
    """A section of a screen. Its first child is usually a `Heading`."""
    return Column(*children, gap=gap, **with_defaults(options, look=theme.PANEL, pad=(16, 8, 16, 15)))


def Card(
    *children: Child, color: Color | None = None, lit: bool = False, gap: float = 8, **options: Unpack[Options]
) -> Widget:
    """One thing in a panel: plain, washed with a `color`, or `lit` to ask for attention."""
    look = theme.accent_card(color, lit) if color else theme.CARD
    return Column(*children, gap=gap, justify="center", **with_defaults(options, look=look, pad=(14, 12)))


def Pill(*children: Child, color: Color = theme.EMERALD, **options: Unpack[Options]) -> Widget:
    return Row(*children, **with_defaults(options, look=theme.tinted(color), pad=(14, 0), height=32))


def Rule(**options: Unpack[Options]) -> Widget:
    """A thin line across."""
    return Widget(**with_defaults(options, look=Look(theme.LINE, radius=0), height=1))
