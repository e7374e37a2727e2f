"""Tells the bot when a resource is first held."""

from starcore import Guide
from starcore.kit import Resource


class ResourceGuide(Guide):
    kinds = (Resource,)

    def is_reached(self, entry: Resource) -> bool:
        return bool(self.game.amount(entry) or self.game.earned(entry, ever=True))
