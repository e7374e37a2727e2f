"""Choose among font files by what their faces say of themselves. A file is opened only when it is asked for."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import translate
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .faces import BOLD, REGULAR, Face, hb, is_drawable, open_faces, weighted
from .font_files import carried_files, system_files
from .preferred import Wanted


class Weights(NamedTuple):
    regular: Face
    bold: Face
    zoom: float = 1


class _Member(NamedTuple):
    file: Path
    face: Any

    @property
    def family(self) -> str:
        names = hb.OTNameIdPredefined
        return self.face.get_name(names.TYPOGRAPHIC_FAMILY) or self.face.get_name(names.FONT_FAMILY) or ""

    def distance(self, weight: int) -> tuple[float, float, float]:
        """From upright letters of the usual width and this weight."""
        style, tags = weighted(self.face, weight).get_style_value, hb.StyleTag
        return style(tags.ITALIC), abs(style(tags.WIDTH) - 100), abs(style(tags.WEIGHT) - weight)


class Installed:
    """Each of `shelves` is a list of font files. An earlier shelf's font is tried before a later one's."""

    def __init__(self, *shelves: Sequence[Path]) -> None:
        self._shelves = [{file: file.stem.lower().replace(" ", "") for file in shelf} for shelf in shelves]
        self._found: dict[Wanted, list[Weights]] = {}
        self._characters: dict[Path, list[Any]] = {}
        self._families: dict[tuple[Path, int], Weights] = {}

    def find(self, *wanted: Wanted) -> Iterator[Weights]:
        for it in wanted:
            if it not in self._found:
                self._found[it] = list(self._search(it))
            yield from self._found[it]

    def covering(self, character: str) -> Iterator[Weights]:
        """Every font that has the character, those without serifs first."""
        for shelf in self._shelves:
            for _, _, file in sorted(("sans" not in name, name, file) for file, name in shelf.items()):
                for index, characters in enumerate(self._characters_of(file)):
                    if ord(character) in characters:
                        yield self._family_of(file, index, shelf)

    def _characters_of(self, file: Path) -> list[Any]:
        if file not in self._characters:
            # This font of macOS has a box for every character.
            faces = [] if "lastresort" in file.name.lower() else open_faces(file)
            self._characters[file] = [face.unicodes if is_drawable(face) else () for face in faces]
        return self._characters[file]

    def _family_of(self, file: Path, index: int, shelf: dict[Path, str]) -> Weights:
        if (file, index) not in self._families:
            found, stem = _Member(file, open_faces(file)[index]), shelf[file].partition("-")[0]
            near = _members([it for it, name in shelf.items() if name.partition("-")[0] == stem])
            self._families[file, index] = _weights([found, *(it for it in near if it.family == found.family)])
        return self._families[file, index]

    def _search(self, wanted: Wanted) -> Iterator[Weights]:
        matches = re.compile("|".join(map(translate, wanted.files.split("|")))).match
        for shelf in self._shelves:
            if members := _members([file for file, name in shelf.items() if matches(name)]):
                yield _weights([it for it in members if it.family == wanted.family] or members, wanted.zoom)


def _members(files: list[Path]) -> list[_Member]:
    return [_Member(file, face) for file in files for face in open_faces(file) if is_drawable(face)]


def _weights(members: list[_Member], zoom: float = 1) -> Weights:
    def nearest(weight: int) -> Face:
        return Face(*min(members, key=lambda it: it.distance(weight)), weight)

    return Weights(nearest(REGULAR), nearest(BOLD), zoom)


@cache
def on_this_machine() -> Installed:
    return Installed(carried_files(), system_files())
