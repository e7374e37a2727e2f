"""Tells the bot when a buff has been met."""

from starcore import Guide
from starcore.systems.buffs.spec import Buff


class BuffGuide(Guide):
    kinds = (Buff,)

    def is_reached(self, entry: Buff) -> bool:
        return self.game.timer(entry) is not None
