"""What a mechanic is made of. The built-in systems and those of mods are written in the same way."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from starcore.game.game import Game, playthrough_of
from starcore.model.content import Content
from starcore.model.findings import Findings
from starcore.model.mechanic import Mechanic
from starcore.model.views import Line
from starcore.text.parts import phrase


class System(Mechanic):
    """A mechanic: its kinds, state, commands, timers and views. Each game makes its own instance.

    Keep nothing that matters on the instance: only records, timers and `state` are saved and rolled back.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def state(self) -> Mapping[str, Any]:
        """Plain JSON data. Change it only inside `edit()`."""
        world = playthrough_of(self.game).world
        return world.store.states[world.key_of(type(self))]

    def edit(self) -> AbstractContextManager[dict[str, Any]]:
        """`with self.edit() as state:` changes the state. Formulas see the change when the block ends."""
        return playthrough_of(self.game).world.edit(type(self))

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        """Report the faults in its entries that a schema cannot see."""

    def loss(self, entry: Any, after: Any) -> Line | None:
        if after == self.game.record(entry) and not self.game.timer(entry):
            return None
        return Line(entry, phrase("loss.starts_over"), entry.emoji)
