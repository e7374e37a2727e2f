"""Every change of a layout goes through here, so that it can be undone."""

from collections.abc import Mapping, Sequence
from typing import Any

from starcore import Entry, Game, Steps, System, command

from ..common.books import Bill, Books
from ..common.words import refusal
from .halls import Halls
from .store import Store

REMEMBERED = 20
Changes = Mapping[str, Mapping[str, Any]]
"""For tables of a hall's record, the new value at each key. None takes the key out."""


class Edits(System):
    name = "museum_edits"
    initial_state = {"undo": []}  # noqa: RUF012

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books, self.store, self.halls = game.system(Books), game.system(Store), game.system(Halls)

    def change(self, hall: Entry, changes: Changes, bill: Bill) -> Steps:
        """The end of a building command: checks that it can be paid, yields, and makes the change."""
        self.books.require(bill)
        yield
        record = self.game.record(hall)
        before = {name: {key: record[name].get(key) for key in table} for name, table in changes.items()}
        self._apply(hall, changes, bill)
        with self.edit() as state:
            undo = {"hall": hall.id, "changes": before, "paid": {it.id: amount for it, amount in bill.items()}}
            state["undo"] = [*state["undo"], undo][-REMEMBERED:]

    def next_key(self, hall: Entry) -> str:
        return str(self.game.record(hall)["numbered"] + 1)

    def forget(self) -> None:
        with self.edit() as state:
            state["undo"] = []

    @command("museum_undo")
    def undo(self) -> Steps:
        find = self.game.content.find
        last = self.state["undo"][-1] if self.state["undo"] else None
        if not last or not (hall := find("museum_hall", last["hall"])):
            raise refusal("nothing_to_undo")
        for key, thing in last["changes"].get("things", {}).items():
            if thing and key not in self.game.record(hall)["things"]:
                if not (entry := find(thing["kind"], thing["id"])):
                    raise refusal("nothing_to_undo")
                if entry.kind == "museum_exhibit" and thing["quality"] not in self.game.record(entry)["stored"]:
                    raise refusal("none_in_store", thing=entry)
        bill = {it: -amount for id, amount in last["paid"].items() if (it := find("resource", id))}
        self.books.require(bill)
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
                misplaced = (
                    room and room.entry.get("habitat") != "room" and room.entry is not thing.entry.get("habitat")
                )
                if misplaced or any(grid.thing_at[it] is not thing or not grid.contains(it) for it in thing.tiles):
                    refund = self.books.bill(thing.entry.get("cost"), -1)
                    self._apply(hall, {"things": {thing.key: None}}, refund)
                    self.forget()

    def _apply(self, hall: Entry, changes: Changes, bill: Bill) -> None:
        game = self.game
        self.books.pay("building", bill)
        for key, thing in changes.get("things", {}).items():
            was = game.record(hall)["things"].get(key)
            if thing is None:
                self._clear_out(hall, key)
            if thing is None or was is None:
                self._move_stock(thing or was, back=thing is None)
        record = game.record(hall)
        keys = [int(key) for name in ("things", "rooms") for key in changes.get(name, ())]
        tables = {
            name: {key: value for key, value in {**record[name], **table}.items() if value is not None}
            for name, table in changes.items()
        }
        game.update(hall, numbered=max([record["numbered"], *keys]), **tables)

    def _move_stock(self, thing: Mapping[str, Any], *, back: bool) -> None:
        entry = self.game.content.find(thing["kind"], thing["id"])
        if entry and entry.kind == "museum_exhibit":
            (self.store.put if back else self.store.take)(entry, thing["quality"])
        elif entry and "cost" not in entry:
            self.store.restock(entry, 1 if back else -1)

    def _clear_out(self, hall: Entry, key: str) -> None:
        """A thing that leaves the floor gives up its donations and its module."""
        record = self.game.record(hall)
        self.books.earn({"donations": record["boxes"].get(key, 0)})
        if perk := self.game.content.find("museum_perk", record["perks"].get(key, "")):
            self.store.restock(perk, 1)
        tables = ("boxes", "perks", "wear")
        self.game.update(hall, **{name: {it: x for it, x in record[name].items() if it != key} for name in tables})
