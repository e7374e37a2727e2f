"""Starting over, for rewards."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.prestige.rules import Resets

ORDER = 100


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Resets
