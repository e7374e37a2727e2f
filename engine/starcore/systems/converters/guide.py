"""Tells the bot when a converter first runs."""

from starcore import Guide
from starcore.systems.converters.spec import Converter


class ConverterGuide(Guide):
    kinds = (Converter,)

    def is_reached(self, entry: Converter) -> bool:
        return self.game.evaluate(entry.count) > 0 and self.game.load(entry) > 0
