"""One typeface: HarfBuzz shapes it and paints its coloured glyphs, and FreeType draws the others, hinted."""

import io
from ctypes import string_at
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import freetype  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image

hb: Any = uharfbuzz
REGULAR, BOLD = 400, 700
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_LARGEST_PICTURE = 2048
# Latin letters stay apart, to be spaced, coloured and revealed one by one; and signs keep their form beside them.
_PLAIN = {"liga": False, "locl": False}


class Raster(NamedTuple):
    """A glyph's picture with premultiplied alpha, and where it sits from the pen on the baseline."""

    image: Image.Image
    left: int
    top: int
    colored: bool = False


class Shaped(NamedTuple):
    """A glyph and its place, in ems. `start` is where its characters begin in the text."""

    glyph: int
    start: int
    advance: float
    right: float
    down: float


def open_faces(source: Path | bytes) -> list[Any]:
    """HarfBuzz's faces of a font or a collection, by index. A file that is gone or is no font has none."""
    try:
        blob = hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(str(source))
    except (hb.HarfBuzzError, UnicodeError):
        return []
    return [hb.Face(blob, index) for index in range(hb.Face(blob).count)]


def is_drawable(face: Any) -> bool:
    try:
        return bool(face.glyph_count and (_OUTLINE_TABLES.intersection(face.table_tags) or face.has_color_png))
    except UnicodeError:
        return False


def weighted(face: Any, weight: int) -> Any:
    """HarfBuzz's font of a face. A variable one is set as near to the weight as it goes: its default may be thin."""
    font = hb.Font(face)
    if face.has_var_data:
        font.set_variations({"wght": weight})
    return font


def _open_outlines(source: Path | bytes, index: int) -> Any:
    if isinstance(source, Path):
        try:
            return freetype.Face(str(source), index)
        except freetype.FT_Exception:
            # On Windows, FreeType reads a path in the local code page, and is given it in UTF-8.
            source = source.read_bytes()
    return freetype.Face(io.BytesIO(source), index)


class Face:
    def __init__(self, source: Path | bytes, face: Any, weight: int = REGULAR) -> None:
        self.source, self.tables = source, face
        self._font = weighted(face, weight)
        self._em: int = face.upem
        self._has_layers = face.has_color_layers or face.has_color_paint

    @classmethod
    def read(cls, data: bytes, weight: int = REGULAR) -> "Face":
        """Raises `OSError` if the bytes are no font."""
        faces = open_faces(data)
        if faces and is_drawable(faces[0]):
            face = cls(data, faces[0], weight)
            if faces[0].has_color_png or face._outlines:
                return face
        raise OSError("unknown file format")

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def shape(
        self, text: str, start: int = 0, end: int | None = None, *,
        backward: bool = False, language: str = "en", plain: bool = False,
    ) -> list[Shaped]:  # fmt: skip
        """The glyphs of `text[start:end]` from left to right. The rest of the text tells how its ends join."""
        buffer, em = hb.Buffer(), self._em
        buffer.add_codepoints(list(map(ord, text)), start, (len(text) if end is None else end) - start)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction, buffer.language = "rtl" if backward else "ltr", language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _PLAIN if plain else None)
        return [
            Shaped(info.codepoint, info.cluster, place.x_advance / em, place.x_offset / em, -place.y_offset / em)
            for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]

    def is_colored(self, glyph: int) -> bool:
        return self._is_layered(glyph) or bool(self._png(glyph))

    def reach(self, glyph: int) -> tuple[float, float, float, float]:
        """The glyph's left, top, width and height, in ems."""
        box, em = self._font.get_glyph_extents(glyph), self._em
        return (box.x_bearing / em, -box.y_bearing / em, box.width / em, -box.height / em) if box else (0, 0, 0, 0)

    def draw(self, glyph: int, size: float) -> Raster | None:
        """At `size` pixels to the em. None for a blank, and for a glyph that is damaged."""
        try:
            # Asking HarfBuzz for an outline's reach would page a large font in a second time.
            if not self.is_colored(glyph):
                return self._draw_outline(glyph, size)
            if max(self.reach(glyph)[2:]) * size > _LARGEST_PICTURE:
                return None
            return self._paint_layers(glyph, size) if self._is_layered(glyph) else self._scale_picture(glyph, size)
        except (freetype.FT_Exception, OSError, Image.DecompressionBombError):
            return None

    def close_outlines(self) -> None:
        """They are opened again for the next glyph that is drawn."""
        vars(self).pop("_outlines", None)

    def _is_layered(self, glyph: int) -> bool:
        face = self.tables
        return bool(self._has_layers and (face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)))

    def _png(self, glyph: int) -> bytes:
        return (self.tables.has_color_png and self._font.get_glyph_color_png(glyph).data) or b""

    def _paint_layers(self, glyph: int, size: float) -> Raster | None:
        painter, extents = hb.RasterPaint(), self._font.get_glyph_extents(glyph)
        painter.scale_factor = (self._em / size,) * 2
        if not (extents and painter.set_glyph_extents(extents)):
            return None
        painter.paint_glyph(self._font, glyph)
        if (painted := painter.render()) is None:
            return None
        left, bottom, width, height, stride = painted.extents
        image = Image.frombytes("RGBA", (width, height), painted.buffer, "raw", "BGRA", stride, -1)
        return Raster(image, left, -bottom - height, colored=True)

    def _scale_picture(self, glyph: int, size: float) -> Raster:
        left, top, width, height = (round(it * size) for it in self.reach(glyph))
        image = Image.open(io.BytesIO(self._png(glyph)), formats=["PNG"]).convert("RGBA").convert("RGBa")
        image = image.resize((max(1, width), max(1, height)), Image.Resampling.HAMMING)
        return Raster(Image.merge("RGBA", image.split()), left, top, colored=True)

    @cached_property
    def _outlines(self) -> Any:
        try:
            outlines = _open_outlines(self.source, self.tables.index)
            if self.tables.has_var_data:
                outlines.set_var_design_coords(self._font.get_var_coords_design())
        except (freetype.FT_Exception, OSError):
            return None
        return outlines

    def _draw_outline(self, glyph: int, size: float) -> Raster | None:
        if not (outlines := self._outlines):
            return None
        outlines.set_pixel_sizes(0, max(1, round(size)))
        outlines.load_glyph(glyph, freetype.FT_LOAD_NO_BITMAP)
        slot = outlines.glyph
        if max(slot.metrics.width, slot.metrics.height) > _LARGEST_PICTURE * 64:
            return None
        slot.render(freetype.FT_RENDER_MODE_NORMAL)
        bitmap = slot.bitmap
        if not (bitmap.width and bitmap.rows):
            return None
        # Its `buffer` makes a list, a pixel at a time.
        pixels = string_at(bitmap._FT_Bitmap.buffer, bitmap.rows * bitmap.pitch)  # noqa: SLF001
        mask = Image.frombytes("L", (bitmap.width, bitmap.rows), pixels, "raw", "L", bitmap.pitch)
        return Raster(Image.merge("RGBA", [mask] * 4), slot.bitmap_left, -slot.bitmap_top)
