"""The base of systems whose entries, once a condition has held, stay that way: achievements, tabs, goals."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from starcore.core.entries import Entry
from starcore.core.inputs import Stale
from starcore.core.store import Touched
from starcore.core.system import Phase, System, Watch, step

if TYPE_CHECKING:
    from starcore.core.game import Game


class Latches(System):
    """Its one kind has `reached` in its record."""

    condition: ClassVar[str] = "unlock"

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self.entries = game.content.entries(self.kinds[0].name)
        self._records = game.records(self.kinds[0].name)
        inputs = {it: game._world.inputs.of(it.get(self.condition)) for it in self.entries}
        self._moving = [it for it, keys in inputs.items() if Touched.TIME in keys or Touched.ANYTHING in keys]
        self._stale = Stale(game._world.store, inputs)

    def reached(self, entry: Entry) -> bool:
        return entry in self._records and self._records[entry]["reached"]

    def on_reached(self, entry: Entry) -> None:
        raise NotImplementedError

    @step(Phase.OBSERVE)
    def observe(self) -> None:
        for first in self._stale.take():
            if self._comes_true(first):
                # One may read another, so from here on none is passed over.
                for entry in filter(self._comes_true, self.entries[self.entries.index(first) :]):
                    self.game.update(entry, reached=True)
                    self.on_reached(entry)
                return

    def watches(self) -> Iterator[Watch]:
        return (Watch(entry[self.condition]) for entry in self._moving if not self.reached(entry))

    def _idle_until(self) -> Iterator[Watch]:
        return (Watch(entry.get(self.condition)) for entry in self.entries if not self.reached(entry))

    def _comes_true(self, entry: Entry) -> bool:
        return not self.reached(entry) and self.game._moves(entry) and self.game.holds(entry.get(self.condition))
