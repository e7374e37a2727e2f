"""Hints at what to do next."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.goals.rules import Goals

ORDER = 140


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Goals
