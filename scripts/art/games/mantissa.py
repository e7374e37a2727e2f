"""Draws the pictures of Mantissa into mods/games/mantissa/art."""

import cmath
import math
from collections.abc import Iterable
from itertools import combinations, pairwise
from pathlib import Path

from PIL import Image, ImageDraw

ART = Path(__file__).parents[3] / "mods/games/mantissa/art"
WHITE, GREY, ORANGE = "#F2F2F2", "#999999", "#FF5C28"
OVERSAMPLING = 6


class Plot:
    """A square picture. Points are complex numbers within the unit circle, and widths are in its pixels."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._image = Image.new("RGBA", (size * OVERSAMPLING,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def _place(self, point: complex) -> tuple[float, float]:
        point = (point * 0.95 + 1 + 1j) * self._image.width / 2
        return point.real, point.imag

    def lines(self, edges: Iterable[tuple[complex, complex]], color: str, width: float) -> None:
        for edge in edges:
            self._draw.line([self._place(it) for it in edge], color, round(width * OVERSAMPLING))

    def dots(self, points: Iterable[complex], color: str, width: float) -> None:
        half = width * OVERSAMPLING / 2
        for x, y in map(self._place, points):
            self._draw.rectangle((x - half, y - half, x + half, y + half), color)

    def save(self, name: str) -> None:
        image = self._image.resize((self._size,) * 2, Image.Resampling.LANCZOS)
        image.quantize(48).save(ART / f"{name}.png", optimize=True)


def cube(axes: list[complex]) -> tuple[list[complex], list[tuple[complex, complex]]]:
    """The corners and edges of the shadow of a cube with these axes. A corner's bits say which way each axis goes."""
    corners = [
        sum((axis if n >> bit & 1 else -axis for bit, axis in enumerate(axes)), 0j) for n in range(2 ** len(axes))
    ]
    pairs = combinations(range(len(corners)), 2)
    return corners, [(corners[a], corners[b]) for a, b in pairs if (a ^ b).bit_count() == 1]


def orders() -> None:
    cubes = {"point": [], "line": [0.75 - 0.5j], "plane": [0.65, 0.65j], "solid": [0.6, 0.6j, 0.2 - 0.2j]}
    for name, axes in cubes.items():
        plot, (corners, edges) = Plot(64), cube(axes)
        plot.lines(edges, WHITE, 2)
        plot.dots(corners, WHITE, (12, 6, 6, 2)[len(axes)])
        plot.save(name)
    for sides, name in enumerate(("frame", "lattice", "weave", "horizon"), 5):
        plot, corners = Plot(64), [cmath.rect(1, math.tau * (n / sides - 0.25)) for n in range(sides)]
        plot.lines(combinations(corners, 2), GREY, 1.2)
        plot.lines(pairwise([*corners, corners[0]]), WHITE, 2)
        plot.save(name)


def emblem() -> None:
    """A cube of six dimensions, and the six edges of a walk to its far corner."""
    axes = [cmath.rect(math.sin(math.pi / 12), math.pi * (n + 0.5) / 6) for n in range(6)]
    plot, (corners, edges) = Plot(320), cube(axes)
    plot.lines(edges, "#F2F2F288", 1.2)
    plot.dots(corners, WHITE, 4)
    plot.dots(corners[:1], ORANGE, 12)
    plot.save("cube")
    for n, edge in enumerate(pairwise(corners[2**bit - 1] for bit in range(7)), 1):
        plot = Plot(320)
        plot.lines([edge], ORANGE, 4)
        plot.dots(edge, ORANGE, 12 if n == 6 else 5)
        plot.save(f"edge_{n}")


if __name__ == "__main__":
    ART.mkdir(exist_ok=True)
    orders()
    emblem()
