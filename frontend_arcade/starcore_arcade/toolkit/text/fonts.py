"""Choose the font of each character."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

import regex  # type: ignore[import-untyped]

from . import preferred
from .emoji import MEASURE, Emoji, find_emoji, may_be_emoji
from .faces import BOLD, Face, open_faces
from .installed import Installed, Weights, on_this_machine
from .symbols import is_symbol

Use = Literal["body", "titles", "numbers"]
Family = str | tuple[bytes, bytes | None]
"""`sans`, `serif`, `mono` or `condensed`; or a font file with its bold weight."""

NARROW_STYLE = "\ufe00"
"""After a quotation mark or dots, asks for its Latin form: Chinese fonts give it a whole square."""

# Thai and Lao write some vowels as letters before or after their consonant, and no line may part them from it.
_CLUSTER = regex.compile(r"(?:[เ-ไເ-ໄ](?=[ก-ฮກ-ຮ]))?\X(?:(?<=[ก-ໍ])[ะาๅະາ]+)?")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_SQUARE = regex.compile(r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}\uff00-\uffef]")
_PLAIN = regex.compile(r"[\p{Latin}\p{scx=Common}\p{scx=Inherited}\p{scx=Latin}\p{Unknown}]")
SQUARE = "square"
_REPLACEMENT = "□"
_KEPT_CHOICES = 20_000


class Choice(NamedTuple):
    """What draws a character: a face, an emoji, or with neither, `symbols.py` or nothing."""

    text: str
    face: Face | None = None
    zoom: float = 1
    script: str = ""
    emoji: Emoji | None = None
    missing: bool = False


def clusters(text: str) -> list[str]:
    """The characters as a reader counts them."""
    return list(text) if text.isascii() and "\r" not in text else _CLUSTER.findall(text)


def script_of(character: str) -> str:
    """As Noto's files name it. Latin, and what all scripts share, have none."""
    if character >= "\u1100" and _SQUARE.match(character):
        return SQUARE
    return "" if _PLAIN.match(character) else re.split("[ -]", unicodedata.name(character, "").lower())[0]


@cache
def _arcade_weights(family: str, zoom: float = 1) -> Weights:
    spec = find_spec("arcade")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "resources/system/fonts/ttf/Liberation"
    regular, bold = (folder / f"Liberation_{family}_{weight}.ttf" for weight in ("Regular", "Bold"))
    return Weights(Face(regular, open_faces(regular)[0]), Face(bold, open_faces(bold)[0]), zoom)


def _own_weights(regular: bytes, bold: bytes | None = None) -> Weights:
    face = Face.read(regular)
    return Weights(face, Face.read(bold or regular, BOLD) if bold or face.tables.has_var_data else face)


def check_font(data: bytes) -> bytes:
    """The same bytes. Raises `OSError` if they are no font."""
    Face.read(data)
    return data


class Fonts:
    """The chain of fonts: the theme's, `extra` font files, the preferred ones for the script, then any installed.

    Arcade's own is always among them. `system` tells whether to use this machine's fonts, or which to use instead.
    """

    def __init__(self, extra: Sequence[bytes] = (), *, system: bool | Installed = True) -> None:
        self._installed = on_this_machine() if system is True else system or Installed()
        self._extra = [_own_weights(data) for data in extra]
        self._choices: dict[tuple[str, bool, Use], Choice] = {}
        self.language = "en"
        self.choose({})

    def choose(self, families: Mapping[Use, Family], capitals: str = "none") -> None:
        """Put a family in front of the chain for each use. One that is left out follows `body`."""
        self.capitals = capitals
        self._fronts: dict[Use, list[Weights]] = {"body": []}
        self._fronts |= {use: self._front(family) for use, family in families.items()}
        self._choices.clear()

    def write_in(self, language: str) -> None:
        """The same character has other forms in Japanese than in Chinese, or in Serbian than in Russian."""
        language = language.lower().replace("_", "-")
        if language != self.language:
            self.language = language
            self._choices.clear()

    def used_for(self, use: Use) -> Use:
        """`body`, unless this use has a family of its own."""
        return use if use in self._fronts else "body"

    def _front(self, family: Family) -> list[Weights]:
        find = self._installed.find
        match family:
            case "serif":
                return [_arcade_weights("Serif", 1.1), *find(*preferred.SERIF_CHINESE)]
            case "mono":
                return [*find(*preferred.MONO)] or [_arcade_weights("Mono", 0.94)]
            case "condensed":
                return [*find(*preferred.CONDENSED)]
            case (bytes() as regular, bytes() | None as bold):
                return [_own_weights(regular, bold)]
        return []

    @cached_property
    def _emoji(self) -> list[Face]:
        found = (weights.regular for weights in self._installed.find(*preferred.EMOJI))
        return [face for face in found if find_emoji(MEASURE, [face])]

    @property
    def has_emoji(self) -> bool:
        return bool(self._emoji)

    def can_write(self, text: str) -> bool:
        return not any(self.choice(cluster, False).missing for cluster in set(clusters(text)))

    def choice(self, cluster: str, bold: bool, use: Use = "body") -> Choice:
        key = (cluster, bold, use)
        found = self._choices.get(key)
        if found is None:
            if len(self._choices) > _KEPT_CHOICES:
                self._choices.clear()
            found = self._choices[key] = self._choose_for(cluster, bold, use)
        return found

    def _choose_for(self, cluster: str, bold: bool, use: Use) -> Choice:
        first = cluster[0]
        if unicodedata.category(first) in ("Cc", "Cs", "Zl", "Zp"):
            return self.choice(" ", bold, use)
        if is_symbol(first):
            return Choice(first)
        if may_be_emoji(cluster) and (emoji := find_emoji(cluster, self._emoji)):
            return Choice(cluster, emoji=emoji)
        if NARROW_STYLE in cluster:
            latin = (self._fronts[use] or [_arcade_weights("Sans")])[0]
            if latin.regular.has(first):
                return Choice(first, latin.bold if bold else latin.regular, latin.zoom)
        script, seen = script_of(first), unicodedata.normalize("NFC", _UNSEEN.sub("", cluster))
        # A letter whose marks no font has is still a letter.
        for text, needed in [(cluster, seen), (seen[:1], seen[:1])][: max(1, len(seen))]:
            for weights in self._chain(needed, script, use):
                for face in (weights.bold, weights.regular) if bold else (weights.regular,):
                    if all(map(face.has, needed)):
                        return Choice(text, face, weights.zoom, script)
        # A lost letter must show as lost; a lost ornament is better left out.
        return (self.choice(_REPLACEMENT, False) if first.isalnum() else Choice(first))._replace(missing=True)

    def _chain(self, text: str, script: str, use: Use) -> Iterator[Weights]:
        find, last = self._installed.find, _arcade_weights("Sans")
        yield from self._fronts[use]
        yield from self._extra
        if script == SQUARE:
            regions = (
                fonts for name, fonts in preferred.REGIONAL.items() if f"{self.language}-".startswith(f"{name}-")
            )
            yield from find(*next(regions, ()))
        elif script or len(text) > 1:
            # A Chinese font has only a part of other alphabets, may give each letter a square, and misplaces marks.
            yield from find(*preferred.for_script(script))
            if script in ("", "cyrillic", "greek"):
                yield last
            yield from find(*preferred.SIGNS)
        yield from find(*preferred.CHINESE)
        if text.isalpha():
            yield from find(*preferred.ALPHABETS)
            yield last
        yield from find(*preferred.SIGNS)
        yield last
        # What is private or unassigned means something else in each font.
        if unicodedata.category(text[0]) not in ("Co", "Cn"):
            yield from self._installed.covering(text[0])
