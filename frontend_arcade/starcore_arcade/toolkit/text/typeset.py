"""Break styled text into lines of glyphs, in physical pixels."""

import math
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..theme import Color
from .atlas import Atlas, Glyph
from .fonts import NARROW_STYLE, Use

_MARKS = "\u0300-\u036f\u20e3\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_CLUSTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:[{_MARKS}]|\u200d.)*", re.DOTALL)
_SQUARE_SCRIPT = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_NUMBER = re.compile(r"([-+−×]?[0-9]+(?:[.,:e][0-9]+)*(?:%|[A-Za-z]{1,2}\b)?)")
_SMALL_CAPITAL, _CAPITALS_SPACING = 0.8, 0.06
_LINE_HEIGHTS = {13: 20, 14: 20, 16: 24, 20: 24, 24: 32, 32: 40}
_KEPT_BLOCKS = 1500


class Span(NamedTuple):
    """A run of text in its own style. What is left out is taken from the label."""

    text: str
    color: Color | None = None
    bold: bool | None = None
    size: float | None = None


class TextStyle(NamedTuple):
    size: float
    color: Color
    bold: bool = False
    line_height: float | None = None
    spacing: float = 0
    font: Use = "body"


class _Letter(NamedTuple):
    text: str
    glyph: Glyph
    color: Color
    advance: float


@dataclass(slots=True)
class Block:
    """Text ready to paint. Each glyph has its top left corner and its colour."""

    glyphs: list[tuple[int, int, Glyph, Color]]
    width: int
    height: int
    shortened: bool
    painted: dict[object, bytes] = field(default_factory=dict)


Parts = tuple[str | Span, ...]


def plain(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in parts)


@lru_cache(maxsize=512)
def _break_offsets(text: str) -> frozenset[int]:
    # It takes 80 ms to import, and many screens wrap nothing.
    from uniseg.linebreak import line_break_boundaries  # type: ignore[import-untyped]

    return frozenset(line_break_boundaries(text))


def _width(letters: list[_Letter]) -> float:
    return sum(letter.advance for letter in letters)


def _wrap(letters: list[_Letter], limit: float) -> list[list[_Letter]]:
    if _width(letters) <= limit:
        return [letters]
    breaks = _break_offsets("".join(letter.text for letter in letters))
    lines: list[list[_Letter]] = []
    start = chance = offset = 0
    used = 0.0
    for index, letter in enumerate(letters):
        if offset in breaks:
            chance = index
        if used + letter.advance > limit and index > start and letter.text != " ":
            end = chance if chance > start else index
            lines.append(letters[start:end])
            start, used = end, _width(letters[end:index])
        used += letter.advance
        offset += len(letter.text)
    lines.append(letters[start:])
    for line in lines:
        while line and line[-1].text == " ":
            line.pop()
    return lines


class Typesetter:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self._blocks: dict[object, Block] = {}

    def set(
        self, parts: Parts, style: TextStyle, scale: float, width: float = math.inf, lines: int = 1, align: float = 0
    ) -> Block:
        """At most `lines` lines (0 for any number) no wider than `width` interface pixels; the rest becomes `…`."""
        limit = width * scale + 0.51
        if width != math.inf:
            whole = self.set(parts, style, scale, math.inf, lines, align)
            if whole.width <= limit:
                return whole
            limit = int(limit)
        key = (parts, style, scale, limit, lines, align, self.atlas.generation)
        block = self._blocks.pop(key, None) or self._compose(parts, style, scale, limit, lines, align)
        self._blocks[key] = block
        if len(self._blocks) > _KEPT_BLOCKS:
            del self._blocks[next(iter(self._blocks))]
        return block

    def _paragraphs(self, parts: Parts, style: TextStyle, scale: float) -> list[list[_Letter]]:
        paragraphs: list[list[_Letter]] = [[]]
        narrow = "" if _SQUARE_SCRIPT.search(plain(parts)) else "‘’“”·"
        capitals = self.atlas.fonts.capitals if style.font == "titles" else "none"
        for span, use in self._runs(parts, style.font):
            size = round((span.size or style.size) * scale)
            bold = style.bold if span.bold is None else span.bold
            for cluster in _CLUSTER.findall(span.text):
                if cluster == "\n":
                    paragraphs.append([])
                    continue
                drawn = cluster + NARROW_STYLE if cluster in narrow else cluster
                height, spacing = size, style.spacing * scale
                if capitals != "none":
                    height = round(size * _SMALL_CAPITAL) if capitals == "small" and cluster.islower() else size
                    drawn, spacing = drawn.upper(), spacing + size * _CAPITALS_SPACING
                glyph = self.atlas.glyph(" " if cluster[0] < " " else drawn, height, bold, use)
                advance = glyph.advance + spacing
                paragraphs[-1].append(_Letter(cluster, glyph, span.color or style.color, advance))
        return paragraphs

    def _runs(self, parts: Parts, font: Use) -> list[tuple[Span, Use]]:
        """Each span with its font. Where numbers have one of their own, they are cut out of body text."""
        fonts = self.atlas.fonts
        spans = [Span(part) if isinstance(part, str) else part for part in parts]
        if font != "body" or fonts.used_for("numbers") == "body":
            return [(span, fonts.used_for(font)) for span in spans]
        return [
            (span._replace(text=text), "numbers" if place % 2 else "body")
            for span in spans
            for place, text in enumerate(_NUMBER.split(span.text))
        ]

    def _compose(self, parts: Parts, style: TextStyle, scale: float, limit: float, most: int, align: float) -> Block:
        lines = self._paragraphs(parts, style, scale)
        if most != 1:
            lines = [line for paragraph in lines for line in _wrap(paragraph, limit)]
        shortened = bool(most) and (len(lines) > most or _width(lines[-1]) > limit)
        if shortened:
            lines = lines[:most]
            lines[-1] = self._with_ellipsis(lines[-1], style, scale, limit)
        size = max([style.size, *(part.size or 0 for part in parts if isinstance(part, Span))])
        pitch = round((style.line_height or _LINE_HEIGHTS.get(round(size), size * 1.4)) * scale)
        baseline = round(pitch / 2 + size * scale * 0.38)
        widest = math.ceil(max(map(_width, lines)))
        glyphs = []
        for number, line in enumerate(lines):
            pen = (widest - _width(line)) * align
            for _, glyph, color, advance in line:
                glyphs.append((round(pen) + glyph.left, number * pitch + baseline + glyph.top, glyph, color))
                pen += advance
        return Block(glyphs, widest, pitch * len(lines), shortened)

    def _with_ellipsis(self, line: list[_Letter], style: TextStyle, scale: float, limit: float) -> list[_Letter]:
        dots = self.atlas.glyph("…", round(style.size * scale), False)
        room = limit - dots.advance
        kept = []
        for letter in line:
            room -= letter.advance
            if room < 0:
                break
            kept.append(letter)
        return [*kept, _Letter("…", dots, kept[-1].color if kept else style.color, dots.advance)]
