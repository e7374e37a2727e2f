"""Which paragraphs have been read. A scene's record holds a bit for each, beside the outline that the bits count in."""

from collections.abc import Iterable

from starcore import Entry, Game

from .outlines import LinesByScene


def packed(indexes: Iterable[int]) -> str:
    return f"{sum(1 << index for index in set(indexes) if index >= 0):x}"


class ReadMarks:
    def __init__(self, game: Game, lines: LinesByScene) -> None:
        self._game, self._lines = game, lines

    def of(self, scene: Entry) -> set[int]:
        record = self._game.record(scene)
        bits, revision = int(record["read"], 16), self._lines[scene].paragraphs.since(record["outline"])
        return {now for was, now in revision.kept.items() if bits >> was & 1}

    def add(self, scene: Entry, index: int) -> None:
        if index >= 0 and index not in (read := self.of(scene)):
            self._game.update(scene, read=packed([*read, index]), outline=self._lines[scene].paragraphs.outline)

    def fill_in_outlines(self) -> None:
        """Version 1 saved no outlines, so its marks are taken to mean the text as it is now."""
        for scene, record in list(self._game.records("scene").items()):
            if not record["outline"] and record["read"] != packed(()):
                self._game.update(scene, outline=self._lines[scene].paragraphs.outline)
