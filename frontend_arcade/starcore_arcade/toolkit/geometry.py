"""Points and rectangles, in interface pixels from the top left."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]
Padding = float | tuple[float, float] | tuple[float, float, float, float]
"""All round; or (sides, top and bottom); or (left, top, right, bottom)."""


def edges(padding: Padding) -> tuple[float, float, float, float]:
    if not isinstance(padding, tuple):
        return padding, padding, padding, padding
    return (*padding, *padding) if len(padding) == 2 else padding


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> "Rect":
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def inset(self, padding: Padding) -> "Rect":
        left, top, right, bottom = edges(padding)
        return Rect(self.x + left, self.y + top, max(0, self.width - left - right), max(0, self.height - top - bottom))

    def contains(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def intersect(self, other: "Rect") -> "Rect":
        (left, top, wide, high), (x, y, width, height) = self, other
        right, bottom = min(left + wide, x + width), min(top + high, y + height)
        x, y = left if left > x else x, top if top > y else y
        return Rect(x, y, right - x if right > x else 0, bottom - y if bottom > y else 0)

    def union(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)
