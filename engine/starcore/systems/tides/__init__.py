"""Modifiers that come and go by themselves."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.tides.rules import Tides

ORDER = 40


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Tides
