"""The halls: opening and growing them, their floors, and the museum's level."""

from collections.abc import Mapping, Sequence
from typing import Any

from starcore import Entry, Game, Phase, Steps, System, Watch, command, function, step

from ..common.books import Bill, Books
from ..common.words import refusal
from .floors import Floor
from .grid import Grid, size_of
from .records import SetRecord
from .specs import Exhibit, ExhibitSet, Finish, Fixture, Hall, Perk, Room
from .store import Store


def needed_for(level: int) -> tuple[int, int]:
    """The buzz and the exhibits on show that a level takes."""
    return round(5 * (level - 1) ** 1.9) * 10, 3 * (level - 1)


class Halls(System):
    """An open hall saves its `size` and `entrance` in tiles, so that a change to its `sizes` moves no wall."""

    name = "museum_halls"
    version = 2
    kinds = (Hall, Room, Finish, ExhibitSet)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store = game.system(Books), game.system(Store)
        self.entries = game.content.entries(Hall)
        self._grids: dict[Hall, tuple[object, Grid, list[Exhibit]]] = {}
        self._floors: dict[Hall, tuple[object, Floor]] = {}

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Version 1 saved a position in `sizes`. It waits in `size_index` for `restore`, which can see that list."""
        for old in saved["entries"].get("museum_hall", {}).values():
            index = old.pop("size", 0)
            old["size_index"] = index if old.get("opened") else None

    def restore(self, woken: Sequence[Entry]) -> None:
        for hall in self.entries:
            index = self.game.record(hall).size_index
            # A position past the end waits for the pack that added that size.
            if index is not None and index < len(hall.sizes):
                self._set_size(hall, size_of(hall, self.game.record(hall)))

    def _set_size(self, hall: Hall, size: tuple[int, int]) -> None:
        self.game.update(hall, size=list(size), entrance=self.grid(hall).entrance[0], size_index=None)

    def grid(self, hall: Hall) -> Grid:
        # Records are replaced and never changed, so an unchanged table compares by identity, at no cost.
        record = self.game.record(hall)
        layout = record.size, record.entrance, record.things, record.rooms, record.walls, record.finishes
        kept = self._grids.get(hall)
        if kept is None or kept[0] != layout:
            grid = Grid(self.game.content, hall, record)
            kept = layout, grid, list(dict.fromkeys(it.entry for it in grid.exhibits))
        self._grids[hall] = layout, kept[1], kept[2]
        return kept[1]

    def floor(self, hall: Hall) -> Floor:
        game, grid = self.game, self.grid(hall)
        exhibits, fitted = self._grids[hall][2], game.record(hall).perks
        holdings = [(len((record := game.record(it)).parts), record.knowledge) for it in exhibits]
        if hall not in self._floors or self._floors[hall][0] != (grid, holdings, fitted):
            perks = {key: perk for key, id in fitted.items() if (perk := game.content.find(Perk, id))}
            floor = Floor(game.content, hall, grid, dict(zip(exhibits, holdings, strict=True)), perks)
            self._floors[hall] = (grid, holdings, fitted), floor
        return self._floors[hall][1]

    def floors(self) -> list[Floor]:
        return [self.floor(it) for it in self.entries if self.opened(it)]

    def places(self, use: str) -> int:
        return sum(it.places[use] for it in self.floors())

    def require_open(self, hall: Hall) -> None:
        if not self.opened(hall):
            raise refusal("hall_closed", hall=hall)

    @step(Phase.OBSERVE)
    def unlock(self) -> None:
        for hall in self._locked():
            if self.game.holds(hall.unlock):
                self.game.update(hall, unlocked=True)

    def watches(self) -> list[Watch]:
        return [Watch(hall.unlock) for hall in self._locked()]

    def _locked(self) -> list[Hall]:
        in_reach = self.entries if self.books.begun() else self.entries[:1]
        return [hall for hall in in_reach if not self.game.record(hall).unlocked]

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
        self.game.update(hall, opened=True)
        self._set_size(hall, size_of(hall, self.game.record(hall)))
        self.game.give(hall.rewards)

    def growth(self, hall: Hall) -> tuple[tuple[int, int], Bill] | None:
        """The first of its sizes that is larger than it is now, and the price."""
        width, height = now = size_of(hall, self.game.record(hall))
        for listed in hall.sizes:
            size = listed.width, listed.height
            if size != now and size[0] >= width and size[1] >= height:
                return size, self.game.amounts(listed.cost)
        return None

    @command("museum_expand", "museum_hall", usage="HALL")
    def expand(self, hall: Hall) -> Steps:
        self.require_open(hall)
        if not (growth := self.growth(hall)):
            raise refusal("largest")
        self.game.require(cost=growth[1])
        yield
        self.books.pay("building", growth[1])
        self._set_size(hall, growth[0])

    @function("museum_unlocked", label="museum.rule_fn_unlocked", yes_or_no=True)
    def unlocked(self) -> bool:
        return self.books.begun() or any(self.game.record(it).unlocked for it in self.entries[:1])

    @function("museum_opened", "museum_hall", label="museum.rule_fn_opened", yes_or_no=True)
    def opened(self, hall: Hall) -> bool:
        return self.game.record(hall).opened

    @function("museum_level", label="museum.rule_fn_level")
    def level(self) -> int:
        floors, level = self.floors(), 1
        buzz, shown = sum(it.buzz for it in floors), sum(it.shown for it in floors)
        while buzz >= (needed := needed_for(level + 1))[0] and shown >= needed[1]:
            level += 1
        return level

    @function("museum_buzz", "museum_exhibit?", label="museum.rule_fn_buzz")
    def buzz(self, exhibit: Exhibit | None = None) -> float:
        """The buzz of one exhibit or of all, before wear."""
        if exhibit is None:
            return sum(it.buzz for it in self.floors())
        return sum(it.buzz for floor in self.floors() for it in floor.appraisals if it.thing.entry is exhibit)

    @function("museum_shown", label="museum.rule_fn_shown")
    def shown(self) -> int:
        return sum(it.shown for it in self.floors())

    @function("museum_thriving", "museum_exhibit", yes_or_no=True)
    def thriving(self, exhibit: Exhibit) -> bool:
        return any(exhibit in it.thriving for it in self.floors())

    @function("museum_built", "museum_fixture", label="museum.rule_fn_built")
    @function("museum_rooms", "museum_room", label="museum.rule_fn_built")
    def built(self, entry: Fixture | Room) -> int:
        """Counts only those that visitors can reach."""
        return sum(it.entry is entry for floor in self.floors() for it in floor.reachable)

    @function("museum_sets", "museum_hall?", label="museum.rule_fn_sets")
    def sets(self, hall: Hall | None = None) -> int:
        """Counts the sets that have ever been complete."""
        records: Mapping[ExhibitSet, SetRecord] = self.game.records(ExhibitSet)
        return sum(record.completed for it, record in records.items() if hall in (None, it.hall))
