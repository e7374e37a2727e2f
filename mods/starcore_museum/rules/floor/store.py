"""What the museum owns but has not placed: exhibits, modules, items and crafted fixtures."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

from starcore import Entry, Game, System, Text, function

from ..common.words import refusal, saved_name
from .records import ExhibitRecord
from .specs import Exhibit, ExhibitReward, Fixture, Kit, Perk, Stocked


class Store(System):
    name = "museum_store"
    version = 2
    kinds = (Exhibit, Fixture, Perk, Kit)

    @classmethod
    def migrate(cls, saved: dict[str, Any], version: int) -> None:
        """Version 1 counted parts from the start of the list. `restore` can see that list, and names them."""
        for old in saved["entries"].get("museum_exhibit", {}).values():
            old["parts"] = [None] * old.get("parts", 0)

    def restore(self, woken: Sequence[Entry]) -> None:
        records: Mapping[Exhibit, ExhibitRecord] = self.game.records(Exhibit)
        for exhibit, record in list(records.items()):
            if None in record.parts:
                names = [saved_name(it) for it in compress(exhibit.parts, self.parts_owned(exhibit))]
                self.game.update(exhibit, parts=names + [None] * (len(record.parts) - len(names)))

    @function("museum_stored", "museum_exhibit")
    def stored(self, exhibit: Exhibit) -> int:
        return len(self.game.record(exhibit).stored)

    @function("museum_found", "museum_exhibit", label="museum.rule_fn_found", yes_or_no=True)
    def found(self, exhibit: Exhibit) -> bool:
        return self.game.record(exhibit).found

    @function("museum_parts", "museum_exhibit")
    def parts(self, exhibit: Exhibit) -> int:
        return len(self.game.record(exhibit).parts)

    @function("museum_quality", "museum_exhibit")
    def best_quality(self, exhibit: Exhibit) -> int:
        return max(self.game.record(exhibit).stored, default=0)

    @function("museum_knowledge", label="museum.rule_fn_knowledge")
    def knowledge(self) -> int:
        records: Mapping[Exhibit, ExhibitRecord] = self.game.records(Exhibit)
        return sum(it.knowledge for it in records.values())

    @function("museum_stock", "museum_kit")
    @function("museum_stock", "museum_perk")
    @function("museum_stock", "museum_fixture")
    def stock(self, entry: Stocked) -> int:
        return self.game.record(entry).stock

    def require(self, entry: Exhibit | Stocked) -> None:
        if not (self.stored(entry) if isinstance(entry, Exhibit) else self.stock(entry)):
            raise refusal("none_in_store", thing=entry)

    def restock(self, entry: Stocked, change: int) -> None:
        self.game.update(entry, stock=self.stock(entry) + change)

    def lacks_parts(self, exhibit: Exhibit) -> bool:
        return self.parts(exhibit) < len(exhibit.parts)

    def parts_owned(self, exhibit: Exhibit) -> tuple[bool, ...]:
        """For each listed part. A saved part that is not listed, as after a rewording, counts as the first missing."""
        unmatched, missing = list(self.game.record(exhibit).parts), []
        for index, name in enumerate(map(saved_name, exhibit.parts)):
            if name in unmatched:
                unmatched.remove(name)
            else:
                missing.append(index)
        return tuple(index not in missing[len(unmatched) :] for index in range(len(exhibit.parts)))

    def receive(self, exhibit: Exhibit, quality: int) -> None:
        """A new find. Until a skeleton is whole, each is its first missing part."""
        if not (self.found(exhibit) and self.lacks_parts(exhibit)):
            self.put(exhibit, quality)
        if self.lacks_parts(exhibit):
            part = exhibit.parts[self.parts_owned(exhibit).index(False)]
            self.game.update(exhibit, parts=[*self.game.record(exhibit).parts, saved_name(part)])
        self.game.update(exhibit, found=True)

    def put(self, exhibit: Exhibit, quality: int) -> None:
        self.game.update(exhibit, stored=sorted([*self.game.record(exhibit).stored, quality], reverse=True))

    def take(self, exhibit: Exhibit, quality: int) -> None:
        stored = list(self.game.record(exhibit).stored)
        stored.remove(quality)
        self.game.update(exhibit, stored=stored)


def grant_exhibit(game: Game, reward: ExhibitReward) -> Exhibit:
    game.system(Store).receive(reward.exhibit, reward.quality)
    return reward.exhibit


def describe_exhibit(game: Game, reward: ExhibitReward) -> Text:
    return reward.exhibit
