"""Pack rasterised characters into one texture."""

import math
from typing import NamedTuple

from PIL import Image

from .fonts import Fonts, Use

_SIDE, _LONGEST_SIDE = 1536, 4096
_LARGEST = 400
_REPLACEMENT = "□"


class Glyph(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    left: int
    top: int
    advance: float
    colored: bool = False
    missing: bool = False


class Atlas:
    """When full it starts again and counts a new `generation`: whatever was painted must be painted anew."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.generation = 0
        self.side = _SIDE
        self.pending: dict[tuple[int, int], Image.Image] = {}
        self._glyphs: dict[tuple[str, int, bool, Use], Glyph] = {}
        self._x = self._y = self._shelf = 0

    def fit(self, scale: float) -> None:
        """One screen's glyphs must fit, however large they are drawn."""
        side = min(_LONGEST_SIDE, _SIDE * math.ceil(scale / 1.5))
        if side != self.side:
            self.side = side
            self.start_again()

    def glyph(self, cluster: str, size: int, bold: bool, use: Use = "body") -> Glyph:
        key = (cluster, size, bold, use)
        found = self._glyphs.get(key)
        if found is None:
            found = self._glyphs[key] = self._add(cluster, max(1, min(size, _LARGEST)), bold, use)
        return found

    def _add(self, cluster: str, size: int, bold: bool, use: Use) -> Glyph:
        raster = self.fonts.rasterise(cluster, size, bold, use)
        missing = raster is None
        # A lost letter must show as lost; a lost ornament is better left out.
        if missing and cluster[0].isalnum():
            raster = self.fonts.rasterise(_REPLACEMENT, size, False)
        if raster is None or raster.image is None:
            return Glyph(0, 0, 0, 0, 0, 0, raster.advance if raster else 0, missing=missing)
        width, height = min(raster.image.width, self.side - 2), min(raster.image.height, self.side - 2)
        u, v = self._reserve(width + 2, height + 2)
        self.pending[u, v] = raster.image.crop((-1, -1, width + 1, height + 1))
        return Glyph(u + 1, v + 1, width, height, raster.left, raster.top, raster.advance, raster.colored, missing)

    def _reserve(self, width: int, height: int) -> tuple[int, int]:
        if self._x + width > self.side:
            self._x, self._y, self._shelf = 0, self._y + self._shelf, 0
        if self._y + height > self.side:
            self.start_again()
        place = self._x, self._y
        self._x += width
        self._shelf = max(self._shelf, height)
        return place

    def start_again(self) -> None:
        self._x = self._y = self._shelf = 0
        self._glyphs.clear()
        self.pending.clear()
        self.generation += 1
