"""Workers that add to a stat while they are unlocked."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.drones.rules import Drones

ORDER = 60


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Drones


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.drones.guide import DroneGuide

    yield DroneGuide
