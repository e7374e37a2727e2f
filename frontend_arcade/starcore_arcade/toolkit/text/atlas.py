"""Pack rasterised glyphs into one texture."""

import math
from typing import NamedTuple

from PIL import Image

from .faces import Face, Raster
from .fonts import Fonts
from .symbols import draw_symbol

_SIDE, _LONGEST_SIDE, _STEP = 1536, 4096, 128


class Glyph(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    left: int
    top: int
    colored: bool = False


class Atlas:
    """When full it starts again and counts a new `generation`: whatever was painted must be painted anew."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.generation = 0
        self.side = _SIDE
        self.pending: dict[tuple[int, int], Image.Image] = {}
        self._glyphs: dict[tuple[Face | None, int | str, float], Glyph] = {}
        self._drawn_with: set[Face] = set()
        self._x = self._y = self._shelf = 0

    def fit(self, scale: float) -> None:
        """One screen's glyphs must fit, however large they are drawn."""
        side = min(_LONGEST_SIDE, _SIDE * math.ceil(scale / 1.5))
        if side != self.side:
            self.side = side
            self.start_again()

    @property
    def height(self) -> int:
        """How much of it is in use, in steps. Most games fill a third, and the rest needs no memory."""
        return min(self.side, (self._y + self._shelf) // _STEP * _STEP + _STEP)

    def glyph(self, face: Face, number: int, size: float) -> Glyph:
        key = (face, number, size)
        found = self._glyphs.get(key)
        if found is None:
            self._drawn_with.add(face)
            found = self._glyphs[key] = self._add(face.draw(number, size))
        return found

    def close_fonts(self) -> None:
        """A Chinese font keeps some 10 MB in memory for glyphs that have all been drawn by now."""
        while self._drawn_with:
            self._drawn_with.pop().close_outlines()

    def symbol(self, sign: str, size: int) -> Glyph:
        key = (None, sign, size)
        if key not in self._glyphs:
            mask = draw_symbol(sign, size)
            assert mask
            self._glyphs[key] = self._add(Raster(Image.merge("RGBA", [mask] * 4), 0, -round(size * 0.88)))
        return self._glyphs[key]

    def _add(self, raster: Raster | None) -> Glyph:
        if raster is None:
            return Glyph(0, 0, 0, 0, 0, 0)
        width, height = min(raster.image.width, self.side - 2), min(raster.image.height, self.side - 2)
        u, v = self._reserve(width + 2, height + 2)
        self.pending[u, v] = raster.image.crop((-1, -1, width + 1, height + 1))
        return Glyph(u + 1, v + 1, width, height, raster.left, raster.top, raster.colored)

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
