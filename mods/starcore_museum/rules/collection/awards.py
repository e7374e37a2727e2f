"""What a day can earn besides money: exhibits' feats, finished sets and stickers."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from starcore import Entry, Game, System, function

from ..common.books import Books
from ..common.words import say
from ..floor.floors import Floor
from ..floor.records import ExhibitRecord, StickerRecord
from ..floor.specs import Exhibit, Fixture, Room
from ..people.specs import Visitor
from ..people.tours import Tour

FEATS = {"shown": 3, "staged": 5, "fine": 5, "studied": 10}
"""The kudos for each."""
FINE, DREAM_KUDOS, STICKER = 4, 10, 0.005

Earned = tuple[dict[Exhibit, set[str]], list[Fixture | Room]]


class Awards(System):
    name = "museum_honours"
    kinds = (Visitor,)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.books = game.system(Books)
        self._awarded: WeakKeyDictionary[Floor, int] = WeakKeyDictionary()
        """The last day on which each was looked at."""
        self._stickers: tuple[object, int] = None, 0

    @function("museum_stickers")
    def stickers(self) -> int:
        records = self.game.records
        exhibits: list[ExhibitRecord] = [*records(Exhibit).values()]
        others: list[StickerRecord] = [*records(Visitor).values(), *records(Fixture).values(), *records(Room).values()]
        if self._stickers[0] != (exhibits, others):
            count = sum("shown" in it.feats for it in exhibits) + sum(it.sticker for it in others)
            self._stickers = (exhibits, others), count
        return self._stickers[1]

    def sticker_bonus(self) -> float:
        return STICKER * self.stickers()

    def feat(self, exhibit: Exhibit, feats: set[str]) -> None:
        had = self.game.record(exhibit).feats
        if new := sorted(feats.difference(had)):
            self.game.update(exhibit, feats=[*had, *new])
            self._give_kudos(exhibit, sum(FEATS[it] for it in new))

    def award(self, floor: Floor, tours: Iterable[Tour]) -> None:
        """Gives what one day on this floor has earned."""
        game = self.game
        # What a floor has earned once cannot be earned again, unless that day was rolled back.
        feats, features = _earned_on(floor) if self._awarded.get(floor) != self.books.day() - 1 else ({}, [])
        self._awarded[floor] = self.books.day()
        for exhibit, earned in feats.items():
            self.feat(exhibit, earned)
        for feature in features:
            if not game.record(feature).sticker:
                game.update(feature, sticker=True)
        for tour in tours:
            if tour.dream_met and not game.record(tour.visitor).sticker:
                game.update(tour.visitor, sticker=True)
                self._give_kudos(tour.visitor, DREAM_KUDOS)
        for finished in floor.sets:
            if not game.record(finished).completed:
                game.update(finished, completed=True)
                game.give(finished.rewards)
                game.emit("museum_set", finished, say("set_done", set=finished, income=finished.income))

    def _give_kudos(self, about: Entry, kudos: int) -> None:
        self.game.add(self.books.kudos, kudos)
        self.game.emit("museum_kudos", about, say("kudos", about=about, kudos=kudos))


def _earned_on(floor: Floor) -> Earned:
    """The feats of each exhibit, and the fixtures and rooms that earn a sticker."""
    feats: dict[Exhibit, set[str]] = {}
    for it in floor.appraisals:
        if it.viewpoints:
            holds = {"shown": True, "staged": it.thriving and all(it.tasks), "fine": it.thing.quality >= FINE}
            feats.setdefault(it.thing.entry, set()).update(feat for feat, held in holds.items() if held)
    return feats, list(dict.fromkeys(it.entry for it in floor.grid.features))
