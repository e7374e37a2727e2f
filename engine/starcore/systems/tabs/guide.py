"""Tells the bot when a tab opens."""

from starcore import Guide
from starcore.systems.tabs.spec import Tab


class TabGuide(Guide):
    kinds = (Tab,)

    def is_reached(self, entry: Tab) -> bool:
        return self.game.record(entry).reached
