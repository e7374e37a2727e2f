"""Holds some packs still while the clocks run for the others."""

from typing import TYPE_CHECKING

from starcore.core.entries import Entry
from starcore.core.registry import Added
from starcore.core.system import Step

if TYPE_CHECKING:
    from starcore.core.world import World


class Standstill:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.packs: frozenset[str] = frozenset()
        """Those that stand still. There are none unless owed time is being paid."""

    def moves(self, entry: Entry) -> bool:
        return entry.pack not in self.packs

    def skips(self, step: Added[Step]) -> bool:
        """Whether a plugin's step must wait."""
        return step.pack in self.packs
