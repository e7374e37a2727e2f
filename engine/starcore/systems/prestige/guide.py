"""Offers the bot each prestige."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves, with_included
from starcore.systems.prestige.spec import Prestige


class PrestigeGuide(Guide):
    kinds = (Prestige,)

    def moves_now(self) -> Iterator[moves.Move]:
        for it in self.game.content.entries(Prestige):
            count, resets = self.game.record(it).count, with_included(it)
            yield moves.Reset(
                it, f"prestige {it.id}", rewards=it.rewards, needs=[it.unlock], resets=resets, count=count
            )

    def is_reached(self, entry: Prestige) -> bool:
        return self.game.record(entry).count > 0
