"""Set an emoji in a cell that is the same size with every system's font."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .faces import Face, Shaped

_FIRST = "\u231a"
_AS_EMOJI, _AS_TEXT, _KEYCAP, _JOINER = "\ufe0f", "\ufe0e", "\u20e3", "\u200d"
MEASURE = "🔵"
"""It fills its cell, and so tells how large a font's emoji are."""
_HEIGHT, _TOP, _ASPECT = 1.14, 0.95, 17 / 16

STAND_INS = {
    "🦣": "🐘", "🩼": "🤕", "🪙": "🟡", "🪞": "🖼", "🪧": "📋", "🪨": "⛰", "🪫": "🔋", "🪲": "🐞",
    "🪴": "🌱", "🪵": "🌲", "🪷": "🌸", "🪸": "🐚", "🪻": "🌷", "🪼": "🦑", "🫧": "💧", "🫖": "🍵",
    "🛖": "🏠", "🥸": "🧐", "🪚": "🔨", "🪛": "🔧", "🪟": "🔲", "🪡": "🧵", "🪢": "➰", "🪤": "🧀",
}  # fmt: skip
"""For a font that ends at Emoji 12, as that of Windows 10 does."""


class Emoji(NamedTuple):
    face: Face
    glyphs: list[Shaped]
    cells: float
    measure: tuple[float, float, float, float]
    """The reach of the face's `MEASURE`."""

    def fit(self, size: int) -> tuple[float, float, float, int]:
        """In text of `size` pixels: the pixels to its em, how far right and down its pen starts, and its width."""
        height = round(size * _HEIGHT)
        width = round(height * _ASPECT)
        _, top, _, tall = self.measure
        em = height / (tall or 1) / max(1, self.cells)
        middle = height / 2 - round(size * _TOP)
        return em, (width - _advance(self.glyphs) * em) / 2, middle - (top + tall / 2) * em, width


def _advance(glyphs: list[Shaped]) -> float:
    return sum(glyph.advance for glyph in glyphs)


def _measured(face: Face, glyphs: list[Shaped]) -> Emoji:
    measure = face.shape(MEASURE)[0]
    return Emoji(face, glyphs, _advance(glyphs) / (measure.advance or 1), face.reach(measure.glyph))


def may_be_emoji(cluster: str) -> bool:
    return _AS_TEXT not in cluster and (cluster[0] >= _FIRST or _AS_EMOJI in cluster or _KEYCAP in cluster)


def _ever_plainer(cluster: str) -> Iterator[str]:
    yield cluster
    yield cluster.partition(_JOINER)[0] or cluster
    if cluster[0] >= _FIRST and not _is_flag(cluster):
        yield cluster[0]
        yield STAND_INS.get(cluster[0], cluster[0])


def _is_flag(cluster: str) -> bool:
    return "\U0001f1e6" <= cluster[0] <= "\U0001f1ff"


def find_emoji(cluster: str, faces: Sequence[Face]) -> Emoji | None:
    """A sequence that no font joins gives way to its first part, and a flag to its two letters."""
    letters = None
    for text in dict.fromkeys(_ever_plainer(cluster)):
        for face in faces:
            glyphs = face.shape(text) if face.has(text[0]) else []
            if not (glyphs and all(it.glyph for it in glyphs)):
                continue
            emoji = _measured(face, glyphs)
            if emoji.cells < 1.5 and any(face.is_colored(it.glyph) for it in glyphs):
                return emoji
            if _is_flag(text):
                letters = letters or emoji
    return letters
