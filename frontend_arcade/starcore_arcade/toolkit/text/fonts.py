"""Find the system's fonts, and rasterise each character with the first one that has it."""

import io
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from .symbols import draw_symbol


class FontFile(NamedTuple):
    regular: str
    bold: str
    face: int = 0
    zoom: float = 1
    """Brings its letters to the size of the other fonts'."""


Use = Literal["body", "titles", "numbers"]
Family = str | tuple[bytes, bytes | None]
"""`sans`, `serif`, `mono` or `condensed`; or a font file with its bold weight."""


# Pillow looks these names up in the system's font folders.
_TEXT_FONTS = {
    "win32": (FontFile("msyh.ttc", "msyhbd.ttc"), FontFile("seguisym.ttf", "seguisym.ttf")),
    "darwin": (
        FontFile("Hiragino Sans GB.ttc", "Hiragino Sans GB.ttc"),
        FontFile("Apple Symbols.ttf", "Apple Symbols.ttf"),
    ),
}.get(
    sys.platform,
    (FontFile("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", 2), FontFile("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")),
)
_SERIF_CHINESE, _MONO, _CONDENSED = {
    "win32": (
        FontFile("simsun.ttc", ""),
        FontFile("consola.ttf", "consolab.ttf"),
        FontFile("arialn.ttf", "arialnb.ttf"),
    ),
    "darwin": (
        FontFile("Songti.ttc", "", 6),
        FontFile("", ""),
        FontFile("Arial Narrow.ttf", "Arial Narrow Bold.ttf"),
    ),
}.get(
    sys.platform,
    (
        FontFile("NotoSerifCJK-Regular.ttc", "NotoSerifCJK-Bold.ttc", 2),
        FontFile("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf", zoom=0.92),
        FontFile("DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf", zoom=0.96),
    ),
)
# Bitmap emoji fonts open at one size only.
_EMOJI_FONT = {"win32": ("seguiemj.ttf", 109), "darwin": ("Apple Color Emoji.ttc", 160)}.get(
    sys.platform, ("NotoColorEmoji.ttf", 109)
)
_PROBE_SIZE = 16
_FIRST_EMOJI = "\u231a"
_EMOJI_STYLE = "\ufe0f"
NARROW_STYLE = "\ufe00"
"""After a quotation mark, asks for its Latin form: Chinese fonts give it a whole square."""


class Raster(NamedTuple):
    """A character's picture with premultiplied alpha, and where it sits from the pen on the baseline."""

    image: Image.Image | None
    left: int
    top: int
    advance: float
    colored: bool = False


class _Face:
    def __init__(self, source: str | bytes, index: int = 0, size: int = _PROBE_SIZE, zoom: float = 1) -> None:
        self._zoom = zoom
        stream = io.BytesIO(source) if isinstance(source, bytes) else source
        self.probe = ImageFont.truetype(stream, size, index)
        self._sizes: dict[int, ImageFont.FreeTypeFont] = {}
        self._used = False
        self._absent = self._print("\uffff")

    def _print(self, text: str) -> bytes:
        return bytes(self.probe.getmask(text))

    def has(self, character: str) -> bool:
        return character.isspace() or self._print(character) != self._absent

    def at(self, size: int) -> ImageFont.FreeTypeFont:
        if size not in self._sizes:
            self._sizes[size] = self.probe.font_variant(
                size=max(1, round(size * self._zoom)), layout_engine=ImageFont.Layout.BASIC
            )
        self._used = True
        return self._sizes[size]

    def rest(self) -> None:
        if not self._used:
            self._sizes.clear()
        self._used = False


def _installed(name: str, index: int = 0, size: int = _PROBE_SIZE, zoom: float = 1) -> _Face | None:
    try:
        return _Face(name, index, size, zoom) if name else None
    except OSError:
        return None


def _arcade_font(style: str, zoom: float = 1) -> _Face:
    spec = find_spec("arcade")
    assert spec and spec.origin
    return _Face(
        str(Path(spec.origin).parent / f"resources/system/fonts/ttf/Liberation/Liberation_{style}.ttf"), zoom=zoom
    )


_Weights = tuple[_Face, _Face]


def _weights(file: FontFile) -> list[_Weights]:
    regular = _installed(file.regular, file.face, zoom=file.zoom)
    return [(regular, _installed(file.bold, file.face, zoom=file.zoom) or regular)] if regular else []


def _arcade_weights(family: str, zoom: float = 1) -> _Weights:
    return _arcade_font(f"{family}_Regular", zoom), _arcade_font(f"{family}_Bold", zoom)


def check_font(data: bytes) -> bytes:
    """The same bytes. Raises `OSError` if they are no font."""
    _Face(data).at(_PROBE_SIZE)
    return data


class Fonts:
    """The chain of fonts: `extra` font files first, then the system's, then the one that Arcade ships."""

    def __init__(self, extra: Sequence[bytes] = (), *, system: bool = True) -> None:
        self._system = system
        self._sans = [(face, face) for face in map(_Face, extra)]
        self._sans += [*self._found(*_TEXT_FONTS), _arcade_weights("Sans")]
        self.choose({})
        self._emoji = _installed(_EMOJI_FONT[0], size=_EMOJI_FONT[1]) if system else None

    def choose(self, families: Mapping[Use, Family], capitals: str = "none") -> None:
        """Put a family in front of the chain for each use. One that is left out follows `body`."""
        self.capitals = capitals
        self._fronts: dict[Use, list[_Weights]] = {"body": []}
        self._fronts |= {use: self._front(family) for use, family in families.items()}

    def used_for(self, use: Use) -> Use:
        """`body`, unless this use has a family of its own."""
        return use if use in self._fronts else "body"

    def _found(self, *files: FontFile) -> list[_Weights]:
        return [weights for file in files for weights in _weights(file)] if self._system else []

    def _front(self, family: Family) -> list[_Weights]:
        match family:
            case "serif":
                return [_arcade_weights("Serif", 1.1), *self._found(_SERIF_CHINESE)]
            case "mono":
                return self._found(_MONO) or [_arcade_weights("Mono", 0.94)]
            case "condensed":
                return self._found(_CONDENSED)
            case (bytes() as regular, bytes() | None as bold):
                face = _Face(regular)
                return [(face, _Face(bold) if bold else face)]
        return []

    @property
    def has_emoji(self) -> bool:
        return self._emoji is not None

    def rest(self) -> None:
        """Close the faces that have drawn nothing since the last call: each size of a Chinese font takes megabytes."""
        for face in {face for chain in (self._sans, *self._fronts.values()) for pair in chain for face in pair}:
            face.rest()

    def can_write(self, text: str) -> bool:
        chain = self._fronts["body"] + self._sans
        return all(any(face.has(character) for face, _ in chain) for character in set(text))

    def rasterise(self, cluster: str, size: int, bold: bool, use: Use = "body") -> Raster | None:
        """One user-perceived character at `size` pixels; None when no font has it."""
        first = cluster[0]
        if mask := draw_symbol(first, size):
            return Raster(Image.merge("RGBA", [mask] * 4), 0, -round(size * 0.88), size)
        if (first >= _FIRST_EMOJI or _EMOJI_STYLE in cluster) and (emoji := self._draw_emoji(cluster, size)):
            return emoji
        front = self._fronts[use]
        if NARROW_STYLE in cluster and (latin := (front or self._sans[-1:])[0][bold]).has(first):
            return _draw_letter(latin.at(size), first)
        face = next((pair[bold] for pair in front + self._sans if pair[bold].has(first)), None)
        return _draw_letter(face.at(size), cluster.replace(_EMOJI_STYLE, "")) if face else None

    def _draw_emoji(self, cluster: str, size: int) -> Raster | None:
        if not self._emoji or cluster[0].isspace() or not self._emoji.has(cluster[0]):
            return None
        font = self._emoji.probe
        left, top, right, bottom = map(int, font.getbbox(cluster))
        # Pasting onto transparent black leaves the colours premultiplied.
        image = Image.new("RGBA", (max(1, right - left), max(1, bottom - top)))
        ImageDraw.Draw(image).text((-left, -top), cluster, font=font, embedded_color=True)
        height = round(size * 1.14)
        width = max(1, round(image.width * height / image.height))
        bands = [band.resize((width, height), Image.Resampling.HAMMING) for band in image.split()]
        return Raster(Image.merge("RGBA", bands), 0, -round(size * 0.95), width, colored=True)


def _draw_letter(font: ImageFont.FreeTypeFont, text: str) -> Raster:
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    if right <= left or bottom <= top:
        return Raster(None, 0, 0, font.getlength(text))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, fill=255, font=font, anchor="ls")
    return Raster(Image.merge("RGBA", [mask] * 4), left, top, font.getlength(text))
