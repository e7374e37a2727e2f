"""Inked drawing, for people and things seen close. The light comes from the upper right."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from .canvas import Canvas, mix
from .shapes import Outline, Point, oval, placed

INK = "#21142e"
Figure = str | Outline


def curve(figure: Figure, *, closed: bool = True) -> list[Point]:
    """A smooth line through the points of `"0,0 10,5! 20,0"`, with a corner at each `!`."""
    if not isinstance(figure, str):
        return list(figure)
    words = figure.split()
    knots = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count, points = len(knots), []
    corners = [word.endswith("!") or (not closed and at in (0, count - 1)) for at, word in enumerate(words)]
    for at in range(count if closed else count - 1):
        to = (at + 1) % count
        start, end, span = knots[at], knots[to], abs(knots[to] - knots[at])
        leave, arrive = (
            end - start if corners[it] else _of_length(knots[(it + 1) % count] - knots[it - 1], span) for it in (at, to)
        )
        for t in (step / 8 for step in range(8)):
            eased = t * t * (3 - 2 * t)
            points.append(start + (end - start) * eased + (leave * (1 - t) - arrive * t) * t * (1 - t))
    return [(it.real, it.imag) for it in (points if closed else [*points, knots[-1]])]


def _of_length(vector: complex, length: float) -> complex:
    return vector / abs(vector) * length if vector else 0


def shadow_of(color: str) -> str:
    return mix(color, "#43205a", 0.3)


@dataclass(frozen=True)
class Pen:
    """Draws on a canvas about its own origin, scaled and turned."""

    canvas: Canvas
    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0

    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "Pen":
        ((x, y),) = self.place([(x, y)])
        return replace(self, x=x, y=y, scale=self.scale * scale, degrees=self.degrees + degrees)

    def place(self, figure: Figure, *, closed: bool = True) -> list[Point]:
        return placed(curve(figure, closed=closed), self.x, self.y, self.scale, self.degrees)

    @contextmanager
    def within(self, figure: Figure) -> Iterator[None]:
        with self.canvas.within(self.place(figure)):
            yield

    def flat(self, figure: Figure, color: str, alpha: float = 1) -> None:
        self.canvas.fill(self.place(figure), color, alpha=alpha)

    def solid(self, figure: Figure, color: str, depth: float = 9, *, shadow: str = "", ink: float = 2.6) -> None:
        """Outlined, with a shadow `depth` wide on the side away from the light."""
        outline = self.place(figure)
        self.canvas.fill(outline, (shadow or shadow_of(color)) if depth else color)
        if depth:
            with self.canvas.within(outline):
                self.canvas.fill(placed(outline, depth * self.scale, -depth * 0.6 * self.scale), color)
        self.outline(figure, mix(color, INK, 0.8), ink)

    def cloth(self, figure: Figure, color: str, size: float = 70) -> None:
        """Faceted, as the backdrops are."""
        self.canvas.facets(self.place(figure), mix(color, "#ffffff", 0.08), mix(color, INK, 0.42), size * self.scale)
        self.outline(figure, mix(color, INK, 0.82), 2.8)

    def outline(self, figure: Figure, color: str, width: float) -> None:
        if width:
            points = self.place(figure)
            self.canvas.line([*points, *points[:2]], color, width * self.scale)

    def line(self, figure: Figure, color: str, width: float, alpha: float = 1) -> None:
        self.canvas.line(self.place(figure, closed=False), color, width * self.scale, alpha=alpha)

    def stroke(self, figure: Figure, color: str, width: float, alpha: float = 1, *, peak: float = 0.5) -> None:
        """A brush's line, pointed at both ends and widest at `peak` of its length."""
        spine = [complex(*it) for it in self.place(figure, closed=False)]
        last, left, right = len(spine) - 1, [], []
        for at, point in enumerate(spine):
            swell = abs(math.sin(math.pi * (at / last) ** (math.log(0.5) / math.log(peak)))) ** 0.6
            side = 1j * _of_length(spine[min(at + 1, last)] - spine[max(at - 1, 0)], width * self.scale * swell / 2)
            left.append(point + side)
            right.append(point - side)
        self.canvas.fill([(it.real, it.imag) for it in (*left, *right[::-1])], color, alpha=alpha)

    def strokes(self, figures: str, color: str, width: float, alpha: float = 1) -> None:
        for figure in figures.split("|"):
            self.stroke(figure, color, width, alpha)

    def dot(self, x: float, y: float, radius: float, color: str, alpha: float = 1) -> None:
        self.flat(oval(x, y, radius, n=20), color, alpha)

    def glow(self, x: float, y: float, radius: float, color: str, alpha: float, squash: float = 1) -> None:
        self.canvas.glow(*self.place([(x, y)])[0], radius * self.scale, color, alpha, squash=squash)

    def hair(self, figure: str, color: str, crown: Point, *, shine: float = 0.3) -> None:
        """A mass of hair, combed from `crown` to its edge."""
        self.solid(figure, color, 12, shadow=mix(color, "#2a1844", 0.38))
        root, between = complex(*crown), self.canvas.random.uniform
        with self.within(figure):
            for tip in (complex(*it) for it in curve(figure)[::4]):
                if abs(tip - root) < 50:
                    continue
                bend = (root + tip) / 2 + complex((tip - root).real * 0.32, -abs((tip - root).real) * 0.26)
                along = [
                    (1 - t / 16) ** 2 * root + t / 8 * (1 - t / 16) * bend + (t / 16) ** 2 * tip for t in range(17)
                ]
                strand = [(it.real, it.imag) for it in along]
                self.stroke(strand[round(between(6, 11)) :], mix(color, INK, 0.55), 2.2, 0.55)
                self.stroke(strand[3 : round(between(7, 10))], mix(color, "#ffffff", 0.6), 5, shine)

    def curls(self, centres: str, radius: float, color: str) -> None:
        """One mass, with one outline."""
        between = self.canvas.random.uniform
        locks = [
            (x + between(-0.5, 0.5) * radius, y + between(-0.5, 0.5) * radius, radius * between(0.6, 0.9))
            for x, y in (map(float, word.split(",")) for word in centres.split())
            for _ in range(4)
        ]
        for x, y, size in locks:
            self.dot(x, y, size + 2.6, mix(color, INK, 0.8))
        for x, y, size in locks:
            self.dot(x, y, size, shadow_of(color))
        for x, y, size in locks:
            self.dot(x + size * 0.15, y - size * 0.15, size * 0.78, color)
        for x, y, size in locks[::2]:
            turn = between(0, 120)
            self.stroke(oval(x, y, size * 0.62, 0, turn, turn + 190, 14), mix(color, INK, 0.5), 2.8, 0.7)
            self.stroke(oval(x, y, size * 0.6, 0, 250, 340, 8), "#ffffff", 3, 0.28)
