"""Workers that add to a stat while they are unlocked."""

from collections.abc import Iterable

from starcore import System, hookimpl
from starcore.systems.drones.rules import Drones

ORDER = 60


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Drones
