"""The base of systems whose entries, once a condition has held, stay that way: achievements, tabs, goals."""

from collections.abc import Iterator
from typing import ClassVar, Generic, TypeVar, cast

from starcore.formula.formula import Formula
from starcore.game.game import Game
from starcore.game.system import System
from starcore.model.declaring.records import Record
from starcore.model.declaring.specs import Spec
from starcore.model.recurrences import Watch
from starcore.model.roles import Phase, step


class Reached(Record):
    reached: bool = False


class Latch(Spec):
    """The base of such a system's kind. A subclass of `Reached` may take the place of its record."""

    Record: ClassVar[type[Reached]] = Reached


L = TypeVar("L", bound=Latch)


class Latches(System, Generic[L]):
    """Its first kind is a `Latch`. Write `condition_of` and `on_reached`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        kind = cast(type[L], self.kinds[0])
        self.entries, self._records = game.content.entries(kind), game.records(kind)
        self._follower = game.follow({it: self.condition_of(it) for it in self.entries})

    def condition_of(self, entry: L) -> Formula | None:
        raise NotImplementedError

    def on_reached(self, entry: L) -> None:
        raise NotImplementedError

    def reached(self, entry: L) -> bool:
        return entry in self._records and self._records[entry].reached

    @step(Phase.OBSERVE)
    def observe(self) -> None:
        for first in self._follower.take():
            if self._comes_true(first):
                # One may read another, so from here on none is passed over.
                for entry in filter(self._comes_true, self.entries[self.entries.index(first) :]):
                    self.game.update(entry, reached=True)
                    self.on_reached(entry)
                return

    def watches(self) -> Iterator[Watch]:
        return (Watch(self.condition_of(entry)) for entry in self._follower.moving if not self.reached(entry))

    def idle_until(self) -> Iterator[Watch]:
        return (Watch(self.condition_of(entry)) for entry in self.entries if not self.reached(entry))

    def _comes_true(self, entry: L) -> bool:
        return not self.reached(entry) and self.game.moves(entry) and self.game.holds(self.condition_of(entry))
