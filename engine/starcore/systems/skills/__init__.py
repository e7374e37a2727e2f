"""Levels that follow a resource of experience."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.skills.rules import Skills

ORDER = 24


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Skills
