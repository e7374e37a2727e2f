"""The halls: opening them, their floors, and the museum's level."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from starcore import Entry, Game, Phase, Steps, System, Watch, command, function, step

from ..common.books import Books
from ..common.words import refusal
from .appraisal import Holding
from .floors import Floor
from .grid import Grid, size_of
from .records import SetRecord
from .specs import Exhibit, ExhibitSet, Finish, Hall, Perk, Room
from .store import Store

FIRST_HALLS = {f"museum.{it}" for it in ("prehistory", "marine", "wasteland", "cosmos", "lodge")}
FIRST_SIZES = ((12, 8), (16, 10), (20, 12), (24, 14), (30, 16))
"""What the positions in those halls' `sizes` meant in version 1."""


def needed_for(level: int) -> tuple[int, int]:
    """The buzz and the exhibits on show that a level takes."""
    return round(5 * (level - 1) ** 1.9) * 10, 3 * (level - 1)


def level_of(floors: Sequence[Floor]) -> int:
    buzz, shown, level = sum(it.buzz for it in floors), sum(it.shown for it in floors), 1
    while buzz >= (needed := needed_for(level + 1))[0] and shown >= needed[1]:
        level += 1
    return level


def wage_index(level: int) -> float:
    """What wages are at a level, against the first."""
    return float(level**1.7)


def reserve_at(level: int) -> int:
    """The credits that wages and repeated digs leave alone."""
    return 400 * level**2


class Halls(System):
    """An open hall saves its `size` and `entrance` in tiles, so that a change to its `sizes` moves no wall."""

    name = "museum_halls"
    version = 2
    kinds = (Hall, Room, Finish, ExhibitSet)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store = game.system(Books), game.system(Store)
        self.entries = game.content.entries(Hall)
        self._unlocks = game.follow({it: it.unlock for it in self.entries})
        self._grids: dict[Hall, tuple[object, Grid, list[Exhibit]]] = {}
        self._floors: dict[Hall, tuple[object, Floor]] = {}
        self._open: tuple[object, list[Floor]] = None, []

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Version 1 saved a position in `sizes`. For another pack's size it waits in `size_index` for `restore`."""
        for id, old in saved["entries"].get("museum_hall", {}).items():
            index = old.pop("size", 0)
            if old.get("opened") and id in FIRST_HALLS:
                old["entrance"] = FIRST_SIZES[0][0] // 2
                old["size"] = list(FIRST_SIZES[min(index, len(FIRST_SIZES) - 1)])
                # Sizes that a pack appended follow the hall's own, of which there is now one fewer.
                old["size_index"] = index - 1 if index >= len(FIRST_SIZES) else None
            else:
                old["size_index"] = index if old.get("opened") else None

    def restore(self, woken: Sequence[Entry]) -> None:
        for hall in self.entries:
            index = self.game.record(hall).size_index
            # A position past the end waits for the pack that added that size.
            if index is not None and index < len(hall.sizes):
                self._set_size(hall, (hall.sizes[index].width, hall.sizes[index].height))

    def is_active(self, entry: Entry) -> bool:
        return isinstance(entry, ExhibitSet) and self.game.record(entry).completed

    def _set_size(self, hall: Hall, size: tuple[int, int]) -> None:
        self.game.update(hall, size=list(size), entrance=self.grid(hall).entrance[0], size_index=None)

    def grid(self, hall: Hall) -> Grid:
        # Records are replaced and never changed, so an unchanged table compares by identity, at no cost.
        record = self.game.record(hall)
        layout = record.opened, record.size, record.entrance, record.things, record.rooms, record.walls, record.finishes
        kept = self._grids.get(hall)
        if kept is None or kept[0] != layout:
            grid = Grid(self.game.content, hall, record)
            kept = layout, grid, list(dict.fromkeys(it.entry for it in grid.exhibits))
        self._grids[hall] = layout, kept[1], kept[2]
        return kept[1]

    def floor(self, hall: Hall) -> Floor:
        game, grid = self.game, self.grid(hall)
        exhibits, fitted = self._grids[hall][2], game.record(hall).perks
        facts = grid, fitted, list(map(game.records(Exhibit).get, exhibits))
        was, floor = self._floors.get(hall, (None, None))
        if floor and was == facts:
            return floor
        holdings = {it: self._holding(it) for it in exhibits}
        perks = {key: perk for key, id in fitted.items() if (perk := game.content.find(Perk, id))}
        if not floor or (floor.grid, floor.holdings, floor.perks) != (grid, holdings, perks):
            floor = Floor(game.content, hall, grid, holdings, perks)
        self._floors[hall] = facts, floor
        return floor

    def _holding(self, exhibit: Exhibit) -> Holding:
        record = self.game.record(exhibit)
        return Holding(len(record.parts), self.store.parts_needed(exhibit), record.knowledge, record.laurels)

    def floors(self) -> list[Floor]:
        records = [*self.game.records(Hall).items(), *self.game.records(Exhibit).items()]
        if records != self._open[0]:
            self._open = records, [self.floor(it) for it in self.entries if self.opened(it)]
        return self._open[1].copy()

    def places(self, use: str) -> int:
        return sum(it.places[use] for it in self.floors())

    def require_open(self, hall: Hall) -> None:
        if not self.opened(hall):
            raise refusal("hall_closed", hall=hall)

    @step(Phase.OBSERVE)
    def unlock(self) -> None:
        for hall in self._locked(self._unlocks.take() if self.books.begun() else self.entries):
            if self.game.holds(hall.unlock):
                self.game.update(hall, unlocked=True)

    def watches(self) -> list[Watch]:
        return [Watch(hall.unlock) for hall in self._locked(self._unlocks.moving)]

    def _locked(self, halls: Iterable[Hall]) -> list[Hall]:
        locked = [hall for hall in halls if not self.game.record(hall).unlocked]
        return [hall for hall in locked if hall is self.entries[0] or self.books.begun()]

    @command("museum_open", "museum_hall", usage="HALL")
    def open(self, hall: Hall) -> Steps:
        if self.opened(hall):
            raise refusal("hall_open", hall=hall)
        if not self.game.record(hall).unlocked:
            self.game.require(unlock=hall.unlock)
            raise refusal("hall_closed", hall=self.entries[0])
        bill = self.game.amounts(hall.cost)
        self.game.require(cost=bill)
        yield
        self.books.begin()
        self.books.pay("building", bill)
        self.game.update(hall, opened=True, landmarks=True)
        self._set_size(hall, size_of(hall, self.game.record(hall)))
        self.game.give(hall.rewards)
        self.store.fill_cabinets(hall)

    @function("museum_unlocked", label="museum.rule_fn_unlocked", yes_or_no=True)
    def unlocked(self) -> bool:
        return any(self.game.record(it).unlocked for it in self.entries)

    @function("museum_opened", "museum_hall", label="museum.rule_fn_opened", yes_or_no=True)
    def opened(self, hall: Hall) -> bool:
        return self.game.record(hall).opened

    @function("museum_rating", "museum_hall", label="museum.rule_fn_rating")
    def rating(self, hall: Hall) -> int:
        return self.game.record(hall).stars

    def level(self) -> int:
        return level_of(self.floors())

    @function("museum_sets", "museum_hall?", label="museum.rule_fn_sets")
    def sets(self, hall: Hall | None = None) -> int:
        """Counts the sets that have ever been complete."""
        records: Mapping[ExhibitSet, SetRecord] = self.game.records(ExhibitSet)
        return sum(record.completed for it, record in records.items() if hall in (None, it.hall))
