"""Turn a paragraph's characters into letters: glyphs that are joined, kerned and marked, in the order of reading."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..theme import Color
from .atlas import Atlas, Glyph
from .direction import levels_of
from .faces import Face
from .fonts import SQUARE, Choice

# Spacing would tear the stroke that runs through their words.
_JOINED = {"arabic", "syriac", "nko", "mongolian", "devanagari", "bengali", "gurmukhi"}
_CONTEXT = 3
# A label that counts changes in its digits alone, and even those come round again.
_shaped = lru_cache(maxsize=512)(Face.shape)


class Character(NamedTuple):
    text: str
    start: int
    """Its place in the label's text."""
    choice: Choice
    size: int
    spacing: float
    color: Color


@dataclass(slots=True)
class Letter:
    """What no line may split. Each glyph has its distance right and down from the pen."""

    text: str
    start: int
    color: Color
    level: int
    glyphs: list[tuple[Glyph, float, float]]
    advance: float = 0


def shape(characters: list[Character], atlas: Atlas) -> tuple[int, list[Letter]]:
    """The paragraph's level, and its letters."""
    base, levels = levels_of([it.text for it in characters])
    kinds = [(it.choice.face, it.choice.script, it.size, level) for it, level in zip(characters, levels, strict=True)]
    letters: list[Letter] = []
    start = 0
    for (face, _, _, level), run in groupby(kinds):
        end = start + len(list(run))
        if face:
            letters += _written(characters, start, end, level, atlas)
        else:
            letters += (_sign(it, level, atlas) for it in characters[start:end])
        start = end
    return base, letters


def _sign(character: Character, level: int, atlas: Atlas) -> Letter:
    text, start, choice, size, spacing, color = character
    letter = Letter(text, start, color, level, [], spacing)
    if choice.emoji:
        em, pen, down, width = choice.emoji.fit(size)
        for it in choice.emoji.glyphs:
            letter.glyphs.append(
                (atlas.glyph(choice.emoji.face, it.glyph, em), pen + it.right * em, down + it.down * em)
            )
            pen += it.advance * em
        letter.advance += width
    elif not choice.missing:
        letter.glyphs.append((atlas.symbol(choice.text, size), 0, 0))
        letter.advance += size
    return letter


def _written(characters: list[Character], start: int, end: int, level: int, atlas: Atlas) -> Iterator[Letter]:
    """A run in one face, script, size and direction."""
    run = characters[start:end]
    face, zoom, script = run[0].choice[1:4]
    assert face
    em = max(1, round(run[0].size * zoom))
    # Latin letters, digits and square characters take the same form whatever is beside their run.
    context = 0 if script in ("", SQUARE) else _CONTEXT
    before, text, after = (
        "".join([it.choice.text for it in part])
        for part in (characters[max(0, start - context) : start], run, characters[end : end + context])
    )
    owners = [index for index, it in enumerate(run) for _ in it.choice.text]
    letters = [Letter(it.text, it.start, it.color, level, []) for it in run]
    for glyph, place, advance, right, down in _shaped(
        face, before + text + after, len(before), len(before) + len(text),
        backward=level % 2 == 1, language=atlas.fonts.language, plain=not script,
    ):  # fmt: skip
        letter = letters[owners[place - len(before)]]
        letter.glyphs.append((atlas.glyph(face, glyph, em), letter.advance + right * em, down * em))
        letter.advance += advance * em
    last = letters[0]
    for letter, character in zip(letters, run, strict=True):
        if letter.glyphs and script not in _JOINED:
            letter.advance += character.spacing
        if letter is not last and letter.glyphs:
            yield last
            last = letter
        elif letter is not last:
            last.text += letter.text
    yield last
