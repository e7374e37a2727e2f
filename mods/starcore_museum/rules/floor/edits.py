"""Every change of a layout goes through here, so that it can be undone."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, TypeVar

from starcore import Entry, Game, Number, Steps, command
from starcore.kit import Resource

from ..common.books import Bill, Books
from ..common.stateful import Stateful
from ..common.words import refusal
from .grid import Area, find_thing
from .halls import Halls
from .records import HallRecord, SavedRoom, SavedThing
from .specs import Exhibit, Hall, Perk, Thing, cost_of, habitat_of
from .store import Store

REMEMBERED = 20
T = TypeVar("T")


class Changes(TypedDict, total=False):
    """For tables of a hall's record, the new value at each key. None takes the key out."""

    things: Mapping[str, SavedThing | None]
    rooms: Mapping[str, SavedRoom | None]
    walls: Mapping[str, str | None]
    finishes: Mapping[str, str | None]


class Undo(TypedDict):
    hall: str
    changes: Changes
    paid: Mapping[str, Number]


class EditsState(TypedDict):
    undo: list[Undo]


class Edits(Stateful[EditsState]):
    name = "museum_edits"
    initial_state = {"undo": []}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store, self.halls = game.system(Books), game.system(Store), game.system(Halls)

    def change(self, hall: Hall, changes: Changes, bill: Bill) -> Steps:
        """The end of a building command: checks that it can be paid, yields, and makes the change."""
        self.game.require(cost=bill)
        yield
        before = _reversed(self.game.record(hall), changes)
        self._apply(hall, changes, bill)
        with self.edit() as state:
            undo: Undo = {"hall": hall.id, "changes": before, "paid": {it.id: amount for it, amount in bill.items()}}
            state["undo"] = [*state["undo"], undo][-REMEMBERED:]

    def next_key(self, hall: Hall) -> str:
        return str(self.game.record(hall).numbered + 1)

    def forget(self) -> None:
        if self.state["undo"]:
            with self.edit() as state:
                state["undo"] = []

    @command("museum_undo")
    def undo(self) -> Steps:
        find = self.game.content.find
        last = self.state["undo"][-1] if self.state["undo"] else None
        if not last or not (hall := find(Hall, last["hall"])):
            raise refusal("nothing_to_undo")
        for key, saved in last["changes"].get("things", {}).items():
            if saved and key not in self.game.record(hall).things:
                if not (entry := find_thing(self.game.content, saved)):
                    raise refusal("nothing_to_undo")
                if isinstance(entry, Exhibit) and saved["quality"] not in self.game.record(entry).stored:
                    raise refusal("none_in_store", thing=entry)
        bill = {it: -amount for id, amount in last["paid"].items() if (it := find(Resource, id))}
        self.game.require(cost=bill)
        yield
        self._apply(hall, last["changes"], bill)
        with self.edit() as state:
            state["undo"].pop()

    def restore(self, woken: Sequence[Entry]) -> None:
        """Takes away each thing that a change of packs has left overlapping, in the wrong room or off the floor."""
        for hall in filter(self.halls.opened, self.halls.entries):
            grid = self.halls.grid(hall)
            for thing in grid.things:
                room = grid.room_at.get(thing.tiles[0])
                misplaced = room and room.entry.habitat != "room" and room.entry is not habitat_of(thing.entry)
                if misplaced or any(grid.thing_at[it] is not thing or not grid.contains(it) for it in thing.tiles):
                    refund = self.books.proceeds(cost_of(thing.entry), -paid_for(self.game, hall, thing))
                    self._apply(hall, {"things": {thing.key: None}}, refund)
                    self.forget()

    def _apply(self, hall: Hall, changes: Changes, bill: Bill) -> None:
        game = self.game
        self.books.pay("building", bill)
        for key, thing in changes.get("things", {}).items():
            was = game.record(hall).things.get(key)
            if thing is None:
                self._clear_out(hall, key)
            if (thing is None or was is None) and (moved := thing or was):
                self._move_stock(moved, back=thing is None)
        record = game.record(hall)
        keys = map(int, (*changes.get("things", ()), *changes.get("rooms", ())))
        game.update(hall, numbered=max([record.numbered, *keys]))
        if "things" in changes:
            game.update(hall, things=_changed(record.things, changes["things"]))
        if "rooms" in changes:
            game.update(hall, rooms=_changed(record.rooms, changes["rooms"]))
        if "walls" in changes:
            game.update(hall, walls=_changed(record.walls, changes["walls"]))
        if "finishes" in changes:
            game.update(hall, finishes=_changed(record.finishes, changes["finishes"]))

    def _move_stock(self, saved: SavedThing, *, back: bool) -> None:
        entry = find_thing(self.game.content, saved)
        if isinstance(entry, Exhibit):
            (self.store.put if back else self.store.take)(entry, saved["quality"])
        elif entry and entry.cost is None:
            self.store.restock(entry, 1 if back else -1)

    def _clear_out(self, hall: Hall, key: str) -> None:
        """A thing that leaves the floor gives up its donations and its module."""
        record = self.game.record(hall)
        self.books.earn({"donations": record.boxes.get(key, 0)})
        if perk := self.game.content.find(Perk, record.perks.get(key, "")):
            self.store.restock(perk, 1)
        gone = {key: None}
        self.game.update(
            hall,
            boxes=_changed(record.boxes, gone),
            perks=_changed(record.perks, gone),
            wear=_changed(record.wear, gone),
        )


def paid_for(game: Game, hall: Hall, thing: Area[Thing]) -> float:
    """Against its listed price."""
    return game.record(hall).things[thing.key].get("times", 1.0)


def _changed(table: Mapping[str, T], changes: Mapping[str, T | None]) -> dict[str, T]:
    return {key: value for key, value in {**table, **changes}.items() if value is not None}


def _reversed(record: HallRecord, changes: Changes) -> Changes:
    """The changes that would take these back."""
    before: Changes = {}
    if "things" in changes:
        before["things"] = {key: record.things.get(key) for key in changes["things"]}
    if "rooms" in changes:
        before["rooms"] = {key: record.rooms.get(key) for key in changes["rooms"]}
    if "walls" in changes:
        before["walls"] = {key: record.walls.get(key) for key in changes["walls"]}
    if "finishes" in changes:
        before["finishes"] = {key: record.finishes.get(key) for key in changes["finishes"]}
    return before
