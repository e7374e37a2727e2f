"""Clocks, resources and stats: their checks, functions and views. The engine itself keeps them."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.resources.rules import Resources

ORDER = 10


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Resources


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.resources.guide import ResourceGuide

    yield ResourceGuide
