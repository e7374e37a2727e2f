"""Break styled text into lines of glyphs, in physical pixels."""

import math
import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..theme import Color
from .atlas import Atlas, Glyph
from .direction import left_to_right
from .fonts import NARROW_STYLE, Use, clusters
from .shaping import Character, Letter, shape

_SQUARE_SCRIPT = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_NUMBER = re.compile(r"([-+−×]?[0-9]+(?:[.,:e][0-9]+)*(?:%|[A-Za-z]{1,2}\b)?)")
# By Unicode's rules such text breaks after each space, and nowhere else.
_WORD = r"[A-Za-z0-9]+(?:['’][A-Za-z]+)?[,.:;!?]?"
_PLAIN_WORDS = re.compile(f"{_WORD}(?: {_WORD})*")
# Unicode would allow a break inside `8/s`.
_RATE = re.compile(r"[0-9]\w{0,2}/\w")
_SMALL_CAPITAL, _CAPITALS_SPACING = 0.8, 0.06
_LINE_HEIGHTS = {13: 20, 14: 20, 16: 24, 20: 24, 24: 32, 32: 40}
_KEPT_BLOCKS = 1500
_LARGEST = 400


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


class _Line(NamedTuple):
    level: int
    letters: list[Letter]


@dataclass(slots=True)
class Block:
    """Text ready to paint. Each glyph has its top left corner and its colour. They are in the order of reading."""

    glyphs: list[tuple[int, int, Glyph, Color]]
    width: int
    height: int
    shortened: bool
    starts: list[int]
    """Where each glyph's character is in the text."""
    align: float
    """The share of any spare width that belongs on its left."""
    missing: bool
    """Some character is in no font."""
    painted: dict[object, bytes] = field(default_factory=dict)

    def revealed(self, characters: int | None) -> list[tuple[int, int, Glyph, Color]]:
        return self.glyphs if characters is None else self.glyphs[: bisect_left(self.starts, characters)]


Parts = tuple[str | Span, ...]


def plain(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in parts)


@lru_cache(maxsize=512)
def _break_offsets(text: str) -> frozenset[int]:
    if _PLAIN_WORDS.fullmatch(text):
        return frozenset([*(space.end() for space in re.finditer(" ", text)), len(text)])
    # It takes 80 ms to import, and is slow on each character.
    from uniseg.linebreak import line_break_boundaries  # type: ignore[import-untyped]

    inside_rates = {offset for it in _RATE.finditer(text) for offset in range(it.start() + 1, it.end())}
    return frozenset(line_break_boundaries(text)) - inside_rates


def _width(letters: list[Letter]) -> float:
    return sum(letter.advance for letter in letters)


def _pens(letters: list[Letter], pen: float) -> list[float]:
    """Where each letter of a line has its left edge."""
    pens = [pen] * len(letters)
    for index in left_to_right([letter.level for letter in letters]):
        pens[index] = pen
        pen += letters[index].advance
    return pens


def _wrap(letters: list[Letter], limit: float) -> list[list[Letter]]:
    if _width(letters) <= limit:
        return [letters]
    breaks = _break_offsets("".join(letter.text for letter in letters))
    lines: list[list[Letter]] = []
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


def _pixels(size: float, scale: float) -> int:
    return max(1, min(round(size * scale), _LARGEST))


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
        key = (parts, style, scale, limit, lines, align, self.atlas.generation, self.atlas.fonts.language)
        block = self._blocks.pop(key, None) or self._compose(parts, style, scale, limit, lines, align)
        self._blocks[key] = block
        if len(self._blocks) > _KEPT_BLOCKS:
            del self._blocks[next(iter(self._blocks))]
        return block

    def _paragraphs(self, parts: Parts, style: TextStyle, scale: float) -> list[list[Character]]:
        paragraphs: list[list[Character]] = [[]]
        fonts, end = self.atlas.fonts, 0
        narrow = "" if _SQUARE_SCRIPT.search(plain(parts)) else "‘’“”·…"
        capitals = fonts.capitals if style.font == "titles" else "none"
        for span, use in self._runs(parts, style.font):
            size, color = _pixels(span.size or style.size, scale), span.color or style.color
            bold = style.bold if span.bold is None else span.bold
            for cluster in clusters(span.text):
                start, end = end, end + len(cluster)
                if cluster[-1] == "\n":
                    paragraphs.append([])
                    continue
                drawn = cluster + NARROW_STYLE if cluster in narrow else cluster
                height, spacing = size, style.spacing * scale
                if capitals != "none":
                    height = round(size * _SMALL_CAPITAL) if capitals == "small" and cluster.islower() else size
                    drawn, spacing = drawn.upper(), spacing + size * _CAPITALS_SPACING
                paragraphs[-1].append(Character(cluster, start, fonts.choice(drawn, bold, use), height, spacing, color))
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
        paragraphs = self._paragraphs(parts, style, scale)
        lines = [_Line(*shape(characters, self.atlas)) for characters in paragraphs]
        if most != 1:
            lines = [_Line(level, line) for level, letters in lines for line in _wrap(letters, limit)]
        shortened = bool(most) and (len(lines) > most or _width(lines[-1].letters) > limit)
        if shortened:
            lines = lines[:most]
            lines[-1] = self._with_ellipsis(lines[-1], style, scale, limit)
        size = max([style.size, *(part.size or 0 for part in parts if isinstance(part, Span))])
        pitch = round((style.line_height or _LINE_HEIGHTS.get(round(size), size * 1.4)) * scale)
        baseline = round(pitch / 2 + size * scale * 0.38)
        widths = [_width(line.letters) for line in lines]
        widest = math.ceil(max(widths))
        # A paragraph starts on the side that it is read from. A single line stays by what the layout put beside it.
        aligns = [1 if line.level and align == 0 and most != 1 else align for line in lines]
        glyphs, starts = [], []
        for number, (_, letters) in enumerate(lines):
            pens, y = _pens(letters, (widest - widths[number]) * aligns[number]), number * pitch + baseline
            for letter, pen in zip(letters, pens, strict=True):
                for glyph, right, down in letter.glyphs:
                    glyphs.append(
                        (round(pen) + round(right) + glyph.left, y + round(down) + glyph.top, glyph, letter.color)
                    )
                    starts.append(letter.start)
        missing = any(it.choice.missing for characters in paragraphs for it in characters)
        return Block(glyphs, widest, pitch * len(lines), shortened, starts, aligns[0], missing)

    def _with_ellipsis(self, line: _Line, style: TextStyle, scale: float, limit: float) -> _Line:
        square = any(_SQUARE_SCRIPT.match(letter.text) for letter in line.letters)
        choice = self.atlas.fonts.choice("…" if square else "…" + NARROW_STYLE, False)
        sign = Character("…", 0, choice, _pixels(style.size, scale), 0, style.color)
        _, (dots,) = shape([sign], self.atlas)
        dots.level, room = line.level, limit - dots.advance
        kept = []
        for letter in line.letters:
            dots.start = letter.start
            room -= letter.advance
            if room < 0:
                break
            kept.append(letter)
            dots.color = letter.color
        return _Line(line.level, [*kept, dots])
