"""Each theme's own backdrop, for scenes that bring none."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from starcore_arcade.toolkit import Picture

from .layers import Layer

Field = NDArray[Any]


class _Sheet:
    """A picture that is painted by covering it with colours through masks."""

    def __init__(self, width: int, seed: int) -> None:
        self.size = width, width * 9 // 16
        self.image = Image.new("RGBA", self.size)
        self.chance = np.random.default_rng(seed)
        self.x = np.linspace(0, 1, width, dtype=np.float32)[None]
        self.y = np.linspace(0, 1, self.size[1], dtype=np.float32)[:, None]

    def cover(self, color: str, mask: Field) -> None:
        coat = Image.new("RGBA", self.size, color)
        coat.putalpha(Image.fromarray((np.broadcast_to(mask, self.size[::-1]).clip(0, 1) * 255).astype(np.uint8)))
        self.image.alpha_composite(coat)

    def sky(self, *colors: str, bands: int = 0) -> None:
        height = (
            np.floor(self.y * bands + np.indices(self.size[::-1]).sum(axis=0) % 2 * 0.3) / bands if bands else self.y
        )
        stops, rgb = np.linspace(0, 0.7, len(colors)), np.array([ImageColor.getrgb(it) for it in colors])
        shades = np.dstack([np.interp(height + 0 * self.x, stops, rgb[:, it]) for it in range(3)])
        self.image = Image.fromarray(shades.astype(np.uint8)).convert("RGBA")

    def noise(self, coarsest: int = 3, octaves: int = 5) -> Field:
        grids = [self.chance.random((coarsest << it, coarsest * 2 << it), np.float32) for it in range(octaves)]
        spread = [np.asarray(Image.fromarray(it).resize(self.size, Image.Resampling.BICUBIC)) for it in grids]
        total: Field = np.average(spread, axis=0, weights=0.55 ** np.arange(octaves))
        return np.asarray((total - total.min()) / np.ptp(total))

    def ridge(self, level: float, height: float, peaks: int) -> Field:
        """How far each point lies under a range of hills."""
        line = np.zeros_like(self.x)
        for octave in range(6):
            knots = self.chance.random((peaks << octave) + 1) - 0.5
            line += np.interp(self.x, np.linspace(0, 1, len(knots)), knots) * 0.45**octave
        return np.asarray(self.y - level - line * height)

    def distance_from(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot((self.x - x) * 16 / 9, self.y - y))

    def edge_mask(self, depth: Field) -> Field:
        return np.asarray((depth * self.size[1]).clip(0, 1))

    def layer(self, enlarged: int = 1, **motion: Any) -> Layer:
        size = self.size[0] * enlarged, self.size[1] * enlarged
        return Layer(Picture(self.image.resize(size, Image.Resampling.NEAREST)), **motion)


def _cyberpunk() -> list[Layer]:
    sky, land = _Sheet(1280, 1), _Sheet(1280, 5)
    sky.sky("#0C0A2A", "#2A0F52", "#5B1878", "#D2508E")
    sky.cover("#9B32C8", sky.noise() ** 2.4 * (1 - sky.distance_from(0.62, 0.2)))
    sky.cover("#3A7BE0", sky.noise() ** 2 * (0.7 - sky.distance_from(0.85, 0.45)))
    away = sky.distance_from(0.6, 0.3)
    sky.cover("#DD66F2", np.exp(-away * 6) * 1.5)
    across, down = (sky.x - 0.6) * 16 / 9, sky.y - 0.3
    ring = np.hypot(across + down * 0.2, (down + across * 0.2) * 5.5)
    ring = np.exp(-(((ring - 0.3) / 0.014) ** 2)) + 0.4 * np.exp(-(((ring - 0.25) / 0.02) ** 2))
    disc = sky.edge_mask(0.14 - away)
    sky.cover("#25106A", disc)
    sky.cover("#F6A8FF", disc * (1.25 - sky.distance_from(0.565, 0.235) * 5.6) * (0.8 + 0.25 * sky.noise(10, 3)))
    sky.cover("#FFE9FF", ring * np.maximum(1 - disc, down + across * 0.2 > 0))
    for color, level, height in (("#63246F", 0.58, 0.16), ("#351448", 0.63, 0.12)):
        land.cover(color, land.edge_mask(land.ridge(level, height, 9)))
    land.cover("#0B0920", land.edge_mask(land.y - 0.66))
    far = np.maximum(land.y - 0.62, 0.01)
    rows = 1 - np.abs((0.6 / far) % 1 - 0.5) * far**2 / 0.6 * land.size[1]
    columns = 1 - np.abs(((land.x - 0.6) / far * 2) % 1 - 0.5) * far / 2 * land.size[0] / 2
    land.cover("#C357E0", np.maximum(rows, columns).clip(0, 1) * (land.y > 0.66) * far * 3)
    return [sky.layer(depth=0.1), land.layer(depth=0.6)]


def _ink() -> list[Layer]:
    paper, far, near = _Sheet(1280, 2), _Sheet(1280, 11), _Sheet(1280, 8)
    paper.sky("#E9E1CE", "#F4EEDF")
    paper.cover("#B9AB8C", paper.noise(6, 6) ** 2 * 0.22)
    paper.cover(
        "#BE4434", (1 - (paper.distance_from(0.66, 0.24) / 0.075) ** 30).clip(0, 1) * (0.62 + 0.3 * paper.noise(12, 3))
    )
    ranges = ((far, 0.4, 0.36, 8, 0.3), (far, 0.5, 0.34, 7, 0.5), (near, 0.6, 0.3, 5, 0.95))
    for sheet, level, height, peaks, ink in ranges:
        under = sheet.ridge(level, height, peaks) + (sheet.noise(14, 3) - 0.5) * 0.02
        inside, wash = sheet.edge_mask(under / 2), np.exp(-under.clip(0) * 11) * (0.45 + 0.75 * sheet.noise(8, 5))
        sheet.cover("#F1EADA", inside * 0.9)
        sheet.cover("#1F282C", inside * wash * ink)
    draw = ImageDraw.Draw(paper.image)
    for x, y, span in ((690, 150, 11), (722, 132, 9), (748, 160, 8), (665, 178, 7)):
        draw.line([(x - span, y - 4), (x - 3, y - 3), (x, y), (x + 3, y - 4), (x + span, y - 7)], "#3B3834", 2)
    return [paper.layer(), far.layer(depth=0.35), near.layer(depth=0.9)]


def _pixel() -> list[Layer]:
    sky, clouds, land = _Sheet(256, 3), _Sheet(256, 4), _Sheet(256, 9)
    sky.sky("#2B2A78", "#7A45A8", "#E8608F", "#FFC06A", bands=16)
    sky.cover("#FFE58A", (sky.distance_from(0.64, 0.42) < 0.15) * 0.3)
    sky.cover("#FFF3B8", sky.distance_from(0.64, 0.42) < 0.12)
    for x, y in ((0.14, 0.3), (0.46, 0.2), (0.82, 0.28)):
        puffs = (
            np.min([clouds.distance_from(x + it * 0.028, y + abs(it) * 0.018) for it in range(-2, 3)], axis=0) < 0.045
        )
        clouds.cover("#F3A6C8", puffs & (clouds.y < y + 0.05))
        clouds.cover("#FFE6EE", puffs & (clouds.y < y + 0.03))
    for rim, color, level in (("#C777BE", "#7B4A9E", 0.54), ("#4FA7A0", "#2E6485", 0.63), ("#7CD66B", "#2A7A55", 0.71)):
        under = land.ridge(level, (0.8 - level) * 0.9, 7)
        land.cover(rim, under > 0)
        land.cover(color, under > 0.012 + 0.02 * land.noise(16, 2))
    return [sky.layer(5), clouds.layer(5, depth=0.2, drift=9), land.layer(5, depth=0.7)]


def _modern() -> list[Layer]:
    sky, city = _Sheet(800, 6), _Sheet(1600, 7)
    sky.sky("#141C38", "#2F4472", "#8A7396", "#F3B183")
    sky.cover("#F6C9AE", sky.noise(4) ** 3 * sky.y * 1.2)
    sky.cover("#FFE7C2", np.exp(-sky.distance_from(0.66, 0.6) * 5))
    draw, whole = ImageDraw.Draw(city.image), city.chance.integers
    for color, tallest, lit in (("#6B6488", 400, 0), ("#39405F", 440, 0.1), ("#181D30", 520, 0.22)):
        left = 0
        while left < city.size[0]:
            right, top = left + int(whole(48, 120)), int(whole(tallest, tallest + 170))
            draw.rectangle((left, top, right, 900), color)
            for x in range(left + 8, right - 10, 12):
                for y in (y for y in range(top + 12, 900, 17) if city.chance.random() < lit):
                    draw.rectangle((x, y, x + 5, y + 7), "#FFD9A0" if lit > 0.2 else "#B99C8E")
            left = right + int(whole(2, 30))
    city.image = city.image.convert("RGBa").filter(ImageFilter.GaussianBlur(0.9)).convert("RGBA")
    return [sky.layer(depth=0.1), city.layer(depth=0.6)]


_PAINTERS: dict[str, Callable[[], list[Layer]]] = {
    "cyberpunk": _cyberpunk,
    "ink": _ink,
    "pixel": _pixel,
    "modern": _modern,
}
USUAL_WEATHER = {"cyberpunk": ("stars",), "ink": ("fog",), "pixel": ("stars",), "modern": ("dust",)}


@lru_cache(maxsize=1)
def scenery(theme: str) -> Sequence[Layer]:
    return _PAINTERS[theme]()
