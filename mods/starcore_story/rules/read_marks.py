"""Which paragraphs have been read: a bit for each, beside the outline that the bits count in.

A scene's record holds a list of these. It has one item, unless a late `renamed_from` has joined two records.
"""

from collections.abc import Iterable

from starcore import Game

from .outlines import LinesByScene
from .spec import (
    Scene,
)


def packed(indexes: Iterable[int], outline: str = "") -> str:
    return f"{sum(1 << index for index in set(indexes) if index >= 0):x} {outline}"


class ReadMarks:
    def __init__(self, game: Game, lines: LinesByScene) -> None:
        self._game, self._lines = game, lines

    def of(self, scene: Scene) -> set[int]:
        read = set()
        for marks in self._game.record(scene).marks:
            digits, outline = marks.split(" ")
            bits, revision = int(digits, 16), self._lines[scene].paragraphs.since(outline)
            read |= {now for was, now in revision.kept.items() if bits >> was & 1}
        return read

    def add(self, scene: Scene, index: int) -> None:
        if index >= 0 and index not in (read := self.of(scene)):
            self._game.update(scene, marks=[packed([*read, index], self._lines[scene].paragraphs.outline)])

    def fill_in_outlines(self) -> None:
        """Version 1 saved no outlines, so its marks are taken to mean the text as it is now."""
        for scene in list(self._game.records(Scene)):
            record = self._game.record(scene)
            if any(it.endswith(" ") for it in record.marks):
                outline = self._lines[scene].paragraphs.outline
                self._game.update(scene, marks=[it + outline if it.endswith(" ") else it for it in record.marks])
