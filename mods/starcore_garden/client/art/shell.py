"""The shape of the dome."""

import math
import random
from collections.abc import Iterator

from starcore_arcade.toolkit import Point, Rect

APEX = 14
_SQUARENESS = 2.9
_WALL = 11


def _other_axis(share: float) -> float:
    return float((1 - min(1.0, max(0.0, share)) ** _SQUARENESS) ** (1 / _SQUARENESS))


def half_width(area: Rect, y: float) -> float:
    return (area.width / 2 - _WALL) * _other_axis((area.height - y) / (area.height - APEX))


def height_of_glass(area: Rect, x: float) -> float:
    return area.height - (area.height - APEX) * _other_axis(abs(x - area.width / 2) / (area.width / 2 - _WALL))


def arch(area: Rect, spread: float) -> list[Point]:
    """A rib from the floor on the left to the floor on the right. At a `spread` of 1 it is the dome's outline."""
    heights = [area.height - (area.height - APEX) * math.sin(step * math.pi / 48) ** 0.6 for step in range(25)]
    left = [(area.width / 2 - half_width(area, y) * spread, y) for y in heights]
    return [*left, *((area.width - x, y) for x, y in reversed(left[:-1]))]


def bowed_line(area: Rect, y: float, bow: float, steps: int = 16) -> list[Point]:
    """From wall to wall, bowed upward in the middle."""
    shares = (step * 2 / steps - 1 for step in range(steps + 1))
    return [(area.width / 2 + it * half_width(area, y), y - bow * (1 - it * it)) for it in shares]


def specks(count: int, seed: int = 7) -> Iterator[tuple[float, float, float]]:
    """The same scatter every time."""
    chance = random.Random(seed).random
    return ((chance(), chance(), chance()) for _ in range(count))
