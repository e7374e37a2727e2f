"""A formula's value over the life of a game."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.charts.rules import Charts

ORDER = 150


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Charts
