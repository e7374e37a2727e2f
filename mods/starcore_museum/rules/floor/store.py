"""What the museum owns but has not placed: exhibits, modules, items and crafted fixtures."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import compress
from typing import Any

from starcore import BadCommand, Content, Entry, Game, Steps, System, Text, command, function

from ..common.words import refusal, saved_name, say
from .records import ExhibitRecord
from .specs import Exhibit, ExhibitReward, Fixture, Hall, Kit, Perk, Stocked

CABINET_QUALITY = 3


def pieces_of(content: Content, exhibit: Exhibit) -> tuple[Entry, ...]:
    """The entries that a cabinet could hold."""
    if not (cabinet := exhibit.cabinet):
        return ()
    tags = cabinet.tag and (cabinet.tag,)
    return tuple(it for it in content.entries(cabinet.of) if fnmatchcase(it.id, cabinet.ids) and it.tagged(tags))


class Store(System):
    name = "museum_store"
    version = 2
    kinds = (Exhibit, Fixture, Perk, Kit)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pieces = {it: pieces_of(game.content, it) for it in game.content.entries(Exhibit) if it.cabinet}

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
        return self.parts(exhibit) < self.parts_needed(exhibit)

    def parts_needed(self, exhibit: Exhibit) -> int:
        if cabinet := exhibit.cabinet:
            return min(cabinet.enough or len(self.pieces[exhibit]), len(self.pieces[exhibit]))
        return len(exhibit.parts)

    def fill_cabinets(self, hall: Hall) -> None:
        """Takes in what the player has found since. A piece stays, even if a reset takes its entry away."""
        for exhibit in (it for it in self.pieces if (it.hall or hall) is hall):
            if new := self._new_pieces(exhibit):
                self.game.update(exhibit, parts=[*self.game.record(exhibit).parts, *new])
                if not self.found(exhibit):
                    self.discover(exhibit, CABINET_QUALITY)

    def _new_pieces(self, exhibit: Exhibit) -> list[str]:
        assert exhibit.cabinet
        game, had, found = self.game, self.game.record(exhibit).parts, exhibit.cabinet.found
        try:
            return [it.id for it in self.pieces[exhibit] if it.id not in had and game.holds(found.replace("ID", it.id))]
        except BadCommand as error:
            game.notify(say("bad_cabinet", id=exhibit.id, fault=str(error)))
            self.pieces[exhibit] = tuple(it for it in self.pieces[exhibit] if it.id in had)
            return []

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
        is_part = self.parts(exhibit) < len(exhibit.parts)
        if not (self.found(exhibit) and is_part):
            self.put(exhibit, quality)
        if is_part:
            part = exhibit.parts[self.parts_owned(exhibit).index(False)]
            self.game.update(exhibit, parts=[*self.game.record(exhibit).parts, saved_name(part)])
        self.game.update(exhibit, found=True)

    def discover(self, exhibit: Exhibit, quality: int) -> None:
        """As `receive`, and the first of its sort, or a skeleton's last part, waits to be unveiled."""
        if not self.found(exhibit) or self.parts(exhibit) == len(exhibit.parts) - 1:
            self.game.update(exhibit, veiled=True)
        self.receive(exhibit, quality)

    def veiled(self) -> list[Exhibit]:
        records: Mapping[Exhibit, ExhibitRecord] = self.game.records(Exhibit)
        return sorted((it for it, record in records.items() if record.veiled), key=lambda it: (it.order, it.id))

    @function("museum_veiled")
    def count_veiled(self) -> int:
        return len(self.veiled())

    @command("museum_unveil", "museum_exhibit", usage="EXHIBIT")
    def unveil(self, exhibit: Exhibit) -> Steps:
        if not self.game.record(exhibit).veiled:
            raise refusal("nothing_waits")
        yield
        self.game.update(exhibit, veiled=False)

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
