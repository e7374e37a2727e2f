"""Starting over, for rewards."""

from collections.abc import Iterable

from starcore import Guide, System, hookimpl
from starcore.systems.prestige.rules import Resets

ORDER = 100


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Resets


@hookimpl
def starcore_guides() -> Iterable[type[Guide]]:
    from starcore.systems.prestige.guide import PrestigeGuide

    yield PrestigeGuide
