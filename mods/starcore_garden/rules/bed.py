"""One plot in one game: its saved record, with entries in place of ids."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from starcore import Game, Number

from .growth import Growth
from .spec import Cross, Ornament, Plant, Plot, PlotRecord, Soil

BEST_CONDITION = 5
SPARE_SEED_CONDITION = 3
"""From this condition up, a harvest gives a second seed."""


class Crop(NamedTuple):
    """The fields of a plot's record that belong to its plant and move with it. The defaults are an empty plot's."""

    growth: Sequence[Any] | None = None
    bounty: Number = 1.0
    seen_stage: int = 0
    tended_stage: int | None = None
    self_sown: bool = False


def ornaments_out(game: Game) -> list[Ornament]:
    if not (records := game.records(Ornament)):
        return []
    return [it for it in game.content.entries(Ornament) if it in records and records[it].stand is not None]


class Bed:
    """It keeps no state of its own: every property reads the game, so a rollback leaves nothing stale."""

    def __init__(self, game: Game, entry: Plot, number: int) -> None:
        self._game = game
        self.entry = entry
        self.number = number
        self.neighbours: list[Bed] = []

    @property
    def record(self) -> PlotRecord:
        return self._game.record(self.entry)

    def touches(self, other: "Bed") -> bool:
        return abs(self.entry.row - other.entry.row) + abs(self.entry.column - other.entry.column) == 1

    @property
    def is_open(self) -> bool:
        return self.entry.cost is None or self.record.bought

    @property
    def is_free(self) -> bool:
        return self.is_open and not self.record.growth

    @property
    def soil(self) -> Soil:
        """The one bought for it, while that soil's pack is loaded; else its own."""
        return self._game.content.find(Soil, self.record.soil or "") or self.entry.soil

    @property
    def crop(self) -> Crop:
        record = self.record
        return Crop(record.growth, record.bounty, record.seen_stage, record.tended_stage, record.self_sown)

    @crop.setter
    def crop(self, crop: Crop) -> None:
        if crop != self.crop:
            self._game.update(self.entry, **crop._asdict())

    @property
    def growth(self) -> Growth | None:
        return Growth(*saved) if (saved := self._game.record(self.entry).growth) else None

    @growth.setter
    def growth(self, growth: Growth | None) -> None:
        if growth != self.growth:
            self._game.update(self.entry, growth=list(growth) if growth else None)

    @property
    def plant(self) -> Plant | None:
        return self._game.content.find(Plant, growth.id) if (growth := self.growth) else None

    @property
    def is_ripe(self) -> bool:
        return bool((growth := self.growth) and growth.finished)

    @property
    def is_dormant(self) -> bool:
        return bool((growth := self.growth) and not growth.finished and not growth.speed)

    @property
    def crossing(self) -> Growth | None:
        return Growth(*saved) if (saved := self._game.record(self.entry).crossing) else None

    @crossing.setter
    def crossing(self, crossing: Growth | None) -> None:
        if crossing != self.crossing:
            self._game.update(self.entry, crossing=list(crossing) if crossing else None)

    @property
    def cross(self) -> Cross | None:
        return self._game.content.find(Cross, crossing.id) if (crossing := self.crossing) else None

    @property
    def surroundings(self) -> list[Soil | Plant | Ornament]:
        """Its soil, the plants beside it, and the dome's ornaments."""
        return [self.soil, *(plant for bed in self.neighbours if (plant := bed.plant)), *ornaments_out(self._game)]

    def stage_at(self, now: float) -> int:
        return growth.stage_at(now) if (growth := self.growth) else 0
