"""Puts the talents that are on offer before the bot."""

from collections.abc import Iterator

from starcore import Guide
from starcore.kit import moves
from starcore.systems.talents.rules import Talents
from starcore.systems.talents.spec import Talent


class TalentGuide(Guide):
    kinds = (Talent,)

    def moves_now(self) -> Iterator[moves.Move]:
        game = self.game
        views = map(game.view, game.content.entries(Talent)) if game.system(Talents).choices() else ()
        if options := [moves.Offer(it.entry, it.choose.command) for it in views if it.choose]:
            yield from (moves.Pick(it.entry, options) for it in options)

    def is_reached(self, entry: Talent) -> bool:
        return self.game.record(entry).level > 0
