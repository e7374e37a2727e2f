"""What a drawing of an exhibit or a fixture is."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from starcore_arcade.toolkit import Color

from .pen import Pen

Stroke = Callable[[Pen, Color, Color], None]
"""Draws about the origin, in a main colour and an accent, within 50 units up and down."""


class Drawing(NamedTuple):
    strokes: tuple[Stroke, ...]
    """One for each part of a skeleton; otherwise just one."""
    width: float = 100
    stand: Literal["case", "dais", "bed", "void", "cabinet", "none"] = "none"
    shoal: bool = False
    """On the floor it is several small ones."""
    turns: bool = False
    """It is seen from above, facing up, and turns with the thing."""
