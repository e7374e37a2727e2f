"""Options that the player sets and formulas read."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.settings.rules import Settings

ORDER = 20


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Settings
