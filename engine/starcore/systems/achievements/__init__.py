"""Feats that stay, with rewards to collect."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.achievements.rules import Achievements

ORDER = 130


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Achievements
