"""Clocks, resources and stats: their checks, functions and views. The engine itself keeps them."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.resources.rules import Resources

ORDER = 10


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Resources
