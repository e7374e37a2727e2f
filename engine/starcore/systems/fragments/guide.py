"""Tells the bot when a fragment is found."""

from starcore import Guide
from starcore.systems.fragments.spec import Fragment


class FragmentGuide(Guide):
    kinds = (Fragment,)

    def is_reached(self, entry: Fragment) -> bool:
        return bool(self.game.record(entry).found)
