"""A pen for outlined, flat-coloured pictures, with curves written as SVG paths."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw

Shape = list[complex]
Paint = str | Callable[[np.ndarray], np.ndarray]
"""A colour, or what gives the RGBA of each point."""
_FINE = 4


def path(text: str) -> Shape:
    """One stroke of absolute M, L, Q, C and Z."""
    points: Shape = []
    for verb, rest in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        numbers = [float(it) for it in re.findall(r"-?[\d.]+", rest)]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb in "QC":
            hull, n = [points[-1], *given], len(given)
            for t in np.linspace(0, 1, 25)[1:]:
                points.append(sum(math.comb(n, i) * t**i * (1 - t) ** (n - i) * it for i, it in enumerate(hull)))
        else:
            points += given or points[:1]
    return points


def oval(x: float, y: float, across: float, down: float = 0) -> Shape:
    turns = np.linspace(0, math.tau, 97)
    return [complex(x + across * math.cos(it), y + (down or across) * math.sin(it)) for it in turns]


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    corners = complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)
    points = [it + radius * 1j ** (n + step / 8) for n, it in enumerate(corners) for step in range(9)]
    return [*points, points[0]]


def _ramp(colors: Sequence[str], shares: np.ndarray) -> np.ndarray:
    stops = np.array([ImageColor.getcolor(it, "RGBA") for it in colors]).T
    return np.dstack([np.interp(shares, np.linspace(0, 1, len(colors)), it) for it in stops])


def linear(start: complex, end: complex, *colors: str) -> Paint:
    return lambda points: _ramp(colors, ((points - start) / (end - start)).real)


def radial(middle: complex, radius: float, *colors: str) -> Paint:
    return lambda points: _ramp(colors, abs(points - middle) / radius)


class Pen:
    """`zoom` is the file's pixels to a unit."""

    def __init__(self, width: float, height: float, zoom: float = 2, *, centred: bool = False, ink: str) -> None:
        self._image = Image.new("RGBA", (round(width * zoom) * _FINE, round(height * zoom) * _FINE))
        self._origin, self._scale = complex(*self._image.size) / 2 * centred, complex(zoom * _FINE)
        self._clip: Image.Image | None = None
        self._ink = ink

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        before = self._origin, self._scale
        self._origin += complex(x, y) * self._scale
        self._scale *= scale * complex(math.cos(turn), math.sin(turn))
        yield
        self._origin, self._scale = before

    @contextmanager
    def within(self, shape: Shape) -> Iterator[None]:
        self._clip = Image.new("L", self._image.size)
        ImageDraw.Draw(self._clip).polygon([(it.real, it.imag) for it in self._placed(shape)], 255)
        yield
        self._clip = None

    def solid(self, shape: Shape | str, paint: Paint, width: float = 2) -> None:
        self.fill(shape, paint)
        self.line(shape, width=width)

    def fill(self, shape: Shape | str, paint: Paint) -> None:
        self._lay(shape, paint, 0)

    def line(self, shape: Shape | str, color: str = "", width: float = 2) -> None:
        self._lay(shape, color or self._ink, width * abs(self._scale) / 2)

    def save(self, file: Path, *, few_colors: bool = True) -> None:
        image = self._image.reduce(_FINE)
        # Without alpha, Pillow picks colours by a method that keeps gradients smooth.
        image = image.convert("RGB") if image.getchannel("A").getextrema() == (255, 255) else image
        file.parent.mkdir(parents=True, exist_ok=True)
        (image.quantize(256) if few_colors else image).save(file, optimize=True)

    def _placed(self, shape: Shape | str) -> np.ndarray:
        return np.array(path(shape) if isinstance(shape, str) else shape) * self._scale + self._origin

    def _lay(self, shape: Shape | str, paint: Paint, nib: float) -> None:
        points = self._placed(shape)
        left, top = int(points.real.min() - nib - 1), int(points.imag.min() - nib - 1)
        right, bottom = int(points.real.max() + nib + 2), int(points.imag.max() + nib + 2)
        bounds, mask = (left, top, right, bottom), Image.new("L", (right - left, bottom - top))
        draw, local = ImageDraw.Draw(mask), [(it.real - left, it.imag - top) for it in points]
        if nib:
            draw.line(local, 255, round(2 * nib))
            for point in local:
                draw.circle(point, max(0.5, nib - 0.5), 255)
        else:
            draw.polygon(local, 255)
        if isinstance(paint, str):
            layer = Image.new("RGBA", mask.size, paint)
        else:
            down, across = np.ogrid[top:bottom:_FINE, left:right:_FINE]
            colors = paint((across + 1j * down - self._origin) / self._scale)
            layer = Image.fromarray(colors.astype(np.uint8)).resize(mask.size)
        if self._clip:
            mask = ImageChops.multiply(mask, self._clip.crop(bounds))
        layer.putalpha(ImageChops.multiply(mask, layer.getchannel("A")))
        self._image.paste(Image.alpha_composite(self._image.crop(bounds), layer), bounds)
