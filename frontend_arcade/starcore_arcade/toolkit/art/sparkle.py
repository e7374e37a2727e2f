"""A glint of light."""

from ..geometry import Point
from ..paint.painter import Painter
from ..theme import Color


def paint_sparkle(painter: Painter, at: Point, size: float, color: Color) -> None:
    """A four-pointed glint."""
    painter.glow(at, (size * 1.6, size * 0.36), color)
    painter.glow(at, (size * 0.36, size * 1.6), color)
    painter.glow(at, size * 0.7, color)
